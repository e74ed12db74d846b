// One libFuzzer program for every reader, and the passes behind it. MINI_FUZZ_READER chooses which.
// Any input may be refused; a finding is a crash, a hang, an internal error, or text that does not
// read back.
#include <cstdio>
#include <cstdlib>

#include "dialects/all_dialects.h"
#include "importers/graphdef/export.h"
#include "importers/graphdef/import.h"
#include "importers/keras/import.h"
#include "importers/protobuf/wire.h"
#include "importers/saved_model/checkpoint.h"
#include "importers/saved_model/import.h"
#include "importers/tflite/reader.h"
#include "ir/support/crc32c.h"
#include "ir/verifier.h"
#include "parser/parser.h"
#include "passes/all_passes.h"
#include "tests/fuzz/mutate_text.h"
#include "tools/check/matcher.h"
#include "tools/convert/converter.h"

namespace mini {
namespace {

[[noreturn]] void reportFinding(const std::string& text) {
  std::fputs(text.c_str(), stderr);
  std::abort();
}

struct Job {
  Job() {
    registerAllDialects(context);
    registerAllPasses(registry);
    context.allowsUnregisteredDialects = true;
    context.setDiagnosticHandler([this](const Diagnostic& report) {
      messages += render(context, report);
      if (report.message.starts_with("internal error")) reportFinding(messages);
    });
  }

  void attempt(FunctionRef<void()> step) {
    reportingErrors(context, {}, [&] {
      step();
      return true;
    });
  }

  Operation* parse(std::string_view text) {
    return parseModule(context, Buffer::copyOf(text), "input.mlir").module;
  }

