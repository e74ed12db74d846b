// The parts of an op's declaration that only verifiers read.
#pragma once

#include <compare>
#include <limits>

#include "ir/op_def.h"
#include "ir/support/error.h"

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

// A release of an interpreter. All zeros stand for none.
struct RuntimeVersion {
  uint8_t major = 0;
  uint8_t minor = 0;
  uint8_t patch = 0;

  auto operator<=>(const RuntimeVersion&) const = default;
  explicit operator bool() const { return major != 0; }
  // "2.4.0".
  std::string text() const { return fmt::format("{}.{}.{}", major, minor, patch); }
};

// One of three tests: of the elements of an operand or result, of an attribute, or a predicate.
struct VersionCondition {
  uint64_t dtypes = 0;
  bool ofResult = false;
  uint8_t index = 0;
  Identifier attribute;
  const OpPredicate* predicate = nullptr;
};

struct VersionRule {
  int number = 1;
  RuntimeVersion since;  // the first release that has it
  Span<VersionCondition> conditions;
};

// What a kernel cannot do although the op's constraints allow it. Negative ranks limit nothing.
struct KernelLimit {
  RuntimeVersion before;  // if set, the first release without this limit
  bool isMicro = false;   // a limit of TFLite Micro alone
  int rank = -1;
  int broadcastRank = -1;
  uint64_t lackedDTypes = 0;
  Span<OpPredicate> predicates;
  // Where the predicates fail, the op is allowed, but some interpreter gets it wrong.
  bool isFault = false;
};

// What the op's integer kernel asks of the scales of its real operands and results.
struct QuantizedDef {
  enum class Kind : uint8_t {
    None,       // it has no such kernel
    Free,       // each has a scale of its own
    Selects,    // all have one scale, and each element of a result is one of an operand, or zero
    Averages,   // all have one scale
    Fixed,      // the result's scale is prescribed
    Weights,    // operand 1 has symmetric weights, and the last is a bias
    Recurrent,  // an LSTM
  };

  Kind kind = Kind::None;
  int stepsPerUnit = 0;  // of a fixed result of 8 bits, with its zero point
  int zeroPoint = 0;
  int channelAxis = 0;  // of the weights
  bool isInt8Only = false;
};

// How an interpreter knows the op, and what it asks of it beyond ValueDef::runtimeType.
struct RuntimeDef {
  std::string_view builtin;      // "ADD"
  std::string_view options;      // "AddOptions"
  std::string_view microMethod;  // "AddAdd", of TFLite Micro's op resolver
  Span<OpPredicate> predicates;
  Span<VersionRule> versions;  // the first whose conditions hold counts, and the last has none
  Span<KernelLimit> kernelLimits;
  QuantizedDef quantized;
};

// "operand #1 must be ..., but got ..." for the first operand or result that the constraint picked
// by `which` refuses; empty if there is none.
std::string brokenTypeConstraint(Operation& op, const TypeConstraint* ValueDef::*which);

// What Trait::Broadcasts checks.
bool verifyBroadcast(Operation& op);

}  // namespace mini
