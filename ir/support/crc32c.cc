// CRC-32C. A state is a polynomial over GF(2) whose highest bit is the coefficient of x^0.
#include "ir/support/crc32c.h"

#include <array>
#include <cstring>
#include <vector>

#include "ir/support/threads.h"

#if defined(__x86_64__)
#include <nmmintrin.h>
#define MINI_CRC_TARGET __attribute__((target("sse4.2")))
#elif defined(__aarch64__) && defined(__linux__)
#include <sys/auxv.h>
#if defined(__clang__)
#define MINI_CRC_TARGET __attribute__((target("crc")))
#else
#define MINI_CRC_TARGET __attribute__((target("+crc")))
#endif
#endif

namespace mini {
namespace {

constexpr uint32_t kPolynomial = 0x82f63b78;
constexpr uint32_t kOne = 1U << 31;

constexpr uint32_t timesX(uint32_t a) { return a & 1 ? (a >> 1) ^ kPolynomial : a >> 1; }

constexpr uint32_t multiply(uint32_t a, uint32_t b) {
  uint32_t product = 0;
  for (; a != 0; a <<= 1, b = timesX(b)) {
    if (a & kOne) product ^= b;
  }
  return product;
}

// The factor by which that many zero bytes multiply a state: x^(8 * count).
constexpr uint32_t shiftFactor(size_t count) {
  uint32_t factor = kOne;
  for (uint32_t power = kOne >> 8; count != 0; count >>= 1, power = multiply(power, power)) {
    if (count & 1) factor = multiply(factor, power);
  }
  return factor;
}

// kTables[k][b] is the state after the byte b and k zero bytes.
constexpr auto kTables = [] {
  std::array<std::array<uint32_t, 256>, 8> tables{};
  for (uint32_t byte = 0; byte < 256; ++byte) {
    uint32_t state = byte;
    for (auto& table : tables) {
      for (int bit = 0; bit < 8; ++bit) state = timesX(state);
      table[byte] = state;
    }
  }
  return tables;
}();

uint64_t wordAt(const char* bytes) {
  uint64_t word;
  std::memcpy(&word, bytes, sizeof word);
  return word;
}

#if defined(MINI_CRC_TARGET)

#if defined(__x86_64__)
bool hasInstructions() { return __builtin_cpu_supports("sse4.2"); }

MINI_CRC_TARGET inline uint32_t addWord(uint32_t state, uint64_t word) {
  return static_cast<uint32_t>(_mm_crc32_u64(state, word));
}
#else
bool hasInstructions() { return (getauxval(AT_HWCAP) & HWCAP_CRC32) != 0; }

MINI_CRC_TARGET inline uint32_t addWord(uint32_t state, uint64_t word) {
  asm("crc32cx %w0, %w0, %x1" : "+r"(state) : "r"(word));
  return state;
}
#endif

// The instruction takes three cycles and can start in each, so three lanes run side by side.
MINI_CRC_TARGET uint32_t crc32cByInstructions(std::string_view bytes, uint32_t earlier) {
  constexpr size_t kLane = 8192;
  constexpr uint32_t kLaneFactor = shiftFactor(kLane);
  uint32_t state = ~earlier;
  for (; bytes.size() >= 3 * kLane; bytes.remove_prefix(3 * kLane)) {
    uint32_t second = 0;
    uint32_t third = 0;
    for (const char *at = bytes.data(), *end = at + kLane; at != end; at += 8) {
      state = addWord(state, wordAt(at));
      second = addWord(second, wordAt(at + kLane));
      third = addWord(third, wordAt(at + 2 * kLane));
    }
    state = multiply(kLaneFactor, multiply(kLaneFactor, state) ^ second) ^ third;
  }
  for (; bytes.size() >= 8; bytes.remove_prefix(8)) state = addWord(state, wordAt(bytes.data()));
  return crc32cPortable(bytes, ~state);
}

#endif

uint32_t crc32cOnOneThread(std::string_view bytes, uint32_t earlier) {
#if defined(MINI_CRC_TARGET)
  if (hasInstructions()) return crc32cByInstructions(bytes, earlier);
#endif
  return crc32cPortable(bytes, earlier);
}

}  // namespace

uint32_t crc32cPortable(std::string_view bytes, uint32_t earlier) {
  uint32_t state = ~earlier;
  for (; bytes.size() >= 8; bytes.remove_prefix(8)) {
    const uint64_t word = wordAt(bytes.data()) ^ state;
    state = 0;
    for (int i = 0; i < 8; ++i) state ^= kTables[7 - i][(word >> 8 * i) & 0xff];
  }
  for (const char byte : bytes) state = (state >> 8) ^ kTables[0][(state ^ byte) & 0xff];
  return ~state;
}

uint32_t crc32c(std::string_view bytes, uint32_t earlier) {
  constexpr size_t kPiece = size_t{3} << 19;
  constexpr uint32_t kPieceFactor = shiftFactor(kPiece);
  if (bytes.size() < 2 * kPiece) return crc32cOnOneThread(bytes, earlier);

  std::vector<uint32_t> sums(bytes.size() / kPiece);
  parallelFor(sums.size(), 1, [&](size_t begin, size_t end) {
    for (size_t i = begin; i < end; ++i) {
      sums[i] = crc32cOnOneThread(bytes.substr(i * kPiece, kPiece), 0);
    }
  });
  for (const uint32_t sum : sums) earlier = multiply(kPieceFactor, earlier) ^ sum;
  return crc32cOnOneThread(bytes.substr(sums.size() * kPiece), earlier);
}

}  // namespace mini
