#include "ir/operation.h"

#include "ir/op_constraints.h"
#include "ir/uniquer.h"

namespace mini {
namespace {

struct Extent {
  size_t start = 0;
  size_t size = 0;
};

// Without segment sizes, the variable groups share evenly what the fixed ones leave.
Extent extentOf(Span<ValueDef> groups, size_t group, size_t total, Attribute segmentSizes) {
  const bool hasSegments =
      (segmentSizes.is(AttrKind::DenseArray) || segmentSizes.is(AttrKind::Dense)) &&
      static_cast<size_t>(segmentSizes.tensor().size()) == groups.size();
  const size_t fixed = std::count_if(groups.begin(), groups.end(),
                                     [](const ValueDef& def) { return def.arity == Arity::One; });
  const size_t share =
      fixed < groups.size() && fixed < total ? (total - fixed) / (groups.size() - fixed) : 0;
  Extent extent;
  for (size_t i = 0; i <= group; ++i) {
    extent.start += extent.size;
    size_t size = groups[i].arity == Arity::One ? 1 : share;
    if (hasSegments) size = segmentSizes.tensor().intAt(static_cast<int64_t>(i));
    extent.size = std::min(size, total - extent.start);
  }
  return extent;
}

}  // namespace

Operation& Operation::create(Context& context, const OpDef& def, Location location,
                             const OpParts& parts) {
  if (parts.successors.size() > UINT16_MAX) fail("'{}' has too many successors", def.name);
  // A function is given its visibility later, and all its attributes would have to move for that.
  const size_t spareAttributes = def.has(Trait::Function) ? 1 : 0;
  const size_t size = sizeof(Operation) + parts.resultTypes.size() * sizeof(ValueStorage) +
                      parts.numRegions * sizeof(Region) + parts.successors.size() * sizeof(void*) +
                      parts.operands.size() * sizeof(Use) +
                      (parts.attributes.size() + spareAttributes) * sizeof(NamedAttribute);
  Operation& op = *new (context.opArena().allocate(size)) Operation();
  context.census_.add(def);
  op.hasSpareAttribute_ = spareAttributes > 0;
  op.def_ = &def;
  op.context_ = &context;
  op.location_ = location;

  for (const Type type : parts.resultTypes) {
    new (op.resultStorage() + op.numResults_) ValueStorage{type, nullptr, &op, op.numResults_};
    ++op.numResults_;
  }
  while (op.numRegions_ < parts.numRegions) new (&op.region(op.numRegions_++)) Region(&op);
  for (Block* successor : parts.successors) op.setSuccessor(op.numSuccessors_++, successor);

  op.operands_ = reinterpret_cast<Use*>(op.successorStorage() + op.numSuccessors_);
  for (const Value operand : parts.operands) {
    (new (op.operands_ + op.numOperands_++) Use(&op))->set(operand);
  }

  op.attributes_ = reinterpret_cast<NamedAttribute*>(op.operands_ + op.numOperands_);
  for (const NamedAttribute& attribute : parts.attributes) {
    if (!attribute.value) continue;
    Uniquer::hold(attribute.value);
    new (op.attributes_ + op.numAttributes_++) NamedAttribute(attribute);
  }
  if (op.numAttributes_ > 1) sortByName(op.attributes_, op.attributes_ + op.numAttributes_);
  return op;
}

bool Operation::isAnyOf(Span<OpRef> defs) const {
  return std::any_of(defs.begin(), defs.end(), [&](OpRef ref) { return ref.def == def_; });
}

OperandRange Operation::operandGroup(size_t group) const {
  const Attribute sizes = has(Trait::OperandSegments) ? attr(kOperandSegmentSizes) : Attribute();
  const Extent extent = extentOf(def_->operands, group, numOperands_, sizes);
  return operands().slice(extent.start, extent.size);
}

ResultRange Operation::resultGroup(size_t group) const {
  const Attribute sizes = has(Trait::ResultSegments) ? attr(kResultSegmentSizes) : Attribute();
  const Extent extent = extentOf(def_->results, group, numResults_, sizes);
  return results().slice(extent.start, extent.size);
}

void Operation::setOperands(Span<Value> values) {
  for (size_t i = 0; i < numOperands_; ++i) operands_[i].set({});
  if (values.size() > numOperands_) {
    operands_ = static_cast<Use*>(context_->opArena().allocate(values.size() * sizeof(Use)));
  }
  numOperands_ = values.size();
  for (size_t i = 0; i < values.size(); ++i) (new (operands_ + i) Use(this))->set(values[i]);
}

bool Operation::isUnused() const {
  for (const Value result : results()) {
    if (!result.isUnused()) return false;
  }
  return true;
}

Attribute Operation::attrOrDefault(Identifier name) const {
  if (const Attribute stored = attr(name)) return stored;
  const AttrDef* declared = def_->findAttribute(name);
  return declared ? defaultValue(*context_, *declared) : Attribute();
}

int64_t Operation::intAttr(Identifier name) const { return attrOrDefault(name).integer(); }

bool Operation::boolAttr(Identifier name) const {
  const Attribute value = attrOrDefault(name);
  return value.boolean() || value.is(AttrKind::Unit);
}

double Operation::floatAttr(Identifier name) const { return attrOrDefault(name).floating(); }

std::string_view Operation::stringAttr(Identifier name) const {
  const Attribute value = attrOrDefault(name);
  return value ? value.string() : std::string_view();
}

std::vector<int64_t> Operation::intsAttr(Identifier name) const {
  if (const Attribute value = attr(name)) return value.ints();
  // Straight from the table: making the default an attribute would cost more than the caller.
  const AttrDef* declared = def_->findAttribute(name);
  if (!declared || !declared->defaultValue) return {};
  return declared->defaultValue->items.toVector();
}

void Operation::setAttr(Identifier name, Attribute value) {
  if (value) Uniquer::hold(value);
  NamedAttribute* end = attributes_ + numAttributes_;
  NamedAttribute* found =
      std::find_if(attributes_, end, [&](const NamedAttribute& old) { return old.name == name; });
  if (found != end) {
    context_->uniquer().release(std::exchange(found->value, value));
    if (value) return;
    std::copy(found + 1, end, found);
    --numAttributes_;
    hasSpareAttribute_ = true;
    return;
  }
  if (!value) return;
  if (!hasSpareAttribute_) {
    auto* grown = static_cast<NamedAttribute*>(
        context_->opArena().allocate((numAttributes_ + 1) * sizeof(NamedAttribute)));
    std::uninitialized_copy(attributes_, end, grown);
    attributes_ = grown;
  }
  hasSpareAttribute_ = false;
  new (attributes_ + numAttributes_++) NamedAttribute{name, value};
  sortByName(attributes_, attributes_ + numAttributes_);
}

void Operation::setSuccessor(size_t index, Block* block) { successorStorage()[index] = block; }

Operation* Operation::parentWith(Trait trait) const {
  Operation* op = parent();
  while (op && !op->has(trait)) op = op->parent();
  return op;
}

bool Operation::contains(const Operation& other) const {
  const Operation* op = &other;
  while (op && op != this) op = op->parent();
  return op != nullptr;
}

void Operation::moveBefore(Operation& other) {
  if (&other == this) return;
  unlink();
  other.block_->insert(&other, *this);
}

void Operation::moveToEnd(Block& block) {
  unlink();
  block.append(*this);
}

void Operation::unlink() {
  if (!block_) return;
  (previous_ ? previous_->next_ : block_->first_) = next_;
  (next_ ? next_->previous_ : block_->last_) = previous_;
  block_ = nullptr;
  previous_ = next_ = nullptr;
}

void Operation::erase() {
  if (erased_) return;
  erased_ = true;
  context_->census_.remove(*def_);
  unlink();
  for (size_t i = 0; i < numOperands_; ++i) operands_[i].set({});
  for (const NamedAttribute& attribute : attributes()) context_->uniquer().release(attribute.value);
  for (size_t i = 0; i < numRegions_; ++i) region(i).clear();
}

// A list gives the processor nothing to fetch ahead. But a walk mostly repeats the last one, so
// each op remembers which came a few steps after it. A function remembers a function, which also
// serves loops that go over a module's functions alone.
void Operation::noteWalked() {
  Context::Trail& trail =
      has(Trait::Isolated) ? context_->walkedIsolatedOps_ : context_->walkedOps_;
  Operation* earlier = std::exchange(trail.ops[trail.count++ % trail.ops.size()], this);
  if (earlier && earlier->ahead_ != this) earlier->ahead_ = this;
}

template <typename Visit>
void Operation::visitChildren(const Visit& visit) const {
  for (size_t i = 0; i < numRegions_; ++i) {
    for (Block& block : region(i)) {
      for (Operation& child : block) {
        child.noteWalked();
        visit(child);
      }
    }
  }
}

void Operation::forEachChild(FunctionRef<void(Operation&)> visit) const { visitChildren(visit); }

void Operation::walk(FunctionRef<void(Operation&)> visit) {
  visit(*this);
  visitChildren([&](Operation& child) { child.walk(visit); });
}

void Operation::walkPostOrder(FunctionRef<void(Operation&)> visit) {
  visitChildren([&](Operation& child) { child.walkPostOrder(visit); });
  visit(*this);
}

Report Operation::report(Severity severity, bool named, fmt::string_view format,
                         fmt::format_args args) const {
  std::string message = named ? fmt::format("'{}' op ", name()) : "";
  message += fmt::vformat(format, args);
  return {*context_, severity, location_, std::move(message)};
}

}  // namespace mini
