// Gives each distinct type and attribute one home in a context, and frees large tensors that no op
// holds any more.
#pragma once

#include <deque>

#include "ir/attribute.h"
#include "ir/support/arena.h"

namespace mini {

class Uniquer {
 public:
  explicit Uniquer(Arena& arena) : arena_(arena) {}

  // What the key points to is copied if it is new.
  Type type(const TypeStorage& key);
  Attribute attribute(const AttributeStorage& key);
  // A new attribute every time: its elements are never hashed.
  Attribute largeTensor(const AttributeStorage& key);

  // Ops and enclosing attributes count as holders of a large tensor.
  static void hold(Attribute attribute) {
    if (attribute.storage()->isLarge) ++attribute.storage()->holders;
  }
  void release(Attribute attribute) {
    if (attribute.storage()->isLarge && --attribute.storage()->holders == 0) {
      released_.push_back(attribute);
    }
  }
  // Call this only where nobody can be about to put a released tensor on another op.
  void freeReleasedTensors();

  Type scalarTypes[static_cast<size_t>(DType::Other)];

 private:
  // A storage that hashes and compares by content.
  template <typename Storage>
  struct Key {
    const Storage* storage = nullptr;
    uint64_t hash = 0;

    bool operator==(const Key& other) const { return equal(*storage, *other.storage); }
    friend uint64_t hashOf(const Key& key) { return key.hash; }
  };
  static bool equal(const TypeStorage& a, const TypeStorage& b);
  static bool equal(const AttributeStorage& a, const AttributeStorage& b);
  AttributeStorage* store(const AttributeStorage& key);

  Arena& arena_;
  HashMap<Key<TypeStorage>, Type> types_;
  HashMap<Key<AttributeStorage>, Attribute> attributes_;
  std::deque<Tensor> tensors_;
  std::vector<Attribute> released_;
};

}  // namespace mini
