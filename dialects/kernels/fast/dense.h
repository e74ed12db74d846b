// Tensors as plain arrays, for loops that must be quick.
#pragma once

#include "ir/support/tensor.h"

namespace mini::kernels::fast {

// The same tensor with every element stored, and aligned for its type.
Tensor stored(const Tensor& x);

// The elements of a tensor whose C++ type is T.
template <typename T>
class Elements {
 public:
  explicit Elements(const Tensor& x)
      : tensor_(stored(x)), data_(reinterpret_cast<const T*>(tensor_.bytes().data())) {}

  const T* data() const { return data_; }
  T operator[](int64_t index) const { return data_[index]; }

 private:
  Tensor tensor_;
  const T* data_;
};

// A result in the making. Its elements start at a cache line and without a value, and a vector may
// be read at any of them. Throws an Error past limits::kConstantBytes.
class Fresh {
 public:
  Fresh(DType dtype, DimsRef shape);

  template <typename T = char>
  T* data() const {
    return reinterpret_cast<T*>(data_);
  }
  int64_t size() const { return tensor_.size(); }
  void clear();
  const Tensor& tensor() const { return tensor_; }

 private:
  char* data_ = nullptr;
  Tensor tensor_;
};

// x[index], without a copy. x must be stored().
Tensor partAt(const Tensor& x, int64_t index);

}  // namespace mini::kernels::fast
