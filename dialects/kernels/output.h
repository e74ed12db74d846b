// What the kernels share: a result in the making, and strided walks.
#pragma once

#include "ir/support/tensor.h"

namespace mini::kernels {

// For a kernel that visits each element of a splat: asks the allocator for as much memory as if all
// were stored, so that one that has a limit can refuse.
void accountForElements(const Tensor& x);

// The elements of a result, which start as zeros or empty strings.
class Output {
 public:
  // A splat takes element 0 alone.
  Output(DType dtype, DimsRef shape, bool isSplat = false);

  // How many elements are stored.
  int64_t size() const { return size_; }

  // Of an integer or Bool result: wraps around.
  void setInt(int64_t index, int64_t value);
  // Of a float result: rounds.
  void setFloat(int64_t index, double value);
  void setComplex(int64_t index, std::complex<double> value);
  // From a tensor of the same type, which must outlive this.
  void copy(int64_t index, const Tensor& from, int64_t fromIndex, int64_t count = 1);

  // The numbers so far.
  const Tensor& current() const { return numbers_; }
  Tensor finish();

 private:
  DType dtype_;
  Dims shape_;
  int64_t size_;
  size_t width_;
  char* data_ = nullptr;  // numbers, or views of strings
  Buffer memory_;
  Tensor numbers_;
};

// Zeros for an empty shape, whose other sizes may multiply past 63 bits.
Dims rowMajorStrides(DimsRef shape);

// The strides that read a tensor of shape `from` as if it were broadcast to rank `rank`.
Dims broadcastStrides(DimsRef from, size_t rank);

// Visits the indices of a shape in row-major order, and gives the offset of each under `strides`.
class Cursor {
 public:
  Cursor(DimsRef shape, DimsRef strides, int64_t start = 0)
      : shape_(shape.toVector()), strides_(strides.toVector()), index_(shape.size()), at_(start) {}
  // Over a result of that shape, through an operand that broadcasts to it.
  Cursor(DimsRef shape, const Tensor& operand)
      : Cursor(shape, broadcastStrides(operand.shape(), shape.size())) {}

  // The current offset. Moves on.
  int64_t next() {
    const int64_t offset = at_;
    for (size_t axis = shape_.size(); axis-- > 0;) {
      if (++index_[axis] < shape_[axis]) {
        at_ += strides_[axis];
        break;
      }
      at_ -= strides_[axis] * (shape_[axis] - 1);
      index_[axis] = 0;
    }
    return offset;
  }

 private:
  Dims shape_;
  Dims strides_;
  Dims index_;
  int64_t at_;
};

// A shape seen as [outer, size, inner] around one axis.
struct AroundAxis {
  AroundAxis(DimsRef shape, int64_t axis)
      : outer(numElements(shape.first(axis))),
        size(shape[axis]),
        inner(numElements(shape.dropFirst(axis + 1))) {}

  int64_t outer;
  int64_t size;
  int64_t inner;
};

}  // namespace mini::kernels
