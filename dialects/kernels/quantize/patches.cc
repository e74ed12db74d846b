#include "dialects/kernels/quantize/patches.h"

#include "dialects/kernels/quantize/lanes.h"

namespace mini::kernels {
namespace {

// For each output position and each tap, the input position that they meet, or -1 in the padding.
Dims positionsMet(const LayerGeometry& geometry, Window window, int64_t size) {
  int64_t outputs = geometry.padsSame ? sameOutputSize(size, window.stride).value_or(0)
                                      : validOutputSize(size, window).value_or(0);
  if (geometry.isTransposed) {
    outputs = geometry.padsSame ? size * window.stride : (size - 1) * window.stride + window.size;
  }
  const auto padding = samePadding(geometry.isTransposed ? outputs : size, window);
  const int64_t before = geometry.padsSame && padding ? padding->before : 0;
  Dims met;
  for (int64_t output = 0; output < outputs; ++output) {
    for (int64_t tap = 0; tap < window.size; ++tap) {
      int64_t input = output * window.stride + tap * window.dilation - before;
      if (geometry.isTransposed) {
        const int64_t spread = output + before - tap;
        input = spread % window.stride == 0 ? spread / window.stride : -1;
      }
      met.push_back(input >= 0 && input < size ? input : -1);
    }
  }
  return met;
}

void addTo(float* sums, const float* values, int64_t count) {
  int64_t i = 0;
  for (; i + kLaneCount <= count; i += kLaneCount) {
    storeLanes(sums + i, loadLanes(sums + i) + loadLanes(values + i));
  }
  for (; i < count; ++i) sums[i] += values[i];
}

template <typename Weight>
std::vector<double> respond(Span<float> patch, const LayerGeometry& geometry,
                            const Weight* weights) {
  constexpr int64_t kRun = 16;
  std::vector<double> responses(geometry.outputs);
  for (int64_t output = 0; output < geometry.outputs; ++output) {
    float sums[kRun] = {};
    for (int64_t column = 0; column < geometry.rowSize(); column += geometry.depth) {
      const Weight* w = weights + geometry.placeInWeights(output, column);
      const float* x = &patch[geometry.placeInPatch(geometry.groupOf(output), column)];
      int64_t i = 0;
      for (; i + kRun <= geometry.depth; i += kRun) {
        for (int64_t j = 0; j < kRun; ++j) sums[j] += w[i + j] * x[i + j];
      }
      for (; i < geometry.depth; ++i) sums[0] += w[i] * x[i];
    }
    for (const float sum : sums) responses[output] += sum;
  }
  return responses;
}

}  // namespace

Patches::Patches(const LayerGeometry& geometry, int64_t mostKept, int64_t period)
    : geometry_(geometry), mostKept_(mostKept), period_(period), sums_(geometry.patchSize()) {}

// The gaps vary, so that they cannot fall in step with the width of an image.
float* Patches::nextToKeep() {
  if (numKept_ == mostKept_ || toSkip_-- > 0) return nullptr;
  const uint64_t scattered = (static_cast<uint64_t>(++numKept_) * 0x9e3779b97f4a7c15) >> 33;
  toSkip_ = static_cast<int64_t>(scattered % (2 * period_ - 1));
  kept_.resize(numKept_ * geometry_.patchSize());
  return &kept_[(numKept_ - 1) * geometry_.patchSize()];
}

void Patches::add(const Floats& input, DimsRef shape) {
  const int64_t channels = geometry_.inputs();
  if (input.size() == 0 || (!geometry_.isMatrix && (shape.size() != 4 || shape[3] != channels))) {
    return;
  }
  const int64_t height = geometry_.isMatrix ? 1 : shape[1];
  const int64_t width = geometry_.isMatrix ? 1 : shape[2];
  const Dims rows = positionsMet(geometry_, geometry_.rows, height);
  const Dims columns = positionsMet(geometry_, geometry_.columns, width);
  const int64_t tapsAcross = geometry_.columns.size;
  const int64_t imageSize = height * width * channels;
  std::vector<float> sums(sums_.size());
  for (const float* image = input.begin(); input.end() - image >= imageSize; image += imageSize) {
    for (size_t y = 0; y < rows.size(); y += geometry_.rows.size) {
      for (size_t x = 0; x < columns.size(); x += tapsAcross) {
        ++count_;
        float* const kept = nextToKeep();
        // Away from the edges, the pixels of a row of taps mostly lie side by side.
        const bool isOneRun =
            columns[x] >= 0 && columns[x + tapsAcross - 1] == columns[x] + tapsAcross - 1;
        const int64_t run = isOneRun ? tapsAcross : 1;
        for (int64_t down = 0; down < geometry_.rows.size; ++down) {
          for (int64_t across = 0; across < tapsAcross && rows[y + down] >= 0; across += run) {
            if (columns[x + across] < 0) continue;
            const float* pixel = image + (rows[y + down] * width + columns[x + across]) * channels;
            const int64_t place = (down * tapsAcross + across) * channels;
            addTo(&sums[place], pixel, run * channels);
            if (kept) std::copy_n(pixel, run * channels, kept + place);
          }
        }
      }
    }
  }
  for (size_t i = 0; i < sums.size(); ++i) sums_[i] += sums[i];
}

std::vector<float> Patches::mean() const {
  std::vector<float> mean;
  for (size_t i = 0; i < sums_.size() && count_ > 0; ++i) {
    mean.push_back(static_cast<float>(sums_[i] / static_cast<double>(count_)));
  }
  return mean;
}

std::vector<double> responseTo(Span<float> patch, const LayerGeometry& geometry,
                               const Tensor& weights) {
  if (weights.dtype() == DType::F32) return respond(patch, geometry, Floats(weights).data());
  return respond(patch, geometry,
                 reinterpret_cast<const int8_t*>(weights.expanded().bytes().data()));
}

}  // namespace mini::kernels
