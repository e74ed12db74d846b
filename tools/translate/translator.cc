// Selects the one translation that the flags name, and runs it.
#include "tools/translate/translator.h"

#include "ir/verifier.h"

namespace mini {

Translator::Translator() : command("mini-translate", "--TRANSLATION [FILE] [-o OUT]") {
  command.addTextFlags();
  command.addTestFlags();
  for (const Translations* format : everyTranslations()) format->add(*this);
}

void Translator::add(std::string_view name, std::string_view help, std::function<bool()> run) {
  const size_t index = translations_.size();
  translations_.push_back({name, std::move(run)});
  command.flags.add(name, "", help,
                    [this, index](std::string_view) { selected_.push_back(index); });
}

void Translator::addImport(std::string_view name, std::string_view help,
                           std::function<Operation&(const Command::Piece&)> read) {
  add(name, help, [this, read] {
    return command.processInput(false, [&](const Command::Piece& piece, Output& output) {
      const size_t errorsBefore = command.context.errorCount();
      const Timing::Stage stage = command.timeStage("import");
      Operation& module = read(piece);
      if (command.context.errorCount() != errorsBefore || !verify(module)) return false;
      if (!command.decompose(module)) return false;
      command.print(module, output);
      return true;
    });
  });
}

void Translator::addPathImport(std::string_view name, std::string_view help,
                               std::function<Operation*()> import) {
  add(name, help, [this, import = std::move(import)] {
    const Timing::Stage stage = command.timeStage("import");
    Operation* module = import();
    if (!module || !command.decompose(*module)) return false;
    command.print(*module, command.outputs.add(command.outputPath));
    command.commit();
    return true;
  });
}

void Translator::addExport(std::string_view name, std::string_view help,
                           std::function<void(Operation&, Output&)> write) {
  add(name, help, [this, write] {
    return command.processInput(true, [&](const Command::Piece& piece, Output& output) {
      Operation* module = command.parse(piece);
      if (!module) return false;
      const size_t errorsBefore = command.context.errorCount();
      const Timing::Stage stage = command.timeStage("export");
      write(*module, output);
      return command.context.errorCount() == errorsBefore;
    });
  });
}

int Translator::run(int argc, char** argv) {
  return command.run(argc, argv, [&] {
    if (selected_.empty()) {
      fail("name a translation, such as --graphdef-to-mlir; --help lists them");
    }
    if (selected_.size() > 1) {
      fail("--{} and --{} cannot be given together", translations_[selected_[0]].name,
           translations_[selected_[1]].name);
    }
    return translations_[selected_[0]].run();
  });
}

}  // namespace mini
