// What is known of an op and of a dialect, as constant data. The generator makes these tables
// from the `.ops` files; an op's C++ name, such as tf::Add, is its OpDef.
#pragma once

#include <string_view>

#include "ir/attribute.h"

namespace mini {

class Builder;
class Evaluation;
class Folded;
class Operation;
class OpParser;
class OpPrinter;
class RewriteSet;
class SymbolTable;
class Value;
struct OpState;

enum class Trait : uint8_t {
  // Effects. An op with none of these four may do anything.
  Pure,
  OperandEffects,    // only what its operands' and results' `effects` say
  RecursiveEffects,  // those of the ops in its regions
  PureIfStateless,   // pure if its `is_stateless` is true

  // For graphs.
  MustExecute,  // even if nothing depends on it
  Unordered,    // needs no order against its like, nor against the accesses of resources

  // Algebra, for folding.
  Constant,  // yields its `value`
  Commutative,
  Idempotent,
  Involution,
  NoConstantFold,
  CannotDuplicate,

  // Types.
  Broadcasts,        // the result has the broadcast shape of the operands
  SameShape,         // of operands and results
  SameOperandShape,  // of operands
  SameElementType,   // of operands and results, references aside
  SameType,          // of operands and results: cast compatible

  // Structure.
  Terminator,
  NoTerminator,  // its blocks need none
  SingleBlock,
  NoRegionArguments,
  Isolated,         // its regions use no value from outside
  GraphRegions,     // in its regions, a use need not follow its definition
  HoldsConstants,   // constants are not hoisted out of its regions
  SymbolScope,      // its region is a symbol table
  Function,         // has `sym_name`, `function_type` and a body
  Call,             // passes its operands to the function that its first symbol attribute names
  OperandSegments,  // `operandSegmentSizes` divides its operands among the groups
  ResultSegments,
};

inline constexpr Identifier kOperandSegmentSizes = "operandSegmentSizes";
inline constexpr Identifier kResultSegmentSizes = "resultSegmentSizes";

constexpr uint64_t bitOf(Trait trait) { return uint64_t{1} << static_cast<int>(trait); }

struct TypeConstraint {
  std::string_view wording;  // as diagnostics give it: "tensor of 32-bit float values"
  uint64_t dtypes = 0;       // a tensor of one of these, as bits
  int rank = -1;             // and, if it is not negative, of this rank
  bool allowsRef = false;
  bool allowsNone = false;
  bool (*predicate)(Type) = nullptr;  // if present, it decides alone

  bool accepts(Type type) const {
    if (predicate) return predicate(type);
    if (!type.isTensor()) return allowsNone && type.isNone();
    return (dtypes & bitOf(type.dtype())) != 0 && (allowsRef || !type.isRef()) &&
           (rank < 0 || type.hasRank(rank));
  }
};

enum class Arity : uint8_t { One, Optional, Variadic };
enum Effect : uint8_t { kReads = 1, kWrites = 2, kAllocates = 4, kFrees = 8 };

// A group of operands or results.
struct ValueDef {
  std::string_view name;
  const TypeConstraint* type = nullptr;         // for the verifier; null allows any type
  const TypeConstraint* runtimeType = nullptr;  // for a runtime's kernel
  Arity arity = Arity::One;
  uint8_t effects = 0;
};

// These, OpConstraints and RuntimeDef are in ir/op_constraints.h.
struct AttrConstraint;
struct AttrDefault;

struct AttrDef {
  Identifier name;
  const AttrConstraint* constraint = nullptr;
  bool optional = false;
  const AttrDefault* defaultValue = nullptr;
};

// An attribute of a TensorFlow node that follows from types: dropped on import, made on export.
struct DerivedAttrDef {
  // The last two are of the subtype of a resource or a variant.
  enum class Kind : uint8_t {
    ElementType,
    ElementTypes,
    Count,
    Shape,
    Shapes,
    HeldType,
    HeldShape
  };

