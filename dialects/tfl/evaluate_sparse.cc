// Sparse constants, which are expanded at once.
#include "dialects/kernels/output.h"
#include "dialects/tfl/attributes.h"
#include "dialects/tfl/evaluating.h"
#include "ir/support/allocator.h"
#include "ir/support/limits.h"

namespace mini::tfl {
namespace {

void check(bool condition) {
  if (!condition) fail("its sparsity does not fit its shape and its values");
}

// The levels of a sparse tensor are its axes, counted in blocks, and then the axes within a block.
class Expansion {
 public:
  Expansion(const Sparsity& sparsity, const Tensor& values, DimsRef shape, DType dtype)
      : levels_(sparsity.dimensions), values_(values), dense_(dtype, shape) {
    const Dims order(sparsity.traversalOrder.begin(), sparsity.traversalOrder.end());
    const auto rank = std::ssize(shape);
    check(order.size() == levels_.size() && isPermutation(order) && order.size() <= limits::kRank &&
          order.size() == shape.size() + sparsity.blockMap.size());
    Dims sizes = shape.toVector();
    Dims strides = kernels::rowMajorStrides(shape);
    for (const int64_t axis : sparsity.blockMap) {
      const auto level = std::ranges::find(order, std::ssize(sizes)) - order.begin();
      const int64_t block = levels_[level].denseSize;
      check(axis >= 0 && axis < rank && block > 0 && sizes[axis] % block == 0);
      sizes.push_back(block);
      strides.push_back(strides[axis]);
      sizes[axis] /= block;
      strides[axis] *= block;
    }
    sizes_ = permute(sizes, order);
    strides_ = permute(strides, order);
  }

  Tensor run() {
    if (dense_.size() > 0) visit(0, 0, 0);
    return dense_.finish();
  }

 private:
  // `position` counts the entries of the level before.
  void visit(size_t level, int64_t position, int64_t offset) {
    if (level == levels_.size()) {
      check(position < values_.size());
      return dense_.copy(offset, values_, position);
    }
    const Sparsity::Dimension& entries = levels_[level];
    const int64_t size = sizes_[level];
    check(!entries.isSparse || position + 1 < std::ssize(entries.segments));
    const int64_t first = entries.isSparse ? entries.segments[position] : position * size;
    const int64_t end = entries.isSparse ? entries.segments[position + 1] : first + size;
    check(first >= 0 && first <= end && end - first <= size);
    check(!entries.isSparse || end <= std::ssize(entries.indices));
    for (int64_t i = first; i < end; ++i) {
      const int64_t index = entries.isSparse ? entries.indices[i] : i - first;
      check(index >= 0 && index < size);
      visit(level + 1, i, offset + index * strides_[level]);
    }
  }

  Span<Sparsity::Dimension> levels_;
  const Tensor& values_;
  kernels::Output dense_;
  Dims sizes_;  // of each level
  Dims strides_;
};

}  // namespace

// Also pseudo_sparse_qconst.
void evaluateSparseConstant(Evaluation& e) {
  const Attribute values = e.op.attr(attr::compressed_data);
  const Type type = e.op.type();
  const DType dtype = type.storageDType();
  check(values.is(AttrKind::Dense) && type.isStatic() && byteSize(dtype) > 0 &&
        byteSize(dtype) == byteSize(values.tensor().dtype()));
  storageSize(dtype, type.shape());
  const Sparsity sparsity = sparsityOf(e.op.attr(attr::s_param));
  e.set(Expansion(sparsity, values.tensor(), type.shape(), dtype).run());
}

void evaluateDensify(Evaluation& e) { e.set(e.input(0)); }

}  // namespace mini::tfl
