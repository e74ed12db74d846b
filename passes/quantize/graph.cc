#include "passes/quantize/graph.h"

#include <cmath>
#include <map>

#include "dialects/func/ops.h"
#include "dialects/tf/ops.h"
#include "dialects/tfl/builtin.h"
#include "dialects/tfl/ops.h"
#include "ir/matchers.h"
#include "ir/support/strings.h"
#include "passes/quantize/layer.h"
#include "passes/quantize/lstm.h"
#include "passes/tfl/fit/fit.h"

namespace mini::quantize {
namespace {

Type trainedElement(const Operation& pair) {
  const Type stored = pair.operand(0).type();
  return uniformElement(stored.context(), 8, scaleOf(stored),
                        zeroPointOf(stored) - (stored.quantization()->isSigned ? 0 : 128));
}

// Null unless the options give the input's statistics.
Type prescribedElement(Function entry, size_t input, const Settings& settings) {
  const std::vector<std::string> names = inputNames(entry);
  const std::vector<InputStatistics>& all = settings.options.inputStatistics;
  Type element;
  for (size_t i = 0; i < all.size(); ++i) {
    const auto isNamed = [&](const std::string& name) { return isSameName(name, all[i].name); };
    if (all[i].name.empty() ? all.size() != names.size()
                            : std::none_of(names.begin(), names.end(), isNamed)) {
      fail("the means and deviations must be for the inputs {}", join(names));
    }
    if (all[i].name.empty() ? i != input : !isNamed(names[input])) continue;
    const double zeroPoint = std::round(all[i].mean) - (settings.inputType == DType::U8 ? 128 : 0);
    if (!(zeroPoint >= -128 && zeroPoint <= 127 && all[i].deviation > 1e-9 &&
          all[i].deviation < 1e9)) {
      fail("the input '{}' needs a mean that its type can hold, and a positive deviation",
           names[input]);
    }
    element = uniformElement(entry.op().context(), 8, 1 / all[i].deviation, std::lround(zeroPoint));
  }
  return element;
}

// Such ops only hand values on.
bool isPlumbing(const Operation& op) {
  return isConstantOp(op) || op.has(Trait::Terminator) ||
         op.isAnyOf({tfl::while_, tfl::if_, tf::If, func::call, tfl::read_variable,
                     tfl::assign_variable, tfl::quantize, tfl::dequantize});
}

bool hasUsableWeights(const Layer& layer) {
  const Tensor* bias = constantTensor(layer.bias().value());
  if (!isReal(layer.filter().value()) || !isReal(layer.input().value())) return false;
  return !layer.hasBias() ||
         (bias && bias->dtype() == DType::F32 && bias->size() == layer.geometry.outputs &&
          kernels::isFinite(kernels::Floats(*bias)));
}

// Lends the op's values quantized types, to ask whether the target would run it.
bool targetRuns(const Node& node, Precision precision) {
  Operation& op = *node.op;
  Context& context = op.context();
  const bool isWide = precision == Precision::Int16;
  if (isWide && op.def().runtime->quantized.isInt8Only) return false;
  std::vector<std::pair<Value, Type>> originals;
  const auto lend = [&](Value value, Type element) {
    if (!isReal(value)) return;
    originals.emplace_back(value, value.type());
    value.setType(value.type().withElement(element));
  };
  const Type element = elementFor(context, {-1, 1}, precision);
  if (node.kind == Kind::Weights) {
    lend(Layer::of(op)->input().value(), element);
    lend(op.operand(1), symmetricElement(context, 8, {scaleOf(element)}, -1));
    lend(op.operands().back(), uniformElement(context, isWide ? 64 : 32, 1));
  }
  for (const Use* input : node.inputs) lend(input->value(), element);
  for (const Value output : node.outputs) {
    lend(output, node.kind == Kind::Fixed ? fixedElement(node, precision) : element);
  }
  const bool runs = !tfl::whyUnfit(op);
  for (const auto& [value, type] : originals) value.setType(type);
  return runs;
}

// Where a last digit becomes a whole unit.
bool isStep(const Operation& op) {
  return op.isAnyOf({tfl::floor, tfl::ceil, tfl::round, tfl::floor_div, tfl::floor_mod, tfl::range,
                     tfl::sign, tfl::bucketize, tfl::unique, tfl::where}) ||
         (op.is(tfl::cast) && !isFloat(op.type().dtype()));
}

bool isComparison(const Operation& op) {
  return op.isAnyOf(
      {tfl::equal, tfl::not_equal, tfl::less, tfl::less_equal, tfl::greater, tfl::greater_equal});
}

// The function that a region does nothing but call.
Operation* calleeOf(Region& region, const SymbolTable& symbols) {
  const Operation* call = region.empty() ? nullptr : region.front().first();
  return call && call->is(func::call) ? symbols.lookup(calleeName(*call)) : nullptr;
}

}  // namespace

bool isTrainedPair(const Operation& op) {
  const Operation* first = op.is(tfl::dequantize) ? op.operand(0).producer(tfl::quantize) : nullptr;
  return first && isReal(first->operand(0)) && first->type().bitWidth() == 8 &&
         first->type().quantization() && first->type().quantization()->axis < 0;
}

bool isConstantOp(const Operation& op) {
  return op.has(Trait::Constant) ||
         op.isAnyOf({tfl::pseudo_qconst, tfl::pseudo_sparse_const, tfl::pseudo_sparse_qconst});
}

Precision Node::atLeast(Precision wanted) const {
  if (wanted == Precision::Int8 && hasInt8) return wanted;
  return wanted != Precision::Float && hasInt16 ? Precision::Int16 : Precision::Float;
}

Graph::Graph(Operation& module, const Settings& settings) : module_(&module), settings_(settings) {
  for (const Function entry : entryPoints(module)) addInterface(entry);
  for (const Function function : Function::allIn(module)) {
    if (function.isDeclaration()) continue;
    for (Operation& op : function.body()) addOp(op);
  }
  addCarriers();
  for (size_t i = 0; i < nodes_.size(); ++i) {
    for (const Use* input : nodes_[i].inputs) consumers_[input] = i + 1;
    for (const Value output : nodes_[i].outputs) producers_[output] = i + 1;
  }
  keepNamedInFloat();
  if (!settings.options.integerOnly) keepStepsInFloat();
}

void Graph::addInterface(Function function) {
  const auto add = [&](DType type, std::vector<Use*> inputs, Values outputs) {
    if (type == DType::F32) return;
    const bool isWide = type == DType::I16;
    nodes_.push_back({&function.op(), Node::Role::Interface, Kind::Free, std::move(inputs),
                      std::move(outputs), !isWide, isWide,
                      isWide ? Precision::Int16 : Precision::Int8});
  };
  for (const Value argument : function.body().arguments()) {
    if (!isReal(argument) || settings_.inputType == DType::F32) continue;
    add(settings_.inputType, {}, {argument});
    nodes_.back().prescribed = prescribedElement(function, argument.index(), settings_);
    if (nodes_.back().prescribed) nodes_.back().kind = Kind::Fixed;
  }
  Operation& end = function.body().terminator();
  for (size_t i = 0; i < end.numOperands(); ++i) {
    if (isReal(end.operand(i))) add(settings_.outputType, {&end.use(i)}, {});
  }
}

void Graph::addOp(Operation& op) {
  if (isTrainedPair(op)) {
    nodes_.push_back({&op,
                      Node::Role::Trained,
                      Kind::Fixed,
                      {&op.operand(0).producer()->use(0)},
                      {op.result()},
                      true,
                      false,
                      Precision::Int8,
                      trainedElement(op)});
  }
  if (isPlumbing(op)) return;
  const RuntimeDef* builtin = tfl::builtinOf(op.def());
  Node node = {.op = &op, .kind = builtin ? builtin->quantized.kind : Kind::None};
  const std::optional<Layer> layer = Layer::of(op);
  if (node.kind == Kind::Weights && !(layer && hasUsableWeights(*layer))) node.kind = Kind::None;
  if (node.kind == Kind::Recurrent && !isPlainLstm(op)) node.kind = Kind::None;
  for (size_t i = 0; i < op.numOperands(); ++i) {
    const bool isParameter = node.kind == Kind::Weights
                                 ? i != layer->inputIndex && constantTensor(op.operand(i))
                                 : node.kind == Kind::Recurrent && i > 0;
    if (isReal(op.operand(i)) && !isParameter) node.inputs.push_back(&op.use(i));
  }
  for (const Value result : op.results()) {
    if (isReal(result)) node.outputs.push_back(result);
  }
  if (node.inputs.empty() && node.outputs.empty()) return;
  if (op.is(tfl::cast) && !node.inputs.empty() && !node.outputs.empty()) {
    node.kind = Kind::Selects;
    node.hasInt8 = node.hasInt16 = true;
  } else if (node.kind != Kind::None) {
    node.hasInt8 = node.kind == Kind::Recurrent || targetRuns(node, Precision::Int8);
    node.hasInt16 = targetRuns(node, Precision::Int16);
  }
  node.precision = node.atLeast(settings_.precision);
  nodes_.push_back(std::move(node));
}

void Graph::addCarrier(Operation& op, std::vector<Use*> inputs, Values outputs) {
  const auto isRealUse = [](const Use* use) { return isReal(use->value()); };
  if (!std::all_of(inputs.begin(), inputs.end(), isRealUse) ||
      !std::all_of(outputs.begin(), outputs.end(), isReal)) {
    return;
  }
  nodes_.push_back({&op, Node::Role::Carrier, Kind::Selects, std::move(inputs), std::move(outputs),
                    true, true, settings_.precision});
}

// The kernels of loops, branches and variables copy bytes, so both ends need one type.
void Graph::addCarriers() {
  const SymbolTable symbols(*module_);
  HashMap<std::string_view, int> references;
  std::vector<Operation*> callers;
  std::map<std::string, Node> variables;
  bool areHandlesPlain = true;
  module_->walk([&](Operation& op) {
    forEachSymbolUse(op, [&](std::string_view name) { ++references[name]; });
    if (op.isAnyOf({tfl::while_, tfl::if_, tf::If})) callers.push_back(&op);
    if (!op.isAnyOf({tfl::read_variable, tfl::assign_variable})) return;
    Operation* handle = op.operand(0).producer(tfl::var_handle);
    areHandlesPlain &= handle != nullptr;
    if (!handle) return;
    Node& variable = variables[fmt::format("{}/{}", handle->stringAttr(attr::container),
                                           handle->stringAttr(attr::shared_name))];
    variable.op = handle;
    if (op.is(tfl::read_variable)) variable.outputs.push_back(op.result());
    if (op.is(tfl::assign_variable)) variable.inputs.push_back(&op.use(1));
  });
  for (const auto& [name, variable] : variables) {
    if (areHandlesPlain) addCarrier(*variable.op, variable.inputs, variable.outputs);
  }

  for (Operation* op : callers) {
    const auto callee = [&](size_t index) -> Block* {
      const Operation* function =
          op->is(tf::If) ? symbols.lookup(*op, index == 0 ? attr::then_branch : attr::else_branch)
                         : calleeOf(op->region(index), symbols);
      const bool isOwn = function && references.lookup(symbolName(*function)) == 1;
      return isOwn && !function->region().empty() ? &function->body() : nullptr;
    };
    Block* first = callee(0);
    Block* second = callee(1);
    if (!first || !second) continue;
    if (op->is(tfl::while_)) {
      for (size_t i = 0; i < op->numResults(); ++i) {
        addCarrier(*op, {&op->use(i), &second->terminator().use(i)},
                   {op->result(i), first->argument(i), second->argument(i)});
      }
      continue;
    }
    for (size_t i = 0; i < first->numArguments() && op->is(tf::If); ++i) {
      addCarrier(*op, {&op->use(i + 1)}, {first->argument(i), second->argument(i)});
    }
    for (size_t i = 0; i < op->numResults(); ++i) {
      addCarrier(*op, {&first->terminator().use(i), &second->terminator().use(i)}, {op->result(i)});
    }
  }
}

void Graph::keepNamedInFloat() {
  checkNamesExist(*module_, settings_.options.keepFloat);
  for (const std::string& name : settings_.options.keepFloat) {
    for (Node& node : nodes_) {
      const bool isChosen = node.role == Node::Role::Op || node.role == Node::Role::Carrier;
      if (isChosen && comesFrom(*node.op, name)) node.precision = Precision::Float;
    }
  }
}

// Sizes, counters and conditions that are worked out in floats must come out the same.
void Graph::keepStepsInFloat() {
  constexpr int64_t kMostInBookkeeping = 4;
  std::vector<bool> isExact(nodes_.size());
  std::vector<size_t> pending;
  const auto keep = [&](size_t index) {
    if (isExact[index]) return;
    isExact[index] = true;
    nodes_[index].precision = Precision::Float;
    pending.push_back(index);
  };
  const auto servesOnlySteps = [&](Value value) {
    const int64_t size = value.type().numElements();
    if (size != kDynamic && size <= kMostInBookkeeping) return true;
    for (const Use& use : value.uses()) {
      if (consumer(use) == kNone || !isExact[consumer(use)]) return false;
    }
    return true;
  };
  for (size_t i = 0; i < nodes_.size(); ++i) {
    const Operation& op = *nodes_[i].op;
    if (isStep(op) || (isComparison(op) && op.type().hasRank(0))) keep(i);
  }
  while (!pending.empty()) {
    const Node& node = nodes_[pending.back()];
    pending.pop_back();
    for (const Use* input : node.inputs) {
      const size_t index = producer(input->value());
      if (index == kNone) continue;
      const Node& source = nodes_[index];
      const bool isLight = source.role == Node::Role::Carrier ||
                           (source.role == Node::Role::Op && source.kind != Kind::Weights &&
                            source.kind != Kind::Recurrent && !source.op->is(tfl::batch_matmul));
      if (isLight && std::all_of(source.outputs.begin(), source.outputs.end(), servesOnlySteps)) {
        keep(index);
      }
    }
  }
}

void Graph::completeRanges(Ranges& ranges) {
  for (const Node& node : nodes_) {
    for (const Use* input : node.inputs) {
      const Tensor* constant = constantTensor(input->value());
      if (!constant || ranges.contains(input->value())) continue;
      const Tensor stored = constant->isSplat() ? constant->reshaped({}) : *constant;
      ranges[input->value()] = kernels::rangeOf(kernels::Floats(stored)).withZero();
    }
    if (node.prescribed) ranges[node.outputs[0]] = rangeOf(node.prescribed);
  }
  for (size_t i = nodes_.size(); i-- > 0;) {
    const Node& node = nodes_[i];
    const bool handsOn = node.role == Node::Role::Trained || node.kind == Kind::Selects;
    if (!handsOn || node.outputs.size() != 1 || !ranges.contains(node.outputs[0])) continue;
    const Interval range = ranges.lookup(node.outputs[0]);
    for (const Use* input : node.inputs) {
      if (input->value().hasOneUse()) ranges.insert(input->value(), range);
    }
  }
  const auto joinedInputs = [&](const Node& node) -> std::optional<Interval> {
    Interval all;
    for (const Use* input : node.inputs) {
      if (!ranges.contains(input->value())) return std::nullopt;
      all = all.joined(ranges.lookup(input->value()));
    }
    return all;
  };
  const auto assume = [&](Value value) {
    const auto& range = settings_.options.defaultRange;
    if (range) ranges.insert(value, {range->first, range->second});
  };
  for (Node& node : nodes_) {
    for (const Use* input : node.inputs) assume(input->value());
    const std::optional<Interval> inputs = joinedInputs(node);
    bool isKnown = inputs && !std::isinf(inputs->withZero().width());
    for (const Value output : node.outputs) {
      if (inputs && (node.sharesScale() || node.op->is(tfl::mean))) ranges.insert(output, *inputs);
      if (node.kind == Kind::Fixed && node.role == Node::Role::Op) {
        ranges.insert(output, rangeOf(fixedElement(node, Precision::Int8)));
      }
      assume(output);
      isKnown &= ranges.contains(output) && !std::isinf(ranges.lookup(output).withZero().width());
    }
    // The kernels of comparisons abort from a scale of 1, and resolve only 1/256 of a unit.
    if (isKnown && isComparison(*node.op)) {
      const double width = inputs->withZero().width();
      isKnown = width < 128 && (width > 0.5 || settings_.options.integerOnly);
    }
    if (isKnown || node.role == Node::Role::Trained) continue;
    if (node.role == Node::Role::Interface) {
      const NamedOp name = nameOf(node);
      fail("{} '{}' has no range, so it cannot be of integers; give samples with --calibration",
           name.kind, name.name);
    }
    node.precision = Precision::Float;
  }
}

Precisions Graph::basePrecisions() const {
  Precisions precisions;
  for (const Node& node : nodes_) precisions.push_back(node.precision);
  return precisions;
}

}  // namespace mini::quantize
