// Quantized ops that look at a whole row: the softmaxes and the L2 normalization.
#include "dialects/kernels/integer/parameters.h"
#include "dialects/tfl/evaluating.h"
#include "dialects/tosa/ops.h"
#include "passes/tosa/integer/fixed_point.h"
#include "passes/tosa/integer/lowerings.h"

namespace mini::tosa {
namespace {

using kernels::integer::Exponentials;

int64_t lastAxis(Value x) {
  if (x.type().rank() == 0) fail("its input is a scalar");
  return x.type().rank() - 1;
}

// Sums of 32 bits bound it.
int64_t rowLength(Value x, int64_t most) {
  const int64_t length = staticSize(x, lastAxis(x));
  if (length > most) fail("it needs rows of at most {}", most);
  return length;
}

Value sumOfRow(IntegerBuilder& tosa, Value x) { return tosa.reduce(reduce_sum, x, lastAxis(x)); }

// How far each element lies below the largest of its row, as i32.
Value distancesOf(IntegerBuilder& tosa, Value x) {
  const Value top = tosa.cast(tosa.reduce(reduce_max, x, lastAxis(x)), tosa.i32());
  return tosa.binary(sub, top, tosa.cast(x, tosa.i32()));
}

Tensor byteTable(Span<int32_t> entries) {
  return Tensor::vector(DType::I32, Dims(entries.begin(), entries.end()));
}

// With 12 integer bits, and saturated. A longer row is summed in two halves of the bits.
Value sumOfExponentials(IntegerBuilder& tosa, Value exponentials) {
  constexpr int kLowBits = 10;
  const Value terms = tosa.shiftRight(exponentials, 12, true);
  if (rowLength(terms, 1 << 20) < 1 << 12) return sumOfRow(tosa, terms);
  const Value low = sumOfRow(tosa, tosa.binary(bitwise_and, terms, (1 << kLowBits) - 1));
  const Value carry = tosa.shiftRight(low, kLowBits);
  const Value high = tosa.binary(add, sumOfRow(tosa, tosa.shiftRight(terms, kLowBits)), carry);
  const Value rest = tosa.binary(bitwise_and, low, (1 << kLowBits) - 1);
  const Value sum = tosa.binary(bitwise_or, tosa.shiftLeft(high, kLowBits), rest);
  const Value overflows = tosa.isAtLeast(high, 1 << (31 - kLowBits));
  return tosa.select(overflows, tosa.scalarLike(INT32_MAX, sum), sum);
}

Value softmaxOfShorts(IntegerBuilder& tosa, Operation& op, float beta) {
  requireResultScale(op, 0x1p-15F);
  const Value x = op.operand(0);
  rowLength(x, 1 << 16);
  const kernels::integer::SoftmaxTables tables(tfl::formatOf(x.type()), beta);
  const Type shorts = tosa.builder().scalarType(DType::I16);
  const Value below = tosa.from(0, distancesOf(tosa, x));
  const Value steps = tosa.rescale(below, {tables.multiplier}, tosa.i32());
  const Value exponentials =
      tosa.interpolate(tosa.fromStored(steps, shorts, INT16_MAX), tables.exp.nodes());
  const Value sum = sumOfRow(tosa, exponentials);
  const Value zeros = tosa.unary(clz, sum);
  const Value highest = tosa.binary(logical_left_shift, sum, tosa.plus(zeros, -1));
  const Value normalized = tosa.fromStored(tosa.shiftRight(highest, 14, true), shorts, -98304);
  const Value inverse = tosa.interpolate(normalized, tables.oneOverOnePlus.nodes());
  const Value shares = tosa.binary(mul, exponentials, inverse);
  return tosa.fromStored(tosa.shiftRight(shares, tosa.from(31, zeros), true), op.type().element());
}

Value lowerQuantizedSoftmax(IntegerBuilder& tosa, Operation& op) {
  const Value x = op.operand(0);
  const auto beta = static_cast<float>(op.floatAttr(attr::beta));
  if (x.type().bitWidth() == 16) return softmaxOfShorts(tosa, op, beta);
  const int bits = op.type().bitWidth();
  // For unsigned bytes, files have such scales as 1 / 255, which the kernel ignores.
  if (!op.attr(kWasUnsigned)) requireResultScale(op, std::ldexp(1.0F, -bits));
  if (bits > 8) rowLength(x, (1 << 12) - 1);
  const Exponentials tables(tfl::formatOf(x.type()), beta);
  const Value exponentials = tosa.lookUp(distancesOf(tosa, x), byteTable(tables.values));
  const Value sum = sumOfExponentials(tosa, exponentials);
  const Value zeros = tosa.unary(clz, sum);
  const Value fraction =
      tosa.binary(bitwise_and, tosa.binary(logical_left_shift, sum, zeros), INT32_MAX);
  FixedPointBuilder word(tosa);
  const Value shares = word.multiply(word.oneOverOnePlus(fraction), exponentials);
  // In two steps, since no shift may pass 31.
  const Value shorter = tosa.shiftRight(shares, 4);
  const Value steps = tosa.shiftRight(shorter, tosa.from(39 - bits, zeros), true);
  return tosa.fromStored(steps, op.type().element(), integerRange(bits).min);
}

Value lowerQuantizedLogSoftmax(IntegerBuilder& tosa, Operation& op) {
  requireResultScale(op, 0x1p-4F);
  const Value x = op.operand(0);
  Exponentials tables(tfl::formatOf(x.type()), 1);
  // Whatever lies 17 below the largest gives the lowest result, and no difference overflows.
  for (int i = 0; i < 256; ++i) {
    tables.arguments[i] = std::max(i > tables.reach ? INT32_MIN : tables.arguments[i], -(17 << 26));
  }
  const Value distances = distancesOf(tosa, x);
  const Value sum = sumOfExponentials(tosa, tosa.lookUp(distances, byteTable(tables.values)));
  const Value logOfSum = FixedPointBuilder(tosa).logarithm(sum);
  const Value logs =
      tosa.binary(sub, tosa.lookUp(distances, byteTable(tables.arguments)), logOfSum);
  return tosa.fromStored(tosa.shiftRounding(logs, 22), op.type().element(), INT8_MAX);
}

Value lowerQuantizedL2Norm(IntegerBuilder& tosa, Operation& op) {
  requireResultScale(op, 0x1p-7F);
  const std::string_view activation = op.stringAttr(attr::fused_activation_function);
  if (op.operand(0).type().bitWidth() != 8 || activation != "NONE") {
    fail("it needs 8 bits, and no fused activation");
  }
  rowLength(op.operand(0), 1 << 15);
  const Value x = tosa.centered(op.operand(0));
  FixedPointBuilder word(tosa);
  const auto [mantissa, shift] = word.inverseSquareRoot(sumOfRow(tosa, tosa.binary(mul, x, x)));
  // The result has seven bits of fraction. The signed kernel takes them out of the shift.
  Value left = tosa.scalarLike(7, x);
  if (!op.attr(kWasUnsigned)) left = tosa.bounded(tosa.from(7, shift), 0, INT32_MAX);
  const Value right = tosa.plus(tosa.binary(add, shift, left), -7);
  const Value scaled = word.timesRoot(tosa.binary(logical_left_shift, x, left), {mantissa, right});
  return tosa.fromStored(scaled, op.type().element());
}

}  // namespace

void addIntegerRows(RewriteSet& rewrites) {
  addLowering(rewrites, "tosa-quantized-softmax", {tfl::softmax},
              ifQuantized<lowerQuantizedSoftmax>);
  addLowering(rewrites, "tosa-quantized-log-softmax", {tfl::log_softmax},
              ifQuantized<lowerQuantizedLogSoftmax>);
  addLowering(rewrites, "tosa-quantized-l2-norm", {tfl::l2_normalization},
              ifQuantized<lowerQuantizedL2Norm>);
}

}  // namespace mini::tosa
