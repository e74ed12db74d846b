// From a function to a subgraph: a tensor for each value, and an operator for each op that
// computes.
#include "dialects/func/ops.h"
#include "dialects/quantfork/ops.h"
#include "dialects/tf/mangling.h"
#include "dialects/tf/ops.h"
#include "dialects/tfl/ops.h"
#include "importers/tflite/constants.h"
#include "importers/tflite/model_builder.h"
#include "importers/tflite/tf_operators.h"
#include "ir/matchers.h"
#include "ir/support/strings.h"

namespace mini::tflite {
namespace {

// The names of a long chain of fused ops would otherwise make up much of the file.
constexpr size_t kLongestName = 512;

// The options that hold the element type of an op's last result.
constexpr Identifier kResultTypeOptions[] = {"output_type", "out_type", "idx_out_type"};

bool isConstant(Operation& op) {
  return op.has(Trait::Constant) ||
         op.isAnyOf({tfl::pseudo_qconst, tfl::pseudo_sparse_const, tfl::pseudo_sparse_qconst});
}

Tensor elementsOf(Context& context, Attribute value) {
  if (value.is(AttrKind::Dense)) return value.tensor();
  if (const std::optional<Tensor> tensor = tf::decodeMangledTensor(context, value)) return *tensor;
  fail("a .tflite file cannot hold a constant of this kind: {}", value);
}

// The values of quantized constants are signless.
bool haveSameEncoding(DType a, DType b) {
  return a == b || (isInteger(a) && isInteger(b) && bitWidth(a) == bitWidth(b));
}

// State starts at the real value zero, whatever a constant says.
bool isInitialState(Operation& constant) {
  const Tensor elements = elementsOf(constant.context(), constant.attr(attr::value));
  const Quantization* quantization = constant.type().quantization();
  const bool hasZeroPoint = quantization && !quantization->zeroPoints.empty();
  return elements.size() == 0 || elements.allEqual(0) ||
         (hasZeroPoint && elements.allEqual(static_cast<double>(quantization->zeroPoints.front())));
}

// The region's one call, if it has nothing else but the yield of that call's results.
Operation& soleCall(Region& region) {
  Operation* call = region.empty() ? nullptr : region.front().first();
  if (!call || !call->is(func::call) || call->next() != region.front().last() ||
      call->results().toVector() != call->next()->operands().toVector()) {
    fail("each region of '{}' must be a call to a function; for loops, run -tfl-while-loop-outline",
         region.parent()->name());
  }
  return *call;
}

Ranges rangesOf(Operation& stats) {
  const Attribute perAxis = stats.attr(attr::axisStats);
  const Tensor pairs =
      elementsOf(stats.context(), perAxis ? perAxis : stats.attr(attr::layerStats));
  const std::vector<double> bounds = pairs.floats();
  Ranges ranges = {.axis = perAxis ? static_cast<int>(stats.intAttr(attr::axis)) : 0};
  for (size_t i = 0; i + 1 < bounds.size(); i += 2) {
    ranges.min.push_back(static_cast<float>(bounds[i]));
    ranges.max.push_back(static_cast<float>(bounds[i + 1]));
  }
  return ranges;
}

std::string resultName(Value result) {
  const Operation& op = *result.producer();
  // The reader gives an op with several results a name for each.
  const Location location = op.location();
  const bool namesEach = location.kind() == Location::Kind::Fused && op.numResults() > 1 &&
                         location.children().size() == op.numResults();
  const std::string name = (namesEach ? location.children()[result.index()] : location).nodeName();
  if (!name.empty()) return name.substr(0, name.find(';', kLongestName));
  if (result.index() == 0) return std::string(op.name());
  return fmt::format("{}:{}", op.name(), result.index());
}

class SubgraphWriter {
 public:
  SubgraphWriter(ModelBuilder& model, Function function, std::string_view name)
      : model_(model), function_(function), builder_(function.op().context()) {
    subgraph_.name = name;
  }

  Subgraph write() {
    Block& body = function_.body();
    if (!function_.op().region().hasOneBlock() || body.empty()) {
      failAt(function_.op().location(), "a subgraph has one block, but @{} does not",
             function_.name());
    }
    reserveFor(body);
    const Values outputs = body.terminator().operands().toVector();
    takeEntryNames(kInputNames, body.arguments());
    takeEntryNames(kOutputNames, outputs);
    for (const Value output : outputs) outputs_.insert(output);

    locatingErrors(function_.op(), [&] {
      for (const Value argument : body.arguments()) {
        subgraph_.inputs.push_back(addTensorFor(argument));
      }
    });
    for (Operation& op : body) {
      if (&op != body.last()) locatingErrors(op, [&] { addOp(op); });
    }
    locatingErrors(body.terminator(), [&] { addOutputs(body.terminator()); });
    return std::move(subgraph_);
  }

