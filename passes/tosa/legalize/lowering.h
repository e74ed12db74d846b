// How an op is lowered to TOSA, and the families of lowerings.
#pragma once

#include "dialects/tosa/builder.h"
#include "ir/rewriter.h"
#include "passes/lowering_faults.h"

namespace mini::tosa {

// A lowering gives what replaces the op. It gives null to leave the op to the next lowering, and
// throws an Error, worded as "it needs ..." or "TOSA has no ...", for what TOSA cannot compute.
// Operands are lowered before their users, and each is a ranked tensor or `none`.
using LowerToValue = Value (*)(TosaBuilder& tosa, Operation& op);
using LowerToValues = Values (*)(TosaBuilder& tosa, Operation& op);

void addLowering(RewriteSet& rewrites, std::string_view name, Span<OpRef> roots,
                 LowerToValue lower);
void addLowering(RewriteSet& rewrites, std::string_view name, Span<OpRef> roots,
                 LowerToValues lower);
// It is not tried on an op with a quantized operand or result.
void addPlainLowering(RewriteSet& rewrites, std::string_view name, Span<OpRef> roots,
                      LowerToValue lower);

// An op with this attribute is left as it is, for the cause that the string gives.
inline constexpr Identifier kRefusal = "tosa.refusal";

// A context extension: set while ops are left that keep the others from having TOSA's own types.
struct HeldBackTypes {
  bool areHeld = false;
};

// Throws an Error unless the size is known.
int64_t staticSize(Value x, int64_t axis);
DimsRef staticShape(Value x);

// Throws an Error unless it is a tensor of booleans, integers, floats or quantized values that is
// not empty.
void requireTosaType(Type type);
// Throws an Error unless a value of that type can stand for the result.
void checkResult(Type type, Value result);

// TosaBuilder::reduce, and also a product of integers.
Value reduceAlong(TosaBuilder& tosa, const OpDef& def, Value x, int64_t axis);
// Each complex input and output becomes floats with a last axis of 2.
void pairComplexInterface(Operation& function);

// All of the below, and those for quantized values.
void addLowerings(RewriteSet& rewrites);

void addConstantLowerings(RewriteSet& rewrites);
void addComplexLowerings(RewriteSet& rewrites);
void addLayoutLowerings(RewriteSet& rewrites);
void addSliceLowerings(RewriteSet& rewrites);
void addGatherLowerings(RewriteSet& rewrites);
void addArithmeticLowerings(RewriteSet& rewrites);
void addFunctionLowerings(RewriteSet& rewrites);
void addReductionLowerings(RewriteSet& rewrites);
void addLayerLowerings(RewriteSet& rewrites);
void addResizingLowerings(RewriteSet& rewrites);
void addRecurrentLowerings(RewriteSet& rewrites);
void addSuppressionLowerings(RewriteSet& rewrites);
void addControlFlowLowerings(RewriteSet& rewrites);
// These wait until the others have traced their sizes to the shapes, and have lowered the regions.
void addOpenShapeLowerings(RewriteSet& rewrites);
void addRegionLowerings(RewriteSet& rewrites);

}  // namespace mini::tosa
