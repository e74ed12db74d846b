// Blocks and regions.
#include <bit>

#include "ir/operation.h"

namespace mini {
namespace {

// The gap between the numbers of neighbouring ops, which lets most insertions keep the order.
constexpr uint32_t kOrderGap = 16;

struct ArgumentStorage : ValueStorage {
  Location location;
};

Location& locationOf(Value argument) {
  return static_cast<ArgumentStorage*>(argument.storage())->location;
}

}  // namespace

Block& Block::create(Context& context) {
  return *new (context.opArena().allocate(sizeof(Block))) Block(context);
}

Value Block::addArgument(Type type, Location location) {
  Arena& arena = context_->opArena();
  if (numArguments_ == 0 || std::has_single_bit(numArguments_)) {
    const size_t capacity = std::max<size_t>(size_t{2} * numArguments_, 1);
    auto* grown = static_cast<Value*>(arena.allocate(capacity * sizeof(Value)));
    std::uninitialized_copy_n(arguments_, numArguments_, grown);
    arguments_ = grown;
  }
  const ArgumentStorage storage = {{type, nullptr, this, numArguments_, 1}, location};
  return arguments_[numArguments_++] = Value(arena.make<ArgumentStorage>(storage));
}

void Block::eraseArgument(size_t index) {
  --numArguments_;
  for (size_t i = index; i < numArguments_; ++i) {
    arguments_[i] = arguments_[i + 1];
    arguments_[i].storage()->index = i;
  }
}

Location Block::argumentLocation(size_t index) const { return locationOf(arguments_[index]); }

void Block::setArgumentLocation(size_t index, Location location) {
  locationOf(arguments_[index]) = location;
}

void Block::insert(Operation* before, Operation& op) {
  Operation* after = before ? before->previous_ : last_;
  op.block_ = this;
  op.previous_ = after;
  op.next_ = before;
  (after ? after->next_ : first_) = &op;
  (before ? before->previous_ : last_) = &op;

  const uint64_t low = after ? after->order_ : 0;
  const uint64_t high = before ? before->order_ : low + uint64_t{2} * kOrderGap;
  op.order_ = (low + high) / 2;
  if (op.order_ <= low) isOrdered_ = false;
}

void Block::renumber() {
  uint32_t order = 0;
  for (Operation& op : *this) op.order_ = order += kOrderGap;
  isOrdered_ = true;
}

Block& Region::addBlock(Span<Type> argumentTypes) {
  Block& block = Block::create(parent_->context());
  for (const Type type : argumentTypes) block.addArgument(type, parent_->location());
  append(block);
  return block;
}

void Region::append(Block& block) {
  block.region_ = this;
  block.next_ = nullptr;
  (last_ ? last_->next_ : first_) = &block;
  last_ = &block;
}

void Region::takeBlocks(Region& other) {
  for (Block& block : other) append(block);
  other.first_ = other.last_ = nullptr;
}

void Region::clear() {
  for (Block& block : *this) {
    while (!block.empty()) block.last()->erase();
  }
  first_ = last_ = nullptr;
}

bool Region::defines(Value value) const {
  const Block* block = value.block();
  while (block && block->region() != this) {
    block = block->parent() ? block->parent()->block() : nullptr;
  }
  return block != nullptr;
}

Values Region::captures() const {
  Values captured;
  HashSet<Value> seen;
  // Going up from the user ends at this region, while from an outer value it would pass all others.
  const auto isInner = [&](Value value, const Operation& user) {
    const Region* home = value.block() ? value.block()->region() : nullptr;
    const Region* region = user.block()->region();
    while (region != home && region != this) region = region->parent()->block()->region();
    return region == home;
  };
  const auto collect = [&](Operation& op) {
    for (const Value operand : op.operands()) {
      if (!isInner(operand, op) && seen.insert(operand)) captured.push_back(operand);
    }
  };
  for (Block& block : *this) {
    for (Operation& op : block) op.walk(collect);
  }
  return captured;
}

}  // namespace mini
