// Clamps the computed i64 indices that may be far out of range, which would wrap around as i32.
#include "dialects/tensor_builder.h"
#include "dialects/tf/ops.h"
#include "passes/tfl/legalize/legalize.h"

namespace mini::tfl {
namespace {

// Whether the integers are sizes or positions, or are otherwise sure to fit.
bool fitsI32(Value x, int depth = 4) {
  if (x.type().dtype() != DType::I64) return true;
  if (const std::optional<Dims> values = constantInts(x)) {
    return std::all_of(values->begin(), values->end(),
                       [](int64_t value) { return value == static_cast<int32_t>(value); });
  }
  const Operation* op = x.producer();
  if (!op || depth == 0) return false;
  if (op->isAnyOf({tf::ArgMax, tf::ArgMin, tf::Shape, tf::Where})) return true;
  if (op->is(tf::Cast)) return bitWidth(op->operand(0).type().dtype()) <= 32;
  const OperandRange operands = op->operands();
  return op->isAnyOf({tf::ConcatV2, tf::Pack, tf::Reshape, tf::StridedSlice}) &&
         std::all_of(operands.begin(), operands.end(),
                     [&](Value operand) { return fitsI32(operand, depth - 1); });
}

// To half the range, so that a kernel can add a stride.
Value saturated(TensorBuilder& t, Value x) {
  constexpr double kLimit = 0x1p30;
  if (!fitsI32(x)) x = t.maximum(t.minimum(x, t.scalarLike(kLimit, x)), t.scalarLike(-kLimit, x));
  return t.cast(x, DType::I32);
}

// x[a:b], OneHot(i) -> the same with i32 operands that are clamped
bool saturateIndices(Operation& op, Rewriter& rewriter) {
  Values operands = op.operands().toVector();
  const auto first = operands.begin() + (op.is(tf::OneHot) ? 0 : 1);
  const auto end = op.is(tf::OneHot) ? first + 1 : operands.end();
  // Legalization saturates a constant.
  if (std::all_of(first, end, [](Value x) { return constantTensor(x) || fitsI32(x); }))
    return false;
  auto t = TensorBuilder::forTf(rewriter);
  for (auto x = first; x != end; ++x) *x = saturated(t, *x);
  return rewriter.replaceWith(op, op.def(), operands, op.attributes());
}

}  // namespace

void addIndexSaturation(RewriteSet& rewrites) {
  rewrites.add("saturate-indices", {tf::OneHot, tf::StridedSlice}, saturateIndices);
}

}  // namespace mini::tfl
