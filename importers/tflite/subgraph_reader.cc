// Makes a value for each tensor: an argument, a constant, or the result of an operator's op.
#include "importers/tflite/subgraph_reader.h"

#include "dialects/func/ops.h"
#include "dialects/tf/data_types.h"
#include "dialects/tf/mangling.h"
#include "dialects/tfl/builtin.h"
#include "dialects/tfl/ops.h"
#include "importers/graphdef/fields.h"
#include "importers/graphdef/tensor_proto.h"
#include "importers/protobuf/text_proto.h"
#include "importers/tflite/constants.h"
#include "importers/tflite/control_edges.h"
#include "importers/tflite/file_attributes.h"
#include "importers/tflite/ranges.h"
#include "importers/tflite/stored_tensor.h"
#include "importers/tflite/tensor_details.h"
#include "ir/support/strings.h"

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
  wire::Writer writer;
  writer.integer(graphdef::field::tensor::kType, tf::dataTypeOf(dense.type()))
      .message(graphdef::field::tensor::kShape, graphdef::writeShape(true, tensor.shape()))
      .buffer(graphdef::field::tensor::kContent, tensor.bytes());
  const std::string proto = writer.toString();
  return tf::mangleTensor(dense.type(),
                          wire::toText("tensorflow.TensorProto", proto, wire::Layout::OneLine));
}

bool hasBlocks(const TensorEntry& tensor) {
  return tensor.quantization && tensor.quantization->blocks;
}

bool isUsedAsState(Value value) {
  for (const Use& use : value.uses()) {
    if (tfl::isStateOperand(use.user(), use.operandIndex())) return true;
  }
  return false;
}

class SubgraphReader {
 public:
  SubgraphReader(ModelReading& reading, size_t index)
      : reading_(reading),
        subgraph_(reading.model.subgraphs[index]),
        name_(reading.functionNames[index]),
        isEntry_(reading.isEntry[index]),
        isCut_(reading.isCut && index == 0),
        context_(reading.context),
        builder_(context_),
        tensors_(subgraph_.tensors.size()) {}

  Function read() {
    const Location location = Location::name(context_, name_);
    const Function function =
        Function::create(context_, location, name_, typesOf(subgraph_.inputs), {});
    builder_.insertAtEnd(function.body());
    for (const int32_t tensor : subgraph_.outputs) tensors_[tensor].isOutput = true;
    for (size_t i = 0; i < subgraph_.inputs.size(); ++i) {
      const int32_t tensor = subgraph_.inputs[i];
      builder_.setLocation(locationOf({tensor}));
      function.body().setArgumentLocation(i, builder_.location());
      if (!tensors_[tensor].isInput) define(tensor, function.body().argument(i));
      tensors_[tensor].isInput = true;
    }
    std::vector<Operation*> ops;
    for (const OperatorEntry& entry : subgraph_.operators) ops.push_back(&readOperator(entry));

    Values outputs;
    for (const int32_t tensor : subgraph_.outputs) {
      outputs.push_back(valueOf(tensor, /*asWeights=*/true));
    }
    for (int32_t i = 0; reading_.keepsNumbers && !isCut_ && i < std::ssize(tensors_); ++i) {
      if (!tensors_[i].isIntermediate) valueOf(i);
    }
    builder_.setLocation(location);
    builder_.create(func::return_, outputs, {});
    function.updateType();
    describe(function);
    addControlNodes(subgraph_, ops);
    return function;
  }

 private:
  struct Reading {
    Value value;
    Value weights;  // the same constant, with a narrow range
    bool isInput = false;
    bool isOutput = false;
    bool isIntermediate = false;
    bool hasStats = false;
  };

  // Null if no tensor has a name.
  Attribute listOfNames(const TensorIndices& tensors) const {
    std::vector<std::string> names;
    for (const int32_t tensor : tensors)
      names.push_back(listedName(subgraph_.tensors[tensor].name));
    const std::string list = join(names, ",");
    return list.find_first_not_of(',') == list.npos ? Attribute() : builder_.string(list);
  }

  std::vector<Attribute> boundaryDetails(const TensorIndices& indices, bool ofInputs) const {
    std::vector<Attribute> dictionaries;
    for (const int32_t index : indices) {
      const TensorEntry& tensor = subgraph_.tensors[index];
      const Reading& reading = tensors_[index];
      const WantedDetails wanted = {
          .name = isEntry_,
          .ranges = !reading.hasStats,
          .variable = tensor.isVariable && !isUsedAsState(reading.value),
          .data = ofInputs ? reading_.model.buffers[tensor.buffer] : Buffer()};
      const Attribute details =
          ofInputs || !reading.isInput ? detailsOf(context_, tensor, wanted) : Attribute();
      dictionaries.push_back(details ? builder_.dictionary({{kTensor, details}}) : details);
    }
    return dictionaries;
  }

