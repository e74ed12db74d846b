// What the `evaluate` hooks share. They follow the specification, and throw where it leaves a
// result unpredictable. A quantized value counts as the integers that it stores.
#pragma once

#include "dialects/tosa/ops.h"
#include "dialects/tosa/types.h"
#include "ir/evaluation.h"

namespace mini::tosa {

inline DType resultDType(const Evaluation& e) { return e.op.type().storageDType(); }

Tensor converted(const Evaluation& e, const Tensor& x, DType dtype);

// value * multiplier >> shift, with halves rounded up, or rounded twice as TFLite does.
int64_t applyScale(int64_t value, int64_t multiplier, int64_t shift, bool roundsTwice);

}  // namespace mini::tosa
