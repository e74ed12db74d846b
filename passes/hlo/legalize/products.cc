// Lowers matrix products.
#include "dialects/tf/einsum_equation.h"
#include "passes/hlo/legalize/lowering.h"

namespace mini::hlo {
namespace {

// IREE reshapes the operands of a product without batch axes to matrices, which it cannot do if
// their sizes are dynamic. Such a product gets a batch of 1.
Value productOf(const ArrayBuilder& hlo, Value x, Value y, DotDims dims) {
  const bool areMatrices =
      x.type().rank() == 2 && y.type().rank() == 2 && dims.lhsContracting.size() == 1;
  if (areMatrices || !dims.lhsBatching.empty() || (x.type().isStatic() && y.type().isStatic())) {
    return hlo.dotGeneral(x, y, dims);
  }
  for (int64_t& axis : dims.lhsContracting) ++axis;
  for (int64_t& axis : dims.rhsContracting) ++axis;
  dims.lhsBatching = dims.rhsBatching = {0};
  x = hlo.withNewAxis(x, 0);
  return hlo.withoutAxis(hlo.dotGeneral(x, hlo.withNewAxis(y, 0), dims), 0);
}

Value lowerMatMul(const ArrayBuilder& hlo, Operation& op) {
  const bool isBatched = !op.is(tf::MatMul);
  const bool turnsX = op.boolAttr(isBatched ? attr::adj_x : attr::transpose_a);
  const bool turnsY = op.boolAttr(isBatched ? attr::adj_y : attr::transpose_b);
  Value x = hlo.convert(op.operand(0), op.type().dtype());
  Value y = hlo.convert(op.operand(1), op.type().dtype());
  if (x.type().rank() < 2 || y.type().rank() < 2) return {};
  if (isBatched && turnsX) x = conjugate(hlo, x);
  if (isBatched && turnsY) y = conjugate(hlo, y);
  // A dense layer flattens the leading axes and restores them. If they are dynamic, that is costly.
  const Value whole = hlo.beforeReshape(x);
  if (!isBatched && !turnsX && whole != x && x.type().dim(1) > 0 &&
      whole.type().dim(-1) == x.type().dim(1)) {
    const Value product =
        productOf(hlo, whole, y, {{}, {}, {whole.type().rank() - 1}, {turnsY ? 1 : 0}});
    return hlo.reshapeTo(product, {hlo.extentOf(x, 0), hlo.extentOf(y, turnsY ? 0 : 1)});
  }
  Dims batch;
  // One matrix on the right serves all rows as it is.
  if (y.type().rank() > 2) {
    const Extents left = hlo.extentsOf(x);
    const Extents right = hlo.extentsOf(y);
    const Extents shared =
        hlo.broadcastShape(Span<Extent>(left).dropLast(2), Span<Extent>(right).dropLast(2));
    const auto spread = [&](Value matrices, Span<Extent> own) {
      Extents shape = shared;
      shape.insert(shape.end(), own.end() - 2, own.end());
      return hlo.broadcastTo(matrices, shape);
    };
    x = spread(x, left);
    y = spread(y, right);
    batch = axesBetween(0, std::ssize(shared));
  }
  return productOf(
      hlo, x, y,
      {batch, batch, {x.type().rank() - (turnsX ? 2 : 1)}, {y.type().rank() - (turnsY ? 1 : 2)}});
}

// An operand of an Einsum, or a step towards its result.
struct Labelled {
  Value value;
  std::vector<int> labels;

