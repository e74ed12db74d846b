// Decomposes the simulated quantization that a quantize and dequantize pair cannot stand for.
#include <cmath>

#include "dialects/tf/fake_quant_range.h"
#include "passes/quantization_job.h"
#include "passes/tf/decompose/building_blocks.h"

namespace mini::decompose {
namespace {

Term floorOf(Term x) { return x.apply(tf::Floor); }

// TFLite's QUANTIZE rounds a half otherwise than TensorFlow. Among layers that is no matter: their
// sums differ in the last digit too, and the ranges are there for integer kernels.
bool hasLayers(Context& context) {
  return context.census().hasAny([](const OpDef& def) {
    return def.name.find("Conv") != std::string_view::npos ||
           def.name.find("MatMul") != std::string_view::npos;
  });
}

// Only weights can have a scale for each channel there.
bool isLeftToQuantizer(Operation& op) {
  return !op.context().extension<QuantizationJob>().options.scheme.empty() &&
         op.intAttr(attr::num_bits) == 8 && tf::quantizedTypeOf(op) &&
         (!op.is(tf::FakeQuantWithMinMaxVarsPerChannel) || constantTensor(op.operand(0)));
}

// FakeQuant(x, min, max) -> x clamped to the range and rounded to its grid, after the range has
// been moved so that zero lies on the grid. The kernels take only 8 bits, with one constant range.
bool decomposeFakeQuant(Operation& op, Rewriter& rewriter) {
  const int64_t bits = op.intAttr(attr::num_bits);
  const bool isPerChannel = op.is(tf::FakeQuantWithMinMaxVarsPerChannel);
  const bool isNarrow = op.boolAttr(attr::narrow_range);
  if (bits < 2 || bits > 16 || isLeftToQuantizer(op)) return false;
  if (bits == 8 && !isPerChannel && !isNarrow && tf::quantizedTypeOf(op) &&
      hasLayers(op.context())) {
    return false;
  }

  const Term x(rewriter, op.operand(0));
  const bool hasAttributes = op.is(tf::FakeQuantWithMinMaxArgs);
  const Term min = hasAttributes ? x.constant(op.floatAttr(attr::min)) : x.with(op.operand(1));
  const Term max = hasAttributes ? x.constant(op.floatAttr(attr::max)) : x.with(op.operand(2));
  // All in TensorFlow's order, since a last digit decides where a half goes.
  const Term lowest = x.constant(isNarrow);
  const Term highest = x.constant((1 << bits) - 1);
  const Term steps = highest - lowest;
  const Term scale = (max - min) / steps;
  // An empty range gives zeros.
  const auto nonZero = [](Term y) { return y.apply(tf::Maximum, y.constant(1e-30)); };
  const Term stepsPerUnit = steps / nonZero(max - min);
  const Term zero = floorOf(clamp(lowest - min / nonZero(scale), lowest, highest) + 0.5);
  const Term offset = lowest - zero;
  const Term least = offset * scale;
  const Term shifted = clamp(x, least, (highest - zero) * scale) - least;
  const Term step = op.is(tf::FakeQuantWithMinMaxVars) ? shifted / nonZero(scale) + offset
                    : hasLayers(op.context())          ? shifted * stepsPerUnit + offset
                                              : fusedMultiplyAdd(shifted, stepsPerUnit, offset);
  // Not + 0.5, which would be merged with the offset.
  return replaceRefining(rewriter, op, floorOf(step - -0.5) * scale);
}

// QuantizeAndDequantize(x, min, max) -> round(x * scale) / scale, with the largest scale under
// which the range fits
bool decomposeQuantizeAndDequantize(Operation& op, Rewriter& rewriter) {
  Term x(rewriter, op.operand(0));
  const bool isV3 = op.is(tf::QuantizeAndDequantizeV3);
  const int64_t bits = isV3 ? constantInt(op.operand(3)).value_or(0) : op.intAttr(attr::num_bits);
  const int64_t axis = op.intAttr(attr::axis);
  const int64_t rank = x.type().rank();
  if (x.type().dtype() != DType::F32 || bits < 2 || bits > 24 || rank < 0 || axis >= rank) {
    return false;
  }
  auto t = TensorBuilder::forTf(rewriter);
  const bool isGiven = op.boolAttr(attr::range_given);
  Dims others;
  Dims alongAxis(rank, 1);
  for (int64_t i = 0; i < rank; ++i) {
    if (i == axis) alongAxis[i] = kDynamic;
    if (i != axis) others.push_back(i);
  }
  const auto bound = [&](size_t operand, const OpDef& reduction) {
    return x.with(isGiven ? t.reshape(op.operand(operand), alongAxis)
                          : t.reduce(reduction, x, others, true));
  };
  const Term min = bound(1, tf::Min);
  const Term max = bound(2, tf::Max);

  const bool isSigned = op.boolAttr(attr::signed_input);
  const double lowest = isSigned ? op.boolAttr(attr::narrow_range) - std::exp2(bits - 1) : 0;
  const double highest = std::exp2(bits - isSigned) - 1;
  const auto scaleFor = [&](Term end, double stored) {
    return where((end * stored).compare(tf::Greater, 0), stored / end, x.constant(1e30));
  };
  const Term scale = scaleFor(min, lowest).apply(tf::Minimum, scaleFor(max, highest));
  Term scaled = x * scale;
  if (isGiven) scaled = clamp(scaled, x.constant(lowest), x.constant(highest));
  const bool roundsUp = op.stringAttr(attr::round_mode) == "HALF_UP";
  return replaceRefining(rewriter, op,
                         (roundsUp ? floorOf(scaled + 0.5) : scaled.apply(tf::Round)) / scale);
}

}  // namespace

Term dequantized(const Operation& op, Term x) {
  const DType stored = op.operand(0).type().dtype();
  const double steps = std::exp2(bitWidth(stored)) - 1;
  const double lowest = stored == DType::QUInt8 || stored == DType::QUInt16 ? 0 : -(steps + 1) / 2;
  const auto bound = [&](size_t operand) {
    const int64_t axis = op.intAttr(attr::axis);
    if (axis < 0) return x.with(op.operand(operand));
    Dims alongAxis(x.type().rank() - axis, 1);
    alongAxis.front() = kDynamic;
    return x.with(x.builder().reshape(op.operand(operand), alongAxis));
  };
  const Term min = bound(1);
  const Term max = bound(2);
  const std::string_view mode = op.stringAttr(attr::mode);
  if (mode == "SCALED") {
    const Term scale = max / x.constant(steps + lowest);
    if (lowest == 0) return x * scale;
    return x * scale.apply(tf::Maximum, min / x.constant(lowest + op.boolAttr(attr::narrow_range)));
  }
  if (lowest < 0) x = x + -lowest;
  const Term range = max - min;
  const Term scale = range.apply(tf::Div, x.constant(steps));
  if (mode != "MIN_FIRST") return x * scale + min;
  // The range is moved so that zero lies on the grid; a half rounds away from zero.
  const Term first = min / scale;
  const Term magnitude = floorOf(first.apply(tf::Abs) + 0.5);
  const Term rounded = first.apply(tf::Sign) * magnitude * scale;
  const Term start = where(scale.compare(tf::Equal, 0), min, rounded);
  return x * scale + start;
}

void addQuantizationDecompositions(RewriteSet& rewrites) {
  rewrites.add("decompose-fake-quant", tf::kFakeQuantOps, decomposeFakeQuant);
  rewrites.add(
      "decompose-quantize-and-dequantize",
      {tf::QuantizeAndDequantizeV2, tf::QuantizeAndDequantizeV3, tf::QuantizeAndDequantizeV4},
      decomposeQuantizeAndDequantize);
}

}  // namespace mini::decompose
