// Command-line flags: one dash or two, `=value` or a separate value.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "ir/support/span.h"

namespace mini {

class Flags {
 public:
  // `value` lasts only for the call.
  using Handler = std::function<void(std::string_view value)>;

  // A name may list aliases: "mlir-print-ir-after|print-after". '-' and '_' match each other.
  // A switch may be given `true` or `false`.
  void addSwitch(std::string_view name, std::string_view help, bool& target);
  void addString(std::string_view name, std::string_view placeholder, std::string_view help,
                 std::string& target);
  // Values with commas between; the flag may be repeated.
  void addList(std::string_view name, std::string_view placeholder, std::string_view help,
               std::vector<std::string>& target);
  // One path, commas and all; the flag may be repeated.
  void addPaths(std::string_view name, std::string_view help, std::vector<std::string>& target);
  // The handler runs each time that the flag is given. Without a placeholder, the flag takes a
  // value only after '=', or else `true` or `false`.
  void add(std::string_view name, std::string_view placeholder, std::string_view help,
           Handler handler);
  // Later flags stand under this heading in the help.
  void startSection(std::string_view heading) { section_ = heading; }

  // Returns the arguments that are no flags. Throws an Error, which for an unknown flag suggests
  // the nearest one.
  std::vector<std::string> parse(Span<std::string_view> arguments) const;
  std::string help() const;

  // Hears the name of an unknown flag first, and may throw an Error of its own.
  Handler onUnknown;

 private:
  struct Flag {
    std::string_view names;
    std::string_view placeholder;
    std::string_view help;
    std::string_view section;
    Handler handler;
  };
  const Flag& find(std::string_view name) const;

  std::vector<Flag> flags_;
  std::string_view section_ = "Options";
};

}  // namespace mini
