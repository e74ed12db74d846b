// Fits quantized ops to TFLite Micro, which has fewer integer kernels, and fewer that rescale.
#include "dialects/tfl/runtime_constraints.h"
#include "passes/tfl/fit/micro.h"

namespace mini::tfl {
namespace {

bool isActivationType(Type type) {
  return Span<DType>({DType::QI8, DType::QUI8, DType::QI16}).contains(type.dtype()) &&
         type.quantization()->scales.size() == 1;
}

// quantize(x) from or to ui8 -> the same by way of i8, the only type that the kernel pairs it with
bool quantizeThroughSigned(Operation& op, Rewriter& rewriter) {
  const Value x = op.operand(0);
  const Type unsignedType = op.type().dtype() == DType::QUI8 ? op.type() : x.type();
  if (unsignedType.dtype() != DType::QUI8 || !isActivationType(unsignedType) ||
      x.type().dtype() == DType::QI8 || op.type().dtype() == DType::QI8 || !needsMicroFit(op)) {
    return false;
  }
  const Quantization& own = *unsignedType.quantization();
  const Type element = Type::quantized(
      op.context(), {.scales = own.scales, .zeroPoints = {own.zeroPoints[0] - 128}});
  const Value between = quantizedAs(rewriter, x, element);
  // Where the bytes only become floats again, their sign does not matter.
  const ListRange<Use> uses = op.result().uses();
  const auto restores = [](const Use& use) { return use.user().is(dequantize); };
  if (op.type() == unsignedType && std::all_of(uses.begin(), uses.end(), restores)) {
    return rewriter.replace(op, between);
  }
  return rewriter.replace(op, quantizedAs(rewriter, between, op.type().element()));
}

// quantize(dequantize(an input of bytes)) -> quantize(the input), which spares a copy in floats
bool requantizeBytes(Operation& op, Rewriter& rewriter) {
  const Operation* source = op.operand(0).producer(dequantize);
  if (!targetsMicro(op) || !source || !source->operand(0).isArgument() ||
      source->operand(0).type().dtype() != DType::QUI8 || op.type().dtype() != DType::QI8) {
    return false;
  }
  rewriter.setOperand(op, 0, source->operand(0));
  return true;
}

// op(x, y) -> op(quantize(x), quantize(y)), and op(x) -> quantize(op(x)), so that all have one
// scale
bool rescaleAround(Operation& op, Rewriter& rewriter) {
  if (!targetsMicro(op) || op.numResults() == 0 || !isActivationType(op.type())) return false;
  const bool keepsValues =
      movesElements(op) || op.isAnyOf({maximum, minimum, reduce_max, relu6, reduce_min, max_pool_2d,
                                       average_pool_2d, resize_bilinear, resize_nearest_neighbor});
  if (!keepsValues || hasOneScale(op) || !needsMicroFit(op)) return false;
  Values operands = op.operands().toVector();
  Types data = op.operands().types();
  std::erase_if(data, [](Type type) { return !isQuantized(type.dtype()); });
  if (data.empty() || !std::all_of(data.begin(), data.end(), isActivationType)) return false;
  const Type element = data.size() == 1 ? data.front().element() : op.type().element();
  for (Value& operand : operands) {
    if (isQuantized(operand.type().dtype())) operand = quantizedAs(rewriter, operand, element);
  }
  Values results;
  for (const Value result : cloneWithElement(rewriter, op, operands, element).results()) {
    results.push_back(quantizedAs(rewriter, result, op.result(result.index()).type().element()));
  }
  return rewriter.replace(op, results);
}

// op(quantized) -> quantize(op(dequantize(quantized))), where Micro has no integer kernel for it
bool computeDequantized(Operation& op, Rewriter& rewriter) {
  if (!targetsMicro(op) || !op.has(Trait::Pure) || op.isAnyOf({quantize, dequantize})) return false;
  Values operands = op.operands().toVector();
  Types types = op.results().types();
  const auto isInteger = [](Value x) { return isQuantized(x.type().dtype()); };
  const auto isActivation = [&](Value x) {
    return isInteger(x) && x.producer(pseudo_qconst) == nullptr;
  };
  if (std::none_of(operands.begin(), operands.end(), isActivation) || !needsMicroFit(op)) {
    return false;
  }
  for (Value& operand : operands) {
    if (!isInteger(operand)) continue;
    // Weights as floats would cost more memory than a refusal costs the user.
    if (!isActivationType(operand.type())) return false;
    operand = rewriter.build(dequantize, {operand}, operand.type().withElement(DType::F32));
  }
  for (Type& type : types) {
    if (isQuantized(type.dtype())) type = type.withElement(DType::F32);
  }
  Values results = rewriter.create(op.def(), operands, types, op.attributes()).results().toVector();
  for (const Value own : op.results()) {
    results[own.index()] = quantizedAs(rewriter, results[own.index()], own.type().element());
  }
  return rewriter.replace(op, results);
}

}  // namespace

Value quantizedAs(Builder& builder, Value x, Type element) {
  if (x.type().element() == element) return x;
  const Type type = x.type().withElement(element);
  return builder.build(quantize, {x}, type, {{attr::qtype, Attribute::ofType(type)}});
}

void addMicroQuantizationFits(RewriteSet& rewrites) {
  rewrites.add("quantize-through-signed", {quantize}, quantizeThroughSigned);
  rewrites.add("requantize-bytes", {quantize}, requantizeBytes);
  rewrites.add("rescale-around", {}, rescaleAround);
  rewrites.add("compute-dequantized", {}, computeDequantized);
}

}  // namespace mini::tfl
