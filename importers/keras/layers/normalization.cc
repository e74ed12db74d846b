// Layers that shift and scale by statistics, their own or their input's.
#include "importers/keras/call.h"

namespace mini::keras {
namespace {

using Mask = LayerKind::Mask;

// Values that run along these axes of x, in a shape that broadcasts against it.
Term along(Term values, Term x, DimsRef axes) {
  Dims sizes;
  for (const int64_t axis : axes) sizes.push_back(x.type().dim(axis));
  if (axes.size() == 1 && sizes.front() == kDynamic) sizes = {values.type().numElements()};
  if (values.type().numElements() == 1) return x.with(x.builder().reshape(values, {}));
  if (axes.empty() || values.type().numElements() != numElements(sizes)) {
    fail("has weights of '{}' for an input of '{}'", values.type(), x.type());
  }
  Dims shape(x.type().rank() - axes.front(), 1);
  for (size_t i = 0; i < axes.size(); ++i) shape[axes[i] - axes.front()] = sizes[i];
  return x.with(x.builder().reshape(values, shape));
}

// (x - mean) / sqrt(variance + epsilon) * gamma + beta, with one product and one sum for each x.
Term standardize(const Call& call, Term x, Term mean, Term variance, DimsRef weightAxes) {
  Term scale = (variance + call["epsilon"].number(1e-3)).apply(tf::Rsqrt);
  if (call.hasWeight("gamma")) scale = scale * along(call.weight("gamma"), x, weightAxes);
  const Term shift = mean * scale;
  const Term scaled = x * scale;
  if (!call.hasWeight("beta")) return scaled - shift;
  return scaled + (along(call.weight("beta"), x, weightAxes) - shift);
}

std::pair<Term, Term> moments(Term x, DimsRef axes) {
  TensorBuilder make = x.builder();
  const Term mean = x.with(make.reduce(tf::Mean, x, axes, true));
  return {mean, x.with(make.reduce(tf::Mean, x.apply(tf::SquaredDifference, mean), axes, true))};
}

void declareGammaAndBeta(Layer& layer) {
  const bool onlyScales = layer["rms_scaling"].flag();
  layer.addWeight("gamma", layer["scale"].flag(true) || onlyScales);
  layer.addWeight("beta", layer["center"].flag(true) && !onlyScales);
}

void declareBatchNormalization(Layer& layer) {
  declareGammaAndBeta(layer);
  layer.addWeight("moving_mean", true, false);
  layer.addWeight("moving_variance", true, false);
  for (const std::string_view name : {"moving_stddev", "renorm_mean", "renorm_stddev"}) {
    layer.addWeight(name, layer["renorm"].flag(), false);
  }
}

void buildBatchNormalization(Call& call) {
  // A frozen layer goes by its moving statistics even in training.
  if (!call["trainable"].flag(true)) call.argument("training");
  // Windows have their channels last, so this way the transposes between two of them cancel.
  const Term given = call.realInput();
  Dims axes = call.axes(call["axis"], given);
  const int64_t last = given.type().rank() - 1;
  const int64_t moved = axes.size() == 1 && axes.front() == 1 && last > 1 ? 1 : last;
  const Term x = call.term(call.make.moveAxis(given, moved, last));
  if (moved != last) axes = {last};
  const Term mean = along(call.weight("moving_mean"), x, axes);
  const Term y = standardize(call, x, mean, along(call.weight("moving_variance"), x, axes), axes);
  call.give(call.make.moveAxis(y, last, moved));
}

void buildLayerNormalization(Call& call) {
  const Term x = call.realInput();
  const Dims axes = call.axes(call["axis"], x);
  const auto [mean, variance] = moments(x, axes);
  call.give(
      standardize(call, x, call["rms_scaling"].flag() ? x.constant(0) : mean, variance, axes));
}

void buildRmsNormalization(Call& call) {
  const Term x = call.realInput();
  const Dims axes = call.axes(call["axis"], x);
  const Term power = call.term(call.make.reduce(tf::Mean, x * x, axes, true));
  const Term y = x * (power + call["epsilon"].number(1e-6)).apply(tf::Rsqrt);
  call.give(y * call.weight("scale"));
}

void buildGroupNormalization(Call& call) {
  TensorBuilder& make = call.make;
  const Term x = call.realInput();
  if (!call.layer.isKeras3 && call.mask()) fail("is not converted with a mask");
  const int64_t axis = call.axis(call["axis"].integer(-1), x);
  const int64_t channels = x.type().dim(axis);
  const int64_t named = call["groups"].integer(32);
  const int64_t groups = named == -1 ? channels : named;
  if (axis == 0 || groups < 1 || channels < 1 || channels % groups != 0) {
    fail("cannot part axis {} of '{}' into {} groups", axis, x.type(), groups);
  }
  Sizes sizes = make.sizesOf(x);
  sizes[axis] = channels / groups;
  sizes.insert(sizes.begin() + axis, groups);
  const Term grouped = call.term(make.reshapeTo(x, sizes));
  Dims axes = identityOrder(std::ssize(sizes));
  std::erase_if(axes, [&](int64_t each) { return each == 0 || each == axis; });
  const auto [mean, variance] = moments(grouped, axes);
  call.give(make.reshapeLike(standardize(call, grouped, mean, variance, {axis, axis + 1}), x));
}

void buildUnitNormalization(Call& call) {
  const Term x = call.realInput();
  call.give(normalizeL2(call, x, call.axes(call["axis"], x)));
}

void declareNormalization(Layer& layer) {
  for (const std::string_view name : {"mean", "variance", "count"}) {
    layer.addWeight(name, layer["mean"].isNull(), false);
  }
}

void buildNormalization(Call& call) {
  const Term x = call.realInput();
  const Dims axes = call["axis"].isNull() ? Dims() : call.axes(call["axis"], x);
  const auto statistic = [&](std::string_view name) {
    return along(call.hasWeight(name) ? call.weight(name) : call.constant(call[name], call.dtype),
                 x, axes);
  };
  const Term mean = statistic("mean");
  const Term deviation = statistic("variance").apply(tf::Sqrt).apply(tf::Maximum, x.constant(1e-7));
  call.give(call["invert"].flag() ? x * deviation + mean : (x - mean) / deviation);
}

void buildRescaling(Call& call) {
  const Term x = call.realInput();
  const Term y = x * call.constant(call["scale"], call.dtype);
  call.give(call["offset"].isNull() ? y : y + call.constant(call["offset"], call.dtype));
}

constexpr LayerKind kNormalizationLayers[] = {
    {"BatchNormalization SyncBatchNormalization BatchNormalizationV1 BatchNormalizationV2",
     buildBatchNormalization, "momentum synchronized fused renorm_clipping renorm_momentum",
     declareBatchNormalization, Mask::Kept},
    {"LayerNormalization", buildLayerNormalization, "", declareGammaAndBeta, Mask::Kept},
    {"RMSNormalization", buildRmsNormalization, "", [](Layer& layer) { layer.addWeight("scale"); }},
    {"GroupNormalization", buildGroupNormalization, "", declareGammaAndBeta, Mask::Kept},
    {"UnitNormalization", buildUnitNormalization, "", nullptr, Mask::Kept},
    {"Normalization", buildNormalization, "", declareNormalization, Mask::KeptInKeras3},
    {"Rescaling", buildRescaling, "", nullptr, Mask::KeptInKeras3},
};

}  // namespace

Span<LayerKind> normalizationLayers() { return kNormalizationLayers; }

Term normalizeL2(const Call& call, Term x, DimsRef axes, std::optional<double> floor) {
  const Term squares = call.term(call.make.reduce(tf::Sum, x.apply(tf::Square), axes, true));
  const Term least = x.constant(floor.value_or(call.layer.isKeras3 ? 1e-14 : 1e-12));
  return x * squares.apply(tf::Maximum, least).apply(tf::Rsqrt);
}

}  // namespace mini::keras
