// The last step of an SSD detector, which only TFLite has a kernel for.
#include "dialects/tf/ops.h"

namespace mini::tf {

Types inferDetections(Operation& op) {
  const int64_t rows = op.intAttr(attr::max_detections);
  const int64_t count = numElements({rows, op.intAttr(attr::max_classes_per_detection)});
  const Type type = op.type();
  return {type.withShape({1, count, 4}), type.withShape({1, count}), type.withShape({1, count}),
          type.withShape({1})};
}

// What the kernel demands when it runs.
bool verifyDetections(Operation& op) {
  const Type boxes = op.operand(0).type();
  const Type scores = op.operand(1).type();
  const Type anchors = op.operand(2).type();
  const auto fits = [](Type type, DimsRef shape) {
    return !type.hasRank() || areCompatible(type.shape(), shape);
  };
  const int64_t count = std::max(boxes.dim(1), anchors.dim(0));
  const bool hasCorners = boxes.dim(2) == kDynamic || boxes.dim(2) >= 4;
  if (!fits(boxes, {1, count, kDynamic}) || !hasCorners || !fits(scores, {1, count, kDynamic}) ||
      !fits(anchors, {count, 4})) {
    return op.opError(
        "needs boxes [1, n, 4], scores [1, n, classes] and anchors [n, 4], but has "
        "{}, {} and {}",
        boxes, scores, anchors);
  }
  const int64_t classes = op.intAttr(attr::num_classes);
  const int64_t columns = scores.dim(2);
  return columns == kDynamic || columns == classes || columns - 1 == classes ||
         op.opError("has {} scores for each box, but num_classes is {}", columns, classes);
}

}  // namespace mini::tf
