// Resizing images: by tosa.resize where that samples the same places, and else by gathering.
#include <cmath>
#include <numeric>

#include "dialects/kernels/images.h"
#include "dialects/tfl/ops.h"
#include "dialects/tosa/ops.h"
#include "passes/tosa/integer_layers.h"
#include "passes/tosa/legalize/indexing.h"
#include "passes/tosa/legalize/lowering.h"

namespace mini::tosa {
namespace {

// Along one axis, output i lies at (i * step + offset) / unit of the input.
struct ResizedSide {
  int64_t from = 1;
  int64_t to = 1;
  int64_t unit = 1;
  int64_t step = 1;
  int64_t offset = 0;

  int64_t border() const { return (to - 1) * step + offset - (from - 1) * unit; }

  bool isWithinLimits() const {
    constexpr int64_t kLargestUnit = 2048;
    constexpr int64_t kLargestSide = 16383;
    constexpr int64_t kMostGrowth = 256;
    constexpr int64_t kMostShrinking = 16;
    return std::max(from, to) <= kLargestSide && unit <= kLargestUnit &&
           unit <= kMostGrowth * step && step < kMostShrinking * unit && offset >= -unit &&
           offset < kMostShrinking * unit && border() >= -kMostShrinking * unit && border() < unit;
  }

  // As TOSA rounds.
  int64_t nearestTo(int64_t i) const {
    return std::clamp<int64_t>((2 * (i * step + offset) + unit) / (2 * unit), 0, from - 1);
  }
};

ResizedSide sideOf(Operation& op, int64_t from, int64_t to) {
  const bool alignsCorners = op.boolAttr(attr::align_corners);
  const bool hasHalves = op.boolAttr(attr::half_pixel_centers);
  const int64_t lost = alignsCorners && to > 1 ? 1 : 0;
  ResizedSide side = {from, to, 2 * (to - lost), 2 * (from - lost), hasHalves ? from - lost : 0};
  // A floor is the nearest to a place that is half a step lower.
  if (op.is(tfl::resize_bilinear) ? hasHalves : !alignsCorners) side.offset -= to - lost;
  const int64_t common = std::gcd(std::gcd(side.unit, side.step), side.offset);
  side.unit /= common;
  side.step /= common;
  side.offset /= common;
  return side;
}

// What the kernel takes, which works its places out in floats.
Tensor nearestSources(TosaBuilder& tosa, Operation& op, const ResizedSide& side) {
  const Tensor& positions = *constantTensor(countingAlong(tosa, side.from, 1, 4, DType::I32));
  return kernels::resizeNearest(positions, {side.to, 1, op.boolAttr(attr::align_corners),
                                            op.boolAttr(attr::half_pixel_centers)})
      .reshaped({side.to});
}

bool samplesAsKernel(TosaBuilder& tosa, Operation& op, const ResizedSide& side) {
  if (!side.isWithinLimits()) return false;
  if (op.is(tfl::resize_bilinear)) return true;
  const Tensor sources = nearestSources(tosa, op, side);
  for (int64_t i = 0; i < side.to; ++i) {
    if (sources.intAt(i) != side.nearestTo(i)) return false;
  }
  return true;
}

Value interpolateAlong(TosaBuilder& tosa, Value x, int64_t axis, const ResizedSide& side) {
  if (!isFloat(x.type().dtype())) fail("its scale is past TOSA's limits");
  Dims below;
  Dims above;
  std::vector<double> shares;
  for (int64_t i = 0; i < side.to; ++i) {
    const int64_t place =
        std::clamp<int64_t>(i * side.step + side.offset, 0, (side.from - 1) * side.unit);
    below.push_back(place / side.unit);
    above.push_back(std::min(below.back() + 1, side.from - 1));
    shares.push_back(static_cast<double>(place % side.unit) / static_cast<double>(side.unit));
  }
  const auto taken = [&](DimsRef indices) {
    return Term(tosa, takeAlong(tosa, x, tosa.constant(Tensor::vector(DType::I32, indices)), axis));
  };
  Dims shape(4, 1);
  shape[axis] = side.to;
  const Term low = taken(below);
  return low +
         (taken(above) - low) * tosa.constant(Tensor::ofFloats(x.type().dtype(), shape, shares));
}

Value lowerResize(TosaBuilder& tosa, Operation& op) {
  constexpr int64_t kLongestSide = 1 << 24;
  Value x = op.operand(0);
  const bool isBilinear = op.is(tfl::resize_bilinear);
  const std::vector<ListEntry> sizes = entriesOf(op.operand(1));
  if (x.type().rank() != 4 || sizes.size() != 2) fail("it needs images and two sizes");
  const DType stored = x.type().storageDType();
  const bool hasKernel = isFloat(stored) || stored == DType::I8 || stored == DType::I16;
  ResizedSide sides[2];
  for (const int64_t axis : {1, 2}) {
    const ListEntry size = sizes[axis - 1];
    const int64_t from = staticSize(x, axis);
    const int64_t to = size.isKnown() ? size.offset : staticSize(op.result(), axis);
    if (to < 1 || std::max(from, to) > kLongestSide) fail("it cannot resize {} to {}", from, to);
    const ResizedSide side = sideOf(op, from, to);
    sides[axis - 1] = {to, to};
    if (from == 1) {
      x = tosa.tile(x, axis == 1 ? Dims{1, to, 1, 1} : Dims{1, 1, to, 1});
    } else if (hasKernel && samplesAsKernel(tosa, op, side)) {
      sides[axis - 1] = side;
    } else if (isBilinear) {
      x = interpolateAlong(tosa, x, axis, side);
    } else {
      x = takeAlong(tosa, x, tosa.constant(nearestSources(tosa, op, side)), axis);
    }
  }
  const auto& [rows, columns] = sides;
  if (rows.from == rows.to && columns.from == columns.to) return x;
  return resizeImages(tosa, op, x, {rows.unit, rows.step, columns.unit, columns.step},
                      {rows.offset, columns.offset}, {rows.border(), columns.border()}, isBilinear);
}

}  // namespace

void addResizingLowerings(RewriteSet& rewrites) {
  addLowering(rewrites, "tosa-resize", {tfl::resize_bilinear, tfl::resize_nearest_neighbor},
              lowerResize);
}

}  // namespace mini::tosa
