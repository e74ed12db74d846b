// Makes each entry point run the session's initializers before its first invocation.
#include "dialects/tf/attribute_names.h"
#include "dialects/tf_saved_model/exports.h"
#include "dialects/tfl/ops.h"
#include "passes/pass.h"

namespace mini::tfl {
namespace {

bool insertCalls(Operation& module, PassInstance& /*pass*/) {
  const std::vector<Function> initializers = tf_saved_model::initializers(module);
  if (initializers.empty()) return true;
  for (const Function function : Function::allIn(module)) {
    const auto isThis = [&](Function other) { return &other.op() == &function.op(); };
    if (function.isDeclaration() || !function.op().attr(tf::kEntryFunction) ||
        std::any_of(initializers.begin(), initializers.end(), isThis)) {
      continue;
    }
    Builder builder(module.context(), function.op().location());
    builder.insertAtStart(function.body());
    for (const Function initializer : initializers) {
      builder.create(call_once, {}, {},
                     {{attr::session_init_function, builder.string(initializer.name())}});
    }
  }
  return true;
}

}  // namespace

extern const Pass kInsertCallOnce = {
    .name = "tfl-insert-call-once-op",
    .summary = "Call the session's initializers, once, from each entry point",
    .scope = Pass::Scope::Module,
    .run = insertCalls,
};

}  // namespace mini::tfl
