// TensorFlow's ops for recording value ranges and for casting quantized values.
#include "dialects/quantfork/ops.h"
#include "ir/rewriter.h"

namespace mini::quantfork {

bool verifyStats(Operation& op) {
  if (!op.type().isTensor()) return op.opError("arg needs to be tensor type.");
  const Type layer = op.attr(attr::layerStats).type();
  if (!isFloat(layer.dtype())) {
    return op.opError("layerStats must have a floating point element type");
  }
  if (!layer.hasRank(1) || layer.dim(0) != 2) return op.opError("layerStats must have shape [2]");

  const Attribute perAxis = op.attr(attr::axisStats);
  if (!perAxis) return true;
  if (!op.attr(attr::axis)) return op.opError("axis must be specified for axisStats");
  if (!isFloat(perAxis.type().dtype())) {
    return op.opError("axisStats must have a floating point element type");
  }
  const int64_t axis = op.intAttr(attr::axis);
  if (axis < 0 || axis >= op.type().rank()) return op.opError("axis is out of range");
  const int64_t slices = numElements(op.type().shape().dropFirst(axis));
  return perAxis.type().shape() == Dims{slices, 2} ||
         op.opError(
             "axisStats must have shape [N,2] where N = the slice size defined by the axis dim");
}

// There and back.
Folded foldScast(Operation& op) {
  const Operation* inner = op.operand(0).producer(scast);
  return inner && inner->operand(0).type() == op.type() ? inner->operand(0) : Value();
}

constinit const Dialect kDialect = {.name = "quantfork", .ops = &kOps};

}  // namespace mini::quantfork
