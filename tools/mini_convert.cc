// mini-convert: turns a frozen graph or a SavedModel into a .tflite file.
#include <unistd.h>

#include "importers/tflite/micro/sources.h"
#include "tools/convert/convert_flags.h"
#include "tools/convert/micro_target.h"
#include "tools/convert/progress.h"
#include "tools/convert/refusal.h"
#include "tools/convert/text_output.h"

namespace mini::convert {
namespace {

void checkPaths(const Command& command, const CommandOptions& options) {
  if (command.inputPath == "-" && isatty(STDIN_FILENO)) {
    fail("give a frozen graph or a SavedModel: mini-convert MODEL -o model.tflite");
  }
  if (command.outputPath != "-") return;
  if (isatty(STDOUT_FILENO) && !textFormatOf(options.conversion)) {
    fail("give the file to write: -o model.tflite");
  }
  if (options.reportsJson) fail("--report=json needs standard output, so give a file with -o");
}

std::optional<ConvertReport> convertShowingProgress(Command& command, const CommandOptions& options,
                                                    Output& output) {
  std::optional<ProgressLine> progress;
  const auto& passOptions = command.passes.options;
  const bool printsIr = !passOptions.printBefore.empty() || !passOptions.printAfter.empty();
  if (!options.quiet && !printsIr) progress.emplace(command.context);
  return convertPath(command.passes, command.inputPath, options.conversion, output);
}

// A program that asked for JSON gets it for a refusal too.
std::optional<ConvertReport> convertOrReport(Command& command, const CommandOptions& options,
                                             Output& output) {
  Context& context = command.context;
  std::vector<Diagnostic> errors;
  Context::DiagnosticHandler outer;
  outer = context.setDiagnosticHandler([&](const Diagnostic& diagnostic) {
    if (diagnostic.severity == Severity::Error) errors.push_back(diagnostic);
    outer(diagnostic);
  });
  std::optional<ConvertReport> report = convertShowingProgress(command, options, output);
  context.setDiagnosticHandler(outer);
  if (report || !options.reportsJson) return report;
  command.outputs.discard();
  command.outputs.add("-").write(refusalJson(errors, context.extension<Refusal>()));
  command.commit();
  return std::nullopt;
}

bool run(Command& command, CommandOptions& options) {
  implyMicroTarget(options);
  checkPaths(command, options);
  if (!options.cArrayPath.empty() && textFormatOf(options.conversion)) {
    fail("--emit-c-array is for a .tflite file, not for --output_format={}",
         options.conversion.outputFormat);
  }
  OutputSet& outputs = command.outputs;
  Output& file = outputs.add(command.outputPath);
  Output* array = outputs.addIfNamed(options.cArrayPath);
  Output* resolver = outputs.addIfNamed(options.opResolverPath);
  Output* header = outputs.addIfNamed(options.headerPath);
  Output* page = outputs.addIfNamed(options.pagePath);
  Output* vectors = outputs.addIfNamed(options.testVectorsPath);
  Output* json = options.reportsJson ? &outputs.add("-") : nullptr;

  // These need the whole model in memory; otherwise it streams to its file.
  const bool keepsBytes = array || vectors;
  std::string bytes;
  Output memory = Output::toString(bytes);
  const auto report = convertOrReport(command, options, keepsBytes ? memory : file);
  if (!report) return false;
  memory.commit();
  const std::string name = !options.cSymbol.empty()    ? options.cSymbol
                           : command.outputPath == "-" ? "model"
                                                       : tflite::identifierFor(command.outputPath);
  if (header) tflite::writeHeader(report->file, name, *header);
  if (resolver) tflite::writeOpResolver(report->file, name, *resolver);
  if (page) page->write(report->quantization->page);
  if (array) tflite::writeCArray(bytes, name, *array);
  if (vectors) writeTestVectors(command.context, bytes, *report->file.micro, name, *vectors);
  if (keepsBytes) file.write(bytes);
  if (json) json->write(summaryJson(*report, command.outputPath));
  command.commit();
  if (!json && !options.quiet) writeToStandardError(summaryText(*report, command.outputPath));
  return true;
}

}  // namespace
}  // namespace mini::convert

int main(int argc, char** argv) {
  mini::Command command("mini-convert", "MODEL -o FILE [flags]");
  mini::convert::CommandOptions options;
  mini::convert::addConvertFlags(command, options);
  mini::exitQuickly(command.run(argc, argv, [&] { return mini::convert::run(command, options); }));
}