 private:
  static void locatingErrors(Operation& op, FunctionRef<void()> work) {
    try {
      work();
    } catch (const LocatedError&) {
      throw;
    } catch (const Error& error) {
      throw LocatedError(op.location(), error.what());
    }
  }

  void reserveFor(const Block& body) {
    size_t values = body.numArguments();
    size_t operators = 0;
    for (Operation& op : body) {
      values += op.numResults();
      if (!isConstant(op) && &op != body.last()) ++operators;
    }
    subgraph_.tensors.reserve(values);
    subgraph_.operators.reserve(operators);
    tensors_.reserve(values);
  }

  void takeEntryNames(Identifier key, Span<Value> values) {
    const Attribute list = function_.op().attr(tf::kEntryFunction).get(key);
    if (!list) return;
    const std::vector<std::string> names = splitAndTrim(list.string(), ',');
    if (names.size() != values.size()) {
      function_.op().warning("ignoring {} for {} {}", countOf(names.size(), "name"), values.size(),
                             key);
      return;
    }
    for (size_t i = 0; i < names.size(); ++i) {
      Value value = values[i];
      while (const Operation* stats = value.producer(quantfork::stats)) value = stats->operand(0);
      if (!names[i].empty()) entryNames_.insert(value, model_.reserveName(names[i]));
    }
  }

  std::string_view nameFor(Value value) {
    if (const std::string_view* name = entryNames_.find(value)) return *name;
    if (model_.options().stripDebugInfo) {
      return model_.uniqueName(std::to_string(subgraph_.tensors.size()));
    }
    if (!value.isArgument()) return model_.uniqueName(resultName(value));
    const std::string prefix = subgraph_.name == "main" ? "" : fmt::format("{}_", subgraph_.name);
    return model_.uniqueName(fmt::format("{}arg{}", prefix, value.index()));
  }

  int32_t addTensor(std::string_view name, Type type, uint32_t buffer) {
    checkStorable(type);
    subgraph_.tensors.push_back({.name = name, .type = type, .buffer = buffer});
    return static_cast<int32_t>(subgraph_.tensors.size() - 1);
  }

  int32_t addTensorFor(Value value) {
    return tensors_[value] = addTensor(nameFor(value), value.type(), model_.addBuffer({}, false));
  }

  int32_t addVariable(Value constant) {
    const Type shaped = constant.producer()->attr(attr::value).type();
    const int32_t index =
        addTensor(nameFor(constant), constant.type().withShape(shaped.shape()), 0);
    subgraph_.tensors[index].isVariable = true;
    return index;
  }

  int32_t tensorOf(Value value) const {
    if (value.type().isNone()) return kOmitted;
    const int32_t* index = tensors_.find(value);
    if (!index) fail("an operand of type {} is no tensor of the subgraph", value.type());
    return *index;
  }

  void addOutputs(Operation& terminator) {
    for (const Value output : terminator.operands()) {
      checkStorable(output.type());
      subgraph_.outputs.push_back(tensorOf(output));
    }
  }

  void addOp(Operation& op) {
    if (op.is(tfl::control_node)) return addControlNode(op);
    if (op.is(quantfork::stats)) return addRanges(op);
    if (op.numResults() == 1 && op.type().isNone() && op.has(Trait::Constant)) return;
    if (isConstant(op)) return addConstant(op);

    OperatorEntry entry = describe(op);
    for (const Value result : op.results()) entry.outputs.push_back(addTensorFor(result));
    subgraph_.operators.push_back(std::move(entry));
  }

  void addRanges(Operation& stats) {
    checkStorable(stats.type());
    const int32_t index = tensors_[stats.result()] = tensorOf(stats.operand(0));
    subgraph_.tensors[index].ranges = std::make_shared<Ranges>(rangesOf(stats));
  }

  void addControlNode(Operation& node) {
    const auto index = static_cast<uint32_t>(subgraph_.operators.size());
    Operation& controlled = *node.body().first();
    for (size_t i = 0; i < controlled.numResults(); ++i) {
      const std::string_view name = entryNames_.lookup(node.result(i));
      if (!name.empty()) entryNames_.insert(controlled.result(i), name);
    }
    addOp(controlled);
    if (subgraph_.operators.size() == index) fail("a control node must wrap an op that computes");
    for (size_t i = 0; i < controlled.numResults(); ++i) {
      const int32_t tensor = tensorOf(controlled.result(i));
      tensors_[node.result(i)] = tensor;
    }
    controlledOperators_[node.results().back()] = index;
    for (const Value control : node.operands()) {
      subgraph_.controlEdges.emplace_back(controlledOperators_.lookup(control), index);
    }
  }

