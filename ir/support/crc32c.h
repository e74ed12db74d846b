// CRC-32C (Castagnoli), with the processor's instructions where it has them.
#pragma once

#include <cstdint>
#include <string_view>

namespace mini {

// The checksum of some earlier bytes, whose checksum was `earlier`, followed by `bytes`.
// Large inputs are spread over threads.
uint32_t crc32c(std::string_view bytes, uint32_t earlier = 0);

// The same on any processor, and on one thread.
uint32_t crc32cPortable(std::string_view bytes, uint32_t earlier = 0);

}  // namespace mini
