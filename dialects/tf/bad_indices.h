// What TensorFlow's gathers and scatters do with an index that is out of range.
#pragma once

#include "dialects/tf/ops.h"
#include "ir/operation.h"

namespace mini::tf {

// Such an op has no builtin form: the kernels stop the model, or take another element.
inline bool ignoresBadIndices(const Operation& op) {
  return op.stringAttr(attr::bad_indices_policy) == "IGNORE";
}

}  // namespace mini::tf
