// The wrappers of TensorFlow's model optimization toolkit. A wrapper has its layer's weights beside
// its own, and which of its own it has shows what it rounds.
#include "importers/keras/call.h"

namespace mini::keras {
namespace {

Term fakeQuant(const Call& call, Term x, Term least, Term most, int64_t bits, bool isNarrow) {
  const NamedAttributes attributes = {{attr::num_bits, call.builder.i64(bits)},
                                      {attr::narrow_range, call.builder.boolean(isNarrow)}};
  if (least.type().numElements() != 1) {
    return call.apply(tf::FakeQuantWithMinMaxVarsPerChannel, {x, least, most}, attributes);
  }
  const Values operands = {x, call.make.reshape(least, {}), call.make.reshape(most, {})};
  return call.apply(tf::FakeQuantWithMinMaxVars, operands, attributes);
}

class Wrapper final : public Hooks {
 public:
  explicit Wrapper(const Call& call) : call_(call) {
    const Json& scheme = call["quantize_config"];
    const std::string_view name = scheme["class_name"].string("NoOpQuantizeConfig");
    if (!name.starts_with("Default8Bit") && !name.starts_with("DefaultNBit") &&
        name != "NoOpQuantizeConfig") {
      fail("rounds as '{}' says, which is not one of the toolkit's own schemes", name);
    }
    weightBits_ = scheme["config"]["num_bits_weight"].integer(8);
    activationBits_ = scheme["config"]["num_bits_activation"].integer(8);
  }

  bool hasWeight(std::string_view path) const override { return call_.hasWeight(roleOf(path)); }

  Term weight(std::string_view path) const override {
    const std::string role(roleOf(path));
    const Term values = call_.weight(role);
    if (call_.hasWeight("mask") && values.type().rank() > 1) {
      if (std::ranges::count(call_.layer.weights, "mask", &Weight::path) > 1) {
        fail("has several pruned weights; take its wrapper off with strip_pruning()");
      }
      return values * call_.weight("mask", values.type().shape());
    }
    // A transposed convolution has its output channels second to last.
    const int64_t last = values.type().rank() - 1;
    if (last < 1 || !call_.layer.parts.front().className.ends_with("Transpose")) {
      return rounded(values, role, weightBits_, true);
    }
    const Term moved = call_.term(call_.make.moveAxis(values, last - 1, last));
    return call_.term(call_.make.moveAxis(rounded(moved, role, weightBits_, true), last, last - 1));
  }

  Term activate(const Call& inner, const Json& activation, Term x) const override {
    const bool isNone = activation["class_name"].string("").ends_with("NoOpActivation");
    const Term before = rounded(x, "pre_activation");
    return rounded(isNone ? before : keras::activate(inner, activation, before), "post_activation");
  }

  Term rounded(Term x, const std::string& stem) const {
    return rounded(x, stem, activationBits_, false);
  }

 private:
  static std::string_view roleOf(std::string_view path) { return path.substr(path.rfind('/') + 1); }

  Term rounded(Term x, const std::string& stem, int64_t bits, bool isNarrow) const {
    if (!call_.hasWeight(stem + "_min")) return x;
    const Term least = call_.weight(stem + "_min");
    return fakeQuant(call_, x, least, call_.weight(stem + "_max"), bits, isNarrow);
  }

  const Call& call_;
  int64_t weightBits_;
  int64_t activationBits_;
};

void buildWrapper(Call& call) {
  const Wrapper wrapper(call);
  const Layer& layer = call.layer.parts.front();
  if (!layer.parts.empty()) fail("wraps a layer that has layers of its own");
  const Arguments arguments = {.positional = {Argument::of(call.inputs())}, .hooks = &wrapper};
  call.outputs = callLayer(call.session, layer, arguments);
  for (Flow& output : call.outputs)
    output.value = wrapper.rounded(call.term(output.value), "output");
}

// Its range is under its own name.
void buildInputRange(Call& call) {
  const Json& quantizer = call["quantizer"]["config"];
  const auto bound = [&](std::string_view suffix) {
    for (const Weight& weight : call.layer.weights) {
      if (weight.path.ends_with(suffix)) return call.weight(weight.path);
    }
    fail("the file lacks its range");
  };
  if (quantizer.isNull()) return call.give(call.input());
  const Term least = bound("_min");
  call.give(fakeQuant(call, call.realInput(), least, bound("_max"), quantizer["num_bits"].integer(),
                      quantizer["narrow_range"].flag()));
}

void declareWrapper(Layer& layer) {
  layer.takesWeightsByName = true;
  layer.addWeight("optimizer_step");
  if (!layer["layer"].isNull()) layer.addPart("layer", layer["layer"]);
}

constexpr LayerKind kQuantizationLayers[] = {
    {"QuantizeWrapper QuantizeWrapperV2 PruneLowMagnitude",
     [](Call& call) { call.layer.parts.empty() ? fail("wraps no layer") : buildWrapper(call); },
     "name_prefix pruning_schedule block_size block_pooling_type sparsity_m_by_n", declareWrapper},
    {"QuantizeLayer", buildInputRange, "", declareWrapper},
};

}  // namespace

Span<LayerKind> quantizationLayers() { return kQuantizationLayers; }

}  // namespace mini::keras
