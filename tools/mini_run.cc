// mini-run: runs a SavedModel, a frozen graph, a .tflite file or IR text.
#include <unistd.h>

#include <chrono>

#include "importers/numpy/npz.h"
#include "ir/support/threads.h"
#include "tools/convert/convert_flags.h"
#include "tools/run/model.h"
#include "tools/run/summary.h"

namespace mini::run {
namespace {

struct RunOptions {
  convert::ConvertOptions model;
  std::string inputsPath;
  std::string dumpPath;
  int64_t seed = 0;
  int64_t repeats = 0;
  int64_t threads = 0;
  bool profile = false;
};

void addNumber(Flags& flags, std::string_view name, std::string_view help, int64_t& target) {
  flags.add(name, "N", help, [name, &target](std::string_view text) {
    target = parseInteger(text).value_or(-1);
    if (target < 0 || target > INT32_MAX) fail("--{} takes a whole number, not '{}'", name, text);
  });
}

void addRunFlags(Command& command, RunOptions& options) {
  convert::addModelFlags(command, options.model);
  Flags& flags = command.flags;
  flags.addList("signature", "KEY", "The one to run; by default, `serving_default`",
                options.model.signatureKeys);
  flags.startSection("The run");
  flags.addString("inputs", "FILE", "A .npy or .npz file; by default, noise", options.inputsPath);
  addNumber(flags, "seed", "Of the noise", options.seed);
  flags.addString("dump", "FILE", "Write every inner tensor to an .npz file", options.dumpPath);
  flags.addSwitch("profile", "Print the time and the multiplications of each op", options.profile);
  addNumber(flags, "runs", "Run N times more, and print the median time", options.repeats);
  addNumber(flags, "threads", "Use at most N threads; by default, every core", options.threads);
}

void checkOptions(const Command& command, const RunOptions& options) {
  if (command.inputPath == "-" && isatty(STDIN_FILENO)) fail("give a model: mini-run MODEL");
  if (options.dumpPath == "-") fail("--dump needs a file");
  if (options.model.signatureKeys.size() > 1) fail("only one signature can run at a time");
}

void writeOutputs(const ModelSignature& signature, Span<Tensor> outputs, bool isSingleArray,
                  Output& file) {
  if (isSingleArray) {
    return numpy::writeArray(outputs[0], [&](std::string_view bytes) { file.write(bytes); });
  }
  numpy::ArchiveWriter archive(file);
  for (size_t i = 0; i < outputs.size(); ++i) archive.add(signature.outputs[i].name, outputs[i]);
  archive.finish();
}

std::vector<Tensor> runAndDump(Evaluator& evaluator, const ModelSignature& signature,
                               Span<Tensor> inputs, Output& file) {
  numpy::ArchiveWriter archive(file);
  size_t inputsSeen = 0;
  evaluator.observer = [&](Value value, const Tensor& tensor) {
    const bool isInput = value.isArgument() && inputsSeen < inputs.size();
    if (isInput) archive.add(signature.inputs[inputsSeen++].name, tensor);
    if (!value.isArgument()) archive.add(nameOf(value), tensor);
  };
  std::vector<Tensor> outputs = evaluator.run(*signature.function, inputs);
  evaluator.observer = nullptr;
  archive.finish();
  return outputs;
}

// The first run has planned the model and packed its weights.
std::string timeRuns(Evaluator& evaluator, const ModelSignature& signature, Span<Tensor> inputs,
                     const RunOptions& options) {
  using Clock = std::chrono::steady_clock;
  evaluator.isProfiling = options.profile;
  std::vector<double> times;
  while (std::ssize(times) < std::max<int64_t>(options.repeats, 1)) {
    const Clock::time_point start = Clock::now();
    evaluator.run(*signature.function, inputs);
    times.push_back(std::chrono::duration<double, std::milli>(Clock::now() - start).count());
  }
  std::sort(times.begin(), times.end());
  std::string text = options.profile ? profileText(evaluator.costs(), std::ssize(times)) : "";
  if (options.repeats == 0) return text;
  return text + fmt::format("median {:.3f} ms, least {:.3f} ms, of {}\n", times[times.size() / 2],
                            times[0], countOf(times.size(), "run"));
}

bool run(Command& command, const RunOptions& options) {
  checkOptions(command, options);
  Output& file = command.outputs.add(command.outputPath);
  Output* dump = command.outputs.addIfNamed(options.dumpPath);
  if (options.threads > 0) setThreadLimit(options.threads);
  command.passes.options.verifyEach = false;
  const std::optional<Model> model = load(command.passes, command.inputPath, options.model);
  if (!model) return false;
  const std::vector<std::string>& keys = options.model.signatureKeys;
  const ModelSignature& signature = chooseSignature(model->signatures, keys.empty() ? "" : keys[0]);
  const bool isSingleArray = command.outputPath.ends_with(".npy");
  if (isSingleArray && signature.outputs.size() != 1) {
    fail("a .npy file holds one array, but the model has {}; write an .npz file",
         countOf(signature.outputs.size(), "output"));
  }
  const std::vector<Tensor> inputs =
      options.inputsPath.empty()
          ? noiseInputs(signature, {.seed = static_cast<uint64_t>(options.seed)})
          : bindInputs(signature, readArrays(options.inputsPath));

  const Timing::Stage stage = command.timeStage("run");
  Evaluator evaluator(*model->module);
  const std::vector<Tensor> outputs = dump ? runAndDump(evaluator, signature, inputs, *dump)
                                           : evaluator.run(*signature.function, inputs);
  std::string text;
  if (command.outputPath == "-") {
    for (size_t i = 0; i < outputs.size(); ++i)
      text += outputSummary(signature.outputs[i], outputs[i]);
  } else {
    writeOutputs(signature, outputs, isSingleArray, file);
  }
  if (options.profile || options.repeats > 0)
    text += timeRuns(evaluator, signature, inputs, options);
  (command.outputPath == "-" ? file : command.outputs.add("-")).write(text);
  command.commit();
  return true;
}

}  // namespace
}  // namespace mini::run

int main(int argc, char** argv) {
  mini::Command command("mini-run", "MODEL [--inputs=IN.npz] [-o OUT.npz] [flags]");
  mini::run::RunOptions options;
  mini::run::addRunFlags(command, options);
  mini::exitQuickly(command.run(argc, argv, [&] { return mini::run::run(command, options); }));
}
