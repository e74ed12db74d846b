#include "ir/support/arena.h"

#include <cstdlib>

#include "ir/support/memory.h"

namespace mini {

Arena::~Arena() {
  for (void* slab : slabs_) std::free(slab);
}

void Arena::grow(size_t atLeast) {
  constexpr size_t kLargestSlab = size_t{2} << 20;
  const size_t size = std::max(atLeast, nextSlabSize_);
  nextSlabSize_ = std::min(2 * nextSlabSize_, kLargestSlab);
  void*& slab = slabs_.emplace_back();
  slab = allocateMemory(size);
  next_ = static_cast<char*>(slab);
  end_ = next_ + size;
}

}  // namespace mini
