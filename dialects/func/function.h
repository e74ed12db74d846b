// A view of an op with Trait::Function, and the making of functions and modules.
#pragma once

#include "ir/builder.h"
#include "ir/symbol_table.h"

namespace mini {

Operation& createModule(Context& context, Location location = {});

class Function {
 public:
  explicit Function(Operation& op) : op_(&op) {}

  // A public `func.func` in no module yet, whose block has the arguments and no op.
  static Function create(Context& context, Location location, std::string_view name,
                         Span<Type> inputs, Span<Type> results);
  // The `func.func`s of a module, in order.
  static std::vector<Function> allIn(Operation& module);

  Operation& op() const { return *op_; }
  std::string_view name() const { return symbolName(*op_); }
  Type type() const;
  void setType(Span<Type> inputs, Span<Type> results) const;
  // Takes the type from the block's arguments and the operands of its terminator.
  void updateType() const;

  bool isDeclaration() const { return op_->region().empty(); }
  Block& body() const { return op_->body(); }

  // Dictionaries, or null.
  Attribute argumentAttributes(size_t index) const;
  Attribute resultAttributes(size_t index) const;
  // A null value removes the attribute.
  void setArgumentAttribute(size_t index, Identifier name, Attribute value) const;
  void setResultAttribute(size_t index, Identifier name, Attribute value) const;
  // One dictionary, or null, for each argument or result.
  void setAllArgumentAttributes(Span<Attribute> dictionaries) const;
  void setAllResultAttributes(Span<Attribute> dictionaries) const;

  // These keep the block, the type and the attributes in step. Erased arguments must be unused.
  Value addArgument(Type type) const;
  void eraseArguments(FunctionRef<bool(size_t)> shouldErase) const;
  void eraseResults(FunctionRef<bool(size_t)> shouldErase) const;

  // A private copy, inserted into the table under a free name based on `name`.
  Function cloneAs(std::string_view name, SymbolTable& symbols) const;

 private:
  Operation* op_;
};

// Gives each function the types of what it now returns.
void updateFunctionTypes(Operation& module);

}  // namespace mini
