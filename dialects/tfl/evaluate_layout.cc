// The ops that move elements just as TensorFlow's do.
#include "dialects/kernels/elementwise.h"
#include "dialects/kernels/generate.h"
#include "dialects/kernels/layout.h"
#include "dialects/kernels/reduction.h"
#include "dialects/tfl/evaluating.h"

namespace mini::tfl {

void evaluateShape(Evaluation& e) {
  e.set(kernels::exactInts(e.op.type().dtype(), {e.input(0).rank()}, e.input(0).shape()));
}

void evaluateRank(Evaluation& e) {
  e.set(kernels::exactInts(e.op.type().dtype(), {}, {e.input(0).rank()}));
}

void evaluateReshape(Evaluation& e) {
  const int64_t count = e.input(0).size();
  Dims shape = e.ints(1);
  if (const auto open = std::ranges::find(shape, -1); open != shape.end()) {
    *open = 1;
    *open = count / std::max<int64_t>(numElements(shape), 1);
  }
  e.require(std::ranges::all_of(shape, [](int64_t n) { return n >= 0; }) &&
            numElements(shape) == count);
  e.set(e.input(0).reshaped(shape));
}

void evaluateExpandDims(Evaluation& e) {
  Dims shape = e.input(0).shape().toVector();
  shape.insert(shape.begin() + e.require(normalizeAxis(e.integer(1), std::ssize(shape) + 1)), 1);
  e.set(e.input(0).reshaped(shape));
}

void evaluateSqueeze(Evaluation& e) {
  const Tensor& x = e.input(0);
  Dims axes = e.op.intsAttr(attr::squeeze_dims);
  for (int64_t& axis : axes) axis = e.require(normalizeAxis(axis, x.rank()));
  Dims shape;
  for (int64_t axis = 0; axis < x.rank(); ++axis) {
    if (axes.empty() ? x.dim(axis) != 1 : !DimsRef(axes).contains(axis))
      shape.push_back(x.dim(axis));
  }
  e.require(numElements(shape) == x.size());
  e.set(x.reshaped(shape));
}

void evaluateTranspose(Evaluation& e) {
  Dims order = e.ints(1);
  for (int64_t& axis : order) axis = e.require(normalizeAxis(axis, e.input(0).rank()));
  e.set(kernels::transpose(e.input(0), order));
}

void evaluateReverseV2(Evaluation& e) { e.set(kernels::reverse(e.input(0), e.ints(1))); }
void evaluatePack(Evaluation& e) { e.set(kernels::pack(e.inputs(), e.op.intAttr(attr::axis))); }
void evaluateUnpack(Evaluation& e) {
  e.setAll(kernels::unpack(e.input(0), e.op.intAttr(attr::axis)));
}
void evaluateSplitV(Evaluation& e) {
  e.setAll(kernels::split(e.input(0), e.integer(2), e.ints(1)));
}
void evaluateTile(Evaluation& e) { e.set(kernels::tile(e.input(0), e.ints(1))); }
void evaluateBroadcastTo(Evaluation& e) { e.set(kernels::broadcastTo(e.input(0), e.ints(1))); }
void evaluateSlice(Evaluation& e) { e.set(kernels::slice(e.input(0), e.ints(1), e.ints(2))); }
void evaluateGatherNd(Evaluation& e) { e.set(kernels::gatherNd(e.input(0), e.input(1))); }
void evaluateFill(Evaluation& e) { e.set(kernels::fill(e.ints(0), e.input(1))); }
void evaluateRange(Evaluation& e) { e.set(kernels::range(e.input(0), e.input(1), e.input(2))); }
void evaluateBitcast(Evaluation& e) { e.set(kernels::bitcast(e.input(0), e.op.type().dtype())); }

void evaluateSplit(Evaluation& e) {
  const int64_t axis = e.require(normalizeAxis(e.integer(0), e.input(1).rank()));
  const auto count = static_cast<int64_t>(e.op.numResults());
  e.setAll(kernels::split(e.input(1), axis, Dims(count, e.input(1).dim(axis) / count)));
}

void evaluateZerosLike(Evaluation& e) {
  e.set(kernels::fill(e.input(0).shape(), Tensor::scalar(e.input(0).dtype(), 0)));
}

void evaluateOneHot(Evaluation& e) {
  e.set(
      kernels::oneHot(e.input(0), e.integer(1), e.input(2), e.input(3), e.op.intAttr(attr::axis)));
}

void evaluateSelect(Evaluation& e) {
  Tensor condition = e.input(0);
  if (e.op.is(select) && condition.rank() == 1 && e.input(1).rank() > 1) {
    Dims alongFirstAxis(e.input(1).rank(), 1);
    alongFirstAxis[0] = condition.size();
    condition = condition.reshaped(alongFirstAxis);
  }
  e.set(kernels::select(condition, e.input(1), e.input(2)));
}

void evaluateArgExtreme(Evaluation& e) {
  e.set(kernels::argReduce(e.op.is(arg_max) ? kernels::Reduction::Max : kernels::Reduction::Min,
                           e.input(0), e.integer(1), e.op.type().dtype()));
}

void evaluateCumsum(Evaluation& e) {
  e.set(kernels::cumulate(kernels::Reduction::Sum, e.input(0), e.integer(1),
                          e.op.boolAttr(attr::exclusive), e.op.boolAttr(attr::reverse)));
}

}  // namespace mini::tfl
