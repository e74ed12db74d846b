// Convolutions of one to three axes: plain, depthwise, separable, transposed and unshared.
#include "importers/keras/call.h"

namespace mini::keras {
namespace {

// A window over one axis is built as one over two, of which the first has size 1.
struct Window {
  Window(const Call& call, Term kernel, bool isInPlace = false)
      : rank(call.spatialRank()),
        strides(isInPlace ? Dims(rank, 1) : call["strides"].integers(rank, 1, 1)),
        dilations(isInPlace ? Dims(rank, 1) : call["dilation_rate"].integers(rank, 1, 1)),
        padding(isInPlace ? "same" : call["padding"].string("valid")) {
    if (call.session.isOfTheano) {
      fail("Theano flips its kernels; load the model in Keras on TensorFlow, and save it again");
    }
    if (!hasWord("same valid causal", padding)) fail("has the unknown padding '{}'", padding);
    const Dims sizes = call["kernel_size"].integers(rank, 1);
    if (!kernel.type().hasRank(rank + 2) || kernel.type().shape().first(rank) != DimsRef(sizes)) {
      fail("its kernel is '{}', and its kernel_size is {}", kernel.type(), join(sizes));
    }
    for (int64_t i = 0; i < rank; ++i) reach.push_back((sizes[i] - 1) * dilations[i] + 1);
  }

  Term apply(const Call& call, const OpDef& def, Span<Value> operands) const {
    const Builder& builder = call.builder;
    const Term y =
        call.apply(def, operands,
                   {{attr::strides, windowAttribute(builder, strides)},
                    {attr::dilations, windowAttribute(builder, dilations)},
                    {attr::padding, builder.string(padding == "same" ? "SAME" : "VALID")}});
    return rank == 1 ? call.term(call.make.squeeze(y, 1)) : y;
  }

  Value lifted(const Call& call, Value x, int64_t axis) const {
    return rank == 1 ? call.make.expandDims(x, axis) : x;
  }

  Term slide(const Call& call, const OpDef& def, Value x, Term kernel) const {
    if (padding == "causal") x = call.make.padAxis(x, 1, reach.front() - 1, 0);
    const Value input = lifted(call, x, 1);
    return apply(call, def, {input, lifted(call, kernel, 0)});
  }

