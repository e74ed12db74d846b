#include "dialects/tfl/evaluating.h"

#include <cfloat>

namespace mini::tfl {

const Tensor& floatInput(const Evaluation& e, size_t index) {
  e.require(e.input(index).dtype() == DType::F32);
  return e.dense(index);
}

const Tensor* optionalInput(const Evaluation& e, size_t index) {
  return e.has(index) ? &e.dense(index) : nullptr;
}

integer::Format formatOf(Type type) {
  const Quantization* quantization = type.quantization();
  if (!quantization) return integer::Format(type.storageDType());
  if (quantization->scales.size() != 1 || quantization->zeroPoints.size() != 1) {
    fail("its kernel needs one scale for all of {}", type);
  }
  return integer::Format(type.storageDType(), static_cast<float>(quantization->scales[0]),
                         quantization->zeroPoints[0]);
}

integer::Quantized quantizedInput(const Evaluation& e, size_t index) {
  const integer::Format format = formatOf(e.op.operand(index).type());
  e.require(e.input(index).dtype() == format.dtype);
  return {e.dense(index), format};
}

integer::ScaledTensor scaledInput(const Evaluation& e, size_t index) {
  const Quantization* quantization = e.op.operand(index).type().quantization();
  if (!quantization) return {e.dense(index)};
  e.require(quantization->scales.size() == quantization->zeroPoints.size());
  return {e.dense(index), quantization->scales, quantization->zeroPoints, quantization->axis};
}

integer::ScaledTensor floatOrHybridWeights(const Evaluation& e, size_t index) {
  static constexpr int64_t kNoZeroPoint[] = {0};
  integer::ScaledTensor weights = scaledInput(e, index);
  const Tensor& values = weights.values;
  if (values.dtype() != DType::U8 || weights.scales.size() != 1) return weights;
  return {Tensor(DType::I8, values.shape(), values.bytes()), weights.scales, kNoZeroPoint};
}

fast::Bounds boundsOf(const Operation& op) {
  const std::string_view activation = op.stringAttr(attr::fused_activation_function);
  if (activation == "RELU") return {0, FLT_MAX};
  if (activation == "RELU6") return {0, 6};
  if (activation == "RELU_N1_TO_1") return {-1, 1};
  return {-FLT_MAX, FLT_MAX};
}

integer::Format resultFormat(const Evaluation& e) {
  return formatOf(e.op.type()).within(boundsOf(e.op));
}

}  // namespace mini::tfl
