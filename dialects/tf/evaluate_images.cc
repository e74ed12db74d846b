// The ops that resample images, change their colours, or choose among boxes.
#include "dialects/kernels/images.h"
#include "dialects/tf/evaluating.h"

namespace mini::tf {
namespace {

using Pixel = std::array<double, 3>;

kernels::Resizing resizingOf(const Evaluation& e) {
  const Dims size = shapeInput(e, 1);
  e.require(size.size() == 2);
  return {size[0], size[1], e.op.boolAttr(attr::align_corners),
          e.op.boolAttr(attr::half_pixel_centers)};
}

void mapPixels(Evaluation& e, FunctionRef<Pixel(Pixel)> function) {
  const Tensor& x = e.input(0);
  e.require(x.rank() > 0 && x.dim(-1) == 3 && isFloat(x.dtype()));
  kernels::Output out(x.dtype(), x.shape());
  for (int64_t i = 0; i < out.size(); i += 3) {
    const Pixel pixel = function({x.floatAt(i), x.floatAt(i + 1), x.floatAt(i + 2)});
    for (int c = 0; c < 3; ++c) out.setFloat(i + c, pixel[c]);
  }
  e.set(out.finish());
}

// A colour as its hue, in turns, its largest channel, and how far the smallest lies below that.
struct Colour {
  static Colour of(Pixel rgb) {
    const auto [least, most] = std::minmax({rgb[0], rgb[1], rgb[2]});
    const int top = rgb[0] == most ? 0 : rgb[1] == most ? 1 : 2;
    const double range = most - least;
    const double hue =
        range > 0 ? (2 * top + (rgb[(top + 1) % 3] - rgb[(top + 2) % 3]) / range) / 6 : 0;
    return {hue < 0 ? hue + 1 : hue, most, range};
  }

  double saturation() const { return value > 0 ? range / value : 0; }

  Pixel rgb() const {
    const double h = 6 * hue;
    const auto channel = [&](double share) {
      return value - range * (1 - std::clamp(share, 0.0, 1.0));
    };
    return {channel(std::fabs(h - 3) - 1), channel(2 - std::fabs(h - 2)),
            channel(2 - std::fabs(h - 4))};
  }

  double hue;
  double value;
  double range;
};

}  // namespace

void evaluateResizeBilinear(Evaluation& e) {
  e.set(kernels::resizeBilinear(e.input(0), resizingOf(e)));
}
void evaluateResizeNearestNeighbor(Evaluation& e) {
  e.set(kernels::resizeNearest(e.input(0), resizingOf(e)));
}

void evaluateCropAndResize(Evaluation& e) {
  const Dims size = shapeInput(e, 3);
  e.require(size.size() == 2);
  e.set(kernels::cropAndResize(e.input(0), e.input(1), e.input(2),
                               {size[0], size[1], e.op.stringAttr("method") == "nearest",
                                static_cast<float>(e.op.floatAttr("extrapolation_value"))}));
}

void evaluateRGBToHSV(Evaluation& e) {
  mapPixels(e, [](Pixel rgb) {
    const Colour colour = Colour::of(rgb);
    return Pixel{colour.hue, colour.saturation(), colour.value};
  });
}

void evaluateHSVToRGB(Evaluation& e) {
  mapPixels(e, [](Pixel hsv) { return Colour{hsv[0], hsv[2], hsv[1] * hsv[2]}.rgb(); });
}

void evaluateAdjustHue(Evaluation& e) {
  const double delta = e.number(1);
  mapPixels(e, [&](Pixel rgb) {
    Colour colour = Colour::of(rgb);
    colour.hue += delta;
    colour.hue -= std::floor(colour.hue);
    return colour.rgb();
  });
}

void evaluateAdjustSaturation(Evaluation& e) {
  const double scale = e.number(1);
  mapPixels(e, [&](Pixel rgb) {
    Colour colour = Colour::of(rgb);
    colour.range = std::clamp(colour.saturation() * scale, 0.0, 1.0) * colour.value;
    return colour.rgb();
  });
}

void evaluateAdjustContrastv2(Evaluation& e) {
  const Tensor mean = reduce(e, Reduction::Mean, e.input(0), {-3, -2}, true);
  e.set(apply(e, Binary::Add,
              apply(e, Binary::Mul, apply(e, Binary::Sub, e.input(0), mean), e.number(1)), mean));
}

// All five versions: the indices, their scores (only from V5), and how many are valid (from V4).
void evaluateNonMaxSuppression(Evaluation& e) {
  const auto numberOr = [&](size_t operand, double otherwise) {
    return static_cast<float>(e.has(operand) ? e.number(operand) : otherwise);
  };
  const int64_t most = e.integer(2);
  e.require(most >= 0);
  auto [indices, scores] =
      kernels::selectBoxes(e.input(0), e.input(1),
                           {most, numberOr(3, e.op.floatAttr("iou_threshold")),
                            numberOr(4, std::numeric_limits<float>::lowest()), numberOr(5, 0)});
  const size_t results = e.op.numResults();
  if (results > 1) setInts(e, {}, {std::ssize(indices)}, results - 1);
  if (e.op.boolAttr(attr::pad_to_max_output_size)) {
    indices.resize(most);
    scores.resize(most);
  }
  setInts(e, {std::ssize(indices)}, indices);
  if (results > 2) e.set(Tensor::ofFloats(resultDType(e, 1), {std::ssize(scores)}, scores), 1);
}

}  // namespace mini::tf
