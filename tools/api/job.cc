#include "tools/api/job.h"

#include <unistd.h>

#include "dialects/all_dialects.h"
#include "ir/support/allocator.h"
#include "ir/support/input_log.h"
#include "ir/support/interruption.h"
#include "passes/all_passes.h"
#include "tools/api/quantization_options.h"

namespace mini_ir {
namespace {

using namespace mini;

struct NamedType {
  std::string_view name;
  DType dtype;
};

constexpr NamedType kTypes[] = {
    {"bool", DType::Bool},   {"int8", DType::I8},       {"int16", DType::I16},
    {"int32", DType::I32},   {"int64", DType::I64},     {"uint8", DType::U8},
    {"uint16", DType::U16},  {"uint32", DType::U32},    {"uint64", DType::U64},
    {"float16", DType::F16}, {"bfloat16", DType::BF16}, {"float32", DType::F32},
    {"float64", DType::F64}, {"string", DType::String}, {"complex64", DType::Complex64},
    {"int8", DType::I4},     {"uint8", DType::U4},      {"complex128", DType::Complex128},
};

}  // namespace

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
  };
}

std::string dtypeName(DType dtype) {
  for (const NamedType& type : kTypes) {
    if (type.dtype == dtype) return std::string(type.name);
  }
  return std::string(spelling(dtype));
}

Tensor tensorOf(const Array& array) {
  const auto* type = std::find_if(std::begin(kTypes), std::end(kTypes),
                                  [&](auto known) { return known.name == array.dtype; });
  if (type == std::end(kTypes)) fail("an array has the unknown dtype '{}'", array.dtype);
  const bool isString = type->dtype == DType::String;
  const size_t wanted = storageSize(isString ? DType::U8 : type->dtype, array.shape);
  const size_t given = isString ? array.strings.size() : array.bytes.size();
  if (given != wanted) {
    fail("an array of {}[{}] takes {}, not {}", array.dtype, join(array.shape),
         countOf(wanted, isString ? "string" : "byte"), given);
  }
  if (!isString) return {type->dtype, array.shape, Buffer::viewOf(array.bytes)};
  return Tensor::ofStrings(array.shape, array.strings);
}

}  // namespace mini_ir
