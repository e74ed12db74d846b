// Makes an op for each operator, and a constant for each tensor with data.
#include "importers/tflite/subgraph_reader.h"

#include "dialects/func/ops.h"
#include "dialects/quantfork/ops.h"
#include "dialects/tf/mangling.h"
#include "dialects/tf/ops.h"
#include "dialects/tfl/builtin.h"
#include "dialects/tfl/ops.h"
#include "importers/tflite/constants.h"

namespace mini::tflite {
namespace {

constexpr Identifier kNewShape = "new_shape";

bool takesWeights(const OpDef& def, size_t operand) {
  return operand == 1 && (&def == &tfl::conv_2d || &def == &tfl::depthwise_conv_2d ||
                          &def == &tfl::fully_connected || &def == &tfl::transpose_conv);
}

// The value of a quantized constant is of the signless type of its width.
DType valueDType(Type type) {
  const DType stored = type.storageDType();
  if (!type.quantization()) return stored;
  return stored == DType::U8 ? DType::I8 : stored == DType::U16 ? DType::I16 : stored;
}

// TensorFlow spells a complex constant as a mangled TensorProto.
Attribute constantValue(Context& context, const Tensor& tensor) {
  const Attribute dense = Attribute::dense(context, tensor);
  if (!isComplex(tensor.dtype())) return dense;
  std::string text =
      fmt::format("dtype: DT_COMPLEX{} tensor_shape {{ ", 8 * byteSize(tensor.dtype()));
  for (const int64_t size : tensor.shape()) text += fmt::format("dim {{ size: {} }} ", size);
  text += "} tensor_content: \"";
  for (const unsigned char byte : tensor.bytes().view()) {
    const bool isPlain = byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\';
    text += isPlain ? std::string(1, static_cast<char>(byte)) : fmt::format("\\{:03o}", byte);
  }
  return tf::mangleTensor(dense.type(), text + '"');
}

// An option that no declared attribute holds is kept only where it changes what the kernel does.
bool isKept(const OpDef& def, NamedAttribute option, Span<Type> results) {
  if (def.findAttribute(option.name) || &def == &tfl::basic_lstm) return true;
  if (option.name == tfl::kQuantizedBiasType) return option.value.type().dtype() != DType::F32;
  return option.name == tfl::kPowerOfTwoScales && !option.value.boolean() && !results.empty() &&
         results.front().dtype() == DType::QI16;
}

class SubgraphReader {
 public:
  SubgraphReader(ModelReading& reading, size_t index)
      : reading_(reading),
        subgraph_(reading.model.subgraphs[index]),
        name_(reading.functionNames[index]),
        context_(reading.context),
        builder_(context_),
        values_(subgraph_.tensors.size()),
        weights_(subgraph_.tensors.size()) {}

  Function read() {
    const Location location = Location::name(context_, name_);
    const Function function =
        Function::create(context_, location, name_, typesOf(subgraph_.inputs), {});
    builder_.insertAtEnd(function.body());
    for (size_t i = 0; i < subgraph_.inputs.size(); ++i) {
      builder_.setLocation(locationOf({subgraph_.inputs[i]}));
      function.body().setArgumentLocation(i, builder_.location());
      define(subgraph_.inputs[i], function.body().argument(i));
    }
    std::vector<Operation*> ops;
    for (const OperatorEntry& entry : subgraph_.operators) ops.push_back(&readOperator(entry));

    Values outputs;
    for (const int32_t tensor : subgraph_.outputs) {
      outputs.push_back(valueOf(tensor, /*asWeights=*/true));
    }
    builder_.setLocation(location);
    builder_.create(func::return_, outputs, {});
    function.updateType();
    addControlEdges(ops);
    return function;
  }

 private:
  Types typesOf(const TensorIndices& tensors) const {
    Types types;
    for (const int32_t tensor : tensors) types.push_back(subgraph_.tensors[tensor].type);
    return types;
  }

  Location locationOf(Span<int32_t> tensors) const {
    std::vector<Location> names;
    for (const int32_t tensor : tensors) {
      const std::string_view name = subgraph_.tensors[tensor].name;
      if (!name.empty()) names.push_back(Location::name(context_, name));
    }
    return Location::fused(context_, names);
  }

