// The first release of TFLite that can load a file, and run an op right.
#pragma once

#include "ir/op_constraints.h"
#include "ir/operation.h"

namespace mini::tfl {

// That knows the layout of a file over 2 GB.
inline constexpr RuntimeVersion kBufferOffsetsSince = {2, 14};

// That knows the element type. None for those that all releases know.
RuntimeVersion oldestRuntimeFor(DType dtype);

// That has the op's version, and is past the limits of older kernels.
RuntimeVersion oldestRuntimeFor(const RuntimeDef& builtin, Operation& op);

}  // namespace mini::tfl
