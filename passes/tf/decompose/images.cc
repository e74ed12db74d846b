// Decomposes the resizing of images, and adjustments of their colours.
#include "passes/tf/decompose/building_blocks.h"

namespace mini::decompose {
namespace {

// ResizeBilinear(integers) -> ResizeBilinear(Cast(x)), since the kernel's result has its input's
// type
bool resizeAsFloats(Operation& op, Rewriter& rewriter) {
  if (op.operand(0).type().dtype() == op.type().dtype()) return false;
  rewriter.setOperand(op, 0, TensorBuilder::forTf(rewriter).cast(op.operand(0), op.type().dtype()));
  return true;
}

// ResizeNearestNeighbor(integers) -> gathers of the rows and the columns that resizing 0, 1, 2, ...
// names. The kernels for integers round their places otherwise, if there are any.
bool resizeByGathering(Operation& op, Rewriter& rewriter) {
  Value x = op.operand(0);
  if (!isInteger(x.type().dtype()) || !x.type().hasRank(4) || !op.operand(1).type().isStatic()) {
    return false;
  }
  auto t = TensorBuilder::forTf(rewriter);
  const Sizes sizes = sizesFrom(t, op.operand(1));
  if (sizes.size() != 2) return false;
  for (const int64_t axis : {1, 2}) {
    const Size size = sizes[axis - 1];
    const Value ids = t.cast(t.reshape(t.iota(t.sizeOf(x, axis)), {1, kDynamic, 1, 1}), DType::F32);
    const Value places =
        rewriter.build(op.def(), {ids, t.shape({size, 1})},
                       ids.type().withShape({1, size.known, 1, 1}), op.attributes());
    x = t.gather(x, t.cast(t.reshape(places, {kDynamic}), DType::I32), axis);
  }
  return replaceRefining(rewriter, op, x);
}

// AdjustContrastv2(x, factor) -> (x - mean) * factor + mean, with the mean of each channel
bool decomposeContrast(Operation& op, Rewriter& rewriter) {
  const Term x(rewriter, op.operand(0));
  if (x.type().dtype() != DType::F32) return false;
  const Term mean = x.with(x.builder().reduce(tf::Mean, x, {-3, -2}, true));
  return replaceRefining(rewriter, op, (x - mean) * x.with(op.operand(1)) + mean);
}

// Each keeps a last axis, of size 1.
struct Hsv {
  Term hue;
  Term saturation;
  Term value;
};

Hsv splitChannels(Term x) {
  const Values channels = x.builder().split(x, x.type().rank() - 1, 3);
  return {x.with(channels[0]), x.with(channels[1]), x.with(channels[2])};
}

Hsv toHsv(Term rgb) {
  TensorBuilder t = rgb.builder();
  const auto [red, green, blue] = splitChannels(rgb);
  const Term value = rgb.with(t.reduce(tf::Max, rgb, {-1}, true));
  const Term range = value - rgb.with(t.reduce(tf::Min, rgb, {-1}, true));
  const Term zero = rgb.constant(0);
  const Term ofGreenOrBlue =
      where(green.compare(tf::Equal, value), (blue - red) / range + 2, (red - green) / range + 4);
  const Term sector = where(red.compare(tf::Equal, value), (green - blue) / range, ofGreenOrBlue);
  const Term turn = where(range.compare(tf::Greater, 0), sector * (1.0 / 6), zero);
  const Term hue = where(turn.compare(tf::Less, 0), turn + 1, turn);
  return {hue, where(value.compare(tf::Greater, 0), range / value, zero), value};
}

// The full colour of a hue. Each channel is a trapezoid over it.
Term pureColour(Term hue) {
  TensorBuilder t = hue.builder();
  const auto perChannel = [&](Span<double> values) {
    return hue.with(t.constant(Tensor::ofFloats(DType::F32, {3}, values)));
  };
  const Term distance = (hue * 6 - perChannel({3, 2, 4})).apply(tf::Abs);
  const Term ramp = distance * perChannel({1, -1, -1}) + perChannel({-1, 2, 2});
  return clamp(ramp, ramp.constant(0), ramp.constant(1));
}

Term toRgb(const Hsv& hsv) { return ((pureColour(hsv.hue) - 1) * hsv.saturation + 1) * hsv.value; }

// RGBToHSV, HSVToRGB, AdjustHue, AdjustSaturation -> arithmetic on the channels
bool decomposeColours(Operation& op, Rewriter& rewriter) {
  const Term x(rewriter, op.operand(0));
  if (x.type().dtype() != DType::F32 || x.type().dim(-1) != 3) return false;
  if (op.is(tf::HSVToRGB)) return replaceRefining(rewriter, op, toRgb(splitChannels(x)));
  Hsv hsv = toHsv(x);
  if (op.is(tf::RGBToHSV)) {
    const int64_t last = x.type().rank() - 1;
    return replaceRefining(rewriter, op,
                           x.builder().concat({hsv.hue, hsv.saturation, hsv.value}, last));
  }
  const Term amount = x.with(op.operand(1));
  if (op.is(tf::AdjustHue)) {
    const Term turned = hsv.hue + amount;
    // Not by way of the saturation, which a pixel without a positive channel does not have.
    const Term least = x.with(x.builder().reduce(tf::Min, x, {-1}, true));
    return replaceRefining(
        rewriter, op, pureColour(turned - turned.apply(tf::Floor)) * (hsv.value - least) + least);
  }
  hsv.saturation = clamp(hsv.saturation * amount, x.constant(0), x.constant(1));
  return replaceRefining(rewriter, op, toRgb(hsv));
}

}  // namespace

void addImageDecompositions(RewriteSet& rewrites) {
  rewrites.add("resize-as-floats", {tf::ResizeBilinear}, resizeAsFloats);
  rewrites.add("resize-by-gathering", {tf::ResizeNearestNeighbor}, resizeByGathering);
  rewrites.add("decompose-contrast", {tf::AdjustContrastv2}, decomposeContrast);
  rewrites.add("decompose-colours",
               {tf::RGBToHSV, tf::HSVToRGB, tf::AdjustHue, tf::AdjustSaturation}, decomposeColours);
}

}  // namespace mini::decompose
