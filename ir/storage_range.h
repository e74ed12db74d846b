// The values that the storage of a quantized type can hold.
#pragma once

#include <utility>

#include "ir/type.h"

namespace mini {

// The least and the greatest. Unsigned 64-bit storage is held to what an int64_t can say.
inline std::pair<int64_t, int64_t> fullStorageRange(const Quantization& quantization) {
  const int valueBits = std::min(quantization.storageBits - quantization.isSigned, 63);
  const auto greatest = static_cast<int64_t>((uint64_t{1} << valueBits) - 1);
  return {quantization.isSigned ? -greatest - 1 : 0, greatest};
}

}  // namespace mini