  // An input stays an input, even if an operator that could compute it is left.
  void define(int32_t tensor, Value value) {
    if (values_[tensor] && values_[tensor].isArgument()) return;
    const Ranges* ranges = subgraph_.tensors[tensor].ranges.get();
    weights_[tensor] = values_[tensor] = ranges ? withRanges(value, *ranges) : value;
  }

  Value withRanges(Value value, const Ranges& ranges) {
    if (ranges.min.empty() || ranges.min.size() != ranges.max.size()) return value;
    if (!isFloat(value.type().dtype())) return value;
    std::vector<double> bounds;
    for (size_t i = 0; i < ranges.min.size(); ++i) {
      bounds.insert(bounds.end(), {ranges.min[i], ranges.max[i]});
    }
    const double lowest = *std::min_element(ranges.min.begin(), ranges.min.end());
    const double highest = *std::max_element(ranges.max.begin(), ranges.max.end());
    NamedAttributes attributes = {
        {attr::layerStats, builder_.dense(Tensor::ofFloats(DType::F32, {2}, {lowest, highest}))}};
    if (const auto count = static_cast<int64_t>(ranges.min.size()); count > 1) {
      attributes.push_back(
          {attr::axisStats, builder_.dense(Tensor::ofFloats(DType::F32, {count, 2}, bounds))});
      attributes.push_back({attr::axis, builder_.i64(ranges.axis)});
    }
    return builder_.build(quantfork::stats, {value}, value.type(), attributes);
  }

  Value noValue() {
    if (noValue_) return noValue_;
    builder_.setLocation({});
    return noValue_ = builder_.build(tfl::no_value, {}, Type::none(context_),
                                     {{attr::value, builder_.unit()}});
  }

  // Weights of 8 bits leave out the lowest stored value, so that their range is symmetric.
  Type typeAsWeights(const TensorEntry& tensor) const {
    const bool isConstant = !reading_.model.buffers[tensor.buffer].empty() && !tensor.isVariable;
    if (!isConstant || !tensor.type.quantization() || tensor.type.bitWidth() != 8) {
      return tensor.type;
    }
    Quantization narrow = *tensor.type.quantization();
    ++narrow.storageMin;
    return tensor.type.withElement(Type::quantized(context_, narrow));
  }

  // A constant is made just before its first user.
  Value valueOf(int32_t index, bool asWeights = false) {
    if (index == kOmitted) return noValue();
    const TensorEntry& tensor = subgraph_.tensors[index];
    const Type type = asWeights ? typeAsWeights(tensor) : tensor.type;
    Value& value = (type == tensor.type ? values_ : weights_)[index];
    if (value) return value;
    try {
      builder_.setLocation(locationOf({index}));
      return value = readConstant(tensor, type);
    } catch (const Error& error) {
      fail("tensor '{}' of @{}: {}", tensor.name, name_, error.what());
    }
  }

  Value readConstant(const TensorEntry& tensor, Type type) {
    const Buffer& bytes = reading_.model.buffers[tensor.buffer];
    if (tensor.isVariable) {
      Dims shape = type.shape().toVector();
      std::replace(shape.begin(), shape.end(), kDynamic, int64_t{1});
      type = type.withShape(shape);
    }
    const bool needsData = !tensor.isVariable && !tensor.sparsity && type.numElements() != 0;
    if (bytes.empty() && needsData) fail("it has no data, and nothing computes it before its use");
    if (!type.isStatic()) fail("a constant must have a static shape");
    if (reading_.externalConstants && !tensor.isVariable) {
      return builder_.build(tfl::external_const, {}, type,
                            {{attr::buffer_index, builder_.i32(tensor.buffer)}});
    }

    const DType dtype = valueDType(type);
    const bool isQuantized = type.quantization() != nullptr;
    NamedAttributes attributes;
    if (isQuantized) attributes.push_back({attr::qtype, Attribute::ofType(type)});
    const OpDef* def = isQuantized ? &tfl::pseudo_qconst : &tfl::pseudo_const;
    const auto splatOf = [&](int64_t filler) {
      if (byteSize(dtype) == 0) fail("state and sparse constants must be of numbers");
      return builder_.dense(Tensor::ofInts(dtype, type.shape(), {filler}));
    };
    if (tensor.isVariable) {
      attributes.push_back({attr::value, splatOf(reading_.variablesRead++)});
      attributes.push_back({tfl::kIsVariable, builder_.unit()});
    } else if (tensor.sparsity) {
      def = isQuantized ? &tfl::pseudo_sparse_qconst : &tfl::pseudo_sparse_const;
      attributes.push_back({attr::value, splatOf(0)});
      const Dims stored = {static_cast<int64_t>(elementsIn(dtype, bytes.size()))};
      attributes.push_back(
          {attr::compressed_data, builder_.dense(decodeElements(dtype, stored, bytes))});
      attributes.push_back({attr::s_param, tfl::sparsityAttribute(context_, *tensor.sparsity)});
    } else {
      attributes.push_back(
          {attr::value, constantValue(context_, decodeElements(dtype, type.shape(), bytes))});
    }
    return builder_.build(*def, {}, type, attributes);
  }

