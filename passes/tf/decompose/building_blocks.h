// Steps that several decompositions share: sorting, counting, searching and looping.
#pragma once

#include <limits>

#include "passes/tf/decompose/decompose.h"

namespace mini::decompose {

inline constexpr double kInfinity = std::numeric_limits<double>::infinity();

// a * b + c of f32 with one rounding, as TensorFlow has it where processors fuse the two. It takes
// some twenty ops, so it is for a last digit that becomes a whole unit. No factor may pass 1e34.
Term fusedMultiplyAdd(Term a, Term b, Term c);

// The result of a tf.Dequantize, from its stored integers as f32. They have the axis that it names.
Term dequantized(const Operation& op, Term x);

// The size that a tensor of one integer gives.
Size sizeFrom(TensorBuilder& t, Value number);
// The sizes that a vector gives, whose length must be known.
Sizes sizesFrom(TensorBuilder& t, Value vector);
// One index of an axis, which is dropped.
Value takeAt(TensorBuilder& t, Value x, int64_t axis, int64_t index);

// [count, rank] of i64: where a mask of known rank is true.
Value coordinatesOf(TensorBuilder& t, Value mask);
// Of each element along the axis, the sum of those before it.
Value sumsBefore(TensorBuilder& t, Value x, int64_t axis);
// The first index of the largest along the axis, as i32.
Value indexOfLargest(TensorBuilder& t, Value x, int64_t axis);
// The `count` largest along the last axis, then their indices. Equal ones keep their order.
Values largest(TensorBuilder& t, Value x, Size count);

// `def` is an unsorted segment op, which leaves out the rows whose id is negative.
Value reduceSegments(TensorBuilder& t, const OpDef& def, Value data, Value ids, Size count);
// How often each of 0, 1, ... is among the ids, as i32.
Value countIds(TensorBuilder& t, Value ids, Size count);
// One more than the largest of a vector of i32, and 0 if it is empty.
Size pastLargest(TensorBuilder& t, Value ids);

// For each window of a pooling, the first flat index of `x` that has its largest, as i32. Null
// unless `x` is of f32, with a known height and width.
Value placesOfLargest(TensorBuilder& t, Operation& pooling, Value x, bool countsBatch);

// The last state of a tf.WhileRegion. `body` keeps the types of the state.
Values loopWhile(Builder& builder, Span<Value> state, FunctionRef<Value(Span<Value>)> condition,
                 FunctionRef<Values(Span<Value>)> body);

}  // namespace mini::decompose
