// What the commands share: a context with every dialect and pass, the common flags, diagnostics on
// standard error, and the handling of split files and expected errors.
#pragma once

#include "ir/support/output_set.h"
#include "passes/pass_manager.h"
#include "passes/tfr/decompositions.h"
#include "tools/cli/flags.h"

namespace mini {

class Command {
 public:
  // Every command has --help, --version, -o, -mlir-timing, -mlir-disable-threading,
  // --disable-rewrite and the flags that print IR around passes.
  Command(std::string_view name, std::string_view usage);

  // -mlir-print-op-generic and its like, --syntax, -allow-unregistered-dialect and
  // --decompositions.
  void addTextFlags();
  // -split-input-file and -verify-diagnostics.
  void addTestFlags();

  // Parses the flags, runs `body`, reports what it throws, and returns the exit code.
  int run(int argc, char** argv, FunctionRef<bool()> body);

  // One piece of the input file: all of it, unless -split-input-file was given.
  struct Piece {
    Buffer bytes;
    uint32_t firstLine = 1;
  };
  // Reads the input, calls `process` on each piece, checks expected diagnostics, and commits the
  // outputs if all went well. `process` may throw an Error.
  bool processInput(bool isText, FunctionRef<bool(const Piece&, Output&)> process);
  // Null after an error. Unless flags say otherwise, later printing follows the piece's spelling
  // and keeps its locations.
  Operation* parse(const Piece& piece);
  // Expands the ops that --decompositions defines; parse() has done so. False after an error.
  bool decompose(Operation& module);
  void print(Operation& module, Output& output);
  // Commits all that was added to `outputs`.
  void commit();
  // The time until the result dies is reported under this name.
  Timing::Stage timeStage(std::string_view name) { return {context.extension<Timing>(), name}; }

  Context context;
  PassRegistry registry;
  PassManager passes{context, registry};
  Flags flags;
  OutputSet outputs;
  std::string inputPath = "-";
  std::string outputPath = "-";
  // Whether -o may name the input, of which the output is a new version.
  bool editsInPlace = false;
  std::optional<Syntax> syntax;

 private:
  void addDebuggingFlags();
  bool parseFlags(Span<std::string_view> arguments);
  void applySettings();
  std::vector<Piece> readInput(bool isText);
  bool processPiece(const Piece& piece, FunctionRef<bool()> process);

  std::string_view name_;
  std::string_view usage_;
  bool help_ = false;
  bool version_ = false;
  bool timing_ = false;
  bool singleThread_ = false;
  bool checksNumbers_ = false;
  bool splitInput_ = false;
  bool verifyDiagnostics_ = false;
  std::optional<bool> printsLocations_;
  std::vector<std::string> disabledRewrites_;
  std::vector<std::string> rewriteLogPaths_;
  std::vector<std::string> decompositionPaths_;
  std::optional<tfr::Decompositions> decompositions_;
};

// "-" is standard output.
void writeFile(const std::string& path, std::string_view text);
void writeToStandardError(std::string_view text);

// Ends the process without running destructors: freeing the IR would only cost time.
[[noreturn]] void exitQuickly(int code);

}  // namespace mini
