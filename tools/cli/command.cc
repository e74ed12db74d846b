#include "tools/cli/command.h"

#include <fcntl.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>

#include "dialects/all_dialects.h"
#include "ir/support/output_file.h"
#include "ir/support/strings.h"
#include "ir/support/threads.h"
#include "parser/parser.h"
#include "passes/all_passes.h"
#include "passes/evaluator/change_checker.h"
#include "tools/cli/expected_diagnostics.h"

namespace mini {
namespace {

// The marker of IR text, or of a text proto.
bool isSplitMarker(std::string_view line) {
  line = trim(line);
  return line == "// -----" || line == "# -----";
}

std::vector<Command::Piece> splitPieces(const Buffer& file) {
  const std::string_view text = file.view();
  std::vector<Command::Piece> pieces;
  size_t start = 0;
  uint32_t firstLine = 1;
  uint32_t line = 1;
  for (size_t at = 0; at < text.size(); ++line) {
    const size_t end = std::min(text.find('\n', at), text.size() - 1) + 1;
    if (isSplitMarker(text.substr(at, end - at))) {
      pieces.push_back({file.slice(start, at - start), firstLine});
      start = end;
      firstLine = line + 1;
    }
    at = end;
  }
  pieces.push_back({file.slice(text.substr(start)), firstLine});
  return pieces;
}

// One append, so that commands that run at once can share the file.
void appendRewriteLog(Context& context, const std::string& path) {
  std::string lines;
  for (const auto& [name, count] : context.extension<RewriteLog>().firings) {
    lines += fmt::format("{} {}\n", name, count);
  }
  if (auto* checker = dynamic_cast<ChangeChecker*>(context.extension<Watch>().watcher.get())) {
    for (const auto& [name, root] : checker->checked)
      lines += fmt::format("{} checked {}\n", name, root);
  }
  FILE* file = std::fopen(path.c_str(), "a");
  if (!file) fail("cannot write '{}'", path);
  std::setvbuf(file, nullptr, _IONBF, 0);
  std::fwrite(lines.data(), 1, lines.size(), file);
  std::fclose(file);
}

// No IR text starts as one of these does.
void refuseModel(std::string_view file) {
  if (file.starts_with("ML\xefR")) {
    fail("this is MLIR bytecode, not text\nnote: print it as text with the tool that wrote it");
  }
  constexpr size_t kSample = 64;
  const std::string_view start = file.substr(0, kSample);
  const bool isBinary = std::any_of(start.begin(), start.end(), [](char c) {
    return static_cast<uint8_t>(c) < ' ' && (c < '\t' || c > '\r');
  });
  const auto refuse = [](std::string_view what, std::string_view flag) {
    fail("this is {}, not IR text\nnote: import it with mini-translate {}", what, flag);
  };
  if (isBinary && start.find("TFL3") == 4) refuse("a .tflite model", "--tflite-flatbuffer-to-mlir");
  if (start.starts_with("\x08\x01") || start.starts_with("saved_model_schema_version")) {
    refuse("a SavedModel", "--savedmodel-signaturedefs-to-mlir");
  }
  if ((isBinary && start.starts_with('\n')) || trim(start).starts_with("node {")) {
    refuse("a GraphDef", "--graphdef-to-mlir");
  }
}

void requireKnown(std::string_view kind, std::string_view name, Span<std::string_view> known) {
  if (!known.contains(name)) fail("there is no {} '{}'{}", kind, name, suggestion(name, known));
}

// The first file to be opened would get the number of a closed stream, and then its text. This one
// fails as a closed one does.
void occupyClosedStreams() {
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(stream, F_GETFD) < 0) open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
  }
}

// Outputs have no name yet, so there is nothing to clean up.
void stopAtLostPage(int /*signal*/) {
  writeToStandardError("error: an input was truncated or lost while it was being read\n");
  std::_Exit(1);
}

}  // namespace

Command::Command(std::string_view name, std::string_view usage) : name_(name), usage_(usage) {
  registerAllDialects(context);
  registerAllPasses(registry);
  context.inputName = name;
  context.setDiagnosticHandler(
      [this](const Diagnostic& diagnostic) { writeToStandardError(render(context, diagnostic)); });
  passes.options.dump = writeToStandardError;

  flags.addSwitch("help|h", "Show this help", help_);
  flags.addSwitch("version", "Show the version", version_);
  flags.addString("o|output_file", "FILE", "Where to write; - is standard output", outputPath);
}

