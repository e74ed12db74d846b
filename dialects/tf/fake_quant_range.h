// What TensorFlow's FakeQuant ops round to.
#pragma once

#include "dialects/kernels/fake_quant.h"
#include "dialects/tf/ops.h"
#include "ir/operation.h"

namespace mini::tf {

inline constexpr OpRef kFakeQuantOps[] = {tf::FakeQuantWithMinMaxArgs, tf::FakeQuantWithMinMaxVars,
                                          tf::FakeQuantWithMinMaxVarsPerChannel};

// One grid, or one for each index of the last axis. None unless the range is constant and valid.
std::vector<kernels::QuantizationGrid> fakeQuantGrids(Operation& op);

// The operand's type with quantized elements on the same grid. Null unless the op has 4 or 8 bits.
Type quantizedTypeOf(Operation& op);

}  // namespace mini::tf
