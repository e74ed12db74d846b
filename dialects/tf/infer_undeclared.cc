// Result types of common TensorFlow ops that have no declaration.
#include "dialects/tf/infer_undeclared.h"

#include <bit>

#include "dialects/tf/shape_rules.h"

namespace mini::tf {

// Hooks of declared ops.
Types inferShapeOfFirst(Operation& op);
Types inferBroadcast(Operation& op);
Types inferResize(Operation& op);
Types inferVectors(Operation& op);
Types inferPool2D(Operation& op);

namespace {

constexpr Identifier kWindowSize = "window_size";
constexpr Identifier kStride = "stride";
constexpr Identifier kCoefficientCount = "dct_coefficient_count";

Types inferCropAndResize(Operation& op) {
  const Type size = withShapeFrom(op.type(), op.operand(3));
  return {op.type().withShape(
      {operandType(op, 1).dim(0), size.dim(0), size.dim(1), operandType(op, 0).dim(3)})};
}

// Samples by channels in; channels by frames by frequencies out.
Types inferAudioSpectrogram(Operation& op) {
  const Dims input = dimsOfRank(op.operand(0), 2, "the audio");
  const int64_t window = op.intAttr(kWindowSize);
  const int64_t stride = op.intAttr(kStride);
  if (window < 2 || window > INT32_MAX || stride < 1) fail("window_size or stride is out of range");
  int64_t frames = input[0] < window ? 0 : (input[0] - window) / stride + 1;
  if (input[0] == kDynamic) frames = kDynamic;
  const auto transformSize = static_cast<int64_t>(std::bit_ceil(static_cast<uint64_t>(window)));
  return {op.type().withShape({input[1], frames, transformSize / 2 + 1})};
}

Types inferMfcc(Operation& op) {
  Dims dims = dimsOfRank(op.operand(0), 3, "the spectrogram");
  dims[2] = op.intAttr(kCoefficientCount) > 0 ? op.intAttr(kCoefficientCount) : kDynamic;
  return {op.type().withShape(dims)};
}

// The maxima, and their indices.
Types inferMaxPoolWithArgmax(Operation& op) {
  Types types = inferPool2D(op);
  if (!types.empty() && op.numResults() > 1) {
    types.push_back(withShapeOf(resultType(op, 1), types[0]));
  }
  return types;
}

struct Rule {
  std::string_view name;
  size_t operands;
  Types (*infer)(Operation&);
};

constexpr Rule kRules[] = {
    {"AudioSpectrogram", 1, inferAudioSpectrogram},
    {"CropAndResize", 4, inferCropAndResize},
    {"MaxPoolWithArgmax", 1, inferMaxPoolWithArgmax},
    {"Mfcc", 2, inferMfcc},
    {"NonMaxSuppression", 3, inferVectors},
    {"NonMaxSuppressionV2", 4, inferVectors},
    {"RefIdentity", 1, inferShapeOfFirst},
    {"RegexReplace", 3, inferShapeOfFirst},
    {"ResizeArea", 2, inferResize},
    {"ResizeBicubic", 2, inferResize},
    {"StaticRegexReplace", 1, inferShapeOfFirst},
    {"StringLength", 1, inferShapeOfFirst},
    {"StringLower", 1, inferShapeOfFirst},
    {"StringToHashBucket", 1, inferShapeOfFirst},
    {"StringToHashBucketStrong", 1, inferShapeOfFirst},
    {"StringToNumber", 1, inferShapeOfFirst},
    {"StringUpper", 1, inferShapeOfFirst},
    {"Substr", 3, inferBroadcast},
};

}  // namespace

Types inferUndeclared(Operation& op) {
  const auto isTensor = [](Value value) { return value.type().isTensor(); };
  for (const Rule& rule : kRules) {
    if (rule.name != op.def().shortName()) continue;
    const bool isWellFormed = op.numOperands() == rule.operands && op.numResults() > 0 &&
                              std::all_of(op.operands().begin(), op.operands().end(), isTensor) &&
                              std::all_of(op.results().begin(), op.results().end(), isTensor);
    return isWellFormed ? rule.infer(op) : Types();
  }
  return {};
}

}  // namespace mini::tf
