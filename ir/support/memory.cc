#include "ir/support/memory.h"

#include <sys/mman.h>

#include <cstdlib>
#include <new>

namespace mini {

void* allocateMemory(size_t size) {
  const bool isLarge = size >= kHugePage;
  void* memory = nullptr;
  if (posix_memalign(&memory, isLarge ? kHugePage : alignof(std::max_align_t), size) != 0) {
    throw std::bad_alloc();
  }
#ifdef MADV_HUGEPAGE
  if (isLarge) madvise(memory, size / kHugePage * kHugePage, MADV_HUGEPAGE);
#endif
  return memory;
}

}  // namespace mini
