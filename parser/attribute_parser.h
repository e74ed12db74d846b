// Reads all that is not an operation: types, attributes, locations, and aliases of those.
#pragma once

#include <optional>

#include "parser/scanner.h"

namespace mini {

class AttributeParser {
 public:
  // Counts one level of nesting while it lives, and throws if there are too many.
  class Nesting {
   public:
    explicit Nesting(AttributeParser& parser);
    Nesting(const Nesting&) = delete;
    Nesting& operator=(const Nesting&) = delete;
    ~Nesting() { --parser_.depth_; }

   private:
    AttributeParser& parser_;
  };

  // A location, or the name of an alias that is not defined yet.
  struct TrailingLocation {
    Location location;
    std::string_view alias;
  };

  AttributeParser(Context& context, Scanner& scanner) : context_(context), in_(scanner) {}

  // In types.cc. The lists are appended to.
  Type type();
  // The function type of an op in generic form.
  Type signature();
  void types(Types& list);
  void parenthesizedTypes(Types& list);
  void resultTypes(Types& list);

  // In attributes.cc.
  Attribute attribute();
  // `{...}`. The entries are left sorted.
  void dictionary(NamedAttributes& entries);
  std::string_view symbolName();
  // `#name = ...` or `!name = ...`.
  void aliasDefinition();

  // In locations.cc.
  std::optional<TrailingLocation> optionalLocation();
  Location aliasedLocation(std::string_view name);

  // In dense.cc: `{-# ... #-}`.
  void fileMetadata();

  // Becomes Year2020 at the first token that only that year has.
  Syntax syntax = Syntax::Current;

 private:
  struct Alias {
    Type type;
    Attribute attribute;
    std::optional<Location> location;
    // With the aliases within written out. Bounding these bounds every later walk.
    int depth = 0;
    size_t size = 0;
  };

  Type cachedType(std::string_view spelt);
  Type uncachedType();
  Type namedType(std::string_view word);
  Type shapedType(bool isTensor);
  Type dialectType();
  Type tensorFlowType(std::string_view name);
  Type functionType();
  Dims dimensions();

  // In quantized_types.cc.
  Type quantizedType(Quantization::Scheme scheme);
  void quantizedStorage(Quantization& quantization);
  DType expressedType();
  double real();

  Attribute keywordAttribute();
  Attribute numberAttribute();
  Attribute arrayAttribute();
  Attribute symbolAttribute();
  Attribute dialectAttribute();
  Attribute shapeAttribute();
  Attribute functionAttribute();
  Attribute opaqueAttributeOf2020(const char* start);
  NamedAttribute entry();
  void appendEntries(NamedAttributes& entries);
  Type optionalTypeSuffix();
  const Alias& useAlias(std::string_view name);
  bool isAliasName(std::string_view name) const;
  std::string currentSpelling(std::string_view text);
  std::string opaqueText(std::string_view name);

  Location location();
  Location fusedLocation();
  Location locationAfterString();

  // In dense.cc. These give the bits that stand for a literal in that type.
  uint64_t integerBits(const Scanner::Number& number, Type type);
  uint64_t floatBits(const Scanner::Number& number, DType dtype);
  Attribute denseAttribute(const char* start);
  Attribute sparseAttribute();
  Attribute resourceAttribute(const char* start);
  Attribute denseArrayAttribute();
  Type constantType();
  struct Literal;
  Literal literal(Type element);
  void literalList(Literal& literal, size_t axis);
  void literalElement(Literal& literal);
  Tensor tensorOf(Literal literal, DimsRef shape);
  Buffer hexString(std::string_view body);
  void readResources();

  Context& context_;
  Scanner& in_;
  HashMap<std::string_view, Type> typesBySpelling_;
  bool isInType_ = false;
  HashMap<std::string_view, Span<NamedAttribute>> entriesBySpelling_;
  HashMap<std::string_view, Alias> aliases_;
  int depth_ = 0;
  int deepest_ = 0;
  size_t aliasedSize_ = 0;
  HashMap<std::string_view, std::string_view> resources_;  // their hexadecimal strings
  bool hasReadResources_ = false;
};

}  // namespace mini
