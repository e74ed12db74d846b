// Decomposes the ways of resampling an image that TFLite lacks.
#include <cmath>
#include <numbers>

#include "passes/tf/decompose/building_blocks.h"
#include "passes/tf/decompose/size_bounds.h"

namespace mini::decompose {
namespace {

constexpr Identifier kKernelType = "kernel_type";
constexpr Identifier kAntialias = "antialias";
constexpr Identifier kMethod = "method";
constexpr Identifier kExtrapolationValue = "extrapolation_value";
constexpr int64_t kLongestSide = 4096;

double keysCubic(double x, double a) {
  if (x >= 2) return 0;
  return x <= 1 ? ((a + 2) * x - (a + 3)) * x * x + 1 : a * (((x - 5) * x + 8) * x - 4);
}

double lanczos(double x, double radius) {
  const double angle = std::numbers::pi * x;
  if (x > radius) return 0;
  return x <= 1e-3 ? 1 : radius * std::sin(angle) * std::sin(angle / radius) / (angle * angle);
}

// The weight of a pixel at a distance that is not negative. Nothing for an unknown kernel.
std::optional<double> kernelAt(std::string_view kernel, double x) {
  if (kernel == "triangle") return std::max(0.0, 1 - x);
  if (kernel == "keyscubic") return keysCubic(x, -0.5);
  if (kernel == "lanczos1") return lanczos(x, 1);
  if (kernel == "lanczos3") return lanczos(x, 3);
  if (kernel == "lanczos5") return lanczos(x, 5);
  return std::nullopt;
}

// What each pixel along one axis of the input adds to each of the output.
class Weights {
 public:
  Weights(Operation& op, int64_t inputs, int64_t outputs)
      : inputs_(inputs), outputs_(outputs), matrix_(inputs * outputs) {
    const int64_t corners = op.boolAttr(attr::align_corners) && outputs > 1;
    scale_ = static_cast<float>(inputs - corners) / static_cast<float>(outputs - corners);
    for (int64_t output = 0; output < outputs; ++output) {
      if (op.is(tf::ResizeArea)) {
        addArea(output);
      } else {
        addCubic(output, op.boolAttr(attr::half_pixel_centers));
      }
    }
  }

  Tensor tensor() const { return Tensor::ofFloats(DType::F32, {inputs_, outputs_}, matrix_); }

 private:
  void add(int64_t input, int64_t output, double weight) {
    matrix_[std::clamp<int64_t>(input, 0, inputs_ - 1) * outputs_ + output] += weight;
  }

  void addArea(int64_t output) {
    const double start = output * scale_;
    const double end = (output + 1) * scale_;
    for (auto input = static_cast<int64_t>(start); input < end; ++input) {
      add(input, output, (std::min(end, input + 1.0) - std::max<double>(start, input)) / scale_);
    }
  }

  // Keys' kernel. With half-pixel centres it is softer, and leaves out what is past the edge.
  void addCubic(int64_t output, bool hasHalfPixelCenters) {
    const float shift = hasHalfPixelCenters ? 0.5F : 0.0F;
    const double a = hasHalfPixelCenters ? -0.5 : -0.75;
    const float place = (output + shift) * scale_ - shift;
    const auto first = static_cast<int64_t>(std::floor(place)) - 1;
    // TensorFlow looks the weights up in a table of this many steps.
    const double fraction = std::rint((place - std::floor(place)) * 1024) / 1024;
    double taps[4] = {};
    double total = 0;
    for (int64_t i = 0; i < 4; ++i) {
      if (hasHalfPixelCenters && (first + i < 0 || first + i >= inputs_)) continue;
      taps[i] = keysCubic(std::abs(i - 1 - fraction), a);
      total += taps[i];
    }
    for (int64_t i = 0; i < 4; ++i) add(first + i, output, taps[i] / total);
  }

