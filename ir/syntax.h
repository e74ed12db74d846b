// The two interfaces through which an op's custom syntax meets the parser and the printer.
#pragma once

#include <string>

#include "ir/operation.h"

namespace mini {

// Today's spelling of MLIR, or that of 2020: `func`, `constant`, `!tf.string`, no properties.
enum class Syntax : uint8_t { Current, Year2020 };

// An operand as written. It becomes a Value once its type is known.
struct OperandName {
  std::string_view name;
  uint32_t resultNumber = 0;
  const char* position = nullptr;
};

struct RegionArgument {
  OperandName name;
  Type type;
  Attribute attributes;
  Location location;
  std::string_view locationAlias;  // instead, if the text defines it further on
};

// What a `parse` hook fills in.
struct OpState {
  const OpDef* def = nullptr;
  Location location;
  Values operands;
  Types resultTypes;
  NamedAttributes attributes;
  std::vector<Region*> regions;
  std::vector<Block*> successors;
};

// Every method throws a LocatedError if the text is not what it expects. What a hook throws itself
// is reported after "custom op 'name' ".
class OpParser {
 public:
  virtual ~OpParser() = default;

  virtual Context& context() = 0;
  // Of the text so far.
  virtual Syntax syntax() const = 0;
  // Of the next token, for failAt().
  virtual Location location() = 0;

  // `token` is punctuation ("(", "->") or a keyword.
  virtual bool isAt(std::string_view token) = 0;
  virtual bool consume(std::string_view token) = 0;
  virtual void expect(std::string_view token) = 0;
  virtual bool isAtOperand() = 0;

  virtual std::string_view keyword() = 0;
  virtual int64_t integer() = 0;
  virtual std::string string() = 0;
  virtual std::string symbolName() = 0;
  virtual Type type() = 0;
  virtual Attribute attribute() = 0;
  // One or more, with commas between.
  virtual Types types() = 0;
  // After "->": one type, or any number in parentheses.
  virtual Types resultTypes() = 0;
  // `<{...}>` and `{...}`, each if it is there.
  virtual void optionalAttributes(NamedAttributes& attributes) = 0;

  virtual OperandName operand() = 0;
  // None or more, with commas between.
  virtual std::vector<OperandName> operands() = 0;
  // Appends to state.operands. There must be a type for each name; a null one stands for that of a
  // value that is defined already.
  virtual void resolve(Span<OperandName> names, Span<Type> types, OpState& state) = 0;
  virtual Block* successor() = 0;
  // `%name: type {attributes} loc(...)`.
  virtual RegionArgument regionArgument() = 0;

  // `{ ... }`, appended to state.regions. `arguments` become those of its first block.
  virtual Region& region(OpState& state, Span<RegionArgument> arguments = {}) = 0;
  // A region without blocks, appended to state.regions.
  virtual Region& emptyRegion(OpState& state) = 0;
  // One op in generic form, without result names, appended to the block. A `loc(...)` after it
  // goes to the enclosing op and to all ops of that block.
  virtual Operation& genericOperation(Block& block) = 0;
};

// The op's name is already written when its `print` hook starts.
class OpPrinter {
 public:
  struct RegionStyle {
    bool entryArguments = true;
    bool terminator = true;
  };

  virtual ~OpPrinter() = default;

  virtual Syntax syntax() const = 0;
  virtual OpPrinter& operator<<(std::string_view text) = 0;
  virtual OpPrinter& operator<<(int64_t number) = 0;
  virtual OpPrinter& operator<<(Value value) = 0;
  virtual OpPrinter& operator<<(Type type) = 0;
  virtual OpPrinter& operator<<(Attribute attribute) = 0;
  // With commas between.
  virtual OpPrinter& operator<<(OperandRange values) = 0;
  virtual OpPrinter& operator<<(Span<Type> types) = 0;

  virtual void symbolName(std::string_view name) = 0;
  // `(operand types) -> result types`.
  virtual void signature(Operation& op) = 0;
  // What follows "->".
  virtual void resultTypes(Span<Type> types) = 0;
  // ` {...}` with all but the elided attributes, if there are any.
  virtual void attributes(Span<NamedAttribute> attributes, Span<Identifier> elided = {}) = 0;
  // ` <{declared}> {others}`, as the generic form has them.
  virtual void propertiesAndAttributes(Operation& op) = 0;
  virtual void successor(Block& block) = 0;
  virtual void regionArgument(Value argument, Attribute attributes = {}) = 0;
  virtual void region(Region& region, RegionStyle style) = 0;
  // In generic form, without result names.
  virtual void genericOperation(Operation& op) = 0;
};

}  // namespace mini
