// Lowers the layers that are neither products nor windows: biases, normalizations, resizing and
// fake quantization.
#include "dialects/tf/fake_quant_range.h"
#include "dialects/tf/window_attributes.h"
#include "passes/hlo/legalize/lowering.h"

namespace mini::hlo {
namespace {

Value lowerBiasAdd(const ArrayBuilder& hlo, Operation& op) {
  const Value x = op.operand(0);
  if (x.type().rank() < 2) return {};
  const int64_t axis = tf::hasChannelsFirst(op) ? 1 : x.type().rank() - 1;
  Extents shape = hlo.extentsOf(x);
  shape[axis] = hlo.extentOf(op.operand(1), 0);
  return hlo.make(stablehlo::add, {x, hlo.expand(op.operand(1), shape, {axis})});
}

Value lowerSoftmax(const ArrayBuilder& hlo, Operation& op) {
  const DType dtype = op.type().dtype();
  const Array x = Array(hlo, op.operand(0)).cast(accumulatorOf(dtype));
  const int64_t last = x.type().rank() - 1;
  if (last < 0) return {};
  const auto spread = [&](Value rows) {
    return x.with(hlo.expand(rows, hlo.extentsOf(x), axesBetween(0, last)));
  };
  const Array shifted =
      x - spread(hlo.reduce(x, lowestOf(hlo, x.dtype()), {last}, stablehlo::maximum));
  const Array powers = shifted.apply(stablehlo::exponential);
  const Array sums = x.with(sumOver(hlo, powers, {last}));
  return (op.is(tf::Softmax) ? powers / spread(sums) : shifted - spread(sums.apply(stablehlo::log)))
      .cast(dtype);
}

// x * (bias + alpha * the sum of the squares of nearby channels) ^ -beta
Value lowerResponseNormalization(const ArrayBuilder& hlo, Operation& op) {
  const DType dtype = op.type().dtype();
  const Array x = Array(hlo, op.operand(0)).cast(accumulatorOf(dtype));
  const int64_t radius = op.intAttr(attr::depth_radius);
  if (x.type().rank() != 4 || !tf::areWithin({radius}, 0)) return {};
  const Array squares = x * x;
  const Windows windows = {.sizes = {1, 1, 1, 2 * radius + 1},
                           .padding = {0, 0, 0, 0, 0, 0, radius, radius}};
  const Array sums = x.with(hlo.reduceWindow(squares, x.constant(0), windows, stablehlo::add));
  const Array norm = sums * op.floatAttr(attr::alpha) + op.floatAttr(attr::bias);
  return (x * norm.apply(stablehlo::power, -op.floatAttr(attr::beta))).cast(dtype);
}

// Where the centre of each new pixel lies among the old ones, but for the half pixel back. It is in
// f32 and in TensorFlow's order, since a last bit picks a pixel.
Array sourcePlaces(const ArrayBuilder& hlo, Operation& op, Extent from, Extent to) {
  const auto real = [&](Extent size) { return Array(hlo, hlo.scalarOf(size)).cast(DType::F32); };
  const Extent ends = op.boolAttr(attr::align_corners) ? hlo.ifLess(1, to, 1, 0) : 0;
  const Array old = real(hlo.difference(from, ends));
  const Array scale = old / real(hlo.difference(to, ends));
  const Array places = scale.with(hlo.indicesAlong({to}, 0, DType::F32));
  return (op.boolAttr(attr::half_pixel_centers) ? places + 0.5 : places) * scale;
}

Value lowerResize(const ArrayBuilder& hlo, Operation& op) {
  const bool isNearest = op.is(tf::ResizeNearestNeighbor);
  Array x(hlo, op.operand(0));
  Extents sizes = hlo.entriesOf(op.operand(1));
  if (x.type().rank() != 4 || sizes.size() != 2) return {};
  if (!isNearest) x = x.cast(DType::F32);
  for (const int64_t axis : {2, 1}) {
    const Extent from = hlo.extentOf(x, axis);
    const Extent to = op.type().dim(axis) == kDynamic ? sizes[axis - 1] : op.type().dim(axis);
    if (from == to) continue;
    Array places = sourcePlaces(hlo, op, from, to);
    const Value last = hlo.scalarOf(hlo.difference(from, 1));
    const auto pixelsAt = [&](Array whole) {
      const Array index = whole.cast(DType::I32).apply(stablehlo::maximum, 0);
      return x.with(hlo.take(x, index.apply(stablehlo::minimum, last), axis));
    };
    if (isNearest) {
      x = pixelsAt(places.apply(op.boolAttr(attr::align_corners) ? stablehlo::round_nearest_afz
                                                                 : stablehlo::floor));
      continue;
    }
    if (op.boolAttr(attr::half_pixel_centers)) places = places - 0.5;
    const Array below = places.apply(stablehlo::floor);
    const Array lower = pixelsAt(below);
    const Array rise = pixelsAt(places.apply(stablehlo::ceil)) - lower;
    x = lower + rise * x.with(hlo.expand(places - below, hlo.extentsOf(lower), {axis}));
  }
  return x.cast(op.type().dtype());
}

// The range of a FakeQuant, moved so that zero lies on its grid. The order of the steps is
// TensorFlow's.
struct NudgedRange {
  // The bounds are the op's last two operands, or else its attributes.
  NudgedRange(Array x, const Operation& op)
      : min(op.numOperands() > 2 ? x.with(op.operand(op.numOperands() - 2))
                                 : x.constant(op.floatAttr(attr::min))),
        max(op.numOperands() > 2 ? x.with(op.operands().back())
                                 : x.constant(op.floatAttr(attr::max))),
        lowest(op.boolAttr(attr::narrow_range) ? 1 : 0),
        highest(std::exp2(op.intAttr(attr::num_bits)) - 1) {
    if (highest < 3 || highest > UINT16_MAX) fail("its num_bits must be from 2 to 16");
  }

