// The kernels of ops that TensorFlow's dialect does not declare, and so neither does ours.
#pragma once

#include "ir/evaluation.h"

namespace mini::tf {

using EvaluateHook = void (*)(Evaluation&);

// The hook of an op of any dialect, declared or not. Null if it has none.
EvaluateHook evaluateHookOf(const Operation& op);

}  // namespace mini::tf
