#include "ir/support/allocator.h"

#include <bit>
#include <cstdlib>
#include <map>
#include <mutex>

#include "ir/support/error.h"
#include "ir/support/limits.h"
#include "ir/support/memory.h"
#include "ir/support/strings.h"

namespace mini {
namespace {

thread_local Allocator* allocatorOfThisThread = nullptr;

std::shared_ptr<void> fromSystem(size_t size) {
  return {allocateMemory(std::max<size_t>(size, 1)), std::free};
}

// Four sizes to a doubling, so that a tensor that grows in a loop leaves few buffers behind.
size_t shelfSize(size_t size) {
  const size_t step = std::max(std::bit_floor(size) / 4, BufferPool::kAlignment);
  return (size / step + 1) * step;
}

}  // namespace

size_t storageSize(DType dtype, DimsRef shape) {
  const int64_t count = numElements(shape);
  const auto width = static_cast<int64_t>(byteSize(dtype));
  if (count < 0 || count > limits::kConstantBytes / std::max<int64_t>(width, 1)) {
    fail("a tensor of shape [{}] is past the limit of {} bytes", join(shape),
         limits::kConstantBytes);
  }
  return count * width;
}

Allocator::Allocator() : outer_(std::exchange(allocatorOfThisThread, this)) {}

Allocator::~Allocator() { allocatorOfThisThread = outer_; }

std::shared_ptr<void> Allocator::allocate(size_t size) {
  return allocatorOfThisThread ? allocatorOfThisThread->provide(size) : fromSystem(size);
}

std::shared_ptr<void> AllocationLimit::provide(size_t size) {
  if (size > bytes_) fail("{} bytes are past the limit of {}", size, bytes_);
  return fromSystem(size);
}

struct BufferPool::Shelves {
  ~Shelves() {
    for (const auto& [size, buffers] : bySize) {
      for (void* buffer : buffers) std::free(buffer);
    }
  }

  std::mutex mutex;
  std::map<size_t, std::vector<void*>> bySize;
};

BufferPool::BufferPool() : shelves_(std::make_shared<Shelves>()) {}

std::shared_ptr<void> BufferPool::Use::provide(size_t size) {
  size = shelfSize(size);
  void* buffer = nullptr;
  {
    const std::lock_guard lock(pool_.shelves_->mutex);
    std::vector<void*>& shelf = pool_.shelves_->bySize[size];
    if (!shelf.empty()) {
      buffer = shelf.back();
      shelf.pop_back();
    }
  }
  if (!buffer) buffer = size >= kHugePage ? allocateMemory(size) : aligned_alloc(kAlignment, size);
  if (!buffer) throw std::bad_alloc();
  return {buffer, [size, pool = std::weak_ptr(pool_.shelves_)](void* freed) {
            const std::shared_ptr<Shelves> shelves = pool.lock();
            if (!shelves) return std::free(freed);
            const std::lock_guard lock(shelves->mutex);
            try {
              shelves->bySize[size].push_back(freed);
            } catch (const std::bad_alloc&) {
              std::free(freed);
            }
          }};
}

}  // namespace mini
