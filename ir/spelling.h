// The facts of spelling that the parser and the printer share, among them all that 2020 spelt
// differently.
#pragma once

#include "ir/syntax.h"

namespace mini {

struct Respelling {
  std::string_view current;
  std::string_view year2020;
  bool isShortToday = false;  // an op that is written without its dialect in both years
};

// Null if both years agree. An op's name of 2020 may come with or without "std.".
const Respelling* findOpSpelling(std::string_view name, Syntax syntax);
// By how the text of a dialect's type or attribute starts.
const Respelling* findPrefixSpelling(std::string_view text, Syntax syntax);
// Of an attribute that is a dense array today, and was a dense vector.
const Respelling* findSegmentsSpelling(std::string_view name, Syntax syntax);

// The name of an op in generic and in custom form.
std::string_view genericNameIn2020(std::string_view name);
std::string_view customNameIn2020(std::string_view name);
// Today's text of a type or an opaque attribute, with every prefix of 2020.
std::string textIn2020(std::string_view text);

// The dialect, with its dot, whose ops go by their short names directly within this op. The top
// level is asked for with null.
std::string_view defaultDialectIn(const OpDef* parent);

// What follows "!tf_type." in the reference type of a dtype; empty if there is none.
std::string_view referenceName(DType dtype);

constexpr bool isDigit(char c) { return c >= '0' && c <= '9'; }
constexpr bool startsIdentifier(char c) {
  return ((c | 0x20) >= 'a' && (c | 0x20) <= 'z') || c == '_';
}
constexpr bool continuesIdentifier(char c) {
  return startsIdentifier(c) || isDigit(c) || c == '.' || c == '$';
}

// A context extension: the attributes that text gave as properties of ops without a declaration,
// so that they are printed where they were read.
class UndeclaredProperties {
 public:
  void add(const OpDef& def, Identifier name) { keys_.insert(keyOf(def, name)); }
  bool contains(const OpDef& def, Identifier name) const {
    return keys_.contains(keyOf(def, name));
  }

 private:
  static uint64_t keyOf(const OpDef& def, Identifier name) {
    return hashCombine(hashOf(def.name), name.hash());
  }

  HashSet<uint64_t> keys_;
};

}  // namespace mini
