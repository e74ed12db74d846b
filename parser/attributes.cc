// Reads attributes, and keeps the aliases.
#include "ir/support/limits.h"
#include "parser/attribute_parser.h"

namespace mini {
namespace {

// An alias may stand for text as long as the file's own, or this much.
constexpr size_t kAliasBytes = size_t{1} << 24;

constexpr std::string_view kKeptAsText[] = {"affine_map", "affine_set", "strided"};

}  // namespace

AttributeParser::Nesting::Nesting(AttributeParser& parser) : parser_(parser) {
  if (parser.depth_ >= limits::kNesting) {
    parser.in_.failAt(parser.in_.position(), "nested more than {} levels deep", limits::kNesting);
  }
  parser.deepest_ = std::max(parser.deepest_, ++parser.depth_);
}

void AttributeParser::aliasDefinition() {
  const std::string_view name = in_.prefixedName();
  const bool isType = name.front() == '!';
  const std::string_view kind = isType ? "type" : "attribute";
  if (name.find('.') != name.npos) {
    in_.failAt(name.data(), "{} names with a '.' are reserved for dialect-defined names", kind);
  }
  if (aliases_.contains(name)) {
    in_.failAt(name.data(), "redefinition of {} alias id '{}'", kind, name.substr(1));
  }
  in_.expect('=', "in alias definition");
  if (isType && in_.consume("type")) syntax = Syntax::Year2020;

  Alias alias;
  deepest_ = 0;
  aliasedSize_ = 0;
  if (isType) {
    alias.type = type();
  } else if (in_.consume("loc")) {
    in_.expect('(', "in location");
    alias.location = location();
    in_.expect(')', "in location");
  } else {
    alias.attribute = attribute();
  }
  alias.depth = deepest_;
  alias.size = aliasedSize_ + in_.since(name.data()).size();
  if (alias.size > std::max(kAliasBytes, in_.text().size())) {
    in_.failAt(name.data(), "alias '{}' stands for more than {} bytes of text", name, kAliasBytes);
  }
  aliases_[name] = alias;
}

// `name` has just been read.
bool AttributeParser::isAliasName(std::string_view name) const {
  return name.find('.') == name.npos && !(in_.peek() == '<' && in_.isAdjacent());
}

const AttributeParser::Alias& AttributeParser::useAlias(std::string_view name) {
  const Alias* alias = aliases_.find(name);
  if (!alias) in_.failAt(name.data(), "undefined symbol alias id '{}'", name.substr(1));
  deepest_ = std::max(deepest_, depth_ + alias->depth - 1);
  if (depth_ + alias->depth - 1 > limits::kNesting) {
    in_.failAt(name.data(), "nested more than {} levels deep", limits::kNesting);
  }
  aliasedSize_ += alias->size;
  return *alias;
}

std::string AttributeParser::currentSpelling(std::string_view text) {
  const Respelling* row = findPrefixSpelling(text, Syntax::Year2020);
  if (!row) return std::string(text);
  syntax = Syntax::Year2020;
  return std::string(row->current).append(text.substr(row->year2020.size()));
}

// The whole of a dialect's type or attribute, whose `name` has just been read.
std::string AttributeParser::opaqueText(std::string_view name) {
  if (in_.peek() == '<' && in_.isAdjacent()) in_.skipAngleBrackets();
  std::string text = currentSpelling(in_.since(name.data()));
  const Dialect* dialect = context_.findDialect(name.substr(1, name.find('.') - 1));
  if (!dialect || !dialect->respell) return text;
  try {
    return dialect->respell(text);
  } catch (const Error& error) {
    in_.failAt(name.data(), "{}", error.what());
  }
}

Type AttributeParser::optionalTypeSuffix() { return in_.consume(':') ? type() : Type(); }

Attribute AttributeParser::attribute() {
  const Nesting nesting(*this);
  switch (in_.peek()) {
    case '"': {
      const Attribute text = Attribute::string(context_, in_.string());
      const Type suffix = optionalTypeSuffix();
      return suffix ? Attribute::string(context_, text.string(), suffix) : text;
    }
    case '[':
      return arrayAttribute();
    case '{': {
      NamedAttributes entries;
      dictionary(entries);
      return Attribute::dictionary(context_, entries);
    }
    case '@':
      return symbolAttribute();
    case '#':
      return dialectAttribute();
    case '!':
    case '(':
      return Attribute::ofType(type());
    default:
      return in_.isAtNumber() ? numberAttribute() : keywordAttribute();
  }
}

Attribute AttributeParser::keywordAttribute() {
  const Scanner::Cursor start = in_.cursor();
  const std::string_view word = in_.identifier("attribute value");
  if (word == "true" || word == "false") return Attribute::boolean(context_, word == "true");
  if (word == "dense") return denseAttribute(start.at);
  if (word == "array") return denseArrayAttribute();
  if (word == "unit") return Attribute::unit(context_);
  if (word == "sparse") return sparseAttribute();
  if (word == "dense_resource") return resourceAttribute(start.at);
  if (word == "opaque") return opaqueAttributeOf2020(start.at);
  if (Span<std::string_view>(kKeptAsText).contains(word)) {
    in_.skipAngleBrackets();
    return Attribute::opaque(context_, in_.since(start.at));
  }
  if (word == "loc") {
    in_.expect('(', "in location");
    location();
    in_.expect(')', "in location");
    return Attribute::opaque(context_, in_.since(start.at));
  }
  if (const Type named = namedType(word)) return Attribute::ofType(named);
  in_.moveTo(start);
  in_.failExpected("attribute value");
}

Attribute AttributeParser::numberAttribute() {
  const Scanner::Number number = in_.number();
  Type type = optionalTypeSuffix();
  if (!type) type = Type::scalar(context_, number.isFloat ? DType::F64 : DType::I64);
  const DType dtype = type.element() == type && !type.isRef() ? type.dtype() : DType::Other;
  if (isFloat(dtype)) return Attribute::floatWithBits(type, floatBits(number, dtype));
  if (number.isFloat) {
    in_.failAt(number.text.data(), "floating point value not valid for specified type");
  }
  if (!isInteger(dtype) && dtype != DType::Bool && dtype != DType::Index &&
      dtype != DType::OtherInteger) {
    in_.failAt(number.text.data(), "integer literal not valid for specified type");
  }
  return Attribute::integer(type, static_cast<int64_t>(integerBits(number, type)));
}

Attribute AttributeParser::arrayAttribute() {
  std::vector<Attribute> items;
  in_.expect('[');
  if (in_.consume(']')) return Attribute::array(context_, {});
  do {
    items.push_back(attribute());
  } while (in_.consume(','));
  if (!in_.consume(']')) in_.failExpected("',' or ']'");
  return Attribute::array(context_, items);
}

NamedAttribute AttributeParser::entry() {
  const char* start = in_.position();
  const Identifier name = context_.identifier(in_.name("attribute name"));
  if (name.text().empty()) in_.failAt(start, "expected valid attribute name");
  const Attribute value = in_.consume('=') ? attribute() : Attribute::unit(context_);
  if (!value.is(AttrKind::Dense) || !value.type().hasRank(1)) return {name, value};

  const Respelling* row = findSegmentsSpelling(name.text(), Syntax::Year2020);
  if (!row || value.type().isTensor() || value.type().dtype() != DType::I32 ||
      value.type().dim(0) > UINT8_MAX) {
    return {name, value};
  }
  syntax = Syntax::Year2020;
  return {context_.identifier(row->current),
          Attribute::denseArray(context_, value.tensor().expanded())};
}

// Most ops repeat the short dictionary of an earlier one, so each such spelling is parsed once.
void AttributeParser::appendEntries(NamedAttributes& entries) {
  constexpr size_t kLongestCached = 256;
  constexpr size_t kMostCached = 4096;
  const std::string_view ahead = in_.rest().substr(0, kLongestCached);
  const std::string_view spelt = ahead.substr(0, ahead.find('}') + 1);
  if (const Span<NamedAttribute>* known = entriesBySpelling_.find(spelt)) {
    entries.insert(entries.end(), known->begin(), known->end());
    return in_.advance(spelt.size());
  }

  const size_t first = entries.size();
  const size_t aliasedBefore = aliasedSize_;
  in_.expect('{', "in attribute dictionary");
  if (in_.consume('}')) return;
  do {
    entries.push_back(entry());
  } while (in_.consume(','));
  if (!in_.consume('}')) in_.failExpected("',' or '}' in attribute dictionary");
  if (in_.since(ahead.data()).size() == spelt.size() && spelt.find('\n') == spelt.npos &&
      aliasedSize_ == aliasedBefore && entriesBySpelling_.size() < kMostCached) {
    entriesBySpelling_[spelt] =
        context_.arena().copy(Span<NamedAttribute>(entries).dropFirst(first));
  }
}

void AttributeParser::dictionary(NamedAttributes& entries) {
  const char* start = in_.position();
  appendEntries(entries);
  if (entries.size() < 2) return;
  sortByName(entries.data(), entries.data() + entries.size());
  for (size_t i = 1; i < entries.size(); ++i) {
    if (entries[i].name == entries[i - 1].name) {
      in_.failAt(start, "duplicate key '{}' in dictionary attribute", entries[i].name);
    }
  }
}

std::string_view AttributeParser::symbolName() {
  constexpr const char* kExpected = "valid '@'-identifier for symbol name";
  if (!in_.consume('@')) in_.failExpected(kExpected);
  return in_.name(kExpected);
}

Attribute AttributeParser::symbolAttribute() {
  const Attribute root = Attribute::symbol(context_, symbolName());
  std::vector<Attribute> nested;
  while (in_.consume("::")) nested.push_back(Attribute::symbol(context_, symbolName()));
  return nested.empty() ? root : Attribute::symbol(context_, root.string(), nested);
}

Attribute AttributeParser::dialectAttribute() {
  const std::string_view written = in_.prefixedName();
  if (isAliasName(written)) {
    const Attribute value = useAlias(written).attribute;
    if (!value) in_.failAt(written.data(), "expected an attribute, but found a location");
    return value;
  }
  const std::string name = currentSpelling(written);
  if (name == "#tf_type.shape") return shapeAttribute();
  if (name == "#tf_type.func") return functionAttribute();
  const std::string text = opaqueText(written);
  return Attribute::opaque(context_, text, optionalTypeSuffix());
}

// `opaque<"dialect", "0x...">`.
Attribute AttributeParser::opaqueAttributeOf2020(const char* start) {
  in_.expect('<', "after 'opaque'");
  const std::string_view dialect = in_.rawString();
  in_.expect(',');
  const std::string_view digits = in_.rawString();
  in_.expect('>');
  if (digits.find('\n') != digits.npos) in_.failAt(start, "expected '\"' in string literal");
  syntax = Syntax::Year2020;
  const std::string text = currentSpelling(fmt::format("opaque<\"{}\", \"{}\">", dialect, digits));
  return Attribute::opaque(context_, text, optionalTypeSuffix());
}

Attribute AttributeParser::shapeAttribute() {
  in_.expect('<');
  if (in_.consume('*')) {
    in_.expect('>');
    return Attribute::unrankedShape(context_);
  }
  Dims shape;
  while (!in_.consume('>')) {
    if (!shape.empty()) in_.expect('x', "or '>' in shape");
    shape.push_back(in_.consume('?') || in_.consume("-1") ? kDynamic : in_.dimension());
  }
  return Attribute::shape(context_, shape);
}

Attribute AttributeParser::functionAttribute() {
  in_.expect('<');
  const char* start = in_.position();
  Attribute name;
  if (in_.peek() == '>') {
    emitError(context_, in_.location(), "expected attribute value");
  } else {
    name = attribute();
  }
  if (name.is(AttrKind::String) && !name.string().empty()) {
    in_.failAt(start, "expected empty string or symbol while parsing tf.func attribute");
  }
  if (!name.is(AttrKind::String) && !name.is(AttrKind::Symbol)) {
    in_.failAt(start, "expected symbol while parsing tf.func attribute");
  }
  in_.expect(',');
  start = in_.position();
  const Attribute entries = attribute();
  if (!entries.is(AttrKind::Dictionary)) {
    in_.failAt(start, "expected Dictionary attribute while parsing tf.func attribute");
  }
  in_.expect('>');
  return Attribute::function(context_, name.string(), entries.entries());
}

}  // namespace mini
