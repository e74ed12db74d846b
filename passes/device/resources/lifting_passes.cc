// The passes that only lift: out of clusters, or to the top of `main`.
#include "dialects/func/ops.h"
#include "dialects/tf_device/ops.h"
#include "passes/device/resources/lifting.h"
#include "passes/pass.h"

namespace mini::resources {
namespace {

bool liftResourceOps(Operation& module, PassInstance& /*pass*/) {
  std::vector<Operation*> clusters;
  module.walk([&](Operation& op) {
    if (op.is(tf_device::cluster) && (clusters.empty() || !clusters.back()->contains(op)))
      clusters.push_back(&op);
  });
  if (!clusters.empty()) ResourceLifter(module, true).run(clusters);
  return true;
}

bool liftInMain(Operation& module, PassInstance& /*pass*/) {
  Operation* main = SymbolTable(module).lookup("main");
  if (!main || !main->is(func::func)) return true;
  if (!main->region().hasOneBlock()) return main->error("expects function 'main' to have 1 block");
  ResourceLifter(module, false).run({main});
  return true;
}

}  // namespace

extern const Pass kResourceOpLiftingForMain = {
    .name = "tf-resource-op-lifting-for-main-function",
    .summary =
        "Move reads and assignments of variables out of the calls, branches and loops of main",
    .scope = Pass::Scope::Module,
    .run = liftInMain,
};

extern const Pass kResourceOpLifting = {
    .name = "tf-resource-op-lifting",
    .summary = "Move reads and assignments of variables out of device clusters",
    .scope = Pass::Scope::Module,
    .run = liftResourceOps,
};

}  // namespace mini::resources
