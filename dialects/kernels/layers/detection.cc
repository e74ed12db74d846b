#include "dialects/kernels/layers/detection.h"

#include <cmath>
#include <queue>

#include "dialects/kernels/fast/dense.h"
#include "ir/support/error.h"

namespace mini::kernels {
namespace {

struct Box {
  float top, left, bottom, right;

  float area() const { return (bottom - top) * (right - left); }
};

struct Detection {
  int64_t anchor;
  int64_t label;
  float score;
};

// Anchors and offsets are a centre and a size, each with y first.
std::vector<Box> decodeBoxes(const Tensor& offsets, const Tensor& anchors,
                             const DetectionOptions& options) {
  std::vector<Box> boxes;
  for (int64_t i = 0; i < anchors.dim(0); ++i) {
    const auto offset = [&](int64_t k) { return offsets.floatAt(i * offsets.dim(2) + k); };
    const auto anchor = [&](int64_t k) { return anchors.floatAt(i * 4 + k); };
    const auto y = static_cast<float>(offset(0) / options.yScale * anchor(2) + anchor(0));
    const auto x = static_cast<float>(offset(1) / options.xScale * anchor(3) + anchor(1));
    const auto up = static_cast<float>(0.5 * std::exp(offset(2) / options.heightScale) * anchor(2));
    const auto side =
        static_cast<float>(0.5 * std::exp(offset(3) / options.widthScale) * anchor(3));
    boxes.push_back({y - up, x - side, y + up, x + side});
  }
  return boxes;
}

float intersectionOverUnion(const Box& a, const Box& b) {
  if (a.area() <= 0 || b.area() <= 0) return 0;
  const float height = std::min(a.bottom, b.bottom) - std::max(a.top, b.top);
  const float width = std::min(a.right, b.right) - std::max(a.left, b.left);
  const float shared = std::max(height, 0.0F) * std::max(width, 0.0F);
  return shared / (a.area() + b.area() - shared);
}

// NaN comes last.
void sortByScore(std::vector<Detection>& detections) {
  std::stable_sort(detections.begin(), detections.end(),
                   [](const Detection& a, const Detection& b) {
                     return a.score > b.score || (std::isnan(b.score) && !std::isnan(a.score));
                   });
}

std::vector<Detection> suppress(std::vector<Detection> candidates, Span<Box> boxes, int64_t most,
                                const DetectionOptions& options) {
  std::erase_if(candidates,
                [&](const Detection& d) { return !(d.score >= options.scoreThreshold); });
  sortByScore(candidates);
  std::vector<Detection> kept;
  for (const Detection& candidate : candidates) {
    if (std::ssize(kept) >= most) break;
    const auto overlaps = [&](const Detection& better) {
      return intersectionOverUnion(boxes[better.anchor], boxes[candidate.anchor]) >
             options.iouThreshold;
    };
    if (std::none_of(kept.begin(), kept.end(), overlaps)) kept.push_back(candidate);
  }
  return kept;
}

}  // namespace

std::vector<Tensor> detect(const Tensor& offsets, const Tensor& scores, const Tensor& anchors,
                           const DetectionOptions& options) {
  const int64_t classes = options.numClasses;
  if (offsets.rank() != 3 || scores.rank() != 3 || offsets.dim(0) != 1 || offsets.dim(2) < 4 ||
      !(scores.shape().first(2) == offsets.shape().first(2)) ||
      !(anchors.shape() == DimsRef({offsets.dim(1), 4})) || classes < 1 ||
      (scores.dim(2) != classes && scores.dim(2) - 1 != classes) || options.maxDetections < 0 ||
      options.maxClassesPerDetection < 1) {
    fail("the boxes, scores, anchors and options do not fit each other");
  }
  const std::vector<Box> boxes = decodeBoxes(offsets, anchors, options);
  const fast::Elements<float> allScores(scores);
  const auto scoresOf = [&](int64_t anchor) {
    return allScores.data() + (anchor + 1) * scores.dim(2) - classes;
  };

  std::vector<Detection> found;
  const auto compete = [&](int64_t most, FunctionRef<int64_t(const float*)> labelOf) {
    std::vector<Detection> candidates;
    for (int64_t anchor = 0; anchor < std::ssize(boxes); ++anchor) {
      const int64_t label = labelOf(scoresOf(anchor));
      candidates.push_back({anchor, label, scoresOf(anchor)[label]});
    }
    return suppress(std::move(candidates), boxes, most, options);
  };
  int64_t count = 0;
  if (options.suppressesEachClass) {
    for (int64_t label = 0; label < classes; ++label) {
      const auto best = compete(options.detectionsPerClass, [&](const float*) { return label; });
      found.insert(found.end(), best.begin(), best.end());
    }
    sortByScore(found);
    found.resize(count = std::min(std::ssize(found), options.maxDetections));
  } else {
    const auto bestLabel = [&](const float* row) {
      return std::max_element(row, row + classes) - row;
    };
    for (const Detection& best : compete(options.maxDetections, bestLabel)) {
      std::vector<Detection> labels;
      for (int64_t i = 0; i < classes; ++i)
        labels.push_back({best.anchor, i, scoresOf(best.anchor)[i]});
      sortByScore(labels);
      labels.resize(std::min(classes, options.maxClassesPerDetection));
      found.insert(found.end(), labels.begin(), labels.end());
      ++count;
    }
  }

  const int64_t room = numElements({options.maxDetections, options.maxClassesPerDetection});
  fast::Fresh results[] = {
      {DType::F32, {1, room, 4}}, {DType::F32, {1, room}}, {DType::F32, {1, room}}};
  for (fast::Fresh& result : results) result.clear();
  for (size_t i = 0; i < found.size(); ++i) {
    std::memcpy(results[0].data<float>() + 4 * i, &boxes[found[i].anchor], sizeof(Box));
    results[1].data<float>()[i] = static_cast<float>(found[i].label);
    results[2].data<float>()[i] = found[i].score;
  }
  return {results[0].tensor(), results[1].tensor(), results[2].tensor(),
          Tensor::vector(DType::F32, {count})};
}

std::vector<Tensor> suppressAsTflite(const Tensor& boxes, const Tensor& scores,
                                     const BoxSelection& options) {
  if (scores.rank() != 1 || !(boxes.shape() == DimsRef({scores.size(), 4})) ||
      options.mostBoxes < 0 || options.softSigma < 0) {
    fail("the boxes, scores and options do not fit each other");
  }
  struct Candidate {
    int32_t index;
    float score;
    int32_t comparedWith;  // how many of the chosen boxes have lowered its score already

    bool operator<(const Candidate& other) const { return score < other.score; }
  };
  const auto boxAt = [&](int64_t index) {
    const auto corner = [&](int k) { return static_cast<float>(boxes.floatAt(4 * index + k)); };
    return Box{std::min(corner(0), corner(2)), std::min(corner(1), corner(3)),
               std::max(corner(0), corner(2)), std::max(corner(1), corner(3))};
  };
  std::priority_queue<Candidate> queue;  // whose order of equal scores is the kernel's
  for (int32_t i = 0; i < scores.size(); ++i) {
    const auto score = static_cast<float>(scores.floatAt(i));
    if (score > options.scoreThreshold) queue.push({i, score, 0});
  }
  fast::Fresh indices(DType::I32, {options.mostBoxes});
  fast::Fresh chosenScores(DType::F32, {options.mostBoxes});
  indices.clear();
  chosenScores.clear();
  const int64_t most = std::min(options.mostBoxes, std::ssize(queue));
  const auto decay = static_cast<float>(options.softSigma > 0 ? -0.5 / options.softSigma : 0);
  int32_t count = 0;
  while (count < most && !queue.empty()) {
    const Candidate best = queue.top();
    queue.pop();
    float score = best.score;
    bool isSuppressed = false;
    for (int32_t i = count - 1; i >= best.comparedWith && score > options.scoreThreshold; --i) {
      const float iou = intersectionOverUnion(boxAt(best.index), boxAt(indices.data<int32_t>()[i]));
      isSuppressed = iou >= options.iouThreshold;
      if (isSuppressed) break;
      if (decay != 0) score *= std::exp(decay * iou * iou);
    }
    if (isSuppressed) continue;
    if (score > options.scoreThreshold) queue.push({best.index, score, count});
    if (score != best.score) continue;
    indices.data<int32_t>()[count] = best.index;
    chosenScores.data<float>()[count++] = score;
  }
  return {indices.tensor(), chosenScores.tensor(), Tensor::scalar(DType::I32, count)};
}

}  // namespace mini::kernels
