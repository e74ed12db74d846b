#include "dialects/tfl/canonical_forms.h"

#include "dialects/arith/ops.h"
#include "dialects/kernels/elementwise.h"
#include "dialects/kernels/generate.h"
#include "dialects/tf/region_forms.h"
#include "dialects/tfl/faults.h"
#include "dialects/tfl/lstm_operands.h"
#include "dialects/tfl/ops.h"
#include "dialects/tfl/shapes.h"

namespace mini::tfl {
namespace {

constexpr int64_t kMostTransposedAxes = 6;

Value i32Vector(Builder& builder, DimsRef values) {
  return builder.constant(arith::constant, Tensor::vector(DType::I32, values));
}

Value buildNone(Builder& builder) {
  return builder.build(no_value, {}, Type::none(builder.context()),
                       {{attr::value, builder.unit()}});
}

// pseudo_const -> arith.constant
bool useArithConstant(Operation& op, Rewriter& rewriter) {
  const Attribute value = op.attr(attr::value);
  if (value.type() != op.type() || isQuantized(op.type().dtype())) return false;
  return rewriter.replaceWith(op, arith::constant, {}, op.attributes());
}

// op(x, c: i64) -> op(x, c: i32), which every runtime and delegate takes
bool narrowConstantIndices(Operation& op, Rewriter& rewriter) {
  const size_t count = op.is(slice) ? 2 : 1;
  const auto fits = [](int64_t number) { return kernels::canHold(DType::I32, number); };
  for (const Value operand : op.operands().slice(1, count)) {
    const auto values = operand.type().dtype() == DType::I64 ? constantInts(operand) : std::nullopt;
    if (!values || !std::all_of(values->begin(), values->end(), fits)) return false;
  }
  for (size_t i = 1; i <= count; ++i) {
    const Tensor narrow = *kernels::cast(*constantTensor(op.operand(i)), DType::I32);
    rewriter.setOperand(op, i, rewriter.constant(arith::constant, narrow));
  }
  return true;
}

// reshape(reshape(x)) -> reshape(x)
bool mergeReshapes(Operation& op, Rewriter& rewriter) {
  Operation* inner = op.operand(0).producer(reshape);
  if (!inner || isKeptGuard(*inner)) return false;
  rewriter.setOperand(op, 0, inner->operand(0));
  return true;
}

// broadcast_to(x) -> reshape(x), if it repeats nothing
bool broadcastToReshape(Operation& op, Rewriter& rewriter) {
  const Value x = op.operand(0);
  const int64_t count = x.type().numElements();
  if (count == kDynamic || count != op.type().numElements() || !hasReshapableShape(op.type())) {
    return false;
  }
  Value shape = op.operand(1);
  if (shape.type().dtype() != DType::I32) {
    shape = rewriter.build(cast, {shape}, shape.type().withElement(DType::I32));
  }
  return rewriter.replaceWith(op, reshape, {x, shape});
}

// transpose(x) -> reshape(transpose(x without its axes of size 1)), past the kernel's rank
bool squeezeWideTranspose(Operation& op, Rewriter& rewriter) {
  const Type type = op.operand(0).type();
  if (type.rank() <= kMostTransposedAxes || !type.isStatic() || !type.shape().contains(1) ||
      !hasReshapableShape(type) || isQuantized(type.dtype())) {
    return false;
  }
  const auto order = orderOf(op);
  if (!order) return false;
  Dims shape;
  Dims newAxisOf;
  for (const int64_t size : type.shape()) {
    newAxisOf.push_back(std::ssize(shape));
    if (size != 1) shape.push_back(size);
  }
  Dims newOrder;
  for (const int64_t axis : *order) {
    if (type.dim(axis) != 1) newOrder.push_back(newAxisOf[axis]);
  }
  Value x =
      rewriter.build(reshape, {op.operand(0), i32Vector(rewriter, shape)}, type.withShape(shape));
  x = rewriter.build(transpose, {x, i32Vector(rewriter, newOrder)},
                     type.withShape(permute(shape, newOrder)));
  return rewriter.replaceWith(op, reshape, {x, i32Vector(rewriter, permute(type.shape(), *order))});
}

// pack(unpack(x)) -> x
bool dropRepacking(Operation& op, Rewriter& rewriter) {
  Operation* source = wholeUnpackOf(op);
  if (!source || source->operand(0).type() != op.type() || !op.type().hasRank()) return false;
  const auto axisOf = [&](Operation& user) {
    return normalizeAxis(user.intAttr(attr::axis), op.type().rank());
  };
  return axisOf(op) == axisOf(*source) && rewriter.replace(op, source->operand(0));
}

// pack(x) -> reshape(x)
bool packOfOneToReshape(Operation& op, Rewriter& rewriter) {
  if (op.numOperands() != 1 || !op.type().isStatic() || !op.operand(0).type().isStatic() ||
      !hasReshapableShape(op.type()) || op.type().element() != op.operand(0).type().element()) {
    return false;
  }
  return rewriter.replaceWith(op, reshape, {op.operand(0), i32Vector(rewriter, op.type().shape())});
}

// concatenation(x, empty, y) -> concatenation(x, y)
bool dropEmptyParts(Operation& op, Rewriter& rewriter) {
  Values parts;
  for (const Value part : op.operands()) {
    if (part.type().dim(op.intAttr(attr::axis)) != 0) parts.push_back(part);
  }
  if (parts.empty() || parts.size() == op.numOperands()) return false;
  return rewriter.replaceWith(op, concatenation, parts, op.attributes());
}

// op(..., bias = 0) -> op(..., none)
bool dropZeroBias(Operation& op, Rewriter& rewriter) {
  const size_t index = op.is(fully_connected) ? 2 : lstm_operand::kProjectionBias;
  if (constantSplat(op.operand(index)) != 0) return false;
  rewriter.setOperand(op, index, buildNone(rewriter));
  return true;
}

// batch_matmul(x, transpose(y)) -> fully_connected(x, y)
bool transposedMatMulToFullyConnected(Operation& op, Rewriter& rewriter) {
  Operation* transposed = op.operand(1).producer(transpose);
  if (!transposed || !canBeFullyConnected(op) || orderOf(*transposed) != Dims{1, 0}) return false;
  return replaceWithFullyConnected(op, op.operand(0), transposed->operand(0),
                                   op.attr(attr::asymmetric_quantize_inputs), rewriter);
}

// Whether the loop hands the value on as it came, and its regions can use it from outside.
bool isPassedThrough(Operation& loop, size_t index) {
  const Value argument = loop.body(1).argument(index);
  const Type type = loop.operand(index).type();
  return loop.body(1).terminator().operand(index) == argument && argument.type() == type &&
         loop.body(0).argument(index).type() == type && loop.result(index).type() == type &&
         type.dtype() != DType::Resource;
}

// Whether nothing reads the value: neither the regions nor what follows the loop.
bool isNeverRead(Operation& loop, size_t index) {
  return loop.result(index).isUnused() && loop.body(0).argument(index).isUnused() &&
         loop.body(1).argument(index).isUnused();
}

// while(x, y) -> while(x), if y never changes or is never read
bool dropIdleLoopValues(Operation& loop, Rewriter& rewriter) {
  std::vector<bool> isIdle(loop.numOperands());
  for (size_t i = 0; i < isIdle.size(); ++i) {
    isIdle[i] = isPassedThrough(loop, i) || isNeverRead(loop, i);
  }
  const auto count = std::count(isIdle.begin(), isIdle.end(), true);
  return count > 0 && count < std::ssize(isIdle) && tf::removeLoopValues(loop, isIdle, rewriter);
}

}  // namespace

bool canBeFullyConnected(Operation& matmul) {
  const Type x = matmul.operand(0).type();
  const Type y = matmul.operand(1).type();
  return !matmul.boolAttr(attr::adj_x) && !matmul.boolAttr(attr::adj_y) && x.rank() >= 2 &&
         y.hasRank(2) && y.isStatic() && x.dtype() == DType::F32 && y.dtype() == DType::F32;
}

bool replaceWithFullyConnected(Operation& matmul, Value x, Value weights, Attribute isAsymmetric,
                               Rewriter& rewriter) {
  return rewriter.replaceWith(matmul, fully_connected, {x, weights, buildNone(rewriter)},
                              {{attr::asymmetric_quantize_inputs, isAsymmetric},
                               {attr::fused_activation_function, rewriter.string("NONE")},
                               {attr::keep_num_dims, rewriter.boolean(true)},
                               {attr::weights_format, rewriter.string("DEFAULT")}});
}

void addCanonicalRewrites(RewriteSet& rewrites) {
  rewrites.add("tfl-use-arith-constant", {pseudo_const}, useArithConstant);
  rewrites.add("tfl-narrow-constant-indices", {slice, pad, padv2}, narrowConstantIndices);
  rewrites.add("tfl-merge-reshapes", {reshape}, mergeReshapes);
  rewrites.add("tfl-broadcast-to-reshape", {broadcast_to}, broadcastToReshape);
  rewrites.add("tfl-squeeze-wide-transpose", {transpose}, squeezeWideTranspose);
  rewrites.add("tfl-drop-repacking", {pack}, dropRepacking);
  rewrites.add("tfl-pack-of-one-to-reshape", {pack}, packOfOneToReshape);
  rewrites.add("tfl-drop-empty-parts", {concatenation}, dropEmptyParts);
  rewrites.add("tfl-drop-zero-bias", {fully_connected, lstm, unidirectional_sequence_lstm},
               dropZeroBias);
  rewrites.add("tfl-transposed-matmul-to-fully-connected", {batch_matmul},
               transposedMatMulToFullyConnected);
  rewrites.add("tfl-drop-idle-loop-values", {while_}, dropIdleLoopValues);
}

}  // namespace mini::tfl
