// How a tf op is lowered to StableHLO, and the families of lowerings.
#pragma once

#include "dialects/tf/ops.h"
#include "ir/rewriter.h"
#include "passes/hlo/legalize/array_builder.h"
#include "passes/lowering_faults.h"

namespace mini::hlo {

// A lowering gives what stands for the op's results. It gets operands that have ranks and HLO's
// element types. Where it does not apply, it gives null or nothing, or throws an Error with the
// cause that a refusal shows. An op that has a lowering is decomposed only if that does not apply.
void addLowering(RewriteSet& rewrites, std::string_view name, Span<OpRef> roots,
                 std::function<Value(const ArrayBuilder&, Operation&)> lower);
// Null may stand for a result that is unused.
void addLoweringOfResults(RewriteSet& rewrites, std::string_view name, Span<OpRef> roots,
                          std::function<Values(const ArrayBuilder&, Operation&)> lower);

void addElementwiseLowerings(RewriteSet& rewrites);
void addShapeLowerings(RewriteSet& rewrites);
void addSliceLowerings(RewriteSet& rewrites);
void addIndexingLowerings(RewriteSet& rewrites);
void addReductionLowerings(RewriteSet& rewrites);
void addProductLowerings(RewriteSet& rewrites);
void addWindowLowerings(RewriteSet& rewrites);
void addLayerLowerings(RewriteSet& rewrites);
void addControlFlowLowerings(RewriteSet& rewrites);
void addGradientLowerings(RewriteSet& rewrites);
void addXlaLowerings(RewriteSet& rewrites);
void addRandomLowerings(RewriteSet& rewrites);
void addLinearAlgebraLowerings(RewriteSet& rewrites);
void addDiagonalLowerings(RewriteSet& rewrites);
void addSpecialFunctionLowerings(RewriteSet& rewrites);
void addSuppressionLowerings(RewriteSet& rewrites);

// Lowering changes what is known of shapes. This converts the values that pass into and out of
// functions and regions to the types that those have.
void matchTypesAtEdges(Operation& module);

// Why a value of this type cannot be HLO's, or nothing.
std::string whyNoHloType(Type type);

// Why a module of HLO cannot hold this op, or nothing if it can.
std::optional<std::string> whyNotHlo(Operation& op);

// ---- For lowerings. What does not fit throws an Error.

// The sizes that a vector gives, with what the type knows of them.
Extents shapeFrom(const ArrayBuilder& hlo, Value vector, Type type);
// Scalars. Those of floats are infinite.
Value lowestOf(const ArrayBuilder& hlo, DType dtype);
Value highestOf(const ArrayBuilder& hlo, DType dtype);
// The type in which sums of such elements are taken.
DType accumulatorOf(DType dtype);
Value sumOver(const ArrayBuilder& hlo, Value x, DimsRef axes);
// Anything but a complex tensor stays.
Value conjugate(const ArrayBuilder& hlo, Value x);

inline int64_t reachOf(int64_t size, int64_t dilation) { return (size - 1) * dilation + 1; }
// The filter is static, as [spatial..., inputs, outputs]. The windows have padding and dilations.
Value convolve(const ArrayBuilder& hlo, Value x, Value filter, bool channelsFirst,
               const Windows& windows, int64_t groups);

// The windows of a convolution or a pooling, along the spatial axes.
struct SpatialWindows {
  Dims axes;
  int64_t channels = 0;  // the axis
  Dims strides;
  Dims dilations;
  Extents low;  // the padding
  Extents high;
};

// From the op's attributes, for an input of that shape and windows of those sizes.
SpatialWindows spatialWindowsOf(const ArrayBuilder& hlo, Operation& op, Span<Extent> input,
                                DimsRef sizes);

}  // namespace mini::hlo
