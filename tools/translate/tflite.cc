// The translations to and from .tflite files.
#include "importers/tflite/reader.h"
#include "importers/tflite/writer.h"
#include "tools/translate/translator.h"

namespace mini {
namespace {

void addWriter(Translator& translator) {
  tflite::WriteOptions& options = translator.settings<tflite::WriteOptions>();
  translator.addExport(
      "mlir-to-tflite-flatbuffer", "Write a .tflite file",
      [&options](Operation& module, Output& output) { tflite::write(module, output, options); });
  Flags& flags = translator.command.flags;
  flags.addSwitch("emit-builtin-tflite-ops", "Allow builtin ops (the default)", options.builtinOps);
  flags.addSwitch("emit-select-tf-ops", "Write tf ops as Flex ops", options.selectTfOps);
  flags.addSwitch("emit-custom-ops", "Write other tf ops as custom ops", options.customOps);
  flags.add("lower-tensor-list-ops", "", "Changes nothing, as in flatbuffer_translate",
            [](std::string_view) {});
  flags.addSwitch("use-buffer-offset", "Lay the file out as one over 2 GB", options.bufferOffsets);
  flags.addSwitch("strip-debug-info", "Name inner tensors by number", options.stripDebugInfo);
}

void addReaders(Translator& translator) {
  Command& command = translator.command;
  tflite::ReadOptions& options = translator.settings<tflite::ReadOptions>();
  translator.addImport("tflite-flatbuffer-to-mlir", "Read a .tflite file",
                       [&command, &options](const Command::Piece& piece) -> Operation& {
                         return tflite::read(command.context, piece.bytes, options);
                       });
  command.flags.addList("input-arrays", "NAMES", "Tensors at which the graph starts",
                        options.inputArrays);
  command.flags.addList("output-arrays", "NAMES", "Tensors at which the graph ends",
                        options.outputArrays);
  command.flags.addSwitch("experimental-prune-unreachable-nodes-unconditionally",
                          "Drop the operators that no output depends on", options.pruneUnreachable);
  command.flags.addSwitch("use-external-constant", "Refer to weights by buffer, and leave them out",
                          options.externalConstants);

  translator.add("tflite-flatbuffer-to-string", "List the tables of a .tflite file", [&command] {
    return command.processInput(false, [&](const Command::Piece& piece, Output& output) {
      const Timing::Stage stage = command.timeStage("print");
      tflite::dump(piece.bytes, output);
      return true;
    });
  });
}

void addTfliteTranslations(Translator& translator) {
  translator.command.flags.startSection("TFLite");
  addWriter(translator);
  addReaders(translator);
}

}  // namespace

extern const Translations kTfliteTranslations = {addTfliteTranslations};

}  // namespace mini
