// From a function to a subgraph: a tensor for each value, and an operator for each op that
// computes.
#include "dialects/quantfork/ops.h"
#include "dialects/tfl/ops.h"
#include "importers/tflite/constants.h"
#include "importers/tflite/file_attributes.h"
#include "importers/tflite/operator_writer.h"
#include "importers/tflite/ranges.h"
#include "importers/tflite/tensor_details.h"
#include "importers/tflite/tensor_numbers.h"
#include "ir/matchers.h"
#include "ir/support/strings.h"

namespace mini::tflite {
namespace {

// The names of a long chain of fused ops would otherwise make up much of the file.
constexpr size_t kLongestName = 512;

bool isConstant(Operation& op) {
  return op.has(Trait::Constant) ||
         op.isAnyOf({tfl::pseudo_qconst, tfl::pseudo_sparse_const, tfl::pseudo_sparse_qconst});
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

// Ops that say more of their first operand's tensor, and make none.
bool isAnnotation(const Operation* op) {
  return op && op->isAnyOf({quantfork::stats, tfl::blockwise, tfl::overwrite});
}

// The earlier value whose tensor the result is written to, or null.
Value overwrittenBy(Value result) {
  const Operation* parent = result.producer()->parent();
  if (parent->is(tfl::control_node)) result = parent->result(result.index());
  const Operation* user = result.soleUser();
  return user && user->is(tfl::overwrite) && user->operand(1) == result ? user->operand(0)
                                                                        : Value();
}

// The details of the op's tensor at that position among its results and then its intermediates.
Attribute detailsAt(const Operation& op, size_t position) {
  const Attribute list = op.attr(kTensors);
  return list && position < list.items().size() ? list.items()[position] : Attribute();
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
      : model_(model),
        function_(function),
        builder_(function.op().context()),
        mayOverwrite_(function.op().context().census().has(tfl::overwrite)) {
    subgraph_.name = name;
    if (const Attribute index = function.op().attr(kDebugIndex)) {
      subgraph_.debugIndex = static_cast<int32_t>(index.integer());
    }
  }

  Subgraph write() {
    Block& body = function_.body();
    if (!function_.op().region().hasOneBlock() || body.empty()) {
      failAt(function_.op().location(), "a subgraph has one block, but @{} does not",
             function_.name());
    }
    reserveFor(body);
    const Values outputs = body.terminator().operands().toVector();
    const std::vector<std::string> inputNames = takeEntryNames(kInputNames, body.arguments());
    const std::vector<std::string> outputNames = takeEntryNames(kOutputNames, outputs);
    for (const Value output : outputs) outputs_.insert(output);

    locatingErrors(function_.op(), [&] {
      for (const Value argument : body.arguments()) {
        const size_t i = argument.index();
        subgraph_.inputs.push_back(addTensorFor(argument));
        describe(subgraph_.inputs[i], function_.argumentAttributes(i).get(kTensor), inputNames[i]);
      }
    });
    for (Operation& op : body) {
      if (&op != body.last()) locatingErrors(op, [&] { addOp(op); });
    }
    locatingErrors(body.terminator(), [&] { addOutputs(outputs, outputNames); });
    sortByNumber(subgraph_);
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

  // One for each value; empty where it has none.
  std::vector<std::string> takeEntryNames(Identifier key, Span<Value> values) {
    const Attribute list = function_.op().attr(tf::kEntryFunction).get(key);
    std::vector<std::string> names = splitAndTrim(list ? list.string() : "", ',');
    if (!names.empty() && names.size() != values.size()) {
      failAt(function_.op().location(), "'{}' has {} for the {} {} of @{}", tf::kEntryFunction,
             countOf(names.size(), "name"), values.size(), key, function_.name());
    }
    names.resize(values.size());
    for (size_t i = 0; i < names.size(); ++i) {
      Value value = values[i];
      while (isAnnotation(value.producer())) value = value.producer()->operand(0);
      if (!names[i].empty()) entryNames_.insert(value, model_.reserveName(names[i]));
    }
    return names;
  }

  void describe(int32_t index, Attribute details, std::string_view listedName = "") {
    const Buffer data = applyDetails(details, subgraph_.tensors[index], listedName);
    if (!data.empty()) subgraph_.tensors[index].buffer = model_.addBuffer(data, false);
  }

  StoredQuantization& editQuantization(int32_t index) {
    TensorEntry& tensor = subgraph_.tensors[index];
    const auto copy = std::make_shared<StoredQuantization>();
    if (tensor.quantization) *copy = *tensor.quantization;
    tensor.quantization = copy;
    return *copy;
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
    model_.needElements(type);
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
    describe(index, detailsAt(*constant.producer(), 0));
    return index;
  }

  int32_t tensorOf(Value value) const {
    if (value.type().isNone()) return kOmitted;
    const int32_t* index = tensors_.find(value);
    if (!index) fail("an operand of type {} is no tensor of the subgraph", value.type());
    return *index;
  }

  void addOutputs(Span<Value> outputs, Span<std::string> names) {
    for (size_t i = 0; i < outputs.size(); ++i) {
      checkStorable(outputs[i].type());
      subgraph_.outputs.push_back(tensorOf(outputs[i]));
      describe(subgraph_.outputs[i], function_.resultAttributes(i).get(kTensor), names[i]);
    }
  }

  void addOp(Operation& op) {
    if (op.is(tfl::control_node)) return addControlNode(op);
    if (op.is(quantfork::stats)) return addRanges(op);
    if (op.numResults() == 1 && op.type().isNone() && op.has(Trait::Constant)) return;
    if (isConstant(op)) return addConstant(op);
    if (op.is(tfl::scratch)) return describe(addTensorFor(op.result()), detailsAt(op, 0));
    if (op.is(tfl::blockwise)) return addBlocks(op);
    if (op.is(tfl::overwrite)) return addOverwrite(op);

    OperatorEntry entry = {.inputs = inputsOf(op)};
    for (const Value argument : describeOperator(model_, op, entry)) {
      entry.inputs.push_back(tensorOf(argument));
    }
    addIntermediates(op, entry);
    for (const Value result : op.results()) entry.outputs.push_back(addResult(result));
    subgraph_.operators.push_back(std::move(entry));
  }

  int32_t addResult(Value result) {
    if (const Value old = mayOverwrite_ ? overwrittenBy(result) : Value()) {
      const int32_t index = tensorOf(old);
      return tensors_[result] = index;
    }
    const int32_t index = addTensorFor(result);
    describe(index, detailsAt(*result.producer(), result.index()));
    return index;
  }

  void addOverwrite(Operation& op) {
    const int32_t index = tensorOf(op.operand(0));
    if (index != tensorOf(op.operand(1))) {
      fail("'tfl.overwrite' must be the only user of a value that an operator computes");
    }
    tensors_[op.result()] = index;
  }

  void addRanges(Operation& stats) {
    checkStorable(stats.type());
    const int32_t index = tensorOf(stats.operand(0));
    tensors_[stats.result()] = index;
    takeRanges(stats, editQuantization(index));
  }

  void addBlocks(Operation& op) {
    int32_t index = tensorOf(op.operand(0));
    if (model_.model().buffers[subgraph_.tensors[index].buffer].empty()) {
      fail("only a constant can have blockwise scales");
    }
    // Equal integers may have been merged, although their scales differ.
    if (!op.operand(0).hasOneUse()) {
      TensorEntry copy = subgraph_.tensors[index];
      copy.name = model_.uniqueName(copy.name);
      index = static_cast<int32_t>(subgraph_.tensors.size());
      subgraph_.tensors.push_back(copy);
    }
    tensors_[op.result()] = index;
    editQuantization(index).blocks = {tensorOf(op.operand(1)), tensorOf(op.operand(2)),
                                      static_cast<int32_t>(op.intAttr(attr::block_size))};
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
    describe(index, detailsAt(op, 0));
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
    if (const Attribute count = op.attr(kInputCount)) {
      while (std::ssize(inputs) > count.integer() && !inputs.empty() && inputs.back() == kOmitted)
        inputs.pop_back();
      return inputs;
    }
    if (inputs.empty() || inputs.back() != kOmitted) return inputs;
    if (op.isAnyOf({tfl::conv_2d, tfl::depthwise_conv_2d})) inputs.back() = addZeroBias(op);
    if (op.is(tfl::transpose_conv)) inputs.pop_back();
    return inputs;
  }

  void addIntermediates(Operation& op, OperatorEntry& entry) {
    const auto add = [&](std::string_view name, Attribute type) {
      if (!type.is(AttrKind::Type)) fail("an intermediate must be a type, not {}", type);
      entry.intermediates.push_back(addTensor(model_.uniqueName(name), type.type(), 0));
      describe(entry.intermediates.back(),
               detailsAt(op, op.numResults() + entry.intermediates.size() - 1));
    };
    if (op.isAnyOf({tfl::lstm, tfl::unidirectional_sequence_lstm})) {
      for (const Identifier name : kIntermediates) {
        if (const Attribute type = op.attr(name)) add(name.text(), type);
      }
      if (!entry.intermediates.empty() && entry.intermediates.size() != std::size(kIntermediates)) {
        fail("an LSTM needs all five of its intermediate types, or none");
      }
    }
    if (const Attribute others = op.attr(kOtherIntermediates);
        others && entry.intermediates.empty()) {
      for (const Attribute type : others.items()) add("intermediate", type);
    }
  }

  ModelBuilder& model_;
  Function function_;
  Builder builder_;
  bool mayOverwrite_;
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
