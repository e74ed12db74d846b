#include "dialects/tfr/signatures.h"

#include "dialects/tfr/ops.h"
#include "dialects/tfr/types.h"
#include "ir/support/strings.h"

namespace mini::tfr {
namespace {

constexpr std::string_view kOpPrefix = "tf.";
constexpr std::string_view kFunctionPrefix = "tf__";

// Attribute keys that stand for one element type.
constexpr std::pair<std::string_view, DType> kFixedTypes[] = {
    {"i1_", DType::Bool}, {"i32_", DType::I32}, {"i64_", DType::I64}, {"f32_", DType::F32}};

// The kinds of attribute that a definition takes as numbers. Any other is a `!tfr.attr`.
constexpr std::pair<std::string_view, std::string_view> kNumberKinds[] = {
    {"int", "i64"}, {"float", "f32"}, {"bool", "i1"}};

tf::ArgumentSignature argumentOf(Type type, std::string_view name) {
  tf::ArgumentSignature argument;
  argument.name = type.context().identifier(name).text();
  const std::vector<std::string_view> keys = attributeKeys(type);
  if (isList(type) && keys.size() == 1) {
    argument.typeListAttr = keys[0];
    return argument;
  }
  if (isList(type)) argument.numberAttr = keys.empty() ? "N" : keys[0];
  if (keys.empty()) return argument;
  for (const auto& [key, dtype] : kFixedTypes) {
    if (keys.back() == key) argument.type = Type::scalar(type.context(), dtype);
  }
  if (!argument.type) argument.typeAttr = keys.back();
  return argument;
}

// As TensorFlow's registry words it.
std::string_view kindOf(Type type, Attribute declared) {
  if (declared.is(AttrKind::String)) {
    return declared.string() == "dtype" ? "type" : declared.string();
  }
  if (isAttr(type)) return "any";
  if (type != type.element()) return isFloat(type.dtype()) ? "list(float)" : "list(int)";
  if (type.dtype() == DType::Bool) return "bool";
  return isFloat(type.dtype()) ? "float" : "int";
}

std::string_view argumentTypeFor(std::string_view kind) {
  for (const auto& [number, type] : kNumberKinds) {
    if (kind == number) return type;
  }
  return "!tfr.attr";
}

// For an op that the registry does not know.
tf::OpSignature signatureOfUse(const Operation& op) {
  tf::OpSignature signature;
  signature.inputs.resize(op.numOperands());
  signature.outputs.resize(op.numResults());
  for (const auto& [name, value] : op.attributes()) {
    if (name.text().starts_with('_') || Span<Identifier>(kPropagatedAttributes).contains(name)) {
      continue;
    }
    const bool isNumber = value.is(AttrKind::Integer) || value.is(AttrKind::Float);
    signature.attributes.push_back({name, isNumber ? kindOf(value.type(), {}) : "any", {}});
  }
  return signature;
}

std::string_view typeText(const tf::ArgumentSignature& argument) {
  return argument.isList() ? "!tfr.tensor_list" : "!tfr.tensor";
}

}  // namespace

void propagateAttributes(const Operation& from, Operation& to) {
  for (const Identifier name : kPropagatedAttributes) {
    if (from.attr(name) && !to.attr(name)) to.setAttr(name, from.attr(name));
  }
}

std::string definitionName(std::string_view opName) {
  std::string name;
  for (const char c : opName) {
    const bool isUpper = c >= 'A' && c <= 'Z';
    if (isUpper || c == '.') name += '_';
    if (c != '.') name += isUpper ? static_cast<char>(c - 'A' + 'a') : c;
  }
  return name;
}

std::string definedOpName(std::string_view functionName) {
  if (!functionName.starts_with(kFunctionPrefix)) return {};
  std::string name(kOpPrefix);
  bool startsWord = true;
  for (const char c : functionName.substr(kFunctionPrefix.size())) {
    if (c != '_') name += startsWord && c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
    startsWord = c == '_';
  }
  return name;
}

Operation* findDefinition(const SymbolTable& symbols, std::string_view name) {
  Operation* found = symbols.lookup(name);
  return found && found->is(func) && !found->region().empty() ? found : nullptr;
}

Operation* findSignatureFunction(const SymbolTable& symbols, std::string_view name) {
  Operation* found = symbols.lookup(std::string(name) + '_');
  return found && found->is(func) ? found : nullptr;
}

tf::OpSignature signatureOf(Function function) {
  Context& context = function.op().context();
  tf::OpSignature signature;
  const Span<Type> inputs = function.type().inputs();
  for (size_t i = 0; i < inputs.size(); ++i) {
    if (isTensor(inputs[i]) || isList(inputs[i])) {
      signature.inputs.push_back(argumentOf(inputs[i], fmt::format("input{}", i)));
      continue;
    }
    const Attribute about = function.argumentAttributes(i);
    signature.attributes.push_back({context.identifier(about.get(kArgumentName).string()),
                                    kindOf(inputs[i], about.get(kArgumentKind)),
                                    about.get(kArgumentDefault)});
  }
  for (const Type result : function.type().results()) {
    signature.outputs.push_back(
        argumentOf(result, fmt::format("output{}", signature.outputs.size())));
  }
  return signature;
}

std::optional<tf::OpSignature> registeredSignature(Context& context, std::string_view opName) {
  if (!opName.starts_with(kOpPrefix)) return std::nullopt;
  const tf::OpSignature* registered = tf::findSignature(context, opName.substr(kOpPrefix.size()));
  if (!registered) return std::nullopt;
  tf::OpSignature signature = *registered;
  for (const tf::ArgumentSignature& input : registered->inputs) {
    std::erase_if(signature.attributes, [&](const tf::AttributeSignature& attribute) {
      const std::string_view name = attribute.name.text();
      return name == input.typeAttr || name == input.typeListAttr || name == input.numberAttr;
    });
  }
  std::stable_partition(
      signature.attributes.begin(), signature.attributes.end(),
      [](const tf::AttributeSignature& attribute) { return !attribute.defaultValue; });
  return signature;
}

std::string definitionSkeleton(const Operation& op) {
  const tf::OpSignature signature =
      registeredSignature(op.context(), op.name()).value_or(signatureOfUse(op));
  std::vector<std::string> arguments;
  for (const tf::ArgumentSignature& input : signature.inputs) {
    const std::string name =
        input.name.empty() ? fmt::format("input{}", arguments.size()) : std::string(input.name);
    arguments.push_back(fmt::format("%{}: {}", name, typeText(input)));
  }
  for (const tf::AttributeSignature& attribute : signature.attributes) {
    const std::string byDefault =
        attribute.defaultValue ? fmt::format(", tfr.default = {}", attribute.defaultValue) : "";
    arguments.push_back(fmt::format("%{0}: {1} {{tfr.name = \"{0}\"{2}}}", attribute.name,
                                    argumentTypeFor(attribute.type), byDefault));
  }
  std::vector<std::string> results;
  std::vector<std::string> types;
  for (const tf::ArgumentSignature& output : signature.outputs) {
    results.push_back(fmt::format("%result{}", results.size()));
    types.emplace_back(typeText(output));
  }
  return fmt::format(
      "tfr.func @{}(\n    {}) -> ({}) {{\n  // %result0 = tfr.call @tf__...(...) : (...) -> "
      "!tfr.tensor\n  tfr.return{}\n}}",
      definitionName(op.name()), join(arguments, ",\n    "), join(types),
      results.empty() ? "" : fmt::format(" {} : {}", join(results), join(types)));
}

}  // namespace mini::tfr
