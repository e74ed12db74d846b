// Memory from the system, for arenas and tensors.
#pragma once

#include <cstddef>

namespace mini {

inline constexpr size_t kHugePage = size_t{2} << 20;

// Release it with std::free. Large blocks ask for huge pages, which spares most page faults.
// Throws std::bad_alloc.
void* allocateMemory(size_t size);

}  // namespace mini
