#include "dialects/kernels/output.h"

#include "ir/support/error.h"
#include "ir/support/limits.h"

namespace mini::kernels {

bool isAffordable(DimsRef shape, DType dtype, size_t inputBytes) {
  const int64_t count = numElements(shape);
  const auto width = static_cast<int64_t>(dtype == DType::String ? 8 : byteSize(dtype));
  const int64_t budget = static_cast<int64_t>(inputBytes) + limits::kFoldGrowthBytes;
  return count >= 0 && width > 0 && count <= budget / width;
}

Output::Output(DType dtype, DimsRef shape, bool isSplat)
    : dtype_(dtype),
      shape_(shape.toVector()),
      size_(std::min(numElements(shape), isSplat ? 1 : INT64_MAX)),
      width_(byteSize(dtype)),
      bytes_(size_ * width_, '\0'),
      strings_(dtype == DType::String ? size_ : 0) {}

void Output::setInt(int64_t index, int64_t value) {
  if (dtype_ == DType::Bool) value = value != 0;
  if (dtype_ == DType::U4) value &= 15;
  if (dtype_ == DType::I4) value = ((value & 15) ^ 8) - 8;
  std::memcpy(bytes_.data() + index * width_, &value, width_);
}

void Output::setFloat(int64_t index, double value) {
  if (dtype_ == DType::F32) {
    const auto rounded = static_cast<float>(value);
    std::memcpy(bytes_.data() + index * sizeof(float), &rounded, sizeof(float));
    return;
  }
  const uint64_t bits = floatToBits(dtype_, value);
  std::memcpy(bytes_.data() + index * width_, &bits, width_);
}

void Output::setComplex(int64_t index, std::complex<double> value) {
  const std::complex<float> narrow(value);
  const void* stored = dtype_ == DType::Complex64 ? static_cast<const void*>(&narrow) : &value;
  std::memcpy(bytes_.data() + index * width_, stored, width_);
}

void Output::copy(int64_t index, const Tensor& from, int64_t fromIndex, int64_t count) {
  if (count == 0) return;
  if (dtype_ == DType::String) {
    for (int64_t i = 0; i < count; ++i) strings_[index + i] = from.stringAt(fromIndex + i);
    return;
  }
  char* out = bytes_.data() + index * width_;
  const char* in = from.bytes().data();
  if (!from.isSplat()) {
    std::memcpy(out, in + fromIndex * width_, count * width_);
    return;
  }
  for (int64_t i = 0; i < count; ++i) std::memcpy(out + i * width_, in, width_);
}

Tensor Output::finish() {
  if (dtype_ != DType::String) return {dtype_, shape_, Buffer::owning(std::move(bytes_))};
  // isAffordable() counts strings, and cannot know how long those are that get repeated.
  int64_t bytes = 0;
  for (const std::string_view string : strings_) bytes += std::ssize(string);
  if (bytes > limits::kConstantBytes) {
    fail("a constant of {} bytes is past the limit of {}", bytes, limits::kConstantBytes);
  }
  return Tensor::ofStrings(shape_, strings_);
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
