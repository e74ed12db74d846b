// Activation functions, by name and as layers.
#include "importers/keras/call.h"

namespace mini::keras {
namespace {

using Mask = LayerKind::Mask;

Term absolute(Term x) { return x.apply(tf::Abs); }

Term softShrink(Term x, double bound) {
  return x - clamp(x, x.constant(-bound), x.constant(bound));
}

Term elu(Term x, double alpha) {
  if (alpha == 1) return x.apply(tf::Elu);
  return where(x.compare(tf::Greater, 0), x, x.apply(tf::Elu) * alpha);
}

std::optional<Term> activateAsInKeras3(const Call& call, std::string_view name, Term x) {
  if (name == "hard_sigmoid") return (x + 3).apply(tf::Relu6) / x.constant(6);
  if (name == "hard_silu" || name == "hard_swish") {
    return x * (x + 3).apply(tf::Relu6) / x.constant(6);
  }
  if (name == "celu") return x.apply(tf::Elu);
  if (name == "hard_tanh") return clamp(x, x.constant(-1), x.constant(1));
  if (name == "hard_shrink") return where(absolute(x).compare(tf::Greater, 0.5), x, x.constant(0));
  if (name == "soft_shrink") return softShrink(x, 0.5);
  if (name == "tanh_shrink") return x - x.apply(tf::Tanh);
  if (name == "log_sigmoid") return -(-x).apply(tf::Softplus);
  if (name == "squareplus") return (x + (x * x + 4).apply(tf::Sqrt)) * 0.5;
  if (name == "sparse_sigmoid") return clamp((x + 1) * 0.5, x.constant(0), x.constant(1));
  if (name == "sparse_plus") {
    const Term inner = (x + 1).apply(tf::Relu).apply(tf::Square) * 0.25;
    return where(x.compare(tf::Less, 1), inner, x);
  }
  if (name == "glu") {
    const Values halves = call.make.split(x, call.axis(-1, x), 2);
    return call.term(halves[0]) * call.term(halves[1]).apply(tf::Sigmoid);
  }
  return std::nullopt;
}

void buildActivation(Call& call) {
  const bool isLinear =
      call["activation"].is(Json::Kind::String) && call["activation"].string() == "linear";
  call.give(isLinear ? call.input() : activate(call, call["activation"], call.realInput()));
}

// Below the threshold the slope holds, and above it x, up to the maximum.
void buildRelu(Call& call) {
  const Term x = call.realInput();
  const Json& most = call["max_value"];
  const double slope = call["negative_slope"].number(0);
  const double threshold = call["threshold"].number(0);
  if (slope != 0 && threshold == 0 && most.isNull()) return call.give(leakyRelu(call, x, slope));
  const bool isRelu6 = threshold == 0 && most.number(0) == 6;
  Term y = threshold != 0 ? where(x.compare(tf::Greater, threshold), x, x.constant(0))
                          : x.apply(isRelu6 ? tf::Relu6 : tf::Relu);
  if (!most.isNull() && !isRelu6) y = clamp(y, x.constant(0), x.constant(most.number()));
  call.give(slope == 0 ? y : y - (threshold - x).apply(tf::Relu) * slope);
}

void buildLeakyRelu(Call& call) {
  call.give(
      leakyRelu(call, call.realInput(), call["negative_slope"].number(call["alpha"].number(0.3))));
}

void buildPrelu(Call& call) {
  const Term x = call.realInput();
  const Term alpha =
      call.weight("alpha", Dims(std::max<int64_t>(x.type().rank() - 1, 0), kDynamic));
  call.give(x.apply(tf::Relu) + (-x).apply(tf::Relu) * -alpha);
}

void buildElu(Call& call) { call.give(elu(call.realInput(), call["alpha"].number(1))); }

void buildThresholdedRelu(Call& call) {
  const Term x = call.realInput();
  call.give(where(x.compare(tf::Greater, call["theta"].number(1)), x, x.constant(0)));
}

void buildSoftmax(Call& call) {
  const Term x = call.realInput();
  const Dims axes = call.axes(call["axis"], x);
  const Value mask = call.mask();
  call.give(mask ? maskedSoftmax(x, call.term(mask), axes, call.layer.isKeras3) : softmax(x, axes));
}

constexpr LayerKind kActivationLayers[] = {
    {"Activation", buildActivation, "", nullptr, Mask::Kept},
    {"ReLU", buildRelu, "", nullptr, Mask::Kept},
    {"LeakyReLU", buildLeakyRelu, "", nullptr, Mask::Kept},
    {"PReLU", buildPrelu, "shared_axes", [](Layer& layer) { layer.addWeight("alpha"); },
     Mask::Kept},
    {"ELU", buildElu, "", nullptr, Mask::Kept},
    {"ThresholdedReLU", buildThresholdedRelu, "", nullptr, Mask::Kept},
    {"Softmax", buildSoftmax, "", nullptr, Mask::Kept},
};

}  // namespace

Span<LayerKind> activationLayers() { return kActivationLayers; }

Term softmax(Term x, DimsRef axes) {
  TensorBuilder make = x.builder();
  const int64_t last = x.type().rank() - 1;
  if (axes.size() == 1) {
    const Term moved = x.with(make.moveAxis(x, axes.front(), last));
    return x.with(make.moveAxis(moved.apply(tf::Softmax), last, axes.front()));
  }
  const Term powers = (x - x.with(make.reduce(tf::Max, x, axes, true))).apply(tf::Exp);
  return powers / x.with(make.reduce(tf::Sum, powers, axes, true));
}

Term maskedSoftmax(Term x, Term mask, DimsRef axes, bool zeroesMasked) {
  constexpr double kNever = -1e9;
  const Term y = softmax(where(mask, x, x.constant(kNever)), axes);
  return zeroesMasked ? where(mask, y, x.constant(0)) : y;
}

Term gelu(Term x, bool approximate) {
  if (!approximate) return x * 0.5 * ((x * std::sqrt(0.5)).apply(tf::Erf) + 1);
  return x * 0.5 * (((x + x * x * x * 0.044715) * std::sqrt(2 / M_PI)).apply(tf::Tanh) + 1);
}

Term leakyRelu(const Call& call, Term x, double slope) {
  return call.apply(tf::LeakyRelu, {x}, {{attr::alpha, call.builder.f32(slope)}});
}

std::optional<Term> activateByName(const Call& call, std::string_view name, Term x) {
  constexpr std::pair<std::string_view, OpRef> kSingleOps[] = {{"relu", tf::Relu},
                                                               {"relu6", tf::Relu6},
                                                               {"sigmoid", tf::Sigmoid},
                                                               {"tanh", tf::Tanh},
                                                               {"elu", tf::Elu},
                                                               {"selu", tf::Selu},
                                                               {"softplus", tf::Softplus},
                                                               {"softsign", tf::Softsign},
                                                               {"exponential", tf::Exp},
                                                               {"log_softmax", tf::LogSoftmax},
                                                               {"log_softmax_v2", tf::LogSoftmax}};
  for (const auto& [known, op] : kSingleOps) {
    if (name == known) return x.apply(*op.def);
  }
  if (name == "linear") return x;
  if (name == "softmax" || name == "softmax_v2") return softmax(x, {call.axis(-1, x)});
  if (name == "swish" || name == "silu") return x * x.apply(tf::Sigmoid);
  if (name == "mish") return x * x.apply(tf::Softplus).apply(tf::Tanh);
  if (name == "gelu") return gelu(x, false);
  if (name == "leaky_relu") return leakyRelu(call, x, 0.2);
  if (call.layer.isKeras3) return activateAsInKeras3(call, name, x);
  if (name == "hard_sigmoid") return clamp(x * 0.2 + 0.5, x.constant(0), x.constant(1));
  return std::nullopt;
}

Term activate(const Call& call, const Json& activation, Term x) {
  if (activation.isNull()) return x;
  const bool isMap = activation.is(Json::Kind::Map);
  const std::string_view className = activation["class_name"].string("");
  if (call.arguments.hooks && className.ends_with("QuantizeAwareActivation")) {
    return call.arguments.hooks->activate(call, activation["config"]["activation"], x);
  }
  if (isMap && className != "function") {
    const Layer layer(activation, call.layer.isKeras3);
    refuseUnknownLayers({&layer});
    const Flows results = callLayer(call.session, layer, Flows{{x}});
    if (results.size() != 1) fail("its activation does not give one tensor");
    return call.term(results.front().value);
  }
  const std::string_view name = (isMap ? activation["config"] : activation).string();
  if (const std::optional<Term> y = activateByName(call, name, x)) return *y;
  fail(
      "its activation '{}' is not one of Keras {}, and nothing in a file is executed; write the "
      "model with model.export() and convert that SavedModel",
      name, call.layer.isKeras3 ? 3 : 2);
}

}  // namespace mini::keras
