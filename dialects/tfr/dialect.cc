// TFR, in which ops are defined in terms of others: its folds, and the hooks of the dialect.
#include "dialects/arith/ops.h"
#include "dialects/tfr/ops.h"
#include "dialects/tfr/rewrites.h"
#include "dialects/tfr/types.h"

namespace mini::tfr {
namespace {

Value materializeConstant(Builder& builder, Attribute value, Type type) {
  if (isAttr(type)) return builder.build(constant, {}, type, {{attr::value, value}});
  return builder.constant(arith::constant, value);
}

// A call may pass a number of another width, or a tensor under other attribute keys.
Value materializeCast(Builder& builder, Value value, Type to) {
  const Type from = value.type();
  if ((isTensor(from) && isTensor(to)) || (isList(from) && isList(to))) return value;
  if (from != from.element() || to != to.element()) return {};
  const bool widens = from.bitWidth() < to.bitWidth();
  if (isFloat(from.dtype()) && isFloat(to.dtype()) && from.bitWidth() != to.bitWidth()) {
    return builder.build(widens ? arith::extf : arith::truncf, {value}, to);
  }
  if (isSignedInteger(from.dtype()) && isSignedInteger(to.dtype())) {
    return builder.build(widens ? arith::extsi : arith::trunci, {value}, to);
  }
  const bool crossesIndex = (from.dtype() == DType::Index && isSignedInteger(to.dtype())) ||
                            (to.dtype() == DType::Index && isSignedInteger(from.dtype()));
  return crossesIndex ? builder.build(arith::index_cast, {value}, to) : Value();
}

void addCanonicalRewrites(RewriteSet& rewrites) {
  addTensorRewrites(rewrites);
  addQuantizationRewrites(rewrites);
}

}  // namespace

Folded foldEqual(Operation& op) {
  const Attribute a = constantAttribute(op.operand(0));
  const Attribute b = constantAttribute(op.operand(1));
  return a && b ? Attribute::boolean(op.context(), haveSameValue(a, b)) : Attribute();
}

Folded foldBuildList(Operation& op) {
  if (!isAttr(op.type())) return {};
  std::vector<Attribute> items;
  for (const Value operand : op.operands()) {
    items.push_back(constantAttribute(operand));
    if (!items.back()) return {};
  }
  return Attribute::array(op.context(), items);
}

Folded foldGetElement(Operation& op) {
  const Operation* list = op.operand(0).producer(build_list);
  const std::optional<int64_t> index = constantInt(op.operand(1));
  if (!list || !index || static_cast<uint64_t>(*index) >= list->numOperands()) return {};
  const Value item = list->operand(*index);
  return isTensor(item.type()) ? item : Value();
}

Folded foldGetLength(Operation& op) {
  const Operation* list = op.operand(0).producer(build_list);
  return list ? Attribute::integer(op.type(), std::ssize(list->operands())) : Attribute();
}

Folded foldGetElementType(Operation& op) {
  const Value source = castSource(op.operand(0));
  return source ? Attribute::ofType(source.type().element()) : Attribute();
}

constinit const Dialect kDialect = {
    .name = "tfr",
    .ops = &kOps,
    .materializeConstant = materializeConstant,
    .materializeCast = materializeCast,
    .addCanonicalRewrites = addCanonicalRewrites,
    .respell = respellType,
};

}  // namespace mini::tfr
