// Complex numbers, which TOSA lacks: each use of one is taken back to the two floats that made it.
#include <bit>

#include "dialects/func/function.h"
#include "dialects/kernels/shapes.h"
#include "dialects/tf/ops.h"
#include "dialects/tfl/ops.h"
#include "dialects/tosa/ops.h"
#include "passes/tosa/legalize/indexing.h"
#include "passes/tosa/legalize/lowering.h"

namespace mini::tosa {
namespace {

Value transformPart(TosaBuilder& tosa, Operation& op, size_t part) {
  Value x = op.operand(0);
  const Dims lengths = constantOperand(op, 1);
  const int64_t rank = x.type().rank();
  if (lengths.size() != 2 || rank < 2) fail("it needs two axes to transform");
  for (const int64_t axis : {rank - 2, rank - 1}) {
    const int64_t length = lengths[axis - (rank - 2)];
    if (!std::has_single_bit(static_cast<uint64_t>(length))) fail("TOSA needs powers of two");
    const int64_t kept = std::min(length, staticSize(x, axis));
    x = padAlong(tosa, tosa.sliceAxis(x, axis, 0, kept), axis, 0, length - kept);
  }
  const DimsRef outer = x.type().shape().dropLast(2);
  const Dims bins = {lengths[0], lengths[1] / 2 + 1};
  const Type type = x.type().withShape(kernels::joinDims({numElements(outer)}, bins));
  const Value planes = tosa.reshape(x, kernels::joinDims({numElements(outer)}, lengths));
  const Operation& transform = tosa.builder().create(rfft2d, {planes}, {type, type});
  return tosa.reshape(transform.result(part), kernels::joinDims(outer, bins));
}

// The real part is 0, and the imaginary part 1. The parts of other values are lowered in turn.
Value partOf(TosaBuilder& tosa, Value z, size_t part) {
  if (!isComplex(z.type().dtype())) {
    return part == 0 ? z : spread(tosa, tosa.scalarLike(0, z), sizeEntriesOf(z));
  }
  Operation* op = z.producer();
  if (op && op->is(tf::Complex)) {
    return spread(tosa, op->operand(part), sizeEntriesOf(z));
  }
  if (op && op->is(tfl::rfft2d)) return transformPart(tosa, *op, part);
  if (op && op->is(tfl::cast) && isFloat(op->operand(0).type().dtype())) {
    return tosa.cast(partOf(tosa, op->operand(0), part), DType::F32);
  }
  if (!op || !op->isAnyOf({tfl::reshape, tfl::squeeze, tfl::expand_dims, tfl::transpose, tfl::slice,
                           tfl::strided_slice, tfl::gather, tfl::reverse_v2, tfl::tile})) {
    fail("TOSA has no complex numbers");
  }
  Builder& builder = tosa.builder();
  Values operands = op->operands().toVector();
  operands.front() = builder.build(part == 0 ? tfl::real : tfl::imag, {operands.front()},
                                   operands.front().type().withElement(DType::F32));
  return builder.build(op->def(), operands, z.type().withElement(DType::F32), op->attributes());
}

Value lowerComplexUse(TosaBuilder& tosa, Operation& op) {
  const Value z = op.operand(0);
  if (z.type().dtype() == DType::Complex128) fail("TOSA has no complex numbers");
  if (op.is(tfl::cast)) {
    if (!isComplex(z.type().dtype()) || op.type().dtype() != DType::F32) return {};
    return partOf(tosa, z, 0);
  }
  if (!op.is(tfl::complex_abs)) return partOf(tosa, z, op.is(tfl::real) ? 0 : 1);
  const Term real(tosa, partOf(tosa, z, 0));
  const Term imaginary(tosa, partOf(tosa, z, 1));
  return (real * real + imaginary * imaginary).root();
}

bool isPairable(Value x) { return x.type().dtype() == DType::Complex64 && x.type().hasRank(); }

Type pairsOf(Type type) {
  return type.withElement(DType::F32).withShape(kernels::joinDims(type.shape(), {2}));
}

}  // namespace

void pairComplexInterface(Operation& function) {
  Builder builder(function.context(), function.location());
  for (const Value input : function.body().arguments()) {
    if (!isPairable(input)) continue;
    const Type type = input.type();
    const Type part = type.withElement(DType::F32);
    builder.insertAtStart(function.body());
    Operation& parts =
        builder.create(tfl::unpack, {input}, {part, part},
                       {{attr::num, builder.i32(2)}, {attr::axis, builder.i32(type.rank())}});
    input.replaceAllUsesWith(builder.build(tf::Complex, parts.results().toVector(), type));
    input.setType(pairsOf(type));
    parts.setOperand(0, input);
  }
  Operation& exit = function.body().terminator();
  builder.moveTo(exit);
  for (size_t i = 0; i < exit.numOperands(); ++i) {
    const Value z = exit.operand(i);
    if (!isPairable(z)) continue;
    const Type part = z.type().withElement(DType::F32);
    exit.setOperand(
        i,
        builder.build(
            tfl::pack, {builder.build(tfl::real, {z}, part), builder.build(tfl::imag, {z}, part)},
            pairsOf(z.type()),
            {{attr::values_count, builder.i32(2)}, {attr::axis, builder.i32(z.type().rank())}}));
  }
  Function(function).updateType();
}

void addComplexLowerings(RewriteSet& rewrites) {
  addLowering(rewrites, "tosa-complex", {tfl::real, tfl::imag, tfl::complex_abs, tfl::cast},
              lowerComplexUse);
}

}  // namespace mini::tosa