  void describe(Function function) const {
    function.setAllArgumentAttributes(boundaryDetails(subgraph_.inputs, true));
    function.setAllResultAttributes(boundaryDetails(subgraph_.outputs, false));
    Operation& op = function.op();
    setPublic(op, isEntry_);
    if (!subgraph_.name.empty() && subgraph_.name != name_) {
      op.setAttr(kSubgraphName, builder_.string(subgraph_.name));
    }
    if (subgraph_.debugIndex >= 0) op.setAttr(kDebugIndex, builder_.i32(subgraph_.debugIndex));
    if (!isEntry_) return;
    NamedAttributes names = {{kInputNames, listOfNames(subgraph_.inputs)},
                             {kOutputNames, listOfNames(subgraph_.outputs)}};
    std::erase_if(names, [](NamedAttribute entry) { return !entry.value; });
    if (!names.empty()) op.setAttr(tf::kEntryFunction, builder_.dictionary(names));
  }

  // Those of an input or an output are the function's, since they must outlast the op.
  void addDetails(Operation& op, Span<int32_t> indices) const {
    std::vector<Attribute> list;
    for (size_t i = 0; i < indices.size(); ++i) {
      const Reading& reading = tensors_[indices[i]];
      if (reading.isInput || reading.isOutput) continue;
      const Attribute details =
          detailsOf(context_, subgraph_.tensors[indices[i]],
                    {.ranges = !reading.hasStats, .variable = !op.attr(tfl::kIsVariable)});
      if (!details) continue;
      list.resize(i, builder_.dictionary({}));
      list.push_back(details);
    }
    if (!list.empty()) op.setAttr(kTensors, builder_.array(list));
  }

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

  void define(int32_t index, Value value) {
    const TensorEntry& tensor = subgraph_.tensors[index];
    Reading& reading = tensors_[index];
    // Where the graph is cut, an input stays one, even if an operator that could compute it is
    // left.
    if (reading.isInput && isCut_) return;
    if (hasBlocks(tensor)) fail("'{}' has blockwise scales, but is no constant", tensor.name);
    if (const Value old = reading.value ? reading.value : reading.weights) {
      value = builder_.build(tfl::overwrite, {old, value}, value.type());
    } else if (hasStats(tensor)) {
      value = withStats(builder_, value, *tensor.quantization);
      reading.hasStats = true;
    }
    reading.weights = reading.value = value;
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
    const Type type = asWeights && !reading_.keepsNumbers ? typeAsWeights(tensor) : tensor.type;
    Value& value = type == tensor.type ? tensors_[index].value : tensors_[index].weights;
    if (value) return value;
    try {
      builder_.setLocation(locationOf({index}));
      value = readConstant(tensor, type);
    } catch (const Error& error) {
      fail("tensor '{}' of @{}: {}", tensor.name, name_, error.what());
    }
    addDetails(*value.producer(), {index});
    return hasBlocks(tensor) ? value = withBlocks(value, *tensor.quantization->blocks) : value;
  }

  Value withBlocks(Value constant, StoredQuantization::Blocks blocks) {
    // A writer that leaves the field out names tensor 0.
    if (blocks.zeroPoints != kOmitted && hasBlocks(subgraph_.tensors[blocks.zeroPoints])) {
      blocks.zeroPoints = kOmitted;
    }
    if (hasBlocks(subgraph_.tensors[blocks.scales]))
      fail("blockwise scales are blockwise themselves");
    const Values operands = {constant, valueOf(blocks.scales), valueOf(blocks.zeroPoints)};
    builder_.setLocation(constant.producer()->location());
    return builder_.build(tfl::blockwise, operands, constant.type(),
                          {{attr::block_size, builder_.i32(blocks.size)}});
  }

