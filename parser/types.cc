// Reads types.
#include "ir/support/limits.h"
#include "ir/support/strings.h"
#include "parser/attribute_parser.h"

namespace mini {
namespace {

constexpr std::string_view kTensorFlowPrefix = "!tf_type.";
constexpr int kWidestInteger = 1 << 24;

// Builtin types that nothing here computes with. They are kept as text.
constexpr std::string_view kOtherFloats[] = {
    "tf32",     "f80",           "f128",   "f8E4M3",    "f8E5M2FNUZ", "f8E4M3FNUZ",
    "f4E2M1FN", "f8E4M3B11FNUZ", "f8E3M4", "f8E8M0FNU", "f6E2M3FN",   "f6E3M2FN"};

std::optional<DType> findDType(FunctionRef<bool(DType)> matches) {
  for (int i = 0; i <= static_cast<int>(DType::QUInt16); ++i) {
    if (matches(static_cast<DType>(i))) return static_cast<DType>(i);
  }
  return std::nullopt;
}

std::optional<DType> dtypeSpelt(std::string_view text) {
  return findDType([&](DType dtype) { return spelling(dtype) == text; });
}

// Null unless `word` is like `i7`, `si32` or `ui8`.
Type integerType(Context& context, std::string_view word) {
  const Signedness signedness = word.starts_with('s')   ? Signedness::Signed
                                : word.starts_with('u') ? Signedness::Unsigned
                                                        : Signedness::Signless;
  if (signedness != Signedness::Signless) word.remove_prefix(1);
  if (word.size() < 2 || word[0] != 'i' || !isDigit(word[1])) return {};
  const std::optional<int64_t> width = parseInteger(word.substr(1));
  if (!width || *width == 0 || *width >= kWidestInteger) return {};
  return Type::integer(context, static_cast<int>(*width), signedness);
}

// The text of the type that `text` starts with, as far as a glance can tell: a name, and perhaps
// angle brackets on the same line. Empty if that is not clear.
std::string_view glanceAtType(std::string_view text) {
  constexpr std::string_view kTensor = "tensor<";
  if (text.starts_with(kTensor)) {
    // Most have no brackets within, and then the library's search is the fastest way to the end.
    const std::string_view flat = text.substr(0, text.find('>') + 1);
    if (flat.find('<', kTensor.size()) == flat.npos) return flat;
  }
  size_t size = text.starts_with('!');
  while (size < text.size() && continuesIdentifier(text[size])) ++size;
  if (size == text.size() || text[size] != '<') return text.substr(0, size);
  for (int depth = 0; size < text.size(); ++size) {
    const char c = text[size];
    if (c == '>' && --depth == 0) return text.substr(0, size + 1);
    if (c == '\n') break;
    depth += c == '<';
  }
  return {};
}

}  // namespace

Type AttributeParser::type() {
  if (!isInType_ && in_.peek() != '(') return cachedType(glanceAtType(in_.rest()));
  const Nesting nesting(*this);
  return uncachedType();
}

// A file spells the same few types over and over, so each spelling is parsed once.
Type AttributeParser::cachedType(std::string_view spelt) {
  if (const Type* known = typesBySpelling_.find(spelt)) {
    in_.advance(spelt.size());
    return *known;
  }
  const char* start = in_.position();
  const size_t aliasedBefore = aliasedSize_;
  isInType_ = in_.peek() != '(';
  const Type result = type();
  isInType_ = false;
  if (in_.since(start) == spelt && spelt.find('\n') == spelt.npos &&
      aliasedSize_ == aliasedBefore) {
    typesBySpelling_[spelt] = result;
  }
  return result;
}

// It nearly always fills the rest of its line, up to a location.
Type AttributeParser::signature() {
  constexpr size_t kLongestCached = 1024;
  std::string_view line = in_.rest().substr(0, kLongestCached);
  line = line.substr(0, std::min(line.find('\n'), line.size()));
  if (line.size() == kLongestCached) return type();
  if (line.ends_with(')')) line = line.substr(0, line.rfind(" loc("));
  return cachedType(line);
}

void AttributeParser::types(Types& list) {
  do {
    list.push_back(type());
  } while (in_.consume(','));
}

void AttributeParser::parenthesizedTypes(Types& list) {
  in_.expect('(');
  if (in_.consume(')')) return;
  types(list);
  in_.expect(')');
}

void AttributeParser::resultTypes(Types& list) {
  if (in_.peek() == '(') return parenthesizedTypes(list);
  list.push_back(type());
}

Type AttributeParser::uncachedType() {
  if (in_.peek() == '(') return functionType();
  if (in_.peek() == '!') return dialectType();
  const Scanner::Cursor start = in_.cursor();
  if (const Type named = namedType(in_.identifier("non-function type"))) return named;
  in_.moveTo(start);
  in_.failExpected("non-function type");
}

// Null if no type starts with that word.
Type AttributeParser::namedType(std::string_view word) {
  if (word == "tensor" || word == "vector") return shapedType(word == "tensor");
  if (const std::optional<DType> dtype = dtypeSpelt(word)) return Type::scalar(context_, *dtype);
  if (word == "none") return Type::none(context_);
  if (word == "complex") {
    in_.expect('<', "in complex type");
    const std::string text = fmt::format("complex<{}>", type());
    in_.expect('>', "in complex type");
    const std::optional<DType> dtype = dtypeSpelt(text);
    return dtype ? Type::scalar(context_, *dtype) : Type::opaque(context_, text);
  }
  if (word == "tuple") {
    Types members;
    in_.expect('<', "in tuple type");
    if (in_.peek() != '>') types(members);
    in_.expect('>', "in tuple type");
    return Type::tuple(context_, members);
  }
  if (word == "memref") {
    in_.skipAngleBrackets();
    return Type::opaque(context_, in_.since(word.data()));
  }
  if (Span<std::string_view>(kOtherFloats).contains(word)) return Type::opaque(context_, word);
  return integerType(context_, word);
}

Type AttributeParser::functionType() {
  Types inputs;
  Types results;
  parenthesizedTypes(inputs);
  in_.expect("->", "in function type");
  resultTypes(results);
  return Type::function(context_, inputs, results);
}

// `2x?x`, before an element type.
Dims AttributeParser::dimensions() {
  Dims shape;
  while (in_.peek() == '?' || isDigit(in_.peek())) {
    if (shape.size() == limits::kRank) {
      in_.failAt(in_.position(), "a shape may have at most {} dimensions", limits::kRank);
    }
    shape.push_back(in_.consume('?') ? kDynamic : in_.dimension());
    in_.expect('x', "in dimension list");
  }
  return shape;
}

Type AttributeParser::shapedType(bool isTensor) {
  const char* where = isTensor ? "in tensor type" : "in vector type";
  in_.expect('<', where);
  const bool isUnranked = isTensor && in_.consume('*');
  if (isUnranked) in_.expect('x', "in dimension list");
  const char* start = in_.position();
  const Dims shape = isUnranked ? Dims() : dimensions();
  if (!isTensor && !isStatic(shape)) in_.failAt(start, "vector types must have static shape");

  start = in_.position();
  const Type element = type();
  if (element.isTensor() || element.isFunction() || element.isNone() ||
      element.kind() == TypeKind::Tuple) {
    in_.failAt(start, "invalid {} element type: '{}'", isTensor ? "tensor" : "vector", element);
  }
  std::string encoding;
  if (isTensor && !isUnranked && in_.consume(',')) encoding = attribute().text();
  in_.expect('>', where);
  if (!isTensor) return Type::vector(shape, element);
  return isUnranked ? Type::unranked(element) : Type::tensor(shape, element, encoding);
}

Type AttributeParser::dialectType() {
  const std::string_view written = in_.prefixedName();
  if (isAliasName(written)) return useAlias(written).type;
  if (written == "!quant.uniform") return quantizedType(Quantization::Scheme::Uniform);
  if (written == "!quant.any") return quantizedType(Quantization::Scheme::Any);
  if (written == "!quant.calibrated") return quantizedType(Quantization::Scheme::Calibrated);

  const std::string name = currentSpelling(written);
  if (!name.starts_with(kTensorFlowPrefix)) return Type::opaque(context_, opaqueText(written));
  if (const Type known = tensorFlowType(name)) return known;
  in_.failAt(written.data(), "unknown tf_type dialect type: {}",
             name.substr(kTensorFlowPrefix.size()));
}

// Null if TensorFlow has no type of that name.
Type AttributeParser::tensorFlowType(std::string_view name) {
  const std::optional<DType> dtype = dtypeSpelt(name);
  if (!dtype) {
    name.remove_prefix(kTensorFlowPrefix.size());
    const std::optional<DType> base =
        findDType([&](DType candidate) { return referenceName(candidate) == name; });
    return base && !name.empty() ? Type::scalar(context_, *base).withRef(true) : Type();
  }
  const bool isHandle = dtype == DType::Resource || dtype == DType::Variant;
  if (!isHandle || !in_.consume('<')) return Type::scalar(context_, *dtype);

  const char* start = in_.position();
  Types subtypes;
  types(subtypes);
  in_.expect('>');
  for (const Type subtype : subtypes) {
    if (!subtype.isTensor()) in_.failAt(start, "invalid kind of type specified: '{}'", subtype);
  }
  return Type::handle(context_, *dtype, subtypes);
}

}  // namespace mini
