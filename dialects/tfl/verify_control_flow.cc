// Verifiers of the ops that have regions.
#include "dialects/tfl/ops.h"
#include "ir/operation.h"

namespace mini::tfl {
namespace {

// Whether the body is one op, and the yield of its results.
bool wrapsOneOp(Operation& op, size_t numResults) {
  Operation& wrapped = *op.body().first();
  return wrapped.next() == op.body().last() && wrapped.numResults() == numResults &&
         wrapped.results().toVector() == wrapped.next()->operands().toVector();
}

}  // namespace

bool verifyIf(Operation& op) {
  for (size_t i = 0; i < op.numRegions(); ++i) {
    const size_t yielded = op.region(i).empty() ? 0 : op.body(i).terminator().numOperands();
    if (yielded == op.numResults()) continue;
    return op.opError("has {} results, but region #{} yields {}", op.numResults(), i, yielded);
  }
  return true;
}

bool verifyWhile(Operation& op) {
  const Block& cond = op.body(0);
  const Block& body = op.body(1);
  if (op.numOperands() != op.numResults()) {
    return op.opError("number of operands does not match number of results ({} != {})",
                      op.numOperands(), op.numResults());
  }
  if (cond.numArguments() != body.numArguments()) {
    return op.opError(
        "number of arguments in condition function does not match number of arguments in body "
        "function ({} != {})",
        cond.numArguments(), body.numArguments());
  }
  for (size_t i = 0; i < cond.numArguments(); ++i) {
    if (haveCompatibleShapes(cond.argument(i).type(), body.argument(i).type())) continue;
    return op.opError(
        "condition function's argument type does not match body function's argument type ({} != "
        "{})",
        cond.argument(i).type(), body.argument(i).type());
  }
  if (body.numArguments() != op.numOperands() ||
      body.terminator().numOperands() != op.numOperands()) {
    return op.opError("has {} operands, but its body takes {} and yields {}", op.numOperands(),
                      body.numArguments(), body.terminator().numOperands());
  }
  return cond.terminator().numOperands() == 1 || op.opError("condition must yield one value");
}

bool verifyControlNode(Operation& op) {
  if (op.body().numArguments() == 0 && wrapsOneOp(op, op.numResults() - 1)) return true;
  return op.opError("must wrap one op, and yield its results");
}

bool verifyCustomTf(Operation& op) {
  if (wrapsOneOp(op, op.numResults())) return true;
  return op.opError("must wrap one op, and yield its results");
}

}  // namespace mini::tfl
