// One libFuzzer program for every reader, and the passes behind it. MINI_FUZZ_READER chooses which.
// Any input may be refused; a finding is a crash, a hang, an internal error, or text that does not
// read back.
#include <cstdio>
#include <cstdlib>

#include "dialects/all_dialects.h"
#include "importers/graphdef/export.h"
#include "importers/graphdef/import.h"
#include "importers/saved_model/import.h"
#include "importers/tflite/reader.h"
#include "ir/verifier.h"
#include "parser/parser.h"
#include "passes/all_passes.h"
#include "tests/fuzz/mutate_text.h"
#include "tools/check/matcher.h"
#include "tools/convert/converter.h"

namespace mini {
namespace {

struct Job {
  Job() {
    registerAllDialects(context);
    registerAllPasses(registry);
    context.allowsUnregisteredDialects = true;
    context.setDiagnosticHandler(
        [this](const Diagnostic& report) { messages += render(context, report); });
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
  std::string written;
  Output output = Output::toString(written);
};

void requireRoundTrip(Job& job, Operation& module) {
  const std::string text = toText(module);
  const Operation* again =
      parseModule(job.context, Buffer::copyOf(text), "printed.mlir", {.syntax = Syntax::Current})
          .module;
  if (again) return;
  std::fprintf(stderr, "the printed text does not read back:\n%s\n%s", text.c_str(),
               job.messages.c_str());
  std::abort();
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

// The input takes the place of one file in the model that MINI_FUZZ_MODEL names.
void fuzzModelFile(Job& job, const Buffer& input, std::string_view file) {
  const std::string model = std::getenv("MINI_FUZZ_MODEL");
  Output replaced = Output::toFile(fmt::format("{}/{}", model, file));
  replaced.write(input.view());
  replaced.commit();
  convert::convertPath(job.passes, model, {}, job.output);
  saved_model::importSignatures(job.passes, model, {}, {.upgradeLegacy = true});
  saved_model::importObjectGraph(job.context, model, {});
}

void fuzzTflite(Job& job, const Buffer& input) {
  tflite::dump(input, job.output);
  Operation& module = tflite::read(job.context, input);
  if (!verify(module)) return;
  requireRoundTrip(job, module);
  job.attempt([&] { tflite::write(module, job.output, {.customOps = true}); });
  job.passes.run(module, {"tfl-runtime-verify", "tfl-optimize"});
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
    if (reader == "saved_model") return fuzzModelFile(job, input, "saved_model.pb");
    if (reader == "checkpoint") return fuzzModelFile(job, input, "variables/variables.index");
    if (reader == "tflite") return fuzzTflite(job, input);
    if (reader == "check") return fuzzCheck(input);
    std::abort();
  });
  if (job.messages.find("error: internal error") == std::string::npos) return;
  std::fputs(job.messages.c_str(), stderr);
  std::abort();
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
  const std::string_view input(data, size);
  const bool isText = mini::chosenReader() == "text" || input.find("op: \"") != input.npos;
  if (!isText || random() % 4 == 0) return LLVMFuzzerMutate(data, size, maxSize);
  mini::Context context;
  mini::registerAllDialects(context);
  return mini::mutateText(context, std::string(input), random).copy(data, maxSize);
}
