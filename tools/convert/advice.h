// What the user can do about a refusal. A change of flags is tried before it is advised.
#pragma once

#include "tools/convert/obstacles.h"

namespace mini::convert {

// Imports the model anew and lowers it, with other options. Null if that fails, or cannot be done.
using Retry = FunctionRef<Operation*(const ConvertOptions&)>;

std::vector<std::string> adviceFor(Operation& module, Span<Obstacle> obstacles,
                                   const ConvertOptions& options, Retry retry);

}  // namespace mini::convert
