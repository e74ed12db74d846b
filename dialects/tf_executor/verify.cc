// The verifiers and the constraints of the executor's ops.
#include "dialects/tf_executor/executor.h"

namespace mini::tf_executor {
namespace {

// Subtypes and references do not count.
bool areBroadcastable(Type a, Type b) {
  if (a.isTensor() != b.isTensor() || a.dtype() != b.dtype()) return false;
  if (a.dtype() == DType::Other && a.element() != b.element()) return false;
  return !a.hasRank() || !b.hasRank() || a.shape() == b.shape() ||
         broadcastShapes(a.shape(), b.shape());
}

// A reference may be read, but a value cannot become one.
bool verifyNoNewReference(Operation& op, Type input, Type output) {
  if (input.isRef() || !output.isRef()) return true;
  return op.opError("expects same operand and output element type but got '{}' vs '{}'", input,
                    output);
}

bool verifyNoArguments(Operation& op) {
  if (op.body().numArguments() == 0) return true;
  return op.opError("expects body without any arguments");
}

bool verifyFetched(Operation& fetched, Operation& owner) {
  if (fetched.numOperands() < owner.numResults()) {
    return fetched.opError("does not have enough operands to cover the graph returned values");
  }
  for (size_t i = 0; i < fetched.numOperands(); ++i) {
    const Type type = fetched.operand(i).type();
    if (isControl(type)) {
      if (i >= owner.numResults()) return true;
      return fetched.opError("operand #{} is a control type, can't be bound to a graph result", i);
    }
    if (i >= owner.numResults()) {
      return fetched.opError("operand #{} does not have a graph results to bind", i);
    }
    if (type != owner.result(i).type()) {
      return fetched.opError("operand #{} type mismatch graph results ('{}' != '{}')", i,
                             owner.result(i).type(), type);
    }
  }
  return true;
}

}  // namespace

bool hasControlsLast(Operation& op, Span<int64_t> /*arguments*/) {
  for (size_t i = dataOperands(op).size(); i < op.numOperands(); ++i) {
    if (!isControl(op.operand(i).type())) {
      return op.opError("found non-control operand #{} after control operand", i);
    }
  }
  return true;
}

bool forwardsDataTo(Operation& op, Span<int64_t> resultIndex) {
  const Type input = op.operand(0).type();
  const Type output = op.result(resultIndex[0]).type();
  return areBroadcastable(input, output) && (input.isRef() || !output.isRef());
}

bool verifyGraph(Operation& op) {
  if (!verifyNoArguments(op)) return false;
  for (Operation& node : op.body()) {
    if (!node.isIn(kDialect)) return node.opError("unallowed inside a tf_executor.graph region");
    if (node.is(graph)) return node.opError("unallowed directly inside another tf_executor.graph");
  }
  Operation& terminator = op.body().terminator();
  if (terminator.is(fetch)) return verifyFetched(terminator, op);
  return terminator.opError("invalid tf_executor.graph terminator, fetch expected");
}

bool verifyIsland(Operation& op) {
  if (!verifyNoArguments(op)) return false;
  Operation& yielded = op.body().terminator();
  if (!yielded.is(yield)) {
    return yielded.opError("invalid tf_executor.island terminator, yield expected");
  }
  if (yielded.numOperands() != op.numResults() - 1) {
    return yielded.opError("has {} operand, but island returns {}", yielded.numOperands(),
                           op.numResults() - 1);
  }
  for (size_t i = 0; i < yielded.numOperands(); ++i) {
    const Type type = op.result(i).type();
    if (type != yielded.operand(i).type()) {
      return yielded.opError("operand #{} type mismatch island results", i);
    }
    if (isControl(type)) return yielded.opError("unexpected control type for operand #{}", i);
  }
  return true;
}

bool verifySwitchN(Operation& op) {
  const ResultRange outputs = op.results().dropLast();
  if (op.intAttr(attr::num_outs) != static_cast<int64_t>(outputs.size())) {
    return op.opError("expect `num_outs` ({}) results but got {}", op.intAttr(attr::num_outs),
                      outputs.size());
  }
  const Type data = op.operand(0).type();
  if (!data.isTensor()) {
    return op.opError("expects data operand to have tensor type but got '{}'", data);
  }
  for (const Type type : outputs.types()) {
    if (!type.isTensor()) {
      return op.opError("expects outputs to have tensor type but got '{}'", type);
    }
    if (!verifyNoNewReference(op, data, type)) return false;
    if (areBroadcastable(data, type)) continue;
    return op.opError(
        "expects data operand to be broadcastable with all output types but got '{}' vs '{}'", data,
        type);
  }
  return true;
}

bool verifyMerge(Operation& op) {
  if (op.numOperands() == 0) return op.opError("expects at least one operand");
  if (dataOperands(op).empty()) return op.opError("expects a non-control input");
  for (const Type type : dataOperands(op).types()) {
    if (!type.isTensor()) {
      return op.opError("expects data operands to have tensor type but got '{}'", type);
    }
    if (!verifyNoNewReference(op, type, op.type())) return false;
    if (areBroadcastable(type, op.type())) continue;
    return op.opError(
        "expects all operands to be broadcastable with output type but got '{}' vs '{}'", type,
        op.type());
  }
  return true;
}

bool verifyNextIterationSource(Operation& op) {
  const Operation* user = op.result(1).soleUser();
  if (!user) return op.opError("expects a single user for produced token");
  if (user->is(NextIteration_Sink)) return true;
  return op.opError("token should be consumed by a sink op");
}

bool verifyNextIterationSink(Operation& op) {
  const Operation* source = op.operand(0).producer();
  if (!source || !source->is(NextIteration_Source)) {
    return op.opError("expects a token {}produced by a tf_executor.NextIteration.Source op",
                      source ? "" : "directly ");
  }
  if (source->type() == op.operand(1).type()) return true;
  return op.opError(
      "input type '{}' mismatch the tf_executor.NextIteration.Source output type: '{}'",
      op.operand(1).type(), source->type());
}

}  // namespace mini::tf_executor
