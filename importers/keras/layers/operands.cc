#include "importers/keras/layers/operands.h"

#include <bit>

#include "ir/op_constraints.h"
#include "ir/support/limits.h"
#include "ir/verifier.h"

namespace mini::keras {
namespace {

bool holds(const Json& literal, Json::Kind kind) {
  return literal.is(kind) ||
         std::ranges::any_of(literal.items(), [&](const Json& item) { return holds(item, kind); });
}

DType naturalType(const Json& literal) {
  if (holds(literal, Json::Kind::Float)) return DType::F32;
  return holds(literal, Json::Kind::Bool) ? DType::Bool : DType::I32;
}

// As NumPy promotes, but for floats, which stay as narrow as the widest float among them.
DType commonType(DType a, DType b) {
  if (a == b || b == DType::Bool) return a;
  if (a == DType::Bool) return b;
  if (isFloat(a) != isFloat(b)) return isFloat(a) ? a : b;
  if (isFloat(a)) return a == DType::F64 || b == DType::F64 ? DType::F64 : DType::F32;
  if (isSignedInteger(a) == isSignedInteger(b)) return std::max(a, b);
  const auto [signedOne, unsignedOne] = std::minmax(a, b);
  if (byteSize(signedOne) > byteSize(unsignedOne)) return signedOne;
  return unsignedOne == DType::U8    ? DType::I16
         : unsignedOne == DType::U16 ? DType::I32
                                     : DType::I64;
}

const Argument* itemNamed(const Argument& map, std::string_view key) {
  for (const Argument& item : map.items) {
    if (item.literal->key() == key) return &item;
  }
  return nullptr;
}

// The operands and masks of a StridedSlice, as its entries come.
struct Subscript {
  void add(const Call& call, const Argument& entry) {
    if (bounds[0].size() >= 31) fail("has too long a subscript");
    const int64_t bit = int64_t{1} << bounds[0].size();
    const Argument* config = itemNamed(entry, "config");
    const Argument& fields = config ? *config : entry;
    const auto push = [&](size_t which, const Argument* given, int64_t fallback, int64_t& mask) {
      const bool isGiven = given && !given->isNone();
      if (!isGiven) mask |= bit;
      const Value value = isGiven ? Value(operand(call, *given, DType::I32).cast(DType::I32))
                                  : call.make.scalar(static_cast<double>(fallback));
      if (!value.type().hasRank(0)) fail("has an array in a subscript");
      bounds[which].push_back(value);
    };
    int64_t unused = 0;
    if (itemNamed(fields, "start")) {
      push(0, itemNamed(fields, "start"), 0, beginMask);
      push(1, itemNamed(fields, "stop"), 0, endMask);
      return push(2, itemNamed(fields, "step"), 1, unused);
    }
    const bool isEllipsis = !entry.tensor.value && entry.literal->is(Json::Kind::Map);
    const bool isIndex = !isEllipsis && !entry.isNone();
    (isEllipsis ? ellipsisMask : isIndex ? shrinkMask : newAxisMask) |= bit;
    push(0, isIndex ? &entry : nullptr, 0, unused);
    const std::optional<int64_t> index = constantInt(bounds[0].back());
    bounds[1].push_back(index ? call.make.scalar(static_cast<double>(*index + 1))
                              : Value(call.term(bounds[0].back()) + 1));
    push(2, nullptr, 1, unused);
  }

