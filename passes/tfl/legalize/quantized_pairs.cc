// Moves layout ops above a quantize and dequantize pair, so that they fold into constant weights.
#include "dialects/tf/ops.h"
#include "dialects/tfl/ops.h"
#include "passes/tfl/legalize/legalize.h"

namespace mini::tfl {
namespace {

// The axis of the result that the operand's `axis` becomes.
std::optional<int64_t> axisAfter(Operation& op, int64_t axis) {
  if (op.is(tf::Transpose)) {
    const Dims order = constantInts(op.operand(1)).value_or(Dims());
    const auto found = std::find(order.begin(), order.end(), axis);
    if (found == order.end()) return std::nullopt;
    return found - order.begin();
  }
  const Type from = op.operand(0).type();
  if (!from.isStatic() || !op.type().isStatic() || axis >= from.rank()) return std::nullopt;
  const int64_t before = numElements(from.shape().first(axis));
  for (int64_t candidate = 0; candidate < op.type().rank(); ++candidate) {
    if (op.type().dim(candidate) == from.dim(axis) &&
        numElements(op.type().shape().first(candidate)) == before) {
      return candidate;
    }
  }
  return std::nullopt;
}

// Transpose(dequantize(quantize(x))) -> dequantize(quantize(Transpose(x))), and Reshape likewise
bool hoistAboveQuantizedPair(Operation& op, Rewriter& rewriter) {
  const Operation* restored = op.operand(0).producer(dequantize);
  const Operation* stored = restored ? restored->operand(0).producer(quantize) : nullptr;
  if (!stored || !stored->type().quantization() || !op.type().hasRank() ||
      stored->operand(0).type().dtype() != op.type().dtype()) {
    return false;
  }
  Quantization quantization = *stored->type().quantization();
  if (quantization.axis >= 0) {
    const std::optional<int64_t> axis = axisAfter(op, quantization.axis);
    if (!axis) return false;
    quantization.axis = static_cast<int>(*axis);
  }
  const Type type = op.type().withElement(Type::quantized(op.context(), quantization));
  const Value moved = rewriter.build(op.def(), {stored->operand(0), op.operand(1)}, op.type());
  const Value requantized =
      rewriter.build(quantize, {moved}, type, {{attr::qtype, Attribute::ofType(type)}});
  return rewriter.replaceWith(op, dequantize, {requantized});
}

}  // namespace

void addQuantizedPairPreparations(RewriteSet& rewrites) {
  rewrites.add("hoist-above-quantized-pair", {tf::Transpose, tf::Reshape}, hoistAboveQuantizedPair);
}

}  // namespace mini::tfl
