// Libraries of op definitions, as `--decompositions` names them, and their use on a model.
#pragma once

#include "ir/symbol_table.h"
#include "passes/pass_manager.h"

namespace mini::tfr {

class Decompositions {
 public:
  // Reads the files, and adds their custom ops to the context's op registry so that graphs with
  // those ops can be imported. Throws an Error for a file that it cannot use.
  Decompositions(Context& context, Span<std::string> paths);

  // Replaces by plain `tf` ops each custom op that the libraries define, and each of TensorFlow's
  // own that they define and that has no builtin form in TFLite. Nothing else of the module
  // changes, except that its shapes are inferred if a definition asks for one that is not known.
  // False after reporting an error.
  bool apply(PassManager& passes, Operation& module) const;

 private:
  void add(Operation& function);
  void registerSignature(Operation& function) const;
  bool shouldExpand(PassManager& passes, Operation& op) const;

  Context& context_;
  SymbolTable library_;
};

}  // namespace mini::tfr
