// Lowers matrix products.
#include "dialects/tf/einsum_equation.h"
#include "passes/hlo/legalize/lowering.h"

namespace mini::hlo {
namespace {

Value lowerMatMul(const ArrayBuilder& hlo, Operation& op) {
  const bool isBatched = !op.is(tf::MatMul);
  const bool turnsX = op.boolAttr(isBatched ? attr::adj_x : attr::transpose_a);
  const bool turnsY = op.boolAttr(isBatched ? attr::adj_y : attr::transpose_b);
  Value x = hlo.convert(op.operand(0), op.type().dtype());
  Value y = hlo.convert(op.operand(1), op.type().dtype());
  if (x.type().rank() < 2 || y.type().rank() < 2) return {};
  if (isBatched && turnsX) x = conjugate(hlo, x);
  if (isBatched && turnsY) y = conjugate(hlo, y);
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
  return hlo.dotGeneral(
      x, y,
      {batch, batch, {x.type().rank() - (turnsX ? 2 : 1)}, {y.type().rank() - (turnsY ? 1 : 2)}});
}

// Sums over the axes whose label is in neither list, and drops their labels.
Value withoutLoneLabels(const ArrayBuilder& hlo, Value x, std::vector<int>& labels, Span<int> other,
                        Span<int> output) {
  Dims lone;
  for (int64_t axis = std::ssize(labels); axis-- > 0;) {
    if (other.contains(labels[axis]) || output.contains(labels[axis])) continue;
    lone.insert(lone.begin(), axis);
    labels.erase(labels.begin() + axis);
  }
  return sumOver(hlo, x, lone);
}

// One dot_general, unless a label repeats within an operand or its sizes broadcast.
Value lowerEinsum(const ArrayBuilder& hlo, Operation& op) {
  auto equation = tf::EinsumEquation::parse(op.stringAttr(attr::equation), op.operands().types());
  if (!equation || op.numOperands() != 2) return {};
  std::vector<int>& left = equation->inputs[0];
  std::vector<int>& right = equation->inputs[1];
  const Span<int> output = equation->output;
  for (const Span<int> labels : {Span<int>(left), Span<int>(right), output}) {
    if (std::set<int>(labels.begin(), labels.end()).size() != labels.size()) return {};
  }
  const Value x = withoutLoneLabels(hlo, op.operand(0), left, right, output);
  const Value y = withoutLoneLabels(hlo, op.operand(1), right, left, output);
  const auto placeOf = [](Span<int> labels, int label) {
    return std::find(labels.begin(), labels.end(), label) - labels.begin();
  };
  DotDims dims;
  std::vector<int> result;
  for (int64_t axis = 0; axis < std::ssize(left); ++axis) {
    const int64_t other = placeOf(right, left[axis]);
    if (other == std::ssize(right)) continue;
    if (left[axis] < 0 && hlo.extentOf(x, axis) != hlo.extentOf(y, other)) return {};
    const bool isBatch = output.contains(left[axis]);
    (isBatch ? dims.lhsBatching : dims.lhsContracting).push_back(axis);
    (isBatch ? dims.rhsBatching : dims.rhsContracting).push_back(other);
    if (isBatch) result.push_back(left[axis]);
  }
  std::erase_if(left, [&](int label) { return std::erase(right, label) > 0; });
  result.insert(result.end(), left.begin(), left.end());
  result.insert(result.end(), right.begin(), right.end());
  Dims order;
  for (const int label : output) order.push_back(placeOf(result, label));
  return hlo.transpose(hlo.dotGeneral(x, y, dims), order);
}

}  // namespace

void addProductLowerings(RewriteSet& rewrites) {
  addLowering(rewrites, "hlo-matmul",
              {tf::BatchMatMul, tf::BatchMatMulV2, tf::BatchMatMulV3, tf::MatMul}, lowerMatMul);
  addLowering(rewrites, "hlo-einsum", {tf::Einsum}, lowerEinsum);
}

}  // namespace mini::hlo
