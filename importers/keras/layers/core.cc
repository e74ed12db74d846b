// Dense layers, embeddings, masks, wrappers, and the layers that do nothing at inference.
#include "importers/keras/call.h"

namespace mini::keras {
namespace {

using Mask = LayerKind::Mask;

void buildIdentity(Call& call) { call.outputs = call.inputs(); }

void buildWithoutMask(Call& call) {
  for (const Flow& input : call.inputs()) call.give(input.value);
}

void buildDense(Call& call) {
  const Term x = call.realInput();
  const Term kernel = call.weight("kernel", {x.type().dim(-1), call["units"].integer()});
  call.give(activate(call, call["activation"], withBias(call, matrixProduct(call, x, kernel))));
}

void declareEinsumDense(Layer& layer) {
  layer.addWeight("kernel");
  layer.addWeight("bias", !layer["bias_axes"].isNull());
}

// The bias has the shape in which it broadcasts.
void buildEinsumDense(Call& call) {
  const Term y = einsum(call, call["equation"].string(), {call.realInput(), call.weight("kernel")});
  call.give(
      activate(call, call["activation"], call.hasWeight("bias") ? y + call.weight("bias") : y));
}

void buildEmbedding(Call& call) {
  const Term given = call.input();
  const Term ids = given.type().dtype() == DType::I64 ? given : given.cast(DType::I32);
  const Term table = call.weight("embeddings", {call["input_dim"].integer(), kDynamic});
  const bool masksZero = call["mask_zero"].flag();
  call.give(call.make.gather(table, ids, 0), masksZero ? given.compare(tf::NotEqual, 0) : Value());
}

void buildMasking(Call& call) {
  const Term x = call.realInput();
  const int64_t last = call.axis(-1, x);
  const Term differs = x.compare(tf::NotEqual, call["mask_value"].number(0));
  const Value counts = call.make.reduce(tf::Any, differs, {last}, true);
  call.give(where(call.term(counts), x, x.constant(0)), call.make.squeeze(counts, last));
}

void declareWrapped(Layer& layer) { layer.addPart("layer", layer["layer"]); }

// The steps join the batch for the wrapped layer.
void buildTimeDistributed(Call& call) {
  TensorBuilder& make = call.make;
  const auto joined = [&](Value x) {
    if (x.type().rank() < 2) fail("needs an axis of steps in '{}'", x.type());
    Sizes sizes = make.sizesOf(x);
    sizes[1] = make.product(sizes[0], sizes[1]);
    return make.reshapeTo(x, Span<Size>(sizes).dropFirst());
  };
  Flows inputs;
  for (const Flow& input : call.inputs()) inputs.push_back({joined(input.value)});
  if (inputs.empty()) fail("has no input");
  const Value first = call.inputs().front().value;
  const auto parted = [&](Value y) {
    Sizes sizes = make.sizesOf(y);
    if (sizes.empty()) fail("wraps a layer that gives a scalar");
    sizes.front() = make.sizeOf(first, 1);
    sizes.insert(sizes.begin(), make.sizeOf(first, 0));
    return make.reshapeTo(y, sizes);
  };
  const Value mask = call.mask();
  if (mask && mask.type().rank() > 2) inputs.front().mask = joined(mask);
  for (const Flow& result : callLayer(call.session, call.layer.parts.front(), inputs)) {
    Value resultMask = mask;
    if (!call.layer.isKeras3 && result.mask) {
      resultMask = parted(result.mask);
    } else if (!call.layer.isKeras3 && mask && mask.type().rank() > 2) {
      const Dims axes = identityOrder(mask.type().rank());
      resultMask = make.reduce(tf::Any, mask, DimsRef(axes).dropFirst(2), false);
    }
    call.give(parted(result.value), resultMask);
  }
}

// Training has left the kernel normalized.
void buildSpectralNormalization(Call& call) {
  for (const Flow& result : callLayer(call.session, call.layer.parts.front(), call.inputs())) {
    call.give(result.value);
  }
}

void declareSpectralNormalization(Layer& layer) {
  declareWrapped(layer);
  layer.addWeight("vector_u", true, false);
}

constexpr LayerKind kCoreLayers[] = {
    {"Dense", buildDense, "lora_rank lora_alpha input_dim", declareKernelAndBias, Mask::Kept},
    {"InputLayer", buildIdentity, "*"},
    {"Dropout SpatialDropout1D SpatialDropout2D SpatialDropout3D AlphaDropout GaussianDropout "
     "GaussianNoise ActivityRegularization",
     buildIdentity, "*"},
    {"Identity", buildWithoutMask, "", nullptr, Mask::KeptInKeras3},
    {"RandomBrightness RandomColorDegeneration RandomColorJitter RandomContrast "
     "RandomElasticTransform RandomErasing RandomFlip RandomGaussianBlur RandomGrayscale "
     "RandomHeight RandomHue RandomInvert RandomPerspective RandomPosterization RandomRotation "
     "RandomSaturation RandomSharpness RandomShear RandomTranslation RandomWidth RandomZoom "
     "AugMix CutMix MixUp RandAugment Solarization",
     [](Call& call) { call.give(call.realInput()); }, "*"},
    {"EinsumDense", buildEinsumDense, "output_shape lora_rank lora_alpha", declareEinsumDense},
    {"Embedding", buildEmbedding, "output_dim input_length sparse lora_rank lora_alpha",
     [](Layer& layer) { layer.addWeight("embeddings"); }},
    {"Masking", buildMasking, ""},
    {"TimeDistributed", buildTimeDistributed, "", declareWrapped},
    {"SpectralNormalization", buildSpectralNormalization, "power_iterations",
     declareSpectralNormalization},
};

}  // namespace

Span<LayerKind> coreLayers() { return kCoreLayers; }

void declareKernelAndBias(Layer& layer) {
  layer.addWeight("kernel");
  layer.addWeight("bias", layer["use_bias"].flag(true));
}

Term matrixProduct(const Call& call, Term x, Term kernel) {
  if (x.type().rank() == 1) {
    const Term row = call.term(call.make.expandDims(x, 0));
    return call.term(call.make.squeeze(matrixProduct(call, row, kernel), 0));
  }
  return call.apply(x.type().rank() == 2 ? tf::MatMul : tf::BatchMatMulV2, {x, kernel});
}

Term withBias(const Call& call, Term x, std::string_view bias) {
  if (!call.hasWeight(bias)) return x;
  const Term values = call.weight(bias, {x.type().dim(-1)});
  return x.type().rank() < 2 ? x + values : call.apply(tf::BiasAdd, {x, values});
}

Term einsum(const Call& call, std::string_view equation, Span<Value> operands) {
  std::string plain(equation);
  std::erase(plain, ' ');
  return call.apply(tf::Einsum, operands, {{attr::equation, call.builder.string(plain)}});
}

}  // namespace mini::keras
