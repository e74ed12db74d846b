// Keras files as a model of the converter, and as a translation of mini-translate.
#include <filesystem>

#include "importers/keras/import.h"
#include "ir/verifier.h"
#include "tools/convert/extension.h"
#include "tools/translate/translator.h"

namespace mini::keras {
namespace {

Operation& importPath(Context& context, const std::string& path, const std::string& weightsPath,
                      const Interface& interface) {
  const ModelFile file = isKerasFolder(path) ? openModelFolder(path, weightsPath)
                                             : openModel(readFile(path), weightsPath);
  return importModel(context, file, interface);
}

bool recognizes(const std::string& path, const convert::ConvertOptions& options) {
  // Looking into a pipe would use it up, so one is a Keras file only by a flag.
  if (options.isKerasFile || !options.kerasWeightsPath.empty() || isKerasFolder(path)) return true;
  std::error_code ignored;
  return std::filesystem::is_regular_file(path, ignored) && looksLikeKeras(readFile(path).view());
}

Operation* import(PassManager& passes, const std::string& path,
                  const convert::ConvertOptions& options) {
  for (const std::string& key : options.signatureKeys) {
    if (key != kSignature)
      fail("a Keras file has only the signature '{}', not '{}'", kSignature, key);
  }
  for (const std::string& tag : options.tags) {
    if (tag != "serve") fail("this is a Keras file: only a SavedModel has tags");
  }
  return &importPath(passes.context(), path, options.kerasWeightsPath,
                     {options.inputArrays, options.inputShapes, options.outputArrays});
}

struct Settings {
  std::string weightsPath;
};

void addTranslation(Translator& translator) {
  Command& command = translator.command;
  Settings& settings = translator.settings<Settings>();
  command.flags.startSection("Keras files");
  translator.addPathImport("keras-to-mlir", "Import a .keras or .h5 file, or a JSON config", [&] {
    command.context.inputName = command.inputPath;
    Operation& module = importPath(command.context, command.inputPath, settings.weightsPath, {});
    return verify(module) ? &module : nullptr;
  });
  command.flags.addString("keras_weights_file", "FILE", "The weights for a JSON config",
                          settings.weightsPath);
}

}  // namespace

extern const ModelFormat kKerasFormat = {recognizes, import};
extern const Translations kKerasTranslations = {addTranslation};

}  // namespace mini::keras
