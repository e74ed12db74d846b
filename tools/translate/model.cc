// The translation that starts the way of mini-convert.
#include "ir/verifier.h"
#include "tools/convert/converter.h"
#include "tools/translate/translator.h"

namespace mini {
namespace {

void addModelTranslation(Translator& translator) {
  Command& command = translator.command;
  command.flags.startSection("Any model");
  translator.add("model-to-mlir", "Import a model as mini-convert does", [&command] {
    Output& output = command.outputs.add(command.outputPath);
    const Timing::Stage stage = command.timeStage("import");
    Operation* module = convert::importPath(command.passes, command.inputPath, {});
    if (!module || !verify(*module) || !command.decompose(*module)) return false;
    command.print(*module, output);
    command.commit();
    return true;
  });
}

}  // namespace

extern const Translations kModelTranslation = {addModelTranslation};

}  // namespace mini
