// Builds TOSA ops and works out their types.
#pragma once

#include "dialects/tosa/types.h"
#include "ir/builder.h"

namespace mini::tosa {

// A step that would change nothing makes no op. Operands must have ranks. Where they do not fit an
// op, it throws an Error, and the op that it began is left unused.
class TosaBuilder {
 public:
  explicit TosaBuilder(Builder& builder) : builder_(&builder) {}

  Builder& builder() const { return *builder_; }

  // Any op with one result, whose elements are by default those of the first operand.
  Value build(const OpDef& def, Span<Value> operands, Span<NamedAttribute> attributes = {},
              Type element = {});

  // ---- Attributes
  // `array<i64: ...>`.
  Attribute ints(DimsRef values) const;
  Attribute enumerator(std::string_view kind, std::string_view name) const;

  // ---- Constants. Of a quantized type, a number is the stored integer.
  Value constant(const Tensor& tensor, Type element = {});
  Value splat(DimsRef shape, double value, Type element);
  // With the rank and the elements of `like`, and each size 1.
  Value scalarLike(double value, Value like);
  Value shape(DimsRef sizes);
  // What stands for zero in that type, as an operand of one element: a zero point or a `pad_const`.
  Value zeroPoint(Type type);

  // ---- Layout. A constant is reshaped or transposed at once.
  // At most one size may be kDynamic.
  Value reshape(Value x, DimsRef shape);
  // With leading axes of size 1.
  Value expandToRank(Value x, int64_t rank);
  Value transpose(Value x, DimsRef order);
  // A size of -1 reaches to the end.
  Value slice(Value x, DimsRef start, DimsRef sizes);
  Value sliceAxis(Value x, int64_t axis, int64_t start, int64_t size);
  Value concat(Span<Value> parts, int64_t axis);
  // A count before and a count after for each axis. Without `value`, it pads with zeroPoint().
  Value pad(Value x, DimsRef padding, Value value = {});
  Value tile(Value x, DimsRef multiples);
  Value reverse(Value x, int64_t axis);

  // ---- Arithmetic. Operands of lower rank gain leading axes.
  // Also `negate`.
  Value unary(const OpDef& def, Value x);
  // Also the comparisons, and `mul` without a shift, which gives i32 for any integers.
  Value binary(const OpDef& def, Value x, Value y, Span<NamedAttribute> attributes = {});
  Value binary(const OpDef& def, Value x, double y) { return binary(def, x, scalarLike(y, x)); }
  // Of i32: x * y >> shift, rounded.
  Value mulShifted(Value x, Value y, int shift);
  Value select(Value condition, Value x, Value y);
  Value cast(Value x, Type element);
  Value cast(Value x, DType dtype) { return cast(x, builder_->scalarType(dtype)); }
  Value clamp(Value x, double min, double max);
  // The axis stays, with size 1.
  Value reduce(const OpDef& def, Value x, int64_t axis);

  // ---- Layers. They add the zero points and `acc_type`. Sums of integers stay in accumulatorOf().
  // Any of the four. A null `bias` is zero; else it must have the result's elements.
  Value convolution(const OpDef& def, Value x, Value weights, Value bias,
                    Span<NamedAttribute> attributes);
  Value matmul(Value a, Value b);
  // `avg_pool2d` or `max_pool2d`. Stored integers are averaged as they are, with halves rounded
  // away from `origin`.
  Value pool(const OpDef& def, Value x, DimsRef kernel, DimsRef stride, DimsRef padding,
             int64_t origin = 0);

 private:
  Builder* builder_;
};

}  // namespace mini::tosa
