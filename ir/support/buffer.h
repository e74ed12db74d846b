// Immutable shared bytes: a view into a mapped file, owned memory, or a recipe not yet run.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "ir/support/span.h"

namespace mini {

// Copying a Buffer never copies bytes. The bytes may be unaligned.
class Buffer {
 public:
  Buffer() = default;

  static Buffer copyOf(std::string_view bytes);
  static Buffer owning(std::string bytes);
  // `owner` keeps the bytes alive; without one, the caller must.
  static Buffer viewOf(std::string_view bytes, std::shared_ptr<const void> owner = nullptr);
  // Fresh memory, which `fill` writes whole.
  static Buffer filled(size_t size, FunctionRef<void(char*)> fill);
  // Bytes that `fill` computes only once they are read. A transposed or scaled weight thus costs
  // no memory until the writer streams it out, and none at all if a later rewrite replaces it.
  // `recipeHash` must be equal for equal recipes on equal inputs. `fill` may run on any thread.
  static Buffer deferred(size_t size, uint64_t recipeHash, std::function<void(char*)> fill);

  size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  bool isDeferred() const;
  // The `fill` of a deferred buffer, in which its maker may recognize a recipe of its own. Or null.
  const std::function<void(char*)>* deferredFill() const;

  // These compute a deferred buffer, and keep the result.
  const char* data() const { return recipe_ ? compute() : data_; }
  std::string_view view() const { return {data(), size_}; }
  Buffer slice(size_t offset, size_t size) const;
  // The part of this buffer that `part` points to.
  Buffer slice(std::string_view part) const;

  // These keep nothing, and are safe on several threads at once.
  void copyTo(char* destination) const;
  Buffer computed() const;
  // Reads a few places only, and nothing of a deferred buffer.
  uint64_t sampledHash() const;
  // Deferred buffers are equal only if their recipes are, too.
  bool sameBytes(const Buffer& other) const;

 private:
  struct Recipe;
  const char* compute() const;

  const char* data_ = nullptr;
  size_t size_ = 0;
  std::shared_ptr<const void> owner_;
  Recipe* recipe_ = nullptr;  // kept alive by owner_
};

}  // namespace mini
