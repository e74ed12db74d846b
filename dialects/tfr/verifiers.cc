// The rules for the signature of a `tfr.func`, and the checks of the other ops.
#include "dialects/func/syntax.h"
#include "dialects/shape/ops.h"
#include "dialects/tfr/ops.h"
#include "dialects/tfr/signatures.h"
#include "dialects/tfr/types.h"
#include "ir/support/strings.h"

namespace mini::tfr {
namespace {

bool verifyArgumentKinds(Function function) {
  Operation& op = function.op();
  const Span<Type> inputs = function.type().inputs();
  bool hasSeenAttribute = false;
  for (size_t i = 0; i < inputs.size(); ++i) {
    if (inputs[i].isTensor()) return op.error("Builtin TensorType isn't allowed as the argument.");
    if (isTensor(inputs[i]) || isList(inputs[i])) {
      if (!hasSeenAttribute) continue;
      return op.error("tfr.tensor/tfr.tensor_list argument should be before non tensor arguments.");
    }
    hasSeenAttribute = true;
    if (!function.argumentAttributes(i).get(kArgumentName).is(AttrKind::String)) {
      return op.error("{} attribute argument doesn't have a tfr.name attribute.", i);
    }
  }
  return true;
}

void addUndefinedKeys(const Operation& op, Span<Type> types, std::vector<std::string>& undefined) {
  for (const Type type : types) {
    if (!isTensor(type) && !isList(type)) continue;
    for (const std::string_view key : attributeKeys(type)) {
      if (op.attr(Identifier::borrow(key))) continue;
      if (std::find(undefined.begin(), undefined.end(), key) == undefined.end()) {
        undefined.emplace_back(key);
      }
    }
  }
}

// Unless attributes give the lengths, only one list at the end can be told apart.
bool verifyListIsLast(Operation& op, Span<Type> types, std::string_view noun) {
  const Type* list = std::find_if(types.begin(), types.end(), isList);
  if (std::any_of(list, types.end(), isTensor)) {
    return op.error("tfr.tensor {0} should be before tfr.tensor_list {0}.", noun);
  }
  return std::count_if(list, types.end(), isList) <= 1 ||
         op.error("More than one tfr.tensor_list {} isn't allowed.", noun);
}

}  // namespace

bool isConstantValue(Attribute value) {
  return !value.is(AttrKind::Integer) && !value.is(AttrKind::Float);
}

bool verifyFunc(Operation& op) {
  const Function function(op);
  if (!verifyFunction(op) || !verifyArgumentKinds(function)) return false;
  const Type type = function.type();
  std::vector<std::string> undefined;
  addUndefinedKeys(op, type.inputs(), undefined);
  if (!undefined.empty() && !verifyListIsLast(op, type.inputs(), "argument")) return false;
  for (const Type result : type.results()) {
    if (isTensor(result) || isList(result)) continue;
    return op.error("None tfr.tensor/tfr.tensor_list results aren't allowed as a result.");
  }
  addUndefinedKeys(op, type.results(), undefined);
  if (undefined.empty()) return true;
  return verifyListIsLast(op, type.results(), "result") &&
         op.error("Undefined attributes are used: {}", join(undefined, ","));
}

bool verifyConstantTensor(Operation& op) {
  const Type input = op.operand(0).type();
  const Type output = op.type();
  if (isTensor(output)) return true;
  if (!output.isStatic()) return op.error("output type should be static and ranked.");
  if (output.hasRank(0)) {
    return output.element() == input ||
           op.error("input and output should have the same scalar types.");
  }
  if (input.kind() != TypeKind::Vector) {
    return op.error("input can not be converted to an output tensor.");
  }
  return (input.element() == output.element() && input.shape() == output.shape()) ||
         op.error("input and output should have same shape and element type.");
}

bool verifyEqual(Operation& op) {
  return op.type() == Type::scalar(op.context(), DType::Bool) ||
         op.opError("result #0 must be bool-like, but got '{}'", op.type());
}

bool verifyGetShape(Operation& op) {
  return shape::shape_of.results[0].type->accepts(op.type()) ||
         op.opError("result #0 must be a shape, but got '{}'", op.type());
}

bool verifyQuantRawData(Operation& op) {
  return op.operand(0).type() == op.type() ||
         op.opError("requires the same type for all operands and results");
}

}  // namespace mini::tfr
