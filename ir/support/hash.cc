#include "ir/support/hash.h"

#include <algorithm>
#include <bit>
#include <cstring>
#include <new>

namespace mini {

uint64_t hashBytes(std::string_view bytes) {
  uint64_t hash = bytes.size();
  uint64_t word = 0;
  if (bytes.size() < sizeof(word)) {
    for (const char byte : bytes) word = word << 8 | static_cast<uint8_t>(byte);
  } else {
    // The last word may overlap the one before it.
    const char* last = bytes.data() + bytes.size() - sizeof(word);
    for (const char* at = bytes.data(); at < last; at += sizeof(word)) {
      std::memcpy(&word, at, sizeof(word));
      hash = (std::rotl(hash, 29) ^ word) * kHashMultiplier;
    }
    std::memcpy(&word, last, sizeof(word));
  }
  // Twice, because tables use the low bits, which one round leaves blind to the top byte.
  return hashCombine(hashCombine(hash, word), 0);
}

void HashIndex::reset(size_t count) {
  constexpr size_t kFewest = 8;
  constexpr size_t kMost = size_t{1} << 31;
  if (count > kMost) throw std::bad_alloc();
  slots_ = std::vector<uint32_t>(2 * std::bit_ceil(std::max(count, kFewest)));
  mask_ = static_cast<uint32_t>(slots_.size() - 1);
}

}  // namespace mini
