// Only the restore op knows which key of the checkpoint belongs to which variable, so it is
// imported, cut down to what is needed, and its RestoreV2 ops are evaluated.
#include "importers/saved_model/restore.h"

#include "dialects/func/ops.h"
#include "dialects/tf/ops.h"
#include "dialects/tf_saved_model/exports.h"
#include "dialects/tf_saved_model/ops.h"
#include "importers/saved_model/object_values.h"
#include "importers/saved_model/signature_module.h"
#include "ir/matchers.h"
#include "ir/verifier.h"
#include "passes/tf_saved_model/handle_flow.h"

namespace mini::saved_model {
namespace {

using namespace tf_saved_model;

constexpr std::string_view kFlatten[] = {
    "tf-executor-to-functional-conversion",
    "tf-references-to-resources",
    "inline{force default-pipeline=}",
};

const Tensor& stringsOf(Operation& restore, size_t operand) {
  const Tensor* strings = constantTensor(aliasedValue(restore.operand(operand)));
  if (!strings || strings->dtype() != DType::String ||
      strings->size() != static_cast<int64_t>(restore.numResults())) {
    failAt(restore.location(), "RestoreV2 needs a constant key and slice for each result");
  }
  return *strings;
}

void evaluateRestore(Operation& restore, const Checkpoint& checkpoint) {
  const Tensor* prefix = constantTensor(aliasedValue(restore.operand(0)));
  if (prefix && prefix->size() == 1 && prefix->stringAt(0) != kCheckpointPrefix) {
    failAt(restore.location(), "it restores from '{}', which is not the model's own checkpoint",
           prefix->stringAt(0));
  }
  const Tensor& keys = stringsOf(restore, 1);
  const Tensor& slices = stringsOf(restore, 2);
  Builder builder(restore);
  for (const Value result : restore.results()) {
    if (result.isUnused()) continue;
    const std::string_view key = keys.stringAt(result.index());
    const Attribute value = checkpoint.read(key, slices.stringAt(result.index()));
    if (value.type().element() != result.type().element()) {
      fail("the checkpoint holds '{}' as a {}, but the model restores elements of type {}", key,
           value.type(), result.type().element());
    }
    result.replaceAllUsesWith(builder.constant(tf::Const, value));
  }
  restore.erase();
}

void requireSelfContained(Operation& op) {
  const auto refuse = [&](std::string_view) {
    failAt(op.location(), "the model is restored by '{}', which cannot be evaluated", op.name());
  };
  forEachSymbolUse(op, refuse);
  if (op.name() == "tf.Restore" || op.name() == "tf.RestoreSlice") {
    fail("the checkpoint has the format of TensorFlow 0.x; load the model and save it again");
  }
}

// Keras 3 has its wrappers of variables restored, and not the variables that its functions capture,
// and a model may have no restore op at all. The object graph knows those resources.
void restoreCapturedResources(const MetaGraph& model, Operation& module, Function restore) {
  if (model.objectGraph().empty()) return;
  ResourceNames seen;
  for (Operation& op : restore.body()) seen.insert(resourceName(op));
  std::vector<Operation*> handles;
  module.walk([&](Operation& op) {
    if (!makesResource(op) || op.is(tf::HashTableV2) || op.isUnused()) return;
    if (!resourceName(op).empty() && seen.insert(resourceName(op))) handles.push_back(&op);
  });
  if (handles.empty()) return;

  const std::vector<Object> objects = readObjects(model.objectGraph());
  const HashMap<std::string_view, size_t> captured = capturedObjects(model, objects.size());
  std::optional<ObjectValues> values;
  Builder builder(restore.body().terminator());
  for (Operation* handle : handles) {
    const size_t* id = captured.find(handle->location().nodeName());
    if (!id) continue;
    if (!values) values.emplace(module.context(), model, objects);
    if (handle->is(tf::VarHandleOp)) {
      const Attribute value = values->of(*id);
      if (value) buildAssignment(builder, {resourceName(*handle), {handle}}, value);
      continue;
    }
    ValueMap copies;
    for (const Value operand : handle->operands()) {
      const Attribute constant = constantAttribute(aliasedValue(operand));
      if (!constant) failAt(handle->location(), "the table's special keys must be constants");
      copies[operand] = builder.constant(tf::Const, constant);
    }
    values->restoreTable(builder, builder.clone(*handle, copies).result(), *id);
  }
}

// A function in no module, or null after an error.
Operation* importRestoreOp(PassManager& passes, const MetaGraph& model, ResourceNames& needed) {
  Context& context = passes.context();
  if (model.restoreOp().empty()) {
    const Function restore = Function::create(context, {}, "restore", {}, {});
    Builder builder(context);
    builder.insertAtEnd(restore.body());
    builder.create(func::return_, {}, {});
    return &restore.op();
  }
  SignatureModule scratch(context, model, {.upgradeLegacy = true, .withoutIslands = true});
  scratch.addRestoreOp();
  nameResourcesAfterNodes(scratch.module());
  if (!verify(scratch.module()) || !passes.run(scratch.module(), kFlatten)) return nullptr;
  inlineAssetPaths(scratch.module());

  const Timing::Stage stage(context.extension<Timing>(), "read checkpoint");
  const Function restore = initializers(scratch.module()).front();
  pruneInitializer(restore, needed);
  std::optional<Checkpoint> checkpoint;
  for (Operation& op : restore.body()) {
    requireSelfContained(op);
    if (!op.is(tf::RestoreV2)) continue;
    if (!checkpoint) checkpoint.emplace(context, model.directory().checkpointPrefix());
    evaluateRestore(op, *checkpoint);
  }
  restore.op().unlink();
  return &restore.op();
}

}  // namespace

bool addRestoredValues(PassManager& passes, const MetaGraph& model, Operation& module,
                       ResourceNames needed) {
  if (needed.size() == 0) return true;
  Operation* restore = importRestoreOp(passes, model, needed);
  if (!restore) return false;
  const Timing::Stage stage(passes.context().extension<Timing>(), "read checkpoint");
  restoreCapturedResources(model, module, Function(*restore));
  SymbolTable(module).insert(*restore);
  addInitializer(module, Function(*restore), kRestoreOp);
  return true;
}

void inlineAssetPaths(Operation& module) {
  const SymbolTable symbols(module);
  for (const Function function : Function::allIn(module)) {
    if (!isExported(function.op())) continue;
    Builder builder(module.context(), function.op().location());
    builder.insertAtStart(function.body());
    std::vector<bool> isBound;
    for (const Value argument : function.body().arguments()) {
      const Operation* file = boundSymbol(function, argument.index(), symbols);
      isBound.push_back(file != nullptr);
      if (!file || argument.isUnused()) continue;
      const std::string_view path = file->stringAttr(attr::filename);
      builder.setLocation(function.body().argumentLocation(argument.index()));
      argument.replaceAllUsesWith(builder.constant(tf::Const, Tensor::ofStrings({}, {path})));
    }
    function.eraseArguments([&](size_t i) { return isBound[i]; });
  }
  for (Operation& op : module.body()) {
    if (op.is(asset)) op.erase();
  }
}

}  // namespace mini::saved_model
