// Writes the attributes that hold tensors: dense, sparse and dense arrays.
#include "ir/attribute_text.h"
#include "ir/float_text.h"
#include "ir/support/hex.h"

namespace mini {
namespace {

// The float at that place in the stored bytes, where a complex number is two.
std::string floatAt(const Tensor& tensor, DType dtype, int64_t place) {
  uint64_t bits = 0;
  std::memcpy(&bits, tensor.bytes().data() + place * byteSize(dtype), byteSize(dtype));
  return floatText(dtype, bits);
}

// MLIR keeps booleans as bits, and nothing in the upper half of a 4-bit integer's byte.
Buffer bytesAsInMlir(const Tensor& tensor) {
  if (tensor.dtype() == DType::Bool) {
    std::string packed((tensor.size() + 7) / 8, '\0');
    for (int64_t i = 0; i < tensor.size(); ++i) {
      if (tensor.at<uint8_t>(i)) packed[i / 8] = static_cast<char>(packed[i / 8] | 1 << i % 8);
    }
    return Buffer::owning(std::move(packed));
  }
  if (tensor.dtype() != DType::I4) return tensor.bytes();
  std::string nibbles(tensor.bytes().view());
  for (char& byte : nibbles) byte &= 15;
  return Buffer::owning(std::move(nibbles));
}

// A splat if it can be one. Deferred elements are computed for the result alone.
Tensor readable(const Tensor& tensor) {
  if (!tensor.bytes().isDeferred()) return tensor.compacted();
  return Tensor(tensor.dtype(), tensor.shape(), tensor.bytes().computed()).compacted();
}

}  // namespace

bool AttributeWriter::elide(int64_t elements) {
  if (elideAbove_ < 0 || elements <= elideAbove_) return false;
  output_.write("dense_resource<__elided__>");
  return true;
}

void AttributeWriter::dense(Attribute attribute) {
  const Tensor tensor = readable(attribute.tensor());
  if (tensor.isSplat() || !elide(tensor.size())) {
    output_.write("dense<");
    // MLIR packs such as i48 into fewer bytes than we store.
    const int spareBits = bitWidth(tensor.dtype()) - attribute.type().bitWidth();
    elements(tensor,
             /*allowsHex=*/attribute.type().dtype() != DType::OtherInteger || spareBits < 8);
    output_.write('>');
  }
  typeSuffix(attribute.type());
}

void AttributeWriter::sparse(Attribute attribute) {
  const Tensor indices = readable(attribute.items()[0].tensor());
  if (!elide(indices.size())) {
    output_.write("sparse<");
    if (indices.size() != 0) {
      elements(indices, /*allowsHex=*/false);
      output_.write(", ");
      elements(readable(attribute.items()[1].tensor()), /*allowsHex=*/true);
    }
    output_.write('>');
  }
  typeSuffix(attribute.type());
}

void AttributeWriter::denseArray(Attribute attribute) {
  output_.write("array<");
  type(attribute.type());
  for (int64_t i = 0; i < attribute.tensor().size(); ++i) {
    output_.write(i == 0 ? ": " : ", ");
    element(attribute.tensor(), i);
  }
  output_.write('>');
}

void AttributeWriter::elements(const Tensor& tensor, bool allowsHex) {
  if (tensor.size() == 0) return;
  if (tensor.isSplat()) return element(tensor, 0);
  if (allowsHex && hexAbove_ >= 0 && tensor.size() > hexAbove_ && tensor.dtype() != DType::String) {
    return hex(tensor);
  }
  nestedElements(tensor);
}

void AttributeWriter::nestedElements(const Tensor& tensor) {
  Dims position(tensor.rank(), 0);
  int64_t closed = tensor.rank();
  for (int64_t i = 0; i < tensor.size(); ++i) {
    if (i > 0) output_.write(", ");
    for (; closed > 0; --closed) output_.write('[');
    element(tensor, i);
    for (int64_t axis = tensor.rank() - 1; axis >= 0; --axis, ++closed) {
      if (++position[axis] < tensor.dim(axis)) break;
      position[axis] = 0;
      output_.write(']');
    }
  }
}

void AttributeWriter::element(const Tensor& tensor, int64_t index) {
  const DType dtype = tensor.dtype();
  if (tensor.isSplat()) index = 0;
  if (dtype == DType::Bool) return output_.write(tensor.intAt(index) ? "true" : "false");
  if (dtype == DType::String) return quoted(tensor.stringAt(index));
  if (isFloat(dtype)) return output_.write(floatAt(tensor, dtype, index));
  if (!isComplex(dtype)) return integerOfType(tensor.intAt(index), isUnsignedInteger(dtype));
  const DType part = dtype == DType::Complex64 ? DType::F32 : DType::F64;
  output_.write(fmt::format("({},{})", floatAt(tensor, part, 2 * index),
                            floatAt(tensor, part, 2 * index + 1)));
}

// Piece by piece, so that the digits are still in the cache when they are written.
void AttributeWriter::hex(const Tensor& tensor) {
  constexpr size_t kPieceBytes = size_t{128} << 10;
  const Buffer stored = bytesAsInMlir(tensor);
  const std::string_view bytes = stored.view();
  std::string digits(2 * std::min(kPieceBytes, bytes.size()), '\0');
  output_.write("\"0x");
  for (size_t start = 0; start < bytes.size(); start += kPieceBytes) {
    const std::string_view piece = bytes.substr(start, kPieceBytes);
    encodeHex(piece, digits.data());
    output_.write(std::string_view(digits.data(), 2 * piece.size()));
  }
  output_.write('"');
}

}  // namespace mini