  Context context;
  PassRegistry registry;
  PassManager passes{context, registry};
  std::string messages;
  Output output = Output::toFile("/dev/null");
};

void requireRoundTrip(Job& job, Operation& module) {
  const std::string text = toText(module);
  const Operation* again =
      parseModule(job.context, Buffer::copyOf(text), "printed.mlir", {.syntax = Syntax::Current})
          .module;
  if (!again) reportFinding("the printed text does not read back:\n" + text + job.messages);
}

// The passes that the text names, as a test's RUN line does, and then each way out.
void fuzzText(Job& job, const Buffer& input) {
  Operation* module = job.parse(input.view());
  if (!module) return;
  requireRoundTrip(job, *module);
  const std::string_view firstLine = input.view().substr(0, input.view().find('\n'));
  for (const std::string_view name : job.registry.names()) {
    if (firstLine.find(fmt::format("-{} ", name)) == std::string_view::npos) continue;
    if (!job.passes.run(*module, {name})) return;
  }
  job.attempt([&] { graphdef::exportGraphDef(*module); });
  job.attempt(
      [&] { tflite::write(*module, job.output, {.selectTfOps = true, .customOps = true}); });
  convert::convertModule(job.passes, *module, {}, job.output);
}

void fuzzPipeline(Job& job, const Buffer& input) {
  Operation* module = job.parse(R"(
    func.func @main(%x: tensor<2xf32>) -> tensor<2xf32> {
      %0 = "tf.AddV2"(%x, %x) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
      return %0 : tensor<2xf32>
    })");
  job.passes.run(*module, {input.view()});
}

void fuzzGraphDef(Job& job, const Buffer& input) {
  convert::convertGraphDef(job.passes, input, {}, job.output);
  const graphdef::GraphDef graph = graphdef::readGraphDef(input);
  Operation& module = graphdef::importGraphDef(job.context, graph, {}, {.allFunctions = true});
  if (!verify(module)) return;
  requireRoundTrip(job, module);
  graphdef::exportGraphDef(module);
  job.passes.run(module, {"tf-standard-pipeline"});
}

// Puts the input in place of `file` in the model that it most likely grew from: the one, in the
// folder that MINI_FUZZ_MODELS names, whose own file has the nearest size. Returns that model.
std::string placeInModel(const Buffer& input, std::string_view file) {
  std::string nearest;
  int64_t leastGap = INT64_MAX;
  for (const std::string_view name : {"graph", "keras", "module"}) {
    const std::string model = fmt::format("{}/{}", std::getenv("MINI_FUZZ_MODELS"), name);
    const Buffer original = readFile(fmt::format("{}.original/{}", model, file));
    const int64_t gap = std::abs(static_cast<int64_t>(original.size() - input.size()));
    if (gap >= leastGap) continue;
    leastGap = gap;
    nearest = model;
  }
  Output replaced = Output::toFile(fmt::format("{}/{}", nearest, file));
  replaced.write(input.view());
  replaced.commit();
  return nearest;
}

void fuzzSavedModel(Job& job, const Buffer& input) {
  const std::string model = placeInModel(input, "saved_model.pb");
  convert::convertPath(job.passes, model, {}, job.output);
  job.attempt(
      [&] { saved_model::importSignatures(job.passes, model, {}, {.upgradeLegacy = true}); });
  saved_model::importObjectGraph(job.context, model, {});
}

void fuzzCheckpoint(Job& job, const Buffer& input) {
  const std::vector<saved_model::TableEntry> entries = saved_model::readSortedTable(input.view());
  const std::string model = placeInModel(input, "variables/variables.index");
  const saved_model::Checkpoint checkpoint(job.context, model + "/variables/variables");
  for (const saved_model::TableEntry& entry : entries) {
    // The header's key is empty, and those of slices start with a zero.
    if (entry.key[0] != '\0') checkpoint.read(entry.key);
  }
  convert::convertPath(job.passes, model, {}, job.output);
}

// Without this, nearly every changed index would be refused for a checksum alone.
void mendChecksums(char* data, size_t size) {
  constexpr size_t kFooterSize = 48;
  constexpr size_t kTrailerSize = 5;
  if (size < kFooterSize) return;
  const auto mend = [&](uint64_t offset, uint64_t blockSize) {
    if (offset > size || blockSize > size || offset + blockSize + kTrailerSize > size) return;
    const uint32_t checksum = saved_model::maskChecksum(crc32c({data + offset, blockSize + 1}));
    std::memcpy(data + offset + blockSize + 1, &checksum, sizeof checksum);
  };
  std::string_view footer(data + size - kFooterSize, kFooterSize);
  const uint64_t endOfData = wire::takeVarint(footer);
  mend(0, endOfData - kTrailerSize);
  wire::takeVarint(footer);
  const uint64_t startOfIndex = wire::takeVarint(footer);
  mend(startOfIndex, wire::takeVarint(footer));
}

void fuzzTflite(Job& job, const Buffer& input) {
  tflite::dump(input, job.output);
  Operation& module = tflite::read(job.context, input);
  if (!verify(module)) return;
  requireRoundTrip(job, module);
  job.attempt([&] { tflite::write(module, job.output, {.customOps = true}); });
  job.passes.run(module, {"tfl-runtime-verify", "tfl-optimize"});
}

void fuzzKeras(Job& job, const Buffer& input) {
  Operation& module = keras::importModel(job.context, keras::openModel(input, ""), {});
  if (verify(module)) job.passes.run(module, {"tfl-convert-pipeline"});
}

// The text is both the directives and the input.
void fuzzCheck(const Buffer& input) {
  const std::vector<check::Directive> directives =
      check::findDirectives(input.view(), "input", {"CHECK"});
  check::matchDirectives(directives, {}, "input", input.view());
}

void fuzz(std::string_view reader, const Buffer& input) {
  Job job;
  job.attempt([&] {
    if (reader == "text") return fuzzText(job, input);
    if (reader == "pipeline") return fuzzPipeline(job, input);
    if (reader == "graphdef") return fuzzGraphDef(job, input);
    if (reader == "saved_model") return fuzzSavedModel(job, input);
    if (reader == "checkpoint") return fuzzCheckpoint(job, input);
    if (reader == "tflite") return fuzzTflite(job, input);
    if (reader == "keras") return fuzzKeras(job, input);
    if (reader == "check") return fuzzCheck(input);
    std::abort();
  });
}

std::string_view chosenReader() {
  const char* reader = std::getenv("MINI_FUZZ_READER");
  return reader ? reader : "text";
}

}  // namespace
}  // namespace mini

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) {
  mini::fuzz(mini::chosenReader(), mini::Buffer::viewOf({data, size}));
  return 0;
}

extern "C" size_t LLVMFuzzerMutate(char* data, size_t size, size_t maxSize);

// Text is changed by tokens three times in four, and all else by bytes.
extern "C" size_t LLVMFuzzerCustomMutator(char* data, size_t size, size_t maxSize, unsigned seed) {
  std::minstd_rand random(seed);
  mini::Job job;
  const std::string_view input(data, size);
  const bool isText = mini::chosenReader() == "text" || input.find("op: \"") != input.npos;
  if (isText && random() % 4 != 0) {
    return mini::mutateText(job.context, std::string(input), random).copy(data, maxSize);
  }
  // What is made of lengths and offsets rarely survives a change of size.
  const bool keepsSize = size > 0 && random() % 2 == 0;
  size = LLVMFuzzerMutate(data, size, keepsSize ? size : maxSize);
  if (mini::chosenReader() == "checkpoint") job.attempt([&] { mini::mendChecksums(data, size); });
  return size;
}
