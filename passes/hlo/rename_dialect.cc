// The passes between the two HLO dialects, and the one that readies regions for an export.
#include "dialects/hlo/dialects.h"
#include "passes/pass.h"

namespace mini::hlo {
namespace {

// The regions that the op nests have been seen to already.
void sinkConstantsInto(Region& region) {
  ValueMap copies;
  Builder builder(region.parent()->context());
  builder.insertAtStart(region.front());
  std::vector<Operation*> originals;
  for (const Value captured : region.captures()) {
    Operation* constant = captured.producer();
    if (!constant || !constant->has(Trait::Constant)) continue;
    builder.clone(*constant, copies);
    originals.push_back(constant);
  }
  remapOperands(region, copies);
  for (Operation* constant : originals) {
    if (constant->isUnused()) constant->erase();
  }
}

bool sinkConstants(Operation& function, PassInstance& /*pass*/) {
  function.walkPostOrder([](Operation& op) {
    if (!isHlo(op.def())) return;
    for (size_t i = 0; i < op.numRegions(); ++i) {
      if (!op.region(i).empty()) sinkConstantsInto(op.region(i));
    }
  });
  return true;
}

}  // namespace

extern const Pass kLegalizeToStablehlo = {
    .name = "hlo-legalize-to-stablehlo",
    .summary = "Turn MHLO into StableHLO",
    .scope = Pass::Scope::Module,
    .run = [](Operation& module,
              PassInstance&) { return moveToDialect(module, stablehlo::kDialect); },
};

extern const Pass kLegalizeToMhlo = {
    .name = "stablehlo-legalize-to-hlo",
    .summary = "Turn StableHLO into MHLO",
    .scope = Pass::Scope::Module,
    .run = [](Operation& module, PassInstance&) { return moveToDialect(module, mhlo::kDialect); },
};

extern const Pass kSinkConstantsToControlFlow = {
    .name = "mhlo-sink-constants-to-control-flow",
    .summary = "Give each region of an HLO op its own copy of the constants that it uses",
    .run = sinkConstants,
};

}  // namespace mini::hlo
