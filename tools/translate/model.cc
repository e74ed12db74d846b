// The translation that starts the way of mini-convert.
#include "ir/verifier.h"
#include "tools/convert/converter.h"
#include "tools/translate/translator.h"

namespace mini {
namespace {

void addModelTranslation(Translator& translator) {
  Command& command = translator.command;
  command.flags.startSection("Any model");
  auto& options = translator.settings<convert::ConvertOptions>();
  translator.addPathImport("model-to-mlir", "Import a model as mini-convert does", [&] {
    Operation* module = convert::importPath(command.passes, command.inputPath, options);
    return module && verify(*module) ? module : nullptr;
  });
  command.flags.addString("keras_weights_file", "FILE", "The weights for a Keras config in JSON",
                          options.kerasWeightsPath);
}

}  // namespace

extern const Translations kModelTranslation = {addModelTranslation};

}  // namespace mini
