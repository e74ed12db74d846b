#include "dialects/kernels/scatter.h"

#include "dialects/kernels/output.h"
#include "dialects/kernels/scalar_math.h"
#include "dialects/kernels/shapes.h"
#include "ir/support/error.h"

namespace mini::kernels {
namespace {

bool combineInto(Output& out, int64_t at, Binary op, const Tensor& updates, int64_t from) {
  const Tensor& old = out.current();
  const DType dtype = old.dtype();
  if (isFloat(dtype)) {
    const auto value = applyToFloats(op, old.floatAt(at), updates.floatAt(from), dtype);
    if (value) out.setFloat(at, *value);
    return value.has_value();
  }
  if (isComplex(dtype)) {
    const auto value = applyToComplexes(op, old.complexAt(at), updates.complexAt(from));
    if (value) out.setComplex(at, *value);
    return value.has_value();
  }
  const auto value = applyToIntegers(op, old.intAt(at), updates.intAt(from), dtype);
  if (value) out.setInt(at, *value);
  return value.has_value();
}

}  // namespace

Tensor zeros(DType dtype, DimsRef shape) { return Output(dtype, shape, true).finish(); }

Tensor flatIndices(DimsRef shape) {
  Output out(DType::I64, shape);
  for (int64_t i = 0; i < out.size(); ++i) out.setInt(i, i);
  return out.finish();
}

Tensor takeElements(const Tensor& x, const Tensor& fallback, FunctionRef<int64_t(int64_t)> source) {
  if (x.dtype() != fallback.dtype()) fail("the operands differ in their element types");
  Output out(x.dtype(), fallback.shape());
  for (int64_t i = 0; i < out.size(); ++i) {
    const int64_t from = source(i);
    if (from < kNowhere || from >= x.size()) fail("an index is out of range");
    out.copy(i, from == kNowhere ? fallback : x, from == kNowhere ? i : from);
  }
  return out.finish();
}

Tensor scatterRows(const Tensor& target, int64_t rowSize, DimsRef rows, const Tensor& updates,
                   std::optional<Binary> combination) {
  if (updates.dtype() != target.dtype() || (combination && target.dtype() == DType::String) ||
      (updates.size() != 1 && updates.size() != numElements({std::ssize(rows), rowSize}))) {
    fail("updates of shape {} do not fit {} places in {}", dimsText(updates.shape()), rows.size(),
         dimsText(target.shape()));
  }
  if (rowSize == 0) return target;
  Output out(target.dtype(), target.shape());
  out.copy(0, target, 0, out.size());
  for (int64_t i = 0; i < std::ssize(rows); ++i) {
    if (rows[i] == kNowhere) continue;
    if (rows[i] < 0 || rows[i] >= out.size() / rowSize) {
      fail("the index {} is not in [0, {})", rows[i], out.size() / rowSize);
    }
    if (!combination) out.copy(rows[i] * rowSize, updates, i * rowSize, rowSize);
    for (int64_t j = 0; combination && j < rowSize; ++j) {
      if (!combineInto(out, rows[i] * rowSize + j, *combination, updates, i * rowSize + j)) {
        fail("an update has no result");
      }
    }
  }
  return out.finish();
}

Dims rowsAt(const Tensor& indices, DimsRef shape, bool ignoresBadIndices) {
  gatheredNdShape(shape, indices.shape());
  const int64_t depth = indices.dim(-1);
  Dims rows = flatIndices(indices.shape().dropLast()).ints();
  for (int64_t& row : rows) {
    const int64_t first = std::exchange(row, 0) * depth;
    for (int64_t axis = 0; axis < depth && row != kNowhere; ++axis) {
      const int64_t index = indices.intAt(first + axis);
      const bool isBad = index < 0 || index >= shape[axis];
      if (isBad && !ignoresBadIndices) fail("the index {} is not in [0, {})", index, shape[axis]);
      row = isBad ? kNowhere : addSizes(multiplySizes(row, shape[axis]), index);
    }
  }
  return rows;
}

}  // namespace mini::kernels
