// The windows of the convolutions and poolings, for inference and evaluation alike.
#pragma once

#include "dialects/kernels/window.h"
#include "ir/operation.h"

namespace mini::tfl {

// One for each spatial axis. `filter` is the shape of a convolution's filter, whose sizes may be
// dynamic, and which must have the rank of the op's input. A pooling has none.
std::vector<kernels::Window> windowsOf(const Operation& op, DimsRef filter = {});

bool padsToSame(const Operation& op);

}  // namespace mini::tfl