void Command::addDebuggingFlags() {
  flags.startSection("Debugging");
  flags.addList("mlir-print-ir-before|print-ir-before|print-before", "PASSES",
                "Print the IR before these passes", passes.options.printBefore);
  flags.addList("mlir-print-ir-after|print-ir-after|print-after", "PASSES",
                "Print the IR after these passes", passes.options.printAfter);
  flags.add("mlir-print-ir-before-all|print-ir-before-all|print-before-all", "",
            "Print the IR before each pass",
            [this](std::string_view) { passes.options.printBefore.emplace_back("*"); });
  flags.add("mlir-print-ir-after-all|print-ir-after-all|print-after-all", "",
            "Print the IR after each pass",
            [this](std::string_view) { passes.options.printAfter.emplace_back("*"); });
  flags.addSwitch("mlir-print-ir-after-change|print-ir-after-change",
                  "Print it only after a pass that changed it", passes.options.printsOnlyChanges);
  flags.addSwitch("mlir-print-ir-after-failure|print-ir-after-failure",
                  "Print the IR after a pass that failed", passes.options.printsAfterFailure);
  flags.addSwitch("mlir-pass-statistics|pass-statistics", "Count the ops and rewrites of each pass",
                  passes.options.keepsStatistics);
  flags.addSwitch("mlir-timing", "Report the time of each stage", timing_);
  flags.addSwitch("mlir-disable-threading", "Use one thread", singleThread_);
  flags.addList("disable-rewrite", "NAMES", "Turn these rewrites off", disabledRewrites_);
  flags.addSwitch("check-numbers", "Run small functions before and after each rewrite and pass",
                  checksNumbers_);
  flags.addPaths("rewrite-log", "Append how often each rewrite fired", rewriteLogPaths_);
}

void Command::addTextFlags() {
  PrintOptions& print = passes.options.printOptions;
  flags.addSwitch("allow-unregistered-dialect", "Accept ops of unknown dialects",
                  context.allowsUnregisteredDialects);
  flags.addPaths("decompositions", "A library that defines ops in terms of others",
                 decompositionPaths_);
  flags.add("syntax", "current|2020", "The spelling of IR text; by default, the input's",
            [this](std::string_view value) {
              requireKnown("syntax", value, {"current", "2020"});
              syntax = value == "2020" ? Syntax::Year2020 : Syntax::Current;
            });
  flags.addSwitch("mlir-print-op-generic", "Print every op in generic form", print.generic);
  flags.add("mlir-print-debuginfo", "",
            "Print locations, and so node names; by default, the input's",
            [this](std::string_view value) {
              printsLocations_ = parseSwitch(value);
              if (!printsLocations_)
                fail("--mlir-print-debuginfo is true or false, not '{}'", value);
              passes.options.printOptions.debugInfo = *printsLocations_;
            });
  flags.addSwitch("mlir-print-local-scope", "Print no aliases", print.localScope);
  flags.add("mlir-elide-elementsattrs-if-larger", "N", "Leave out constants of over N elements",
            [&print](std::string_view value) {
              print.elideElementsAbove = parseInteger(value).value_or(-1);
              if (print.elideElementsAbove < 0) fail("'{}' is no number of elements", value);
            });
  flags.add("mlir-print-elementsattrs-with-hex-if-larger", "N",
            "Print constants of over N elements in hex; -1 is never (default: 100)",
            [&print](std::string_view value) {
              print.hexElementsAbove = parseInteger(value).value_or(-2);
              if (print.hexElementsAbove < -1) fail("'{}' is no number of elements", value);
            });
}

void Command::addTestFlags() {
  flags.addSwitch("split-input-file", "Treat each part between `// -----` lines by itself",
                  splitInput_);
  flags.addSwitch("verify-diagnostics", "Compare diagnostics with `expected-error` comments",
                  verifyDiagnostics_);
}

bool Command::parseFlags(Span<std::string_view> arguments) {
  addDebuggingFlags();
  std::vector<std::string> inputs = flags.parse(arguments);
  if (help_) writeFile("-", fmt::format("usage: {} {}\n{}", name_, usage_, flags.help()));
  if (version_) writeFile("-", fmt::format("{} {}\n", name_, MINI_IR_VERSION));
  if (inputPath != "-") inputs.insert(inputs.begin(), inputPath);  // a flag has named it
  if (inputs.size() > 1) {
    fail("expected one input, not '{}' and '{}'{}", inputs[0], inputs[1],
         outputPath == "-" ? "; the output goes after -o" : "");
  }
  if (!inputs.empty()) inputPath = inputs.front();
  return !help_ && !version_;
}

