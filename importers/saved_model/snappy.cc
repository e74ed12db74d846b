// The length of the result, then elements: each is literal bytes, or a copy of earlier output.
#include "importers/saved_model/snappy.h"

#include "importers/protobuf/wire.h"

namespace mini::saved_model {
namespace {

// The low two bits of an element's first byte.
enum Element { kLiteral, kShortCopy, kCopy, kFarCopy };

[[noreturn]] void malformed() { fail("a compressed block is malformed"); }

std::string_view take(std::string_view& bytes, size_t count) {
  if (count > bytes.size()) malformed();
  return std::exchange(bytes, bytes.substr(count)).substr(0, count);
}

size_t takeLittleEndian(std::string_view& bytes, size_t width) {
  uint32_t number = 0;
  std::memcpy(&number, take(bytes, width).data(), width);
  return number;
}

// The source may overlap what is being written, which repeats it.
void appendCopy(std::string& output, size_t distance, size_t length) {
  if (distance == 0 || distance > output.size()) malformed();
  for (size_t i = 0; i < length; ++i) output += output[output.size() - distance];
}

}  // namespace

std::string uncompressSnappy(std::string_view bytes) {
  constexpr size_t kInlineLengths = 60;  // a larger value tells how many bytes hold the length
  const uint64_t size = wire::takeVarint(bytes);
  std::string output;
  while (!bytes.empty()) {
    const size_t tag = takeLittleEndian(bytes, 1);
    const size_t value = tag >> 2;
    switch (tag & 3) {
      case kLiteral: {
        const bool isInline = value < kInlineLengths;
        output += take(
            bytes, 1 + (isInline ? value : takeLittleEndian(bytes, value - kInlineLengths + 1)));
        break;
      }
      case kShortCopy:
        appendCopy(output, (value >> 3) << 8 | takeLittleEndian(bytes, 1), 4 + (value & 7));
        break;
      default:
        appendCopy(output, takeLittleEndian(bytes, (tag & 3) == kCopy ? 2 : 4), 1 + value);
    }
  }
  if (output.size() != size) malformed();
  return output;
}

}  // namespace mini::saved_model
