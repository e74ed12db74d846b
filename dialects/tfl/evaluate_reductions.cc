// The ops that combine many elements into one.
#include <bit>
#include <cfloat>

#include "dialects/kernels/fast/arithmetic.h"
#include "dialects/kernels/integer/elementwise.h"
#include "dialects/kernels/reduction.h"
#include "dialects/tfl/evaluating.h"

namespace mini::tf {

void evaluateRFFT2D(Evaluation& e);
void evaluateSegmentSum(Evaluation& e);

}  // namespace mini::tf

namespace mini::tfl {
namespace {

using kernels::Reduction;

Reduction reductionOf(const Operation& op) {
  if (op.is(sum)) return Reduction::Sum;
  if (op.is(mean)) return Reduction::Mean;
  if (op.is(reduce_prod)) return Reduction::Prod;
  if (op.is(reduce_max)) return Reduction::Max;
  if (op.is(reduce_min)) return Reduction::Min;
  return op.is(reduce_all) ? Reduction::All : Reduction::Any;
}

}  // namespace

void evaluateReduction(Evaluation& e) {
  const Reduction reduction = reductionOf(e.op);
  const Tensor& x = e.input(0);
  const Dims axes = e.ints(1);
  const bool keepsDims = e.op.boolAttr(attr::keep_dims);
  const Dims shape = e.require(kernels::reducedShape(x.shape(), axes, keepsDims));
  const bool adds = reduction == Reduction::Sum || reduction == Reduction::Mean;

  if (isQuantizedInput(e) && (adds || reduction == Reduction::Prod)) {
    const auto kernel = reduction == Reduction::Sum    ? integer::sum
                        : reduction == Reduction::Mean ? integer::mean
                                                       : integer::product;
    const integer::Quantized grouped = {fast::groupedAround(x, axes), quantizedInput(e).format};
    return e.set(kernel(grouped, resultFormat(e)).reshaped(shape));
  }
  if (isFastInput(e) && adds) {
    const Tensor grouped = fast::groupedAround(x, axes);
    const Tensor sums = fast::sumAlongMiddle(grouped).reshaped(shape);
    if (reduction == Reduction::Sum) return e.set(sums);
    const Tensor count = Tensor::ofInts(DType::F32, {}, {grouped.dim(1)});
    return e.set(fast::combine(fast::Combination::Div, sums, count));
  }
  if (!isFastInput(e) || reduction == Reduction::Prod) {
    return e.set(kernels::reduce(reduction, x, axes, keepsDims));
  }
  // The kernels start from the ends of the finite floats.
  const bool isMax = reduction == Reduction::Max;
  const Tensor start = Tensor::ofFloats(DType::F32, shape, {isMax ? -FLT_MAX : FLT_MAX});
  if (x.size() == 0) return e.set(start);
  e.set(fast::combine(isMax ? fast::Combination::Maximum : fast::Combination::Minimum,
                      e.require(kernels::reduce(reduction, x, axes, keepsDims)), start));
}

void evaluateSegmentSum(Evaluation& e) {
  int64_t last = -1;
  for (const int64_t id : e.ints(1)) {
    if (id != last && id != last + 1)
      fail("its kernel needs ids that count up from 0 without a gap");
    last = id;
  }
  tf::evaluateSegmentSum(e);
}

void evaluateRfft2d(Evaluation& e) {
  for (const int64_t length : e.ints(1)) {
    if (!std::has_single_bit<uint64_t>(length))
      fail("its kernel needs powers of two, not {}", length);
  }
  tf::evaluateRFFT2D(e);
}

}  // namespace mini::tfl
