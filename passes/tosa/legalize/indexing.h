// What lowerings share for moving elements at places, and in numbers, known only at run time.
#pragma once

#include "passes/tosa/legalize/term.h"

namespace mini::tosa {

// What is known of one element of a list of sizes or indices.
struct ListEntry {
  static ListEntry of(Value list, int64_t index);
  static ListEntry sizeOf(Value x, int64_t axis);

  bool isKnown() const { return !source; }
  bool operator==(const ListEntry&) const = default;

  int64_t offset = 0;  // added to the source's, if there is one
  Value source;
  int64_t index = 0;    // of an element of the source
  bool isSize = false;  // or else of an axis
};

// Throws an Error unless the list's length is known.
std::vector<ListEntry> entriesOf(Value list);
std::vector<ListEntry> sizeEntriesOf(Value x);
// An element of the list, with the shape [1]. TOSA cannot ask for a size, so that is counted.
Term elementOf(TosaBuilder& tosa, Value list, int64_t index);

// Broadcasts x. An unknown size must be that of some tensor.
Value spread(TosaBuilder& tosa, Value x, Span<ListEntry> sizes);

// 0, 1, ... along `axis` of `rank`, whose other sizes are 1.
Term countingAlong(TosaBuilder& tosa, int64_t count, int64_t axis, int64_t rank, DType dtype);
// The shape as [before, the axis, after].
Dims aroundAxis(DimsRef shape, int64_t axis);
Value moveAxisTo(TosaBuilder& tosa, Value x, int64_t from, int64_t to);
// Puts `step` - 1 elements of `filler`, or zeros, between neighbours.
Value dilateAxis(TosaBuilder& tosa, Value x, int64_t axis, int64_t step, Value filler = {});
Value padAlong(TosaBuilder& tosa, Value x, int64_t axis, int64_t before, int64_t after,
               Value filler = {});

// As tfl.gather.
Value takeAlong(TosaBuilder& tosa, Value x, Value indices, int64_t axis, int64_t batchDims = 0);
// x with the parts along `axis` that a vector of distinct indices names taken from `parts`.
Value putAlong(TosaBuilder& tosa, Value x, Value indices, int64_t axis, Value parts);
// Positions in a tensor of that shape, along the last axis of `indices`, as a vector of numbers.
Term flatIndices(TosaBuilder& tosa, Value indices, DimsRef shape);

}  // namespace mini::tosa
