// Decomposes ops that ask for shapes, make tensors, or rearrange them.
#include "dialects/tf/window_attributes.h"
#include "passes/tf/decompose/decompose.h"

namespace mini::decompose {
namespace {

// Size(x) -> Prod(Shape(x))
bool decomposeSize(Operation& op, Rewriter& rewriter) {
  auto t = TensorBuilder::forTf(rewriter);
  const Value count = t.reduce(tf::Prod, t.shapeOf(op.operand(0)), {0}, false);
  return replaceRefining(rewriter, op, t.cast(count, op.type().dtype()));
}

// ShapeN(x, y) -> Shape(x), Shape(y)
bool decomposeShapeN(Operation& op, Rewriter& rewriter) {
  Values shapes;
  for (const Value result : op.results()) {
    shapes.push_back(rewriter.build(tf::Shape, {op.operand(result.index())}, result.type()));
  }
  return rewriter.replace(op, shapes);
}

// OnesLike(x) -> Fill(Shape(x), 1)
bool decomposeOnesLike(Operation& op, Rewriter& rewriter) {
  if (byteSize(op.type().dtype()) == 0) return false;
  return replaceRefining(rewriter, op, TensorBuilder::forTf(rewriter).fillLike(op.operand(0), 1));
}

// Empty(shape) -> Fill(shape, 0)
bool decomposeEmpty(Operation& op, Rewriter& rewriter) {
  if (byteSize(op.type().dtype()) == 0) return false;
  const Value zero = TensorBuilder::forTf(rewriter).scalarLike(0, op.result());
  return rewriter.replaceWith(op, tf::Fill, {op.operand(0), zero});
}

// LinSpace(start, stop, n) -> start + (stop - start) * range(n) / (n - 1)
bool decomposeLinSpace(Operation& op, Rewriter& rewriter) {
  auto t = TensorBuilder::forTf(rewriter);
  const Term start(rewriter, op.operand(0));
  const Term count = start.with(t.cast(op.operand(2), DType::I32));
  const Term steps = (count - 1).apply(tf::Maximum, count.constant(1)).cast(op.type().dtype());
  const Term places = start.with(t.iota(Size(t.reshape(count, {1})))).cast(op.type().dtype());
  return replaceRefining(rewriter, op,
                         start + (start.with(op.operand(1)) - start) / steps * places);
}

// RandomUniformInt(shape, least, limit) -> least + floor(RandomUniform(shape) * (limit - least)),
// for a range that f32 can tell apart
bool decomposeRandomInt(Operation& op, Rewriter& rewriter) {
  constexpr int64_t kWidestRange = 1 << 16;
  const std::optional<int64_t> least = constantInt(op.operand(1));
  const std::optional<int64_t> limit = constantInt(op.operand(2));
  if (!least || !limit || *limit < *least || static_cast<uint64_t>(*limit) - *least > kWidestRange)
    return false;
  const Term uniform(rewriter, rewriter.build(tf::RandomUniform, {op.operand(0)},
                                              op.type().withElement(DType::F32), op.attributes()));
  const Term offset = (uniform * static_cast<double>(*limit - *least)).cast(op.type().dtype());
  return replaceRefining(rewriter, op, offset + offset.with(op.operand(1)));
}

// Concat(axis, values) -> ConcatV2(values, axis)
bool upgradeConcat(Operation& op, Rewriter& rewriter) {
  Values operands = op.operands().dropFirst().toVector();
  operands.push_back(op.operand(0));
  return rewriter.replaceWith(op, tf::ConcatV2, operands);
}

// Reverse(x, a flag for each axis) -> ReverseV2(x, axes)
bool upgradeReverse(Operation& op, Rewriter& rewriter) {
  const Tensor* flags = constantTensor(op.operand(1));
  if (!flags || flags->size() != op.operand(0).type().rank()) return false;
  auto t = TensorBuilder::forTf(rewriter);
  Value x = op.operand(0);
  for (int64_t axis = 0; axis < flags->size(); ++axis) {
    if (flags->intAt(axis) != 0) x = t.reverse(x, axis);
  }
  return replaceRefining(rewriter, op, x);
}

// SpaceToBatch, BatchToSpace -> their ND forms
bool upgradeSpaceAndBatch(Operation& op, Rewriter& rewriter) {
  const int64_t block = op.intAttr(attr::block_size);
  const Value blocks = TensorBuilder::forTf(rewriter).ints({block, block});
  return rewriter.replaceWith(op, op.is(tf::SpaceToBatch) ? tf::SpaceToBatchND : tf::BatchToSpaceND,
                              {op.operand(0), blocks, op.operand(1)});
}

struct Blocks {
  Dims sizes;
  Dims margins;  // paddings or crops
};

// Nothing where the kernel will do: it takes one or two spatial axes, and the channels.
std::optional<Blocks> blocksPastKernel(Operation& op) {
  const std::optional<Dims> sizes = constantInts(op.operand(1));
  const std::optional<Dims> margins = constantInts(op.operand(2));
  if (!sizes || !margins || margins->size() != 2 * sizes->size()) return std::nullopt;
  const auto count = static_cast<int64_t>(sizes->size());
  const int64_t rank = op.operand(0).type().rank();
  if (rank <= count || count == 0 || (count <= 2 && rank == count + 2)) return std::nullopt;
  if (!tf::areWithin(*sizes, 1) || !tf::areWithin(*margins, 0)) return std::nullopt;
  return Blocks{*sizes, *margins};
}

// SpaceToBatchND -> for each axis: pad it, split the block off it, and put that before the batch
bool decomposeSpaceToBatch(Operation& op, Rewriter& rewriter) {
  const std::optional<Blocks> blocks = blocksPastKernel(op);
  if (!blocks) return false;
  auto t = TensorBuilder::forTf(rewriter);
  Value x = op.operand(0);
  for (auto axis = static_cast<int64_t>(blocks->sizes.size()); axis >= 1; --axis) {
    const int64_t block = blocks->sizes[axis - 1];
    x = t.padAxis(x, axis, blocks->margins[2 * axis - 2], blocks->margins[2 * axis - 1]);
    Sizes sizes = t.sizesOf(x);
    sizes[axis] = t.quotient(sizes[axis], block);
    Sizes parted = sizes;
    parted.insert(parted.begin() + axis + 1, block);
    sizes[0] = t.product(sizes[0], block);
    x = t.reshapeTo(t.moveAxis(t.reshapeTo(x, parted), axis + 1, 0), sizes);
  }
  return replaceRefining(rewriter, op, x);
}

// BatchToSpaceND -> for each axis: split its block off the batch, join the two, and crop
bool decomposeBatchToSpace(Operation& op, Rewriter& rewriter) {
  const std::optional<Blocks> blocks = blocksPastKernel(op);
  if (!blocks) return false;
  auto t = TensorBuilder::forTf(rewriter);
  Value x = op.operand(0);
  for (int64_t axis = 1; axis <= static_cast<int64_t>(blocks->sizes.size()); ++axis) {
    const int64_t block = blocks->sizes[axis - 1];
    Sizes sizes = t.sizesOf(x);
    sizes[0] = t.quotient(sizes[0], block);
    Sizes parted = sizes;
    parted.insert(parted.begin(), block);
    sizes[axis] = t.product(sizes[axis], block);
    x = t.reshapeTo(t.moveAxis(t.reshapeTo(x, parted), 0, axis + 1), sizes);
    const int64_t before = blocks->margins[2 * axis - 2];
    const int64_t after = blocks->margins[2 * axis - 1];
    const Size kept = t.difference(sizes[axis], before + after);
    if (kept.isKnown() && kept.known < 0) return false;
    x = t.sliceAxis(x, axis, before, kept);
  }
  return replaceRefining(rewriter, op, x);
}

// Roll(x, shift, axis) -> x[(i - shift) mod n]
bool decomposeRoll(Operation& op, Rewriter& rewriter) {
  const std::optional<Dims> axes = constantInts(op.operand(2));
  if (!axes) return false;
  auto t = TensorBuilder::forTf(rewriter);
  const Value shifts = t.reshape(t.cast(op.operand(1), DType::I32), {kDynamic});
  Value x = op.operand(0);
  for (size_t i = 0; i < axes->size(); ++i) {
    const std::optional<int64_t> axis = normalizeAxis((*axes)[i], x.type().rank());
    if (!axis) return false;
    const Size size = t.sizeOf(x, *axis);
    const Value shifted = t.sub(t.iota(size), t.slice(shifts, {static_cast<int64_t>(i)}, {1}));
    x = t.gather(x, t.binary(tf::FloorMod, shifted, t.asScalar(size)), *axis);
  }
  return replaceRefining(rewriter, op, x);
}

// MatrixBandPart(x, lower, upper) -> x where -lower <= column - row <= upper, else 0
bool decomposeBandPart(Operation& op, Rewriter& rewriter) {
  const Term x(rewriter, op.operand(0));
  const int64_t rank = x.type().rank();
  if (rank < 2 || byteSize(x.type().dtype()) == 0) return false;
  auto t = TensorBuilder::forTf(rewriter);
  const Term rows = x.with(t.expandDims(t.iota(t.sizeOf(x, rank - 2)), 1));
  const Term columns = x.with(t.iota(t.sizeOf(x, rank - 1)));
  Term band = x;
  for (const bool isLower : {true, false}) {
    const Value given = op.operand(isLower ? 1 : 2);
    const std::optional<int64_t> known = constantInt(given);
    if (known && !tf::areWithin({*known}, 0)) continue;
    const Term width = x.with(given).cast(DType::I32);
    Term keeps = (isLower ? rows - columns : columns - rows).compare(tf::LessEqual, width);
    if (!known) keeps = keeps.apply(tf::LogicalOr, width.compare(tf::Less, 0));
    band = where(keeps, band, x.constant(0));
  }
  return replaceRefining(rewriter, op, band);
}

// The diagonal of the last two axes, which starts `offset` columns to the right.
Value takeDiagonal(Term x, int64_t offset) {
  TensorBuilder t = x.builder();
  const int64_t rows = x.type().dim(-2);
  const int64_t columns = x.type().dim(-1);
  const int64_t row = std::max<int64_t>(-offset, 0);
  const int64_t column = std::max<int64_t>(offset, 0);
  const Term steps = x.with(t.iota(std::min(rows - row, columns - column)));
  Sizes sizes = t.sizesOf(x);
  sizes.pop_back();
  sizes.back() = t.product(rows, columns);
  const Term places = steps * (columns + 1.0) + static_cast<double>(row * columns + column);
  return t.gather(t.reshapeTo(x, sizes), places, x.type().rank() - 2);
}

// MatrixDiagPartV3(x, one diagonal) -> a gather from the flattened matrices
bool decomposeMatrixDiagPart(Operation& op, Rewriter& rewriter) {
  const Type type = op.operand(0).type();
  const std::optional<double> offset = constantSplat(op.operand(1));
  if (!offset || type.dim(-1) <= std::max(*offset, 0.0) ||
      type.dim(-2) <= std::max(-*offset, 0.0)) {
    return false;
  }
  const Value diagonal = takeDiagonal({rewriter, op.operand(0)}, static_cast<int64_t>(*offset));
  return replaceRefining(rewriter, op, diagonal);
}

// DiagPart(x) -> the diagonal of x as one matrix
bool decomposeDiagPart(Operation& op, Rewriter& rewriter) {
  const Type type = op.operand(0).type();
  if (type.numElements() <= 0) return false;
  const DimsRef half = type.shape().first(type.rank() / 2);
  if (half != type.shape().dropFirst(half.size())) return false;
  auto t = TensorBuilder::forTf(rewriter);
  const Term matrix(rewriter, t.reshape(op.operand(0), {numElements(half), numElements(half)}));
  return replaceRefining(rewriter, op, t.reshape(takeDiagonal(matrix, 0), half));
}

// Diag(x) -> MatrixDiag of x as one vector
bool decomposeDiag(Operation& op, Rewriter& rewriter) {
  if (!op.operand(0).type().hasRank()) return false;
  auto t = TensorBuilder::forTf(rewriter);
  const Value vector = t.reshape(op.operand(0), {kDynamic});
  const int64_t size = vector.type().dim(0);
  const Value matrix = rewriter.build(tf::MatrixDiag, {vector}, op.type().withShape({size, size}));
  const Sizes half = t.sizesOf(op.operand(0));
  Sizes sizes = half;
  sizes.insert(sizes.end(), half.begin(), half.end());
  return replaceRefining(rewriter, op, t.reshapeTo(matrix, sizes));
}

// Cross(a, b) -> a[yzx] * b[zxy] - a[zxy] * b[yzx]
bool decomposeCross(Operation& op, Rewriter& rewriter) {
  const int64_t last = op.operand(0).type().rank() - 1;
  if (last < 0 || !op.operand(1).type().hasRank(last + 1)) return false;
  auto t = TensorBuilder::forTf(rewriter);
  const auto turned = [&](size_t operand, DimsRef order) {
    return Term(rewriter, t.gather(op.operand(operand), t.ints(order), last));
  };
  const Term forward = turned(0, {1, 2, 0}) * turned(1, {2, 0, 1});
  return replaceRefining(rewriter, op, forward - turned(0, {2, 0, 1}) * turned(1, {1, 2, 0}));
}

}  // namespace

void addShapeDecompositions(RewriteSet& rewrites) {
  rewrites.add("decompose-size", {tf::Size}, decomposeSize);
  rewrites.add("decompose-shape-n", {tf::ShapeN}, decomposeShapeN);
  rewrites.add("decompose-ones-like", {tf::OnesLike}, decomposeOnesLike);
  rewrites.add("decompose-empty", {tf::Empty}, decomposeEmpty);
  rewrites.add("decompose-lin-space", {tf::LinSpace}, decomposeLinSpace);
  rewrites.add("decompose-random-int", {tf::RandomUniformInt}, decomposeRandomInt);
  rewrites.add("upgrade-concat", {tf::Concat}, upgradeConcat);
  rewrites.add("upgrade-reverse", {tf::Reverse}, upgradeReverse);
  rewrites.add("upgrade-space-and-batch", {tf::SpaceToBatch, tf::BatchToSpace},
               upgradeSpaceAndBatch);
  rewrites.add("decompose-space-to-batch", {tf::SpaceToBatchND}, decomposeSpaceToBatch);
  rewrites.add("decompose-batch-to-space", {tf::BatchToSpaceND}, decomposeBatchToSpace);
  rewrites.add("decompose-roll", {tf::Roll}, decomposeRoll);
  rewrites.add("decompose-band-part", {tf::MatrixBandPart}, decomposeBandPart);
  rewrites.add("decompose-matrix-diag-part", {tf::MatrixDiagPartV3}, decomposeMatrixDiagPart);
  rewrites.add("decompose-diag-part", {tf::DiagPart}, decomposeDiagPart);
  rewrites.add("decompose-diag", {tf::Diag}, decomposeDiag);
  rewrites.add("decompose-cross", {tf::Cross}, decomposeCross);
}

}  // namespace mini::decompose
