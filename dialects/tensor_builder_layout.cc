// The ops of a TensorBuilder that move elements.
#include "dialects/kernels/layout.h"
#include "dialects/tensor_builder.h"
#include "dialects/tf/ops.h"
#include "dialects/tfl/ops.h"
#include "ir/matchers.h"

namespace mini {
namespace {

// Quantized constants have ops of their own, so they are left to the folders.
const Tensor* plainConstant(Value x) {
  return isQuantized(x.type().dtype()) ? nullptr : constantTensor(x);
}

// The shape of a value that must have that axis.
Dims shapeWithAxis(Value x, int64_t axis) {
  if (axis < 0 || axis >= x.type().rank()) fail("needs an axis {} in '{}'", axis, x.type());
  return x.type().shape().toVector();
}

// Whether a reshape can work out the dynamic size, if there is one.
bool isInferable(DimsRef shape) {
  const auto unknown = std::count(shape.begin(), shape.end(), kDynamic);
  return unknown == 0 || (unknown == 1 && !shape.contains(0));
}

}  // namespace

Value TensorBuilder::buildReshape(Value x, Value shape, Type type) {
  return builder_->build(pick(tf::Reshape, tfl::reshape), {x, shape}, type);
}

Value TensorBuilder::reshape(Value x, DimsRef shape) {
  Dims result = shape.toVector();
  const auto unknown = std::find(result.begin(), result.end(), kDynamic);
  if (unknown != result.end() && x.type().isStatic()) {
    *unknown = 1;
    *unknown = x.type().numElements() / std::max<int64_t>(numElements(result), 1);
  }
  const Type type = x.type().withShape(result);
  if (type == x.type()) return x;
  const Tensor* tensor = plainConstant(x);
  if (tensor && tensor->size() == numElements(result)) {
    return constantLike(tensor->reshaped(result), x);
  }
  return buildReshape(x, ints(result), type);
}

Value TensorBuilder::reshapeTo(Value x, Span<Size> sizes) {
  const Dims dims = knownDims(sizes);
  if (isInferable(dims)) return reshape(x, dims);
  return buildReshape(x, shape(sizes), x.type().withShape(dims));
}

Value TensorBuilder::reshapeLike(Value x, Value like) {
  if (like.type().hasRank() && isInferable(like.type().shape())) {
    return reshape(x, like.type().shape());
  }
  return buildReshape(x, shapeOf(like), like.type().withElement(x.type().element()));
}

Value TensorBuilder::expandDims(Value x, int64_t axis) {
  Type type = x.type();
  if (type.hasRank()) {
    if (axis < 0 || axis > type.rank()) fail("cannot add an axis {} to '{}'", axis, type);
    Dims shape = type.shape().toVector();
    shape.insert(shape.begin() + axis, 1);
    if (isInferable(shape)) return reshape(x, shape);
    type = type.withShape(shape);
  }
  return builder_->build(pick(tf::ExpandDims, tfl::expand_dims), {x, scalar(axis)}, type);
}

Value TensorBuilder::squeeze(Value x, int64_t axis) {
  Type type = x.type();
  if (type.hasRank()) {
    Dims shape = shapeWithAxis(x, axis);
    shape.erase(shape.begin() + axis);
    if (isInferable(shape)) return reshape(x, shape);
    type = type.withShape(shape);
  }
  return builder_->build(pick(tf::Squeeze, tfl::squeeze), {x}, type,
                         {{attr::squeeze_dims, builder_->i64Array({axis})}});
}

Value TensorBuilder::expandToRank(Value x, int64_t rank) {
  if (x.type().rank() >= rank) return x;
  Sizes sizes = sizesOf(x);
  sizes.insert(sizes.begin(), rank - x.type().rank(), 1);
  return reshapeTo(x, sizes);
}

Value TensorBuilder::transpose(Value x, DimsRef order) {
  if (std::is_sorted(order.begin(), order.end())) return x;
  const Type type = x.type();
  if (type.hasRank() && type.shape().size() != order.size()) {
    fail("needs an operand of rank {}, but has '{}'", order.size(), type);
  }
  const Tensor* tensor = plainConstant(x);
  if (const auto result = tensor ? kernels::transpose(*tensor, order) : std::nullopt) {
    return constantLike(*result, x);
  }
  const Dims shape = type.hasRank() ? permute(type.shape(), order) : Dims(order.size(), kDynamic);
  return builder_->build(pick(tf::Transpose, tfl::transpose), {x, ints(order)},
                         type.withShape(shape));
}

Value TensorBuilder::moveAxis(Value x, int64_t from, int64_t to) {
  Dims order = identityOrder(std::ssize(shapeWithAxis(x, std::max(from, to))));
  order.erase(order.begin() + from);
  order.insert(order.begin() + to, from);
  return transpose(x, order);
}

Value TensorBuilder::slice(Value x, DimsRef begin, DimsRef sizes) {
  Dims shape = sizes.toVector();
  bool isWhole = true;
  for (size_t axis = 0; axis < shape.size(); ++axis) {
    const int64_t available = x.type().dim(axis);
    if (sizes[axis] == -1 && available != kDynamic) shape[axis] = available - begin[axis];
    if (begin[axis] < 0 || shape[axis] < kDynamic) fail("slices past the bounds of '{}'", x.type());
    isWhole &= begin[axis] == 0 && shape[axis] == available;
  }
  if (isWhole) return x;
  return builder_->build(pick(tf::Slice, tfl::slice), {x, ints(begin), ints(shape)},
                         x.type().withShape(shape));
}

Value TensorBuilder::sliceAxis(Value x, int64_t axis, Size begin, Size size) {
  Dims dims = shapeWithAxis(x, axis);
  Sizes begins(dims.size(), 0);
  Sizes sizes(dims.size(), -1);
  begins[axis] = begin;
  sizes[axis] = size;
  if (begin.isKnown() && size.isKnown()) return slice(x, knownDims(begins), knownDims(sizes));
  dims[axis] = size.known;
  return builder_->build(pick(tf::Slice, tfl::slice), {x, shape(begins), shape(sizes)},
                         x.type().withShape(dims));
}

Value TensorBuilder::concat(Span<Value> parts, int64_t axis) {
  if (parts.size() == 1) return parts.front();
  Dims shape = shapeWithAxis(parts.front(), axis);
  int64_t total = 0;
  for (const Value part : parts) {
    const int64_t size = part.type().dim(axis);
    total = total == kDynamic || size == kDynamic ? kDynamic : sum(total, size).known;
    for (size_t i = 0; i < shape.size(); ++i) shape[i] = std::max(shape[i], part.type().dim(i));
  }
  shape[axis] = total;
  const Type type = parts.front().type().withShape(shape);
  if (isTfl_) {
    return builder_->build(tfl::concatenation, parts, type,
                           {{attr::axis, builder_->i32(axis)},
                            {attr::fused_activation_function, builder_->string("NONE")}});
  }
  Values operands = parts.toVector();
  operands.push_back(scalar(axis));
  return builder_->build(tf::ConcatV2, operands, type);
}

Value TensorBuilder::pack(Span<Value> parts, int64_t axis) {
  if (parts.size() == 1) return expandDims(parts.front(), axis);
  const auto count = static_cast<int64_t>(parts.size());
  Type type = parts.front().type();
  if (type.hasRank()) {
    Dims shape = type.shape().toVector();
    shape.insert(shape.begin() + axis, count);
    type = type.withShape(shape);
  }
  if (!isTfl_) return builder_->build(tf::Pack, parts, type, {{attr::axis, builder_->i64(axis)}});
  return builder_->build(
      tfl::pack, parts, type,
      {{attr::axis, builder_->i32(axis)}, {attr::values_count, builder_->i32(count)}});
}

Values TensorBuilder::split(Value x, int64_t axis, int64_t count) {
  if (count == 1) return {x};
  Dims shape = shapeWithAxis(x, axis);
  if (shape[axis] != kDynamic) shape[axis] /= count;
  const Attribute splits = isTfl_ ? builder_->i32(count) : Attribute();
  Operation& op =
      builder_->create(pick(tf::Split, tfl::split), {scalar(axis), x},
                       Types(count, x.type().withShape(shape)), {{attr::num_splits, splits}});
  return op.results().toVector();
}

Value TensorBuilder::gather(Value x, Value indices, int64_t axis) {
  Type type = x.type().withoutShape();
  if (x.type().hasRank() && indices.type().hasRank()) {
    Dims shape = shapeWithAxis(x, axis);
    const DimsRef inserted = indices.type().shape();
    shape.insert(shape.erase(shape.begin() + axis), inserted.begin(), inserted.end());
    type = type.withShape(shape);
  }
  if (!isTfl_) return builder_->build(tf::GatherV2, {x, indices, scalar(axis)}, type);
  return builder_->build(tfl::gather, {x, indices}, type,
                         {{attr::axis, builder_->i32(axis)}, {attr::batch_dims, builder_->i32(0)}});
}

Value TensorBuilder::reverse(Value x, int64_t axis) {
  if (x.type().dim(axis) == 1) return x;
  return builder_->build(pick(tf::ReverseV2, tfl::reverse_v2), {x, ints({axis})}, x.type());
}

Value TensorBuilder::pad(Value x, Span<Size> paddings, Value value) {
  if (std::all_of(paddings.begin(), paddings.end(), [](Size size) { return size.known == 0; })) {
    return x;
  }
  const auto rank = static_cast<int64_t>(paddings.size() / 2);
  Dims dims(rank, kDynamic);
  for (int64_t axis = 0; axis < rank; ++axis) {
    const Dims parts = {paddings[2 * axis].known, x.type().dim(axis), paddings[2 * axis + 1].known};
    if (isStatic(parts)) dims[axis] = sum(sum(parts[0], parts[1]), parts[2]).known;
  }
  const Value amounts = reshape(shape(paddings), {rank, 2});
  const Type type = x.type().withShape(dims);
  if (value) return builder_->build(pick(tf::PadV2, tfl::padv2), {x, amounts, value}, type);
  return builder_->build(pick(tf::Pad, tfl::pad), {x, amounts}, type);
}

Value TensorBuilder::padAxis(Value x, int64_t axis, Size before, Size after, Value value) {
  Sizes paddings(2 * shapeWithAxis(x, axis).size(), 0);
  paddings[2 * axis] = before;
  paddings[2 * axis + 1] = after;
  return pad(x, paddings, value);
}

Value TensorBuilder::tile(Value x, Span<Size> multiples) {
  Dims dims = knownDims(multiples);
  if (numElements(dims) == 1) return x;
  for (size_t axis = 0; axis < dims.size(); ++axis) {
    dims[axis] = numElements({dims[axis], x.type().dim(axis)});
  }
  return builder_->build(pick(tf::Tile, tfl::tile), {x, shape(multiples)},
                         x.type().withShape(dims));
}

Value TensorBuilder::broadcastTo(Value x, Span<Size> sizes) {
  const Type type = x.type().withShape(knownDims(sizes));
  if (type == x.type() && type.isStatic()) return x;
  return builder_->build(pick(tf::BroadcastTo, tfl::broadcast_to), {x, shape(sizes)}, type);
}

}  // namespace mini
