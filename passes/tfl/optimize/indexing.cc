// Simplifies slices, gathers and scatters.
#include "passes/tfl/optimize/matching.h"
#include "passes/tfl/optimize/optimize.h"

namespace mini::tfl {
namespace {

// The k for which `indices` is a column that names each of `rows` rows k times, in order. Or 0.
int64_t repetitionsOf(Value indices, int64_t rows) {
  const Type type = indices.type();
  if (!type.hasRank(2) || type.dim(1) != 1 || rows <= 0 || type.dim(0) % rows != 0) return 0;
  const auto values = constantInts(indices);
  const int64_t times = type.dim(0) / rows;
  for (int64_t i = 0; values && i < std::ssize(*values); ++i) {
    if ((*values)[i] != i / times) return 0;
  }
  return values ? times : 0;
}

// gather_nd(x, [[0], [1], ...]) -> x, and likewise for scatter_nd
bool dropIdentityIndexing(Operation& op, Rewriter& rewriter) {
  const size_t data = op.is(gather_nd) ? 0 : 1;
  return repetitionsOf(op.operand(1 - data), op.type().dim(0)) == 1 &&
         replaceIfSameType(op, op.operand(data), rewriter);
}

// Repeating the rows, and then the columns, of an image [H, 1, W, C] -> resize_nearest_neighbor
bool recognizeUpscaling(Operation& op, Rewriter& rewriter) {
  Operation* columns = soleProducer(op.operand(0), gather_nd);
  Operation* turned = columns ? soleProducer(columns->operand(0), transpose) : nullptr;
  Operation* rows = turned ? soleProducer(turned->operand(0), gather_nd) : nullptr;
  if (!rows || orderOf(*turned) != Dims{2, 1, 0, 3} || orderOf(op) != Dims{1, 2, 0, 3})
    return false;
  const Type x = rows->operand(0).type();
  if (!isF32(op) || !x.isStatic() || !x.hasRank(4) || x.dim(1) != 1) return false;
  // With another factor, the kernel's float arithmetic may land on a neighbour.
  if (repetitionsOf(rows->operand(1), x.dim(0)) != 2 ||
      repetitionsOf(columns->operand(1), x.dim(2)) != 2) {
    return false;
  }
  auto build = TensorBuilder::forTfl(rewriter);
  const Value image = build.reshape(rows->operand(0), {1, x.dim(0), x.dim(2), x.dim(3)});
  return rewriter.replaceWith(op, resize_nearest_neighbor,
                              {image, build.ints({2 * x.dim(0), 2 * x.dim(2)})},
                              {{attr::align_corners, rewriter.boolean(false)},
                               {attr::half_pixel_centers, rewriter.boolean(false)}});
}

// gather(cast(x)) -> cast(gather(x)), which moves narrower elements
bool gatherBeforeCast(Operation& op, Rewriter& rewriter) {
  Operation* widened = soleProducer(op.operand(0), cast);
  if (!widened) return false;
  const Value x = widened->operand(0);
  if (bitWidth(x.type().dtype()) >= bitWidth(op.type().dtype()) ||
      (x.type().dtype() != DType::I8 && x.type().dtype() != DType::U8 &&
       x.type().dtype() != DType::I32)) {
    return false;
  }
  const Value picked =
      rebuild(rewriter, op, {x, op.operand(1)}, op.type().withElement(x.type().element()));
  return rewriter.replaceWith(op, cast, {picked});
}

// strided_slice(x) -> slice(x), with no strides or masks
bool stridedSliceToSlice(Operation& op, Rewriter& rewriter) {
  const Type x = op.operand(0).type();
  const auto spec = sliceSpecOf(op);
  if (!spec || !x.isStatic() || std::ssize(spec->begin) != x.rank() ||
      (spec->beginMask | spec->endMask | spec->ellipsisMask | spec->newAxisMask |
       spec->shrinkAxisMask) != 0) {
    return false;
  }
  const auto resolved = kernels::resolveSlice(x.shape(), *spec);
  if (!resolved || numElements(resolved->shape) == 0) return false;
  for (int64_t i = 0; i < x.rank(); ++i) {
    if (spec->strides[i] != 1 || spec->begin[i] < 0) return false;
  }
  auto build = TensorBuilder::forTfl(rewriter);
  return rewriter.replaceWith(
      op, slice, {op.operand(0), build.ints(spec->begin), build.ints(resolved->shape)});
}

// The n for which the value's only use is `value[..., :n]`.
std::optional<int64_t> prefixTakenOf(Value value) {
  Operation* user = value.soleUser();
  const Type type = value.type();
  if (!user || !user->is(slice) || user->operand(0) != value || type.rank() < 1)
    return std::nullopt;
  const auto sizes = constantInts(user->operand(2));
  if (constantSplat(user->operand(1)) != 0 || !sizes || std::ssize(*sizes) != type.rank()) {
    return std::nullopt;
  }
  for (int64_t i = 0; i + 1 < type.rank(); ++i) {
    if ((*sizes)[i] != -1 && (*sizes)[i] != type.dim(i)) return std::nullopt;
  }
  return sizes->back() > 0 ? std::optional(sizes->back()) : std::nullopt;
}

// topk(x, k)[..., :n] -> topk(x, n)
bool shortenTopK(Operation& op, Rewriter& rewriter) {
  std::optional<int64_t> count;
  for (const Value result : op.results()) {
    if (result.isUnused()) continue;
    const auto taken = prefixTakenOf(result);
    if (!taken || (count && taken != count)) return false;
    count = taken;
  }
  if (!count || count > constantInt(op.operand(1))) return false;
  const Type shorter = (op.result(0).isUnused() ? op.result(1) : op.result(0)).soleUser()->type();
  rewriter.setOperand(op, 1,
                      rewriter.constant(pseudo_const, Tensor::ofInts(DType::I32, {}, {*count})));
  for (const Value result : op.results()) {
    Operation* user = result.soleUser();
    rewriter.setType(result, user ? user->type() : shorter.withElement(result.type().element()));
    if (user) rewriter.replace(*user, result);
  }
  return true;
}

// concatenation(unpack(x)) -> reshape(x), if it merges the unpacked axis with the next
bool rejoiningToReshape(Operation& op, Rewriter& rewriter) {
  Operation* source = wholeUnpackOf(op);
  if (!source || hasActivation(op) || !hasReshapableShape(op.type())) return false;
  const Value x = source->operand(0);
  const auto axis = normalizeAxis(op.intAttr(attr::axis), op.type().rank());
  if (!axis || axis != normalizeAxis(source->intAttr(attr::axis), op.type().rank() + 1) ||
      x.type().element() != op.type().element()) {
    return false;
  }
  const Value shape =
      rewriter.constant(pseudo_const, Tensor::vector(DType::I32, op.type().shape()));
  return rewriter.replaceWith(op, reshape, {x, shape});
}

}  // namespace

void addIndexingRewrites(RewriteSet& rewrites) {
  rewrites.add("drop-identity-indexing", {gather_nd, scatter_nd}, dropIdentityIndexing);
  rewrites.add("recognize-upscaling", {transpose}, recognizeUpscaling);
  rewrites.add("gather-before-cast", {gather}, gatherBeforeCast);
  rewrites.add("strided-slice-to-slice", {strided_slice}, stridedSliceToSlice);
  rewrites.add("shorten-top-k", {topk_v2}, shortenTopK);
  rewrites.add("rejoining-to-reshape", {concatenation}, rejoiningToReshape);
}

}  // namespace mini::tfl