  std::array<Values, 3> bounds;
  int64_t beginMask = 0;
  int64_t endMask = 0;
  int64_t ellipsisMask = 0;
  int64_t newAxisMask = 0;
  int64_t shrinkMask = 0;
};

Value stacked(const Call& call, Span<Value> parts) {
  Dims numbers;
  for (const Value part : parts) {
    const std::optional<int64_t> number = constantInt(part);
    if (!number || part.type().rank() != 0) return call.make.pack(parts, 0);
    numbers.push_back(*number);
  }
  return call.make.ints(numbers, parts.empty() ? DType::I32 : parts.front().type().dtype());
}

// "DT_FLOAT"
DType nodeType(const Json& attribute) {
  using enum DType;
  constexpr std::pair<std::string_view, DType> kTypes[] = {
      {"DT_FLOAT", F32}, {"DT_DOUBLE", F64}, {"DT_HALF", F16}, {"DT_INT32", I32}, {"DT_INT64", I64},
      {"DT_INT16", I16}, {"DT_INT8", I8},    {"DT_UINT8", U8}, {"DT_BOOL", Bool}};
  const std::string_view name = attribute["type"].string();
  for (const auto& [spelt, dtype] : kTypes) {
    if (spelt == name) return dtype;
  }
  fail("its node has the type {}", name);
}

// Protobuf's JSON has its 64-bit integers as strings, and its strings in base 64.
Attribute nodeAttribute(const Builder& builder, const Json& value) {
  const auto integer = [](const Json& number) {
    const std::optional<int64_t> parsed = parseInteger(number.string());
    if (!parsed) fail("its node has the integer '{}'", number.string());
    return *parsed;
  };
  if (!value["b"].isNull()) return builder.boolean(value["b"].flag());
  if (!value["f"].isNull()) return builder.f32(value["f"].number());
  if (!value["i"].isNull()) return builder.i64(integer(value["i"]));
  if (!value["list"].isNull() && value["list"].items().size() == !value["list"]["i"].isNull()) {
    Dims numbers;
    for (const Json& number : value["list"]["i"].items()) numbers.push_back(integer(number));
    return builder.i64Array(numbers);
  }
  constexpr std::string_view kWords[][2] = {
      {"TkhXQw==", "NHWC"},  {"TkNIVw==", "NCHW"},        {"U0FNRQ==", "SAME"},
      {"VkFMSUQ=", "VALID"}, {"UkVGTEVDVA==", "REFLECT"}, {"U1lNTUVUUklD", "SYMMETRIC"}};
  for (const auto& [encoded, word] : kWords) {
    if (value["s"].string("") == encoded) return builder.string(word);
  }
  fail("its node has the attribute '{}', which is not read from a Keras file", value.key());
}

}  // namespace

const Json& parameter(const Call& call, size_t position, std::string_view names) {
  const Argument& given = call.argument(position, names);
  if (!given.tensors().empty()) fail("has a tensor for '{}'", names.substr(0, names.find(' ')));
  const Json* found = given.literal;
  for (const std::string& name : splitAndTrim(names, ' ')) {
    if (const Json& value = call[name]; found->isNull()) found = &value;
  }
  return *found;
}

Term operand(const Call& call, const Argument& given, DType dtype) {
  if (given.tensor.value) return call.term(given.tensor.value);
  if (given.tensors().empty()) return call.constant(*given.literal, dtype);
  Values parts;
  const DType partsType = given.tensors().front().value.type().dtype();
  for (const Argument& item : given.items)
    parts.push_back(operand(call, item, partsType).cast(partsType));
  return call.term(stacked(call, parts));
}

Term firstOperand(const Call& call) {
  const Argument& given = call.argument(0, "x");
  return operand(call, given, naturalType(*given.literal));
}

std::vector<Term> promoted(const Call& call, Span<const Argument*> given) {
  std::optional<DType> ofTensors;
  DType ofLiterals = DType::Bool;
  for (const Argument* argument : given) {
    const Flows tensors = argument->tensors();
    if (tensors.empty()) {
      ofLiterals = commonType(ofLiterals, naturalType(*argument->literal));
    } else {
      const DType dtype = tensors.front().value.type().dtype();
      ofTensors = commonType(ofTensors.value_or(dtype), dtype);
    }
  }
  // A Python number takes the tensors' type, unless it is of a higher kind.
  DType dtype = ofTensors.value_or(ofLiterals);
  if (dtype == DType::Bool || (isFloat(ofLiterals) && isInteger(dtype)))
    dtype = commonType(dtype, ofLiterals);
  std::vector<Term> terms;
  for (const Argument* argument : given)
    terms.push_back(operand(call, *argument, dtype).cast(dtype));
  return terms;
}

Term integerOperand(const Call& call, size_t position, std::string_view names) {
  const Argument& given = call.argument(position, names);
  if (given.tensors().empty()) return call.constant(parameter(call, position, names), DType::I32);
  return operand(call, given, DType::I32).cast(DType::I32);
}

void buildSubscript(Call& call) {
  const Term x = firstOperand(call);
  const Argument& key = call.argument(1, "slice_spec key");
  if (key.tensor.value && key.tensor.value.type().rank() > 0 &&
      isInteger(key.tensor.value.type().dtype())) {
    const Term indices = call.term(key.tensor.value);
    const Term count =
        call.term(call.make.asScalar(call.make.sizeOf(x, 0))).cast(indices.type().dtype());
    return call.give(
        call.make.gather(x, where(indices.compare(tf::Less, 0), indices + count, indices), 0));
  }
  Subscript subscript;
  if (key.tensor.value || !key.literal->is(Json::Kind::List)) {
    subscript.add(call, key);
  } else {
    for (const Argument& entry : key.items) subscript.add(call, entry);
  }
  Values operands = {x};
  for (const Values& bounds : subscript.bounds) operands.push_back(stacked(call, bounds));
  const Builder& builder = call.builder;
  call.give(call.apply(tf::StridedSlice, operands,
                       {{attr::begin_mask, builder.i64(subscript.beginMask)},
                        {attr::end_mask, builder.i64(subscript.endMask)},
                        {attr::ellipsis_mask, builder.i64(subscript.ellipsisMask)},
                        {attr::new_axis_mask, builder.i64(subscript.newAxisMask)},
                        {attr::shrink_axis_mask, builder.i64(subscript.shrinkMask)}}));
}

void buildNode(Call& call) {
  Builder& builder = call.builder;
  const Json& node = call["node_def"];
  const Json& attributes = node["attr"];
  const OpDef& def = builder.context().opDef(fmt::format("tf.{}", node["op"].string()));
  if (!def.declared || !def.has(Trait::Pure) || def.results.empty() || def.operands.empty() ||
      call.inputs().empty()) {
    fail("its op {} is not read from a Keras file", node["op"].string());
  }
  const DType elements = attributes["T"].isNull() ? call.inputs().front().value.type().dtype()
                                                  : nodeType(attributes["T"]);

  // A constant has no type. It is one of the data where the op takes floats there.
  const Json& constants = call["constants"];
  const size_t count = call.inputs().size() + constants.items().size();
  Values operands;
  for (size_t i = 0, used = 0; i < count; ++i) {
    const Json& literal = constants[std::to_string(i)];
    if (literal.isNull()) {
      if (used == call.inputs().size()) fail("its node lacks an input");
      operands.push_back(call.inputs()[used++].value);
      continue;
    }
    const size_t extra = count - std::min(count, def.operands.size());
    const TypeConstraint* allowed = def.operands[i - std::min(i, extra)].type;
    const bool isData = !allowed || (allowed->dtypes & bitOf(DType::F32));
    const DType natural = naturalType(literal);
    operands.push_back(
        call.constant(literal, isData && natural != DType::Bool ? elements : natural));
  }

  NamedAttributes kept;
  for (const Json& value : attributes.items()) {
    const Identifier name = builder.context().identifier(value.key());
    if (def.findAttribute(name)) kept.push_back({name, nodeAttribute(builder, value)});
  }
  DType resultType = elements;
  const TypeConstraint* allowed = def.results.front().type;
  if (allowed && std::has_single_bit(allowed->dtypes))
    resultType = static_cast<DType>(std::countr_zero(allowed->dtypes));
  for (const std::string_view key : {"Tparams", "DstT", "out_type", "output_type"}) {
    if (!attributes[key].isNull()) resultType = nodeType(attributes[key]);
  }
  auto results = static_cast<int64_t>(def.results.size());
  for (const std::string_view key : {"num_split", "num"}) {
    if (!attributes[key].isNull()) results = nodeAttribute(builder, attributes[key]).integer();
  }
  if (results < 1 || results > limits::kUnrolledIterations)
    fail("its node has {} results", results);

  Operation& op = builder.create(
      def, operands, Types(results, Type::unranked(builder.scalarType(resultType))), kept);
  if (!verify(op)) fail("its node is not valid");
  const Types types = inferResultTypes(op);
  for (size_t i = 0; i < op.numResults(); ++i) {
    if (i < types.size() && types[i]) op.result(i).setType(types[i]);
    call.give(op.result(i));
  }
}

}  // namespace mini::keras
