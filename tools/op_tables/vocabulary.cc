#include "tools/op_tables/vocabulary.h"

#include "tools/op_tables/spelling.h"

namespace op_tables {
namespace {

struct BuiltinElement {
  const char* name;
  const char* dtype;
  const char* wording;
};

constexpr BuiltinElement kElements[] = {
    {"any", "*", "any type"},
    {"i1", "Bool", "1-bit signless integer"},
    {"i4", "I4", "4-bit signless integer"},
    {"i8", "I8", "8-bit signless integer"},
    {"i16", "I16", "16-bit signless integer"},
    {"i32", "I32", "32-bit signless integer"},
    {"i64", "I64", "64-bit signless integer"},
    {"ui4", "U4", "4-bit unsigned integer"},
    {"ui8", "U8", "8-bit unsigned integer"},
    {"ui16", "U16", "16-bit unsigned integer"},
    {"ui32", "U32", "32-bit unsigned integer"},
    {"ui64", "U64", "64-bit unsigned integer"},
    {"f8e4m3fn", "F8E4M3FN", "f8E4M3FN type"},
    {"f8e5m2", "F8E5M2", "f8E5M2 type"},
    {"f16", "F16", "16-bit float"},
    {"bf16", "BF16", "bfloat16 type"},
    {"f32", "F32", "32-bit float"},
    {"f64", "F64", "64-bit float"},
    {"complex64", "Complex64", "complex type with 32-bit float elements"},
    {"complex128", "Complex128", "complex type with 64-bit float elements"},
    {"string", "String", "string"},
    {"index", "Index", "index"},
    {"resource", "Resource", "resource"},
    {"variant", "Variant", "variant"},
    {"qint8", "QInt8", "8-bit quantized integer"},
    {"qint16", "QInt16", "16-bit quantized integer"},
    {"qint32", "QInt32", "32-bit quantized integer"},
    {"quint8", "QUInt8", "8-bit quantized unsigned integer"},
    {"quint16", "QUInt16", "16-bit quantized unsigned integer"},
    {"qi4", "QI4", "QI4 type"},
    {"qi8", "QI8", "QI8 type"},
    {"qi16", "QI16", "QI16 type"},
    {"qi32", "QI32", "QI32 type"},
    {"qui8", "QUI8", "QUI8 type"},
    {"qui16", "QUI16", "QUI16 type"},
    {"other_quantized", "QOther", "quantized type"},
    {"other_integer", "OtherInteger", "integer"},
};

struct BuiltinAttribute {
  const char* name;
  const char* kind;
  const char* wording;
  const char* arrayWording;
};

constexpr BuiltinAttribute kAttributes[] = {
    {"any", "Any", "any attribute", "array attribute"},
    {"unit", "Unit", "unit attribute", "unit array attribute"},
    {"bool", "Bool", "bool attribute", "1-bit boolean array attribute"},
    {"i32", "I32", "32-bit signless integer attribute", "32-bit integer array attribute"},
    {"i64", "I64", "64-bit signless integer attribute", "64-bit integer array attribute"},
    {"f32", "F32", "32-bit float attribute", "32-bit float array attribute"},
    {"string", "String", "string attribute", "string array attribute"},
    {"type", "Type", "any type attribute", "type array attribute"},
    {"symbol", "Symbol", "symbol reference attribute", "symbol ref array attribute"},
    {"flat_symbol", "FlatSymbol", "flat symbol reference attribute",
     "flat symbol ref array attribute"},
    {"shape", "Shape", "TensorFlow shape attribute", "tensorflow shape attribute array"},
    {"elements", "Elements", "constant vector/tensor attribute", "tensor array attribute"},
    {"dictionary", "Dictionary", "dictionary of named attribute values",
     "Array of dictionary attributes"},
    {"array", "Array", "array attribute", "array of arrays attribute"},
};

template <typename T>
const T& lookUp(const std::map<std::string, T>& names, Entry& entry, const std::string& what) {
  const auto found = names.find(entry.word());
  if (found == names.end()) entry.fail("unknown " + what);
  return found->second;
}

TypeConstraint tensorOf(TypeConstraint elements) {
  const std::string tensor = elements.rank.empty() ? "tensor" : elements.rank + "D tensor";
  elements.wording = elements.dtypes.empty() ? "" : tensor + " of " + elements.wording + " values";
  if (elements.allowsNone) {
    elements.wording += elements.dtypes.empty() ? "none type" : " or none type";
  }
  return elements;
}

AttrConstraint readChoices(Entry& entry) {
  AttrConstraint constraint{.kind = "String"};
  do {
    constraint.choices.push_back(entry.string());
  } while (entry.consume("|"));
  constraint.wording = "string attribute whose value is " + join(constraint.choices, ", or ");
  return constraint;
}

AttrConstraint readArray(Entry& entry) {
  const std::string item = entry.word();
  entry.expect("]");
  for (const BuiltinAttribute& builtin : kAttributes) {
    if (builtin.name == item) return {builtin.arrayWording, "Array", builtin.kind};
  }
  entry.fail("an array needs a built-in kind of item");
}

}  // namespace

Vocabulary::Vocabulary() {
  for (const BuiltinElement& element : kElements) {
    elements_[element.name] = {element.wording, {element.dtype}};
  }
  elements_["any"].allowsRef = true;
  for (const BuiltinAttribute& attribute : kAttributes) {
    attributes_[attribute.name] = {attribute.wording, attribute.kind};
  }
}

bool Vocabulary::readDefinition(Entry& entry) {
  if (entry.peek().find('.') != std::string::npos) return false;
  const std::string kind = entry.word();
  const std::string name = entry.word();
  const std::string wording = entry.at(Token::Kind::String) ? entry.string() : "";
  entry.expect("=");
  if (kind == "element") {
    TypeConstraint element = readElements(entry, "|");
    element.allowsRef |= entry.consume("ref");
    if (!wording.empty()) element.wording = wording;
    elements_[name] = element;
  } else if (kind == "attribute") {
    AttrConstraint attribute = readAttribute(entry);
    if (!wording.empty()) attribute.wording = wording;
    attributes_[name] = attribute;
  } else if (wording.empty()) {
    entry.fail("expected a wording before '='");
  } else if (kind == "type") {
    types_[name] = {.wording = wording, .predicate = entry.word()};
  } else if (kind == "constraint") {
    constraints_[name] = {wording, entry.word()};
  } else {
    entry.fail("expected an op, 'element', 'type', 'attribute' or 'constraint'");
  }
  if (!entry.atEnd()) entry.fail("expected the end of the definition");
  return true;
}

TypeConstraint Vocabulary::readElements(Entry& entry, const std::string& separator) const {
  TypeConstraint all;
  Strings wordings;
  do {
    if (entry.consume("none")) {
      all.allowsNone = true;
      continue;
    }
    const TypeConstraint& element = lookUp(elements_, entry, "element class");
    wordings.push_back(element.wording);
    all.dtypes.insert(element.dtypes.begin(), element.dtypes.end());
    all.allowsRef |= element.allowsRef;
    if (entry.consume("[")) {
      all.rank = entry.number();
      entry.expect("]");
    }
  } while (entry.consume(separator));
  all.wording = join(wordings, " or ");
  return all;
}

TypeConstraint Vocabulary::readType(Entry& entry, const std::string& separator) const {
  if (types_.contains(entry.peek())) return types_.at(entry.word());
  return tensorOf(readElements(entry, separator));
}

TypeConstraint Vocabulary::anyTensor() const { return tensorOf(elements_.at("any")); }

AttrConstraint Vocabulary::readAttributeKind(Entry& entry) const {
  if (entry.at(Token::Kind::String)) return readChoices(entry);
  if (entry.consume("[")) return readArray(entry);
  return lookUp(attributes_, entry, "kind of attribute");
}

AttrConstraint Vocabulary::readAttribute(Entry& entry) const {
  AttrConstraint constraint = readAttributeKind(entry);
  const bool isArray = constraint.kind == "Array";
  if (entry.consume(">=")) {
    constraint.min = entry.number();
    constraint.wording += isArray ? " with at least " + constraint.min + " elements"
                                  : " whose minimum value is " + constraint.min;
  }
  if (entry.consume("<=")) {
    constraint.max = entry.number();
    constraint.wording += isArray ? " whose size is at most " : " whose maximum value is ";
    constraint.wording += constraint.max;
  }
  if (entry.consume("if")) constraint.predicate = entry.word();
  return constraint;
}

const Predicate* Vocabulary::findConstraint(const std::string& name) const {
  const auto found = constraints_.find(name);
  return found == constraints_.end() ? nullptr : &found->second;
}

}  // namespace op_tables