  static bool isOnlyState(Value value) {
    for (const Use& use : value.uses()) {
      if (!tfl::isStateOperand(use.user(), use.operandIndex())) return false;
    }
    return !value.isUnused();
  }

  void addConstant(Operation& op) {
    const Value value = op.result();
    checkStorable(value.type());
    if (op.attr(tfl::kIsVariable)) {
      tensors_.insert(value, addVariable(value));
      return;
    }
    if (isOnlyState(value)) return;

    const bool isSparse = op.isAnyOf({tfl::pseudo_sparse_const, tfl::pseudo_sparse_qconst});
    const Attribute whole = op.attr(attr::value);
    const Tensor stored =
        elementsOf(op.context(), isSparse ? op.attr(attr::compressed_data) : whole);
    const Type type = value.type().withShape(whole.type().shape());
    checkStorable(type);
    if (!haveSameEncoding(stored.dtype(), type.storageDType())) {
      fail("the elements of the constant do not fit its type, {}", type);
    }
    const uint32_t buffer = model_.addBuffer(encodeElements(stored), !outputs_.contains(value));
    const int32_t index = tensors_[value] = addTensor(nameFor(value), type, buffer);
    if (!isSparse) return;
    subgraph_.tensors[index].sparsity =
        std::make_shared<tfl::Sparsity>(tfl::sparsityOf(op.attr(attr::s_param)));
  }

  // Kernels write to their state, so each use of a constant as state needs a tensor of its own.
  int32_t stateTensor(Value value) {
    Operation* producer = value.producer();
    if (!producer || !isConstant(*producer) || producer->attr(tfl::kIsVariable)) {
      checkStorable(value.type());
      subgraph_.tensors[tensorOf(value)].isVariable = true;
      return tensorOf(value);
    }
    if (!isInitialState(*producer)) {
      fail("recurrent state starts at zero, but this constant is not zero");
    }
    return addVariable(value);
  }

  // The kernels of these two convolutions take no omitted bias.
  int32_t addZeroBias(Operation& convolution) {
    const Type filter = convolution.operand(1).type();
    const int64_t channels = filter.dim(convolution.is(tfl::conv_2d) ? 0 : 3);
    if (channels == kDynamic || convolution.type().dtype() != DType::F32) {
      fail("'{}' needs a bias", convolution.name());
    }
    const Buffer zeros = encodeElements(Tensor::ofFloats(DType::F32, {channels}, {0}));
    return addTensor(model_.uniqueName("zero_bias"), builder_.tensorType({channels}, DType::F32),
                     model_.addBuffer(zeros, true));
  }

  TensorIndices inputsOf(Operation& op) {
    TensorIndices inputs;
    inputs.reserve(op.numOperands());
    for (size_t i = 0; i < op.numOperands(); ++i) {
      const Value operand = op.operand(i);
      inputs.push_back(tfl::isStateOperand(op, i) ? stateTensor(operand) : tensorOf(operand));
    }
    if (inputs.empty() || inputs.back() != kOmitted) return inputs;
    if (op.isAnyOf({tfl::conv_2d, tfl::depthwise_conv_2d})) inputs.back() = addZeroBias(op);
    if (op.is(tfl::transpose_conv)) inputs.pop_back();
    return inputs;
  }

  OperatorEntry describe(Operation& op) {
    OperatorEntry entry = {.inputs = inputsOf(op)};
    const RuntimeDef* builtin = tfl::builtinOf(op.is(tf::If) ? tfl::if_ : op.def());
    if (!builtin) {
      CustomOperator custom = asCustom(op);
      if (custom.code.empty()) fail("a custom op needs a name");
      entry.code = model_.useCustom(custom.code);
      entry.customOptions = Buffer::owning(std::move(custom.options));
      return entry;
    }
    if (!model_.options().builtinOps) {
      fail("'{}' is a builtin op, and those are turned off", op.name());
    }
    entry.code = model_.useBuiltin(*builtin, tfl::versionOf(*builtin, op));
    entry.optionsTable = builtin->options;
    if (builtin->options.empty()) return entry;
    addOptions(op, entry);
    addSubgraphOptions(op, entry);
    addIntermediates(op, entry);
    return entry;
  }

