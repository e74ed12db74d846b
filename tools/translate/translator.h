// The frame of mini-translate: each format adds its translations and their flags.
#pragma once

#include "importers/graphdef/import.h"
#include "tools/cli/command.h"

namespace mini {

class Translator {
 public:
  Translator();

  // `--name` selects it. `run` returns false after reporting an error, or throws an Error.
  void add(std::string_view name, std::string_view help, std::function<bool()> run);
  // A translation of each piece of an input file to a module, which is verified and printed.
  void addImport(std::string_view name, std::string_view help,
                 std::function<Operation&(const Command::Piece&)> read);
  // The same for a model that may be a folder, so is not read beforehand. `import` gives a verified
  // module, or null after an error.
  void addPathImport(std::string_view name, std::string_view help,
                     std::function<Operation*()> import);
  // A translation of each module in an input text.
  void addExport(std::string_view name, std::string_view help,
                 std::function<void(Operation& module, Output&)> write);

  // Where a format keeps the values of its flags: the one T of this run.
  template <typename T>
  T& settings() {
    return command.context.extension<T>();
  }

  int run(int argc, char** argv);

  Command command;

 private:
  struct Translation {
    std::string_view name;
    std::function<bool()> run;
  };

  std::vector<Translation> translations_;
  std::vector<size_t> selected_;
};

// A format's part of the command. The build lists each `extern const Translations kName = {...}`.
struct Translations {
  void (*add)(Translator& translator);
};
Span<const Translations*> everyTranslations();

// What the flags that all TensorFlow formats share ask for. Also registers --tf-extra-opdefs.
graphdef::ImportOptions graphImportOptions(Translator& translator);

}  // namespace mini
