// One call of a layer on some tensors: what the function that builds its tf ops works with.
#pragma once

#include "dialects/tf/term.h"
#include "importers/keras/layer.h"
#include "ir/matchers.h"

namespace mini::keras {

using tf::Term;

// A tensor on its way between layers. It always has a rank.
struct Flow {
  Value value;
  Value mask;  // of the steps that count, or null
  // Where Keras would have f16 or bf16, we compute in f32 and narrow only the model's outputs.
  DType narrowed = DType::Other;
};

using Flows = std::vector<Flow>;

// A tensor, a literal, or a list or map that may hold both.
struct Argument {
  static Argument of(Span<Flow> flows);

  bool isNone() const { return !tensor.value && items.empty() && literal->isNull(); }
  // In order, at any depth.
  Flows tensors() const;

  Flow tensor;
  std::vector<Argument> items;
  const Json* literal = &Json::null();
};

// A wrapper of quantization-aware training has its layer's weights, and rounds them.
class Hooks {
 public:
  virtual Term weight(std::string_view path) const = 0;
  virtual bool hasWeight(std::string_view path) const = 0;
  virtual Term activate(const Call& call, const Json& activation, Term x) const = 0;

 protected:
  ~Hooks() = default;
};

struct Arguments {
  std::vector<Argument> positional;
  std::vector<Argument> named;  // each under the key of its literal
  const Hooks* hooks = nullptr;
};

// What all the calls of one model share.
struct Session {
  Builder builder;
  bool isOfTheano = false;
  std::string scope;  // the names of the layers around the present one, each with a slash
  int64_t calls = 0;
  // The attention of Keras 3 takes the masks off its inputs, for the layers that run after it too.
  HashMap<Value, bool> isUnmasked;
  // These give variables and tables their contents, once, before the model first runs.
  std::vector<std::function<void(Builder&)>> initializers;
  // Of the variables of stateful layers.
  std::map<std::pair<const Layer*, size_t>, std::string> stateNames;
};

// Builds the layer's ops. An Error names the layer.
Flows callLayer(Session& session, const Layer& layer, const Arguments& arguments);
Flows callLayer(Session& session, const Layer& layer, Span<Flow> inputs);

class Call {
 public:
  Call(Session& session, const Layer& layer, const Arguments& arguments);

  const Json& operator[](std::string_view key) const { return layer[key]; }
  // By position, or by one of the names, which have spaces between them. None if it is not given.
  const Argument& argument(size_t position, std::string_view names) const;
  const Argument& argument(std::string_view names) const { return argument(SIZE_MAX, names); }

  // The tensors of the first argument. Floats have the layer's type.
  const Flows& inputs() const { return inputs_; }
  // The only one, which must have that rank, if one is given.
  Term input(int64_t rank = -1) const;
  // The same, with integers cast to the layer's type too.
  Term realInput(int64_t rank = -1) const { return input(rank).cast(dtype); }
  // The argument `mask`, or else the first input's own. As bool, or null.
  Value mask() const;
  Value maskOf(const Argument& given, const Flow& flow) const;

  bool hasWeight(std::string_view path) const;
  // As the layer's type. kDynamic in `shape` allows any size.
  Term weight(std::string_view path) const;
  Term weight(std::string_view path, DimsRef shape) const;

  Term term(Value value) const { return {builder, value}; }
  // The op with its result type inferred, which must have a rank.
  Term apply(const OpDef& def, Span<Value> operands, Span<NamedAttribute> attributes = {}) const;
  // A number, or lists of numbers of one shape.
  Term constant(const Json& literal, DType dtype) const;
  // The axis that the config names, counted from the start.
  int64_t axis(int64_t given, Value x) const;
  Dims axes(const Json& given, Value x) const;
  // From "Conv2D".
  int64_t spatialRank() const;
  bool isChannelsFirst() const;
  // Windows and images are built with their channels last, whatever the layer has.
  Term toChannelsLast(Term x) const;
  Term fromChannelsLast(Term x) const;

  void give(Value value, Value mask = {}) { outputs.push_back({value, mask}); }
  // Throws an Error for a key or an argument that nothing has read.
  void refuseUnread() const;

  Session& session;
  const Layer& layer;
  const Arguments& arguments;
  Builder& builder;
  mutable TensorBuilder make;
  DType dtype = DType::F32;
  DType narrowed = DType::Other;
  Flows outputs;

 private:
  Flows inputs_;
  mutable std::vector<bool> wasRead_;
};

// "float32" and its like.
DType dtypeNamed(const Json& name);

// An activation of the config: a name, a function or a layer. Null is the identity.
Term activate(const Call& call, const Json& activation, Term x);
// Null for a name that is no activation.
std::optional<Term> activateByName(const Call& call, std::string_view name, Term x);
Term softmax(Term x, DimsRef axes);
// Where the mask is false, the result is nearly zero; but it is even where all along the axes are.
Term maskedSoftmax(Term x, Term mask, DimsRef axes, bool zeroesMasked);
Term gelu(Term x, bool approximate);
Term leakyRelu(const Call& call, Term x, double slope);

void declareKernelAndBias(Layer& layer);
// Along the last axis of x.
Term matrixProduct(const Call& call, Term x, Term kernel);
// Plus the weight of that name, if the layer has it.
Term withBias(const Call& call, Term x, std::string_view bias = "bias");
Term einsum(const Call& call, std::string_view equation, Span<Value> operands);
// Of a channels-last tensor, by the layer's `strides`, `dilation_rate` and `padding`; or in place,
// so that the sizes stay.
Term convolve(const Call& call, Term x, Term kernel, bool isInPlace = false);
// Values for the spatial axes, as an op's attribute has them. One axis becomes two.
Attribute windowAttribute(const Builder& builder, DimsRef values);

// `method` is "bilinear" or its like, as tf.image.resize has them.
Term resize(const Call& call, Term images, Span<Size> size, std::string_view method,
            bool antialias = false);
// x / sqrt(max(sum(x^2), floor)). By default the floor is that of the layer's version.
Term normalizeL2(const Call& call, Term x, DimsRef axes, std::optional<double> floor = {});
// Each element `count` times along the axis.
Term repeat(Term x, int64_t axis, int64_t count);

}  // namespace mini::keras
