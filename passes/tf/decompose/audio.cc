// Decomposes the front end of TensorFlow's speech models: a spectrogram, and its cepstrum.
#include <bit>
#include <cmath>
#include <numbers>

#include "passes/tf/decompose/decompose.h"

namespace mini::decompose {
namespace {

constexpr Identifier kWindowSize = "window_size";
constexpr Identifier kStride = "stride";
constexpr Identifier kMagnitudeSquared = "magnitude_squared";
constexpr Identifier kLowestFrequency = "lower_frequency_limit";
constexpr Identifier kHighestFrequency = "upper_frequency_limit";
constexpr Identifier kBandCount = "filterbank_channel_count";
constexpr Identifier kCoefficientCount = "dct_coefficient_count";
constexpr int64_t kLongestWindow = int64_t{1} << 16;
constexpr int64_t kMostBands = 256;

Tensor periodicHannWindow(int64_t size) {
  std::vector<double> weights;
  for (int64_t i = 0; i < size; ++i) {
    weights.push_back(0.5 - 0.5 * std::cos(2 * std::numbers::pi * i / size));
  }
  return Tensor::ofFloats(DType::F32, {size}, weights);
}

// AudioSpectrogram(samples) -> |RFFT(frames * window)|
bool decomposeSpectrogram(Operation& op, Rewriter& rewriter) {
  const Value samples = op.operand(0);
  const int64_t size = op.intAttr(kWindowSize);
  const int64_t stride = op.intAttr(kStride);
  const int64_t length = samples.type().dim(0);
  if (!samples.type().hasRank(2) || size < 2 || size > kLongestWindow || stride < 1 ||
      stride > kLongestWindow || (length != kDynamic && length < size)) {
    return false;
  }
  auto t = TensorBuilder::forTf(rewriter);
  const Size count = t.quotient(t.sum(t.sizeOf(samples, 0), stride - size), stride);
  const Term starts = Term(rewriter, t.expandDims(t.iota(count), 1)) * stride;
  const Value places = t.add(starts, t.iota(size));
  const Value frames = t.gather(t.transpose(samples, {1, 0}), places, 1);
  const Value windowed = t.mul(frames, t.constant(periodicHannWindow(size)));

  const auto points = static_cast<int64_t>(std::bit_ceil(static_cast<uint64_t>(size)));
  const Type type = samples.type().withShape({samples.type().dim(1), count.known, points / 2 + 1});
  const Value padded = t.padAxis(windowed, 2, 0, points - size);
  const Value spectrum =
      rewriter.build(tf::RFFT, {padded, t.ints({points})}, type.withElement(DType::Complex64));
  const Value magnitude = rewriter.build(tf::ComplexAbs, {spectrum}, type);
  const bool isSquared = op.boolAttr(kMagnitudeSquared);
  return replaceRefining(rewriter, op, isSquared ? t.unary(tf::Square, magnitude) : magnitude);
}

double melOf(double frequency) { return 1127 * std::log1p(frequency / 700); }

// Triangles, evenly spaced in mels, each of which reaches to its neighbours' peaks.
Tensor melFilterBank(Operation& op, int64_t bins, int64_t bands, double sampleRate) {
  const double lowest = op.floatAttr(kLowestFrequency);
  const double highest = op.floatAttr(kHighestFrequency);
  const double spacing = (melOf(highest) - melOf(lowest)) / (bands + 1);
  const double binWidth = 0.5 * sampleRate / (bins - 1);
  std::vector<double> weights(bins * bands);
  for (int64_t bin = 0; bin < bins; ++bin) {
    if (bin < std::floor(1.5 + lowest / binWidth) || bin > highest / binWidth) continue;
    const double place = (melOf(bin * binWidth) - melOf(lowest)) / spacing;
    for (int64_t band = 0; band < bands; ++band) {
      weights[bin * bands + band] = std::max(0.0, 1 - std::abs(place - (band + 1)));
    }
  }
  return Tensor::ofFloats(DType::F32, {bins, bands}, weights);
}

Tensor cosineTransform(int64_t bands, int64_t count) {
  std::vector<double> weights;
  for (int64_t band = 0; band < bands; ++band) {
    for (int64_t i = 0; i < count; ++i) {
      weights.push_back(std::sqrt(2.0 / bands) *
                        std::cos(i * std::numbers::pi / bands * (band + 0.5)));
    }
  }
  return Tensor::ofFloats(DType::F32, {bands, count}, weights);
}

// Mfcc(powers, constant rate) -> log(sqrt(powers) @ filters) @ cosines
bool decomposeMfcc(Operation& op, Rewriter& rewriter) {
  const Term powers(rewriter, op.operand(0));
  const int64_t sampleRate = constantInt(op.operand(1)).value_or(0);
  const int64_t bins = powers.type().dim(-1);
  const int64_t bands = op.intAttr(kBandCount);
  const int64_t count = op.intAttr(kCoefficientCount);
  if (sampleRate < 1 || bins < 2 || bins > kLongestWindow || count < 1 || count > bands ||
      bands > kMostBands || op.floatAttr(kLowestFrequency) >= op.floatAttr(kHighestFrequency)) {
    return false;
  }
  const Term energies = powers.apply(tf::Sqrt).times(melFilterBank(op, bins, bands, sampleRate));
  const Term levels = energies.apply(tf::Maximum, energies.constant(1e-12)).apply(tf::Log);
  return replaceRefining(rewriter, op, levels.times(cosineTransform(bands, count)));
}

}  // namespace

void addAudioDecompositions(RewriteSet& rewrites) {
  rewrites.add("decompose-audio-features", {tf::AudioSpectrogram}, decomposeSpectrogram);
  rewrites.add("decompose-audio-features", {tf::Mfcc}, decomposeMfcc);
}

}  // namespace mini::decompose
