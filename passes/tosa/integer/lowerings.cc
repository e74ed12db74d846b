#include "passes/tosa/integer/lowerings.h"

#include <cmath>

#include "dialects/tfl/evaluating.h"

namespace mini::tosa {

bool computeInFloats(Operation& op, Rewriter& rewriter) {
  const auto isStored = [](Value x) { return x.type().quantization() != nullptr; };
  if (std::ranges::none_of(op.operands(), isStored) &&
      std::ranges::none_of(op.results(), isStored)) {
    return false;
  }
  const auto real = [&](Value x) {
    return isStored(x) ? x.type().withElement(DType::F32) : x.type();
  };
  Values operands;
  for (const Value x : op.operands()) {
    operands.push_back(isStored(x) ? rewriter.build(tfl::dequantize, {x}, real(x)) : x);
  }
  Types types;
  for (const Value result : op.results()) types.push_back(real(result));
  Values results = rewriter.create(op.def(), operands, types, op.attributes()).results().toVector();
  for (const Value result : op.results()) {
    Value& made = results[result.index()];
    if (!isStored(result)) continue;
    made = rewriter.build(tfl::quantize, {made}, result.type(),
                          {{attr::qtype, Attribute::ofType(result.type())}});
  }
  return rewriter.replace(op, results);
}

float scaleOf(Value x) {
  if (!x || !x.type().quantization()) fail("it needs all its values to be quantized");
  return tfl::formatOf(x.type()).scale;
}

void requireResultScale(Operation& op, float scale) {
  const float actual = scaleOf(op.result());
  if (std::abs(actual - scale) > scale / 1000) {
    fail("it needs a result of scale {}, not {}", scale, actual);
  }
}

void addIntegerLowerings(RewriteSet& rewrites) {
  addQuantizeLowerings(rewrites);
  addIntegerArithmetic(rewrites);
  addIntegerActivations(rewrites);
  addIntegerRows(rewrites);
  addIntegerRecurrence(rewrites);
  // TFLite has no integer kernel for these, or one that TOSA cannot follow, or none for all scales.
  rewrites.add("tosa-quantized-in-floats",
               {tfl::div, tfl::reduce_prod, tfl::neg, tfl::square, tfl::sin, tfl::cos, tfl::exp,
                tfl::log, tfl::gelu, tfl::elu, tfl::hard_swish, tfl::logistic, tfl::tanh,
                tfl::softmax, tfl::log_softmax, tfl::l2_normalization},
               [](Operation& op, Rewriter& rewriter) {
                 const auto isSigned = [](Value x) {
                   return !x.type().quantization() || x.type().quantization()->isSigned;
                 };
                 return op.operand(0).type().hasRank() && isSigned(op.result()) &&
                        std::ranges::all_of(op.operands(), isSigned) &&
                        computeInFloats(op, rewriter);
               });
}

}  // namespace mini::tosa
