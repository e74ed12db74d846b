// What a recurrent op keeps from one run to the next, as a tosa.variable.
#pragma once

#include "dialects/tosa/builder.h"
#include "ir/symbol_table.h"

namespace mini::tosa {

class RecurrentState {
 public:
  // Declares the variable for a state operand. It starts at zero, as TFLite's does.
  RecurrentState(TosaBuilder& tosa, Value operand, DimsRef shape);

  Value read() const;
  void write(Value value) const;

 private:
  Builder* builder_;
  Type type_;
  Attribute name_;
};

// Puts a tosa.variable before the module's functions. `initial` may be null.
Attribute declareVariable(SymbolTable& symbols, Location location, std::string_view name, Type type,
                          const Tensor* initial);

}  // namespace mini::tosa
