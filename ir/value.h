// SSA values, and the lists of their uses.
#pragma once

#include <iterator>
#include <vector>

#include "ir/type.h"

namespace mini {

class Block;
class Operation;
class Use;
struct OpDef;

struct ValueStorage {
  Type type;
  Use* firstUse = nullptr;
  void* owner = nullptr;  // an Operation, or a Block
  uint32_t index : 31 = 0;
  uint32_t isArgument : 1 = 0;
  uint32_t scratch = 0;  // for one algorithm at a time, such as the printer's numbering
};

// Walks an intrusive list. The current node may be unlinked meanwhile.
template <typename Node>
class ListRange {
 public:
  class Iterator {
   public:
    using difference_type = std::ptrdiff_t;
    using value_type = Node;
    using pointer = Node*;
    using reference = Node&;
    using iterator_category = std::forward_iterator_tag;

    explicit Iterator(Node* node = nullptr) : node_(node), next_(node ? node->next() : nullptr) {
      if constexpr (requires { node->prefetchAhead(); }) {
        if (node) node->prefetchAhead();
      }
    }
    Node& operator*() const { return *node_; }
    Iterator& operator++() { return *this = Iterator(next_); }
    bool operator==(const Iterator& other) const { return node_ == other.node_; }

   private:
    Node* node_;
    Node* next_;
  };

  explicit ListRange(Node* first) : first_(first) {}
  Iterator begin() const { return Iterator(first_); }
  Iterator end() const { return Iterator(); }

 private:
  Node* first_;
};

// An op's result or a block's argument. It is a pointer, and may be null.
class Value {
 public:
  constexpr Value() = default;
  explicit Value(ValueStorage* storage) : storage_(storage) {}

  explicit operator bool() const { return storage_ != nullptr; }
  bool operator==(const Value&) const = default;
  ValueStorage* storage() const { return storage_; }

  Type type() const { return storage_->type; }
  void setType(Type type) const { storage_->type = type; }
  // Among its op's results or its block's arguments.
  size_t index() const { return storage_->index; }
  bool isArgument() const { return storage_->isArgument; }
  // Null for an argument.
  Operation* producer() const {
    return isArgument() ? nullptr : static_cast<Operation*>(storage_->owner);
  }
  // The producer, if it is that op.
  Operation* producer(const OpDef& def) const;
  // The block that has the argument, or the producer.
  Block* block() const;

  ListRange<Use> uses() const;
  bool isUnused() const { return storage_->firstUse == nullptr; }
  bool hasOneUse() const;
  // The user, if there is exactly one use.
  Operation* soleUser() const;
  void replaceAllUsesWith(Value other) const;

 private:
  ValueStorage* storage_ = nullptr;
};

using Values = std::vector<Value>;

inline uint64_t hashOf(Value value) { return hashOf(value.storage()); }

// One operand of one op: a node in its value's list of uses.
class Use {
 public:
  explicit Use(Operation* user) : user_(user) {}

  Value value() const { return value_; }
  Operation& user() const { return *user_; }
  size_t operandIndex() const;
  Use* next() const { return next_; }

  void set(Value value) {
    if (value_) {
      *link_ = next_;
      if (next_) next_->link_ = link_;
    }
    value_ = value;
    if (!value) return;
    link_ = &value.storage()->firstUse;
    next_ = std::exchange(*link_, this);
    if (next_) next_->link_ = &next_;
  }

 private:
  Value value_;
  Use* next_ = nullptr;
  Use** link_ = nullptr;  // the pointer that points here
  Operation* user_;
};

inline ListRange<Use> Value::uses() const { return ListRange<Use>(storage_->firstUse); }
inline bool Value::hasOneUse() const { return !isUnused() && !storage_->firstUse->next(); }

// A run of an op's operands (Stored is Use) or results (ValueStorage), seen as Values.
template <typename Stored>
class ValueRange {
 public:
  class Iterator {
   public:
    using difference_type = std::ptrdiff_t;
    using value_type = Value;
    using pointer = void;
    using reference = Value;
    using iterator_category = std::forward_iterator_tag;

    explicit Iterator(Stored* at = nullptr) : at_(at) {}
    Value operator*() const { return valueOf(*at_); }
    Iterator& operator++() { return *this = Iterator(at_ + 1); }
    Iterator operator++(int) { return std::exchange(*this, Iterator(at_ + 1)); }
    bool operator==(const Iterator&) const = default;

   private:
    Stored* at_;
  };

  ValueRange(Stored* first, size_t size) : first_(first), size_(size) {}

  Iterator begin() const { return Iterator(first_); }
  Iterator end() const { return Iterator(first_ + size_); }
  size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  Value operator[](size_t index) const { return valueOf(first_[index]); }
  Value front() const { return (*this)[0]; }
  Value back() const { return (*this)[size_ - 1]; }

  ValueRange slice(size_t start, size_t count) const { return {first_ + start, count}; }
  ValueRange first(size_t count) const { return slice(0, count); }
  ValueRange dropFirst(size_t count = 1) const { return slice(count, size_ - count); }
  ValueRange dropLast(size_t count = 1) const { return first(size_ - count); }
  Values toVector() const;
  Types types() const;

 private:
  static Value valueOf(const Use& use) { return use.value(); }
  static Value valueOf(ValueStorage& result) { return Value(&result); }

  Stored* first_;
  size_t size_;
};

using OperandRange = ValueRange<Use>;
using ResultRange = ValueRange<ValueStorage>;

Types typesOf(Span<Value> values);

}  // namespace mini
