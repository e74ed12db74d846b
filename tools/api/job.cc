#include "tools/api/job.h"

#include <unistd.h>

#include "dialects/all_dialects.h"
#include "importers/numpy/type_names.h"
#include "ir/support/allocator.h"
#include "ir/support/input_log.h"
#include "ir/support/interruption.h"
#include "passes/all_passes.h"
#include "tools/api/quantization_options.h"

namespace mini_ir {

using namespace mini;

Job::Job() {
  registerAllDialects(context);
  registerAllPasses(registry);
}

Result guarded(FunctionRef<Result()> call) {
  try {
    return call();
  } catch (const Interrupted&) {
    return {Status::Cancelled, "", "interrupted"};
  } catch (const std::bad_alloc&) {
    return {Status::ResourceExhausted, "", "out of memory"};
  } catch (const std::exception& error) {
    return {Status::Internal, "", error.what()};
  }
}

Result runIn(Job& job, FunctionRef<bool(Job&, Output&)> body) {
  Result result;
  const size_t earlierErrors = job.context.errorCount();
  const InputLog inputs;
  bool lacksMemory = false;
  job.context.setDiagnosticHandler([&](const Diagnostic& diagnostic) {
    lacksMemory |= diagnostic.message == "out of memory";
    result.message += render(job.context, diagnostic);
  });
  Output output = Output::toString(result.output);
  std::optional<Refusal> refusal;
  const bool succeeded = reportingErrors(job.context, {}, [&] {
    try {
      const bool isDone = body(job, output);
      inputs.checkUnchanged();
      return isDone;
    } catch (Refusal& thrown) {
      refusal = std::move(thrown);
      return false;
    }
  });
  job.context.setDiagnosticHandler(nullptr);
  if (refusal) return {refusal->status, "", refusal->message};
  if (!succeeded || job.context.errorCount() > earlierErrors) {
    return {lacksMemory ? Status::ResourceExhausted : Status::InvalidArgument, "", result.message};
  }
  output.commit();
  return result;
}

std::string existing(const std::string& path, std::string_view what) {
  if (::access(path.c_str(), F_OK) == 0 || (errno != ENOENT && errno != ENOTDIR)) return path;
  throw Refusal{Status::NotFound, fmt::format("there is no {} at '{}'", what, path)};
}

convert::ConvertOptions converterOptions(const TfliteOptions& options) {
  return {
      .inputArrays = options.inputArrays,
      .outputArrays = options.outputArrays,
      .inputShapes = options.inputShapes,
      .tags = options.tags,
      .signatureKeys = options.signatureKeys,
      .decompositions = options.decompositions,
      .targetRuntime = options.targetRuntime,
      .allowCustomOps = options.allowCustomOps,
      .enableSelectTfOps = options.enableSelectTfOps,
      .verify = options.verify || !options.verifyInputs.empty(),
      .verifyInputs = options.verifyInputs,
      .tolerance = options.tolerance,
      .quantization = quantizerOptions(options.quantization),
      .outputFormat = options.outputFormat,
  };
}

Tensor tensorOf(const Array& array) {
  const std::optional<DType> dtype = numpy::typeNamed(array.dtype);
  if (!dtype) fail("an array has the unknown dtype '{}'", array.dtype);
  const bool isString = *dtype == DType::String;
  const size_t wanted = storageSize(isString ? DType::U8 : *dtype, array.shape);
  const size_t given = isString ? array.strings.size() : array.bytes.size();
  if (given != wanted) {
    fail("an array of {}[{}] takes {}, not {}", array.dtype, join(array.shape),
         countOf(wanted, isString ? "string" : "byte"), given);
  }
  if (!isString) return {*dtype, array.shape, Buffer::viewOf(array.bytes)};
  return Tensor::ofStrings(array.shape, array.strings);
}

}  // namespace mini_ir
