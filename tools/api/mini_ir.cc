// The C++ interface. Each call is a job with a context of its own, so calls share nothing.
#include "tools/api/mini_ir.h"

#include "importers/graphdef/export.h"
#include "importers/graphdef/import.h"
#include "importers/protobuf/text_proto.h"
#include "importers/saved_model/concrete_functions.h"
#include "importers/saved_model/import.h"
#include "importers/tflite/reader.h"
#include "ir/support/interruption.h"
#include "ir/support/sets.h"
#include "ir/support/strings.h"
#include "ir/verifier.h"
#include "parser/parser.h"
#include "passes/tfl/fit/refit.h"
#include "passes/tfr/decompositions.h"
#include "tools/api/job.h"
#include "tools/convert/converter.h"

namespace mini_ir {
namespace {

using namespace mini;

Result runJob(FunctionRef<bool(Job&, Output&)> body) {
  return guarded([&] {
    Job job;
    return runIn(job, body);
  });
}

// Null after an error.
using ModuleSource = FunctionRef<Operation*(Job&)>;

PassManager::Pipeline parsePipeline(Job& job, std::string_view text) {
  try {
    return trim(text).empty() ? PassManager::Pipeline() : job.passes.parse(text);
  } catch (const Error& error) {
    throw Refusal{Status::InvalidArgument, fmt::format("Invalid pass_pipeline: {}", error.what())};
  }
}

Operation* transformed(Job& job, const ModuleOptions& options, ModuleSource source) {
  PassManager::Pipeline pipeline = parsePipeline(job, options.passPipeline);
  const tfr::Decompositions decompositions(job.context, options.decompositions);
  Operation* module = source(job);
  if (!module || !decompositions.apply(job.passes, *module)) return nullptr;
  return tfl::runAndRefit(job.passes, *module, pipeline) ? module : nullptr;
}

// Memory that stays unused costs nothing, while growing copies.
void reserveForWeights(Operation& module, Output& output) {
  constexpr size_t kMost = size_t{1} << 30;
  size_t bytes = 0;
  module.walk([&](Operation& op) {
    const Attribute value = op.attr("value");
    if (value.is(AttrKind::Dense)) bytes += value.tensor().bytes().size();
  });
  output.reserve(std::min(2 * bytes + bytes / 4, kMost));
}

// The file's tables need an alignment that the caller's bytes may not have.
Buffer alignedFile(std::string_view bytes) {
  const bool isAligned = reinterpret_cast<uintptr_t>(bytes.data()) % alignof(std::max_align_t) == 0;
  return isAligned ? Buffer::viewOf(bytes) : Buffer::copyOf(bytes);
}

Result toMlir(const ModuleOptions& options, ModuleSource source) {
  Result result = runJob([&](Job& job, Output& output) {
    Operation* module = transformed(job, options, source);
    job.printOptions.debugInfo = options.showDebugInfo;
    if (!module) return false;
    reserveForWeights(*module, output);
    print(*module, output, job.printOptions);
    return true;
  });
  if (!result.ok()) result.output = "// error";
  return result;
}

Operation* verified(Operation& module) { return verify(module) ? &module : nullptr; }

// Text is answered in the spelling that it was given in.
Operation* parse(Job& job, std::string_view mlir) {
  const ParsedModule parsed = parseModule(job.context, decodeText(Buffer::viewOf(mlir)), "<mlir>");
  job.printOptions.syntax = parsed.syntax;
  return parsed.module;
}

Buffer messageOf(std::string_view type, std::string_view bytes) {
  return bytes.empty() ? Buffer() : wire::readMessage(type, Buffer::viewOf(bytes));
}

// A graph with the library's functions, among which must be those named.
graphdef::GraphDef graphWithLibrary(std::string_view library, Span<std::string_view> names) {
  constexpr uint32_t kLibrary = 2;
  const Buffer functions = messageOf("tensorflow.FunctionDefLibrary", library);
  graphdef::GraphDef graph(Buffer::owning(wire::Writer().buffer(kLibrary, functions).toString()));
  HashSet<std::string_view> present;
  for (const std::string_view function : graph.functions) {
    present.insert(graphdef::FunctionDef::nameOf(function));
  }
  for (const std::string_view name : names) {
    if (present.contains(name)) continue;
    throw Refusal{Status::NotFound, fmt::format("Cannot find function {}", name)};
  }
  return graph;
}

Result toTflite(FunctionRef<bool(Job&, Output&)> convert) {
  return runJob([&](Job& job, Output& output) {
    job.passes.options.verifyEach = false;
    return convert(job, output);
  });
}

Result moduleToTflite(const TfliteOptions& options, ModuleSource source) {
  return toTflite([&](Job& job, Output& output) {
    // The import needs the signatures of the ops that these define.
    const tfr::Decompositions decompositions(job.context, options.decompositions);
    Operation* module = source(job);
    return module && convert::convertModule(job.passes, *module, converterOptions(options), output);
  });
}

}  // namespace

const char* version() { return MINI_IR_VERSION; }

void setInterruptionCheck(int (*isWanted)(void*), void* context) {
  mini::setInterruptionCheck(isWanted, context);
}

Result importGraphDef(std::string_view graphDef, const ModuleOptions& options) {
  return importGraphDef(graphDef, GraphInterface(), options);
}

Result importGraphDef(std::string_view graphDef, const GraphInterface& interface,
                      const ModuleOptions& options) {
  return toMlir(options, [&](Job& job) {
    const graphdef::GraphDef graph(messageOf("tensorflow.GraphDef", graphDef));
    const graphdef::Interface boundary = {
        .feeds = graphdef::parseFeeds(job.context, splitAndTrim(interface.inputNames, ','),
                                      splitAndTrim(interface.inputDataTypes, ','),
                                      splitAndTrim(interface.inputShapes, ':'),
                                      graphdef::Feed::Shape::OfNode),
        .fetches = splitAndTrim(interface.outputNames, ','),
    };
    return verified(graphdef::importGraphDef(job.context, graph, boundary));
  });
}

Result importFunction(std::string_view functionDef, std::string_view library,
                      const ModuleOptions& options) {
  return toMlir(options, [&](Job& job) {
    const Buffer function = messageOf("tensorflow.FunctionDef", functionDef);
    const std::string_view name = graphdef::FunctionDef::nameOf(function.view());
    return verified(graphdef::importFunction(job.context, graphWithLibrary(library, {name}), name));
  });
}

Result convertSavedModel(const std::string& path, const SavedModelOptions& model,
                         const ModuleOptions& options) {
  return toMlir(options, [&](Job& job) {
    return saved_model::importObjectGraph(job.context, existing(path), model.exportedNames);
  });
}

Result convertSavedModelV1(const std::string& path, const SavedModelOptions& model,
                           const ModuleOptions& options) {
  return toMlir(options, [&](Job& job) {
    Operation* module = saved_model::importSignatures(
        job.passes, existing(path), {model.tags, model.exportedNames},
        {model.upgradeLegacy, model.liftVariables, model.includeVariablesInInitializers});
    return module && job.passes.run(*module, {"tf-standard-pipeline"}) ? module : nullptr;
  });
}

Result convertSavedModelV1Lite(const std::string& path, const SavedModelOptions& model,
                               const ModuleOptions& options) {
  return toMlir(options, [&](Job& job) {
    return saved_model::importSignaturesLite(
        job.context, existing(path), {model.tags, model.exportedNames}, model.upgradeLegacy);
  });
}

Result tfliteToMlir(std::string_view tflite, const ModuleOptions& options) {
  return toMlir(options,
                [&](Job& job) { return verified(tflite::read(job.context, alignedFile(tflite))); });
}

Result runPassPipeline(std::string_view mlir, const ModuleOptions& options) {
  return toMlir(options, [&](Job& job) { return parse(job, mlir); });
}

Result exportGraphDef(std::string_view mlir, ProtoFormat format, const ModuleOptions& options) {
  return runJob([&](Job& job, Output& output) {
    Operation* module = transformed(job, options, [&](Job&) { return parse(job, mlir); });
    if (!module || !job.passes.run(*module, {"tf-functional-to-executor-conversion",
                                             "tf-executor-break-up-islands"})) {
      return false;
    }
    const wire::Writer graph = graphdef::exportGraphDef(*module);
    // A byte of weights is up to four of text.
    output.reserve((format == ProtoFormat::Binary ? 1 : 4) * graph.size());
    if (format == ProtoFormat::Binary) {
      graph.writeTo(output);
    } else {
      wire::writeText("tensorflow.GraphDef", graph.toString(), output);
    }
    return true;
  });
}

Result savedModelToTflite(const std::string& path, const TfliteOptions& options) {
  return toTflite([&](Job& job, Output& output) {
    return convert::convertPath(job.passes, existing(path), converterOptions(options), output)
        .has_value();
  });
}

Result kerasToTflite(const std::string& path, const std::string& weightsPath,
                     const TfliteOptions& options) {
  return toTflite([&](Job& job, Output& output) {
    requireSet("keras", "a Keras file");
    convert::ConvertOptions all = converterOptions(options);
    all.isKerasFile = true;
    all.kerasWeightsPath = weightsPath;
    return convert::convertPath(job.passes, existing(path, "Keras file"), all, output).has_value();
  });
}

Result graphDefToTflite(std::string_view graphDef, const TfliteOptions& options) {
  return toTflite([&](Job& job, Output& output) {
    return convert::convertGraphDef(job.passes, Buffer::viewOf(graphDef), converterOptions(options),
                                    output)
        .has_value();
  });
}

Result tfliteToTflite(std::string_view tflite, const TfliteOptions& options) {
  return toTflite([&](Job& job, Output& output) {
    return convert::convertTflite(job.passes, alignedFile(tflite), converterOptions(options),
                                  output)
        .has_value();
  });
}

Result functionsToTflite(const std::vector<ConcreteFunction>& functions, std::string_view library,
                         const TfliteOptions& options) {
  return moduleToTflite(options, [&](Job& job) {
    std::vector<saved_model::ConcreteFunction> traced;
    std::vector<std::string_view> names;
    for (const ConcreteFunction& function : functions) {
      names.push_back(function.name);
      traced.push_back(
          {function.name, function.signatureKey, function.inputNames, function.outputNames});
      for (const Capture& capture : function.captures) {
        traced.back().captures.push_back(
            {capture.name, messageOf("tensorflow.TensorProto", capture.tensorProto)});
      }
    }
    return saved_model::importConcreteFunctions(job.passes, graphWithLibrary(library, names),
                                                traced);
  });
}

Result mlirToTflite(std::string_view mlir, const TfliteOptions& options) {
  return moduleToTflite(options, [&](Job& job) { return parse(job, mlir); });
}

}  // namespace mini_ir
