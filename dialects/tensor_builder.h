// Builds the common tensor ops, in the tf or the tfl dialect, and works out their types.
#pragma once

#include "ir/rewriter.h"

namespace mini {

// The size of one axis: a number, or else a `tensor<1xi32>` that has it at run time.
struct Size {
  Size(int64_t known) : known(known) {}
  explicit Size(Value value) : value(value) {}

  bool isKnown() const { return !value; }

  int64_t known = kDynamic;
  Value value;
};

using Sizes = std::vector<Size>;

// 0, 1, ... rank - 1
Dims identityOrder(int64_t rank);

// kDynamic for each size that is not known.
Dims knownDims(Span<Size> sizes);

// A step that would change nothing makes no op. A constant is cast, reshaped or transposed at once.
// Axes are not negative. Operands must fit each other, and have a rank wherever an axis is named.
class TensorBuilder {
 public:
  static TensorBuilder forTf(Builder& builder) { return {builder, false}; }
  static TensorBuilder forTfl(Builder& builder) { return {builder, true}; }

  Builder& builder() const { return *builder_; }

  // ---- Constants: tf.Const, or arith.constant
  Value constant(const Tensor& tensor);
  Value ints(DimsRef values, DType dtype = DType::I32);
  Value scalar(double value, DType dtype = DType::I32);
  Value scalarLike(double value, Value like) { return scalar(value, like.type().dtype()); }
  Value splat(DimsRef shape, double value, DType dtype);
  // tfl.no_value, for an operand that is left out.
  Value none();

  // ---- Sizes
  Size sizeOf(Value x, int64_t axis);
  Sizes sizesOf(Value x);
  Size sum(Size a, Size b);
  Size difference(Size a, Size b);
  Size product(Size a, Size b);
  Size product(Span<Size> sizes);
  // Rounds down.
  Size quotient(Size a, Size b);
  // A vector of i32. shapeOf also takes a value without a rank.
  Value shapeOf(Value x);
  Value shape(Span<Size> sizes);
  // A scalar of i32.
  Value asScalar(Size size);

  // ---- Layout
  // At most one size may be kDynamic.
  Value reshape(Value x, DimsRef shape);
  Value reshapeTo(Value x, Span<Size> sizes);
  Value reshapeLike(Value x, Value like);
  Value expandDims(Value x, int64_t axis);
  // The axis must have size 1.
  Value squeeze(Value x, int64_t axis);
  // With leading axes of size 1.
  Value expandToRank(Value x, int64_t rank);
  Value transpose(Value x, DimsRef order);
  Value moveAxis(Value x, int64_t from, int64_t to);
  // A size of -1 reaches to the end.
  Value slice(Value x, DimsRef begin, DimsRef sizes);
  Value sliceAxis(Value x, int64_t axis, Size begin, Size size);
  Value concat(Span<Value> parts, int64_t axis);
  Value pack(Span<Value> parts, int64_t axis);
  Values split(Value x, int64_t axis, int64_t count);
  Value gather(Value x, Value indices, int64_t axis);
  Value reverse(Value x, int64_t axis);
  // A count before and a count after for each axis. Without `value`, it pads with zeros.
  Value pad(Value x, Span<Size> paddings, Value value = {});
  Value padAxis(Value x, int64_t axis, Size before, Size after, Value value = {});
  Value tile(Value x, Span<Size> multiples);
  Value broadcastTo(Value x, Span<Size> sizes);
  Value fill(Span<Size> sizes, Value scalar);
  Value fillLike(Value like, double value);
  // A vector with the `entries` of `list`. Where an entry is negative, it has that of `fillers`.
  Value pickEntries(Value list, DimsRef entries, DimsRef fillers);
  // 0, 1, ... as i32.
  Value iota(Size count);

  // ---- Arithmetic, with broadcasting
  Value cast(Value x, DType dtype);
  // `def` is of this builder's dialect. A tfl op gets no fused activation.
  Value unary(const OpDef& def, Value x);
  Value binary(const OpDef& def, Value x, Value y);
  Value compare(const OpDef& def, Value x, Value y);
  Value reduce(const OpDef& def, Value x, DimsRef axes, bool keepDims);
  Value add(Value x, Value y);
  Value sub(Value x, Value y);
  Value mul(Value x, Value y);
  // Of integers, it truncates.
  Value div(Value x, Value y);
  Value maximum(Value x, Value y);
  Value minimum(Value x, Value y);
  Value select(Value condition, Value x, Value y);

 private:
  TensorBuilder(Builder& builder, bool isTfl) : builder_(&builder), isTfl_(isTfl) {}
  const OpDef& pick(OpRef tf, OpRef tfl) const { return isTfl_ ? *tfl.def : *tf.def; }
  Value asVector(Size size);
  Value constantLike(const Tensor& tensor, Value like);
  Value buildReshape(Value x, Value shape, Type type);

  Builder* builder_;
  bool isTfl_;
};

// Rewriter::replace, after a new value has taken what the op's type knows of its shape.
bool replaceRefining(Rewriter& rewriter, Operation& op, Value value);

// The axis of x that a constant names, counted from the start.
std::optional<int64_t> constantAxis(Value axis, Value x);

}  // namespace mini
