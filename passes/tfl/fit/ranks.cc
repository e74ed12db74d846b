// Fits ops whose operands have more axes than the kernel takes, by merging the axes that they leave
// alone.
#include "dialects/tensor_builder.h"
#include "dialects/tfl/ops.h"
#include "dialects/tfl/runtime.h"
#include "dialects/tfl/shapes.h"
#include "passes/tfl/fit/fit.h"

namespace mini::tfl {
namespace {

constexpr int64_t kMerged = -1;

int64_t rankLimit(Operation& op) { return kernelLimits(op.context(), op.def()).rank; }

bool isPastRankLimit(Operation& op) { return op.operand(0).type().rank() > rankLimit(op); }

// transpose(x) -> reshape(transpose(reshape(x))), in which axes that stay together are one
bool mergeTransposedAxes(Operation& op, Rewriter& rewriter, DimsRef order) {
  // The first axis of each run, in the result's order.
  Dims heads;
  for (size_t i = 0; i < order.size(); ++i) {
    if (i == 0 || order[i] != order[i - 1] + 1) heads.push_back(order[i]);
  }
  if (heads.size() == order.size()) return false;

  auto t = TensorBuilder::forTfl(rewriter);
  const Sizes sizes = t.sizesOf(op.operand(0));
  Sizes merged;
  Dims mergedOrder(heads.size());
  for (size_t axis = 0; axis < sizes.size(); ++axis) {
    const auto head = std::find(heads.begin(), heads.end(), static_cast<int64_t>(axis));
    if (head != heads.end()) {
      mergedOrder[head - heads.begin()] = static_cast<int64_t>(merged.size());
      merged.push_back(1);
    }
    merged.back() = t.product(merged.back(), sizes[axis]);
  }
  Sizes permuted;
  for (const int64_t axis : order) permuted.push_back(sizes[axis]);
  const Value result = t.transpose(t.reshapeTo(op.operand(0), merged), mergedOrder);
  return replaceRefining(rewriter, op, t.reshapeTo(result, permuted));
}

// Where no axes stay together, one transpose first joins the result's first two.
bool fitTranspose(Operation& op, Rewriter& rewriter) {
  if (!isPastRankLimit(op) || rankLimit(op) < 4) return false;
  const std::optional<Dims> order = orderOf(op);
  if (!order) return false;
  if (mergeTransposedAxes(op, rewriter, *order)) return true;

  Dims first = identityOrder(std::ssize(*order));
  first.erase(first.begin() + (*order)[1]);
  first.insert(std::find(first.begin(), first.end(), (*order)[0]) + 1, (*order)[1]);
  Dims rest;
  for (const int64_t axis : *order) {
    rest.push_back(std::find(first.begin(), first.end(), axis) - first.begin());
  }
  auto t = TensorBuilder::forTfl(rewriter);
  return replaceRefining(rewriter, op, t.transpose(t.transpose(op.operand(0), first), rest));
}

bool hasMaskBit(Operation& op, Identifier mask, int64_t axis) {
  return axis >= 0 && axis < 32 && (op.intAttr(mask) >> axis & 1) != 0;
}

bool dropsAxis(Operation& op, int64_t axis) {
  return op.is(strided_slice) && hasMaskBit(op, attr::shrink_axis_mask, axis);
}

// Whether an operand that is a list may hold anything but `value` at that place.
bool mayDiffer(Value list, int64_t index, int64_t value) {
  const Tensor* tensor = constantTensor(list);
  return !tensor || index >= tensor->size() || tensor->intAt(index) != value;
}

bool changesAxis(Operation& op, int64_t axis) {
  if (op.is(slice)) {
    return mayDiffer(op.operand(1), axis, 0) ||
           (mayDiffer(op.operand(2), axis, -1) &&
            mayDiffer(op.operand(2), axis, op.operand(0).type().dim(axis)));
  }
  if (op.is(strided_slice)) {
    return axis < op.operand(1).type().numElements() &&
           (dropsAxis(op, axis) || !hasMaskBit(op, attr::begin_mask, axis) ||
            !hasMaskBit(op, attr::end_mask, axis) || mayDiffer(op.operand(3), axis, 1));
  }
  return mayDiffer(op.operand(1), 2 * axis, 0) || mayDiffer(op.operand(1), 2 * axis + 1, 0);
}

// The same op on `view`, whose axes are the `axes` of the op's own operand, or kMerged.
Value applyToView(Rewriter& rewriter, Operation& op, Value view, DimsRef axes, Type type) {
  auto t = TensorBuilder::forTfl(rewriter);
  Values operands = op.operands().toVector();
  operands[0] = view;
  if (op.isAnyOf({slice, strided_slice})) {
    const Dims wholeAxis = op.is(slice) ? Dims{0, -1} : Dims{0, 0, 1};
    for (size_t i = 1; i < operands.size(); ++i) {
      operands[i] = t.pickEntries(operands[i], axes, Dims(axes.size(), wholeAxis[i - 1]));
    }
  } else {
    Dims entries;
    for (const int64_t axis : axes) entries.insert(entries.end(), {2 * axis, 2 * axis + 1});
    const Value paddings = t.pickEntries(operands[1], entries, Dims(entries.size(), 0));
    operands[1] = t.reshape(paddings, {view.type().rank(), 2});
  }
  Operation& applied = rewriter.create(op.def(), operands, {type}, op.attributes());
  if (!op.is(strided_slice)) return applied.result();

  for (const Identifier name : {attr::begin_mask, attr::end_mask, attr::shrink_axis_mask}) {
    int64_t mask = 0;
    for (size_t i = 0; i < axes.size(); ++i) {
      const bool isSet =
          axes[i] == kMerged ? name != attr::shrink_axis_mask : hasMaskBit(op, name, axes[i]);
      mask |= int64_t{isSet} << i;
    }
    applied.setAttr(name, rewriter.i32(mask));
  }
  return applied.result();
}

int64_t resultSize(Operation& op, int64_t axis) {
  int64_t resultAxis = 0;
  for (int64_t before = 0; before < axis; ++before) resultAxis += !dropsAxis(op, before);
  return op.type().dim(resultAxis);
}

// Applies the op to those axes of `x` only. `sizes` are those of `x` before, and of the result
// after; a dropped axis stays among them, as 1.
Value applyToAxes(Rewriter& rewriter, Operation& op, Value x, DimsRef changed, Sizes& sizes) {
  auto t = TensorBuilder::forTfl(rewriter);
  Dims axes;
  Sizes merged;
  for (int64_t axis = 0; axis < static_cast<int64_t>(sizes.size()); ++axis) {
    if (changed.contains(axis) || axes.empty() || axes.back() != kMerged) {
      axes.push_back(changed.contains(axis) ? axis : kMerged);
      merged.push_back(1);
    }
    merged.back() = t.product(merged.back(), sizes[axis]);
  }
  Dims shape;
  for (size_t i = 0; i < axes.size(); ++i) {
    if (dropsAxis(op, axes[i])) continue;
    shape.push_back(axes[i] == kMerged ? merged[i].known : resultSize(op, axes[i]));
  }
  const Value result =
      applyToView(rewriter, op, t.reshapeTo(x, merged), axes, op.type().withShape(shape));
  int64_t resultAxis = 0;
  for (const int64_t axis : axes) {
    const bool isDropped = dropsAxis(op, axis);
    if (axis != kMerged) sizes[axis] = isDropped ? Size(1) : t.sizeOf(result, resultAxis);
    resultAxis += !isDropped;
  }
  return result;
}

// slice, strided_slice, pad -> the same between reshapes, a few axes at a time
bool fitPerAxisOp(Operation& op, Rewriter& rewriter) {
  if (!isPastRankLimit(op) || !op.operand(1).type().isStatic()) return false;
  if (op.intAttr(attr::ellipsis_mask) != 0 || op.intAttr(attr::new_axis_mask) != 0) return false;
  auto t = TensorBuilder::forTfl(rewriter);
  Value x = op.operand(0);
  Sizes sizes = t.sizesOf(x);
  const int64_t rank = x.type().rank();
  // Each changed axis may have merged ones on both sides.
  const auto mostAtOnce = static_cast<size_t>(std::max<int64_t>((rankLimit(op) - 1) / 2, 1));
  Dims changed;
  for (int64_t axis = 0; axis < rank; ++axis) {
    if (changesAxis(op, axis)) changed.push_back(axis);
    if (changed.size() == mostAtOnce || (axis == rank - 1 && !changed.empty())) {
      x = applyToAxes(rewriter, op, x, std::exchange(changed, {}), sizes);
    }
  }
  Sizes kept;
  for (int64_t axis = 0; axis < rank; ++axis) {
    if (!dropsAxis(op, axis)) kept.push_back(sizes[axis]);
  }
  return replaceRefining(rewriter, op, t.reshapeTo(x, kept));
}

// batch_matmul(x, y) -> the same with one batch axis
bool flattenMatMulBatch(Operation& op, Rewriter& rewriter) {
  const int64_t rank = std::max(op.operand(0).type().rank(), op.operand(1).type().rank());
  if (rank <= std::max<int64_t>(rankLimit(op), 3)) return false;
  if (op.operand(0).type().rank() < 2 || op.operand(1).type().rank() < 2) return false;
  auto t = TensorBuilder::forTfl(rewriter);
  Values operands;
  for (const Value operand : op.operands()) operands.push_back(t.expandToRank(operand, rank));
  Sizes batch;
  for (int64_t axis = 0; axis < rank - 2; ++axis) {
    const Size a = t.sizeOf(operands[0], axis);
    const Size b = t.sizeOf(operands[1], axis);
    if (a.known == 1 || (b.isKnown() && b.known != 1)) {
      batch.push_back(b);
    } else {
      batch.push_back(a.isKnown() || b.isKnown() ? a : Size(t.maximum(a.value, b.value)));
    }
  }
  const auto withMatrixOf = [&](Sizes sizes, Value x) {
    const int64_t rows = x.type().rank() - 2;
    sizes.insert(sizes.end(), {t.sizeOf(x, rows), t.sizeOf(x, rows + 1)});
    return sizes;
  };
  const Size count = t.product(batch);
  for (Value& operand : operands) {
    operand = t.broadcastTo(operand, withMatrixOf(batch, operand));
    operand = t.reshapeTo(operand, withMatrixOf({count}, operand));
  }
  const Type type = op.type().withShape({count.known, op.type().dim(-2), op.type().dim(-1)});
  const Value product = rewriter.build(batch_matmul, operands, type, op.attributes());
  return replaceRefining(rewriter, op, t.reshapeTo(product, withMatrixOf(batch, product)));
}

// reverse_v2(x, axes) -> one op for each axis, since kernels take only neighbouring ones, or one
bool reverseOneAxisAtATime(Operation& op, Rewriter& rewriter) {
  const std::optional<Dims> axes = constantInts(op.operand(1));
  if (!axes || axes->size() == 1) return false;
  auto t = TensorBuilder::forTfl(rewriter);
  Value x = op.operand(0);
  for (const int64_t axis : *axes) x = t.reverse(x, axis);
  return replaceRefining(rewriter, op, x);
}

}  // namespace

void addRankFits(RewriteSet& rewrites) {
  rewrites.add("fit-transpose-rank", {transpose}, fitTranspose);
  rewrites.add("fit-per-axis-op-rank", {slice, strided_slice, pad, padv2, mirror_pad},
               fitPerAxisOp);
  rewrites.add("flatten-matmul-batch", {batch_matmul}, flattenMatMulBatch);
  rewrites.add("reverse-one-axis-at-a-time", {reverse_v2}, reverseOneAxisAtATime);
}

}  // namespace mini::tfl
