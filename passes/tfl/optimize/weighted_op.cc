#include "passes/tfl/optimize/weighted_op.h"

#include <cfloat>

#include "dialects/kernels/elementwise.h"
#include "ir/evaluation.h"

namespace mini::tfl {
namespace {

struct Layout {
  OpRef op;
  size_t inputIndex;
  int64_t filterRank;
  int64_t channelAxis;
};

constexpr Layout kLayouts[] = {
    {conv_2d, 0, 4, 0}, {depthwise_conv_2d, 0, 4, 3}, {transpose_conv, 2, 4, 0},
    {conv_3d, 0, 5, 4}, {conv_3d_transpose, 2, 5, 3}, {fully_connected, 0, 2, 0},
};

}  // namespace

std::optional<WeightedOp> WeightedOp::of(Operation* op) {
  if (!op || op->numResults() != 1 || !isFloat(op->type().dtype())) return std::nullopt;
  if (op->is(fully_connected) && op->stringAttr(attr::weights_format) != "DEFAULT") {
    return std::nullopt;
  }
  for (const Layout& layout : kLayouts) {
    if (!op->is(*layout.op.def)) continue;
    const Type filter = op->operand(1).type();
    if (!filter.hasRank(layout.filterRank) || filter.dim(layout.channelAxis) <= 0) break;
    return WeightedOp(*op, layout.inputIndex, layout.channelAxis);
  }
  return std::nullopt;
}

Operation* WeightedOp::filterQuantizer() const {
  Operation* restored = filter().producer(dequantize);
  return restored ? restored->operand(0).producer(quantize) : nullptr;
}

const Tensor* WeightedOp::weights() const {
  Operation* quantizer = filterQuantizer();
  const Tensor* values = floatConstant(quantizer ? quantizer->operand(0) : filter());
  return values && values->shape() == filter().type().shape() ? values : nullptr;
}

std::optional<Tensor> WeightedOp::biasPlus(const Tensor& shift) const {
  Tensor shifts = shift.reshaped({channels()});
  if (!hasBias()) return shifts;
  const Tensor* values = floatConstant(bias());
  if (!values || (!values->isSplat() && values->size() != channels())) return std::nullopt;
  return kernels::binary(kernels::Binary::Add, values->reshaped({channels()}), shifts);
}

Value WeightedOp::rebuild(Builder& builder, Value input, Value filter, Value bias, Type type,
                          std::string_view activation) const {
  Values operands = op_->operands().toVector();
  operands[inputIndex_] = input;
  operands[1] = filter;
  operands.back() = bias;
  return tfl::rebuild(builder, *op_, operands, type, {fusedActivation(builder, activation)});
}

std::optional<Tensor> perChannelConstant(Value constant, Type x, int64_t channels) {
  const Tensor* values = floatConstant(constant);
  if (!values || values->dtype() != x.dtype() || values->rank() > std::max<int64_t>(x.rank(), 1)) {
    return std::nullopt;
  }
  if (values->size() == 1) return values->reshaped({});
  if (values->size() != channels || values->dim(-1) != channels) return std::nullopt;
  return values->reshaped({channels});
}

std::optional<Tensor> factorOf(Operation& op, const Tensor& operand) {
  if (op.is(div)) return reciprocalOf(operand);
  return isWithin(operand, DBL_MAX) ? std::optional(operand) : std::nullopt;
}

std::optional<Tensor> addendOf(Operation& op, const Tensor& operand) {
  if (!isWithin(operand, DBL_MAX)) return std::nullopt;
  return op.is(sub) ? kernels::unary(kernels::Unary::Neg, operand) : operand;
}

std::optional<Tensor> scaledAlong(const Tensor& filter, const Tensor& factor, int64_t axis) {
  Dims shape(filter.rank(), 1);
  shape[axis] = factor.size();
  return withinFoldBudget({filter, factor}, [&] {
    return kernels::binary(kernels::Binary::Mul, filter, factor.reshaped(shape));
  });
}

}  // namespace mini::tfl
