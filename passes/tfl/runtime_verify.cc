// tfl-runtime-verify: reports each op that the target runtime cannot run.
#include "dialects/tfl/runtime.h"
#include "passes/pass.h"

namespace mini::tfl {
namespace {

bool verifyForRuntime(Operation& function, PassInstance& /*pass*/) {
  const bool knowsKernels = function.context().extension<TargetRuntime>().isMeasured();
  bool runs = true;
  function.walk([&](Operation& op) {
    std::optional<std::string> fault = brokenConstraint(op);
    if (!fault && knowsKernels) fault = exceededKernelLimit(op);
    if (fault) runs = op.opError("{}", *fault);
  });
  return runs;
}

}  // namespace

extern const Pass kRuntimeVerify = {
    .name = "tfl-runtime-verify",
    .summary = "Reports the ops that the target runtime cannot run",
    .run = verifyForRuntime,
};

}  // namespace mini::tfl
