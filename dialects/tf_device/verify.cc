// The verifiers of the `tf_device` ops.
#include "dialects/func/function.h"
#include "dialects/func/ops.h"
#include "dialects/tf_device/device.h"

namespace mini::tf_device {
namespace {

bool haveCompatibleTypes(Value a, Value b) {
  return haveCompatibleShapes(a.type(), b.type()) && a.type().element() == b.type().element();
}

bool verifyReplicaDevices(Operation& op) {
  const Attribute devices = op.attr(attr::devices);
  if (!devices) return true;
  for (const NamedAttribute& alias : devices.entries()) {
    if (!alias.value.is(AttrKind::Array)) {
      return op.error("expects 'devices' to be a map alias and device name list.");
    }
    for (const Attribute name : alias.value.items()) {
      if (name.is(AttrKind::String)) continue;
      return op.opError("expects 'devices' to be a consists of list of string as values.");
    }
    if (alias.value.items().size() != numReplicas(op)) {
      return op.opError("expects number of devices ({}) to be equal to 'n' ({})",
                        alias.value.items().size(), numReplicas(op));
    }
  }
  return true;
}

bool verifyReplicaInputs(Operation& op) {
  const size_t count = numReplicas(op);
  const size_t replicated = op.operandGroup(0).size();
  const size_t packed = op.operandGroup(1).size();
  if (replicated % count != 0) {
    return op.opError("expects number of replicated inputs ({}) to be evenly divisible by 'n' ({})",
                      replicated, count);
  }
  const Block& body = op.body();
  if (body.numArguments() != replicated / count + packed) {
    return op.opError(
        "expects number of block arguments ({}) to be equal to number of replicated inputs ({}) / "
        "'n' ({}) + number of packed inputs ({})",
        body.numArguments(), replicated, count, packed);
  }
  for (size_t i = 0; i < op.numOperands(); ++i) {
    const Value argument =
        body.argument(i < replicated ? i / count : replicated / count + (i - replicated));
    if (haveCompatibleTypes(op.operand(i), argument)) continue;
    return op.opError(
        "expects operand {} ('{}') and block argument {} ('{}') to have compatible types", i,
        op.operand(i).type(), argument.index(), argument.type());
  }
  return true;
}

bool verifyCallee(Operation& op, Operation& callee) {
  const Type type = Function(callee).type();
  if (type.inputs().size() == op.numOperands() && type.results().size() == op.numResults()) {
    return true;
  }
  return op.opError("does not fit the type of '{}', which is '{}'", symbolName(callee), type);
}

}  // namespace

bool verifyGroup(Operation& op) {
  const size_t returned = op.body().terminator().numOperands();
  return returned == op.numResults() ||
         op.opError(
             "expects number of results ({}) to be equal to number of terminator operands ({})",
             op.numResults(), returned);
}

bool verifyParallelExecute(Operation& op) {
  if (op.numRegions() == 0) return op.opError("must have at least one region.");
  size_t count = 0;
  for (size_t i = 0; i < op.numRegions(); ++i) {
    for (const Value returned : op.body(i).terminator().operands()) {
      if (count < op.numResults() && returned.type() != op.result(count).type()) {
        return op.opError(
            "output types must be a concatenated list of output types for each regions.");
      }
      ++count;
    }
  }
  return count == op.numResults() ||
         op.opError(
             "number of output types ({}) must match the total number of outputs from all regions "
             "({}).",
             op.numResults(), count);
}

bool verifyReplicate(Operation& op) {
  if (!verifyReplicaDevices(op) || !verifyReplicaInputs(op)) return false;
  const Operation& returned = op.body().terminator();
  // A function's return tells by itself that it is out of place.
  if (!returned.is(return_) && !returned.is(func::return_)) {
    return op.opError("expects regions to end with '{}', found '{}'", return_.name,
                      returned.name());
  }
  const size_t count = numReplicas(op);
  if (op.numResults() != count * returned.numOperands()) {
    return op.opError(
        "expects number of results ({}) to be equal to 'n' * number of terminator operands ({} * "
        "{})",
        op.numResults(), count, returned.numOperands());
  }
  for (const Value result : op.results()) {
    if (haveCompatibleTypes(result, returned.operand(result.index() / count))) continue;
    return op.opError("incompatible types for result {} and terminator operand {}", result.index(),
                      result.index() / count);
  }
  return true;
}

bool verifyLaunchFuncSymbols(Operation& op, const SymbolTable& symbols) {
  Operation* callee = symbols.lookup(op, attr::func);
  return !callee || !callee->has(Trait::Function) || verifyCallee(op, *callee);
}

bool verifyClusterFuncSymbols(Operation& op, const SymbolTable& symbols) {
  Operation* callee = symbols.lookup(op, attr::func);
  if (callee && callee->has(Trait::Function)) return verifyCallee(op, *callee);
  return op.error("'func' attribute refers to an undefined function: {}",
                  op.stringAttr(attr::func));
}

}  // namespace mini::tf_device
