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

// Finds entries, which are stored elsewhere, by their hashes. Only this part of a map is read at
// random, and at four bytes a slot it stays in the cache long after the entries have left it.
class HashIndex {
 public:
  static constexpr uint32_t kAbsent = UINT32_MAX;

  size_t capacity() const { return slots_.size() / 2; }
  // Forgets all entries, and makes room for at least `count`.
  void reset(size_t count);
  // `number` must be below the capacity.
  void add(uint32_t hash, uint32_t number) {
    uint32_t at = hash & mask_;
    while (slots_[at]) at = (at + 1) & mask_;
    slots_[at] = (hash & ~mask_) | (number + 1);
  }

  // The number of the entry that `matches`, or kAbsent.
  template <typename Predicate>
  uint32_t find(uint32_t hash, Predicate matches) const {
    if (slots_.empty()) return kAbsent;
    for (uint32_t at = hash & mask_; slots_[at]; at = (at + 1) & mask_) {
      const uint32_t number = (slots_[at] ^ (hash & ~mask_)) - 1;
      if (number < mask_ && matches(number)) return number;
    }
    return kAbsent;
  }

 private:
  // Under the mask, an entry's number plus one; above it, the rest of its hash. Zero is free.
  std::vector<uint32_t> slots_;
  uint32_t mask_ = 0;
};

// Keys are pointers, numbers, string_views (not copied) or anything else with a hashOf overload.
// It cannot be iterated, so no output depends on addresses. Insertion invalidates references.
template <typename Key, typename Mapped>
class HashMap {
 public:
  size_t size() const { return entries_.size(); }
  bool contains(const Key& key) const { return find(key) != nullptr; }

  const Mapped* find(const Key& key) const {
    if (entries_.empty()) return nullptr;
    const uint32_t number = numberOf(key, static_cast<uint32_t>(hashOf(key)));
    return number == HashIndex::kAbsent ? nullptr : &entries_[number].mapped;
  }
  Mapped* find(const Key& key) { return const_cast<Mapped*>(std::as_const(*this).find(key)); }

  // The mapped value, or a default one.
  Mapped lookup(const Key& key) const {
    const Mapped* found = find(key);
    return found ? *found : Mapped();
  }

  Mapped& operator[](const Key& key) {
    const auto hash = static_cast<uint32_t>(hashOf(key));
    const uint32_t number = numberOf(key, hash);
    return number == HashIndex::kAbsent ? append({key, hash}) : entries_[number].mapped;
  }

  // False, changing nothing, if the key is there already.
  bool insert(const Key& key, Mapped mapped = Mapped()) {
    const size_t before = size();
    Mapped& slot = (*this)[key];
    if (size() != before) slot = std::move(mapped);
    return size() != before;
  }

  void reserve(size_t count) {
    if (count <= index_.capacity()) return;
    index_.reset(count);
    entries_.reserve(index_.capacity());
    for (uint32_t i = 0; i < entries_.size(); ++i) index_.add(entries_[i].hash, i);
  }

  void clear() { *this = HashMap(); }

 private:
  struct Entry {
    Key key;
    uint32_t hash;
    Mapped mapped{};
  };

  uint32_t numberOf(const Key& key, uint32_t hash) const {
    return index_.find(hash, [&](uint32_t number) {
      return entries_[number].hash == hash && entries_[number].key == key;
    });
  }

  Mapped& append(Entry entry) {
    reserve(size() + 1);
    index_.add(entry.hash, static_cast<uint32_t>(size()));
    return entries_.emplace_back(std::move(entry)).mapped;
  }

  std::vector<Entry> entries_;  // in order of insertion, which is mostly that of later look-ups
  HashIndex index_;
};

template <typename Key>
using HashSet = HashMap<Key, bool>;

}  // namespace mini
