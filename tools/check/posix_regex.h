// FileCheck's regular expressions are POSIX's extended ones, in which a line ends every wildcard.
#pragma once

#include <string>

namespace mini::check {

// The same in re2's syntax, without groups that capture. Throws an Error for what POSIX does not
// allow and re2 would.
std::string toRe2(std::string_view posix);

}  // namespace mini::check
