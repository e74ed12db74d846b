#include "importers/tflite/ranges.h"

#include "dialects/quantfork/ops.h"
#include "importers/tflite/constants.h"

namespace mini::tflite {

bool hasStats(const TensorEntry& tensor) {
  const StoredQuantization* ranges = tensor.quantization.get();
  if (!ranges || !isFloat(tensor.type.dtype()) || ranges->min.size() != ranges->max.size()) {
    return false;
  }
  const int64_t count = std::ssize(ranges->min);
  return count == 1 || (count > 1 && ranges->axis >= 0 && ranges->axis < tensor.type.rank() &&
                        numElements(tensor.type.shape().dropFirst(ranges->axis)) == count);
}

Value withStats(Builder& builder, Value value, const StoredQuantization& ranges) {
  std::vector<double> bounds;
  for (size_t i = 0; i < ranges.min.size(); ++i) {
    bounds.insert(bounds.end(), {ranges.min[i], ranges.max[i]});
  }
  const double lowest = *std::min_element(ranges.min.begin(), ranges.min.end());
  const double highest = *std::max_element(ranges.max.begin(), ranges.max.end());
  NamedAttributes attributes = {
      {attr::layerStats, builder.dense(Tensor::ofFloats(DType::F32, {2}, {lowest, highest}))}};
  if (const int64_t count = std::ssize(ranges.min); count > 1) {
    attributes.push_back(
        {attr::axisStats, builder.dense(Tensor::ofFloats(DType::F32, {count, 2}, bounds))});
    attributes.push_back({attr::axis, builder.i64(ranges.axis)});
  }
  return builder.build(quantfork::stats, {value}, value.type(), attributes);
}

void takeRanges(Operation& stats, StoredQuantization& ranges) {
  const Attribute perAxis = stats.attr(attr::axisStats);
  const Tensor pairs =
      elementsOf(stats.context(), perAxis ? perAxis : stats.attr(attr::layerStats));
  const std::vector<double> bounds = pairs.floats();
  if (perAxis) ranges.axis = static_cast<int>(stats.intAttr(attr::axis));
  ranges.min.clear();
  ranges.max.clear();
  for (size_t i = 0; i + 1 < bounds.size(); i += 2) {
    ranges.min.push_back(static_cast<float>(bounds[i]));
    ranges.max.push_back(static_cast<float>(bounds[i + 1]));
  }
}

}  // namespace mini::tflite
