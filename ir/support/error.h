// How code that reads input gives up: it throws an Error, and the stage that called it reports it.
#pragma once

#include <fmt/core.h>

#include <stdexcept>
#include <string>

namespace mini {

class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

[[noreturn]] void throwError(fmt::string_view format, fmt::format_args args);

template <typename... Args>
[[noreturn]] void fail(fmt::format_string<Args...> format, Args&&... args) {
  throwError(format, fmt::make_format_args(args...));
}

}  // namespace mini

// Anything with a text() member (types, attributes, identifiers) can be formatted with "{}".
template <typename T>
requires requires(const T& value) { std::string_view(value.text()); }
struct fmt::formatter<T, char> {
  constexpr auto parse(format_parse_context& context) { return context.begin(); }
  auto format(const T& value, format_context& context) const {
    const auto text = value.text();
    return std::copy(text.begin(), text.end(), context.out());
  }
};
