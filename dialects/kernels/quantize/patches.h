// A convolution or a matrix product, seen as rows of weights that meet patches of the input.
#pragma once

#include "dialects/kernels/quantize/statistics.h"
#include "dialects/kernels/window.h"

namespace mini::kernels {

struct LayerGeometry {
  int64_t outputs = 1;  // channels
  int64_t groups = 1;
  int64_t depth = 1;  // the input channels of one group
  Window rows;
  Window columns;
  bool isMatrix = false;  // the input is any stack of rows
  bool padsSame = false;
  bool isTransposed = false;
  bool isDepthwise = false;  // its weights are stored with the outputs last

  int64_t taps() const { return rows.size * columns.size; }
  int64_t inputs() const { return groups * depth; }
  // A patch has every input channel for each tap. A row of weights meets those of its group.
  int64_t patchSize() const { return taps() * inputs(); }
  int64_t rowSize() const { return taps() * depth; }
  int64_t groupOf(int64_t output) const { return output / (outputs / groups); }
  int64_t placeInPatch(int64_t group, int64_t column) const {
    return column / depth * inputs() + group * depth + column % depth;
  }
  int64_t placeInWeights(int64_t output, int64_t column) const {
    return isDepthwise ? column * outputs + output : output * rowSize() + column;
  }
};

// The mean of all patches that it is shown, and a bounded number of the patches themselves.
class Patches {
 public:
  Patches() = default;
  // It keeps about one patch in `period`, and at most `mostKept`.
  Patches(const LayerGeometry& geometry, int64_t mostKept, int64_t period);
  void add(const Floats& input, DimsRef shape);

  // Empty if it saw none.
  std::vector<float> mean() const;
  int64_t numKept() const { return numKept_; }
  const float* kept(int64_t index) const { return &kept_[index * geometry_.patchSize()]; }

 private:
  float* nextToKeep();

  LayerGeometry geometry_;
  int64_t mostKept_ = 0;
  int64_t period_ = 1;
  int64_t count_ = 0;
  int64_t numKept_ = 0;
  int64_t toSkip_ = 0;
  std::vector<double> sums_;
  std::vector<float> kept_;
};

// For each output, its row of weights times the patch. The weights are of f32 or i8.
std::vector<double> responseTo(Span<float> patch, const LayerGeometry& geometry,
                               const Tensor& weights);

}  // namespace mini::kernels