  Array min;
  Array max;
  double lowest;
  double highest;
  Array width = max - min;
  Array scale = width / (highest - lowest);
  Array zero = (lowest - min / scale)
                   .apply(stablehlo::maximum, lowest)
                   .apply(stablehlo::minimum, highest)
                   .apply(stablehlo::round_nearest_afz);
  Array least = (lowest - zero) * scale;
  Array most = (highest - zero) * scale;
};

Value lowerFakeQuant(const ArrayBuilder& hlo, Operation& op) {
  const Array x(hlo, op.operand(0));
  const auto [min, max, lowest, highest, width, scale, zero, least, most] = NudgedRange(x, op);
  const Array shifted = x.apply(stablehlo::maximum, least).apply(stablehlo::minimum, most) - least;
  const Array steps =
      op.is(tf::FakeQuantWithMinMaxVars) ? shifted / scale : shifted * ((highest - lowest) / width);
  const Array y = (steps - (zero - lowest) + 0.5).apply(stablehlo::floor) * scale;
  if (!tf::fakeQuantGrids(op).empty()) return y;
  const Array isUntrained = width.is("EQ", 0);
  return isUntrained.choose(x.constant(0), y);
}

// The gradient goes to x within the range, and else to the bound that x has passed. An untrained
// range has no bounds.
Values lowerFakeQuantGradient(const ArrayBuilder& hlo, Operation& op) {
  const Array dy(hlo, op.operand(0));
  const Array x(hlo, op.operand(1));
  const NudgedRange range(x, op);
  const Array isTrained = range.width.is("NE", 0);
  const Array isBelow = x.is("LT", range.least) & isTrained;
  const Array isAbove = x.is("GT", range.most) & isTrained;
  const Array zero = dy.constant(0);
  Values results = {(isBelow | isAbove).choose(zero, dy)};
  if (op.numResults() == 1) return results;
  const Dims axes = axesBetween(0, x.type().rank() - range.min.type().rank());
  for (const Array& isPast : {isBelow, isAbove})
    results.push_back(sumOver(hlo, isPast.choose(dy, zero), axes));
  return results;
}

}  // namespace

void addLayerLowerings(RewriteSet& rewrites) {
  addLowering(rewrites, "hlo-bias", {tf::BiasAdd, tf::BiasAddV1}, lowerBiasAdd);
  addLowering(rewrites, "hlo-softmax", {tf::LogSoftmax, tf::Softmax}, lowerSoftmax);
  addLowering(rewrites, "hlo-response-normalization", {tf::LRN}, lowerResponseNormalization);
  addLowering(rewrites, "hlo-resize", {tf::ResizeBilinear, tf::ResizeNearestNeighbor}, lowerResize);
  addLowering(rewrites, "hlo-fake-quant", tf::kFakeQuantOps, lowerFakeQuant);
  addLoweringOfResults(rewrites, "hlo-fake-quant-gradient",
                       {tf::FakeQuantWithMinMaxArgsGradient, tf::FakeQuantWithMinMaxVarsGradient,
                        tf::FakeQuantWithMinMaxVarsPerChannelGradient},
                       lowerFakeQuantGradient);
}

}  // namespace mini::hlo
