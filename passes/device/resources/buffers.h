// A list, an array or a stack as a tensor of static shape, with the elements along its first axis.
// Each step makes the ops that TensorFlow makes for it, which compilers downstream look for.
#pragma once

#include "dialects/tensor_builder.h"
#include "passes/device/resources/handle_graph.h"
#include "passes/pass_manager.h"
#include "passes/tf/resources/tensor_list_analysis.h"

namespace mini::resources {

// Builds before an op. An index or a size is a `tensor<1xi32>`.
class BufferBuilder {
 public:
  explicit BufferBuilder(Operation& op)
      : op_(op), builder_(op), make_(TensorBuilder::forTf(builder_)) {}
  BufferBuilder(const BufferBuilder&) = delete;
  BufferBuilder& operator=(const BufferBuilder&) = delete;

  Builder& builder() { return builder_; }
  TensorBuilder& make() { return make_; }

  // The type for that many elements. Throws unless the count is a constant.
  Type bufferType(Value count, Type element) const;
  Value zeros(Type buffer);
  // Always makes an op.
  Value reshape(Value x, DimsRef shape);
  Value asIndex(Value scalar) { return reshape(scalar, {1}); }
  Value step(const OpDef& def, Value index) { return make_.binary(def, index, make_.ints({1})); }

  // A row is an element with a first axis of size 1.
  Value row(Value buffer, Value index);
  Value asRow(Value buffer, Value element);
  Value element(Value buffer, Value index) {
    return reshape(row(buffer, index), buffer.type().shape().dropFirst());
  }
  Value withRow(Value buffer, Value index, Value row);
  Value gather(Value buffer, Value indices);
  // The elements joined along their first axis, and the length of each.
  Values concat(Value buffer);
  // For truth values it is their disjunction.
  Value sum(Value x, Value y);
  Value withRowsAdded(Value buffer, Value indices, Value rows);

  // A local variable of that type, without a value yet.
  Value variable(Type held);
  Value read(Value variable);
  void assign(Value variable, Value value);

  // Gives the users of the op's result the value.
  void replace(size_t result, Value value);
  // Throws unless the value may be an element of the buffer, or with `isMany`, several.
  void checkFits(Value buffer, Value value, bool isMany = false) const;

 private:
  Value startOf(Value buffer, Value index);

  Operation& op_;
  Builder builder_;
  TensorBuilder make_;
};

// For each op of kind `maker`: the first static type that `elementOf` gives for a use of its
// handle.
void findElementTypes(Operation& module, const OpDef& maker,
                      FunctionRef<Type(const Use&)> elementOf,
                      FunctionRef<void(Operation&, Type)> found);

// The converter's lowering takes lists and arrays that grow, or whose sizes are not static. Applies
// it to those that `needsIt` chooses, as far as it can follow them.
bool lowerDynamicLists(Operation& module, PassManager& passes,
                       FunctionRef<bool(const TensorList&)> needsIt);
// For one that it could not follow.
[[noreturn]] void failOnDynamicSize(const Operation& op, std::string_view problem);

}  // namespace mini::resources
