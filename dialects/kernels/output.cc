#include "dialects/kernels/output.h"

#include "ir/support/allocator.h"
#include "ir/support/error.h"
#include "ir/support/limits.h"
#include "ir/support/strings.h"

namespace mini::kernels {

void accountForElements(const Tensor& x) {
  if (x.isSplat() && x.size() > 1) Allocator::allocate(storageSize(x.dtype(), x.shape()));
}

Output::Output(DType dtype, DimsRef shape, bool isSplat)
    : dtype_(dtype),
      shape_(shape.toVector()),
      size_(std::min(numElements(shape), isSplat ? 1 : INT64_MAX)),
      width_(dtype == DType::String ? sizeof(std::string_view) : byteSize(dtype)) {
  if (size_ < 0 || size_ > limits::kConstantBytes / std::max<int64_t>(width_, 1)) {
    fail("a tensor of shape [{}] is past the limit of {} bytes", join(shape),
         limits::kConstantBytes);
  }
  const size_t bytes = size_ * width_;
  memory_ = Buffer::filled(bytes, [&](char* out) { std::memset(data_ = out, 0, bytes); });
  if (dtype != DType::String) numbers_ = Tensor(dtype, shape, memory_);
}

void Output::setInt(int64_t index, int64_t value) {
  if (dtype_ == DType::Bool) value = value != 0;
  if (dtype_ == DType::U4) value &= 15;
  if (dtype_ == DType::I4) value = ((value & 15) ^ 8) - 8;
  std::memcpy(data_ + index * width_, &value, width_);
}

void Output::setFloat(int64_t index, double value) {
  if (dtype_ == DType::F32) {
    const auto rounded = static_cast<float>(value);
    std::memcpy(data_ + index * sizeof(float), &rounded, sizeof(float));
    return;
  }
  const uint64_t bits = floatToBits(dtype_, value);
  std::memcpy(data_ + index * width_, &bits, width_);
}

void Output::setComplex(int64_t index, std::complex<double> value) {
  const std::complex<float> narrow(value);
  const void* stored = dtype_ == DType::Complex64 ? static_cast<const void*>(&narrow) : &value;
  std::memcpy(data_ + index * width_, stored, width_);
}

void Output::copy(int64_t index, const Tensor& from, int64_t fromIndex, int64_t count) {
  if (count == 0) return;
  if (dtype_ == DType::String) {
    auto* strings = reinterpret_cast<std::string_view*>(data_);
    for (int64_t i = 0; i < count; ++i) strings[index + i] = from.stringAt(fromIndex + i);
    return;
  }
  char* out = data_ + index * width_;
  const char* in = from.bytes().data();
  if (!from.isSplat()) {
    std::memcpy(out, in + fromIndex * width_, count * width_);
    return;
  }
  for (int64_t i = 0; i < count; ++i) std::memcpy(out + i * width_, in, width_);
}

Tensor Output::finish() {
  if (dtype_ != DType::String) return numbers_;
  const Span<std::string_view> strings(reinterpret_cast<std::string_view*>(data_), size_);
  int64_t bytes = 0;
  for (const std::string_view string : strings) bytes += std::ssize(string);
  accountForElements(Tensor::scalar(DType::U8, 0).reshaped({bytes}));
  return Tensor::ofStrings(shape_, strings);
}

Dims rowMajorStrides(DimsRef shape) {
  Dims strides(shape.size());
  if (shape.contains(0)) return strides;
  int64_t stride = 1;
  for (size_t axis = shape.size(); axis-- > 0;) {
    strides[axis] = stride;
    stride *= shape[axis];
  }
  return strides;
}

Dims broadcastStrides(DimsRef from, size_t rank) {
  Dims strides = rowMajorStrides(from);
  for (size_t axis = 0; axis < from.size(); ++axis) {
    if (from[axis] == 1) strides[axis] = 0;
  }
  strides.insert(strides.begin(), rank - from.size(), 0);
  return strides;
}

}  // namespace mini::kernels
