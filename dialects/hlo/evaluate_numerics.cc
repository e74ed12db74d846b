// Products, convolutions, Fourier transforms, triangular matrices and batch norms.
#include "dialects/hlo/evaluating.h"
#include "dialects/kernels/fast/dense.h"
#include "dialects/kernels/fast/products.h"
#include "dialects/kernels/fourier.h"
#include "dialects/kernels/square_matrices.h"

namespace mini::hlo {
namespace {

using kernels::permutedCopy;
using kernels::Reduction;
using kernels::fast::PackedWeights;

// Operands are widened to the result's type. A narrower result is rounded at the end.
DType workingDType(const Evaluation& e) {
  refuseQuantized(e);
  DType dtype = tf::resultDType(e);
  const auto level = [](DType type) {
    return std::pair(isComplex(type) + !isInteger(type) * (type != DType::Bool), bitWidth(type));
  };
  for (const size_t i : {0, 1}) {
    if (level(e.input(i).dtype()) > level(dtype)) dtype = e.input(i).dtype();
  }
  return dtype == DType::Bool ? DType::I64 : dtype;
}

// Of [batch, rows, depth] and [batch, depth, columns].
Tensor batchProduct(Evaluation& e, const Tensor& x, const Tensor& y) {
  if (x.size() == 0 || y.size() == 0)
    return kernels::zeros(x.dtype(), {x.dim(0), x.dim(1), y.dim(2)});
  return tf::multiplyMatrices(e, x, y);
}

// [spatial..., inputs, outputs]
Tensor standardKernel(const Evaluation& e, const ConvDims& dims, DType dtype) {
  const Tensor kernel =
      permutedCopy(converted(e.input(1), dtype),
                   joinDims(dims.kernel.spatial, {dims.kernel.feature, dims.kernel.batch}));
  const Dims flags = e.op.intsAttr(attr::window_reversal);
  Dims reversed;
  for (int64_t i = 0; i < std::ssize(flags); ++i) {
    if (flags[i]) reversed.push_back(i);
  }
  return e.require(kernels::reverse(kernel, reversed));
}

// Both take images that are padded already, and have their channels last.
Tensor convolveFast(Evaluation& e, const Tensor& x, const ConvDims& dims, const Windows& windows) {
  namespace fast = kernels::fast;
  std::vector<kernels::Window> axes;
  for (size_t i = 0; i < windows.sizes.size(); ++i) {
    axes.push_back({windows.sizes[i], windows.strides[i], windows.dilations[i]});
  }
  const fast::Geometry geometry(x.shape(), axes, false);
  e.countMultiplications(numElements({geometry.numOutputPixels(), e.input(1).size()}));
  if (e.input(1).dim(dims.kernel.feature) == 1 && geometry.channels > 1) {
    const auto pack = [&] {
      const Tensor kernel = standardKernel(e, dims, DType::F32);
      return fast::packDepthwise(kernel.reshaped(joinDims(windows.sizes, {kernel.dim(-1)})));
    };
    return fast::convolveEachChannel(x, e.prepared<Tensor>({1}, pack), geometry);
  }
  const auto pack = [&] {
    return PackedWeights(standardKernel(e, dims, DType::F32), PackedWeights::Layout::OutputsLast,
                         geometry);
  };
  return e.prepared<PackedWeights>({1}, pack).convolve(x, geometry);
}

Tensor convolvePlain(Evaluation& e, const Tensor& x, const Tensor& kernel, const Windows& windows,
                     DimsRef shape) {
  const int64_t depth = kernel.dim(-2);
  const int64_t groups = x.dim(-1) / depth;
  const Dims own = kernels::rowMajorStrides(x.shape());
  Dims strides = {depth, own[0]};
  Dims tapStrides;
  for (size_t i = 0; i < windows.sizes.size(); ++i) {
    strides.push_back(shape[i + 1] > 1 ? own[i + 1] * windows.strides[i] : 0);
    tapStrides.push_back(windows.sizes[i] > 1 ? own[i + 1] * windows.dilations[i] : 0);
  }
  const int64_t length = kernel.size() / kernel.dim(-1);
  const Tensor patches = kernels::stridedCopy(
      x, joinDims(joinDims({groups}, shape.dropLast()), kernel.shape().dropLast()),
      joinDims(joinDims(strides, tapStrides), {1}));
  const Tensor weights =
      permutedCopy(kernel.reshaped({length, groups, kernel.dim(-1) / groups}), {1, 0, 2});
  const Tensor sums =
      batchProduct(e, patches.reshaped({groups, numElements(shape.dropLast()), length}), weights);
  return permutedCopy(sums, {1, 0, 2}).reshaped(shape);
}

// Groups of the batch become groups of the channels.
Tensor withBatchGroupsAsChannels(const Tensor& x, int64_t groups) {
  if (groups == 1) return x;
  Dims shape = x.shape().toVector();
  shape.front() /= groups;
  shape.back() *= groups;
  return permutedCopy(x.reshaped({groups, x.size() / groups / x.dim(-1), x.dim(-1)}), {1, 0, 2})
      .reshaped(shape);
}

Tensor swappedMatrices(const Tensor& x) {
  return permutedCopy(x, joinDims(otherAxes(x.rank() - 2, {}), {x.rank() - 1, x.rank() - 2}));
}

// All of a spectrum of that length along the last axis, from its first half.
Tensor wholeSpectrum(const Tensor& half, int64_t length) {
  kernels::Output out(DType::Complex128, joinDims(half.shape().dropLast(), {length}));
  for (int64_t i = 0; i < out.size(); ++i) {
    const int64_t row = i / length * half.dim(-1);
    const int64_t k = i % length;
    out.setComplex(i, k < half.dim(-1) ? half.complexAt(row + k)
                                       : std::conj(half.complexAt(row + length - k)));
  }
  return out.finish();
}

// The terms of a batch norm, in doubles and shaped to broadcast.
class Features {
 public:
  explicit Features(const Evaluation& e) : e_(e), shape_(e.input(0).rank(), 1) {
    refuseQuantized(e);
    const int64_t axis = e.op.intAttr(attr::feature_index);
    shape_[axis] = batchNormShape(Operands(e))[axis];
    others_ = otherAxes(e.input(0).rank(), {axis});
  }