  int64_t inputs_;
  int64_t outputs_;
  float scale_;
  std::vector<double> matrix_;
};

bool isPractical(const Operation& op, int64_t side) {
  return side >= 1 && isWithinBound(op, "side", side, kLongestSide);
}

std::optional<Dims> outputSize(Operation& op) {
  std::optional<Dims> size = constantInts(op.operand(op.is(tf::CropAndResize) ? 3 : 1));
  if (!op.operand(0).type().hasRank(4) || op.type().dtype() != DType::F32) return {};
  if (!size || size->size() != 2 || !isPractical(op, (*size)[0]) || !isPractical(op, (*size)[1]))
    return {};
  return size;
}

// x -> a product with a matrix of weights, for each of the two axes
bool resample(Operation& op, Rewriter& rewriter,
              FunctionRef<Tensor(int64_t axis, int64_t inputs, int64_t outputs)> weightsFor) {
  const std::optional<Dims> size = outputSize(op);
  const Type type = op.operand(0).type();
  if (!size || !isPractical(op, type.dim(1)) || !isPractical(op, type.dim(2))) return false;
  auto t = TensorBuilder::forTf(rewriter);
  Value x = t.cast(op.operand(0), DType::F32);
  for (const int64_t axis : {1, 2}) {
    const Tensor weights = weightsFor(axis, type.dim(axis), (*size)[axis - 1]);
    x = t.moveAxis(Term(rewriter, t.moveAxis(x, axis, 3)).times(weights), 3, axis);
  }
  return replaceRefining(rewriter, op, x);
}

bool decomposeResize(Operation& op, Rewriter& rewriter) {
  return resample(op, rewriter, [&](int64_t /*axis*/, int64_t inputs, int64_t outputs) {
    return Weights(op, inputs, outputs).tensor();
  });
}

// [input, output]: how much of each output pixel an input pixel covers. The last reaches on for
// ever.
Term areaWeights(Operation& op, TensorBuilder& t, Size inputs, Size outputs) {
  const auto number = [&](Value x) { return Term(t.builder(), x).cast(DType::F32); };
  const Term from = number(t.asScalar(inputs));
  const Term to = number(t.asScalar(outputs));
  Term scale = from / to;
  if (op.boolAttr(attr::align_corners)) {
    scale = where(to.compare(tf::Greater, 1), (from - 1) / (to - 1), scale);
  }
  const Term input = number(t.expandDims(t.iota(inputs), 1));
  const Term output = number(t.iota(outputs));
  const Term inputEnd = where((input + 1).compare(tf::Less, from), input + 1, from * 4);
  const Term shared = ((output + 1) * scale).apply(tf::Minimum, inputEnd) -
                      (output * scale).apply(tf::Maximum, input);
  return shared.apply(tf::Maximum, shared.constant(0)) / scale;
}

// ResizeArea -> the same products, with weights that are computed if a size is
bool decomposeAreaResize(Operation& op, Rewriter& rewriter) {
  if (decomposeResize(op, rewriter)) return true;
  if (!op.operand(0).type().hasRank(4) || op.operand(1).type().shape() != DimsRef{2}) return false;
  auto t = TensorBuilder::forTf(rewriter);
  const Sizes sizes = sizesFrom(t, op.operand(1));
  Value x = t.cast(op.operand(0), DType::F32);
  for (const int64_t axis : {1, 2}) {
    const Value weights = areaWeights(op, t, t.sizeOf(x, axis), sizes[axis - 1]);
    x = t.moveAxis(rewriter.infer(tf::BatchMatMulV2, {t.moveAxis(x, axis, 3), weights}), 3, axis);
  }
  return replaceRefining(rewriter, op, x);
}

// An antialiasing kernel widens as the image shrinks.
Tensor kernelWeights(Operation& op, int64_t inputs, int64_t outputs, double scale, double shift) {
  const std::string_view kernel = op.stringAttr(kKernelType);
  const double width = op.boolAttr(kAntialias) ? std::max(1 / scale, 1.0) : 1;
  std::vector<double> matrix(inputs * outputs);
  std::vector<double> column(inputs);
  for (int64_t output = 0; output < outputs; ++output) {
    const double place = (output + 0.5 - shift) / scale;
    if (place < 0 || place > inputs) continue;
    double total = 0;
    for (int64_t i = 0; i < inputs; ++i) {
      column[i] = *kernelAt(kernel, std::abs(i + 0.5 - place) / width);
      total += column[i];
    }
    for (int64_t i = 0; i < inputs && total != 0; ++i)
      matrix[i * outputs + output] = column[i] / total;
  }
  return Tensor::ofFloats(DType::F32, {inputs, outputs}, matrix);
}

bool decomposeScaleAndTranslate(Operation& op, Rewriter& rewriter) {
  const Tensor* scales = constantTensor(op.operand(2));
  const Tensor* shifts = constantTensor(op.operand(3));
  for (const Tensor* pair : {scales, shifts}) {
    if (!pair || pair->size() != 2 || pair->dtype() != DType::F32) return false;
  }
  if (!kernelAt(op.stringAttr(kKernelType), 0)) return false;
  return resample(op, rewriter, [&](int64_t axis, int64_t inputs, int64_t outputs) {
    return kernelWeights(op, inputs, outputs, scales->floatAt(axis - 1), shifts->floatAt(axis - 1));
  });
}

// Where each box is sampled along one axis, in a shape that broadcasts to [box, row, column, 1].
struct Samples {
  Term isInside;
  Term place;  // within the image
};

Samples samplesAlong(Term boxes, Size extent, int64_t axis, int64_t count) {
  TensorBuilder t = boxes.builder();
  const auto edge = [&](int64_t column) {
    return boxes.with(t.reshape(t.sliceAxis(boxes, 1, column, 1), {kDynamic, 1, 1, 1}));
  };
  const Term last = boxes.with(t.asScalar(extent)).cast(DType::F32) - 1;
  const Term start = edge(axis - 1);
  const Term end = edge(axis + 1);
  Dims shape = {1, 1, 1, 1};
  shape[axis] = count;
  const Term steps = boxes.with(t.reshape(t.iota(count), shape)).cast(DType::F32);
  // The last digit decides whether the end of a box that reaches the edge is inside the image.
  const Term place =
      count == 1 ? (start + end) * 0.5 * last
                 : fusedMultiplyAdd(start, last,
                                    steps * ((end - start) * last / last.constant(count - 1)));
  const Term clamped = clamp(place, place.constant(0), last);
  return {clamped.compare(tf::Equal, place), clamped};
}

// CropAndResize(images, boxes, box images, size) -> gathers of the pixels around each sample
bool decomposeCropAndResize(Operation& op, Rewriter& rewriter) {
  const std::optional<Dims> size = outputSize(op);
  const Term boxes(rewriter, op.operand(1));
  if (!size || !boxes.type().hasRank(2) || boxes.type().dtype() != DType::F32) return false;
  auto t = TensorBuilder::forTf(rewriter);
  const Sizes sizes = t.sizesOf(op.operand(0));
  const Value pixels = t.reshapeTo(t.cast(op.operand(0), DType::F32),
                                   {t.product(Span<Size>(sizes).first(3)), sizes[3]});
  const Samples rows = samplesAlong(boxes, sizes[1], 1, (*size)[0]);
  const Samples columns = samplesAlong(boxes, sizes[2], 2, (*size)[1]);
  const Term firstRow =
      boxes.with(t.mul(t.reshape(op.operand(2), {kDynamic, 1, 1, 1}), t.asScalar(sizes[1])));
  const auto pixelAt = [&](Term row, Term column) {
    const Term start = (firstRow + row.cast(DType::I32)) * row.with(t.asScalar(sizes[2]));
    return row.with(t.gather(pixels, t.squeeze(start + column.cast(DType::I32), 3), 0));
  };
  const auto interpolate = [&](Term place, FunctionRef<Term(Term)> valueAt) {
    if (op.stringAttr(kMethod) == "nearest") return valueAt((place + 0.5).apply(tf::Floor));
    const Term before = place.apply(tf::Floor);
    const Term first = valueAt(before);
    const Term rise = valueAt(place.apply(tf::Ceil)) - first;
    return first + rise * (place - before);
  };
  const Term crops = interpolate(rows.place, [&](Term row) {
    return interpolate(columns.place, [&](Term column) { return pixelAt(row, column); });
  });
  const Term outside = crops.constant(op.floatAttr(kExtrapolationValue));
  const Term isInside = rows.isInside.apply(tf::LogicalAnd, columns.isInside);
  return replaceRefining(rewriter, op, where(isInside, crops, outside));
}

}  // namespace

void addResamplingDecompositions(RewriteSet& rewrites) {
  rewrites.add("decompose-resampling", {tf::CropAndResize}, decomposeCropAndResize);
  rewrites.add("decompose-resampling", {tf::ResizeArea}, decomposeAreaResize);
  rewrites.add("decompose-resampling", {tf::ResizeBicubic}, decomposeResize);
  rewrites.add("decompose-resampling", {tf::ScaleAndTranslate}, decomposeScaleAndTranslate);
}

}  // namespace mini::decompose
