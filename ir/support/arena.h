// A bump allocator. What it holds is never destroyed, so it must be trivially destructible.
#pragma once

#include <cstddef>
#include <memory>
#include <string_view>
#include <vector>

#include "ir/support/span.h"

namespace mini {

class Arena {
 public:
  Arena() = default;
  Arena(const Arena&) = delete;
  Arena& operator=(const Arena&) = delete;
  ~Arena();

  // Aligned for pointers and doubles.
  void* allocate(size_t size) {
    size = (size + 7) & ~size_t{7};
    if (size > static_cast<size_t>(end_ - next_)) grow(size);
    return std::exchange(next_, next_ + size);
  }

  template <typename T, typename... Args>
  T* make(Args&&... args) {
    static_assert(std::is_trivially_destructible_v<T>);
    return new (allocate(sizeof(T))) T(std::forward<Args>(args)...);
  }

  template <typename T>
  Span<T> copy(Span<T> items) {
    T* stored = static_cast<T*>(allocate(items.size() * sizeof(T)));
    std::uninitialized_copy(items.begin(), items.end(), stored);
    return Span<T>(stored, items.size());
  }

  std::string_view copy(std::string_view text) {
    return {copy(Span<char>(text.data(), text.size())).data(), text.size()};
  }

 private:
  void grow(size_t atLeast);

  char* next_ = nullptr;
  char* end_ = nullptr;
  size_t nextSlabSize_ = size_t{32} << 10;
  std::vector<void*> slabs_;
};

}  // namespace mini
