// Convolutions, matrix products and poolings.
#include <cmath>

#include "dialects/kernels/elementwise.h"
#include "dialects/kernels/fast/arithmetic.h"
#include "dialects/kernels/fast/dense.h"
#include "dialects/kernels/layers/layer.h"
#include "dialects/kernels/output.h"
#include "dialects/kernels/reduction.h"
#include "dialects/kernels/strided_view.h"
#include "dialects/tensor_builder.h"
#include "dialects/tfl/attributes.h"
#include "dialects/tfl/evaluating.h"
#include "dialects/tfl/faults.h"
#include "dialects/tfl/windows.h"

namespace mini::tfl {
namespace {

using kernels::Layer;

constexpr size_t kWeights = 1;

integer::ScaledTensor weightsFor(const Evaluation& e, const Tensor& x) {
  return x.dtype() == DType::F32 ? floatOrHybridWeights(e, kWeights) : scaledInput(e, kWeights);
}

// 16-bit inputs have sums of 64 bits, unless the bias or the op says 32.
bool hasWideSums(const Evaluation& e, const Tensor& x, const Tensor* bias) {
  const Attribute biasType = e.op.attr(kQuantizedBiasType);
  if (x.dtype() != DType::I16 || (bias && bias->dtype() == DType::I32)) return false;
  return !biasType || biasType.type().dtype() != DType::I32;
}

// x has the type of operand `input`.
Tensor apply(Evaluation& e, Layer& layer, const Tensor& x, size_t input, const Tensor* bias,
             bool isAsymmetric, const fast::Geometry* geometry = nullptr) {
  if (x.dtype() == DType::F32) {
    return layer.applyToFloats(x, {bias, boundsOf(e.op)}, isAsymmetric, geometry);
  }
  return layer.applyToIntegers({x, formatOf(e.op.operand(input).type())}, bias, resultFormat(e),
                               hasWideSums(e, x, bias), geometry);
}

fast::Geometry geometryOf(const Evaluation& e, DimsRef images, DimsRef filter = {}) {
  return {images, windowsOf(e.op, filter), padsToSame(e.op)};
}

Tensor withLastAxesSwapped(const Tensor& x) {
  Dims order = identityOrder(x.rank());
  std::swap(order.end()[-1], order.end()[-2]);
  return fast::stored(kernels::permutedCopy(x, order));
}

Tensor foldedProduct(const Evaluation& e, const Tensor& rows, const Tensor* bias) {
  Tensor product = e.require(kernels::matMul(rows, e.input(kWeights), false, true));
  if (!bias) return product;
  return e.require(kernels::binary(kernels::Binary::Add, product, bias->reshaped({bias->size()})));
}

}  // namespace

// Also depthwise_conv_2d and conv_3d.
void evaluateConvolution(Evaluation& e) {
  const Tensor& x = e.dense(0);
  const Tensor& filter = e.dense(kWeights);
  const fast::Geometry geometry = geometryOf(e, x.shape(), filter.shape());
  e.countMultiplications(numElements({geometry.numOutputPixels(), filter.size()}));
  const bool isDepthwise = e.op.is(depthwise_conv_2d);
  Layer& layer = e.prepared<Layer>({kWeights}, [&] {
    return Layer(weightsFor(e, x), isDepthwise ? Layer::Kind::Depthwise : Layer::Kind::Convolution,
                 e.op.is(conv_3d) ? Layer::Layout::OutputsLast : Layer::Layout::OutputsFirst,
                 &geometry);
  });
  const bool isAsymmetric = x.dtype() == DType::F32 &&
                            (isDepthwise || filter.dim(-1) != x.dim(-1) || !layer.hasEqualScales());
  e.set(apply(e, layer, x, 0, optionalInput(e, 2), isAsymmetric, &geometry));
}

// Also conv_3d_transpose.
void evaluateTransposeConv(Evaluation& e) {
  const Tensor& x = e.dense(2);
  const Tensor& filter = e.dense(kWeights);
  const Dims shape = e.ints(0);
  e.require(x.rank() == filter.rank() &&
            std::ranges::all_of(shape, [](int64_t n) { return n >= 0; }));
  fast::Geometry geometry = geometryOf(e, shape, filter.shape());
  // The kernel takes an input of any size, and drops what falls outside the result.
  for (int64_t i = 1; i + 1 < x.rank(); ++i) geometry.axes.end()[-i].output = x.dim(-1 - i);
  e.countMultiplications(numElements({geometry.numOutputPixels(), filter.size()}));
  Layer& layer = e.prepared<Layer>({kWeights}, [&] {
    integer::ScaledTensor weights = weightsFor(e, x);
    if (e.op.is(transpose_conv))
      weights.values = kernels::permutedCopy(weights.values, {1, 2, 0, 3});
    return Layer(weights, Layer::Kind::Transposed, Layer::Layout::OutputsFirst, &geometry);
  });
  e.set(apply(e, layer, x, 2, optionalInput(e, 3), true, &geometry));
}

void evaluateFullyConnected(Evaluation& e) {
  if (e.op.numResults() != 1 || e.op.stringAttr(attr::weights_format) != "DEFAULT") {
    fail("shuffled weights are not supported");
  }
  const Tensor& x = e.input(0);
  const Tensor& weights = e.input(kWeights);
  e.require(weights.rank() == 2 && weights.dim(1) > 0 && x.size() % weights.dim(1) == 0);
  const Tensor rows = x.reshaped({x.size() / weights.dim(1), weights.dim(1)});
  Dims shape = {rows.dim(0), weights.dim(0)};
  if (e.op.boolAttr(attr::keep_num_dims)) {
    e.require(x.rank() > 0 && x.dim(-1) == weights.dim(1));
    shape = x.shape().toVector();
    shape.back() = weights.dim(0);
  }
  e.countMultiplications(numElements({rows.dim(0), weights.size()}));
  const Tensor* bias = optionalInput(e, 2);
  if (e.isFolding()) return e.set(foldedProduct(e, rows, bias).reshaped(shape));
  Layer& layer = e.prepared<Layer>({kWeights}, [&] { return Layer(weightsFor(e, x)); });
  const bool isAsymmetric = e.op.boolAttr(attr::asymmetric_quantize_inputs);
  e.set(apply(e, layer, rows, 0, bias, isAsymmetric).reshaped(shape));
}

void evaluateBatchMatmul(Evaluation& e) {
  e.require(e.input(0).rank() >= 2 && e.input(1).rank() >= 2);
  const auto actualType = [&](size_t i) {
    return e.op.operand(i).type().withShape(e.input(i).shape());
  };
  if (e.op.boolAttr(attr::adj_x) && repeatsAdjoint(e.op, actualType(0), actualType(1))) {
    fail(
        "TFLite's kernel gives garbage for adj_x with batches that broadcast like these; transpose "
        "the left operand instead");
  }
  const Tensor x = e.op.boolAttr(attr::adj_x) ? withLastAxesSwapped(e.dense(0)) : e.dense(0);
  const Tensor& y = e.dense(kWeights);
  const bool hasOutputsFirst = e.op.boolAttr(attr::adj_y);
  const DimsRef xBatch = x.shape().dropLast(2);
  const DimsRef yBatch = y.shape().dropLast(2);
  const Dims batch = e.require(broadcastShapes(xBatch, yBatch));
  e.require(x.dim(-1) == y.dim(hasOutputsFirst ? -1 : -2));
  Dims shape = batch;
  shape.insert(shape.end(), {x.dim(-2), y.dim(hasOutputsFirst ? -2 : -1)});
  e.countMultiplications(numElements({numElements(shape), x.dim(-1)}));
  const DType dtype = e.op.type().storageDType();
  if (numElements(shape) == 0) return e.set(fast::Fresh(dtype, shape).tensor());

  const auto matrices = [](const Tensor& all) {
    return all.reshaped({numElements(all.shape().dropLast(2)), all.dim(-2), all.dim(-1)});
  };
  auto& layers = e.prepared<std::vector<Layer>>({kWeights}, [&] {
    integer::ScaledTensor weights = weightsFor(e, x);
    const Tensor all = matrices(weights.values);
    std::vector<Layer> made;
    for (int64_t i = 0; i < all.dim(0); ++i) {
      weights.values = fast::partAt(all, i);
      made.emplace_back(weights, Layer::Kind::Dense,
                        hasOutputsFirst ? Layer::Layout::OutputsFirst : Layer::Layout::OutputsLast);
    }
    return made;
  });
  const bool isAsymmetric = e.op.boolAttr(attr::asymmetric_quantize_inputs);
  const auto multiply = [&](Layer& layer, const Tensor& rows) {
    if (dtype == DType::F32) return layer.applyToFloats(rows, {}, isAsymmetric);
    if (dtype == DType::I32) return layer.sumsOf({rows, formatOf(e.op.operand(0).type())});
    return apply(e, layer, rows, 0, nullptr, false);
  };
  if (layers.size() == 1) return e.set(multiply(layers[0], x).reshaped(shape));

  const Tensor xs = matrices(x);
  kernels::Cursor inX(batch, kernels::broadcastStrides(xBatch, batch.size()));
  kernels::Cursor inY(batch, kernels::broadcastStrides(yBatch, batch.size()));
  char* out = e.allocate<char>(dtype, shape);
  for (int64_t i = numElements(batch); i > 0; --i) {
    const Tensor product = multiply(layers[inY.next()], fast::partAt(xs, inX.next()));
    e.require(product.dtype() == dtype);
    product.bytes().copyTo(out);
    out += product.bytes().size();
  }
}

// Integers are pooled as they are stored.
void evaluatePool(Evaluation& e) {
  const Tensor& x = e.dense(0);
  const fast::Geometry geometry = geometryOf(e, x.shape());
  const auto pool = e.op.is(max_pool_2d) ? fast::maxPool : fast::averagePool;
  if (x.dtype() == DType::F32) return e.set(pool(x, geometry, boundsOf(e.op)));
  const Tensor shorts = integer::narrowed(x, integer::Format(DType::I16));
  e.set(integer::narrowed(pool(shorts, geometry, {}), resultFormat(e)));
}

void evaluateL2Pool2d(Evaluation& e) {
  const Tensor& x = floatInput(e);
  const Tensor means =
      fast::averagePool(fast::combine(fast::Combination::Mul, x, x), geometryOf(e, x.shape()));
  const Tensor roots = fast::applyFunction([](float mean) { return std::sqrt(mean); }, means);
  e.set(fast::applyCurve(fast::Curve::Identity, roots, boundsOf(e.op)));
}

}  // namespace mini::tfl
