// Lowers tensor lists as the converter does for TFLite, but for the stacks that have a bound. Those
// become a buffer and a count, so that their shapes stay static.
#include "dialects/tf/ops.h"
#include "ir/matchers.h"
#include "passes/pass_manager.h"

namespace mini::hlo {
namespace {

bool lowerTensorLists(Operation& module, PassInstance& pass) {
  PassManager& passes = pass.manager();
  if (!passes.run(module, {"tfl-lower-control-flow{keep-bounded-stacks}"})) return false;
  if (!module.context().census().has(tf::EmptyTensorList)) return true;
  bool hasStacks = false;
  bool hasOthers = false;  // which cannot be lowered, and are left for the refusal to name
  module.walk([&](Operation& op) {
    if (op.isAnyOf({tf::TensorListReserve, tf::TensorListFromTensor})) hasOthers = true;
    if (!op.is(tf::EmptyTensorList)) return;
    const Span<Type> held = op.type().subtypes();
    const bool isBounded = held.size() == 1 && held[0].isStatic() && constantInt(op.operand(1)) > 0;
    (isBounded ? hasStacks : hasOthers) = true;
  });
  if (!hasStacks) return true;
  if (hasOthers) return passes.run(module, {"tfl-lower-control-flow"});
  return passes.run(module,
                    {"tf-tensor-list-ops-decomposition", "symbol-dce", "tfl-lower-control-flow"});
}

}  // namespace

extern const Pass kLowerTensorLists = {
    .name = "hlo-lower-tensor-lists",
    .summary =
        "Turn tensor lists and arrays into tensors, of static shapes where they have a bound",
    .scope = Pass::Scope::Module,
    .run = lowerTensorLists,
};

}  // namespace mini::hlo