  int64_t rank;
  Dims strides;
  Dims dilations;
  Dims reach;  // of the dilated kernel
  std::string_view padding;
};

Term spatialInput(const Call& call) {
  return call.toChannelsLast(call.realInput(call.spatialRank() + 2));
}

// An activation such as softmax goes by the last axis, wherever the channels are.
void finish(Call& call, Term y) {
  call.give(activate(call, call["activation"], call.fromChannelsLast(y)));
}

void checkChannels(Term x, int64_t taken) {
  const int64_t channels = x.type().dim(-1);
  if (channels != kDynamic && channels != taken) {
    fail("its kernel takes {}, and its input has {}", countOf(taken, "channel"), channels);
  }
}

void buildConvolution(Call& call) {
  const Term x = spatialInput(call);
  const Term kernel = call.weight("kernel");
  checkChannels(x, kernel.type().dim(-2) * call["groups"].integers(1, 1, 1).front());
  finish(call, withBias(call, convolve(call, x, kernel)));
}

Term convolveDepthwise(const Call& call, Term x) {
  const Term kernel = call.weight("depthwise_kernel");
  checkChannels(x, kernel.type().dim(-2));
  return Window(call, kernel).slide(call, tf::DepthwiseConv2dNative, x, kernel);
}

void buildDepthwise(Call& call) {
  finish(call, withBias(call, convolveDepthwise(call, spatialInput(call))));
}

void buildSeparable(Call& call) {
  const int64_t rank = call.spatialRank();
  const Term spread = convolveDepthwise(call, spatialInput(call));
  Dims shape(rank, 1);
  shape.insert(shape.end(), {spread.type().dim(-1), kDynamic});
  const Term kernel = call.weight("pointwise_kernel", shape);
  const Value input = rank == 1 ? call.make.expandDims(spread, 1) : Value(spread);
  const Term y = call.apply(tf::Conv2D, {input, call.make.expandToRank(kernel, 4)},
                            {{attr::strides, windowAttribute(call.builder, {1, 1})},
                             {attr::padding, call.builder.string("VALID")}});
  finish(call, withBias(call, rank == 1 ? call.term(call.make.squeeze(y, 1)) : y));
}

void buildTransposed(Call& call) {
  TensorBuilder& make = call.make;
  const Term x = spatialInput(call);
  const Term kernel = call.weight("kernel");
  const Window window(call, kernel);
  checkChannels(x, kernel.type().dim(-1));
  const Json& extra = call["output_padding"];
  const Dims extras = extra.integers(window.rank, 0, 0);

  Sizes sizes = {make.sizeOf(x, 0)};
  if (window.rank == 1) sizes.emplace_back(1);
  for (int64_t i = 0; i < window.rank; ++i) {
    const int64_t stride = window.strides[i];
    const int64_t reach = window.reach[i];
    const bool isSame = window.padding == "same";
    const int64_t ofLastStep = extra.isNull() ? (isSame ? stride : std::max(reach, stride))
                                              : (isSame ? reach % 2 : reach) + extras[i];
    sizes.push_back(make.sum(make.product(make.sizeOf(x, i + 1), stride), ofLastStep - stride));
  }
  sizes.emplace_back(kernel.type().dim(-2));

  const Values operands = {make.shape(sizes), window.lifted(call, kernel, 0),
                           window.lifted(call, x, 1)};
  const Builder& builder = call.builder;
  Value y = call.builder.build(
      window.rank == 3 ? tf::Conv3DBackpropInputV2 : tf::Conv2DBackpropInput, operands,
      x.type().withShape(knownDims(sizes)),
      {{attr::strides, windowAttribute(builder, window.strides)},
       {attr::dilations, windowAttribute(builder, window.dilations)},
       {attr::padding, builder.string(window.padding == "same" ? "SAME" : "VALID")}});
  if (window.rank == 1) y = make.squeeze(y, 1);
  finish(call, withBias(call, call.term(y)));
}

// Each position has a matrix of its own, over the elements of its window.
void buildLocallyConnected(Call& call) {
  TensorBuilder& make = call.make;
  const int64_t rank = call.spatialRank();
  if (call["implementation"].integer(1) != 1 || call.isChannelsFirst() ||
      call["padding"].string("valid") != "valid") {
    fail("is converted only with implementation=1 and its channels last");
  }
  const Dims window = call["kernel_size"].integers(rank, 1);
  const Dims strides = call["strides"].integers(rank, 1, 1);
  const Term x = spatialInput(call);
  const Term patches =
      call.apply(tf::ExtractImagePatches, {rank == 1 ? make.expandDims(x, 1) : Value(x)},
                 {{attr::ksizes, windowAttribute(call.builder, window)},
                  {attr::strides, windowAttribute(call.builder, strides)},
                  {attr::rates, windowAttribute(call.builder, {1, 1})},
                  {attr::padding, call.builder.string("VALID")}});
  const DimsRef shape = patches.type().shape();
  if (!isStatic(shape.dropFirst())) fail("needs an input whose sizes are known");
  const Term kernel = call.weight("kernel", {shape[1] * shape[2], shape[3], kDynamic});
  const Value rows = make.reshape(patches, {shape[0], shape[1] * shape[2], shape[3]});
  Dims result = shape.dropLast().last(rank).toVector();
  result.push_back(kernel.type().dim(-1));
  const std::optional<Term> bias =
      call.hasWeight("bias") ? std::optional(call.weight("bias", result)) : std::nullopt;
  result.insert(result.begin(), shape[0]);
  const Term y = call.term(make.reshape(einsum(call, "bpk,pkf->bpf", {rows, kernel}), result));
  finish(call, bias ? y + *bias : y);
}

void declareDepthwise(Layer& layer) {
  layer.addWeight("depthwise_kernel");
  layer.addWeight("pointwise_kernel", layer.className.starts_with("Separable"));
  layer.addWeight("bias", layer["use_bias"].flag(true));
}

constexpr LayerKind kConvolutionLayers[] = {
    {"Conv2D Conv1D Conv3D Convolution1D Convolution2D Convolution3D", buildConvolution,
     "filters rank lora_rank lora_alpha", declareKernelAndBias},
    {"DepthwiseConv2D DepthwiseConv1D", buildDepthwise, "depth_multiplier groups",
     declareDepthwise},
    {"SeparableConv2D SeparableConv1D", buildSeparable, "filters depth_multiplier groups",
     declareDepthwise},
    {"Conv2DTranspose Conv1DTranspose Conv3DTranspose", buildTransposed, "filters groups",
     declareKernelAndBias},
    {"LocallyConnected1D LocallyConnected2D", buildLocallyConnected, "filters",
     declareKernelAndBias},
};

}  // namespace

Span<LayerKind> convolutionLayers() { return kConvolutionLayers; }

Attribute windowAttribute(const Builder& builder, DimsRef values) {
  Dims all(values.size() == 1 ? 2 : 1, 1);
  all.insert(all.end(), values.begin(), values.end());
  all.push_back(1);
  return builder.i64Array(all);
}

Term convolve(const Call& call, Term x, Term kernel, bool isInPlace) {
  const Window window(call, kernel, isInPlace);
  return window.slide(call, window.rank == 3 ? tf::Conv3D : tf::Conv2D, x, kernel);
}

}  // namespace mini::keras
