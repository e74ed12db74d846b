#include "ir/support/tensor.h"

#include <array>
#include <bit>

#include "ir/support/error.h"
#include "ir/support/hash.h"
#include "ir/support/limits.h"
#include "ir/support/repetition.h"
#include "ir/support/strings.h"

namespace mini {
namespace {

static_assert(std::endian::native == std::endian::little);

constexpr size_t kSmallestDeferred = size_t{16} << 10;

DType partOf(DType complex) { return complex == DType::Complex64 ? DType::F32 : DType::F64; }

int64_t saturate(double value) {
  constexpr double kLimit = 0x1p63;
  if (value >= kLimit) return INT64_MAX;
  if (value <= -kLimit) return INT64_MIN;
  return value == value ? static_cast<int64_t>(value) : 0;
}

// The low bytes of the result are the element, or the real part of a complex one.
template <typename Number>
uint64_t toBits(DType dtype, Number value) {
  if (dtype == DType::Bool) return value != 0;
  if (isComplex(dtype)) dtype = partOf(dtype);
  if (isFloat(dtype)) return floatToBits(dtype, static_cast<double>(value));
  if constexpr (std::is_floating_point_v<Number>) {
    return saturate(value);
  } else {
    return value;
  }
}

template <typename Number>
Buffer encode(DType dtype, Span<Number> values) {
  const size_t stride = byteSize(dtype);
  const size_t width = isComplex(dtype) ? stride / 2 : stride;
  std::string bytes(values.size() * stride, '\0');
  for (size_t i = 0; i < values.size(); ++i) {
    const uint64_t bits = toBits(dtype, values[i]);
    std::memcpy(bytes.data() + i * stride, &bits, width);
  }
  return Buffer::owning(std::move(bytes));
}

void requireExpandable(int64_t elements, size_t elementSize) {
  if (elements <= limits::kConstantBytes / static_cast<int64_t>(elementSize)) return;
  fail("a constant of {} elements is past the limit of {} bytes", elements, limits::kConstantBytes);
}

void repeat(std::string_view element, size_t totalSize, char* out) {
  std::memcpy(out, element.data(), element.size());
  for (size_t done = element.size(); done < totalSize; done *= 2) {
    std::memcpy(out + done, out, std::min(done, totalSize - done));
  }
}

}  // namespace

Tensor::Tensor(DType dtype, DimsRef shape, Buffer bytes) : dtype_(dtype), bytes_(std::move(bytes)) {
  const size_t width = byteSize(dtype);
  if (width == 0) fail("a constant cannot have elements of type '{}'", spelling(dtype));
  if (bytes_.size() % width != 0) {
    fail("{} bytes are no whole number of {} elements", bytes_.size(), spelling(dtype));
  }
  setShape(shape, bytes_.size() / width);
  if (size_ == 0) bytes_ = Buffer();
}

void Tensor::setShape(DimsRef shape, size_t storedElements) {
  const int64_t size = numElements(shape);
  if (size < 0) fail("a constant cannot have the shape [{}]", join(shape));
  if (storedElements != 1 && storedElements != static_cast<size_t>(size)) {
    fail("a constant of shape [{}] has {}", join(shape), countOf(storedElements, "element"));
  }
  shape_ = shape.toVector();
  size_ = size;
  splat_ = storedElements == 1 && size > 0;
}

Tensor Tensor::ofInts(DType dtype, DimsRef shape, Span<int64_t> values) {
  return {dtype, shape, encode(dtype, values)};
}

Tensor Tensor::ofFloats(DType dtype, DimsRef shape, Span<double> values) {
  return {dtype, shape, encode(dtype, values)};
}

Tensor Tensor::ofStrings(DimsRef shape, Span<std::string_view> values) {
  Tensor tensor;
  tensor.dtype_ = DType::String;
  tensor.setShape(shape, values.size());
  if (tensor.size_ == 0) return tensor;
  std::string bytes((values.size() + 1) * sizeof(uint64_t), '\0');
  for (size_t i = 0; i <= values.size(); ++i) {
    const uint64_t offset = bytes.size();
    std::memcpy(bytes.data() + i * sizeof(offset), &offset, sizeof(offset));
    if (i < values.size()) bytes += values[i];
  }
  tensor.bytes_ = Buffer::owning(std::move(bytes));
  return tensor;
}

int64_t Tensor::intAt(int64_t index) const {
  switch (dtype_) {
    case DType::Bool:
      return at<uint8_t>(index) != 0;
    case DType::I4:
    case DType::I8:
      return at<int8_t>(index);
    case DType::I16:
      return at<int16_t>(index);
    case DType::I32:
      return at<int32_t>(index);
    case DType::I64:
    case DType::U64:
      return at<int64_t>(index);
    case DType::U4:
    case DType::U8:
      return at<uint8_t>(index);
    case DType::U16:
      return at<uint16_t>(index);
    case DType::U32:
      return at<uint32_t>(index);
    default:
      return isFloat(dtype_) || isComplex(dtype_) ? saturate(floatAt(index)) : 0;
  }
}

double Tensor::floatAt(int64_t index) const {
  switch (dtype_) {
    case DType::F32:
      return at<float>(index);
    case DType::F64:
      return at<double>(index);
    case DType::F16:
    case DType::BF16:
      return floatFromBits(dtype_, at<uint16_t>(index));
    case DType::F8E4M3FN:
    case DType::F8E5M2:
      return floatFromBits(dtype_, at<uint8_t>(index));
    case DType::U64:
      return static_cast<double>(at<uint64_t>(index));
    default:
      return isComplex(dtype_) ? complexAt(index).real() : static_cast<double>(intAt(index));
  }
}

std::complex<double> Tensor::complexAt(int64_t index) const {
  if (dtype_ == DType::Complex64) {
    const auto parts = at<std::array<float, 2>>(index);
    return {parts[0], parts[1]};
  }
  if (dtype_ == DType::Complex128) {
    const auto parts = at<std::array<double, 2>>(index);
    return {parts[0], parts[1]};
  }
  return floatAt(index);
}

std::string_view Tensor::stringAt(int64_t index) const {
  if (dtype_ != DType::String) return {};
  uint64_t bounds[2];
  std::memcpy(bounds, bytes_.data() + (splat_ ? 0 : index) * sizeof(uint64_t), sizeof(bounds));
  return {bytes_.data() + bounds[0], bounds[1] - bounds[0]};
}

std::vector<int64_t> Tensor::ints() const {
  requireExpandable(size_, sizeof(int64_t));
  std::vector<int64_t> values(size_);
  for (int64_t i = 0; i < size_; ++i) values[i] = intAt(i);
  return values;
}

std::vector<double> Tensor::floats() const {
  requireExpandable(size_, sizeof(double));
  std::vector<double> values(size_);
  for (int64_t i = 0; i < size_; ++i) values[i] = floatAt(i);
  return values;
}

void Repetition::operator()(char* out) const { repeat(element.view(), size, out); }

Tensor Tensor::expanded() const {
  if (!splat_ || size_ == 1) return *this;
  requireExpandable(size_, bytes_.size());
  if (dtype_ == DType::String) {
    return ofStrings(shape_, std::vector<std::string_view>(size_, stringAt(0)));
  }
  const size_t totalSize = size_ * bytes_.size();
  const Repetition fill = {bytes_, totalSize};
  if (totalSize < kSmallestDeferred) return {dtype_, shape_, Buffer::filled(totalSize, fill)};
  return {dtype_, shape_, Buffer::deferred(totalSize, hashBytes(bytes_.view()), fill)};
}

Tensor Tensor::reshaped(DimsRef shape) const {
  Tensor result = *this;
  result.setShape(shape, splat_ ? 1 : size_);
  if (result.size_ == 0) result.bytes_ = Buffer();
  return result;
}

Tensor Tensor::compacted() const {
  if (splat_ || size_ == 0) return *this;
  if (dtype_ == DType::String) {
    for (int64_t i = 1; i < size_; ++i) {
      if (stringAt(i) != stringAt(0)) return *this;
    }
    return ofStrings(shape_, {stringAt(0)});
  }
  const size_t width = byteSize(dtype_);
  const std::string_view all = bytes_.view();
  if (all.substr(width) != all.substr(0, all.size() - width)) return *this;
  return {dtype_, shape_, Buffer::copyOf(all.substr(0, width))};
}

bool Tensor::allEqual(double value) const {
  if (size_ == 0 || dtype_ == DType::String) return false;
  for (int64_t i = 0; i < (splat_ ? 1 : size_); ++i) {
    if (complexAt(i) != value) return false;
  }
  return true;
}

bool operator==(const Tensor& a, const Tensor& b) {
  if (a.dtype_ != b.dtype_ || a.shape_ != b.shape_) return false;
  if (a.splat_ == b.splat_) return a.bytes_.sameBytes(b.bytes_);
  return a.compacted().bytes_.sameBytes(b.compacted().bytes_);
}

}  // namespace mini
