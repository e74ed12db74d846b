// TOSA's own type and attributes, which the IR keeps as text, and what its ops make of elements.
#pragma once

#include "ir/operation.h"

namespace mini::tosa {

// `!tosa.shape<4>`.
Type shapeType(Context& context, int64_t rank);
bool isShape(Type type);
// How many sizes a value of that type lists.
int64_t shapeRank(Type type);
// Those of a `tosa.const_shape`.
std::optional<Dims> constantShape(Value shape);

// `#tosa.resize_mode<BILINEAR>`, where `kind` is "nan_mode", "resize_mode" or "rounding_mode".
Attribute enumAttribute(Context& context, std::string_view kind, std::string_view name);
// "BILINEAR".
std::string_view enumCase(Attribute attribute);

// The type with its quantized elements as the integers that they store.
Type storageType(Type type);
// Of a type that is quantized as a whole. Else 0.
int64_t zeroPointOf(Type type);
// The element in which products of such elements are summed: f32, i32, or i48 for 16 bits.
Type accumulatorOf(Type type);

struct IntegerRange {
  int64_t min;
  int64_t max;
};

IntegerRange integerRange(int bits, bool isUnsigned = false);

// The tensor type of a `tosa.variable`.
Type variableType(Operation& variable);

}  // namespace mini::tosa
