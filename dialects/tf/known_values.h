// What is known of a value before the graph runs: all of it, or some elements of a shape vector.
#pragma once

#include "dialects/kernels/strided_slice.h"
#include "ir/matchers.h"

namespace mini::tf {

// A context extension: the values that shape inference has evaluated without folding them. It is
// empty outside that pass.
struct EvaluatedValues {
  HashMap<Value, std::optional<Tensor>> tensors;
};

// A constant or an evaluated value. Else null.
const Tensor* knownTensor(Value value);

// One element of an integer scalar or vector.
struct Extent {
  std::optional<int64_t> number;
  // An unknown number may still be known to be the size of `source` along `axis`.
  Value source;
  int64_t axis = 0;

  int64_t size() const { return number && *number >= 0 ? *number : kDynamic; }
};

using Extents = std::vector<Extent>;

// Follows Shape through slicing, joining and arithmetic, for a bounded number of steps. Nothing if
// even the number of elements is unknown, or more than a shape can have.
std::optional<Extents> knownExtents(Value value);

// All the elements of an integer tensor of moderate size.
std::optional<Dims> knownInts(Value value);
// For a value that is known to have a more refined type than it says.
std::optional<Dims> knownIntsAs(Value value, Type type);
// The only element of an integer tensor.
std::optional<int64_t> knownInt(Value value);

// Those of a StridedSlice, without its bounds.
kernels::SliceSpec sliceMasks(const Operation& slice);

}  // namespace mini::tf
