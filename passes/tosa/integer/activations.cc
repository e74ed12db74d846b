// Quantized functions of one element.
#include "dialects/kernels/elementwise.h"
#include "dialects/kernels/integer/parameters.h"
#include "dialects/tfl/evaluating.h"
#include "dialects/tosa/ops.h"
#include "passes/tosa/integer/lowerings.h"
#include "passes/tosa/integer_layers.h"

namespace mini::tosa {
namespace {

// The op's own kernel fills the table.
Value lowerToTable(IntegerBuilder& tosa, Operation& op) {
  const Value x = op.operand(0);
  return tosa.tabulate(x, op.type().element(), [&](const Tensor& everyValue) {
    Datum input = {everyValue};
    // These stop at a negative value, which a table cannot do.
    if (op.isAnyOf({tfl::sqrt, tfl::rsqrt})) {
      const Tensor zero = Tensor::ofInts(everyValue.dtype(), {}, {zeroPointOf(x.type())});
      input.tensor = *kernels::binary(kernels::Binary::Maximum, everyValue, zero);
    }
    Datum result;
    OpMemory memory;
    const Evaluation::Input inputs[] = {{&input}};
    Evaluation evaluation(op, inputs, &result, memory, nullptr);
    op.def().evaluate(evaluation);
    return result.tensor;
  });
}

Value lowerQuantizedRelu(IntegerBuilder& tosa, Operation& op) {
  const Type element = op.type().element();
  const Format from = tfl::formatOf(op.operand(0).type());
  const Format to = tfl::formatOf(element);
  kernels::fast::Bounds bounds = {.min = op.is(tfl::relu_n1_to_1) ? -1.0F : 0.0F};
  if (!op.is(tfl::relu)) bounds.max = op.is(tfl::relu6) ? 6 : 1;
  const Format within = to.within(bounds);
  Value x = op.operand(0);
  if (x.type().element() != element) x = tosa.rescale(x, from.scale / to.scale, element);
  return within.min == to.min && within.max == to.max ? x : tosa.clamp(x, within.min, within.max);
}

// Also abs, whose slope is -1.
Value lowerQuantizedLeakyRelu(IntegerBuilder& tosa, Operation& op) {
  if (op.type().bitWidth() == 8) return lowerToTable(tosa, op);
  const Type element = op.type().element();
  const float from = tfl::formatOf(op.operand(0).type()).scale;
  const float to = tfl::formatOf(element).scale;
  const Value x = tosa.centered(op.operand(0));
  if (op.is(tfl::abs)) return tosa.rescale(tosa.unary(abs, x), from / to, element);
  const float slope = from * static_cast<float>(op.floatAttr(attr::alpha)) / to;
  const Value above = tosa.rescale(x, from / to, element);
  const Value below = tosa.rescale(slope < 0 ? tosa.from(0, x) : x, std::abs(slope), element);
  return tosa.select(tosa.isAtLeast(x, 0), above, below);
}

// The 16-bit kernel has more bits between its nodes than a tosa.table.
Value lowerQuantizedSigmoid(IntegerBuilder& tosa, Operation& op) {
  if (op.type().bitWidth() == 8) return lowerToTable(tosa, op);
  requireResultScale(op, 0x1p-15F);
  const Value x = op.operand(0);
  const kernels::integer::SigmoidTable sigmoid(tfl::formatOf(x.type()));
  if (x.type().bitWidth() != 16 || sigmoid.multiplier > UINT16_MAX) fail("its input is too coarse");
  const bool isTanh = op.is(tfl::tanh);
  const int bits = isTanh ? 8 : 9;
  Dims starts(256, isTanh ? 0xffff << 8 : 0x7fff << 10);
  Dims slopes(256, 0);
  for (size_t i = 0; i < 255; ++i) {
    starts[i] = sigmoid.values[i] << bits;
    slopes[i] = sigmoid.values[i + 1] - sigmoid.values[i];
  }
  const Value v = tosa.times(tosa.cast(x, tosa.i32()), sigmoid.multiplier, sigmoid.shift);
  const Value magnitude = tosa.unary(abs, v);
  const Value piece = tosa.bounded(tosa.shiftRight(magnitude, bits), INT32_MIN, 255);
  const Value within = tosa.binary(bitwise_and, magnitude, (1 << bits) - 1);
  const Value rise =
      tosa.binary(mul, tosa.lookUp(piece, Tensor::vector(DType::I32, slopes)), within);
  const Value y = tosa.binary(add, tosa.lookUp(piece, Tensor::vector(DType::I32, starts)), rise);
  const Value above = tosa.plus(y, isTanh ? 128 - (1 << 23) : 512);
  const Value below = tosa.from(isTanh ? (1 << 23) + 127 : (1 << 25) + 511, y);
  const Value chosen = tosa.select(tosa.isAtLeast(v, 0), above, below);
  return tosa.fromStored(tosa.shiftRight(chosen, isTanh ? 8 : 10), op.type().element());
}

}  // namespace

void addIntegerActivations(RewriteSet& rewrites) {
  addLowering(rewrites, "tosa-quantized-table",
              {tfl::elu, tfl::exp, tfl::gelu, tfl::hard_swish, tfl::log, tfl::rsqrt, tfl::sqrt},
              ifQuantized<lowerToTable>);
  addLowering(rewrites, "tosa-quantized-relu",
              {tfl::relu, tfl::relu6, tfl::relu_0_to_1, tfl::relu_n1_to_1},
              ifQuantized<lowerQuantizedRelu>);
  addLowering(rewrites, "tosa-quantized-leaky-relu", {tfl::leaky_relu, tfl::abs},
              ifQuantized<lowerQuantizedLeakyRelu>);
  addLowering(rewrites, "tosa-quantized-sigmoid", {tfl::logistic, tfl::tanh},
              ifQuantized<lowerQuantizedSigmoid>);
}

}  // namespace mini::tosa
