#include "ir/support/mapping.h"

#include <sys/mman.h>

#include <map>
#include <mutex>

#include "ir/support/memory.h"

namespace mini {
namespace {

// Those that one thread has made. A buffer may outlive its thread, and die on another.
struct Mappings {
  std::mutex mutex;
  std::map<void*, size_t> sizes;
};

const std::shared_ptr<Mappings>& mappingsOfThisThread() {
  thread_local const auto mappings = std::make_shared<Mappings>();
  return mappings;
}

// Of the whole huge pages in the range.
void advise(char* start, size_t size, int advice) {
  const size_t skipped = -reinterpret_cast<uintptr_t>(start) % kHugePage;
  if (size < skipped + kHugePage) return;
  madvise(start + skipped, (size - skipped) / kHugePage * kHugePage, advice);
}

}  // namespace

std::optional<Buffer> mapFile(int descriptor, size_t size) {
  const std::shared_ptr<Mappings>& mappings = mappingsOfThisThread();
  void* mapped = mmap(nullptr, size, PROT_READ, MAP_PRIVATE, descriptor, 0);
  if (mapped == MAP_FAILED) return std::nullopt;
  const std::shared_ptr<void> owner(mapped, [size, mappings](void* start) {
    const std::lock_guard lock(mappings->mutex);
    mappings->sizes.erase(start);
    munmap(start, size);
  });
  const std::lock_guard lock(mappings->mutex);
  mappings->sizes[mapped] = size;
  return Buffer::viewOf({static_cast<const char*>(mapped), size}, owner);
}

std::function<void()> mappedPagesReleaser() {
  return [mappings = mappingsOfThisThread()] {
    const std::lock_guard lock(mappings->mutex);
    for (const auto& [start, size] : mappings->sizes) madvise(start, size, MADV_DONTNEED);
  };
}

void moveBytes(std::string bytes, char* destination) {
  preferHugePages(destination, bytes.size());
  for (size_t at = 0; at < bytes.size();) {
    char* from = bytes.data() + at;
    const size_t size =
        std::min(kHugePage - reinterpret_cast<uintptr_t>(from) % kHugePage, bytes.size() - at);
    std::memcpy(destination + at, from, size);
    advise(from, size, MADV_DONTNEED);
    at += size;
  }
}

void preferHugePages([[maybe_unused]] char* start, [[maybe_unused]] size_t size) {
#ifdef MADV_HUGEPAGE
  advise(start, size, MADV_HUGEPAGE);
#endif
}

}  // namespace mini
