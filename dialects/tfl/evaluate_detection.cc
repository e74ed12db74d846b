// The ops that pick boxes, one of which is the only custom op that the stock interpreter needs.
#include "dialects/kernels/layers/detection.h"
#include "dialects/tfl/attributes.h"
#include "dialects/tfl/evaluating.h"

namespace mini::tfl {
namespace {

using Options = std::map<std::string_view, double>;

// The numbers of a FlexBuffer map. Dialects are built without the flatbuffers package.
Options numbersOf(std::string_view bytes) {
  enum FlexType : uint8_t { kInt = 1, kUnsigned = 2, kFloat = 3, kMap = 9, kBool = 26 };
  const auto read = [&](uint64_t at, uint64_t width) {
    if (width > 8 || at > bytes.size() || width > bytes.size() - at)
      fail("its options are damaged");
    uint64_t value = 0;
    std::memcpy(&value, bytes.data() + at, width);
    return value;
  };
  const auto follow = [&](uint64_t at, uint64_t width) { return at - read(at, width); };
  const uint64_t rootWidth = read(bytes.size() - 1, 1);
  const uint64_t rootType = read(bytes.size() - 2, 1);
  if (rootType / 4 != kMap) fail("its options are no map");
  const uint64_t values = follow(bytes.size() - 2 - rootWidth, rootWidth);
  const uint64_t width = uint64_t{1} << rootType % 4;
  const uint64_t count = read(values - width, width);
  const uint64_t keyWidth = read(values - 2 * width, width);
  const uint64_t keys = follow(values - 3 * width, width);

  Options options;
  for (uint64_t i = 0; i < count; ++i) {
    const uint64_t start = follow(keys + i * keyWidth, keyWidth);
    read(start, 1);
    const std::string_view key = bytes.substr(start, bytes.find('\0', start) - start);
    const uint64_t bits = read(values + i * width, width);
    const uint64_t unused = 64 - 8 * width;
    switch (read(values + count * width + i, 1) / 4) {
      case kInt:
        options[key] = static_cast<double>(static_cast<int64_t>(bits << unused) >> unused);
        break;
      case kUnsigned:
      case kBool:
        options[key] = static_cast<double>(bits);
        break;
      case kFloat:
        options[key] = floatFromBits(width == 8 ? DType::F64 : DType::F32, bits);
        break;
      default:
        break;
    }
  }
  return options;
}

void detect(Evaluation& e, FunctionRef<std::optional<double>(Identifier)> option) {
  const auto real = [&](Identifier name) { return static_cast<float>(option(name).value_or(0)); };
  const auto count = [&](Identifier name, double fallback = 0) {
    const double value = option(name).value_or(fallback);
    return static_cast<int64_t>(std::abs(value) <= INT32_MAX ? value : -1);
  };
  const auto floats = [&](size_t index) { return integer::dequantize(scaledInput(e, index)); };
  e.require(e.numInputs() == 3);
  e.setAll(kernels::detect(floats(0), floats(1), floats(2),
                           {.maxDetections = count("max_detections"),
                            .maxClassesPerDetection = count("max_classes_per_detection"),
                            .detectionsPerClass = count("detections_per_class", 100),
                            .numClasses = count("num_classes"),
                            .suppressesEachClass = count("use_regular_nms") != 0,
                            .scoreThreshold = real("nms_score_threshold"),
                            .iouThreshold = real("nms_iou_threshold"),
                            .yScale = real("y_scale"),
                            .xScale = real("x_scale"),
                            .heightScale = real("h_scale"),
                            .widthScale = real("w_scale")}));
}

}  // namespace

void evaluateCustom(Evaluation& e) {
  const std::string_view code = e.op.stringAttr(attr::custom_code);
  if (code != "TFLite_Detection_PostProcess") {
    fail("the kernel of the custom op '{}' is not part of mini-ir", code);
  }
  const std::string bytes = bytesOf(e.op.attr(attr::custom_option));
  const Options options = numbersOf(bytes);
  detect(e, [&](Identifier name) {
    const auto found = options.find(name.text());
    return found == options.end() ? std::nullopt : std::optional(found->second);
  });
}

void evaluateDetectionPostprocess(Evaluation& e) {
  detect(e, [&](Identifier name) -> std::optional<double> {
    const Attribute value = e.op.attr(name);
    if (!value) return std::nullopt;
    return value.is(AttrKind::Float) ? value.floating() : static_cast<double>(value.integer());
  });
}

// V4 and V5.
void evaluateNonMaxSuppression(Evaluation& e) {
  const auto real = [&](size_t index) {
    return static_cast<float>(e.has(index) ? e.number(index) : 0);
  };
  std::vector<Tensor> results = kernels::suppressAsTflite(
      floatInput(e, 0), floatInput(e, 1), {e.integer(2), real(3), real(4), real(5)});
  if (e.op.is(non_max_suppression_v4)) results.erase(results.begin() + 1);
  e.setAll(results);
}

}  // namespace mini::tfl
