// Changes text a token at a time, so that most results still parse and reach the passes.
#pragma once

#include <random>
#include <string>

#include "ir/context.h"

namespace mini {

// `text` is IR or a text proto. Ops are swapped for others of the context's dialects.
std::string mutateText(const Context& context, std::string text, std::minstd_rand& random);

}  // namespace mini
