// Strings, booleans and 4-bit numbers, which a file stores otherwise than a Tensor does.
#include "importers/tflite/constants.h"

#include "dialects/tf/mangling.h"

namespace mini::tflite {
namespace {

// Strings are a count, then count + 1 offsets from the buffer's start, then the bytes.
constexpr size_t kWord = sizeof(int32_t);

Buffer encodeStrings(const Tensor& tensor) {
  const auto count = static_cast<size_t>(tensor.size());
  size_t size = kWord * (std::min<size_t>(count, INT32_MAX) + 2);
  for (size_t i = 0; i < count && size <= INT32_MAX; ++i) size += tensor.stringAt(i).size();
  if (size > INT32_MAX) fail("a .tflite file cannot hold a string constant of over 2 GB");

  return Buffer::filled(size, [&](char* bytes) {
    const auto setWord = [&](size_t index, size_t value) {
      const auto word = static_cast<int32_t>(value);
      std::memcpy(bytes + kWord * index, &word, kWord);
    };
    setWord(0, count);
    size_t end = kWord * (count + 2);
    for (size_t i = 0; i < count; ++i) {
      setWord(i + 1, end);
      const std::string_view string = tensor.stringAt(i);
      end += string.copy(bytes + end, string.size());
    }
    setWord(count + 1, end);
  });
}

Tensor decodeStrings(DimsRef shape, size_t count, std::string_view bytes) {
  if (count == 0) return Tensor::ofStrings(shape, {});
  const auto word = [&](size_t index) -> size_t {
    uint32_t value = 0;
    std::memcpy(&value, bytes.data() + kWord * index, kWord);
    return value;
  };
  if (bytes.size() / kWord < count + 2 || word(0) != count) {
    fail("its buffer does not hold {} strings", count);
  }
  std::vector<std::string_view> strings;
  for (size_t i = 1; i <= count; ++i) {
    if (word(i) > word(i + 1) || word(i + 1) > bytes.size()) {
      fail("a string lies outside its buffer");
    }
    strings.push_back(bytes.substr(word(i), word(i + 1) - word(i)));
  }
  return Tensor::ofStrings(shape, strings);
}

// Two elements to a byte, the earlier in the low half.
Buffer encodeNibbles(const Buffer& elements) {
  return Buffer::filled((elements.size() + 1) / 2, [&](char* packed) {
    const char* bytes = elements.data();
    for (size_t i = 0; i < elements.size(); i += 2) {
      const int high = i + 1 < elements.size() ? bytes[i + 1] & 0xf : 0;
      packed[i / 2] = static_cast<char>((bytes[i] & 0xf) | high << 4);
    }
  });
}

Buffer decodeNibbles(size_t count, std::string_view packed) {
  return Buffer::filled(count, [&](char* bytes) {
    for (size_t i = 0; i < count; ++i) {
      const int nibble = (packed[i / 2] >> (i % 2 * 4)) & 0xf;
      bytes[i] = static_cast<char>(nibble < 8 ? nibble : nibble - 16);
    }
  });
}

Buffer decodeBools(size_t count, std::string_view stored) {
  return Buffer::filled(count, [&](char* bytes) {
    for (size_t i = 0; i < count; ++i) bytes[i] = static_cast<char>(stored[i] != 0);
  });
}

}  // namespace

Tensor elementsOf(Context& context, Attribute value) {
  if (value.is(AttrKind::Dense)) return value.tensor();
  if (const std::optional<Tensor> tensor = tf::decodeMangledTensor(context, value)) return *tensor;
  fail("a .tflite file cannot hold a constant of this kind: {}", value);
}

Buffer encodeElements(const Tensor& tensor) {
  if (tensor.dtype() == DType::String) return encodeStrings(tensor);
  if (tensor.size() == 0) return {};
  const Buffer elements = tensor.expanded().bytes();
  return bitWidth(tensor.dtype()) == 4 ? encodeNibbles(elements) : elements;
}

size_t elementsIn(DType dtype, size_t bytes) {
  return dtype == DType::I4 ? 2 * bytes : bytes / byteSize(dtype);
}

Tensor decodeElements(DType dtype, DimsRef shape, const Buffer& bytes) {
  if (numElements(shape) == kDynamic) fail("a constant must have a static shape");
  const auto count = static_cast<size_t>(numElements(shape));
  if (dtype == DType::String) return decodeStrings(shape, count, bytes.view());
  if (byteSize(dtype) == 0) fail("a constant cannot have elements of this type");
  const size_t stored = elementsIn(dtype, bytes.size());
  if (stored < count) fail("its buffer holds {} of its {} elements", stored, count);
  if (dtype == DType::I4) return {dtype, shape, decodeNibbles(count, bytes.view())};
  if (dtype == DType::Bool) return {dtype, shape, decodeBools(count, bytes.view())};
  return {dtype, shape, bytes.slice(0, count * byteSize(dtype))};
}

}  // namespace mini::tflite
