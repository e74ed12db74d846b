// tf-lower-quantized: tf.Dequantize as a cast and arithmetic.
#include "dialects/tf/devices.h"
#include "passes/tf/decompose/building_blocks.h"

namespace mini::arithmetic {
namespace {

// Dequantize(x, min, max) -> Cast(x) * scale + offset, in f32
bool lowerDequantize(Operation& op, Rewriter& rewriter) {
  const auto cast = [&](Value x, Type type) {
    return rewriter.build(tf::Cast, {x}, type, {{attr::Truncate, rewriter.boolean(false)}});
  };
  const Type stored = op.operand(0).type();
  const int64_t axis = op.intAttr(attr::axis);
  if (axis < -1 || (axis >= 0 && axis >= stored.rank())) return false;
  const Value x = cast(op.operand(0), stored.withElement(DType::F32));
  const Value result = decompose::dequantized(op, {rewriter, x});
  if (op.type().dtype() == DType::F32) return replaceRefining(rewriter, op, result);
  return rewriter.replace(op, cast(result, op.type()));
}

bool lowerQuantized(Operation& function, PassInstance& pass) {
  tf::applyKeepingDevices(function, pass.rewrites());
  return true;
}

}  // namespace

extern const Pass kLowerQuantized = {
    .name = "tf-lower-quantized",
    .summary = "Turn Dequantize into a cast and arithmetic",
    .run = lowerQuantized,
    .addRewrites =
        [](RewriteSet& rewrites, const PassInstance& /*pass*/) {
          rewrites.add("lower-dequantize", {tf::Dequantize}, lowerDequantize);
        },
};

}  // namespace mini::arithmetic
