#include "ir/support/buffer.h"

#include <atomic>
#include <cstring>
#include <mutex>

#include "ir/support/allocator.h"
#include "ir/support/formula.h"
#include "ir/support/hash.h"
#include "ir/support/repetition.h"

namespace mini {

struct Buffer::Recipe {
  uint64_t hash = 0;
  std::function<void(char*)> fill;
  std::mutex computing;
  Buffer result;
  std::atomic<bool> isKept = false;
};

Buffer Buffer::copyOf(std::string_view bytes) {
  if (bytes.empty()) return {};
  return filled(bytes.size(), [&](char* out) { std::memcpy(out, bytes.data(), bytes.size()); });
}

Buffer Buffer::owning(std::string bytes) {
  const auto owner = std::make_shared<const std::string>(std::move(bytes));
  return viewOf(*owner, owner);
}

Buffer Buffer::viewOf(std::string_view bytes, std::shared_ptr<const void> owner) {
  Buffer buffer;
  buffer.data_ = bytes.data();
  buffer.size_ = bytes.size();
  buffer.owner_ = std::move(owner);
  return buffer;
}

Buffer Buffer::filled(size_t size, FunctionRef<void(char*)> fill) {
  std::shared_ptr<void> owner = Allocator::allocate(size);
  char* memory = static_cast<char*>(owner.get());
  Buffer buffer = viewOf({memory, size}, std::move(owner));
  fill(memory);
  return buffer;
}

Buffer Buffer::deferred(size_t size, uint64_t recipeHash, std::function<void(char*)> fill) {
  const auto recipe = std::make_shared<Recipe>();
  recipe->hash = recipeHash;
  recipe->fill = std::move(fill);
  Buffer buffer;
  buffer.size_ = size;
  buffer.recipe_ = recipe.get();
  buffer.owner_ = recipe;
  return buffer;
}

bool Buffer::isDeferred() const { return recipe_ && !recipe_->isKept; }

const std::function<void(char*)>* Buffer::deferredFill() const {
  return isDeferred() ? &recipe_->fill : nullptr;
}

const char* Buffer::compute() const {
  if (!recipe_->isKept) {
    const std::lock_guard lock(recipe_->computing);
    if (!recipe_->isKept) recipe_->result = filled(size_, recipe_->fill);
    recipe_->isKept = true;
  }
  return recipe_->result.data_;
}

Buffer Buffer::slice(size_t offset, size_t size) const {
  return viewOf({data() + offset, size}, owner_);
}

Buffer Buffer::slice(std::string_view part) const { return viewOf(part, owner_); }

void Buffer::copyTo(char* destination) const {
  if (isDeferred()) return recipe_->fill(destination);
  if (!empty()) std::memcpy(destination, data(), size_);
}

Buffer Buffer::computed() const {
  if (!recipe_) return *this;
  return isDeferred() ? filled(size_, recipe_->fill) : recipe_->result;
}

uint64_t Buffer::sampledHash() const {
  if (recipe_) return hashCombine(recipe_->hash, size_);
  constexpr size_t kSamples = 4;
  constexpr size_t kSampleSize = 64;
  if (size_ <= kSamples * kSampleSize) return hashBytes(view());
  const size_t stride = (size_ - kSampleSize) / (kSamples - 1);
  uint64_t hash = size_;
  for (size_t i = 0; i < kSamples; ++i) {
    hash = hashCombine(hash, hashBytes(view().substr(i * stride, kSampleSize)));
  }
  return hash;
}

bool Buffer::sameBytes(const Buffer& other) const {
  if (size_ != other.size_) return false;
  if (data_ == other.data_ && recipe_ == other.recipe_) return true;
  if ((isDeferred() || other.isDeferred()) && sampledHash() != other.sampledHash()) return false;
  if (recipe_ && other.recipe_) {
    const auto* one = recipe_->fill.target<Formula::Fill>();
    const auto* two = other.recipe_->fill.target<Formula::Fill>();
    if (one && two && one->formula->equals(*two->formula)) return true;
  }
  const Repetition* ours = Repetition::behind(*this);
  const Repetition* theirs = Repetition::behind(other);
  if (ours && theirs) return ours->element.view() == theirs->element.view();
  return computed().view() == other.computed().view();
}

}  // namespace mini
