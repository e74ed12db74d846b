#include "dialects/kernels/square_matrices.h"

#include <algorithm>
#include <cmath>

#include "dialects/kernels/output.h"

namespace mini::kernels {
namespace {

using Rows = std::vector<std::vector<double>>;

bool isSquare(const Tensor& a) {
  return isFloat(a.dtype()) && a.rank() >= 2 && a.dim(-1) == a.dim(-2);
}

DimsRef batchShape(const Tensor& a) { return a.shape().first(a.rank() - 2); }

Rows matrixAt(const Tensor& a, int64_t index, bool transposes = false) {
  const int64_t size = a.dim(-1);
  Rows rows(size, std::vector<double>(size));
  for (int64_t i = 0; i < size; ++i) {
    for (int64_t j = 0; j < size; ++j) {
      (transposes ? rows[j][i] : rows[i][j]) = a.floatAt((index * size + i) * size + j);
    }
  }
  return rows;
}

// Turns the leading square of the rows into the identity. Gives the pivots, each negated if it took
// a swap, up to the first that is zero.
std::vector<double> eliminate(Rows& rows) {
  std::vector<double> pivots;
  for (size_t step = 0; step < rows.size(); ++step) {
    size_t best = step;
    for (size_t i = step; i < rows.size(); ++i) {
      if (std::abs(rows[i][step]) > std::abs(rows[best][step])) best = i;
    }
    std::swap(rows[step], rows[best]);
    const double pivot = rows[step][step];
    pivots.push_back(best == step ? pivot : -pivot);
    if (pivot == 0) break;
    for (double& element : rows[step]) element /= pivot;
    for (size_t i = 0; i < rows.size(); ++i) {
      const double factor = rows[i][step];
      if (i == step) continue;
      for (size_t j = step; j < rows[i].size(); ++j) rows[i][j] -= factor * rows[step][j];
    }
  }
  return pivots;
}

}  // namespace

std::optional<Tensor> solve(const Tensor& a, const Tensor* b, bool transposes) {
  const Tensor& like = b ? *b : a;
  if (!isSquare(a) || like.rank() != a.rank() || like.dtype() != a.dtype() ||
      like.shape().dropLast() != a.shape().dropLast()) {
    return std::nullopt;
  }
  const int64_t size = a.dim(-1);
  const int64_t columns = like.dim(-1);
  Output out(a.dtype(), like.shape());
  for (int64_t first = 0; first < out.size(); first += size * columns) {
    Rows rows = matrixAt(a, first / (size * columns), transposes);
    for (int64_t i = 0; i < size * columns; ++i) {
      rows[i / columns].push_back(b ? b->floatAt(first + i) : i / columns == i % columns);
    }
    if (eliminate(rows).back() == 0) return std::nullopt;
    for (int64_t i = 0; i < size * columns; ++i) {
      out.setFloat(first + i, rows[i / columns][size + i % columns]);
    }
  }
  return out.finish();
}

std::optional<Determinants> determinants(const Tensor& a) {
  if (!isSquare(a)) return std::nullopt;
  Output values(a.dtype(), batchShape(a));
  Output signs(a.dtype(), batchShape(a));
  Output logarithms(a.dtype(), batchShape(a));
  for (int64_t index = 0; index < values.size(); ++index) {
    Rows rows = matrixAt(a, index);
    double product = 1;
    double sign = 1;
    double logarithm = 0;
    for (const double pivot : eliminate(rows)) {
      product *= pivot;
      sign *= (pivot > 0) - (pivot < 0);
      logarithm += std::log(std::abs(pivot));
    }
    values.setFloat(index, product);
    signs.setFloat(index, sign);
    logarithms.setFloat(index, logarithm);
  }
  return Determinants{values.finish(), signs.finish(), logarithms.finish()};
}

std::optional<Tensor> cholesky(const Tensor& a) {
  if (!isSquare(a)) return std::nullopt;
  const int64_t size = a.dim(-1);
  Output out(a.dtype(), a.shape());
  for (int64_t first = 0; first < out.size(); first += size * size) {
    Rows rows = matrixAt(a, first / (size * size));
    for (int64_t i = 0; i < size; ++i) {
      for (int64_t j = 0; j <= i; ++j) {
        double rest = rows[i][j];
        for (int64_t k = 0; k < j; ++k) rest -= rows[i][k] * rows[j][k];
        if (j == i && !(rest > 0)) return std::nullopt;
        rows[i][j] = j == i ? std::sqrt(rest) : rest / rows[j][j];
        out.setFloat(first + i * size + j, rows[i][j]);
      }
    }
  }
  return out.finish();
}

}  // namespace mini::kernels
