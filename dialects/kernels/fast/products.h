// Convolutions and matrix products on vector instructions and every core. Inputs and weights are
// both f32, or both i16, whose sums are i32 and wrap around. Each throws an Error for operands that
// do not fit each other.
#pragma once

#include "dialects/kernels/fast/geometry.h"
#include "dialects/kernels/fast/routines.h"
#include "ir/support/tensor.h"

namespace mini::kernels::fast {

// What is done to the sums.
struct Finish {
  const Tensor* bias = nullptr;  // of their type, one for each channel
  Bounds bounds;
};

// Weights in the order in which the inner loop reads them.
class PackedWeights {
 public:
  enum class Layout : uint8_t { OutputsFirst, OutputsLast };

  // For multiply: a matrix.
  PackedWeights(const Tensor& weights, Layout layout);
  // For convolve with these windows and channels: the window's sizes and the depth of one group,
  // with the outputs before or after them.
  PackedWeights(const Tensor& weights, Layout layout, const Geometry& geometry);

  int64_t numOutputs() const { return groups_ * outputsOfGroup_; }

  // Along the last axis of x.
  Tensor multiply(const Tensor& x, const Finish& finish = {}) const;
  Tensor convolve(const Tensor& x, const Geometry& geometry, const Finish& finish = {}) const;

 private:
  void pack(const Tensor& weights, Layout layout);
  int64_t runWords() const;
  int64_t panelsOfGroup() const;
  int64_t panelBytes() const;

  const Routines* routines_ = &routines();
  DType dtype_;
  int64_t groups_ = 1;
  int64_t outputsOfGroup_ = 0;
  int64_t depth_ = 0;  // of one group
  // A window is read as runs of consecutive elements: its rows if they have no gaps, else its taps.
  int64_t numRuns_ = 1;
  int64_t tapsOfRun_ = 1;
  Tensor panels_;
};

// The gradient of a convolution with that geometry for its input. `weights` is a matrix of the taps
// and the result's channels by the channels of x.
Tensor convolveTransposed(const Tensor& x, const PackedWeights& weights, const Geometry& geometry);

// Makes the weights of convolveEachChannel from a filter that ends with the output channels.
Tensor packDepthwise(const Tensor& filter);
Tensor convolveEachChannel(const Tensor& x, const Tensor& packed, const Geometry& geometry,
                           const Finish& finish = {});

// These leave the padding out. An integer mean rounds its ties away from zero.
Tensor maxPool(const Tensor& x, const Geometry& geometry, Bounds bounds = {});
Tensor averagePool(const Tensor& x, const Geometry& geometry, Bounds bounds = {});

}  // namespace mini::kernels::fast
