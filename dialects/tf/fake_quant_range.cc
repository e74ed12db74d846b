#include "dialects/tf/fake_quant_range.h"

#include "ir/matchers.h"

namespace mini::tf {
namespace {

struct Bounds {
  double min;
  double max;
};

std::vector<Bounds> constantRanges(Operation& op) {
  if (op.is(tf::FakeQuantWithMinMaxArgs)) {
    return {{op.floatAttr(attr::min), op.floatAttr(attr::max)}};
  }
  constexpr int64_t kMostChannels = int64_t{1} << 24;
  const Tensor* min = constantTensor(op.operand(1));
  const Tensor* max = constantTensor(op.operand(2));
  if (!min || !max || min->size() != max->size() || min->size() > kMostChannels) return {};
  std::vector<Bounds> ranges;
  for (int64_t i = 0; i < min->size(); ++i) ranges.push_back({min->floatAt(i), max->floatAt(i)});
  return ranges;
}

}  // namespace

std::vector<kernels::QuantizationGrid> fakeQuantGrids(Operation& op) {
  std::vector<kernels::QuantizationGrid> grids;
  for (const Bounds range : constantRanges(op)) {
    const auto grid = kernels::nudgeRange(range.min, range.max, op.intAttr(attr::num_bits),
                                          op.boolAttr(attr::narrow_range));
    if (!grid) return {};
    grids.push_back(*grid);
  }
  return grids;
}

Type quantizedTypeOf(Operation& op) {
  const Type type = op.operand(0).type();
  const int64_t bits = op.intAttr(attr::num_bits);
  const std::vector<kernels::QuantizationGrid> grids = fakeQuantGrids(op);
  const bool isPerChannel = op.is(tf::FakeQuantWithMinMaxVarsPerChannel);
  if ((bits != 4 && bits != 8) || grids.empty()) return {};
  if (static_cast<int64_t>(grids.size()) != (isPerChannel ? type.dim(-1) : 1)) return {};

  std::vector<double> scales;
  std::vector<int64_t> zeroPoints;
  const int64_t steps = grids.front().storedMax - grids.front().storedMin;
  // In double precision, as TensorFlow's converter has them.
  for (const Bounds range : constantRanges(op)) scales.push_back((range.max - range.min) / steps);
  for (const kernels::QuantizationGrid& grid : grids) zeroPoints.push_back(grid.zeroPoint);
  const Quantization quantization = {
      .isSigned = false,
      .storageBits = static_cast<int>(bits),
      .storageMin = grids.front().storedMin,
      .storageMax = grids.front().storedMax,
      .axis = isPerChannel ? static_cast<int>(type.rank() - 1) : -1,
      .scales = scales,
      .zeroPoints = zeroPoints,
  };
  return type.withElement(Type::quantized(op.context(), quantization));
}

}  // namespace mini::tf
