// Fits ops that rearrange tensors to the forms that TFLite Micro's kernels take.
#include "dialects/kernels/window.h"
#include "dialects/tfl/runtime_constraints.h"
#include "dialects/tfl/shapes.h"
#include "passes/tfl/fit/micro.h"
#include "passes/tfl/optimize/matching.h"

namespace mini::tfl {
namespace {

constexpr size_t kMostJoined = 10;
// Each step along the depth of a transposed convolution becomes ops of its own.
constexpr int64_t kMostTaps = 256;
constexpr int64_t kMostTransposedPlanes = int64_t{1} << 16;

// expand_dims(x), squeeze(x) -> reshape(x), which takes any type and rank, and may work in place
bool reshapeInstead(Operation& op, Rewriter& rewriter) {
  if (!targetsMicro(op) || !op.type().isStatic()) return false;
  const Value shape = TensorBuilder::forTfl(rewriter).ints(op.type().shape());
  return rewriter.replaceWith(op, reshape, {op.operand(0), shape});
}

// concatenation(many) -> concatenation(concatenation(ten), ...), without the empty ones
bool concatenateInGroups(Operation& op, Rewriter& rewriter) {
  const std::optional<int64_t> axis = normalizeAxis(op.intAttr(attr::axis), op.type().rank());
  if (!axis || hasActivation(op) || !needsMicroFit(op) || !hasOneScale(op)) return false;
  Values parts = op.operands().toVector();
  std::erase_if(parts, [](Value part) { return part.type().numElements() == 0; });
  if (parts.empty() || (parts.size() == op.numOperands() && parts.size() <= kMostJoined)) {
    return false;
  }
  auto t = TensorBuilder::forTfl(rewriter);
  while (parts.size() > 1) {
    Values groups;
    for (size_t i = 0; i < parts.size(); i += kMostJoined) {
      const Span<Value> group(parts.data() + i, std::min(kMostJoined, parts.size() - i));
      groups.push_back(t.concat(group, *axis));
    }
    parts = groups;
  }
  return rewriter.replace(op, parts.front());
}

// strided_slice(x) -> reshape(a slice with an entry for each axis of x)
bool spellOutSlice(Operation& op, Rewriter& rewriter) {
  const Value x = op.operand(0);
  const std::optional<kernels::SliceSpec> spec = sliceSpecOf(op);
  if (!spec || isSpeltOutSlice(op) || !needsMicroFit(op)) return false;
  const auto resolved = kernels::resolveSlice(x.type().shape(), *spec);
  if (!resolved || op.type().numElements() == 0) return false;
  kernels::SliceSpec plain;
  Dims sizes;
  for (const kernels::SlicedAxis& axis : resolved->axes) {
    const size_t index = sizes.size();
    sizes.push_back(axis.shrinks ? 1 : axis.size);
    const int64_t stride = sizes.back() == 1 ? 1 : axis.stride;
    const int64_t end = axis.begin + (sizes.back() - 1) * stride + (stride > 0 ? 1 : -1);
    plain.begin.push_back(axis.begin);
    plain.end.push_back(end);
    plain.strides.push_back(stride);
    plain.beginMask |= int64_t{axis.begin == 0 && stride > 0} << index;
    plain.endMask |= int64_t{end < 0 || end == x.type().dim(index)} << index;
  }
  auto t = TensorBuilder::forTfl(rewriter);
  if (plain.strides == Dims(sizes.size(), 1)) {
    return rewriter.replace(op, t.reshape(t.slice(x, plain.begin, sizes), op.type().shape()));
  }
  const Values operands = {x, t.ints(plain.begin), t.ints(plain.end), t.ints(plain.strides)};
  const Value sliced = rebuild(rewriter, op, operands, op.type().withShape(sizes),
                               {{attr::begin_mask, rewriter.i32(plain.beginMask)},
                                {attr::end_mask, rewriter.i32(plain.endMask)},
                                {attr::ellipsis_mask, rewriter.i32(0)},
                                {attr::new_axis_mask, rewriter.i32(0)},
                                {attr::shrink_axis_mask, rewriter.i32(0)}});
  return rewriter.replace(op, t.reshape(sliced, op.type().shape()));
}

// strided_slice(x, computed bounds) of a known shape -> reshape(slice(x, begin, sizes))
bool sliceAtComputedStart(Operation& op, Rewriter& rewriter) {
  const Value x = op.operand(0);
  if (sliceSpecOf(op) || !needsMicroFit(op) || constantSplat(op.operand(3)) != 1.0 ||
      op.intAttr(attr::ellipsis_mask) != 0 || op.intAttr(attr::new_axis_mask) != 0) {
    return false;
  }
  const int64_t rank = x.type().rank();
  const int64_t given = op.operand(1).type().numElements();
  if (given > rank || rank >= 32) return false;
  Dims sizes;
  Dims latest;  // the last start at which the slice still fits
  int64_t resultAxis = 0;
  for (int64_t axis = 0; axis < rank; ++axis) {
    const bool shrinks = axis < given && (op.intAttr(attr::shrink_axis_mask) >> axis & 1) != 0;
    const bool startsAtZero = !shrinks && (op.intAttr(attr::begin_mask) >> axis & 1) != 0;
    sizes.push_back(shrinks ? 1 : op.type().dim(resultAxis++));
    latest.push_back(startsAtZero ? 0 : x.type().dim(axis) - sizes.back());
  }
  if (resultAxis != op.type().rank()) return false;
  auto t = TensorBuilder::forTfl(rewriter);
  Value begin = t.padAxis(op.operand(1), 0, 0, rank - given);
  const Value zero = t.scalar(0);
  const Value isFromEnd = t.cast(t.compare(less, begin, zero), DType::I32);
  begin = t.maximum(t.add(begin, t.mul(isFromEnd, t.ints(x.type().shape()))), zero);
  begin = t.minimum(begin, t.ints(latest));
  const Value sliced = rewriter.build(slice, {x, begin, t.ints(sizes)}, x.type().withShape(sizes));
  return rewriter.replace(op, t.reshape(sliced, op.type().shape()));
}

// space_to_batch_nd(x, paddings) -> space_to_batch_nd(pad(x)): the kernel pads with old memory
bool padBeforeBatching(Operation& op, Rewriter& rewriter) {
  const Value x = op.operand(0);
  const std::optional<Dims> amounts = constantInts(op.operand(2));
  if (!amounts || constantSplat(op.operand(2)) == 0.0 || !needsMicroFit(op) ||
      std::ssize(*amounts) + 2 > 2 * x.type().rank()) {
    return false;
  }
  Sizes paddings(2 * x.type().rank(), 0);
  std::copy(amounts->begin(), amounts->end(), paddings.begin() + 2);
  auto t = TensorBuilder::forTfl(rewriter);
  const Value padded = t.pad(x, paddings);
  const Value zeros = t.splat(op.operand(2).type().shape(), 0, DType::I32);
  return rewriter.replaceWith(op, space_to_batch_nd, {padded, op.operand(1), zeros});
}

// tile(x) -> for each axis, broadcast_to(x as [outer, 1, inner], [outer, copies, inner])
bool tileByBroadcasting(Operation& op, Rewriter& rewriter) {
  Value x = op.operand(0);
  const std::optional<Dims> multiples = constantInts(op.operand(1));
  if (!multiples || !needsMicroFit(op) || !x.type().hasRank(std::ssize(*multiples))) return false;
  auto t = TensorBuilder::forTfl(rewriter);
  Dims shape = x.type().shape().toVector();
  for (size_t axis = shape.size(); axis-- > 0;) {
    const int64_t copies = (*multiples)[axis];
    if (copies == 1) continue;
    const int64_t outer = numElements(DimsRef(shape).first(axis));
    const int64_t inner = numElements(DimsRef(shape).dropFirst(axis));
    x = t.broadcastTo(t.reshape(x, {outer, 1, inner}), {outer, copies, inner});
    if (!x.producer(broadcast_to) || whyUnfit(*x.producer())) return false;
    shape[axis] *= copies;
  }
  return rewriter.replace(op, t.reshape(x, shape));
}

// batch_matmul(x, y) -> the same with adj_y and without adj_x, since the kernel would keep a
// transposed copy of that operand in the arena for good
bool transposeOutsideMatMul(Operation& op, Rewriter& rewriter) {
  const size_t index = op.boolAttr(attr::adj_x) ? 0 : 1;
  const Value x = op.operand(index);
  const int64_t rank = x.type().rank();
  if (!targetsMicro(op) || (index == 1 && op.boolAttr(attr::adj_y)) || rank < 2) return false;
  if (x.producer(pseudo_qconst)) return false;
  rewriter.setOperand(op, index, transposedMatrices(x, rewriter));
  rewriter.setAttribute(op, index == 0 ? attr::adj_x : attr::adj_y, rewriter.boolean(index == 1));
  return true;
}

// conv_3d_transpose(x, w) -> the sum over d of transpose_conv(the planes of x, w[d]), each moved
// to the planes of the result that it lands on
bool spreadPlanes(Operation& op, Rewriter& rewriter) {
  const Value filter = op.operand(1);
  const Value x = op.operand(2);
  const Type type = op.type();
  if (!needsMicroFit(op) || hasActivation(op) || op.intAttr(attr::dilation_h_factor) != 1 ||
      op.intAttr(attr::dilation_w_factor) != 1 || type.numElements() <= 0 ||
      filter.type().numElements() <= 0 || filter.type().dim(0) > kMostTaps ||
      type.dim(1) > kMostTransposedPlanes) {
    return false;
  }
  const kernels::Window window = {filter.type().dim(0), op.intAttr(attr::stride_d),
                                  op.intAttr(attr::dilation_d_factor)};
  const auto padding = kernels::samePadding(type.dim(1), window);
  if (!padding) return false;
  const int64_t shift = op.stringAttr(attr::padding) == "SAME" ? padding->before : 0;

  auto t = TensorBuilder::forTfl(rewriter);
  const int64_t depth = x.type().dim(1);
  const Dims planar = {type.dim(0) * depth, type.dim(2), type.dim(3), type.dim(4)};
  const Value planes = t.reshape(x, {planar[0], x.type().dim(2), x.type().dim(3), kDynamic});
  NamedAttributes attributes;
  for (const Identifier name :
       {attr::padding, attr::stride_h, attr::stride_w, attr::fused_activation_function}) {
    attributes.push_back({name, op.attr(name)});
  }
  Value total;
  for (int64_t tap = 0; tap < window.size; ++tap) {
    const Value weights = t.transpose(t.squeeze(t.sliceAxis(filter, 0, tap, 1), 0), {2, 0, 1, 3});
    const Values operands = {t.ints(planar), weights, planes, t.none()};
    const Value spread =
        rewriter.build(transpose_conv, operands, type.withShape(planar), attributes);
    Dims sources(type.dim(1), depth);  // past the last plane comes one of zeros
    for (int64_t plane = 0; plane < depth; ++plane) {
      const int64_t target = plane * window.stride + tap * window.dilation - shift;
      if (target >= 0 && target < type.dim(1)) sources[target] = plane;
    }
    const Value padded = t.padAxis(t.reshape(spread, {type.dim(0), depth, kDynamic}), 1, 0, 1);
    const Value term = t.gather(padded, t.ints(sources), 1);
    total = total ? t.add(total, term) : term;
  }
  if (const Value bias = op.operand(3); !bias.type().isNone()) {
    total = t.add(t.reshape(total, {kDynamic, type.dim(4)}), bias);
  }
  return rewriter.replace(op, t.reshape(total, type.shape()));
}

}  // namespace

void addMicroShapeFits(RewriteSet& rewrites) {
  rewrites.add("reshape-instead", {expand_dims, squeeze}, reshapeInstead);
  rewrites.add("concatenate-in-groups", {concatenation}, concatenateInGroups);
  rewrites.add("spell-out-slice", {strided_slice}, spellOutSlice);
  rewrites.add("slice-at-computed-start", {strided_slice}, sliceAtComputedStart);
  rewrites.add("pad-before-batching", {space_to_batch_nd}, padBeforeBatching);
  rewrites.add("tile-by-broadcasting", {tile}, tileByBroadcasting);
  rewrites.add("transpose-outside-matmul", {batch_matmul}, transposeOutsideMatMul);
  rewrites.add("spread-planes", {conv_3d_transpose}, spreadPlanes);
}

}  // namespace mini::tfl
