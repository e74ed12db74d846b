// What the layout passes share: ops with a `data_format`, and transposes by constant orders.
#pragma once

#include "ir/builder.h"

namespace mini::layout {

// Where an op has images of four axes, in the order that its `data_format` names.
struct Images {
  const OpDef& op;
  Span<size_t> operands;
  bool givesImages = true;  // as its first result
};

// Null unless the op has images in NHWC or NCHW.
const Images* imagesOf(const Operation& op);

// The transpose that takes the op's images to the other of those two formats.
DimsRef orderToOtherFormat(const Operation& op);

// Gives the op the other format, and reorders its lists of strides, sizes and paddings. Its
// operands and results are left to the caller.
void switchFormat(Operation& op);

// A list with `width` entries for each axis, for the tensor transposed by `order`.
Dims permuteGroups(DimsRef list, DimsRef order, size_t width);

// `order` is a constant.
Value buildTranspose(Builder& builder, Value x, Value order, const Operation& placedLike);

// The op now gives its first result in another order of axes, from which a transpose by the
// constant `order` leads back. Puts that transpose at the builder, for the users.
void restoreResult(Builder& builder, Operation& op, Value order);

// Gives the op's first result another type, and drops what its attributes said of the old one.
void retype(Operation& op, Type type);

// Without `forced`, each op gets the format that suits the module's devices.
void assignFormats(Operation& root, std::string_view forced);

// Which ops take in the transpose of their operand, by changing their axes or their format.
enum class Absorbing : uint8_t { None, Axes, AxesAndFormats };

void moveTransposesToStart(Operation& root);
void moveTransposesToEnd(Operation& root, Absorbing absorbing);

}  // namespace mini::layout
