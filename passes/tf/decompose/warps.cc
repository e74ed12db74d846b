// Decomposes the projective transforms of images.
#include "passes/tf/decompose/building_blocks.h"

namespace mini::decompose {
namespace {

constexpr Identifier kInterpolation = "interpolation";
constexpr Identifier kFillMode = "fill_mode";

// The place in an axis of `length` pixels that stands for one outside it. The period of WRAP is
// TensorFlow's, which counts the turns by length - 1.
Term foldedBack(Term place, Term length, std::string_view mode) {
  if (mode == "CONSTANT" || mode.empty()) return place;
  const Term last = length - 1;
  const Term isBefore = place.compare(tf::Less, 0);
  if (mode == "REFLECT") {
    const Term period = length * 2;
    const Term rest = place.apply(tf::Abs).apply(tf::FloorMod, period);
    place = where(isBefore, where(rest.compare(tf::Greater, length), period - rest, rest - 1),
                  where(rest.compare(tf::Less, length), rest, period - rest - 1));
  } else if (mode == "WRAP") {
    const Term turns =
        (place.apply(tf::Abs) / last.apply(tf::Maximum, last.constant(1))).apply(tf::Floor);
    place = where(isBefore, place + length * (turns + 1),
                  where(place.compare(tf::Greater, last), place - length * turns, place));
  }
  return clamp(place, place.constant(0), last);
}

// A half goes away from zero.
Term nearest(Term place) {
  const Term size = place.apply(tf::Abs);
  const Term whole = size.apply(tf::Floor);
  return place.apply(tf::Sign) * where((size - whole).compare(tf::Less, 0.5), whole, whole + 1);
}

// ImageProjectiveTransform(images, transforms, size, fill) -> gathers of the pixels around the
// place that each output pixel comes from
bool decomposeProjection(Operation& op, Rewriter& rewriter) {
  const Term images(rewriter, op.operand(0));
  const DType dtype = images.type().dtype();
  const bool isNearest = op.stringAttr(kInterpolation) == "NEAREST";
  if (!images.type().hasRank(4) || op.operand(2).type().numElements() != 2 || dtype == DType::F64) {
    return false;
  }
  auto t = TensorBuilder::forTf(rewriter);
  const Sizes sizes = t.sizesOf(images);
  const Sizes output = sizesFrom(t, op.operand(2));
  const auto number = [&](Value x) { return images.with(x).cast(DType::F32); };
  // All that follows broadcasts to [image, row, column, 1].
  const Term x = number(t.reshape(t.iota(output[1]), {1, 1, kDynamic, 1}));
  const Term y = number(t.reshape(t.iota(output[0]), {1, kDynamic, 1, 1}));
  const Values entries = t.split(t.reshape(op.operand(1), {kDynamic, 1, 1, 8}), 3, 8);
  const auto plane = [&](size_t i) { return x * x.with(entries[i]) + y * y.with(entries[i + 1]); };
  const Term depth = plane(6) + 1;
  const Term isAtHorizon = depth.compare(tf::Equal, 0);
  const Term height = number(t.asScalar(sizes[1]));
  const Term width = number(t.asScalar(sizes[2]));
  const auto source = [&](size_t i, Term length) {
    const Term place =
        (plane(i) + x.with(entries[i + 2])) / where(isAtHorizon, x.constant(1), depth);
    return foldedBack(place, length, op.stringAttr(kFillMode));
  };
  const Term column = source(0, width);
  const Term row = source(3, height);

  const Term fill = (op.numOperands() == 4 ? x.with(op.operand(3)) : x.constant(0)).cast(dtype);
  const Value pixels = t.reshapeTo(images, {t.product(Span<Size>(sizes).first(3)), sizes[3]});
  const Term firstRow =
      x.with(t.mul(t.reshape(t.iota(sizes[0]), {kDynamic, 1, 1, 1}), t.asScalar(sizes[1])));
  const auto pixelAt = [&](Term i, Term j) {
    const Term top = clamp(i, i.constant(0), height - 1);
    const Term left = clamp(j, j.constant(0), width - 1);
    const Term start = (firstRow + top.cast(DType::I32)) * x.with(t.asScalar(sizes[2]));
    const Term pixel = x.with(t.gather(pixels, t.squeeze(start + left.cast(DType::I32), 3), 0));
    return where(top.compare(tf::Equal, i).apply(tf::LogicalAnd, left.compare(tf::Equal, j)), pixel,
                 fill);
  };
  const auto blend = [](Term place, FunctionRef<Term(Term)> valueAt) {
    const Term before = place.apply(tf::Floor);
    const Term after = before + 1;
    return (after - place) * valueAt(before) + (place - before) * valueAt(after);
  };
  const auto blendColumns = [&](Term i) {
    return blend(column, [&](Term j) { return pixelAt(i, j).cast(DType::F32); });
  };
  const Term result =
      isNearest ? pixelAt(nearest(row), nearest(column)) : blend(row, blendColumns).cast(dtype);
  return replaceRefining(rewriter, op, where(isAtHorizon, fill, result));
}

}  // namespace

void addWarpDecompositions(RewriteSet& rewrites) {
  rewrites.add("decompose-projection",
               {tf::ImageProjectiveTransformV2, tf::ImageProjectiveTransformV3},
               decomposeProjection);
}

}  // namespace mini::decompose
