// Wraps ops that are to be written as custom operators in tfl.custom_tf, out of other passes'
// sight.
#include "dialects/tfl/ops.h"
#include "ir/support/strings.h"
#include "passes/pass.h"

namespace mini::tfl {
namespace {

constexpr PassOption kOptions[] = {
    {"test-raise-tf-targets", "", "Names of declared ops to wrap too, with commas between"},
};

void wrap(Operation& op) {
  Builder builder(op);
  Operation& wrapper =
      builder.create(custom_tf, op.operands().toVector(), op.results().types(), op.attributes());
  for (const Value result : op.results()) result.replaceAllUsesWith(wrapper.result(result.index()));
  Block& block = wrapper.region().addBlock(op.operands().types());
  op.moveToEnd(block);
  op.setOperands(block.arguments());
  builder.insertAtEnd(block);
  builder.create(yield, op.results().toVector(), {});
}

bool raiseCustomOps(Operation& function, PassInstance& pass) {
  const std::vector<std::string> targets = splitAndTrim(pass.option("test-raise-tf-targets"), ',');
  function.walkPostOrder([&](Operation& op) {
    const bool isUnknown = !op.def().registered && op.def().dialectName() == "tf";
    const bool isTarget = std::find(targets.begin(), targets.end(), op.name()) != targets.end();
    if ((isUnknown || isTarget) && op.numRegions() == 0 && !op.parent()->is(custom_tf)) wrap(op);
  });
  return true;
}

}  // namespace

extern const Pass kRaiseCustomOps = {
    .name = "tfl-raise-custom-ops",
    .summary = "Wrap unknown tf ops in tfl.custom_tf",
    .options = kOptions,
    .run = raiseCustomOps,
};

}  // namespace mini::tfl