  // The first axis with the label, or the rank.
  int64_t axisOf(int label) const {
    return std::find(labels.begin(), labels.end(), label) - labels.begin();
  }
};

// Zero wherever two axes with one label have different indices.
Value onDiagonals(const ArrayBuilder& hlo, const Labelled& x) {
  Value value = x.value;
  for (int64_t axis = 0; axis < std::ssize(x.labels); ++axis) {
    const int64_t first = x.axisOf(x.labels[axis]);
    if (first == axis) continue;
    const Extents shape = hlo.extentsOf(value);
    const Array places(hlo, hlo.indicesAlong(shape, first));
    const Array isOn = places.is("EQ", hlo.indicesAlong(shape, axis));
    value = isOn.choose(value, hlo.scalar(0, value.type().dtype()));
  }
  return value;
}

// With each label once, and only those that are in one of the lists.
Labelled summedTo(const ArrayBuilder& hlo, const Labelled& x, Span<int> other, Span<int> output) {
  Labelled result;
  Dims summed;
  for (int64_t axis = 0; axis < std::ssize(x.labels); ++axis) {
    const int label = x.labels[axis];
    const bool stays = x.axisOf(label) == axis && (other.contains(label) || output.contains(label));
    stays ? result.labels.push_back(label) : summed.push_back(axis);
  }
  result.value = sumOver(hlo, onDiagonals(hlo, x), summed);
  return result;
}

// The axes of an ellipsis broadcast.
Labelled contract(const ArrayBuilder& hlo, Labelled x, Labelled y, Span<int> output) {
  DotDims dims;
  Labelled result;
  Extents left = hlo.extentsOf(x.value);
  Extents right = hlo.extentsOf(y.value);
  for (int64_t axis = 0; axis < std::ssize(left); ++axis) {
    const int label = x.labels[axis];
    const int64_t other = y.axisOf(label);
    if (other == std::ssize(right)) continue;
    if (label < 0) left[axis] = right[other] = hlo.broadcastShape({left[axis]}, {right[other]})[0];
    const bool isBatch = output.contains(label);
    (isBatch ? dims.lhsBatching : dims.lhsContracting).push_back(axis);
    (isBatch ? dims.rhsBatching : dims.rhsContracting).push_back(other);
    if (isBatch) result.labels.push_back(label);
  }
  std::erase_if(x.labels, [&](int label) { return std::erase(y.labels, label) > 0; });
  result.labels.insert(result.labels.end(), x.labels.begin(), x.labels.end());
  result.labels.insert(result.labels.end(), y.labels.begin(), y.labels.end());
  const Value first = hlo.broadcastTo(x.value, left);
  result.value = productOf(hlo, first, hlo.broadcastTo(y.value, right), dims);
  return result;
}

Value lowerEinsum(const ArrayBuilder& hlo, Operation& op) {
  const auto equation =
      tf::EinsumEquation::parse(op.stringAttr(attr::equation), op.operands().types());
  if (!equation || op.numOperands() > 2) return {};
  const auto& [inputs, output] = *equation;
  Labelled x = {op.operand(0), inputs[0]};
  x = summedTo(hlo, x, inputs.size() == 2 ? Span<int>(inputs[1]) : Span<int>(), output);
  if (inputs.size() == 2)
    x = contract(hlo, x, summedTo(hlo, {op.operand(1), inputs[1]}, inputs[0], output), output);
  Dims order;
  for (const int label : output) order.push_back(x.axisOf(label));
  if (output.size() == x.labels.size()) return hlo.transpose(x.value, order);
  Labelled result = {.labels = output};
  Extents shape;
  for (const int64_t axis : order) shape.push_back(hlo.extentOf(x.value, axis));
  Dims axes;
  for (const int label : x.labels) axes.push_back(result.axisOf(label));
  result.value = hlo.expand(x.value, shape, axes);
  return onDiagonals(hlo, result);
}

}  // namespace

void addProductLowerings(RewriteSet& rewrites) {
  addLowering(rewrites, "hlo-matmul",
              {tf::BatchMatMul, tf::BatchMatMulV2, tf::BatchMatMulV3, tf::MatMul}, lowerMatMul);
  addLowering(rewrites, "hlo-einsum", {tf::Einsum}, lowerEinsum);
}

}  // namespace mini::hlo