void Command::applySettings() {
  if (checksNumbers_) context.extension<Watch>().watcher = std::make_unique<ChangeChecker>();
  if (singleThread_) setThreadLimit(1);
  if (!decompositionPaths_.empty()) {
    const Timing::Stage stage = timeStage("decompositions");
    decompositions_.emplace(context, decompositionPaths_);
  }
  if (syntax) passes.options.printOptions.syntax = *syntax;
  if (passes.options.printsOnlyChanges && passes.options.printAfter.empty()) {
    passes.options.printAfter.emplace_back("*");
  }
  for (const auto* names : {&passes.options.printBefore, &passes.options.printAfter}) {
    for (const std::string& name : *names) {
      if (name != "*") requireKnown("pass", name, registry.names());
    }
  }
  for (const std::string& name : disabledRewrites_) {
    requireKnown("rewrite", name, passes.rewriteNames());
    context.extension<RewriteLog>().disabled.insert(name);
  }
}

int Command::run(int argc, char** argv, FunctionRef<bool()> body) {
  // Past `ulimit -f`, a write then fails as it does on a full disk, and is cleaned up.
  std::signal(SIGXFSZ, SIG_IGN);
  std::signal(SIGBUS, stopAtLostPage);
  occupyClosedStreams();
  Timing& timing = context.extension<Timing>();
  const bool ok = reportingErrors(context, {}, [&] {
    if (!parseFlags(std::vector<std::string_view>(argv + 1, argv + argc))) return true;
    InputLog::note(inputPath);
    applySettings();
    const bool succeeded = body();
    for (const std::string& path : rewriteLogPaths_) {
      outputs.checkMayAppend(path);
      appendRewriteLog(context, path);
    }
    return succeeded;
  });
  outputs.discard();
  if (passes.options.keepsStatistics) {
    writeToStandardError("===--- Pass statistics report ---===\n" + passes.statistics);
  }
  if (timing_) writeToStandardError(timing.report());
  return ok ? 0 : 1;
}

bool Command::processPiece(const Piece& piece, FunctionRef<bool()> process) {
  if (!verifyDiagnostics_) return reportingErrors(context, {}, process);
  std::vector<Diagnostic> diagnostics;
  Context::DiagnosticHandler outer = context.setDiagnosticHandler(
      [&](const Diagnostic& diagnostic) { diagnostics.push_back(diagnostic); });
  reportingErrors(context, {}, process);
  context.setDiagnosticHandler(std::move(outer));
  return checkExpectedDiagnostics(context, diagnostics, piece.bytes.view(), context.inputName,
                                  piece.firstLine);
}

std::vector<Command::Piece> Command::readInput(bool isText) {
  const Timing::Stage stage = timeStage("read");
  Buffer file = readFile(inputPath);
  context.inputName = inputPath == "-" ? "<stdin>" : inputPath;
  if (isText || splitInput_) {
    file = decodeText(file);
    context.addSource(context.inputName, file);
  }
  return splitInput_ ? splitPieces(file) : std::vector<Piece>{{file}};
}

bool Command::processInput(bool isText, FunctionRef<bool(const Piece&, Output&)> process) {
  const std::vector<Piece> pieces = readInput(isText);
  // Text that lacks the weights, or is empty, is no version of the input.
  const bool isWhole = passes.options.printOptions.elideElementsAbove < 0 && !verifyDiagnostics_;
  Output& output = outputs.add(outputPath, editsInPlace && isWhole ? inputPath : "");
  bool ok = true;
  for (const Piece& piece : pieces) {
    if (&piece != &pieces.front()) output.write("// -----\n");
    ok &= processPiece(piece, [&] { return process(piece, output); });
  }
  // Standard output cannot be taken back, and tests read the pieces that succeeded.
  if (ok || (outputPath == "-" && splitInput_)) commit();
  return ok;
}

Operation* Command::parse(const Piece& piece) {
  const Timing::Stage stage = timeStage("parse");
  refuseModel(piece.bytes.view());
  const ParsedModule parsed = parseModule(context, piece.bytes, context.inputName,
                                          {.syntax = syntax, .firstLine = piece.firstLine});
  PrintOptions& print = passes.options.printOptions;
  print.syntax = parsed.syntax;
  if (!printsLocations_) {
    print.debugInfo = parsed.locations == SpeltLocations::All;
    const bool hasSome = parsed.locations == SpeltLocations::Some;
    print.locationsOutside = hasSome ? context.identifier(context.inputName).text() : "";
  }
  return parsed.module && decompose(*parsed.module) ? parsed.module : nullptr;
}

bool Command::decompose(Operation& module) {
  return !decompositions_ || decompositions_->apply(passes, module);
}

void Command::print(Operation& module, Output& output) {
  const Timing::Stage stage = timeStage("print");
  mini::print(module, output, passes.options.printOptions);
}

void Command::commit() {
  const Timing::Stage stage = timeStage("write");
  outputs.commit();
}

void writeFile(const std::string& path, std::string_view text) {
  Output output = Output::toFile(path);
  output.write(text);
  output.commit();
}

void writeToStandardError(std::string_view text) { writeAll(STDERR_FILENO, text); }

void exitQuickly(int code) { std::_Exit(code); }

}  // namespace mini
