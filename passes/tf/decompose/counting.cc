// Decomposes histograms and other counts.
#include <cmath>

#include "passes/tf/decompose/building_blocks.h"

namespace mini::decompose {
namespace {

constexpr Identifier kBinaryOutput = "binary_output";

// Bincount, DenseBincount(values, size, weights) -> a sum over segments, of which those past `size`
// are dropped. In DenseBincount, each row of a matrix has bins of its own.
bool decomposeBincount(Operation& op, Rewriter& rewriter) {
  Term values(rewriter, op.operand(0));
  const Type weights = op.operand(2).type();
  const bool isBinary = op.boolAttr(kBinaryOutput);
  const bool isWeighted = weights.numElements() != 0 && !isBinary;
  if (isWeighted && !weights.isStatic() &&
      weights != values.type().withElement(weights.element())) {
    return false;
  }
  if (!op.is(tf::Bincount) && !values.type().hasRank()) return false;
  auto t = TensorBuilder::forTf(rewriter);
  Sizes sizes = {sizeFrom(t, op.operand(1))};
  Term ids = values.cast(DType::I32);
  if (!op.is(tf::Bincount) && values.type().hasRank(2)) {
    sizes.insert(sizes.begin(), t.sizeOf(values, 0));
    ids = ids + ids.with(t.mul(t.expandDims(t.iota(sizes[0]), 1), t.asScalar(sizes[1])));
  }
  ids = where(values.compare(tf::Less, op.operand(1)), ids, ids.constant(-1));
  const Size count = t.product(sizes);
  Value bins = isWeighted
                   ? reduceSegments(t, tf::UnsortedSegmentSum, t.reshape(op.operand(2), {kDynamic}),
                                    t.reshape(ids, {kDynamic}), count)
                   : countIds(t, ids, count);
  if (isBinary) bins = t.minimum(bins, t.scalar(1));
  return replaceRefining(rewriter, op, t.reshapeTo(t.cast(bins, op.type().dtype()), sizes));
}

// The least f32 of each bin but the first. TensorFlow finds a bin in double precision, so a
// quotient of f32 would put some values into the next one.
Attribute binBoundaries(Builder& builder, double low, double high, int64_t bins) {
  constexpr float kUp = std::numeric_limits<float>::infinity();
  const double step = high / bins - low / bins;
  std::vector<Attribute> boundaries;
  for (int64_t bin = 1; bin < bins; ++bin) {
    // The edge is rounded, so the float before it may belong to the bin too.
    float edge = std::nextafter(static_cast<float>(low + bin * step), -kUp);
    for (int i = 0; i < 2 && (edge - low) / step < bin; ++i) edge = std::nextafter(edge, kUp);
    boundaries.push_back(builder.f32(edge));
  }
  return builder.array(boundaries);
}

// HistogramFixedWidth(values, range, bins) -> how many fall into each bin
bool decomposeHistogram(Operation& op, Rewriter& rewriter) {
  constexpr int64_t kMostBoundaries = 1 << 16;
  const DType dtype = op.operand(0).type().dtype();
  if (dtype == DType::F64 || op.operand(1).type().numElements() != 2) return false;
  auto t = TensorBuilder::forTf(rewriter);
  const Size bins = sizeFrom(t, op.operand(2));
  const Term x(rewriter, t.reshape(op.operand(0), {kDynamic}));
  const Tensor* range = constantTensor(op.operand(1));
  Value ids;
  // Integers are compared as f32 too, which must tell those in the range apart.
  const auto isExact = [&](int64_t i) {
    return isFloat(dtype) || std::abs(range->floatAt(i)) < 0x1p24;
  };
  if (range && isExact(0) && isExact(1) && bins.known > 1 && bins.known <= kMostBoundaries) {
    if (!(range->floatAt(0) < range->floatAt(1))) return false;
    ids = rewriter.build(tf::Bucketize, {x.cast(DType::F32)}, x.type().withElement(DType::I32),
                         {{attr::boundaries, binBoundaries(rewriter, range->floatAt(0),
                                                           range->floatAt(1), bins.known)}});
  } else {
    const DType wide = isFloat(dtype) ? DType::F32 : DType::I64;
    const Term low = x.with(takeAt(t, op.operand(1), 0, 0)).cast(wide);
    const Term high = x.with(takeAt(t, op.operand(1), 0, 1)).cast(wide);
    const Term count = x.with(t.asScalar(bins)).cast(wide);
    const Term bin =
        ((clamp(x.cast(wide), low, high) - low) * count).apply(tf::FloorDiv, high - low);
    ids = bin.apply(tf::Minimum, count - 1);
  }
  return replaceRefining(rewriter, op, t.cast(countIds(t, ids, bins), op.type().dtype()));
}

// UniqueWithCounts, and the forms with an axis on a vector -> Unique, and how often each occurs
bool decomposeUnique(Operation& op, Rewriter& rewriter) {
  const Type type = op.operand(0).type();
  if (!type.hasRank(1)) return false;
  auto t = TensorBuilder::forTf(rewriter);
  const DType index = op.result(1).type().dtype();
  const Operation& unique = rewriter.create(tf::Unique, {op.operand(0)},
                                            {type.withShape({kDynamic}), type.withElement(index)});
  Values results = unique.results().toVector();
  if (op.numResults() == 3) {
    results.push_back(t.cast(countIds(t, results[1], t.sizeOf(results[0], 0)), index));
  }
  return rewriter.replace(op, results);
}

}  // namespace

void addCountingDecompositions(RewriteSet& rewrites) {
  rewrites.add("decompose-count", {tf::Bincount, tf::DenseBincount}, decomposeBincount);
  rewrites.add("decompose-count", {tf::HistogramFixedWidth}, decomposeHistogram);
  rewrites.add("decompose-count", {tf::UniqueV2, tf::UniqueWithCounts, tf::UniqueWithCountsV2},
               decomposeUnique);
}

}  // namespace mini::decompose
