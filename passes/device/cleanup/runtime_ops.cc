// Settles what TensorFlow's runtime would decide as it runs, and checks the form that it loads.
#include "dialects/arith/ops.h"
#include "dialects/func/function.h"
#include "dialects/tf/replacement.h"
#include "dialects/tf_executor/executor.h"
#include "passes/pass.h"

namespace mini::cleanup {
namespace {

// Such branches are one function as written for several devices. The last is for any device.
bool selectDeviceIndices(Operation& function, PassInstance& /*pass*/) {
  const auto choosesBranch = [](const Use& use) {
    return use.user().isAnyOf({tf::Case, tf::CaseRegion}) && use.operandIndex() == 0;
  };
  function.walk([&](Operation& op) {
    if (!op.is(tf::DeviceIndex) || op.isUnused()) return;
    const ListRange<Use> uses = op.result().uses();
    if (!std::all_of(uses.begin(), uses.end(), choosesBranch)) return;
    const int64_t count = std::ssize(op.attr(attr::device_names).items());
    op.result().replaceAllUsesWith(
        Builder(op).constant(arith::constant, Tensor::ofInts(DType::I32, {}, {count})));
    op.erase();
  });
  return true;
}

bool nameIterators(Operation& module, PassInstance& /*pass*/) {
  HashSet<std::string_view> taken;
  module.walk([&](const Operation& op) {
    if (op.attr(attr::shared_name)) taken.insert(op.stringAttr(attr::shared_name));
  });
  size_t count = 0;
  module.walk([&](Operation& op) {
    if (!op.isAnyOf({tf::AnonymousIterator, tf::AnonymousIteratorV2, tf::AnonymousIteratorV3})) {
      return;
    }
    // A named iterator has no deleter.
    if (op.numResults() > 1 && !op.result(1).isUnused()) return;
    std::string name;
    do name = fmt::format("_iterator{}", ++count);
    while (taken.contains(name));
    Builder builder(op);
    const Operation& named = tf::createFor(
        op, builder, tf::Iterator, {}, {op.type()},
        {{attr::shared_name, builder.string(name)}, {attr::container, builder.string("")}});
    op.result().replaceAllUsesWith(named.result());
    op.erase();
  });
  return true;
}

bool verifyForExport(Operation& module, PassInstance& /*pass*/) {
  for (const Function function : Function::allIn(module)) {
    tf_executor::requireExportableForm(function.op());
  }
  return true;
}

}  // namespace

extern const Pass kDeviceIndexSelector = {
    .name = "tf-device-index-selector",
    .summary = "Where tf.DeviceIndex chooses a branch, choose the one for any device",
    .run = selectDeviceIndices,
};

extern const Pass kNameAnonymousIterators = {
    .name = "tf-name-anonymous-iterators",
    .summary = "Turn anonymous iterators into tf.Iterator ops with names of their own",
    .scope = Pass::Scope::Module,
    .run = nameIterators,
};

extern const Pass kVerifyForExport = {
    .name = "tf-verify-for-export",
    .summary = "Check that each function is one graph, whose islands have one op each",
    .scope = Pass::Scope::Module,
    .run = verifyForExport,
};

}  // namespace mini::cleanup
