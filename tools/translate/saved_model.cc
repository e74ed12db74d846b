// The translations from SavedModels.
#include "importers/saved_model/import.h"
#include "tools/translate/translator.h"

namespace mini {
namespace {

struct SavedModelSettings {
  saved_model::SignatureSelection selection;
  saved_model::SignatureOptions options;
};

void addDirectoryImport(Translator& translator, std::string_view name, std::string_view help,
                        const std::function<Operation*(const graphdef::ImportOptions&)>& import) {
  translator.addPathImport(
      name, help, [&translator, import] { return import(graphImportOptions(translator)); });
}

void addSavedModelTranslations(Translator& translator) {
  Command& command = translator.command;
  SavedModelSettings& settings = translator.settings<SavedModelSettings>();
  settings.options.upgradeLegacy = true;  // the full form has no graph for Switch nodes to stay in
  const auto byObjects = [&](const graphdef::ImportOptions&) {
    return saved_model::importObjectGraph(command.context, command.inputPath,
                                          settings.selection.keys);
  };
  const auto bySignatures = [&](const graphdef::ImportOptions&) {
    return saved_model::importSignatures(command.passes, command.inputPath, settings.selection,
                                         settings.options);
  };
  const auto withoutCheckpoint = [&](const graphdef::ImportOptions& options) {
    return saved_model::importSignaturesLite(command.context, command.inputPath, settings.selection,
                                             options.upgradeLegacy);
  };

  command.flags.startSection("SavedModels");
  addDirectoryImport(translator, "savedmodel-objectgraph-to-mlir",
                     "Import a TensorFlow 2 SavedModel by its objects", byObjects);
  addDirectoryImport(translator, "savedmodel-signaturedefs-to-mlir",
                     "Import a SavedModel by its signatures", bySignatures);
  addDirectoryImport(translator, "savedmodel-signaturedefs-to-mlir-lite",
                     "The same with its restore op, and without its checkpoint", withoutCheckpoint);
  command.flags.add(
      "tf-savedmodel-tags", "TAGS", "Choose the meta graph with these tags",
      [&](std::string_view list) { saved_model::appendTags(list, settings.selection.tags); });
  command.flags.addList("tf-savedmodel-exported-names", "NAMES",
                        "Export only these objects or signatures", settings.selection.keys);
  command.flags.addSwitch("tf-savedmodel-lift-variables",
                          "Turn variables into global tensors (the default)",
                          settings.options.liftVariables);
  command.flags.addSwitch("tf-savedmodel-include-variables-in-initializers",
                          "Assign variables that are not lifted in a session initializer",
                          settings.options.includeVariablesInInitializers);
}

}  // namespace

extern const Translations kSavedModelTranslations = {addSavedModelTranslations};

}  // namespace mini
