// Also has the conditions that the declarations' `versions` clauses name.
#include "dialects/tfl/builtin.h"

#include "dialects/tfl/attributes.h"
#include "dialects/tfl/ops.h"

namespace mini::tfl {
namespace {

bool isSet(Attribute value) {
  if (value.is(AttrKind::String)) return value.string() != "NONE" && value.string() != "DEFAULT";
  if (value.is(AttrKind::Type)) return value.type().dtype() != DType::F32;
  return value && value.integer() != 0;
}

bool holds(const VersionCondition& condition, Operation& op) {
  if (condition.predicate) return condition.predicate->holdsFor(op);
  if (condition.dtypes == 0) return isSet(op.attr(condition.attribute));
  if (condition.index >= (condition.ofResult ? op.numResults() : op.numOperands())) return false;
  const Value value = condition.ofResult ? op.result(condition.index) : op.operand(condition.index);
  return (condition.dtypes & bitOf(value.type().dtype())) != 0;
}

Span<double> scalesOf(Value value) {
  const Quantization* quantization = value.type().quantization();
  const bool isUniform = quantization && quantization->scheme == Quantization::Scheme::Uniform;
  return isUniform ? quantization->scales : Span<double>();
}

}  // namespace

bool isState(Type type) { return type.isTensor(); }

bool isStateOperand(const Operation& op, size_t index) {
  const Span<ValueDef> operands = op.def().operands;
  return index < operands.size() && operands[index].type &&
         operands[index].type->predicate == isState;
}

const RuntimeDef* builtinOf(const OpDef& def) {
  return def.runtime && !def.runtime->builtin.empty() ? def.runtime : nullptr;
}

const OpDef* opWithCode(std::string_view code) {
  for (const OpDef* def : kOps) {
    if (def != &basic_lstm && builtinOf(*def) && def->runtime->builtin == code) return def;
  }
  return nullptr;
}

const VersionRule& versionOf(const RuntimeDef& builtin, Operation& op) {
  return *std::find_if(
      builtin.versions.begin(), builtin.versions.end(), [&](const VersionRule& rule) {
        return std::all_of(rule.conditions.begin(), rule.conditions.end(),
                           [&](const VersionCondition& condition) { return holds(condition, op); });
      });
}

bool isGiven(Operation& op, Span<int64_t> arguments) {
  return !op.operand(arguments[0]).type().isNone();
}

bool hasRankAbove(Operation& op, Span<int64_t> arguments) {
  return op.operand(arguments[0]).type().rank() > arguments[1];
}

bool hasRankBelow(Operation& op, Span<int64_t> arguments) {
  return op.operand(arguments[0]).type().rank() < arguments[1];
}

bool hasOperandOfRank(Operation& op, Span<int64_t> arguments) {
  return std::any_of(op.operands().begin(), op.operands().end(),
                     [&](Value operand) { return operand.type().hasRank(arguments[0]); });
}

bool broadcastsAtHighRank(Operation& op, Span<int64_t> /*arguments*/) {
  const Type lhs = op.operand(0).type();
  const Type rhs = op.operand(1).type();
  return lhs.shape() != rhs.shape() && std::max(lhs.rank(), rhs.rank()) > 4;
}

bool isGrouped(Operation& op, Span<int64_t> /*arguments*/) {
  return !areCompatible({op.operand(0).type().dim(3)}, {op.operand(1).type().dim(3)});
}

bool isDilated(Operation& op, Span<int64_t> /*arguments*/) {
  return op.intAttr(attr::dilation_h_factor) != 1 || op.intAttr(attr::dilation_w_factor) != 1;
}

bool hasSparseWeights(Operation& op, Span<int64_t> /*arguments*/) {
  const Operation* weights = op.operand(1).producer();
  return weights && weights->isAnyOf({pseudo_sparse_const, pseudo_sparse_qconst});
}

bool hasScalePerChannel(Operation& op, Span<int64_t> arguments) {
  const Value operand = op.operand(arguments[0]);
  return static_cast<int64_t>(scalesOf(operand).size()) == operand.type().dim(arguments[1]);
}

bool isOperandPerAxis(Operation& op, Span<int64_t> arguments) {
  return scalesOf(op.operand(arguments[0])).size() > 1;
}

bool isResultPerAxis(Operation& op, Span<int64_t> /*arguments*/) {
  return scalesOf(op.result()).size() > 1;
}

bool hasGeneralScales(Operation& op, Span<int64_t> /*arguments*/) {
  const Attribute powersOfTwo = op.attr(kPowerOfTwoScales);
  return powersOfTwo && !powersOfTwo.boolean();
}

bool rescalesUp(Operation& op, Span<int64_t> /*arguments*/) {
  const Span<double> lhs = scalesOf(op.operand(0));
  const Span<double> rhs = scalesOf(op.operand(1));
  const Span<double> result = scalesOf(op.result());
  return !lhs.empty() && !rhs.empty() && !result.empty() && lhs[0] * rhs[0] >= result[0];
}

}  // namespace mini::tfl
