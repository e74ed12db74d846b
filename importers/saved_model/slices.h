// Rectangular parts of a tensor, in which a checkpoint holds a partitioned variable.
#pragma once

#include <string>

#include "ir/support/dims.h"

namespace mini::saved_model {

// These throw an Error for a slice that does not lie within the whole `shape`.
struct Slice {
  static Slice whole(DimsRef shape) { return {Dims(shape.size(), 0), shape.toVector()}; }
  // From what RestoreV2 takes: nothing, or "200 3 100,100:-".
  static Slice fromSpec(std::string_view spec, DimsRef shape);
  // From a TensorSliceProto.
  static Slice fromMessage(std::string_view message, DimsRef shape);

  bool operator==(const Slice&) const = default;

  Dims starts;
  Dims sizes;
};

// The key under which the index has that part (a TensorSliceProto) of the tensor.
std::string sliceKey(std::string_view tensorName, std::string_view message);

Slice intersection(const Slice& a, const Slice& b);

// Calls visit(offset in `from`, offset in `to`, count) for each run of elements that both have.
void forEachSharedRun(const Slice& from, const Slice& to,
                      FunctionRef<void(size_t, size_t, size_t)> visit);

}  // namespace mini::saved_model
