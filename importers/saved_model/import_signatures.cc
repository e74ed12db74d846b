// The importers that go by a model's signatures: lite, full, and for the converter.
#include "dialects/tf/ops.h"
#include "dialects/tf_saved_model/exports.h"
#include "importers/saved_model/asset_contents.h"
#include "importers/saved_model/called_object.h"
#include "importers/saved_model/equal_signatures.h"
#include "importers/saved_model/import.h"
#include "importers/saved_model/restore.h"
#include "importers/saved_model/signature_module.h"
#include "importers/saved_model/signature_overrides.h"
#include "ir/verifier.h"

namespace mini::saved_model {
namespace {

using namespace tf_saved_model;

constexpr std::string_view kToResourceVariables[] = {
    "tf-executor-to-functional-conversion",
    "tf-references-to-resources",
};

// After these, most handles go straight to the ops that use them.
constexpr std::string_view kInline[] = {
    "symbol-dce",         "tf-replace-stub-functions", "inline{force default-pipeline=}",
    "tf-drop-unused-ops",  // so that an output that was left out needs nothing from the checkpoint
    "symbol-dce",
};

constexpr std::string_view kFinishInitializers[] = {
    "tf-saved-model-prune-initializers",
    "tf-saved-model-merge-initializers",
    "symbol-dce",
};

void addSignatures(SignatureModule& imported, Span<Signature> signatures) {
  for (const Signature& signature : signatures) imported.addSignature(signature);
}

// Everything but the variables that no signature uses: tables stay, whether or not one does.
ResourceNames resourcesToInitialize(Operation& module) {
  ResourceNames needed = resourcesInUse(module);
  module.walk([&](Operation& op) {
    if (!op.is(tf::VarHandleOp)) needed.insert(resourceName(op));
  });
  return needed;
}

// Lifting takes the assignments out of the restore op, and most have nothing else.
void dropEmptyRestoreInitializer(Operation& module) {
  const std::vector<Function> functions = initializers(module);
  if (functions.empty() || functions.front().op().stringAttr(kInitializerType) != kRestoreOp) {
    return;
  }
  const Function restore = functions.front();
  ResourceNames needed = resourcesToInitialize(module);
  pruneInitializer(restore, needed);
  if (restore.body().first() != restore.body().last()) return;
  setInitializers(module, Span<Function>(functions).dropFirst());
  restore.op().erase();
}

// Folds what the init op computes, so that a variable which it sets can be frozen too.
bool simplifyInitializers(PassManager& passes, Operation& module) {
  for (const Function function : initializers(module)) {
    if (!passes.run(function.op(), {"canonicalize"})) return false;
  }
  return true;
}

bool freezeState(PassManager& passes, const MetaGraph& model, Operation& module) {
  ResourceNames needed = resourcesInUse(module);
  pruneInitializers(module, needed);
  if (!simplifyInitializers(passes, module)) return false;
  if (model.hasSignatures() && !addRestoredValues(passes, model, module, needed)) return false;
  if (!passes.run(module, {"tf-saved-model-freeze-variables"})) return false;
  importAssetContents(module, model);
  return passes.run(module, kFinishInitializers);
}

}  // namespace

void appendTags(std::string_view list, std::vector<std::string>& tags) {
  for (std::string& tag : splitAndTrim(list, ',')) tags.push_back(std::move(tag));
  if (tags.empty()) tags.emplace_back();
}

Operation* importSignaturesLite(Context& context, const std::string& path,
                                const SignatureSelection& selection, bool upgradeLegacy) {
  return reportingImportErrors(context, path, [&]() -> Operation* {
    const MetaGraph model(path, selection.tags);
    SignatureModule imported(context, model, {.upgradeLegacy = upgradeLegacy});
    addSignatures(imported, model.signatures(selection.keys));
    imported.addInitOp();
    imported.addRestoreOp();
    sortSymbols(imported.module());
    return verify(imported.module()) ? &imported.module() : nullptr;
  });
}

Operation* importSignatures(PassManager& passes, const std::string& path,
                            const SignatureSelection& selection, const SignatureOptions& options) {
  return reportingImportErrors(passes.context(), path, [&]() -> Operation* {
    const MetaGraph model(path, selection.tags);
    SignatureModule imported(passes.context(), model,
                             {.upgradeLegacy = options.upgradeLegacy, .withoutIslands = true});
    addSignatures(imported, model.signatures(selection.keys));
    imported.addInitOp();
    Operation& module = imported.module();
    nameResourcesAfterNodes(module);
    if (!verify(module) || !passes.run(module, kToResourceVariables)) return nullptr;

    ResourceNames needed = resourcesToInitialize(module);
    for (const Function function : initializers(module)) pruneInitializer(function, needed);
    const bool needsValues = options.liftVariables || options.includeVariablesInInitializers;
    if (needsValues && !addRestoredValues(passes, model, module, needed)) return nullptr;
    if (options.liftVariables && !passes.run(module, {"tf-saved-model-lift-variables"})) {
      return nullptr;
    }
    dropEmptyRestoreInitializer(module);
    sortSymbols(module);
    return &module;
  });
}

Operation* importForConversion(PassManager& passes, const std::string& path,
                               const SignatureSelection& selection,
                               const SignatureOverrides& overrides) {
  return reportingImportErrors(passes.context(), path, [&]() -> Operation* {
    const MetaGraph model(path, selection.tags);
    SignatureModule imported(passes.context(), model,
                             {.upgradeLegacy = true,
                              .withoutIslands = true,
                              .depthFirst = true,
                              .defersErrors = true,
                              .quantizedAsDense = true});
    if (model.hasSignatures()) {
      std::vector<Signature> signatures = model.signatures(selection.keys);
      const auto isOther = [](const Signature& each) { return each.key != "serving_default"; };
      if (selection.prefersDefault && selection.keys.empty() &&
          !std::all_of(signatures.begin(), signatures.end(), isOther)) {
        std::erase_if(signatures, isOther);
      }
      applyOverrides(signatures, overrides);
      for (const Signature& signature : signatures) imported.addSignatureToConvert(signature);
      imported.addInitOp();
    } else {
      addCallOfRoot(imported, model, overrides);
    }
    Operation& module = imported.module();
    nameResourcesAfterNodes(module);
    if (!verify(module) || !passes.run(module, kToResourceVariables)) return nullptr;
    inlineAssetPaths(module);
    mergeEqualSignatures(module, /*keepsServe=*/!selection.keys.empty());
    return passes.run(module, kInline) && freezeState(passes, model, module) ? &module : nullptr;
  });
}

}  // namespace mini::saved_model
