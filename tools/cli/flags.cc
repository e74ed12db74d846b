#include "tools/cli/flags.h"

#include "ir/support/error.h"
#include "ir/support/sets.h"
#include "ir/support/strings.h"

namespace mini {
namespace {

std::string_view takeAlias(std::string_view& names) {
  const std::string_view alias = names.substr(0, names.find('|'));
  names.remove_prefix(std::min(alias.size() + 1, names.size()));
  return alias;
}

bool isSameName(std::string_view a, std::string_view b) {
  const auto isSeparator = [](char c) { return c == '-' || c == '_'; };
  return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                    [&](char x, char y) { return x == y || (isSeparator(x) && isSeparator(y)); });
}

void appendItems(std::string_view list, std::vector<std::string>& items) {
  for (std::string& item : splitAndTrim(list, ',')) items.push_back(std::move(item));
}

// By its spelling alone, so that a command line means the same in any folder.
bool looksLikePath(std::string_view word) {
  constexpr std::string_view kEndings[] = {"/",       ".pb", ".pbtxt", ".mlir", ".txt",
                                           ".tflite", ".h5", ".hdf5",  ".keras"};
  return word.starts_with('/') || word.starts_with("./") || word.starts_with("../") ||
         std::any_of(std::begin(kEndings), std::end(kEndings),
                     [&](std::string_view ending) { return word.ends_with(ending); });
}

// A shell makes three arguments of `--input_shapes=1, -1, 3`. What follows a comma belongs to the
// value, unless it could be a flag or the input.
bool continuesList(std::string_view value, std::string_view next) {
  const bool isOperand = !next.starts_with('-') || next.starts_with("-1");
  return value.ends_with(',') && isOperand && !looksLikePath(next);
}

// Not 0 or 1, which often name the directory of a SavedModel.
bool isTruthValue(std::string_view argument) {
  return argument.size() > 1 && parseSwitch(argument);
}

}  // namespace

void Flags::addSwitch(std::string_view name, std::string_view help, bool& target) {
  add(name, "", help, [name, &target](std::string_view value) {
    const std::optional<bool> setting = parseSwitch(value);
    if (!setting) fail("--{} is true or false, not '{}'", name.substr(0, name.find('|')), value);
    target = *setting;
  });
}

void Flags::addString(std::string_view name, std::string_view placeholder, std::string_view help,
                      std::string& target) {
  add(name, placeholder, help, [&target](std::string_view value) { target = value; });
}

void Flags::addList(std::string_view name, std::string_view placeholder, std::string_view help,
                    std::vector<std::string>& target) {
  add(name, placeholder, help, [&target](std::string_view value) { appendItems(value, target); });
}

void Flags::addPaths(std::string_view name, std::string_view help,
                     std::vector<std::string>& target) {
  add(name, "FILE", help, [&target](std::string_view value) { target.emplace_back(value); });
}

void Flags::add(std::string_view name, std::string_view placeholder, std::string_view help,
                Handler handler) {
  flags_.push_back({name, placeholder, help, section_, std::move(handler)});
}

const Flags::Flag& Flags::find(std::string_view name) const {
  std::vector<std::string_view> known;
  for (const Flag& flag : flags_) {
    for (std::string_view names = flag.names; !names.empty();) {
      if (isSameName(known.emplace_back(takeAlias(names)), name)) return flag;
    }
  }
  if (onUnknown) onUnknown(name);
  const std::string nearest = suggestion(name, known);
  fail("unknown flag '--{}'{}{}", name, nearest.empty() ? "; --help lists them all" : nearest,
       noteOnSetsLeftOut());
}

std::vector<std::string> Flags::parse(Span<std::string_view> arguments) const {
  std::vector<std::string> positional;
  for (size_t i = 0; i < arguments.size(); ++i) {
    std::string_view argument = arguments[i];
    if (argument == "--") {
      positional.insert(positional.end(), arguments.begin() + i + 1, arguments.end());
      break;
    }
    if (argument.size() < 2 || argument.front() != '-') {
      positional.emplace_back(argument);
      continue;
    }
    argument.remove_prefix(argument.starts_with("--") ? 2 : 1);
    const std::string_view name = argument.substr(0, argument.find('='));
    const Flag& flag = find(name);
    std::string value;
    if (name != argument) {
      value = argument.substr(name.size() + 1);
    } else if (!flag.placeholder.empty()) {
      if (++i == arguments.size()) fail("--{} needs a value: {}", name, flag.placeholder);
      value = arguments[i];
    } else if (i + 1 < arguments.size() && isTruthValue(arguments[i + 1])) {
      value = arguments[++i];
    }
    while (i + 1 < arguments.size() && continuesList(value, arguments[i + 1])) {
      value += arguments[++i];
    }
    flag.handler(value);
  }
  return positional;
}

std::string Flags::help() const {
  constexpr size_t kHelpColumn = 40;
  std::string text;
  std::string_view section;
  for (const Flag& flag : flags_) {
    if (std::exchange(section, flag.section) != flag.section) {
      text += fmt::format("\n{}:\n", section);
    }
    std::string_view names = flag.names;
    const std::string_view name = takeAlias(names);
    std::string usage = fmt::format("  {}{}", name.size() == 1 ? "-" : "--", name);
    if (!flag.placeholder.empty()) {
      usage += fmt::format("{}{}", name.size() == 1 ? " " : "=", flag.placeholder);
    }
    if (usage.size() + 2 > kHelpColumn) text += std::exchange(usage, "") + "\n";
    text += fmt::format("{:{}}{}\n", usage, kHelpColumn, flag.help);
  }
  return text;
}

}  // namespace mini
