// NumPy's .npy format: a header, then the elements of one array.
#pragma once

#include <functional>
#include <string>

#include "ir/support/tensor.h"

namespace mini::numpy {

// Reads one array, whole or a few rows at a time, so that memory need not grow with the file.
// Everything throws an Error that names `origin`.
class ArrayReader {
 public:
  // Gives the next `size` bytes, or fewer at the end.
  using Source = std::function<Buffer(size_t size)>;

  // `size` is that of the whole .npy file.
  ArrayReader(std::string origin, Source source, uint64_t size);
  // Its arrays are views into the file.
  ArrayReader(std::string origin, const Buffer& file);

  // Arrays of bytes and of Unicode are strings.
  DType dtype() const { return dtype_; }
  DimsRef shape() const { return shape_; }

  Tensor readAll();
  // The next `count` indices of the first axis, which must exist.
  Tensor readRows(int64_t count);

 private:
  void readHeader(uint64_t size);
  void readElementType(std::string_view descr);
  Buffer readExactly(size_t size);
  Tensor readElements(DimsRef shape);

  std::string origin_;
  Source source_;
  DType dtype_ = DType::F32;
  Dims shape_;
  char kind_ = 'f';
  size_t width_ = 0;
  bool isBigEndian_ = false;
  bool isColumnMajor_ = false;
  int64_t nextRow_ = 0;
  std::optional<Tensor> whole_;  // of a column-major array, whose rows lie all over the file
};

bool isNpyFile(std::string_view bytes);

// Visits the bytes of a .npy file in order. Floats that NumPy lacks are written as f32.
void writeArray(const Tensor& tensor, FunctionRef<void(std::string_view)> write);

}  // namespace mini::numpy