  Value readConstant(const TensorEntry& tensor, Type type) {
    const Buffer& bytes = reading_.model.buffers[tensor.buffer];
    const bool isNumeric = byteSize(valueDType(type)) > 0;
    const bool needsNoData = tensor.isVariable || tensor.sparsity || type.numElements() == 0;
    const bool isEmptyText = type.dtype() == DType::String && type.numElements() == 0;
    if (bytes.empty() && !(needsNoData && isNumeric) && !isEmptyText) {
      return builder_.build(tfl::scratch, {}, type);
    }
    if (tensor.isVariable) {
      const std::vector<int32_t> sizes = storedShapeOf(tensor).sizes;
      type = tensorOfSizes(type.element(), sizes, /*hasRank=*/true);
    }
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
      if (!isNumeric) fail("state and sparse constants must be of numbers");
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

  Values operandsOf(const OperatorEntry& entry, const OpDef* def) {
    Values operands;
    for (const int32_t tensor : entry.inputs) {
      operands.push_back(valueOf(tensor, def && takesWeights(*def, operands.size())));
    }
    return operands;
  }

  // Nothing if the kernel takes the sizes from its second input, as it does from a vector of i32.
  std::optional<Dims> fixedSizesOfReshape(const OperatorEntry& entry) const {
    const int32_t given = entry.inputs.size() > 1 ? entry.inputs[1] : kOmitted;
    const Attribute option = findAttribute(entry.options, kNewShape);
    Dims sizes = option ? option.ints() : Dims();
    if (sizes == Dims{0}) sizes.clear();
    if (given == kOmitted) return sizes;
    const Type type = subgraph_.tensors[given].type;
    const Buffer& bytes = reading_.model.buffers[subgraph_.tensors[given].buffer];
    if (type.dtype() == DType::I32 && (type.hasRank(1) || !type.hasRank())) return std::nullopt;
    if (option) return sizes;
    if (bytes.empty() || !isInteger(type.dtype())) return std::nullopt;
    return decodeElements(type.dtype(), type.shape(), bytes).ints();
  }

  // Null if the operator's op cannot say it.
  Operation* tryDeclared(const OperatorEntry& entry, const OpDef& def) {
    const bool isReshape = &def == &tfl::reshape && !entry.inputs.empty();
    const std::optional<Dims> sizes = isReshape ? fixedSizesOfReshape(entry) : std::nullopt;
    if (sizes && reading_.keepsNumbers) return nullptr;
    Values operands = sizes ? Values{valueOf(entry.inputs[0])} : operandsOf(entry, &def);
    if (sizes) {
      builder_.setLocation({});
      operands.push_back(builder_.constant(tfl::pseudo_const, Tensor::vector(DType::I32, *sizes)));
    }
    while (operands.size() < def.operands.size() &&
           def.operands[operands.size()].arity == Arity::One) {
      operands.push_back(noValue());
    }
    builder_.setLocation(locationOf(entry.outputs));
    Operation* op = readDeclared(reading_, builder_, entry, operands, typesOf(entry.outputs),
                                 typesOf(entry.intermediates));
    if (!op && sizes) operands[1].producer()->erase();
    return op;
  }

  Operation& readOperator(const OperatorEntry& entry) {
    const OpDef* def = declarationOf(reading_, entry);
    Operation* op = def ? tryDeclared(entry, *def) : nullptr;
    if (!op) {
      const Values operands = operandsOf(entry, def);
      builder_.setLocation(locationOf(entry.outputs));
      op = &readOpaque(reading_, builder_, entry, operands, typesOf(entry.outputs));
    }
    for (size_t i = 0; i < entry.outputs.size(); ++i) define(entry.outputs[i], op->result(i));
    if (entry.debugIndex >= 0) op->setAttr(kDebugIndex, builder_.i32(entry.debugIndex));
    if (!entry.customOptions.empty() && !op->is(tfl::custom)) {
      op->setAttr(kBuiltinsCustomOptions, tfl::constBytes(context_, entry.customOptions.view()));
    }

    TensorIndices made = entry.outputs;
    std::vector<Attribute> intermediates;
    for (const int32_t tensor : entry.intermediates) {
      tensors_[tensor].isIntermediate = true;
      intermediates.push_back(Attribute::ofType(subgraph_.tensors[tensor].type));
      made.push_back(tensor);
    }
    if (!intermediates.empty() && !op->attr(kIntermediates[0])) {
      op->setAttr(kOtherIntermediates, builder_.array(intermediates));
    }
    addDetails(*op, made);
    return *op;
  }

  ModelReading& reading_;
  const Subgraph& subgraph_;
  std::string_view name_;
  bool isEntry_;
  bool isCut_;
  Context& context_;
  Builder builder_;
  std::vector<Reading> tensors_;
  Value noValue_;
};

}  // namespace

Function readSubgraph(ModelReading& reading, size_t index) {
  return SubgraphReader(reading, index).read();
}

}  // namespace mini::tflite
