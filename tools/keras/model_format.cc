// Keras files as a model of the converter.
#include <filesystem>

#include "importers/keras/import.h"
#include "tools/convert/extension.h"

namespace mini::keras {
namespace {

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
  const std::string& weights = options.kerasWeightsPath;
  const ModelFile file =
      isKerasFolder(path) ? openModelFolder(path, weights) : openModel(readFile(path), weights);
  return &importModel(passes.context(), file,
                      {options.inputArrays, options.inputShapes, options.outputArrays});
}

}  // namespace

extern const ModelFormat kKerasFormat = {recognizes, import};

}  // namespace mini::keras
