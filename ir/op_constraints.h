// The parts of an op's declaration that only verifiers read.
#pragma once

#include <limits>

#include "ir/op_def.h"

namespace mini {

struct AttrConstraint {
  enum class Kind : uint8_t {
    Any,
    Unit,
    Bool,
    I32,
    I64,
    F32,
    String,
    Type,
    Symbol,
    FlatSymbol,
    Shape,
    Elements,
    Dictionary,
    Array,
  };

  std::string_view wording;  // as diagnostics give it: "32-bit float attribute"
  Kind kind = Kind::Any;
  Kind itemKind = Kind::Any;  // of an array
  // Bounds on a number, or on an array's size.
  int64_t min = std::numeric_limits<int64_t>::min();
  int64_t max = std::numeric_limits<int64_t>::max();
  Span<std::string_view> choices;          // of a string; empty allows any
  bool (*predicate)(Attribute) = nullptr;  // must hold too

  bool accepts(Attribute value) const;
};

// The attribute's constraint says which member counts. One of any kind has an opaque `text`.
struct AttrDefault {
  double number = 0;
  std::string_view text;
  Span<int64_t> items;
};

// A `where` or `runtime` clause. It is asked only once the op's counts and types are right.
struct OpPredicate {
  std::string_view wording;  // follows "failed to verify that "
  bool (*function)(Operation& op, Span<int64_t> arguments) = nullptr;
  Span<int64_t> arguments;

  bool holdsFor(Operation& op) const { return function(op, arguments); }
};

struct OpConstraints {
  Span<OpPredicate> predicates;
  Span<const OpDef*> parents;         // empty allows any
  const OpDef* terminator = nullptr;  // of each region
  size_t numSuccessors = 0;
};

// How an interpreter knows the op, and what it asks of it beyond ValueDef::runtimeType.
struct RuntimeDef {
  std::string_view builtin;  // "ADD"
  std::string_view options;  // "AddOptions"
  Span<OpPredicate> predicates;
  int (*version)(Operation& op) = nullptr;  // null means 1
};

// "operand #1 must be ..., but got ..." for the first operand or result that the constraint picked
// by `which` refuses; empty if there is none.
std::string brokenTypeConstraint(Operation& op, const TypeConstraint* ValueDef::*which);

}  // namespace mini