  Tensor whole(size_t index) const { return converted(e_.input(index), DType::F64); }
  Tensor vector(size_t index) const { return whole(index).reshaped(shape_); }
  Tensor over(Reduction op, const Tensor& x) const { return tf::reduce(e_, op, x, others_, true); }
  Tensor centred(const Tensor& mean) const { return tf::apply(e_, Binary::Sub, whole(0), mean); }
  Tensor times(const Tensor& x, const Tensor& y) const { return tf::apply(e_, Binary::Mul, x, y); }
  Tensor overDeviation(const Tensor& x, const Tensor& variance) const {
    return times(x,
                 tf::apply(e_, Unary::Rsqrt,
                           tf::apply(e_, Binary::Add, variance, e_.op.floatAttr(attr::epsilon))));
  }
  Tensor normalized(const Tensor& mean, const Tensor& variance) const {
    return tf::apply(e_, Binary::Add, times(centred(mean), overDeviation(vector(1), variance)),
                     vector(2));
  }

 private:
  const Evaluation& e_;
  Dims shape_;
  Dims others_;
};

void setNormResults(Evaluation& e, const Tensors& results) {
  for (size_t i = 0; i < results.size(); ++i) {
    const Tensor result = converted(results[i], tf::resultDType(e, i));
    e.set(i == 0 ? result : result.reshaped({result.size()}), i);
  }
}

}  // namespace

void evaluateDotGeneral(Evaluation& e) {
  const Operands operands(e);
  const Dims shape = dotShape(operands);
  const DotDims dims = dotDimsOf(operands);
  const DType dtype = workingDType(e);
  const auto matrices = [&](size_t index, DimsRef batch, DimsRef rows, DimsRef columns) {
    const auto size = [&](DimsRef axes) {
      return numElements(permute(operands.shape(index), axes));
    };
    return permutedCopy(converted(e.input(index), dtype), joinDims(joinDims(batch, rows), columns))
        .reshaped({size(batch), size(rows), size(columns)});
  };
  const Tensor x = matrices(0, dims.lhsBatching,
                            otherAxes(operands.rank(0), dims.lhsBatching, dims.lhsContracting),
                            dims.lhsContracting);
  const auto weights = [&] {
    return matrices(1, dims.rhsBatching, dims.rhsContracting,
                    otherAxes(operands.rank(1), dims.rhsBatching, dims.rhsContracting));
  };
  Tensor product;
  if (dtype == DType::F32 && x.dim(0) == 1 && x.size() > 0 && e.input(1).size() > 0) {
    e.countMultiplications(numElements({x.dim(1), e.input(1).size()}));
    const auto pack = [&] {
      return PackedWeights(weights().reshaped({x.dim(2), e.input(1).size() / x.dim(2)}),
                           PackedWeights::Layout::OutputsLast);
    };
    product = e.prepared<PackedWeights>({1}, pack).multiply(x);
  } else {
    product = batchProduct(e, x, weights());
  }
  e.set(converted(product, tf::resultDType(e)).reshaped(shape));
}

void evaluateConvolution(Evaluation& e) {
  const Operands operands(e);
  const Dims shape = convolutionShape(operands);
  const DType dtype = workingDType(e);
  if (numElements(shape) <= 0 || e.input(0).size() == 0 || e.input(1).size() == 0) {
    return e.set(kernels::zeros(tf::resultDType(e), shape));
  }
  const ConvDims dims = convDims(e.op.attr(attr::dimension_numbers));
  const Windows windows = *convolutionWindows(operands, dims);
  Tensor x = permutedCopy(converted(e.input(0), dtype), dims.input.channelsLast());
  x = withBatchGroupsAsChannels(x, e.op.intAttr(attr::batch_group_count));
  x = paddedForWindows(x, kernels::zeros(dtype, {}), windows, 1);
  const Dims order = dims.output.channelsLast();
  const bool isFast = dtype == DType::F32 && !windows.sizes.empty() && windows.sizes.size() <= 3;
  const Tensor sums =
      isFast ? convolveFast(e, x, dims, windows)
             : convolvePlain(e, x, standardKernel(e, dims, dtype), windows, permute(shape, order));
  e.set(permutedCopy(converted(sums, tf::resultDType(e)), inverseOrder(order)));
}

void evaluateFft(Evaluation& e) {
  const Dims shape = fftShape(Operands(e));
  if (numElements(shape) <= 0) return e.set(kernels::zeros(tf::resultDType(e), shape));
  const std::string_view kind = enumValue(e.op.attr(attr::fft_type));
  Tensor x = e.input(0);
  for (int64_t axis = x.rank() - std::ssize(e.op.intsAttr(attr::fft_length)); axis < x.rank();
       ++axis) {
    if (kind == "IRFFT" && axis == x.rank() - 1) x = wholeSpectrum(x, shape.back());
    x = kernels::fourierTransform(x, axis, kind[0] == 'I');
  }
  e.set(converted(e.require(kernels::slice(x, Dims(x.rank()), shape)), tf::resultDType(e)));
}

// A matrix that is not positive definite gives NaNs.
void evaluateCholesky(Evaluation& e) {
  refuseQuantized(e);
  const Dims shape = squareMatricesShape(Operands(e));
  if (isComplex(e.input(0).dtype())) fail("there is no kernel for complex matrices");
  if (e.input(0).size() == 0) return e.set(e.input(0));
  const bool isLower = e.op.boolAttr(attr::lower);
  const int64_t size = shape.back();
  const Tensor all = isLower ? e.input(0) : swappedMatrices(e.input(0));
  Tensors factors = kernels::split(all.reshaped({all.size() / size, size}), 0,
                                   Dims(all.size() / size / size, size));
  for (Tensor& factor : factors) {
    factor = kernels::cholesky(factor).value_or(Tensor::ofFloats(all.dtype(), {size, size}, {NAN}));
  }
  const Tensor lower = e.require(kernels::concat(factors, 0)).reshaped(shape);
  e.set(isLower ? lower : swappedMatrices(lower));
}

// x op(a) = b is transpose(op(a)) transpose(x) = transpose(b).
void evaluateTriangularSolve(Evaluation& e) {
  refuseQuantized(e);
  triangularSolveShape(Operands(e));
  const std::string_view transposition = enumValue(e.op.attr(attr::transpose_a));
  const bool isLeft = e.op.boolAttr(attr::left_side);
  const bool swaps = (transposition != "NO_TRANSPOSE") == isLeft;
  const bool isLower = e.op.boolAttr(attr::lower) != swaps;
  const bool hasUnitDiagonal = e.op.boolAttr(attr::unit_diagonal);
  Tensor a = swaps ? swappedMatrices(e.input(0)) : e.input(0);
  if (transposition == "ADJOINT") a = tf::apply(e, Unary::Conj, a);
  const Tensor b = isLeft ? swappedMatrices(e.input(1)) : e.input(1);  // a row for each system
  const int64_t size = b.dim(-1);
  kernels::Output x(DType::Complex128, b.shape());
  for (int64_t first = 0; first < b.size(); first += size) {
    const int64_t matrix = first / (size * b.dim(-2)) * size * size;
    for (int64_t step = 0; step < size; ++step) {
      const int64_t row = isLower ? step : size - 1 - step;
      std::complex<double> sum = b.complexAt(first + row);
      for (int64_t k = isLower ? 0 : row + 1; k < (isLower ? row : size); ++k) {
        sum -= a.complexAt(matrix + row * size + k) * x.current().complexAt(first + k);
      }
      x.setComplex(first + row,
                   hasUnitDiagonal ? sum : sum / a.complexAt(matrix + row * size + row));
    }
  }
  const Tensor solved = converted(x.finish(), b.dtype());
  e.set(isLeft ? swappedMatrices(solved) : solved);
}

void evaluateBatchNormInference(Evaluation& e) {
  const Features x(e);
  setNormResults(e, {x.normalized(x.vector(3), x.vector(4))});
}

void evaluateBatchNormTraining(Evaluation& e) {
  const Features x(e);
  const Tensor mean = x.over(Reduction::Mean, x.whole(0));
  const Tensor variance = x.over(Reduction::Mean, tf::apply(e, Unary::Square, x.centred(mean)));
  setNormResults(e, {x.normalized(mean, variance), mean, variance});
}

void evaluateBatchNormGrad(Evaluation& e) {
  const Features x(e);
  const Tensor gradient = x.whole(4);
  const Tensor standard = x.overDeviation(x.centred(x.vector(2)), x.vector(3));
  const Tensor weighted = x.times(gradient, standard);
  const Tensor explained = tf::apply(e, Binary::Add, x.over(Reduction::Mean, gradient),
                                     x.times(standard, x.over(Reduction::Mean, weighted)));
  setNormResults(e, {x.times(tf::apply(e, Binary::Sub, gradient, explained),
                             x.overDeviation(x.vector(1), x.vector(3))),
                     x.over(Reduction::Sum, weighted), x.over(Reduction::Sum, gradient)});
}

}  // namespace mini::hlo