  const OpDef& defOf(const OperatorEntry& entry) const {
    const OpDef* def = reading_.ops[entry.code];
    if (!def) fail("the operator {} is not supported", reading_.model.codes[entry.code].builtin);
    if (def != &tfl::lstm) return *def;
    const Attribute kernel = findAttribute(entry.options, attr::kernel_type);
    return kernel && tfl::enumCase(kernel) == "BASIC" ? tfl::basic_lstm : tfl::lstm;
  }

  // As the runtime sees them: a table of another kind counts as none.
  NamedAttributes optionsOf(const OperatorEntry& entry, const OpDef& def) const {
    const RuntimeDef* builtin = tfl::builtinOf(def);
    if (!builtin || builtin->options.empty()) return {};
    if (entry.optionsTable == builtin->options) return entry.options;
    return zeroOptions(context_, builtin->options);
  }

  Values operandsOf(const OperatorEntry& entry, const OpDef& def) {
    if (&def == &tfl::reshape && !entry.inputs.empty()) return reshapeOperands(entry);
    Values operands;
    for (const int32_t tensor : entry.inputs) {
      operands.push_back(valueOf(tensor, takesWeights(def, operands.size())));
    }
    while (operands.size() < def.operands.size() &&
           def.operands[operands.size()].arity == Arity::One) {
      operands.push_back(noValue());
    }
    return operands;
  }

  // The kernel falls back on its option unless the second input is a vector of i32.
  Values reshapeOperands(const OperatorEntry& entry) {
    const Value input = valueOf(entry.inputs[0]);
    const int32_t given = entry.inputs.size() > 1 ? entry.inputs[1] : kOmitted;
    const Attribute option = findAttribute(entry.options, kNewShape);
    Dims sizes = option ? option.ints() : Dims();
    if (sizes == Dims{0}) sizes.clear();
    if (given != kOmitted) {
      const TensorEntry& tensor = subgraph_.tensors[given];
      const Buffer& bytes = reading_.model.buffers[tensor.buffer];
      const bool isVector = tensor.type.dtype() == DType::I32 && tensor.type.rank() <= 1;
      if (isVector || bytes.empty()) return {input, valueOf(given)};
      if (!option && isInteger(tensor.type.dtype())) {
        sizes = decodeElements(tensor.type.dtype(), tensor.type.shape(), bytes).ints();
      }
    }
    builder_.setLocation({});
    return {input, builder_.constant(tfl::pseudo_const, Tensor::vector(DType::I32, sizes))};
  }

  std::string_view calleeAt(Span<NamedAttribute> options, Identifier field) const {
    const int64_t index = findAttribute(options, field).integer();
    if (index < 0 || static_cast<size_t>(index) >= reading_.functionNames.size()) {
      fail("@{} refers to subgraph {}, which the file lacks", name_, index);
    }
    return reading_.functionNames[index];
  }

