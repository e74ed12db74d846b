#include "dialects/kernels/fast/arithmetic.h"

#include <cmath>
#include <numeric>

#include "dialects/kernels/fast/dense.h"
#include "dialects/kernels/output.h"
#include "dialects/kernels/strided_view.h"
#include "ir/support/error.h"
#include "ir/support/threads.h"

namespace mini::kernels::fast {
namespace {

constexpr int64_t kElementsOfThread = 1 << 18;

// The shape of a result, in the fewest axes along each of which an operand is whole or repeated.
struct Broadcast {
  Broadcast(DimsRef shape, DimsRef x, DimsRef y) {
    const Dims ofX = broadcastStrides(x, shape.size());
    const Dims ofY = broadcastStrides(y, shape.size());
    for (size_t axis = 0; axis < shape.size(); ++axis) {
      if (shape[axis] == 1) continue;
      if (sizes.empty() || xStrides.back() != ofX[axis] * shape[axis] ||
          yStrides.back() != ofY[axis] * shape[axis]) {
        addAxis();
      }
      sizes.back() *= shape[axis];
      xStrides.back() = ofX[axis];
      yStrides.back() = ofY[axis];
    }
    if (sizes.empty()) addAxis();
  }

  void addAxis() {
    sizes.push_back(1);
    xStrides.push_back(0);
    yStrides.push_back(0);
  }

