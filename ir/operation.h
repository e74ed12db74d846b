// Operations, and the blocks and regions that nest them.
#pragma once

#include "ir/context.h"
#include "ir/value.h"

namespace mini {

class Region;

// Everything that is needed to make an operation.
struct OpParts {
  Span<Value> operands;
  Span<Type> resultTypes;
  Span<NamedAttribute> attributes;  // in any order; null values are left out
  size_t numRegions = 0;
  Span<Block*> successors;
};

// One arena allocation:
//
//   [ Operation | results | regions | successors | operands | attributes ]
//
// Operands and attributes move elsewhere in the arena if they outgrow their place. An erased op
// keeps its memory, so a stale pointer can still ask isErased(). Constness is shallow.
class Operation {
 public:
  // In no block yet. Builder is the usual way to make one.
  static Operation& create(Context& context, const OpDef& def, Location location,
                           const OpParts& parts);

  Context& context() const { return *context_; }
  const OpDef& def() const { return *def_; }
  std::string_view name() const { return def_->name; }
  bool is(const OpDef& def) const { return def_ == &def; }
  bool isAnyOf(Span<OpRef> defs) const;
  bool isIn(const Dialect& dialect) const { return def_->dialect == &dialect; }
  bool has(Trait trait) const { return def_->has(trait); }
  Location location() const { return location_; }
  void setLocation(Location location) { location_ = location; }

  size_t numOperands() const { return numOperands_; }
  Value operand(size_t index) const { return operands_[index].value(); }
  Use& use(size_t index) const { return operands_[index]; }
  OperandRange operands() const { return {operands_, numOperands_}; }
  // The operands of the declaration's `group`th entry. The op must have been verified.
  OperandRange operandGroup(size_t group) const;
  void setOperand(size_t index, Value value) { operands_[index].set(value); }
  void setOperands(Span<Value> values);

  size_t numResults() const { return numResults_; }
  Value result(size_t index = 0) const { return Value(resultStorage() + index); }
  ResultRange results() const { return {resultStorage(), numResults_}; }
  ResultRange resultGroup(size_t group) const;
  // Of the first result.
  Type type() const { return result().type(); }
  bool isUnused() const;

  // Sorted by name. Declared attributes and others are kept together.
  Span<NamedAttribute> attributes() const { return {attributes_, numAttributes_}; }
  // Null if absent.
  Attribute attr(Identifier name) const { return findAttribute(attributes(), name); }
  // These fall back on the declared default, and then on null, zero or nothing.
  Attribute attrOrDefault(Identifier name) const;
  int64_t intAttr(Identifier name) const;
  bool boolAttr(Identifier name) const;
  double floatAttr(Identifier name) const;
  std::string_view stringAttr(Identifier name) const;  // also the name in a symbol reference
  std::vector<int64_t> intsAttr(Identifier name) const;
  // A null value removes the attribute.
  void setAttr(Identifier name, Attribute value);
  void removeAttr(Identifier name) { setAttr(name, Attribute()); }

  size_t numRegions() const { return numRegions_; }
  Region& region(size_t index = 0) const;
  // The first block of a region, which must have one.
  Block& body(size_t index = 0) const;
  Span<Block*> successors() const;
  void setSuccessor(size_t index, Block* block);

  Block* block() const { return block_; }
  Operation* parent() const;
  // The nearest enclosing op with that trait.
  Operation* parentWith(Trait trait) const;
  // Whether `other` is this op or is nested in it.
  bool contains(const Operation& other) const;
  Operation* next() const { return next_; }
  Operation* previous() const { return previous_; }
  // Both must be in one block. Takes constant time, amortized.
  bool isBefore(const Operation& other) const;

  void moveBefore(Operation& other);
  void moveToEnd(Block& block);
  // Takes the op out of its block; it keeps its operands.
  void unlink();
  // Also erases what is nested. What is left of the results' uses must be erased next.
  void erase();
  bool isErased() const { return erased_; }

  // The ops of its regions, but not what they nest.
  void forEachChild(FunctionRef<void(Operation&)> visit) const;
  // Visit this op and all that are nested, each before its regions (walk) or after them. The
  // visitor may erase the op that it is given, and ops that were visited before.
  void walk(FunctionRef<void(Operation&)> visit);
  void walkPostOrder(FunctionRef<void(Operation&)> visit);

  // An error at the op's location. opError starts it with "'tf.Add' op ".
  template <typename... Args>
  Report error(fmt::format_string<Args...> format, Args&&... args) const {
    return report(Severity::Error, false, format, fmt::make_format_args(args...));
  }
  template <typename... Args>
  Report opError(fmt::format_string<Args...> format, Args&&... args) const {
    return report(Severity::Error, true, format, fmt::make_format_args(args...));
  }
  template <typename... Args>
  Report warning(fmt::format_string<Args...> format, Args&&... args) const {
    return report(Severity::Warning, false, format, fmt::make_format_args(args...));
  }

