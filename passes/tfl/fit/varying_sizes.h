// Finds the tensors whose sizes depend on the values in a model's inputs, as the number of
// detections does. Any of them may turn out empty.
#pragma once

#include "ir/symbol_table.h"

namespace mini::tfl {

class VaryingSizes {
 public:
  // Follows tf.If and tf.While into their functions, each of which must have one user.
  explicit VaryingSizes(Operation& module);

  bool varies(Value x) const { return (factsOf(x) & kVaries) != 0; }
  bool mayBeEmpty(Value x, int64_t axis) const;
  // Whether its elements depend on more than constants and the shapes of the inputs.
  bool isData(Value x) const { return (factsOf(x) & kData) != 0; }
  // Whether its elements are computed from a shape.
  bool tellsShape(Value x) const { return (factsOf(x) & kTellsShape) != 0; }

  // For a value that takes the place of `old`.
  void inherit(Value made, Value old) { setFacts(made, factsOf(old)); }

 private:
  using Facts = uint8_t;
  static constexpr Facts kData = 1;
  static constexpr Facts kVaries = 2;
  static constexpr Facts kTellsShape = 4;

  Facts factsOf(Value x) const;
  void setFacts(Value x, Facts facts);
  bool hasSizeFromData(const Operation& op) const;
  void visit(Block& block, const SymbolTable& symbols, int depth);
  void visitControlFlow(Operation& op, const SymbolTable& symbols, int depth);

  HashMap<Value, Facts> facts_;  // where they are not just kData
  HashSet<const Block*> visited_;
};

// False for TFLite Micro too, which resizes nothing.
bool hasDynamicShapes(Operation& module);

// The bodies of a tf.While or the branches of a tf.If, in that op's order. Else none.
std::vector<Block*> calledBlocks(const Operation& op, const SymbolTable& symbols);

}  // namespace mini::tfl