  Dims sizes;
  Dims xStrides;
  Dims yStrides;
};

Tensor expandedTo(const Tensor& x, DimsRef shape, DimsRef sizes, DimsRef strides) {
  if (x.size() == numElements(shape)) return x;
  const Fresh result(x.dtype(), shape);
  const Elements<uint32_t> in(x);
  Cursor rows(sizes.dropLast(), strides.dropLast());
  auto* out = result.data<uint32_t>();
  for (int64_t row = 0; row < result.size() / sizes.back(); ++row) {
    const uint32_t* from = in.data() + rows.next();
    for (int64_t i = 0; i < sizes.back(); ++i) *out++ = from[i * strides.back()];
  }
  return result.tensor();
}

int64_t offsetOfRow(int64_t row, DimsRef sizes, DimsRef strides) {
  int64_t offset = 0;
  for (size_t axis = sizes.size() - 1; axis-- > 0 && row > 0; row /= sizes[axis]) {
    offset += row % sizes[axis] * strides[axis];
  }
  return offset;
}

// Calls visit(in, out, length, routines) for each row.
template <typename Visit>
Tensor mapRows(const Tensor& x, const Visit& visit) {
  if (x.rank() == 0) fail("the input is a scalar");
  const Fresh result(DType::F32, x.shape());
  if (x.size() == 0) return result.tensor();
  const Elements<float> in(x);
  const int64_t length = x.dim(-1);
  const Routines& chosen = routines();
  parallelFor(x.size() / length, kElementsOfThread / 4 / length + 1, [&](size_t begin, size_t end) {
    for (size_t row = begin; row < end; ++row) {
      visit(in.data() + row * length, result.data<float>() + row * length, length, chosen);
    }
  });
  return result.tensor();
}

void combineWithNumber(const Routines& chosen, Combination op, const float* in, float number,
                       float* out, int64_t count) {
  chosen.combineFloats({op, reinterpret_cast<const char*>(in),
                        reinterpret_cast<const char*>(&number), false, true,
                        reinterpret_cast<char*>(out), count});
}

}  // namespace

Tensor combine(Combination op, const Tensor& x, const Tensor& y, Bounds bounds) {
  const auto shape = broadcastShapes(x.shape(), y.shape());
  if (!shape) fail("the shapes of the operands do not broadcast");
  if (x.dtype() != y.dtype() || (x.dtype() != DType::F32 && x.dtype() != DType::I32)) {
    fail("cannot combine {} with {}", spelling(x.dtype()), spelling(y.dtype()));
  }
  if (numElements(*shape) <= 0) return Fresh(x.dtype(), *shape).tensor();
  const Broadcast plan(*shape, x.shape(), y.shape());
  const int64_t length = plan.sizes.back();
  if (plan.sizes.size() > 1 && length < kMostLanes) {  // rows too short for vectors
    return combine(op, expandedTo(x, *shape, plan.sizes, plan.xStrides),
                   expandedTo(y, *shape, plan.sizes, plan.yStrides), bounds)
        .reshaped(*shape);
  }
  const Fresh result(x.dtype(), *shape);
  const Elements<char> xs(x);
  const Elements<char> ys(y);
  const int64_t xStep = plan.xStrides.back();
  const int64_t yStep = plan.yStrides.back();
  const auto routine =
      x.dtype() == DType::F32 ? routines().combineFloats : routines().combineIntegers;
  parallelFor(result.size(), kElementsOfThread, [&](int64_t at, int64_t end) {
    for (int64_t row = at / length; at < end; ++row) {
      const int64_t first = at - row * length;
      const int64_t count = std::min(length - first, end - at);
      routine({op,
               xs.data() + (offsetOfRow(row, plan.sizes, plan.xStrides) + first * xStep) * kWord,
               ys.data() + (offsetOfRow(row, plan.sizes, plan.yStrides) + first * yStep) * kWord,
               xStep == 0, yStep == 0, result.data() + at * kWord, count, bounds});
      at += count;
    }
  });
  return result.tensor();
}

Tensor applyCurve(Curve curve, const Tensor& x, Bounds bounds) {
  const Fresh result(DType::F32, x.shape());
  const Elements<float> in(x);
  const auto routine = routines().applyCurve;
  parallelFor(x.size(), kElementsOfThread, [&](size_t begin, size_t end) {
    routine(curve, in.data() + begin, result.data<float>() + begin, end - begin, bounds);
  });
  return result.tensor();
}

Tensor applyFunction(float (*function)(float), const Tensor& x) {
  const Fresh result(DType::F32, x.shape());
  const Elements<float> in(x);
  parallelFor(x.size(), kElementsOfThread / 8, [&](size_t begin, size_t end) {
    std::transform(in.data() + begin, in.data() + end, result.data<float>() + begin, function);
  });
  return result.tensor();
}

Tensor softmax(const Tensor& x, float beta) {
  return mapRows(x, [&](const float* in, float* out, int64_t length, const Routines& chosen) {
    const float largest = *std::max_element(in, in + length);
    combineWithNumber(chosen, Combination::Sub, in, largest, out, length);
    if (beta != 1) combineWithNumber(chosen, Combination::Mul, out, beta, out, length);
    chosen.applyCurve(Curve::Exp, out, out, length, {});
    const auto sum = static_cast<float>(std::reduce(out, out + length, 0.0));
    combineWithNumber(chosen, Combination::Div, out, sum, out, length);
  });
}

Tensor logSoftmax(const Tensor& x) {
  return mapRows(x, [](const float* in, float* out, int64_t length, const Routines& chosen) {
    const float largest = *std::max_element(in, in + length);
    combineWithNumber(chosen, Combination::Sub, in, largest, out, length);
    chosen.applyCurve(Curve::Exp, out, out, length, {});
    const auto logOfSum = static_cast<float>(std::log(std::reduce(out, out + length, 0.0)));
    for (int64_t i = 0; i < length; ++i) out[i] = in[i] - largest - logOfSum;
  });
}

Tensor l2Normalize(const Tensor& x, float leastNorm) {
  return mapRows(x, [&](const float* in, float* out, int64_t length, const Routines& chosen) {
    const float norm = std::sqrt(std::inner_product(in, in + length, in, 0.0F));
    combineWithNumber(chosen, Combination::Div, in, std::max(norm, leastNorm), out, length);
  });
}

Tensor standardize(const Tensor& x, float epsilon) {
  return mapRows(x, [&](const float* in, float* out, int64_t length, const Routines& chosen) {
    const auto count = static_cast<float>(length);
    const float mean = std::accumulate(in, in + length, 0.0F) / count;
    combineWithNumber(chosen, Combination::Sub, in, mean, out, length);
    const float variance = std::inner_product(out, out + length, out, 0.0F) / count;
    combineWithNumber(chosen, Combination::Div, out, std::sqrt(variance + epsilon), out, length);
  });
}

Tensor groupedAround(const Tensor& x, DimsRef axes) {
  Dims kept;
  Dims grouped;
  for (int64_t axis = 0; axis < x.rank(); ++axis) {
    (axes.contains(axis) || axes.contains(axis - x.rank()) ? grouped : kept).push_back(axis);
  }
  const auto sizeOf = [&](DimsRef some) { return numElements(permute(x.shape(), some)); };
  if (!grouped.empty() && grouped.back() - grouped.front() + 1 == std::ssize(grouped)) {
    const DimsRef others = kept;
    return x.reshaped({sizeOf(others.first(grouped.front())), sizeOf(grouped),
                       sizeOf(others.dropFirst(grouped.front()))});
  }
  const Dims shape = {sizeOf(kept), sizeOf(grouped), 1};
  kept.insert(kept.end(), grouped.begin(), grouped.end());
  return permutedCopy(x, kept).reshaped(shape);
}

Tensor sumAlongMiddle(const Tensor& x) {
  const int64_t size = x.dim(1);
  const int64_t inner = x.dim(2);
  Fresh result(DType::F32, {x.dim(0), inner});
  result.clear();
  if (x.size() == 0) return result.tensor();
  const Elements<float> in(x);
  const auto add = routines().combineFloats;
  const auto sumOne = [&](const float* row, float* sums) {
    if (inner == 1) {
      *sums = std::accumulate(row, row + size, 0.0F);
      return;
    }
    char* out = reinterpret_cast<char*>(sums);
    for (int64_t i = 0; i < size; ++i, row += inner) {
      add({Combination::Add, out, reinterpret_cast<const char*>(row), false, false, out, inner});
    }
  };
  parallelFor(x.dim(0), kElementsOfThread / (size * inner) + 1, [&](size_t begin, size_t end) {
    for (size_t i = begin; i < end; ++i) {
      sumOne(in.data() + i * size * inner, result.data<float>() + i * inner);
    }
  });
  return result.tensor();
}

}  // namespace mini::kernels::fast
