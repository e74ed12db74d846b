// A name in a model may be any bytes, but JSON and Graphviz take only UTF-8.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace mini {

// The size of the character that starts `text`, or zero if that is no UTF-8.
inline size_t utf8CharacterSize(std::string_view text) {
  const auto lead = static_cast<uint8_t>(text.front());
  if (lead < 0x80) return 1;
  const size_t size = lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
  if (lead < 0xc2 || lead > 0xf4 || text.size() < size) return 0;
  uint32_t code = lead & (0x7f >> size);
  for (const char byte : text.substr(1, size - 1)) {
    if ((byte & 0xc0) != 0x80) return 0;
    code = code << 6 | (byte & 0x3f);
  }
  const bool isOverlong = (size == 3 && code < 0x800) || (size == 4 && code < 0x10000);
  const bool isSurrogate = code >= 0xd800 && code < 0xe000;
  return isOverlong || isSurrogate || code > 0x10ffff ? 0 : size;
}

// `text`, with '?' for each byte that is no part of a character.
inline std::string asUtf8(std::string_view text) {
  std::string valid;
  while (!text.empty()) {
    const size_t size = utf8CharacterSize(text);
    valid += size == 0 ? "?" : text.substr(0, size);
    text.remove_prefix(size == 0 ? 1 : size);
  }
  return valid;
}

}  // namespace mini
