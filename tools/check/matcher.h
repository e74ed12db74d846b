// Matches directives against an input, in order.
#pragma once

#include "tools/check/directives.h"

namespace mini::check {

// Returns a message for each failure. `forbidden` must match nowhere between the other matches.
std::vector<std::string> matchDirectives(Span<Directive> directives, Span<Directive> forbidden,
                                         std::string_view path, std::string_view input);

}  // namespace mini::check
