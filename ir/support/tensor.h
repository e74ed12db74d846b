// A constant as plain data: element type, shape and bytes. It knows nothing of the IR.
#pragma once

#include <complex>
#include <cstring>
#include <string_view>

#include "ir/support/buffer.h"
#include "ir/support/dims.h"
#include "ir/support/dtype.h"

namespace mini {

// Elements are row-major and little-endian. A splat stores one element for all, so its shape may
// be far too large to expand. Copying a Tensor never copies elements.
class Tensor {
 public:
  Tensor() = default;
  // `bytes` holds every element, or exactly one, which makes a splat. Throws an Error otherwise.
  // Not for strings.
  Tensor(DType dtype, DimsRef shape, Buffer bytes);

  // Each takes every element, or one for a splat, and converts to any numeric `dtype`.
  static Tensor ofInts(DType dtype, DimsRef shape, Span<int64_t> values);
  static Tensor ofFloats(DType dtype, DimsRef shape, Span<double> values);
  static Tensor ofStrings(DimsRef shape, Span<std::string_view> values);

  static Tensor scalar(DType dtype, double value) { return ofFloats(dtype, {}, {value}); }
  static Tensor vector(DType dtype, Span<int64_t> values) {
    return ofInts(dtype, {static_cast<int64_t>(values.size())}, values);
  }

  DType dtype() const { return dtype_; }
  DimsRef shape() const { return shape_; }
  int64_t rank() const { return static_cast<int64_t>(shape_.size()); }
  int64_t dim(int64_t axis) const { return shape_[axis < 0 ? axis + rank() : axis]; }
  int64_t size() const { return size_; }
  // True if one element is stored, which includes every tensor of one element.
  bool isSplat() const { return splat_; }
  // Strings are stored as n + 1 offsets of 64 bits, then their bytes.
  const Buffer& bytes() const { return bytes_; }

  // By flat index, splat or not. `at` needs the stored C++ type; the others convert.
  template <typename T>
  T at(int64_t index) const {
    T value;
    std::memcpy(&value, bytes_.data() + (splat_ ? 0 : index) * sizeof(T), sizeof(T));
    return value;
  }
  int64_t intAt(int64_t index) const;
  double floatAt(int64_t index) const;
  std::complex<double> complexAt(int64_t index) const;
  std::string_view stringAt(int64_t index) const;

  // These three throw an Error past limits::kConstantBytes.
  std::vector<int64_t> ints() const;
  std::vector<double> floats() const;
  // With every element stored. A large result is deferred.
  Tensor expanded() const;

  // The same elements, which must be as many (or a splat), under another shape.
  Tensor reshaped(DimsRef shape) const;
  // A splat if all elements have the same bytes; else this tensor.
  Tensor compacted() const;
  // True for a numeric tensor that is not empty and has only this value.
  bool allEqual(double value) const;

  friend bool operator==(const Tensor& a, const Tensor& b);

 private:
  void setShape(DimsRef shape, size_t storedElements);

  DType dtype_ = DType::F32;
  bool splat_ = false;
  int64_t size_ = 0;
  Dims shape_;
  Buffer bytes_;
};

}  // namespace mini