  Identifier name;
  Kind kind = Kind::ElementType;
  bool ofResult = false;
  uint8_t group = 0;
};

struct RegionDef {
  std::string_view name;
  bool hasOneBlock = false;
  bool isVariadic = false;  // only the last can be
};

struct Dialect;
struct OpConstraints;
struct RuntimeDef;

struct OpDef {
  std::string_view name;  // "tf.Add"
  const Dialect* dialect = nullptr;
  bool declared = true;
  // False without a declaration, and for an op that we know though TensorFlow's MLIR does not. It
  // is printed, exported and optimized as one that nobody knows.
  bool registered = true;
  uint64_t traits = 0;
  Span<ValueDef> operands;
  Span<ValueDef> results;
  Span<AttrDef> attributes;  // its properties, which print in `<{}>`
  Span<DerivedAttrDef> derived;
  Span<RegionDef> regions;
  const OpConstraints* constraints = nullptr;
  const RuntimeDef* runtime = nullptr;

  // Runs once all that the tables state is known to hold. Reports through op.opError().
  bool (*verify)(Operation& op) = nullptr;
  // Runs once every function of the module has been verified by itself.
  bool (*verifySymbols)(Operation& op, const SymbolTable& symbols) = nullptr;
  // The result types that follow from the operands and attributes; a null type, or none at all,
  // where nothing does. Throws an Error if the operands do not fit the op.
  Types (*infer)(Operation& op) = nullptr;
  // Computes the results from the values of the operands. See ir/evaluation.h.
  void (*evaluate)(Evaluation& evaluation) = nullptr;
  // Constants or existing values that the results equal. Changes nothing.
  Folded (*fold)(Operation& op) = nullptr;
  void (*parse)(OpParser& parser, OpState& state) = nullptr;
  void (*print)(OpPrinter& printer, Operation& op) = nullptr;
  std::string (*nameResult)(Operation& op, size_t index) = nullptr;

  constexpr bool has(Trait trait) const { return (traits & bitOf(trait)) != 0; }
  // "tf" and "Add".
  std::string_view dialectName() const;
  std::string_view shortName() const;
  const AttrDef* findAttribute(Identifier name) const;
};

// Lets a braced list hold ops: `{tfl::relu, tfl::relu6}`.
struct OpRef {
  constexpr OpRef(const OpDef& def) : def(&def) {}
  const OpDef* def;
};

// Null if the attribute has no default.
Attribute defaultValue(Context& context, const AttrDef& def);

// What the printer calls a result, as in `%cst`; empty if it gets a number. Without a hook, an op
// that declares several groups of results names the first result of each after its group.
std::string resultName(Operation& op, size_t index);

// Each dialect defines its `kDialect` by hand, around the generated `kOps`. Hooks may be null.
struct Dialect {
  std::string_view name;
  const Span<const OpDef*>* ops = nullptr;
  bool allowsUndeclaredOps = false;

  // The constant op for what one of its ops folded to, or null if it has none for that value.
  Value (*materializeConstant)(Builder& builder, Attribute value, Type type) = nullptr;
  // Where one of its calls is inlined and a type differs from the callee's. Null if impossible.
  Value (*materializeCast)(Builder& builder, Value value, Type type) = nullptr;
  bool (*mayInline)(Operation& call, Operation& callee) = nullptr;
  void (*addCanonicalRewrites)(RewriteSet& rewrites) = nullptr;
  // For attributes whose names start with the dialect's, on any op or in a function's signature.
  bool (*verifyAttribute)(Operation& op, NamedAttribute attribute) = nullptr;
  bool (*verifyArgumentAttribute)(Operation& function, size_t index, NamedAttribute) = nullptr;
  bool (*verifyResultAttribute)(Operation& function, size_t index, NamedAttribute) = nullptr;
  // The standard spelling of one of its opaque types or attributes, which starts with '!' or '#'.
  // Throws an Error if the dialect has no such thing.
  std::string (*respell)(std::string_view text) = nullptr;
  // Its attribute, if it has one, that makes any op's result state of its own. See ownsState.
  Identifier stateMarker;
};

}  // namespace mini
