// mini-convert: turns a frozen graph or a SavedModel into a .tflite file.
#include <unistd.h>

#include "importers/tflite/micro_sources.h"
#include "tools/convert/convert_flags.h"
#include "tools/convert/progress.h"

namespace mini::convert {
namespace {

void checkPaths(const Command& command, const CommandOptions& options) {
  if (command.inputPath == "-" && isatty(STDIN_FILENO)) {
    fail("give a frozen graph or a SavedModel: mini-convert MODEL -o model.tflite");
  }
  if (command.outputPath != "-") return;
  if (isatty(STDOUT_FILENO)) fail("give the file to write: -o model.tflite");
  if (options.reportsJson) fail("--report=json needs standard output, so give a file with -o");
}

std::optional<ConvertReport> convertShowingProgress(Command& command, const CommandOptions& options,
                                                    Output& output) {
  std::optional<ProgressLine> progress;
  if (!options.quiet && ProgressLine::hasTerminal()) progress.emplace(command.context);
  return convertPath(command.passes, command.inputPath, options.conversion, output);
}

// The sources are made before any file is written, so that a failure leaves none.
void writeMicroSources(const Command& command, const CommandOptions& options,
                       std::string_view model, const ConvertReport& report) {
  const std::string name =
      tflite::identifierFor(command.outputPath == "-" ? "model" : command.outputPath);
  Output resolver = Output::toFile(options.opResolverPath);
  Output array = Output::toFile(options.cArrayPath);
  if (!options.opResolverPath.empty()) tflite::writeOpResolver(report.file, name, resolver);
  if (!options.cArrayPath.empty()) {
    tflite::writeCArray(model, name, array);
    array.commit();
  }
  if (!options.opResolverPath.empty()) resolver.commit();
}

void printSummary(const Command& command, const CommandOptions& options,
                  const ConvertReport& report) {
  if (options.reportsJson) {
    Output output = Output::toFile("-");
    output.write(summaryJson(report, command.outputPath));
    output.commit();
  } else if (!options.quiet) {
    writeToStandardError(summaryText(report, command.outputPath));
  }
}

bool run(Command& command, const CommandOptions& options) {
  checkPaths(command, options);
  Output file = Output::toFile(command.outputPath);
  // The C array needs the whole model in memory; otherwise it streams to its file.
  const bool keepsBytes = !options.cArrayPath.empty();
  std::string bytes;
  Output memory = Output::toString(bytes);
  const auto report = convertShowingProgress(command, options, keepsBytes ? memory : file);
  if (!report) return false;
  memory.commit();
  writeMicroSources(command, options, bytes, *report);
  file.write(bytes);
  file.commit();
  printSummary(command, options, *report);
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
