#include "importers/numpy/npy.h"

#include <locale>

#include "dialects/kernels/elementwise.h"
#include "dialects/kernels/layout.h"
#include "ir/support/error.h"
#include "ir/support/limits.h"
#include "ir/support/strings.h"

namespace mini::numpy {
namespace {

constexpr std::string_view kMagic = "\x93NUMPY";

struct ElementType {
  std::string_view code;
  DType dtype;
};

constexpr ElementType kElementTypes[] = {
    {"b1", DType::Bool}, {"i1", DType::I8},        {"i2", DType::I16},         {"i4", DType::I32},
    {"i8", DType::I64},  {"u1", DType::U8},        {"u2", DType::U16},         {"u4", DType::U32},
    {"u8", DType::U64},  {"f2", DType::F16},       {"f4", DType::F32},         {"f8", DType::F64},
    {"i1", DType::I4},   {"c8", DType::Complex64}, {"c16", DType::Complex128}, {"u1", DType::U4},
};

// The header is a Python dictionary. This gives what follows a key, or nothing.
std::string_view after(std::string_view header, std::string_view key) {
  const size_t colon = header.find(':', header.find(key));
  return colon == std::string_view::npos ? "" : trim(header.substr(colon + 1));
}

Buffer withBytesSwapped(const Buffer& bytes, size_t width) {
  return Buffer::filled(bytes.size(), [&](char* out) {
    bytes.copyTo(out);
    for (size_t at = 0; at < bytes.size(); at += width) std::reverse(out + at, out + at + width);
  });
}

std::optional<std::string> utf8From(std::string_view utf32) {
  std::u32string wide(utf32.size() / sizeof(char32_t), 0);
  std::memcpy(wide.data(), utf32.data(), utf32.size());
  std::u8string narrow(utf32.size(), 0);
  std::mbstate_t state = {};
  const char32_t* read = nullptr;
  char8_t* written = nullptr;
  const auto outcome =
      std::use_facet<std::codecvt<char32_t, char8_t, std::mbstate_t>>(std::locale::classic())
          .out(state, wide.data(), wide.data() + wide.size(), read, narrow.data(),
               narrow.data() + narrow.size(), written);
  if (outcome == std::codecvt_base::error) return std::nullopt;
  return std::string(narrow.data(), written);
}

std::string headerOf(std::string_view descr, DimsRef shape) {
  const std::string dictionary =
      fmt::format("{{'descr': '{}', 'fortran_order': False, 'shape': ({}{}), }}", descr,
                  join(shape), shape.size() == 1 ? "," : "");
  constexpr size_t kPrefix = 10;
  constexpr size_t kAlignment = 64;
  const size_t length =
      (kPrefix + dictionary.size()) / kAlignment * kAlignment + kAlignment - kPrefix;
  return fmt::format("{}\x01{}{}{}{:<{}}\n", kMagic, '\0', static_cast<char>(length % 256),
                     static_cast<char>(length / 256), dictionary, length - 1);
}

void writeStrings(const Tensor& tensor, FunctionRef<void(std::string_view)> write) {
  size_t width = 1;
  for (int64_t i = 0; i < tensor.size(); ++i) width = std::max(width, tensor.stringAt(i).size());
  write(headerOf(fmt::format("|S{}", width), tensor.shape()));
  for (int64_t i = 0; i < tensor.size(); ++i) {
    std::string padded(tensor.stringAt(i));
    padded.resize(width);
    write(padded);
  }
}

}  // namespace

ArrayReader::ArrayReader(std::string origin, Source source, uint64_t size)
    : origin_(std::move(origin)), source_(std::move(source)) {
  readHeader(size);
}

ArrayReader::ArrayReader(std::string origin, const Buffer& file)
    : ArrayReader(
          std::move(origin),
          [file, at = size_t{0}](size_t size) mutable {
            size = std::min(size, file.size() - at);
            return file.slice(std::exchange(at, at + size), size);
          },
          file.size()) {}

Buffer ArrayReader::readExactly(size_t size) {
  Buffer bytes = source_(size);
  if (bytes.size() != size) fail("{} is cut short", origin_);
  return bytes;
}

void ArrayReader::readHeader(uint64_t size) {
  const Buffer start = source_(kMagic.size() + 2);
  if (!isNpyFile(start.view()) || start.size() < kMagic.size() + 2) {
    fail("{} is no .npy array, as numpy.save writes it", origin_);
  }
  const Buffer lengthBytes = readExactly(start.view()[kMagic.size()] == 1 ? 2 : 4);
  uint32_t length = 0;
  std::memcpy(&length, lengthBytes.data(), lengthBytes.size());
  const uint64_t headerEnd = start.size() + lengthBytes.size() + length;
  if (headerEnd > size) fail("{} is cut short", origin_);
  const Buffer header = readExactly(length);

  const std::string_view descr = after(header.view(), "'descr'");
  const std::string_view sizes = after(header.view(), "'shape'");
  if (descr.starts_with('[')) fail("{} is an array of records; save each field by itself", origin_);
  if (!descr.starts_with('\'') || !sizes.starts_with('(')) fail("{} has a damaged header", origin_);
  readElementType(descr.substr(1, descr.find('\'', 1) - 1));
  isColumnMajor_ = after(header.view(), "'fortran_order'").starts_with("True");
  for (std::string text : splitAndTrim(sizes.substr(1, sizes.find(')') - 1), ',')) {
    if (text.ends_with('L')) text.pop_back();  // Python 2's long
    if (!text.empty()) shape_.push_back(parseInteger(text).value_or(-1));
    if (!text.empty() && shape_.back() < 0) fail("{} has a damaged header", origin_);
  }
  const int64_t count = numElements(shape_);
  if (count < 0 || shape_.size() > limits::kRank) fail("{} has a damaged header", origin_);
  if (static_cast<uint64_t>(count) > (size - headerEnd) / width_) {
    fail("{} is cut short: it has {} bytes for an array of shape [{}]", origin_, size - headerEnd,
         join(shape_));
  }
}

void ArrayReader::readElementType(std::string_view descr) {
  isBigEndian_ = descr.starts_with('>');
  const std::string_view code =
      descr.substr(std::min(descr.find_first_not_of("<>|="), descr.size()));
  if (code.starts_with('O')) {
    fail("{} holds pickled Python objects; give it a dtype of numbers, `str` or `bytes`", origin_);
  }
  const int64_t count = code.empty() ? 0 : parseInteger(code.substr(1)).value_or(0);
  if (count > 0 && count <= INT32_MAX) {
    kind_ = code[0];
    width_ = count * (kind_ == 'U' ? sizeof(char32_t) : 1);
    dtype_ = DType::String;
    if (kind_ == 'U' || kind_ == 'S') return;
  }
  for (const ElementType& type : kElementTypes) {
    dtype_ = type.dtype;
    if (type.code == code) return;
  }
  fail("{} has elements of type '{}', which no model takes", origin_, descr.substr(0, 16));
}

Tensor ArrayReader::readElements(DimsRef shape) {
  Buffer bytes = readExactly(numElements(shape) * width_);
  if (isBigEndian_ && kind_ != 'S') {
    bytes =
        withBytesSwapped(bytes, kind_ == 'U' ? sizeof(char32_t) : width_ / (kind_ == 'c' ? 2 : 1));
  }
  if (dtype_ != DType::String) return {dtype_, shape, bytes};
  std::vector<std::string> strings;
  for (size_t at = 0; at < bytes.size(); at += width_) {
    const std::string_view stored = bytes.view().substr(at, width_);
    const std::optional<std::string> text = kind_ == 'U' ? utf8From(stored) : std::string(stored);
    if (!text) fail("{} has a string that is no Unicode", origin_);
    strings.push_back(text->substr(0, text->find_last_not_of('\0') + 1));
  }
  return Tensor::ofStrings(shape, std::vector<std::string_view>(strings.begin(), strings.end()));
}

Tensor ArrayReader::readAll() {
  if (!isColumnMajor_) return readElements(shape_);
  Dims order(shape_.size());
  std::iota(order.rbegin(), order.rend(), 0);
  const Tensor result = *kernels::transpose(readElements(permute(shape_, order)), order);
  result.bytes().data();
  return result;
}

Tensor ArrayReader::readRows(int64_t count) {
  if (shape_.empty() || count < 0 || count > shape_[0] - nextRow_) {
    fail("{} has too few rows", origin_);
  }
  Dims shape = shape_;
  shape[0] = count;
  Dims begin(shape.size());
  begin[0] = std::exchange(nextRow_, nextRow_ + count);
  if (!isColumnMajor_) return readElements(shape);
  if (!whole_) whole_ = readAll();
  return *kernels::slice(*whole_, begin, shape);
}

bool isNpyFile(std::string_view bytes) { return bytes.starts_with(kMagic); }

void writeArray(const Tensor& tensor, FunctionRef<void(std::string_view)> write) {
  if (tensor.dtype() == DType::String) return writeStrings(tensor, write);
  for (const ElementType& type : kElementTypes) {
    if (type.dtype != tensor.dtype()) continue;
    write(headerOf(fmt::format("{}{}", byteSize(type.dtype) == 1 ? '|' : '<', type.code),
                   tensor.shape()));
    return write(tensor.expanded().bytes().view());
  }
  writeArray(*kernels::cast(tensor, DType::F32), write);
}

}  // namespace mini::numpy
