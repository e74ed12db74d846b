#include "passes/tfl/optimize/matching.h"

#include "dialects/kernels/elementwise.h"

namespace mini::tfl {

std::string_view activationOf(Operation& op) {
  const Attribute activation = op.attr(attr::fused_activation_function);
  return activation ? activation.string() : "NONE";
}

Operation* plainProducer(Value value, const OpDef& def) {
  Operation* op = value.producer(def);
  return op && !hasActivation(*op) ? op : nullptr;
}

Operation* solePlainProducer(Value value, const OpDef& def) {
  return soleProducer(value) ? plainProducer(value, def) : nullptr;
}

std::optional<double> scalarOperand(Operation& op, size_t index) {
  if (!absorbs(op.operand(1 - index).type(), op.operand(index).type())) return std::nullopt;
  return constantSplat(op.operand(index));
}

bool isNear(std::optional<double> value, double expected) {
  constexpr double kTolerance = 2e-6;
  return value && std::fabs(*value - expected) <= kTolerance * std::fabs(expected);
}

bool feedsRounding(Value value) {
  constexpr size_t kMostUses = 48;
  // Their own last digits differ from kernel to kernel, or they do not look at the elements.
  constexpr OpRef kEnds[] = {
      batch_matmul,    conv_2d, conv_3d, conv_3d_transpose, cos,      depthwise_conv_2d, exp,
      fully_connected, gelu,    log,     log_softmax,       logistic, quantize,          rank,
      rsqrt,           shape,   sin,     softmax,           tanh,     transpose_conv};
  Values reached = {value};
  size_t uses = 0;
  for (size_t i = 0; i < reached.size(); ++i) {
    for (const Use& use : reached[i].uses()) {
      if (++uses > kMostUses) return false;
      const Operation& user = use.user();
      if (!user.isIn(kDialect) || user.numResults() == 0 || user.isAnyOf(kEnds)) continue;
      if (user.isAnyOf({ceil, floor, floor_div, floor_mod, range, round})) return true;
      if (!isFloat(user.type().dtype()) && !user.isAnyOf({arg_max, arg_min})) return true;
      for (const Value result : user.results()) {
        if (isFloat(result.type().dtype())) reached.push_back(result);
      }
    }
  }
  return false;
}

const Tensor* floatConstant(Value value) {
  return isFloat(value.type().dtype()) ? constantTensor(value) : nullptr;
}

bool isWithin(const Tensor& tensor, double bound) {
  for (int64_t i = 0; i < (tensor.isSplat() ? 1 : tensor.size()); ++i) {
    if (!(std::fabs(tensor.floatAt(i)) <= bound)) return false;
  }
  return true;
}

std::optional<Tensor> reciprocalOf(const Tensor& tensor) {
  // A number and its reciprocal are both normal, if neither is past this.
  const double bound = tensor.dtype() == DType::F16 ? 0x1p14 : 0x1p126;
  if (!isWithin(tensor, bound)) return std::nullopt;
  const auto reciprocal = kernels::unary(kernels::Unary::Reciprocal, tensor);
  return reciprocal && isWithin(*reciprocal, bound) ? reciprocal : std::nullopt;
}

bool hasSafeRank(Value value) {
  return value.type().hasRank() && value.type().rank() <= kSafeBroadcastRank;
}

bool namesLastAxis(Value axis, Value x) { return constantAxis(axis, x) == x.type().rank() - 1; }

bool keepsElements(Operation& op) {
  const Quantization* quantization = op.type().quantization();
  return op.operand(0).type().element() == op.type().element() &&
         (!quantization || quantization->axis < 0);
}

Value rebuild(Builder& builder, Operation& op, Span<Value> operands, Type type,
              Span<NamedAttribute> changes) {
  NamedAttributes attributes = changes.toVector();
  for (const NamedAttribute& kept : op.attributes()) {
    if (!findAttribute(changes, kept.name)) attributes.push_back(kept);
  }
  return builder.build(op.def(), operands, type, attributes);
}

NamedAttribute fusedActivation(Builder& builder, std::string_view name) {
  return {attr::fused_activation_function, builder.string(name)};
}

bool replaceIfSameType(Operation& op, Value value, Rewriter& rewriter) {
  return value.type() == op.type() && rewriter.replace(op, value);
}

bool replaceWithReshape(Operation& op, Value x, Rewriter& rewriter) {
  if (!hasReshapableShape(op.type())) return false;
  if (x.type() == op.type()) return rewriter.replace(op, x);
  const Value shape = TensorBuilder::forTfl(rewriter).ints(op.type().shape());
  return rewriter.replaceWith(op, reshape, {x, shape});
}

}  // namespace mini::tfl
