#include "passes/quantize/rewrite.h"

#include <cmath>

#include "dialects/func/ops.h"
#include "dialects/tfl/attributes.h"
#include "dialects/tfl/ops.h"
#include "dialects/tfl/runtime.h"
#include "ir/matchers.h"
#include "passes/quantize/lstm.h"

namespace mini::quantize {
namespace {

bool isWide(Type type) { return type.dtype() == DType::QI16; }

// Half of what the accumulator holds, which leaves room for the products.
double largestBias(Type input) { return std::ldexp(1, isWide(input) ? 44 : 30); }

Value buildQuantize(Builder& builder, Value value, Type element) {
  const Type type = value.type().withElement(element);
  return builder.build(tfl::quantize, {value}, type, {{attr::qtype, Attribute::ofType(type)}});
}

// Training may have had a scale for each index of another axis.
bool liesOnGrid(const Layer& layer, Span<double> scales) {
  const std::vector<double> largest = kernels::largestWeights(layer.geometry, *layer.weights());
  for (size_t i = 0; i < largest.size(); ++i) {
    const double steps = largest[i] / scales[i % scales.size()];
    if (!(steps < kernels::kLargestWeight + 0.01) || std::abs(std::remainder(steps, 1)) > 0.01)
      return false;
  }
  return true;
}

// Makes each conversion once, ahead of its first user.
class Conversions {
 public:
  // A null element stands for f32. Users must come in their order within a block.
  Value convert(Value value, Type element, Operation& user) {
    if (element ? value.type().element() == element : isReal(value)) return value;
    for (const Value made : made_.lookup(value)) {
      if (element ? made.type().element() == element : isReal(made)) return made;
    }
    const Value made = make(value, element, user);
    made_[value].push_back(made);
    return made;
  }

 private:
  Value make(Value value, Type element, Operation& user) {
    // The regions of a loop or a branch hold nothing but their call.
    Operation* place = &user;
    while (place->block() != value.block()) place = place->parent();
    Builder builder(*place);
    builder.setLocation(value.producer() ? value.producer()->location() : Location());
    if (!element) {
      return builder.build(tfl::dequantize, {value}, value.type().withElement(DType::F32));
    }
    if (const Tensor* real = isReal(value) ? constantTensor(value) : nullptr) {
      const Tensor stored =
          kernels::roundToGrid(real->isSplat() ? real->reshaped({}) : *real, element.storageDType(),
                               scaleOf(element), zeroPointOf(element));
      return buildQuantizedConstant(builder, stored.reshaped(real->shape()), element);
    }
    const bool widens = value.type().dtype() == DType::QI8 && isWide(element);
    if (widens && !targetWidens(user.context())) value = convert(value, {}, user);
    builder.setLocation({});
    return buildQuantize(builder, value, element);
  }

