#include "importers/keras/call.h"
#include "importers/numpy/type_names.h"

namespace mini::keras {
namespace {

// Nested models that are each called several times multiply.
constexpr int64_t kMostCalls = 1'000'000;

// An Error that names its layer already.
struct LayerError : Error {
  using Error::Error;
};

void collectTensors(const Argument& argument, Flows& flows) {
  if (argument.tensor.value) flows.push_back(argument.tensor);
  for (const Argument& item : argument.items) collectTensors(item, flows);
}

void collectNumbers(const Json& literal, size_t depth, Dims& shape,
                    std::vector<const Json*>& numbers) {
  const bool isList = literal.is(Json::Kind::List);
  const auto size = std::ssize(literal.items());
  if (isList && depth == shape.size() && numbers.empty()) shape.push_back(size);
  if (isList ? depth >= shape.size() || shape[depth] != size : depth != shape.size()) {
    fail("the lists of a constant differ in length");
  }
  if (!isList) return numbers.push_back(&literal);
  for (const Json& item : literal.items()) collectNumbers(item, depth + 1, shape, numbers);
}

bool isIgnoredEverywhere(std::string_view key) {
  return key.ends_with("_initializer") || key.ends_with("_regularizer") ||
         key.ends_with("_constraint") ||
         hasWord(
             "name trainable dtype dynamic autocast seed batch_input_shape input_shape batch_shape "
             "batch_size input_dtype",
             key);
}

}  // namespace

DType dtypeNamed(const Json& name) {
  std::string_view text =
      (name.is(Json::Kind::Map) ? name["config"]["name"] : name).string("float32");
  if (text.starts_with("mixed_")) text.remove_prefix(6);
  if (text == "float") return DType::F32;
  if (const std::optional<DType> dtype = numpy::typeNamed(text)) return *dtype;
  fail("has the type or policy '{}', which cannot be converted", text);
}

Argument Argument::of(Span<Flow> flows) {
  if (flows.size() == 1) return {.tensor = flows.front()};
  Argument list;
  for (const Flow& flow : flows) list.items.push_back({.tensor = flow});
  return list;
}

Flows Argument::tensors() const {
  Flows flows;
  collectTensors(*this, flows);
  return flows;
}

Flows callLayer(Session& session, const Layer& layer, const Arguments& arguments) {
  if (++session.calls > kMostCalls) fail("the model calls its layers over {} times", kMostCalls);
  const std::string outerScope = session.scope;
  const Location outerLocation = session.builder.location();
  const std::string name = outerScope + std::string(layer.name);
  session.scope = name + "/";
  session.builder.setLocation(Location::name(session.builder.context(), name));
  try {
    Call call(session, layer, arguments);
    layer.kind->build(call);
    call.refuseUnread();
    using enum LayerKind::Mask;
    const bool keepsMask =
        layer.kind->mask == Kept || (layer.kind->mask == KeptInKeras3 && layer.isKeras3);
    for (Flow& output : call.outputs) {
      if (!output.value.type().hasRank()) fail("gives a tensor whose rank is not known");
      if (keepsMask && !call.inputs().empty()) output.mask = call.inputs().front().mask;
      if (output.mask && session.isUnmasked.contains(output.value))
        session.isUnmasked[output.value] = false;
      if (!layer.isModel() && output.value.type().dtype() == DType::F32) {
        output.narrowed = call.narrowed;
      }
    }
    session.scope = outerScope;
    session.builder.setLocation(outerLocation);
    return call.outputs;
  } catch (const LayerError&) {
    throw;
  } catch (const Error& error) {
    throw LayerError(fmt::format("layer '{}' ({}): {}", name, layer.className, error.what()));
  }
}

Flows callLayer(Session& session, const Layer& layer, Span<Flow> inputs) {
  return callLayer(session, layer, Arguments{.positional = {Argument::of(inputs)}});
}

Call::Call(Session& session, const Layer& layer, const Arguments& arguments)
    : session(session),
      layer(layer),
      arguments(arguments),
      builder(session.builder),
      make(TensorBuilder::forTf(session.builder)),
      wasRead_(arguments.positional.size() + arguments.named.size()) {
  inputs_ = argument(0, "inputs sequences query x").tensors();
  if (layer.isOperation && !inputs_.empty()) narrowed = inputs_.front().narrowed;
  if (layer.isOperation || layer.isModel()) return;
  // Old files give the first layer the type of its input, and some layers an integer type.
  const DType declared = dtypeNamed(layer["dtype"]);
  if (declared == DType::F64) dtype = declared;
  if (declared == DType::F16 || declared == DType::BF16) narrowed = declared;
  for (Flow& input : inputs_) {
    if (isFloat(input.value.type().dtype())) input.value = make.cast(input.value, dtype);
  }
}

const Argument& Call::argument(size_t position, std::string_view names) const {
  static const Argument kNone;
  if (position < arguments.positional.size()) {
    wasRead_[position] = true;
    return arguments.positional[position];
  }
  for (size_t i = 0; i < arguments.named.size(); ++i) {
    if (!hasWord(names, arguments.named[i].literal->key())) continue;
    wasRead_[arguments.positional.size() + i] = true;
    return arguments.named[i];
  }
  return kNone;
}

Term Call::input(int64_t rank) const {
  if (inputs_.size() != 1) fail("takes one tensor, and is given {}", inputs_.size());
  const Type type = inputs_.front().value.type();
  if (rank >= 0 && type.rank() != rank) fail("needs an input of rank {}, and has '{}'", rank, type);
  return term(inputs_.front().value);
}

Value Call::maskOf(const Argument& given, const Flow& flow) const {
  const Flows masks = given.tensors();
  const Value mask = masks.empty() ? flow.mask : masks.front().value;
  return mask ? make.cast(mask, DType::Bool) : mask;
}

Value Call::mask() const {
  return maskOf(argument("mask"), inputs_.empty() ? Flow() : inputs_.front());
}

bool Call::hasWeight(std::string_view path) const {
  if (arguments.hooks) return arguments.hooks->hasWeight(path);
  return std::ranges::count(layer.weights, path, &Weight::path) > 0;
}

Term Call::weight(std::string_view path) const {
  if (arguments.hooks) return arguments.hooks->weight(path);
  const auto found = std::ranges::find(layer.weights, path, &Weight::path);
  if (found == layer.weights.end() || (found->value.size() == 0 && found->value.rank() == 0)) {
    fail("the file lacks its {}", path);
  }
  return term(make.constant(found->value)).cast(dtype);
}

Term Call::weight(std::string_view path, DimsRef shape) const {
  const Term value = weight(path);
  if (!areCompatible(value.type().shape(), shape)) {
    fail("its {} is '{}', where '{}' is needed", path, value.type(), value.type().withShape(shape));
  }
  return value;
}

Term Call::apply(const OpDef& def, Span<Value> operands, Span<NamedAttribute> attributes) const {
  const Value result = builder.infer(def, operands, attributes);
  if (!result.type().hasRank()) fail("the rank of its '{}' is not known", def.name);
  return term(result);
}

Term Call::constant(const Json& literal, DType dtype) const {
  Dims shape;
  std::vector<const Json*> numbers;
  collectNumbers(literal, 0, shape, numbers);
  if (dtype == DType::String) fail("has a constant where it needs a string");
  if (isInteger(dtype)) {
    Dims values;
    for (const Json* number : numbers) values.push_back(number->integer());
    return term(make.constant(Tensor::ofInts(dtype, shape, values)));
  }
  std::vector<double> values;
  for (const Json* number : numbers) values.push_back(number->number());
  return term(make.constant(Tensor::ofFloats(dtype, shape, values)));
}

int64_t Call::axis(int64_t given, Value x) const {
  const std::optional<int64_t> axis = normalizeAxis(given, x.type().rank());
  if (!axis) fail("names axis {} of '{}'", given, x.type());
  return *axis;
}

Dims Call::axes(const Json& given, Value x) const {
  Dims axes = given.isNull() ? Dims{-1} : given.integers();
  for (int64_t& each : axes) each = axis(each, x);
  std::ranges::sort(axes);
  if (std::ranges::adjacent_find(axes) != axes.end()) fail("names an axis twice");
  return axes;
}

int64_t Call::spatialRank() const {
  return layer.className[layer.className.find_first_of("123")] - '0';
}

bool Call::isChannelsFirst() const { return layer["data_format"].string("") == "channels_first"; }

Term Call::toChannelsLast(Term x) const {
  return isChannelsFirst() ? term(make.moveAxis(x, 1, x.type().rank() - 1)) : x;
}

Term Call::fromChannelsLast(Term x) const {
  return isChannelsFirst() ? term(make.moveAxis(x, x.type().rank() - 1, 1)) : x;
}

void Call::refuseUnread() const {
  const std::string_view ignored = layer.kind->ignoredKeys;
  for (const Json& value : layer.config->items()) {
    const std::string& key = value.key();
    if (key.empty() || value.wasRead() || value.isNull() || isIgnoredEverywhere(key)) continue;
    if (ignored != "*" && !hasWord(ignored, key)) {
      fail("its config has the key '{}', which we do not know, and which might change results",
           key);
    }
  }
  for (size_t i = 0; i < wasRead_.size(); ++i) {
    const size_t count = arguments.positional.size();
    const Argument& given = i < count ? arguments.positional[i] : arguments.named[i - count];
    if (wasRead_[i] || given.isNone()) continue;
    if (i < count) fail("is called with an argument {} that we do not know", i + 1);
    const std::string& key = given.literal->key();
    // A mask is given to every layer that has the parameter, whether it uses it or not.
    if (key == "name" || key == "mask") continue;
    if (key != "training") fail("is called with the argument '{}', which we do not know", key);
    // In Keras 2 it holds at inference too, and keeps dropout on. In Keras 3 the model's own wins.
    if (!layer.isKeras3 && given.literal->flag()) {
      fail("is called with training=True, and only inference is converted");
    }
  }
}

}  // namespace mini::keras
