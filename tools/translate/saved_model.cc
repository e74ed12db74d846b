// The translations from SavedModels.
#include "importers/saved_model/import.h"
#include "tools/translate/translator.h"

namespace mini {
namespace {

struct SavedModelSettings {
  saved_model::SignatureSelection selection;
  saved_model::SignatureOptions options;
};

// The input is a directory, so it is not read as other translations' are.
bool write(Command& command, Operation* module) {
  if (!module || !command.decompose(*module)) return false;
  Output output = Output::toFile(command.outputPath);
  command.print(*module, output);
  output.commit();
  return true;
}

}  // namespace

void addSavedModelTranslations(Translator& translator) {
  Command& command = translator.command;
  SavedModelSettings& settings = translator.settings<SavedModelSettings>();
  translator.add(
      "savedmodel-objectgraph-to-mlir", "A TensorFlow 2 SavedModel, by its objects", [&] {
        graphImportOptions(translator);
        return write(command, saved_model::importObjectGraph(command.context, command.inputPath,
                                                             settings.selection.keys));
      });
  translator.add("savedmodel-signaturedefs-to-mlir", "A SavedModel, by its signatures", [&] {
    graphImportOptions(translator);
    settings.options.upgradeLegacy = true;  // its result has no graph for Switch nodes to stay in
    return write(command, saved_model::importSignatures(command.passes, command.inputPath,
                                                        settings.selection, settings.options));
  });
  translator.add(
      "savedmodel-signaturedefs-to-mlir-lite",
      "A SavedModel's signatures and restore op, without its checkpoint", [&] {
        const bool upgradeLegacy = graphImportOptions(translator).upgradeLegacy;
        return write(command, saved_model::importSignaturesLite(command.context, command.inputPath,
                                                                settings.selection, upgradeLegacy));
      });

  command.flags.startSection("SavedModels");
  command.flags.addList("tf-savedmodel-tags", "TAGS", "Choose the meta graph with these tags",
                        settings.selection.tags);
  command.flags.addList("tf-savedmodel-exported-names", "NAMES",
                        "Export only these objects or signatures", settings.selection.keys);
  command.flags.addSwitch("tf-savedmodel-lift-variables",
                          "Turn variables into global tensors (the default)",
                          settings.options.liftVariables);
  command.flags.addSwitch("tf-savedmodel-include-variables-in-initializers",
                          "Assign variables that are not lifted in a session initializer",
                          settings.options.includeVariablesInInitializers);
}

}  // namespace mini