  NamedAttributes attributesOf(const OperatorEntry& entry, const OpDef& def,
                               Span<Type> results) const {
    NamedAttributes options = optionsOf(entry, def);
    if (&def == &tfl::custom) {
      return {{attr::custom_code, builder_.string(reading_.model.codes[entry.code].custom)},
              {attr::custom_option, tfl::constBytes(context_, entry.customOptions.view())}};
    }
    if (&def == &tfl::if_) {
      return {{attr::then_branch, builder_.symbol(calleeAt(options, kThenSubgraph))},
              {attr::else_branch, builder_.symbol(calleeAt(options, kElseSubgraph))},
              {attr::is_stateless, builder_.boolean(false)}};
    }
    if (&def == &tfl::call_once) {
      return {{attr::session_init_function, builder_.string(calleeAt(options, kInitSubgraph))}};
    }
    if (&def == &tfl::quantize && !results.empty()) {
      return {{attr::qtype, Attribute::ofType(results.front())}};
    }

    std::erase_if(options, [&](NamedAttribute option) { return !isKept(def, option, results); });
    if (entry.intermediates.size() == std::size(kIntermediates)) {
      const Types types = typesOf(entry.intermediates);
      for (size_t i = 0; i < types.size(); ++i) {
        options.push_back({kIntermediates[i], Attribute::ofType(types[i])});
      }
    } else if (!entry.intermediates.empty()) {
      fail("'{}' with {} intermediate tensors is not supported", def.name,
           entry.intermediates.size());
    }
    return options;
  }

  // The call's types are those of the callee, whose subgraph may not have been read yet.
  void addLoopRegion(Region& region, Span<NamedAttribute> options, Identifier field) {
    const std::string_view name = calleeAt(options, field);
    const size_t index = findAttribute(options, field).integer();
    const Subgraph& callee = reading_.model.subgraphs[index];
    const size_t passed = region.parent()->numOperands();
    if (callee.inputs.size() != passed || callee.outputs.size() > std::max<size_t>(passed, 1)) {
      fail("a loop of @{} has {} values, which @{} does not take or give", name_, passed, name);
    }
    Types inputs;
    Types results;
    for (const int32_t tensor : callee.inputs) inputs.push_back(callee.tensors[tensor].type);
    for (const int32_t tensor : callee.outputs) {
      results.push_back(typeAsWeights(callee.tensors[tensor]));
    }

    Block& block = region.addBlock(inputs);
    Builder builder(context_, builder_.location());
    builder.insertAtEnd(block);
    Operation& call = builder.create(func::call, block.arguments(), results,
                                     {{attr::callee, builder.symbol(name)}});
    builder.create(tfl::yield, call.results().toVector(), {});
  }

  Operation& readOperator(const OperatorEntry& entry) {
    const OpDef& def = defOf(entry);
    const Values operands = operandsOf(entry, def);
    const Types results = typesOf(entry.outputs);
    builder_.setLocation(locationOf(entry.outputs));
    Operation& op = builder_.create(&def == &tfl::if_ ? tf::If : def, operands, results,
                                    attributesOf(entry, def, results));
    if (op.is(tfl::while_)) {
      const NamedAttributes options = optionsOf(entry, def);
      addLoopRegion(op.region(0), options, kCondSubgraph);
      addLoopRegion(op.region(1), options, kBodySubgraph);
    }
    for (size_t i = 0; i < results.size(); ++i) define(entry.outputs[i], op.result(i));
    return op;
  }

  // Moves the op into a control node, and returns that node's control result.
  Value wrap(Operation& op, Span<Value> controls) {
    Builder builder(op);
    Types types = op.results().types();
    types.push_back(tfl::controlType(context_));
    Operation& node = builder.create(tfl::control_node, controls, types);
    for (const Value result : op.results()) result.replaceAllUsesWith(node.result(result.index()));
    op.moveToEnd(node.region().addBlock());
    builder.insertAtEnd(node.body());
    builder.create(tfl::yield, op.results().toVector(), {});
    return node.results().back();
  }

  void addControlEdges(Span<Operation*> ops) {
    std::map<uint32_t, std::set<uint32_t>> predecessors;
    for (const auto& [from, to] : subgraph_.controlEdges) {
      predecessors[from];
      predecessors[to].insert(from);
    }
    Values controlOf(ops.size());
    for (const auto& [index, earlier] : predecessors) {
      Values controls;
      for (const uint32_t from : earlier) controls.push_back(controlOf[from]);
      controlOf[index] = wrap(*ops[index], controls);
    }
  }

  ModelReading& reading_;
  const Subgraph& subgraph_;
  std::string_view name_;
  Context& context_;
  Builder builder_;
  Values values_;   // by tensor
  Values weights_;  // by tensor: the same constants, with a narrow range
  Value noValue_;
};

}  // namespace

Function readSubgraph(ModelReading& reading, size_t index) {
  return SubgraphReader(reading, index).read();
}

}  // namespace mini::tflite