  CustomOperator asCustom(Operation& op) const {
    if (op.is(tfl::custom)) {
      return {std::string(op.stringAttr(attr::custom_code)),
              tfl::bytesOf(op.attr(attr::custom_option))};
    }
    if (op.is(tfl::NumericVerify)) return asNumericVerifyOperator(op);
    if (op.is(tfl::custom_tf)) return asCustomOperator(*op.body().first());
    if (!op.isIn(tf::kDialect) || op.numRegions() > 0) {
      fail("'{}' has no form in a .tflite file", op.name());
    }
    if (model_.options().selectTfOps && isFlexOp(op)) return asFlexOperator(op);
    if (model_.options().customOps) return asCustomOperator(op);
    fail(
        "'{}' is no builtin op; --emit-select-tf-ops writes it as a Flex op, and --emit-custom-ops "
        "as a custom op",
        op.name());
  }

  // Attributes that no field of the table is named after are left out later.
  static void addOptions(Operation& op, OperatorEntry& entry) {
    entry.options = op.attributes().toVector();
    for (const AttrDef& def : op.def().attributes) {
      if (!def.defaultValue || op.attr(def.name)) continue;
      entry.options.push_back({def.name, op.attrOrDefault(def.name)});
    }
    if (!op.isAnyOf({tfl::arg_max, tfl::arg_min, tfl::shape, tfl::unique})) return;
    const Attribute type = Attribute::ofType(op.results().back().type().element());
    for (const Identifier name : kResultTypeOptions) {
      entry.options.insert(entry.options.begin(), {name, type});
    }
  }

  void addSubgraphOptions(Operation& op, OperatorEntry& entry) const {
    const auto refer = [&](Identifier option, std::string_view function) {
      entry.options.insert(entry.options.begin(),
                           {option, builder_.i32(model_.subgraphIndex(function))});
    };
    if (op.is(tfl::call_once)) {
      refer(kInitSubgraph, op.stringAttr(attr::session_init_function));
    } else if (op.is(tf::If)) {
      if (op.operand(0).type().dtype() != DType::Bool) {
        fail("the condition of 'tf.If' must be of type i1");
      }
      refer(kThenSubgraph, op.stringAttr(attr::then_branch));
      refer(kElseSubgraph, op.stringAttr(attr::else_branch));
    } else if (op.is(tfl::if_)) {
      const Values arguments = soleCall(op.region(0)).operands().toVector();
      if (arguments != soleCall(op.region(1)).operands().toVector()) {
        fail("the branches of 'tfl.if' must pass the same operands");
      }
      for (const Value argument : arguments) entry.inputs.push_back(tensorOf(argument));
      refer(kThenSubgraph, calleeName(soleCall(op.region(0))));
      refer(kElseSubgraph, calleeName(soleCall(op.region(1))));
    } else if (op.is(tfl::while_)) {
      refer(kCondSubgraph, loopCallee(op.region(0)));
      refer(kBodySubgraph, loopCallee(op.region(1)));
    }
  }

  static std::string_view loopCallee(Region& region) {
    Operation& call = soleCall(region);
    if (call.operands().toVector() != region.front().arguments().toVector()) {
      fail("a region of 'tfl.while' must pass on just its arguments; run -tfl-while-loop-outline");
    }
    return calleeName(call);
  }

  void addIntermediates(Operation& op, OperatorEntry& entry) {
    if (!op.isAnyOf({tfl::lstm, tfl::unidirectional_sequence_lstm})) return;
    for (const Identifier name : kIntermediates) {
      const Attribute type = op.attr(name);
      if (type) {
        entry.intermediates.push_back(addTensor(model_.uniqueName(name.text()), type.type(), 0));
      }
    }
    if (!entry.intermediates.empty() && entry.intermediates.size() != std::size(kIntermediates)) {
      fail("an LSTM needs all five of its intermediate types, or none");
    }
  }

  ModelBuilder& model_;
  Function function_;
  Builder builder_;
  Subgraph subgraph_;
  HashMap<Value, int32_t> tensors_;
  HashMap<Value, std::string_view> entryNames_;
  HashSet<Value> outputs_;
  HashMap<Value, uint32_t> controlledOperators_;  // by control result
};

}  // namespace

void addSubgraph(ModelBuilder& builder, Function function, std::string_view name) {
  builder.model().subgraphs.push_back(SubgraphWriter(builder, function, name).write());
}

}  // namespace mini::tflite
