#include "ir/support/hex.h"

#include <atomic>

#include "ir/support/threads.h"

#if defined(__x86_64__)
#include <immintrin.h>
#elif defined(__aarch64__)
#include <arm_neon.h>
#endif

namespace mini {
namespace {

constexpr size_t kBytesPerThread = size_t{1} << 20;

bool decodePortably(const char* digits, size_t size, char* bytes) {
  int signs = 0;
  for (size_t i = 0; i < size; ++i) {
    const int high = hexDigitValue(digits[2 * i]);
    const int low = hexDigitValue(digits[2 * i + 1]);
    signs |= high | low;
    bytes[i] = static_cast<char>(high * 16 + low);
  }
  return signs >= 0;
}

void encodePortably(const char* bytes, size_t size, char* digits) {
  for (size_t i = 0; i < size; ++i) {
    const auto byte = static_cast<uint8_t>(bytes[i]);
    digits[2 * i] = kHexDigits[byte >> 4];
    digits[2 * i + 1] = kHexDigits[byte & 15];
  }
}

// The vector decoders share one idea. With wrapping bytes, c - '0' is at most 9 just for a decimal
// digit, and (c | 0x20) - 'a' at most 5 just for a letter; the digit's value is then the smaller of
// the first and the second plus 10.

#if defined(__x86_64__)

[[gnu::target("ssse3")]] bool decodeSsse3(const char* digits, size_t size, char* bytes) {
  __m128i faults = _mm_setzero_si128();
  size_t i = 0;
  for (; i + 8 <= size; i += 8) {
    const __m128i text = _mm_loadu_si128(reinterpret_cast<const __m128i*>(digits + 2 * i));
    const __m128i decimal = _mm_sub_epi8(text, _mm_set1_epi8('0'));
    const __m128i letter =
        _mm_sub_epi8(_mm_or_si128(text, _mm_set1_epi8(0x20)), _mm_set1_epi8('a'));
    faults = _mm_or_si128(faults, _mm_min_epu8(_mm_subs_epu8(decimal, _mm_set1_epi8(9)),
                                               _mm_subs_epu8(letter, _mm_set1_epi8(5))));
    const __m128i nibbles = _mm_min_epu8(decimal, _mm_add_epi8(letter, _mm_set1_epi8(10)));
    const __m128i pairs = _mm_maddubs_epi16(nibbles, _mm_set1_epi16(0x0110));
    _mm_storel_epi64(reinterpret_cast<__m128i*>(bytes + i), _mm_packus_epi16(pairs, pairs));
  }
  return _mm_movemask_epi8(_mm_cmpeq_epi8(faults, _mm_setzero_si128())) == 0xffff &&
         decodePortably(digits + 2 * i, size - i, bytes + i);
}

[[gnu::target("ssse3")]] void encodeSsse3(const char* bytes, size_t size, char* digits) {
  const __m128i table = _mm_loadu_si128(reinterpret_cast<const __m128i*>(kHexDigits));
  const __m128i nibble = _mm_set1_epi8(15);
  size_t i = 0;
  for (; i + 16 <= size; i += 16) {
    const __m128i data = _mm_loadu_si128(reinterpret_cast<const __m128i*>(bytes + i));
    const __m128i high = _mm_shuffle_epi8(table, _mm_and_si128(_mm_srli_epi16(data, 4), nibble));
    const __m128i low = _mm_shuffle_epi8(table, _mm_and_si128(data, nibble));
    auto* destination = reinterpret_cast<__m128i*>(digits + 2 * i);
    _mm_storeu_si128(destination, _mm_unpacklo_epi8(high, low));
    _mm_storeu_si128(destination + 1, _mm_unpackhi_epi8(high, low));
  }
  encodePortably(bytes + i, size - i, digits + 2 * i);
}

[[gnu::target("avx2")]] bool decodeAvx2(const char* digits, size_t size, char* bytes) {
  __m256i faults = _mm256_setzero_si256();
  size_t i = 0;
  for (; i + 16 <= size; i += 16) {
    const __m256i text = _mm256_loadu_si256(reinterpret_cast<const __m256i*>(digits + 2 * i));
    const __m256i decimal = _mm256_sub_epi8(text, _mm256_set1_epi8('0'));
    const __m256i letter =
        _mm256_sub_epi8(_mm256_or_si256(text, _mm256_set1_epi8(0x20)), _mm256_set1_epi8('a'));
    faults =
        _mm256_or_si256(faults, _mm256_min_epu8(_mm256_subs_epu8(decimal, _mm256_set1_epi8(9)),
                                                _mm256_subs_epu8(letter, _mm256_set1_epi8(5))));
    const __m256i nibbles = _mm256_min_epu8(decimal, _mm256_add_epi8(letter, _mm256_set1_epi8(10)));
    const __m256i pairs = _mm256_maddubs_epi16(nibbles, _mm256_set1_epi16(0x0110));
    _mm_storeu_si128(
        reinterpret_cast<__m128i*>(bytes + i),
        _mm_packus_epi16(_mm256_castsi256_si128(pairs), _mm256_extracti128_si256(pairs, 1)));
  }
  return _mm256_testz_si256(faults, faults) && decodePortably(digits + 2 * i, size - i, bytes + i);
}

[[gnu::target("avx2")]] void encodeAvx2(const char* bytes, size_t size, char* digits) {
  const __m256i table =
      _mm256_broadcastsi128_si256(_mm_loadu_si128(reinterpret_cast<const __m128i*>(kHexDigits)));
  size_t i = 0;
  for (; i + 16 <= size; i += 16) {
    const __m256i words =
        _mm256_cvtepu8_epi16(_mm_loadu_si128(reinterpret_cast<const __m128i*>(bytes + i)));
    const __m256i nibbles =
        _mm256_and_si256(_mm256_or_si256(_mm256_srli_epi16(words, 4), _mm256_slli_epi16(words, 8)),
                         _mm256_set1_epi8(15));
    _mm256_storeu_si256(reinterpret_cast<__m256i*>(digits + 2 * i),
                        _mm256_shuffle_epi8(table, nibbles));
  }
  encodePortably(bytes + i, size - i, digits + 2 * i);
}

#elif defined(__aarch64__)

uint8x16_t nibblesOf(uint8x16_t text, uint8x16_t& faults) {
  const uint8x16_t decimal = vsubq_u8(text, vdupq_n_u8('0'));
  const uint8x16_t letter = vsubq_u8(vorrq_u8(text, vdupq_n_u8(0x20)), vdupq_n_u8('a'));
  faults = vorrq_u8(faults,
                    vminq_u8(vqsubq_u8(decimal, vdupq_n_u8(9)), vqsubq_u8(letter, vdupq_n_u8(5))));
  return vminq_u8(decimal, vaddq_u8(letter, vdupq_n_u8(10)));
}

bool decodeNeon(const char* digits, size_t size, char* bytes) {
  uint8x16_t faults = vdupq_n_u8(0);
  size_t i = 0;
  for (; i + 16 <= size; i += 16) {
    const uint8x16x2_t text = vld2q_u8(reinterpret_cast<const uint8_t*>(digits + 2 * i));
    const uint8x16_t high = nibblesOf(text.val[0], faults);
    const uint8x16_t low = nibblesOf(text.val[1], faults);
    vst1q_u8(reinterpret_cast<uint8_t*>(bytes + i), vsliq_n_u8(low, high, 4));
  }
  return vmaxvq_u8(faults) == 0 && decodePortably(digits + 2 * i, size - i, bytes + i);
}

void encodeNeon(const char* bytes, size_t size, char* digits) {
  const uint8x16_t table = vld1q_u8(reinterpret_cast<const uint8_t*>(kHexDigits));
  size_t i = 0;
  for (; i + 16 <= size; i += 16) {
    const uint8x16_t data = vld1q_u8(reinterpret_cast<const uint8_t*>(bytes + i));
    const uint8x16x2_t text = {{vqtbl1q_u8(table, vshrq_n_u8(data, 4)),
                                vqtbl1q_u8(table, vandq_u8(data, vdupq_n_u8(15)))}};
    vst2q_u8(reinterpret_cast<uint8_t*>(digits + 2 * i), text);
  }
  encodePortably(bytes + i, size - i, digits + 2 * i);
}

#endif

constexpr HexCodec kCodecs[] = {
    {"portable", decodePortably, encodePortably},
#if defined(__x86_64__)
    {"ssse3", decodeSsse3, encodeSsse3},
    {"avx2", decodeAvx2, encodeAvx2},
#elif defined(__aarch64__)
    {"neon", decodeNeon, encodeNeon},
#endif
};

}  // namespace

Span<HexCodec> hexCodecs() {
  const Span<HexCodec> all = kCodecs;
#if defined(__x86_64__)
  if (!__builtin_cpu_supports("ssse3")) return all.first(1);
  if (!__builtin_cpu_supports("avx2")) return all.first(2);
#endif
  return all;
}

std::optional<Buffer> decodeHex(std::string_view digits) {
  if (digits.size() % 2 != 0) return std::nullopt;
  const auto decode = hexCodecs().back().decode;
  const size_t size = digits.size() / 2;
  std::atomic<bool> isValid = true;
  Buffer result = Buffer::filled(size, [&](char* bytes) {
    parallelFor(size, kBytesPerThread, [&](size_t begin, size_t end) {
      if (!decode(digits.data() + 2 * begin, end - begin, bytes + begin)) isValid = false;
    });
  });
  if (!isValid) return std::nullopt;
  return result;
}

void encodeHex(std::string_view bytes, char* digits) {
  const auto encode = hexCodecs().back().encode;
  parallelFor(bytes.size(), kBytesPerThread, [&](size_t begin, size_t end) {
    encode(bytes.data() + begin, end - begin, digits + 2 * begin);
  });
}

std::string encodeHex(std::string_view bytes) {
  std::string digits(2 * bytes.size(), '\0');
  encodeHex(bytes, digits.data());
  return digits;
}

}  // namespace mini
