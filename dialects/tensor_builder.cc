// Constants, sizes and arithmetic. The layout ops are in tensor_builder_layout.cc.
#include "dialects/tensor_builder.h"

#include "dialects/arith/ops.h"
#include "dialects/kernels/elementwise.h"
#include "dialects/kernels/reduction.h"
#include "dialects/tf/ops.h"
#include "dialects/tfl/ops.h"

namespace mini {
namespace {

[[noreturn]] void failOnOverflow() { fail("has too many elements"); }

// The shape of both, with the elements of `y`.
Type broadcastType(Type x, Type y) {
  if (!x.hasRank() || !y.hasRank()) return y.withoutShape();
  const std::optional<Dims> shape = broadcastShapes(x.shape(), y.shape());
  if (!shape) fail("has operands that do not broadcast: '{}' and '{}'", x, y);
  return y.withShape(*shape);
}

}  // namespace

Dims identityOrder(int64_t rank) {
  Dims order(rank);
  std::iota(order.begin(), order.end(), 0);
  return order;
}

Dims knownDims(Span<Size> sizes) {
  Dims dims;
  for (const Size size : sizes) dims.push_back(size.known);
  return dims;
}

Value TensorBuilder::constant(const Tensor& tensor) {
  return builder_->constant(pick(tf::Const, arith::constant), tensor);
}

// Keeps an element type, such as `!tf_type.quint8`, that the tensor's dtype does not tell.
Value TensorBuilder::constantLike(const Tensor& tensor, Value like) {
  const Attribute value = Attribute::dense(like.type().withShape(tensor.shape()), tensor);
  return builder_->constant(pick(tf::Const, arith::constant), value);
}

Value TensorBuilder::ints(DimsRef values, DType dtype) {
  return constant(Tensor::vector(dtype, values));
}

Value TensorBuilder::scalar(double value, DType dtype) { return splat({}, value, dtype); }

Value TensorBuilder::splat(DimsRef shape, double value, DType dtype) {
  if (dtype == DType::String) return constant(Tensor::ofStrings(shape, {""}));
  if (byteSize(dtype) == 0) fail("needs a constant of a type that can have none");
  return constant(Tensor::ofFloats(dtype, shape, {value}));
}

Value TensorBuilder::none() {
  return builder_->build(tfl::no_value, {}, Type::none(builder_->context()),
                         {{attr::value, builder_->unit()}});
}

Size TensorBuilder::sizeOf(Value x, int64_t axis) {
  if (x.type().dim(axis) != kDynamic) return x.type().dim(axis);
  return Size(slice(shapeOf(x), {axis}, {1}));
}

Sizes TensorBuilder::sizesOf(Value x) {
  if (!x.type().hasRank()) fail("needs the rank of '{}'", x.type());
  Sizes sizes;
  for (int64_t axis = 0; axis < x.type().rank(); ++axis) sizes.push_back(sizeOf(x, axis));
  return sizes;
}

Size TensorBuilder::sum(Size a, Size b) {
  if (a.isKnown() && b.isKnown()) {
    if (__builtin_add_overflow(a.known, b.known, &a.known)) failOnOverflow();
    return a;
  }
  if (a.known == 0) return b;
  return b.known == 0 ? a : Size(add(asVector(a), asVector(b)));
}

Size TensorBuilder::difference(Size a, Size b) {
  if (a.isKnown() && b.isKnown()) {
    if (__builtin_sub_overflow(a.known, b.known, &a.known)) failOnOverflow();
    return a;
  }
  return b.known == 0 ? a : Size(sub(asVector(a), asVector(b)));
}

Size TensorBuilder::product(Size a, Size b) {
  if (a.isKnown() && b.isKnown()) {
    if (__builtin_mul_overflow(a.known, b.known, &a.known)) failOnOverflow();
    return a;
  }
  if (a.known == 1) return b;
  return b.known == 1 ? a : Size(mul(asVector(a), asVector(b)));
}

Size TensorBuilder::product(Span<Size> sizes) {
  Size known = 1;
  Size computed = 1;
  for (const Size size : sizes) {
    Size& total = size.isKnown() ? known : computed;
    total = product(total, size);
  }
  return product(computed, known);
}

Size TensorBuilder::quotient(Size a, Size b) {
  if (b.known == 0) fail("divides a size by zero");
  if (a.isKnown() && b.isKnown()) return a.known / b.known;
  if (b.known == 1) return a;
  return Size(binary(pick(tf::FloorDiv, tfl::floor_div), asVector(a), asVector(b)));
}

Value TensorBuilder::shapeOf(Value x) {
  if (x.type().isStatic()) return ints(x.type().shape());
  const Type type = builder_->tensorType({x.type().rank()}, DType::I32);
  return builder_->build(pick(tf::Shape, tfl::shape), {x}, type);
}

Value TensorBuilder::shape(Span<Size> sizes) {
  Values parts;
  Dims run;  // of known sizes, which share a constant
  for (const Size size : sizes) {
    if (size.isKnown()) {
      run.push_back(size.known);
      continue;
    }
    if (!run.empty()) parts.push_back(ints(std::exchange(run, {})));
    parts.push_back(size.value);
  }
  if (!run.empty() || parts.empty()) parts.push_back(ints(run));
  return concat(parts, 0);
}

Value TensorBuilder::asVector(Size size) { return shape({size}); }

Value TensorBuilder::asScalar(Size size) { return reshape(asVector(size), {}); }

Value TensorBuilder::fill(Span<Size> sizes, Value scalar) {
  const Dims dims = knownDims(sizes);
  const Tensor* value = constantTensor(scalar);
  if (value && isStatic(dims)) return constantLike(value->reshaped(dims), scalar);
  return builder_->build(pick(tf::Fill, tfl::fill), {shape(sizes), scalar},
                         scalar.type().withShape(dims));
}

Value TensorBuilder::fillLike(Value like, double value) {
  const Type type = like.type();
  if (type.isStatic()) return splat(type.shape(), value, type.dtype());
  return builder_->build(pick(tf::Fill, tfl::fill), {shapeOf(like), scalarLike(value, like)}, type);
}

Value TensorBuilder::pickEntries(Value list, DimsRef entries, DimsRef fillers) {
  const DType dtype = list.type().dtype();
  const int64_t count = list.type().numElements();
  Dims picks;
  for (size_t i = 0; i < entries.size(); ++i) {
    if (entries[i] >= count) fail("has too short a list: '{}'", list.type());
    picks.push_back(entries[i] < 0 ? count + static_cast<int64_t>(i) : entries[i]);
  }
  if (std::optional<Dims> values = constantInts(list)) {
    values->insert(values->end(), fillers.begin(), fillers.end());
    for (int64_t& pick : picks) pick = (*values)[pick];
    return ints(picks, dtype);
  }
  const Value flat = reshape(list, {count});
  if (std::ssize(picks) == count && picks == identityOrder(count)) return flat;
  const Value all = concat({flat, ints(fillers, dtype)}, 0);
  return gather(all, ints(picks), 0);
}

Value TensorBuilder::iota(Size count) {
  constexpr int64_t kLongestConstant = int64_t{1} << 20;
  if (count.isKnown() && count.known <= kLongestConstant) {
    return ints(identityOrder(std::max<int64_t>(count.known, 0)));
  }
  return builder_->build(pick(tf::Range, tfl::range), {scalar(0), asScalar(count), scalar(1)},
                         builder_->tensorType({count.known}, DType::I32));
}

Value TensorBuilder::cast(Value x, DType dtype) {
  if (x.type().dtype() == dtype) return x;
  const Tensor* tensor = constantTensor(x);
  if (const auto result = tensor ? kernels::cast(*tensor, dtype) : std::nullopt) {
    return constant(*result);
  }
  return builder_->build(pick(tf::Cast, tfl::cast), {x}, x.type().withElement(dtype));
}

Value TensorBuilder::unary(const OpDef& def, Value x) {
  return builder_->build(def, {x}, x.type());
}

Value TensorBuilder::binary(const OpDef& def, Value x, Value y) {
  const bool fuses = def.findAttribute(attr::fused_activation_function) != nullptr;
  const Attribute activation = fuses ? builder_->string("NONE") : Attribute();
  return builder_->build(def, {x, y}, broadcastType(y.type(), x.type()),
                         {{attr::fused_activation_function, activation}});
}

Value TensorBuilder::compare(const OpDef& def, Value x, Value y) {
  return builder_->build(def, {x, y}, broadcastType(x.type(), y.type()).withElement(DType::Bool));
}

Value TensorBuilder::reduce(const OpDef& def, Value x, DimsRef axes, bool keepDims) {
  Type type = x.type();
  if (type.hasRank()) {
    const std::optional<Dims> shape = kernels::reducedShape(type.shape(), axes, keepDims);
    if (!shape) fail("reduces an axis that '{}' does not have", type);
    type = type.withShape(*shape);
  }
  return builder_->build(def, {x, ints(axes)}, type,
                         {{attr::keep_dims, builder_->boolean(keepDims)}});
}

Value TensorBuilder::add(Value x, Value y) { return binary(pick(tf::AddV2, tfl::add), x, y); }
Value TensorBuilder::sub(Value x, Value y) { return binary(pick(tf::Sub, tfl::sub), x, y); }
Value TensorBuilder::mul(Value x, Value y) { return binary(pick(tf::Mul, tfl::mul), x, y); }
Value TensorBuilder::div(Value x, Value y) { return binary(pick(tf::Div, tfl::div), x, y); }

Value TensorBuilder::maximum(Value x, Value y) {
  return binary(pick(tf::Maximum, tfl::maximum), x, y);
}

Value TensorBuilder::minimum(Value x, Value y) {
  return binary(pick(tf::Minimum, tfl::minimum), x, y);
}

Value TensorBuilder::select(Value condition, Value x, Value y) {
  const Type type = broadcastType(condition.type(), broadcastType(x.type(), y.type()));
  return builder_->build(pick(tf::SelectV2, tfl::select_v2), {condition, x, y}, type);
}

std::optional<int64_t> constantAxis(Value axis, Value x) {
  const std::optional<int64_t> given = constantInt(axis);
  return given ? normalizeAxis(*given, x.type().rank()) : std::nullopt;
}

bool replaceRefining(Rewriter& rewriter, Operation& op, Value value) {
  const Type refined = mostRefined(value.type(), op.type());
  if (refined && value.isUnused() && !constantAttribute(value)) value.setType(refined);
  return rewriter.replace(op, value);
}

}  // namespace mini
