#include "dialects/kernels/images.h"

#include <queue>

#include "dialects/kernels/elementwise.h"
#include "dialects/kernels/layout.h"
#include "dialects/kernels/output.h"
#include "ir/support/allocator.h"
#include "ir/support/error.h"

namespace mini::kernels {
namespace {

// All arithmetic is in floats, and in TensorFlow's order, since a last bit picks a pixel.

// A place between two pixels.
struct Sample {
  int64_t lower = 0;
  int64_t upper = 0;
  float fraction = 0;
};

Sample sampleAt(float at, int64_t size) {
  const float below = std::floor(at);
  return {std::clamp<int64_t>(static_cast<int64_t>(below), 0, size - 1),
          std::clamp<int64_t>(static_cast<int64_t>(std::ceil(at)), 0, size - 1), at - below};
}

void checkImages(const Tensor& images, int64_t height, int64_t width) {
  if (images.rank() != 4 || images.dim(1) == 0 || images.dim(2) == 0 || height < 1 || width < 1 ||
      images.dtype() == DType::String) {
    fail("it takes images of rank 4 that are not empty, and a positive size");
  }
  storageSize(DType::F32, {height, width});
}

float scaleOf(int64_t from, int64_t to, bool alignsCorners) {
  const int64_t ends = alignsCorners && to > 1 ? 1 : 0;
  return static_cast<float>(from - ends) / static_cast<float>(to - ends);
}

void interpolate(const Tensor& images, int64_t image, Sample y, Sample x, Output& out, int64_t at) {
  const int64_t depth = images.dim(3);
  const auto pixel = [&](int64_t row, int64_t column) {
    return ((image * images.dim(1) + row) * images.dim(2) + column) * depth;
  };
  const int64_t corners[] = {pixel(y.lower, x.lower), pixel(y.lower, x.upper),
                             pixel(y.upper, x.lower), pixel(y.upper, x.upper)};
  const auto between = [](float a, float b, float fraction) { return a + (b - a) * fraction; };
  for (int64_t c = 0; c < depth; ++c) {
    const auto corner = [&](int i) { return images.at<float>(corners[i] + c); };
    out.setFloat(at + c, between(between(corner(0), corner(1), x.fraction),
                                 between(corner(2), corner(3), x.fraction), y.fraction));
  }
}

float overlapOf(const Tensor& boxes, int64_t a, int64_t b) {
  float areas[] = {1, 1};
  float shared = 1;
  for (const int64_t axis : {0, 1}) {
    const auto extent = [&](int64_t box) {
      return std::minmax({static_cast<float>(boxes.floatAt(4 * box + axis)),
                          static_cast<float>(boxes.floatAt(4 * box + axis + 2))});
    };
    const auto [aLow, aHigh] = extent(a);
    const auto [bLow, bHigh] = extent(b);
    areas[0] *= aHigh - aLow;
    areas[1] *= bHigh - bLow;
    shared *= std::max(std::min(aHigh, bHigh) - std::max(aLow, bLow), 0.0F);
  }
  return areas[0] <= 0 || areas[1] <= 0 ? 0 : shared / (areas[0] + areas[1] - shared);
}

}  // namespace

Tensor resizeBilinear(const Tensor& images, const Resizing& resizing) {
  checkImages(images, resizing.height, resizing.width);
  Tensor floats = *cast(images, DType::F32);
  if (images.dim(1) == resizing.height && images.dim(2) == resizing.width) return floats;
  const auto sample = [&](int64_t index, int64_t from, int64_t to) {
    const float half = resizing.hasHalfPixelCenters ? 0.5F : 0;
    return sampleAt(
        (static_cast<float>(index) + half) * scaleOf(from, to, resizing.alignsCorners) - half,
        from);
  };
  Output out(DType::F32, {images.dim(0), resizing.height, resizing.width, images.dim(3)});
  for (int64_t pixel = 0; pixel * images.dim(3) < out.size(); ++pixel) {
    const int64_t line = pixel / resizing.width;
    interpolate(floats, line / resizing.height,
                sample(line % resizing.height, images.dim(1), resizing.height),
                sample(pixel % resizing.width, images.dim(2), resizing.width), out,
                pixel * images.dim(3));
  }
  return out.finish();
}

Tensor resizeNearest(const Tensor& images, const Resizing& resizing) {
  checkImages(images, resizing.height, resizing.width);
  Tensor result = images;
  for (const int64_t axis : {2, 1}) {
    const int64_t size = axis == 1 ? resizing.height : resizing.width;
    const float scale = scaleOf(images.dim(axis), size, resizing.alignsCorners);
    Output indices(DType::I64, {size});
    for (int64_t i = 0; i < size; ++i) {
      const float at = (static_cast<float>(i) + (resizing.hasHalfPixelCenters ? 0.5F : 0)) * scale;
      const float nearest = resizing.alignsCorners ? std::round(at) : std::floor(at);
      indices.setInt(i, std::min(static_cast<int64_t>(nearest), images.dim(axis) - 1));
    }
    result = *gather(result, indices.finish(), axis);
  }
  return result;
}

Tensor cropAndResize(const Tensor& images, const Tensor& boxes, const Tensor& imageIndices,
                     const Cropping& cropping) {
  checkImages(images, cropping.height, cropping.width);
  const int64_t count = imageIndices.size();
  if (boxes.size() != 4 * count) fail("it takes four numbers and an image for each box");
  const Tensor floats = *cast(images, DType::F32);
  const auto sample = [&](int64_t box, int64_t axis, int64_t index, int64_t size) {
    const auto low = static_cast<float>(boxes.floatAt(4 * box + axis));
    const auto high = static_cast<float>(boxes.floatAt(4 * box + axis + 2));
    const auto last = static_cast<float>(images.dim(axis + 1) - 1);
    const float at = size > 1 ? std::fma(low, last,
                                         static_cast<float>(index) *
                                             ((high - low) * last / static_cast<float>(size - 1)))
                              : static_cast<float>(0.5 * (low + high) * last);
    if (!(at >= 0 && at <= last)) return std::optional<Sample>();
    return std::optional(
        sampleAt(cropping.takesNearest ? std::round(at) : at, images.dim(axis + 1)));
  };
  const int64_t depth = images.dim(3);
  const Tensor outside = Tensor::scalar(DType::F32, cropping.outside);
  Output out(DType::F32, {count, cropping.height, cropping.width, depth});
  for (int64_t pixel = 0; pixel * depth < out.size(); ++pixel) {
    const int64_t line = pixel / cropping.width;
    const int64_t box = line / cropping.height;
    const int64_t image = imageIndices.intAt(box);
    if (image < 0 || image >= images.dim(0)) fail("box {} is in no image", box);
    const std::optional<Sample> y = sample(box, 0, line % cropping.height, cropping.height);
    const std::optional<Sample> x = sample(box, 1, pixel % cropping.width, cropping.width);
    if (y && x) {
      interpolate(floats, image, *y, *x, out, pixel * depth);
    } else {
      out.copy(pixel * depth, outside, 0, depth);
    }
  }
  return out.finish();
}

std::pair<Dims, std::vector<double>> selectBoxes(const Tensor& boxes, const Tensor& scores,
                                                 const BoxSelection& selection) {
  if (boxes.rank() != 2 || boxes.dim(1) != 4 || scores.size() != boxes.dim(0)) {
    fail("it takes boxes of four numbers, and a score for each");
  }
  struct Candidate {
    float score;
    int64_t index;
    size_t compared = 0;  // with this many of the selected boxes
    bool operator<(const Candidate& other) const {
      return score < other.score || (score == other.score && index > other.index);
    }
  };
  std::priority_queue<Candidate> queue;
  for (int64_t i = 0; i < scores.size(); ++i) {
    const auto score = static_cast<float>(scores.floatAt(i));
    if (score > selection.scoreThreshold) queue.push({score, i});
  }
  const bool isSoft = selection.softSigma > 0;
  Dims indices;
  std::vector<double> selectedScores;
  while (std::ssize(indices) < selection.mostBoxes && !queue.empty()) {
    Candidate next = queue.top();
    queue.pop();
    const float original = next.score;
    bool isDropped = false;
    for (size_t i = indices.size(); !isDropped && i-- > next.compared;) {
      const float overlap = overlapOf(boxes, next.index, indices[i]);
      if (isSoft) next.score *= std::exp(-0.5F / selection.softSigma * overlap * overlap);
      isDropped =
          isSoft ? next.score <= selection.scoreThreshold : overlap > selection.iouThreshold;
    }
    next.compared = indices.size();
    if (!isDropped && next.score == original) {
      indices.push_back(next.index);
      selectedScores.push_back(next.score);
    } else if (!isDropped && next.score > selection.scoreThreshold) {
      queue.push(next);
    }
  }
  return {indices, selectedScores};
}

}  // namespace mini::kernels
