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
  const std::vector<std::string> outputs = {command.outputPath, options.cArrayPath,
                                            options.opResolverPath};
  for (const std::string& path : outputs) {
    if (!path.empty() && std::count(outputs.begin(), outputs.end(), path) > 1) {
      fail("two outputs would both be written to '{}'", path);
    }
  }
  if (command.outputPath != "-") return;
  if (isatty(STDOUT_FILENO)) fail("give the file to write: -o model.tflite");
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

// Every file is made before any takes its name, so that a failure leaves none.
void commitWithMicroSources(Command& command, const CommandOptions& options, std::string_view model,
                            const ConvertReport& report, Output& file) {
  const Timing::Stage stage = command.timeStage("write");
  const std::string name =
      tflite::identifierFor(command.outputPath == "-" ? "model" : command.outputPath);
  const bool wantsResolver = !options.opResolverPath.empty();
  const bool wantsArray = !options.cArrayPath.empty();
  Output resolver = Output::toFile(options.opResolverPath);
  Output array = Output::toFile(options.cArrayPath);
  // Reserving opens a file, which a path that is wrong does not survive.
  if (wantsResolver) {
    resolver.reserve(0);
    tflite::writeOpResolver(report.file, name, resolver);
  }
  if (wantsArray) {
    array.reserve(0);
    tflite::writeCArray(model, name, array);
    file.write(model);
  }
  file.commit();
  if (wantsArray) array.commit();
  if (wantsResolver) resolver.commit();
}

void printSummary(const Command& command, const CommandOptions& options,
                  const ConvertReport& report) {
  if (options.reportsJson) {
    writeFile("-", summaryJson(report, command.outputPath));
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
  commitWithMicroSources(command, options, bytes, *report, file);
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
