#include "passes/device/generic/region_flow.h"

#include "dialects/cf/ops.h"
#include "ir/matchers.h"

namespace mini::generic {
namespace {

// By name, since some belong to other sets.
constexpr std::pair<std::string_view, RegionFlow> kRegionFlows[] = {
    {"tf_device.cluster", RegionFlow::Once}, {"tf_device.launch", RegionFlow::Once},
    {"tf.IfRegion", RegionFlow::If},         {"scf.if", RegionFlow::If},
    {"stablehlo.if", RegionFlow::If},        {"mhlo.if", RegionFlow::If},
    {"tf.CaseRegion", RegionFlow::Case},     {"stablehlo.case", RegionFlow::Case},
    {"mhlo.case", RegionFlow::Case},         {"scf.for", RegionFlow::For},
    {"tf.WhileRegion", RegionFlow::While},   {"scf.while", RegionFlow::While},
    {"stablehlo.while", RegionFlow::While},  {"mhlo.while", RegionFlow::While},
};

bool countsFit(const Operation& op, RegionFlow flow) {
  for (size_t i = 0; i < op.numRegions(); ++i) {
    if (op.region(i).empty() && flow == RegionFlow::If && op.numResults() == 0) continue;
    if (!op.region(i).hasOneBlock() || op.body(i).empty()) return false;
    if (flow != RegionFlow::While && op.body(i).terminator().numOperands() != op.numResults()) {
      return false;
    }
  }
  if (flow != RegionFlow::While) return true;
  return op.numRegions() == 2 && op.body(0).terminator().numOperands() > 0 &&
         op.body(0).numArguments() == op.numOperands() &&
         op.body(1).terminator().numOperands() == op.numOperands() &&
         op.body(1).numArguments() == op.numResults() &&
         (op.numResults() == 0 || forwardedValues(op).size() == op.numResults());
}

}  // namespace

RegionFlow regionFlowOf(const Operation& op) {
  if (op.numRegions() == 0 || !op.def().declared) return RegionFlow::Unknown;
  for (const auto& [name, flow] : kRegionFlows) {
    if (op.name() == name && countsFit(op, flow)) return flow;
  }
  return RegionFlow::Unknown;
}

Values forwardedValues(const Operation& loop) {
  if (loop.numResults() == 0) return {};
  const OperandRange given = loop.body(0).terminator().operands().dropFirst();
  return given.empty() ? loop.body(0).arguments().toVector() : given.toVector();
}

OperandRange successorOperands(const Operation& branch, size_t successor) {
  return branch.is(cf::br) ? branch.operands() : branch.operandGroup(successor + 1);
}

bool isMovable(Operation& op) {
  if (op.has(Trait::Terminator) || !isPure(op) || ownsState(op)) return false;
  bool readsReference = false;
  op.walk([&](const Operation& nested) {
    for (const Value operand : nested.operands()) readsReference |= operand.type().isRef();
  });
  return !readsReference;
}

}  // namespace mini::generic
