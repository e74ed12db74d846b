// Writes attributes, and the numbers, strings and types that they are made of.
#pragma once

#include "ir/support/files.h"
#include "ir/syntax.h"

namespace mini {

class AttributeWriter {
 public:
  // Tensors of more than `elideAbove` elements are left out, and those of more than `hexAbove` are
  // written in hex, unless that number is negative.
  AttributeWriter(Output& output, Syntax syntax, int64_t elideAbove, int64_t hexAbove = -1)
      : output_(output), syntax_(syntax), elideAbove_(elideAbove), hexAbove_(hexAbove) {}

  void integer(int64_t number);
  void quoted(std::string_view bytes);
  // Quoted unless it is an identifier.
  void name(std::string_view name);
  void type(Type type) { dialectText(type.text()); }
  void attribute(Attribute attribute) { write(attribute, /*isInArray=*/false); }
  // `name = value`, as in a dictionary.
  void entry(NamedAttribute entry);

 private:
  void write(Attribute attribute, bool isInArray);
  void integerOfType(int64_t number, bool isUnsigned);
  void number(Attribute attribute, bool isInArray);
  void typeSuffix(Type type);
  void array(Span<Attribute> items);
  void dictionary(Span<NamedAttribute> entries);
  void symbol(Attribute attribute);
  void shape(Attribute attribute);
  void dialectText(std::string_view text) {
    if (syntax_ == Syntax::Current) return output_.write(text);
    dialectTextIn2020(text);
  }
  void dialectTextIn2020(std::string_view text);

  // In dense_text.cc.
  void dense(Attribute attribute);
  void sparse(Attribute attribute);
  void denseArray(Attribute attribute);
  bool elide(int64_t elements);
  void elements(const Tensor& tensor, bool allowsHex);
  void nestedElements(const Tensor& tensor);
  void element(const Tensor& tensor, int64_t index);
  void hex(const Tensor& tensor);

  Output& output_;
  Syntax syntax_;
  int64_t elideAbove_;
  int64_t hexAbove_;
};

}  // namespace mini
