// The translation to a Graphviz picture.
#include "tools/text/dot.h"

#include "tools/translate/translator.h"

namespace mini {
namespace {

void addDotTranslation(Translator& translator) {
  translator.command.flags.startSection("Graphviz");
  translator.addExport("mlir-to-dot", "Draw the IR, with names and shapes, for 'dot -Tsvg'",
                       [](Operation& module, Output& output) { writeDot(module, output); });
}

}  // namespace

extern const Translations kDotTranslations = {addDotTranslation};

}  // namespace mini
