// Between floats and the integers that stand for them: real = scale * (stored - zeroPoint).
#pragma once

#include "dialects/kernels/quantize/patches.h"

namespace mini::kernels {

inline constexpr int kLargestWeight = 127;

// To i8 or i16, saturating.
Tensor roundToGrid(const Tensor& real, DType stored, double scale, int64_t zeroPoint);
// From i8 or i16.
Tensor realValues(const Tensor& stored, double scale, int64_t zeroPoint);
// Rounds to nearest even.
Tensor roundToHalves(const Tensor& real);

// The largest magnitude in each output's row.
std::vector<double> largestWeights(const LayerGeometry& geometry, const Tensor& weights);

// Symmetric weights of i8, with one scale or one for each output. Given patches, each weight makes
// up for the errors of those before it, as far as their inputs are correlated. That is worked out
// within blocks of `blockSize` columns. If `hasBias`, the mean error is left for the bias to take.
struct ErrorFeedback {
  const Patches* patches = nullptr;
  int64_t blockSize = 0;
  bool hasBias = false;
};
Tensor roundWeights(const LayerGeometry& geometry, const Tensor& weights, Span<double> scales,
                    const ErrorFeedback& feedback = {});

// The weights times a gain for their output, over a gain for their input channel. Gains repeat if
// there are fewer than channels, and none stands for ones.
Tensor rescaleWeights(const LayerGeometry& geometry, const Tensor& weights, Span<float> outputGains,
                      Span<float> inputGains);

// The noise that rounding adds to a layer's outputs if its input channels, which have those mean
// squares, are multiplied by the gains and then rounded to steps of `inputStep`.
double roundingNoise(const LayerGeometry& geometry, const Tensor& weights, Span<float> meanSquares,
                     Span<float> gains, double inputStep, bool isPerTensor);

}  // namespace mini::kernels
