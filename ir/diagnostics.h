// Errors, warnings and notes. The library never prints: it hands them to the context's handler.
#pragma once

#include <string>
#include <vector>

#include "ir/location.h"
#include "ir/support/error.h"

namespace mini {

enum class Severity : uint8_t { Note, Remark, Warning, Error };

std::string_view nameOf(Severity severity);

struct Diagnostic {
  Severity severity = Severity::Error;
  Location location;
  std::string message;
  std::vector<Diagnostic> notes;
};

// A diagnostic that is sent at the end of its statement. It converts to false, so that a check
// can `return op.opError(...).note(...)`.
class Report {
 public:
  Report(Context& context, Severity severity, Location location, std::string message);
  Report(const Report&) = delete;
  Report& operator=(const Report&) = delete;
  ~Report();

  template <typename... Args>
  Report& note(Location location, fmt::format_string<Args...> format, Args&&... args) {
    return addNote(location, fmt::vformat(format, fmt::make_format_args(args...)));
  }

  operator bool() const { return false; }

 private:
  Report& addNote(Location location, std::string message);

  Context& context_;
  Diagnostic diagnostic_;
};

template <typename... Args>
Report emitError(Context& context, Location location, fmt::format_string<Args...> format,
                 Args&&... args) {
  return {context, Severity::Error, location, fmt::vformat(format, fmt::make_format_args(args...))};
}

template <typename... Args>
Report emitWarning(Context& context, Location location, fmt::format_string<Args...> format,
                   Args&&... args) {
  return {context, Severity::Warning, location,
          fmt::vformat(format, fmt::make_format_args(args...))};
}

// An Error that knows its place.
class LocatedError : public Error {
 public:
  LocatedError(Location location, const std::string& message)
      : Error(message), location(location) {}
  Location location;
};

template <typename... Args>
[[noreturn]] void failAt(Location location, fmt::format_string<Args...> format, Args&&... args) {
  throw LocatedError(location, fmt::vformat(format, fmt::make_format_args(args...)));
}

// Runs `stage`, and turns what it throws into an error diagnostic and false. One that has no
// location of its own is reported at `location`.
bool reportingErrors(Context& context, Location location, FunctionRef<bool()> stage);

// `file:line:col: error: message`, the source line and a caret, then the notes. An op that came
// from a graph is shown as `file: error: node 'name': message`.
std::string render(const Context& context, const Diagnostic& diagnostic);

}  // namespace mini