  HashMap<Value, Values> made_;
};

// The steps of an unrolled loop then have one tensor, and so one list of scales.
void shareEqualWeights(Span<QuantizedLayer> layers) {
  HashMap<Type, Value> firsts;
  for (const QuantizedLayer& quantized : layers) {
    Use& filter = quantized.layer.filter();
    const Operation* own = filter.value().producer(tfl::pseudo_qconst);
    if (!own) continue;
    Value& first = firsts[own->type()];
    if (first && first.block() == own->block() &&
        haveSameValue(first.producer()->attr(attr::value), own->attr(attr::value))) {
      filter.set(first);
    } else {
      first = filter.value();
    }
  }
}

// The regions of loops and branches take the types of the functions that they call.
void updateCallTypes(Operation& module) {
  const SymbolTable symbols(module);
  for (const Function function : Function::allIn(module)) {
    if (!function.isDeclaration()) function.updateType();
  }
  module.walk([&](Operation& call) {
    if (!call.is(func::call) || !call.parent()->isAnyOf({tfl::while_, tfl::if_})) return;
    const Type type = Function(*symbols.lookup(calleeName(call))).type();
    for (const Value result : call.results()) result.setType(type.results()[result.index()]);
    for (const Value argument : call.block()->arguments()) {
      argument.setType(type.inputs()[argument.index()]);
    }
  });
}

Type asUnsigned(Type type) {
  Quantization shifted = *type.quantization();
  const int64_t zeroPoint = zeroPointOf(type) + 128;
  shifted.isSigned = false;
  shifted.storageMin = 0;
  shifted.storageMax = 255;
  shifted.zeroPoints = Span<int64_t>(&zeroPoint, 1);
  return Type::quantized(type.context(), shifted);
}

void makeInterfaceUnsigned(Function entry, const Settings& settings) {
  Builder builder(entry.op().context());
  for (const Value argument : entry.body().arguments()) {
    const Type type = argument.type();
    if (settings.inputType != DType::U8 || type.dtype() != DType::QI8) continue;
    builder.insertAtStart(entry.body());
    const Value inside = buildQuantize(builder, argument, type.element());
    argument.replaceAllUsesWith(inside);
    inside.producer()->setOperand(0, argument);
    argument.setType(type.withElement(asUnsigned(type)));
  }
  Operation& end = entry.body().terminator();
  builder.insertBefore(end);
  for (size_t i = 0; i < end.numOperands(); ++i) {
    const Value output = end.operand(i);
    if (settings.outputType != DType::U8 || output.type().dtype() != DType::QI8) continue;
    end.setOperand(i, buildQuantize(builder, output, asUnsigned(output.type())));
  }
  entry.updateType();
}

}  // namespace

bool targetWidens(Context& context) { return context.extension<tfl::TargetRuntime>().isMicro(); }

void QuantizedLayer::setBias(Span<double> real) const {
  const Type input = layer.input().value().type();
  std::vector<double> scales = weightScales;
  for (double& scale : scales) scale = static_cast<float>(scale * scaleOf(input));
  const double limit = 1.5 * largestBias(input);
  Dims steps;
  for (size_t i = 0; i < real.size(); ++i) {
    steps.push_back(std::llround(std::clamp(real[i] / scales[i % scales.size()], -limit, limit)));
  }
  Builder builder(*layer.op);
  builder.setLocation(biasLocation);
  layer.bias().set(buildQuantizedConstant(
      builder, Tensor::vector(isWide(input) ? DType::I64 : DType::I32, steps),
      symmetricElement(builder.context(), isWide(input) ? 64 : 32, scales, 0)));
}

Operation& QuantizedModel::counterpart(Operation& function) const {
  for (Operation& op : module->body()) {
    if (symbolName(op) == symbolName(function)) return op;
  }
  fail("the quantized model lacks @{}", symbolName(function));
}

Quantizer::Quantizer(const Graph& graph, const LayerInputs& inputs)
    : graph_(graph), inputs_(inputs), sharing_(layersThatShareWeights(graph.module())) {}

Quantizer::Rounded& Quantizer::roundingOf(const Layer& original) {
  Rounded& rounded = rounded_[original.op];
  if (!rounded.naturalScales.empty()) return rounded;
  const bool isPerChannel =
      !graph_.settings().options.perTensor && original.allowsScalePerChannel();
  const Attribute trained = original.filter().value().producer()->attr(kTrainedScales);
  const int64_t count = trained ? trained.tensor().size() : 0;
  const bool keepsGrid = (count == 1 || (isPerChannel && count == original.geometry.outputs)) &&
                         liesOnGrid(original, trained.tensor().floats());
  rounded.naturalScales = keepsGrid
                              ? trained.tensor().floats()
                              : weightScales(original.geometry, *original.weights(), isPerChannel);
  return rounded;
}

void Quantizer::addWeightRanges(Ranges& ranges) {
  for (const Node& node : graph_.nodes()) {
    if (node.kind != Kind::Weights || node.inputs.size() != 1) continue;
    const std::vector<double>& scales = roundingOf(*Layer::of(*node.op)).naturalScales;
    const double largest =
        *std::max_element(scales.begin(), scales.end()) * kernels::kLargestWeight;
    if (!std::isfinite(largest)) failAt(node.op->location(), "its weights are not all finite");
    ranges.insert(node.op->operand(1), {-largest, largest});
  }
}

void Quantizer::round(const Layer& original, std::vector<double> scales) {
  Rounded& rounded = roundingOf(original);
  if (rounded.scales == scales) return;
  const auto found = inputs_.patches.find(original.op);
  const kernels::Patches* patches = found == inputs_.patches.end() ? nullptr : &found->second;
  const kernels::LayerGeometry& geometry = original.geometry;
  rounded.scales = std::move(scales);
  rounded.stored = kernels::roundWeights(
      geometry, *original.weights(), rounded.scales,
      {sharing_.contains(original.op) ? nullptr : patches, inputs_.blockSize, original.hasBias()});
  const std::vector<float> mean = patches ? patches->mean() : std::vector<float>();
  if (mean.empty()) return;
  rounded.floatResponse = kernels::responseTo(mean, geometry, *original.weights());
  rounded.response = kernels::responseTo(mean, geometry, rounded.stored);
}

QuantizedLayer Quantizer::quantizeParameters(const Layer& original, Operation& copy) {
  QuantizedLayer made = {.layer = original, .biasLocation = copy.location()};
  made.layer.op = &copy;
  const Type input = made.layer.input().value().type();
  if (original.hasBias()) {
    made.bias = constantTensor(original.bias().value())->floats();
    made.biasLocation = original.bias().value().producer()->location();
  } else if (copy.isAnyOf({tfl::conv_2d, tfl::depthwise_conv_2d})) {
    made.bias.resize(original.geometry.outputs);  // their kernels need one
  }
  if (!original.weights()) {
    made.weightScales = {scaleOf(copy.operand(1).type())};
    if (!made.bias.empty()) made.setBias(made.bias);
    return made;
  }

  // Coarser weights keep the bias within its integers, and the multiplier within the kernel's.
  const Rounded& rounded = roundingOf(original);
  std::vector<double> scales = rounded.naturalScales;
  for (int64_t i = 0; i < original.geometry.outputs; ++i) {
    const double bias = made.bias.empty() ? 0 : std::abs(made.bias[i]);
    const double least = std::max(bias / largestBias(input), std::ldexp(scaleOf(copy.type()), -30));
    double& scale = scales[i % scales.size()];
    scale = std::max<double>(scale, static_cast<float>(least / scaleOf(input)));
  }
  round(original, std::move(scales));
  made.weightScales = rounded.scales;
  Builder builder(copy);
  builder.setLocation(original.filter().value().producer()->location());
  copy.setOperand(1, buildQuantizedConstant(builder, rounded.stored,
                                            symmetricElement(copy.context(), 8, rounded.scales,
                                                             original.channelAxis())));
  if (made.bias.empty()) return made;
  for (size_t i = 0; i < rounded.response.size(); ++i) {
    const double scale = rounded.scales[i % rounded.scales.size()];
    const double error = rounded.floatResponse[i] - scale * rounded.response[i];
    made.floatMean.push_back(made.bias[i] + rounded.floatResponse[i]);
    if (std::isfinite(error)) made.bias[i] += error;
  }
  made.setBias(made.bias);
  return made;
}

QuantizedModel Quantizer::build(const RangeTables& ranges, const Precisions& precisions) {
  const Scales scales = chooseScales(graph_, ranges, precisions);
  QuantizedModel model = {.precisions = precisions};
  Builder builder(graph_.module().context());
  model.module.reset(&builder.clone(graph_.module(), model.values));
  for (const Node& node : graph_.nodes()) {
    for (const Value output : node.outputs) {
      const Type element = scales.given.lookup(output);
      if (element) model.values.lookup(output).setType(output.type().withElement(element));
    }
  }

  std::vector<Operation*> originals;
  std::vector<Operation*> copies;
  graph_.module().walk([&](Operation& op) { originals.push_back(&op); });
  model.module->walk([&](Operation& op) { copies.push_back(&op); });
  Conversions conversions;
  std::vector<Operation*> replaced;
  for (size_t i = 0; i < originals.size(); ++i) {
    Operation& original = *originals[i];
    Operation& copy = *copies[i];
    for (size_t k = 0; k < original.numOperands(); ++k) {
      if (!isReal(original.operand(k))) continue;
      const Type wanted = scales.wanted.lookup(&original.use(k));
      copy.setOperand(k, conversions.convert(copy.operand(k), wanted, copy));
    }
    const size_t index = original.numResults() ? graph_.producer(original.result()) : Graph::kNone;
    if (index == Graph::kNone || precisions[index] == Precision::Float) continue;
    const Node& node = graph_.nodes()[index];
    if (node.role == Node::Role::Trained) {
      Operation& first = *copy.operand(0).producer();
      copy.result().replaceAllUsesWith(first.operand(0));
      model.values[original.result()] = first.operand(0);
      copy.erase();
      replaced.push_back(&first);
    } else if (node.kind == Kind::Weights) {
      model.layers.push_back(quantizeParameters(*Layer::of(original), copy));
    } else if (copy.is(tfl::cast)) {  // a copy, for which CAST takes no quantized type
      const Value x = copy.operand(0);
      const Value same = Builder(copy).build(tfl::maximum, {x, x}, copy.type());
      copy.result().replaceAllUsesWith(same);
      model.values[original.result()] = same;
      copy.erase();
    } else if (node.kind == Kind::Recurrent) {
      quantizeLstmParameters(copy);
    } else if (copy.isAnyOf({tfl::add, tfl::sub}) && isWide(copy.type())) {
      copy.setAttr(tfl::kPowerOfTwoScales, builder.boolean(false));
    }
  }
  for (Operation* op : replaced) {
    if (!op->isErased() && op->isUnused()) op->erase();
  }
  shareEqualWeights(model.layers);
  eraseUnusedConstants(*model.module);
  updateCallTypes(*model.module);
  return model;
}

void install(QuantizedModel model, Operation& module, const Settings& settings) {
  for (Operation& op : module.body()) op.erase();
  for (Operation& op : model.module->body()) op.moveToEnd(module.body());
  eraseUnusedConstants(module);
  for (const Function entry : entryPoints(module)) makeInterfaceUnsigned(entry, settings);
}

std::vector<Operation*> floatOpsOf(Operation& module) {
  std::vector<Operation*> ops;
  module.walk([&](Operation& op) {
    if (isConstantOp(op) || op.has(Trait::Terminator) ||
        op.isAnyOf({tfl::quantize, tfl::dequantize, func::call, tfl::shape, tfl::rank})) {
      return;
    }
    const auto holdsFloats = [](Value value) {
      return isFloat(value.type().dtype()) || isComplex(value.type().dtype());
    };
    if (std::any_of(op.operands().begin(), op.operands().end(), holdsFloats) ||
        std::any_of(op.results().begin(), op.results().end(), holdsFloats)) {
      ops.push_back(&op);
    }
  });
  return ops;
}

}  // namespace mini::quantize
