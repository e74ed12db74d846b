#include "tools/api/quantization_options.h"

#include "ir/support/error.h"
#include "ir/support/strings.h"

namespace mini_ir {
namespace {

using mini::Buffer, mini::CalibrationSample, mini::countOf, mini::DType, mini::fail, mini::Tensor;

constexpr std::pair<std::string_view, DType> kDTypes[] = {
    {"bool", DType::Bool},   {"int8", DType::I8},     {"int16", DType::I16},
    {"int32", DType::I32},   {"int64", DType::I64},   {"uint8", DType::U8},
    {"uint16", DType::U16},  {"uint32", DType::U32},  {"uint64", DType::U64},
    {"float16", DType::F16}, {"float32", DType::F32}, {"float64", DType::F64},
};

Tensor tensorOf(const Array& array) {
  for (const auto& [name, dtype] : kDTypes) {
    if (name != array.dtype) continue;
    const bool isShape =
        std::all_of(array.shape.begin(), array.shape.end(), [](int64_t size) { return size >= 0; });
    if (!isShape || array.bytes.size() % byteSize(dtype) != 0 ||
        mini::numElements(array.shape) !=
            static_cast<int64_t>(array.bytes.size() / byteSize(dtype))) {
      fail("a sample has {} for a {} array of the shape [{}]", countOf(array.bytes.size(), "byte"),
           name, mini::join(array.shape));
    }
    return {dtype, array.shape, Buffer::viewOf(array.bytes)};
  }
  fail("a sample has the unknown dtype '{}'", array.dtype);
}

std::optional<CalibrationSample> nextOf(const QuantizationOptions& options) {
  std::optional<Sample> given;
  try {
    given = options.nextSample();
  } catch (const std::exception& error) {
    fail("{}", error.what());
  } catch (...) {
    fail("the source of the samples failed");
  }
  if (!given) return std::nullopt;
  CalibrationSample sample = {.signature = given->signatureKey,
                              .startsSequence = given->startsSequence};
  for (const Array& array : given->inputs) {
    if (!array.name.empty()) sample.names.push_back(array.name);
    sample.inputs.push_back(tensorOf(array));
  }
  if (!sample.names.empty() && sample.names.size() != sample.inputs.size()) {
    fail("a sample must name all of its arrays, or none");
  }
  return sample;
}

}  // namespace

mini::QuantizationOptions quantizerOptions(const QuantizationOptions& options) {
  mini::QuantizationOptions own = {
      .scheme = options.scheme,
      .calibration = options.calibration,
      .method = options.calibrationMethod,
      .inputType = options.inputType,
      .outputType = options.outputType,
      .integerOnly = options.integerOnly,
      .perTensor = options.perTensor,
      .keepFloat = options.keepFloat,
      .minSnr = options.minSnr,
      .defaultRange = options.defaultRange,
  };
  if (options.nextSample) own.nextSample = [&options] { return nextOf(options); };
  for (const InputStatistics& input : options.inputStatistics) {
    own.inputStatistics.push_back({input.name, input.mean, input.deviation});
  }
  return own;
}

}  // namespace mini_ir
