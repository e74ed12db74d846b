// Each function of the files in recorded/ gives, once lowered, what TensorFlow gave.
#include "dialects/tf/ops.h"
#include "passes/all_passes.h"
#include "passes/pass_manager.h"
#include "tests/dialects/hlo/check_recorded.h"

namespace mini {
namespace {

TEST_CASE("ops lowered to HLO give TensorFlow's results") {
  for (const char* name : {"distributions", "gradients", "linear_algebra", "special_functions",
                           "stateless_random", "xla_ops"}) {
    auto [context, module] = Recorded(fmt::format("passes/hlo/recorded/{}.mlir", name));
    PassRegistry registry;
    registerAllPasses(registry);
    REQUIRE(PassManager(context, registry).run(*module, {"xla-legalize-tf"}));
    module->walk(
        [](Operation& op) { CHECK_MESSAGE(!op.isIn(tf::kDialect), std::string(op.name())); });
    checkRecordedResults(*module);
  }
}

}  // namespace
}  // namespace mini
