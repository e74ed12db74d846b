// Where the memory of new buffers comes from. Kernels just allocate; whoever calls them decides
// whether that memory is reused, and how much of it there may be.
#pragma once

#include <memory>

#include "ir/support/dims.h"
#include "ir/support/dtype.h"

namespace mini {

// The bytes of a tensor with every element stored. Throws an Error past limits::kConstantBytes.
size_t storageSize(DType dtype, DimsRef shape);

// While one lives, Buffer::filled draws from it on the thread that made it.
class Allocator {
 public:
  Allocator(const Allocator&) = delete;
  Allocator& operator=(const Allocator&) = delete;

  // From this thread's allocator, or else from the system.
  static std::shared_ptr<void> allocate(size_t size);

 protected:
  Allocator();
  ~Allocator();
  virtual std::shared_ptr<void> provide(size_t size) = 0;

 private:
  Allocator* outer_;
};

// Throws an Error for a buffer of more than that.
class AllocationLimit final : Allocator {
 public:
  explicit AllocationLimit(size_t bytes) : bytes_(bytes) {}

 private:
  std::shared_ptr<void> provide(size_t size) override;

  size_t bytes_;
};

// Freed buffers, kept for the next of their size. Buffers may outlive it, and die on any thread.
class BufferPool {
 public:
  static constexpr size_t kAlignment = 64;

  BufferPool();

  class Use final : Allocator {
   public:
    explicit Use(BufferPool& pool) : pool_(pool) {}

   private:
    std::shared_ptr<void> provide(size_t size) override;

    BufferPool& pool_;
  };

 private:
  struct Shelves;
  std::shared_ptr<Shelves> shelves_;
};

}  // namespace mini
