#include "dialects/tosa/builder.h"

#include "dialects/kernels/layout.h"
#include "dialects/kernels/shapes.h"
#include "dialects/tosa/ops.h"
#include "ir/matchers.h"

namespace mini::tosa {
namespace {

bool allAre(DimsRef values, int64_t wanted) {
  return std::ranges::all_of(values, [&](int64_t value) { return value == wanted; });
}

Type sumElement(Value x) {
  return isFloat(x.type().dtype()) ? x.type().element() : accumulatorOf(x.type());
}

}  // namespace

Value TosaBuilder::build(const OpDef& def, Span<Value> operands, Span<NamedAttribute> attributes,
                         Type element) {
  const Type open = Type::unranked(element ? element : operands[0].type().element());
  Value result = builder_->build(def, operands, open, attributes);
  const Types types = inferResultTypes(*result.producer());
  if (!types.empty() && types[0]) result.setType(types[0]);
  return result;
}

Attribute TosaBuilder::ints(DimsRef values) const {
  return Attribute::denseArray(builder_->context(), Tensor::vector(DType::I64, values));
}

Attribute TosaBuilder::enumerator(std::string_view kind, std::string_view name) const {
  return enumAttribute(builder_->context(), kind, name);
}

Value TosaBuilder::constant(const Tensor& tensor, Type element) {
  const Type type =
      Type::tensor(tensor.shape(), element ? element : builder_->scalarType(tensor.dtype()));
  // TensorFlow writes the bytes of an unsigned quantized constant as signed ones.
  const DType dtype = type.storageDType();
  const bool isRespelt = type.quantization() && byteSize(dtype) == byteSize(tensor.dtype());
  const Tensor stored = isRespelt ? Tensor(dtype, tensor.shape(), tensor.bytes()) : tensor;
  return builder_->build(const_, {}, type,
                         {{attr::values, Attribute::dense(storageType(type), stored)}});
}

Value TosaBuilder::splat(DimsRef shape, double value, Type element) {
  return constant(Tensor::ofFloats(element.storageDType(), shape, {value}), element);
}

Value TosaBuilder::scalarLike(double value, Value like) {
  return splat(Dims(like.type().shape().size(), 1), value, like.type().element());
}

Value TosaBuilder::shape(DimsRef sizes) {
  const Type type = builder_->tensorType({std::ssize(sizes)}, DType::Index);
  const Attribute values = Attribute::dense(type, Tensor::vector(DType::I64, sizes));
  return builder_->build(const_shape, {}, shapeType(builder_->context(), std::ssize(sizes)),
                         {{attr::values, values}});
}

Value TosaBuilder::zeroPoint(Type type) {
  return splat({1}, static_cast<double>(zeroPointOf(type)), storageType(type.element()));
}

Value TosaBuilder::reshape(Value x, DimsRef shape) {
  const Dims sizes = kernels::reshapedShape(x.type().numElements(), shape);
  if (std::ranges::count(sizes, kDynamic) > 1) fail("a reshape can leave only one size open");
  if (x.type().hasRank() && x.type().shape() == DimsRef(sizes)) return x;
  if (const Tensor* tensor = constantTensor(x)) {
    return constant(tensor->reshaped(sizes), x.type().element());
  }
  const Operation* earlier = x.producer(tosa::reshape);
  if (earlier && earlier->operand(0).type().element() == x.type().element()) {
    return reshape(earlier->operand(0), sizes);
  }
  return build(tosa::reshape, {x, this->shape(sizes)});
}

Value TosaBuilder::expandToRank(Value x, int64_t rank) {
  if (!x.type().hasRank() || x.type().rank() >= rank) return x;
  return reshape(x, kernels::joinDims(Dims(rank - x.type().rank(), 1), x.type().shape()));
}

Value TosaBuilder::transpose(Value x, DimsRef order) {
  if (std::ranges::is_sorted(order)) return x;
  if (const Tensor* tensor = constantTensor(x)) {
    if (const std::optional<Tensor> moved = kernels::transpose(*tensor, order)) {
      return constant(*moved, x.type().element());
    }
  }
  const Tensor perms = Tensor::vector(DType::I32, order);
  return build(tosa::transpose, {x},
               {{attr::perms, Attribute::denseArray(builder_->context(), perms)}});
}

Value TosaBuilder::slice(Value x, DimsRef start, DimsRef sizes) {
  Dims known = sizes.toVector();
  for (int64_t i = 0; i < std::ssize(known); ++i) {
    if (known[i] == -1 && x.type().dim(i) != kDynamic) known[i] = x.type().dim(i) - start[i];
  }
  if (allAre(start, 0) && x.type().shape() == DimsRef(known)) return x;
  if (const Tensor* tensor = constantTensor(x)) {
    if (const std::optional<Tensor> part = kernels::slice(*tensor, start, known)) {
      return constant(*part, x.type().element());
    }
  }
  return build(tosa::slice, {x, shape(start), shape(known)});
}

Value TosaBuilder::sliceAxis(Value x, int64_t axis, int64_t start, int64_t size) {
  Dims starts(x.type().rank(), 0);
  Dims sizes(x.type().rank(), -1);
  starts[axis] = start;
  sizes[axis] = size;
  return slice(x, starts, sizes);
}

Value TosaBuilder::concat(Span<Value> parts, int64_t axis) {
  if (parts.size() == 1) return parts[0];
  return build(tosa::concat, parts, {{attr::axis, builder_->i32(axis)}});
}

Value TosaBuilder::pad(Value x, DimsRef padding, Value value) {
  if (allAre(padding, 0)) return x;
  return build(tosa::pad, {x, shape(padding), value ? reshape(value, {1}) : zeroPoint(x.type())});
}

Value TosaBuilder::tile(Value x, DimsRef multiples) {
  return allAre(multiples, 1) ? x : build(tosa::tile, {x, shape(multiples)});
}

Value TosaBuilder::reverse(Value x, int64_t axis) {
  if (x.type().dim(axis) == 1) return x;
  return build(tosa::reverse, {x}, {{attr::axis, builder_->i32(axis)}});
}

Value TosaBuilder::unary(const OpDef& def, Value x) {
  if (&def != &negate) return build(def, {x});
  const Value zero = zeroPoint(x.type());
  return build(def, {x, zero, zero});
}

Value TosaBuilder::binary(const OpDef& def, Value x, Value y, Span<NamedAttribute> attributes) {
  if (&def == &mul) return mulShifted(x, y, 0);
  const int64_t rank = std::max(x.type().rank(), y.type().rank());
  const bool compares = &def == &equal || &def == &greater || &def == &greater_equal;
  return build(def, {expandToRank(x, rank), expandToRank(y, rank)}, attributes,
               compares ? builder_->scalarType(DType::Bool) : Type());
}

Value TosaBuilder::mulShifted(Value x, Value y, int shift) {
  const int64_t rank = std::max(x.type().rank(), y.type().rank());
  const bool widens = !isFloat(x.type().dtype()) && x.type().bitWidth() <= 32;
  return build(
      mul,
      {expandToRank(x, rank), expandToRank(y, rank), constant(Tensor::vector(DType::I8, {shift}))},
      {}, widens ? builder_->scalarType(DType::I32) : Type());
}

Value TosaBuilder::select(Value condition, Value x, Value y) {
  const int64_t rank = std::max({condition.type().rank(), x.type().rank(), y.type().rank()});
  return build(tosa::select,
               {expandToRank(condition, rank), expandToRank(x, rank), expandToRank(y, rank)}, {},
               x.type().element());
}

Value TosaBuilder::cast(Value x, Type element) {
  return x.type().element() == element ? x : build(tosa::cast, {x}, {}, element);
}

Value TosaBuilder::clamp(Value x, double min, double max) {
  const Type stored = storageType(x.type().element());
  const auto bound = [&](double value) {
    if (isFloat(stored.dtype())) return Attribute::floating(stored, value);
    const IntegerRange range = integerRange(stored.bitWidth(), isUnsignedInteger(stored.dtype()));
    if (value <= static_cast<double>(range.min)) return Attribute::integer(stored, range.min);
    if (value >= static_cast<double>(range.max)) return Attribute::integer(stored, range.max);
    return Attribute::integer(stored, static_cast<int64_t>(value));
  };
  return build(tosa::clamp, {x}, {{attr::min_val, bound(min)}, {attr::max_val, bound(max)}});
}

Value TosaBuilder::reduce(const OpDef& def, Value x, int64_t axis) {
  if (x.type().dim(axis) == 1) return x;
  return build(def, {x}, {{attr::axis, builder_->i32(axis)}});
}

Value TosaBuilder::convolution(const OpDef& def, Value x, Value weights, Value bias,
                               Span<NamedAttribute> attributes) {
  const Type element = sumElement(x);
  if (!bias) {
    // One element would do for the specification, but not for all who read it.
    const Type type = weights.type();
    const int64_t channels =
        &def == &depthwise_conv2d ? kernels::multiplySizes(type.dim(2), type.dim(3)) : type.dim(0);
    bias = splat({channels == kDynamic ? 1 : channels}, 0, element);
  }
  NamedAttributes all = attributes.toVector();
  all.push_back({attr::acc_type, Attribute::ofType(accumulatorOf(x.type()))});
  return build(def, {x, weights, bias, zeroPoint(x.type()), zeroPoint(weights.type())}, all,
               element);
}

Value TosaBuilder::matmul(Value a, Value b) {
  if (a.type().storageDType() == DType::I16 && b.type().storageDType() == DType::I8) {
    if (zeroPointOf(b.type()) != 0) fail("TOSA has no zero point for integers of 16 bits");
    b = cast(b, DType::I16);
  }
  return build(tosa::matmul, {a, b, zeroPoint(a.type()), zeroPoint(b.type())}, {}, sumElement(a));
}

Value TosaBuilder::pool(const OpDef& def, Value x, DimsRef kernel, DimsRef stride, DimsRef padding,
                        int64_t origin) {
  NamedAttributes attributes = {
      {attr::kernel, ints(kernel)}, {attr::stride, ints(stride)}, {attr::pad, ints(padding)}};
  if (&def == &max_pool2d) return build(def, {x}, attributes);
  const DType sum = isFloat(x.type().dtype()) ? DType::F32 : DType::I32;
  attributes.push_back({attr::acc_type, Attribute::ofType(builder_->scalarType(sum))});
  const Value zero = splat({1}, static_cast<double>(origin), storageType(x.type().element()));
  return build(def, {x, zero, zero}, attributes);
}

}  // namespace mini::tosa
