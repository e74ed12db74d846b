// tf-localize-var-handles: an op that uses a named resource gets its handle right before it.
#include "dialects/tf/ops.h"
#include "dialects/tf_saved_model/ops.h"
#include "ir/builder.h"
#include "passes/device/resources/handle_graph.h"
#include "passes/pass.h"

namespace mini::resources {
namespace {

// TensorFlow follows a handle out of a loop only if the condition passes it on.
bool leavesLoopUnforwarded(Value handle) {
  const Operation* loop = handle.producer(tf::WhileRegion);
  return loop && loop->body(0).terminator().numOperands() == 1;
}

// Null if no name leads to the resource.
Value handleByName(Operation& definition, Type type, Builder& builder) {
  if (definition.is(tf_saved_model::global_tensor)) {
    return builder.build(tf::VarHandleOp, {}, type,
                         {{attr::container, builder.string("")},
                          {attr::shared_name, definition.attr(attr::sym_name)}});
  }
  const bool isSharedIterator =
      definition.is(tf::Iterator) && !definition.stringAttr(attr::shared_name).empty();
  if (!isSharedIterator && !variableName(definition)) return {};
  ValueMap copies;
  return builder.clone(definition, copies).result();
}

bool localizeHandles(Operation& module, PassInstance& /*pass*/) {
  const SymbolTable symbols(module);
  const HandleGraph graph(symbols, DType::Resource);
  const std::vector<HandleGraph::Reach> reaches =
      graph.findSources([&](Value handle) -> const void* {
        if (const Operation* definition = definitionOf(handle, symbols)) return definition;
        return handle.storage();
      });
  for (Use* use : graph.accesses()) {
    const Value handle = use->value();
    if (!use->user().isAnyOf({tf::ReadVariableOp, tf::AssignVariableOp, tf::IteratorGetNext}) ||
        handle.producer(tf::VarHandleOp) || handle.producer(tf::Iterator) ||
        leavesLoopUnforwarded(handle)) {
      continue;
    }
    const HandleGraph::Reach& reach = reaches[graph.numberOf(handle)];
    Operation* definition =
        reach.source && !reach.isAmbiguous ? definitionOf(reach.source, symbols) : nullptr;
    if (!definition) continue;
    Builder builder(use->user());
    if (const Value local = handleByName(*definition, reach.source.type(), builder))
      use->set(local);
  }
  return true;
}

}  // namespace

extern const Pass kLocalizeVarHandles = {
    .name = "tf-localize-var-handles",
    .summary = "Make the handle of a variable or an iterator again next to each op that uses it",
    .scope = Pass::Scope::Module,
    .run = localizeHandles,
};

}  // namespace mini::resources