  // Asks the cache for the op that came some steps after this one in the last walk.
  void prefetchAhead() const { prefetch(ahead_); }
  static void prefetch(const Operation* op) {
    constexpr size_t kCacheLine = 64;
    constexpr size_t kLines = 5;  // of an op with a few operands and attributes
    for (size_t line = 0; line < kLines; ++line) {
      __builtin_prefetch(reinterpret_cast<const char*>(op) + line * kCacheLine);
    }
  }

  bool isQueued = false;  // belongs to the rewrite driver

 private:
  friend class Block;
  Operation() = default;
  ValueStorage* resultStorage() const {
    return reinterpret_cast<ValueStorage*>(const_cast<Operation*>(this) + 1);
  }
  Block** successorStorage() const;
  template <typename Visit>
  void visitChildren(const Visit& visit) const;
  void noteWalked();
  Report report(Severity severity, bool named, fmt::string_view format,
                fmt::format_args args) const;

  bool erased_ : 1 = false;
  bool hasSpareAttribute_ : 1 = false;  // room for one more, after those that it has
  uint16_t numSuccessors_ = 0;
  uint32_t numRegions_ = 0;
  uint32_t numOperands_ = 0;
  uint32_t numResults_ = 0;
  uint32_t numAttributes_ = 0;
  uint32_t order_ = 0;  // rises along the block, while the block says so
  const OpDef* def_ = nullptr;
  Context* context_ = nullptr;
  Location location_;
  Block* block_ = nullptr;
  Operation* previous_ = nullptr;
  Operation* next_ = nullptr;
  const Operation* ahead_ = this;
  Use* operands_ = nullptr;
  NamedAttribute* attributes_ = nullptr;
};

class Block {
 public:
  // In no region yet.
  static Block& create(Context& context);

  Region* region() const { return region_; }
  Operation* parent() const;
  Block* next() const { return next_; }

  size_t numArguments() const { return numArguments_; }
  Value argument(size_t index) const { return arguments_[index]; }
  Span<Value> arguments() const { return {arguments_, numArguments_}; }
  Value addArgument(Type type, Location location = {});
  // It must be unused.
  void eraseArgument(size_t index);
  Location argumentLocation(size_t index) const;
  void setArgumentLocation(size_t index, Location location);

  // `for (Operation& op : block)` may erase or move `op`, but not the op after it.
  ListRange<Operation>::Iterator begin() const { return ListRange<Operation>(first_).begin(); }
  ListRange<Operation>::Iterator end() const { return ListRange<Operation>(first_).end(); }
  bool empty() const { return first_ == nullptr; }
  Operation* first() const { return first_; }
  Operation* last() const { return last_; }
  // The last op, which must exist.
  Operation& terminator() const { return *last_; }

  // `op` must be in no block. A null `before` means the end.
  void insert(Operation* before, Operation& op);
  void append(Operation& op) { insert(nullptr, op); }

  uint32_t scratch = 0;  // as a value's

 private:
  friend class Operation;
  friend class Region;
  explicit Block(Context& context) : context_(&context) {}
  void renumber();

  uint32_t numArguments_ = 0;
  bool isOrdered_ = true;
  Context* context_;
  Region* region_ = nullptr;
  Block* next_ = nullptr;
  Operation* first_ = nullptr;
  Operation* last_ = nullptr;
  Value* arguments_ = nullptr;  // with room for the next power of two
};

class Region {
 public:
  // Without a parent, it holds blocks until an op's region takes them.
  explicit Region(Operation* parent = nullptr) : parent_(parent) {}

  Operation* parent() const { return parent_; }
  bool empty() const { return first_ == nullptr; }
  bool hasOneBlock() const { return first_ && first_ == last_; }
  Block& front() const { return *first_; }
  Block& back() const { return *last_; }
  ListRange<Block>::Iterator begin() const { return ListRange<Block>(first_).begin(); }
  ListRange<Block>::Iterator end() const { return ListRange<Block>(first_).end(); }

  // The region must have a parent.
  Block& addBlock(Span<Type> argumentTypes = {});
  void append(Block& block);
  // Moves the other region's blocks to the end of this one.
  void takeBlocks(Region& other);
  // Erases every op and block.
  void clear();

  // Whether the value is defined in this region, at any depth.
  bool defines(Value value) const;
  // The values from outside that are used inside, in order of first use.
  Values captures() const;

 private:
  Operation* parent_;
  Block* first_ = nullptr;
  Block* last_ = nullptr;
};

inline Region& Operation::region(size_t index) const {
  return reinterpret_cast<Region*>(resultStorage() + numResults_)[index];
}
inline Block** Operation::successorStorage() const {
  return reinterpret_cast<Block**>(&region(numRegions_));
}
inline Span<Block*> Operation::successors() const { return {successorStorage(), numSuccessors_}; }
inline bool Operation::isBefore(const Operation& other) const {
  if (!block_->isOrdered_) block_->renumber();
  return order_ < other.order_;
}
inline Block& Operation::body(size_t index) const { return region(index).front(); }
inline Operation* Block::parent() const { return region_ ? region_->parent() : nullptr; }
inline Operation* Operation::parent() const { return block_ ? block_->parent() : nullptr; }

}  // namespace mini
