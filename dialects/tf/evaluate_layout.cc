// The ops that tell shapes, make a tensor from one, or move elements in a regular way.
#include "dialects/kernels/blocks.h"
#include "dialects/kernels/generate.h"
#include "dialects/kernels/layout.h"
#include "dialects/tf/evaluating.h"
#include "dialects/tf/known_values.h"

namespace mini::tf {
namespace {

using kernels::checkedAxis;

void reshape(Evaluation& e, DimsRef shape) { e.set(e.input(0).reshaped(shape)); }

void setVector(Evaluation& e, Span<int64_t> numbers, size_t result = 0) {
  setInts(e, {std::ssize(numbers)}, numbers, result);
}

// From the attribute of the older ops, or the operand of the newer.
Dims blockOf(const Evaluation& e) {
  return e.numInputs() == 2 ? Dims(2, e.op.intAttr(attr::block_size)) : shapeInput(e, 1);
}

// The axes of the broadcast shape along which a gradient is summed to get `shape` back.
Dims axesOfSizeOne(DimsRef shape, int64_t rank) {
  Dims axes;
  const int64_t missing = rank - std::ssize(shape);
  for (int64_t axis = 0; axis < rank; ++axis) {
    if (axis < missing || shape[axis - missing] == 1) axes.push_back(axis);
  }
  return axes;
}

}  // namespace

// Shape and ShapeN.
void evaluateShape(Evaluation& e) {
  for (size_t i = 0; i < e.op.numResults(); ++i) setVector(e, e.input(i).shape(), i);
}

void evaluateRank(Evaluation& e) { setInts(e, {}, {e.input(0).rank()}); }
void evaluateSize(Evaluation& e) { setInts(e, {}, {e.input(0).size()}); }

void evaluateEnsureShape(Evaluation& e) {
  const Attribute shape = e.op.attr(attr::shape);
  const bool isTensor = e.op.type().storageDType() <= DType::String;
  if (isTensor && shape.hasRank() && !areCompatible(shape.dims(), e.input(0).shape())) {
    fail("it demands the shape {} of {}", kernels::dimsText(shape.dims()), describe(e.input(0)));
  }
  e.set(e.take(0));
}

void evaluateBroadcastArgs(Evaluation& e) {
  setVector(e, e.require(broadcastShapes(shapeInput(e, 0), shapeInput(e, 1))));
}

void evaluateBroadcastGradientArgs(Evaluation& e) {
  const Dims shapes[] = {shapeInput(e, 0), shapeInput(e, 1)};
  const int64_t rank = std::ssize(e.require(broadcastShapes(shapes[0], shapes[1])));
  for (const size_t i : {0, 1}) {
    setVector(e, shapes[0] == shapes[1] ? Dims() : axesOfSizeOne(shapes[i], rank), i);
  }
}

void evaluateConcatOffset(Evaluation& e) {
  e.require(e.numInputs() == e.op.numResults() + 1);
  std::vector<Dims> shapes;
  for (size_t i = 1; i < e.numInputs(); ++i) shapes.push_back(shapeInput(e, i));
  Dims offsets(kernels::concatenatedShape(shapes, e.integer(0)).size());
  const int64_t axis = checkedAxis(e.integer(0), std::ssize(offsets));
  for (size_t i = 0; i < shapes.size(); ++i) {
    setVector(e, offsets, i);
    offsets[axis] += shapes[i][axis];
  }
}

void evaluateInvertPermutation(Evaluation& e) {
  const Dims order = e.ints(0);
  e.require(isPermutation(order));
  const Dims inverse = inverseOrder(order);
  setVector(e, inverse);
}

void evaluateFill(Evaluation& e) { e.set(kernels::fill(shapeInput(e, 0), e.input(1))); }
void evaluateEmpty(Evaluation& e) { e.set(kernels::zeros(resultDType(e), shapeInput(e, 0))); }
void evaluateZerosLike(Evaluation& e) { e.set(kernels::zeros(resultDType(e), e.input(0).shape())); }

void evaluateOnesLike(Evaluation& e) {
  e.set(kernels::fill(e.input(0).shape(), Tensor::scalar(resultDType(e), 1)));
}

void evaluateRange(Evaluation& e) { e.set(kernels::range(e.input(0), e.input(1), e.input(2))); }

void evaluateLinSpace(Evaluation& e) {
  const int64_t count = e.integer(2);
  e.require(count > 0);
  kernels::Output out(resultDType(e), {count});
  const double step = (e.number(1) - e.number(0)) / static_cast<double>(count - 1);
  for (int64_t i = 1; i < count; ++i) out.setFloat(i, e.number(0) + step * static_cast<double>(i));
  out.setFloat(count - 1, e.number(1));
  out.setFloat(0, e.number(0));
  e.set(out.finish());
}

void evaluateOneHot(Evaluation& e) {
  e.set(
      kernels::oneHot(e.input(0), e.integer(1), e.input(2), e.input(3), e.op.intAttr(attr::axis)));
}

void evaluateReshape(Evaluation& e) {
  const Tensor& x = e.input(0);
  Dims wanted = e.ints(1);
  e.require(std::count_if(wanted.begin(), wanted.end(), [](int64_t size) { return size < 0; }) <=
            (isStatic(wanted) ? 0 : 1));
  Dims shape = kernels::reshapedShape(x.size(), wanted);
  if (!isStatic(shape)) {
    // Beside a size of zero, the open size comes from those that are not zero.
    Dims others = x.shape().toVector();
    std::erase(others, 0);
    std::erase_if(wanted, [](int64_t size) { return size <= 0; });
    e.require(x.size() == 0);
    std::replace(shape.begin(), shape.end(), kDynamic, numElements(others) / numElements(wanted));
  }
  reshape(e, shape);
}

void evaluateExpandDims(Evaluation& e) {
  reshape(e, kernels::withAxisInserted(e.input(0).shape(), e.integer(1), 1));
}

void evaluateSqueeze(Evaluation& e) {
  reshape(e, kernels::squeezedShape(e.input(0).shape(), e.op.intsAttr(attr::squeeze_dims)));
}

void evaluateTranspose(Evaluation& e) { e.set(transposed(e, e.input(0), e.ints(1))); }

void evaluateConjugateTranspose(Evaluation& e) {
  const Tensor x = transposed(e, e.input(0), e.ints(1));
  e.set(isComplex(x.dtype()) ? apply(e, Unary::Conj, x) : x);
}

void evaluateBroadcastTo(Evaluation& e) {
  e.set(kernels::broadcastTo(e.input(0), shapeInput(e, 1)));
}
void evaluateTile(Evaluation& e) { e.set(kernels::tile(e.input(0), shapeInput(e, 1))); }

// The axes are numbers, or a bool for each.
void evaluateReverse(Evaluation& e) {
  Dims axes = e.ints(1);
  if (e.input(1).dtype() == DType::Bool) {
    const Dims flags = std::exchange(axes, {});
    for (int64_t i = 0; i < std::ssize(flags); ++i) {
      if (flags[i] != 0) axes.push_back(i);
    }
  }
  e.set(kernels::reverse(e.input(0), axes));
}

void evaluateRoll(Evaluation& e) {
  Tensor x = e.input(0);
  const Dims shifts = e.ints(1);
  const Dims axes = e.ints(2);
  e.require(shifts.size() == axes.size());
  for (size_t i = 0; i < axes.size() && x.size() > 0; ++i) {
    const int64_t size = x.dim(checkedAxis(axes[i], x.rank()));
    const std::vector<Tensor> parts =
        kernels::split(x, axes[i], {-1, (shifts[i] % size + size) % size});
    x = e.require(kernels::concat({parts[1], parts[0]}, axes[i]));
  }
  e.set(x);
}

// Pad and PadV2.
void evaluatePad(Evaluation& e) {
  e.set(kernels::pad(e.input(0), e.ints(1), e.has(2) ? &e.input(2) : nullptr));
}

void evaluateMirrorPad(Evaluation& e) {
  e.set(kernels::mirrorPad(e.input(0), e.ints(1), e.op.stringAttr(attr::mode) == "SYMMETRIC"));
}

void evaluateConcat(Evaluation& e) { e.set(kernels::concat(e.inputs(1), e.integer(0))); }

void evaluateConcatV2(Evaluation& e) {
  e.set(kernels::concat(e.inputs(0, e.numInputs() - 1), e.integer(e.numInputs() - 1)));
}

void evaluatePack(Evaluation& e) { e.set(kernels::pack(e.inputs(), e.op.intAttr(attr::axis))); }

void evaluateUnpack(Evaluation& e) {
  const int64_t axis = checkedAxis(e.op.intAttr(attr::axis), e.input(0).rank());
  e.require(e.input(0).dim(axis) == static_cast<int64_t>(e.op.numResults()));
  e.setAll(kernels::unpack(e.input(0), axis));
}

void evaluateSplit(Evaluation& e) {
  const Tensor& x = e.input(1);
  const int64_t axis = checkedAxis(e.integer(0), x.rank());
  const auto count = static_cast<int64_t>(e.op.numResults());
  e.require(count > 0);
  e.setAll(kernels::split(x, axis, Dims(count, x.dim(axis) / count)));
}

void evaluateSplitV(Evaluation& e) {
  e.setAll(kernels::split(e.input(0), e.integer(2), e.ints(1)));
}
void evaluateSlice(Evaluation& e) { e.set(kernels::slice(e.input(0), e.ints(1), e.ints(2))); }

kernels::SliceSpec sliceSpecOf(const Evaluation& e) {
  kernels::SliceSpec spec = sliceMasks(e.op);
  spec.begin = e.ints(1);
  spec.end = e.ints(2);
  spec.strides = e.ints(3);
  return spec;
}

void evaluateStridedSlice(Evaluation& e) {
  e.set(kernels::stridedSlice(e.input(0), sliceSpecOf(e)));
}

void evaluateSpaceToBatch(Evaluation& e) {
  e.set(kernels::spaceToBatch(e.input(0), blockOf(e), e.ints(e.numInputs() - 1)));
}

void evaluateBatchToSpace(Evaluation& e) {
  e.set(kernels::batchToSpace(e.input(0), blockOf(e), e.ints(e.numInputs() - 1)));
}

void evaluateSpaceToDepth(Evaluation& e) {
  e.set(inFormatOfOp(
      e, kernels::spaceToDepth(withChannelsLast(e, e.input(0)), e.op.intAttr(attr::block_size))));
}

void evaluateDepthToSpace(Evaluation& e) {
  e.set(inFormatOfOp(
      e, kernels::depthToSpace(withChannelsLast(e, e.input(0)), e.op.intAttr(attr::block_size))));
}

}  // namespace mini::tf
