#include "tools/check/posix_regex.h"

#include <re2/re2.h>

#include "ir/support/error.h"

namespace mini::check {
namespace {

[[noreturn]] void failAsInvalid(std::string_view why) {
  fail("invalid regular expression: {}", why);
}

std::string_view take(std::string_view& text, size_t count) {
  const std::string_view taken = text.substr(0, count);
  text.remove_prefix(taken.size());
  return taken;
}

// After its `[`. A backslash is itself, and so is a `]` that comes first.
std::string takeClass(std::string_view& rest) {
  if (rest.starts_with("[:<:]]") || rest.starts_with("[:>:]]")) {
    take(rest, 6);
    return "\\b";
  }
  const bool isNegated = rest.starts_with('^');
  take(rest, isNegated);
  std::string items;
  while (items.empty() || !rest.starts_with(']')) {
    if (rest.empty()) failAsInvalid("'[' has no ']'");
    if (const size_t end = rest.find(":]"); rest.starts_with("[:") && end != rest.npos) {
      items += take(rest, end + 2);
    } else if (rest.starts_with('-') && !items.empty() && !rest.starts_with("-]")) {
      items += take(rest, 1);
    } else {
      items += RE2::QuoteMeta(take(rest, 1));
    }
  }
  take(rest, 1);
  return isNegated ? fmt::format("[^{}\\n]", items) : fmt::format("[{}]", items);
}

bool startsRepetition(std::string_view text) {
  if (text.starts_with('{')) return text.size() > 1 && std::isdigit(static_cast<uint8_t>(text[1]));
  return text.starts_with('*') || text.starts_with('+') || text.starts_with('?');
}

}  // namespace

std::string toRe2(std::string_view posix) {
  std::string regex;
  bool mayRepeat = false;
  for (std::string_view rest = posix; !rest.empty();) {
    if (startsRepetition(rest)) {
      if (!std::exchange(mayRepeat, false)) failAsInvalid("there is nothing to repeat");
      const size_t last = rest.starts_with('{') ? rest.find('}') : 0;
      if (last == rest.npos) failAsInvalid("'{' has no '}'");
      regex += take(rest, last + 1);
      continue;
    }
    const char c = take(rest, 1).front();
    const bool followsNothing = regex.empty() || regex.ends_with("(?:");
    if (c == '|' &&
        (followsNothing || rest.empty() || rest.front() == '|' || rest.front() == ')')) {
      failAsInvalid("an alternative is empty");
    }
    mayRepeat = c != '(' && c != '|' && c != '^';
    if (c == '[') {
      regex += takeClass(rest);
    } else if (c == '(') {
      regex += "(?:";
    } else if (c != '\\') {
      regex += c;
    } else if (rest.empty() || (rest.front() >= '1' && rest.front() <= '9')) {
      failAsInvalid("a backslash must quote a character; to repeat text, use [[NAME]]");
    } else {
      regex += RE2::QuoteMeta(take(rest, 1));  // `\d` is a `d`
    }
  }
  return regex;
}

}  // namespace mini::check
