// Hashing, and an open-addressing map for the hot paths.
#pragma once

#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

namespace mini {

inline constexpr uint64_t kHashMultiplier = 0x9e3779b97f4a7c15;

constexpr uint64_t hashCombine(uint64_t seed, uint64_t value) {
  const uint64_t mixed = (seed ^ value) * kHashMultiplier;
  return mixed ^ (mixed >> 32);
}

uint64_t hashBytes(std::string_view bytes);

inline uint64_t hashOf(std::string_view text) { return hashBytes(text); }
inline uint64_t hashOf(uint64_t number) { return hashCombine(0, number); }
inline uint64_t hashOf(const void* pointer) { return hashOf(reinterpret_cast<uintptr_t>(pointer)); }

// Keys are pointers, numbers, string_views (not copied) or anything else with a hashOf overload.
// It cannot be iterated, so no output depends on addresses. Insertion invalidates references.
template <typename Key, typename Mapped>
class HashMap {
 public:
  size_t size() const { return size_; }
  bool contains(const Key& key) const { return find(key) != nullptr; }

  const Mapped* find(const Key& key) const {
    if (slots_.empty()) return nullptr;
    const Slot& slot = slots_[probe(key, tagOf(key))];
    return slot.tag ? &slot.mapped : nullptr;
  }
  Mapped* find(const Key& key) { return const_cast<Mapped*>(std::as_const(*this).find(key)); }

  // The mapped value, or a default one.
  Mapped lookup(const Key& key) const {
    const Mapped* found = find(key);
    return found ? *found : Mapped();
  }

  Mapped& operator[](const Key& key) {
    if (2 * size_ >= slots_.size()) rehash(slots_.empty() ? 16 : 2 * slots_.size());
    const uint32_t tag = tagOf(key);
    Slot& slot = slots_[probe(key, tag)];
    if (!slot.tag) {
      slot.key = key;
      slot.tag = tag;
      ++size_;
    }
    return slot.mapped;
  }

  // False, changing nothing, if the key is there already.
  bool insert(const Key& key, Mapped mapped = Mapped()) {
    const size_t before = size_;
    Mapped& slot = (*this)[key];
    if (size_ != before) slot = std::move(mapped);
    return size_ != before;
  }

  void reserve(size_t count) {
    size_t capacity = 16;
    while (capacity <= 2 * count) capacity *= 2;
    if (capacity > slots_.size()) rehash(capacity);
  }

  void clear() { *this = HashMap(); }

 private:
  struct Slot {
    Key key{};
    uint32_t tag = 0;  // the key's hash, never zero; zero marks a free slot
    Mapped mapped{};
  };

  static uint32_t tagOf(const Key& key) { return static_cast<uint32_t>(hashOf(key)) | 1U << 31; }

  size_t probe(const Key& key, uint32_t tag) const {
    const size_t mask = slots_.size() - 1;
    size_t index = tag & mask;
    while (slots_[index].tag && !(slots_[index].tag == tag && slots_[index].key == key)) {
      index = (index + 1) & mask;
    }
    return index;
  }

  void rehash(size_t capacity) {
    std::vector<Slot> old = std::exchange(slots_, std::vector<Slot>(capacity));
    for (Slot& slot : old) {
      if (slot.tag) slots_[probe(slot.key, slot.tag)] = std::move(slot);
    }
  }

  std::vector<Slot> slots_;
  size_t size_ = 0;
};

template <typename Key>
using HashSet = HashMap<Key, bool>;

}  // namespace mini
