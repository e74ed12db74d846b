// The passes between the two HLO dialects, and the one that readies regions for an export.
#include "dialects/hlo/dialects.h"
#include "passes/outlining.h"
#include "passes/pass.h"

namespace mini::hlo {
namespace {

bool sinkHloConstants(Operation& function, PassInstance& /*pass*/) {
  function.walkPostOrder([](Operation& op) {
    if (isHlo(op.def())) sinkConstants(op);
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
    .run = sinkHloConstants,
};

}  // namespace mini::hlo
