// The pattern of a directive: text, `{{regex}}`, `[[NAME:regex]]` and `[[NAME]]`.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "tools/check/directives.h"

namespace mini::check {

using Variables = std::map<std::string, std::string, std::less<>>;

struct Range {
  size_t begin = 0;
  size_t end = 0;
};

// The first match within `range` of the input. Defines the pattern's variables if there is one.
// Throws an Error for a malformed pattern or an undefined variable.
std::optional<Range> findPattern(const Directive& directive, std::string_view input, Range range,
                                 Variables& variables);

}  // namespace mini::check
