// Finds the `CHECK:` lines of a test file.
#pragma once

#include <string>
#include <vector>

#include "ir/support/span.h"

namespace mini::check {

enum class Kind : uint8_t { Plain, Next, Same, Empty, Not, Dag, Label };

struct Directive {
  Kind kind = Kind::Plain;
  std::string name;  // as written: "CHECK-NEXT"
  std::string pattern;
  bool isLiteral = false;
  int64_t count = 1;
  size_t line = 0;
};

// Runs of spaces and tabs become one space, and line ends become '\n'.
std::string normalizeSpace(std::string_view text);

// Throws an Error for a malformed directive, and for a prefix that has none.
std::vector<Directive> findDirectives(std::string_view text, std::string_view path,
                                      Span<std::string> prefixes);

}  // namespace mini::check
