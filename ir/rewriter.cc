#include "ir/rewriter.h"

namespace mini {
namespace {

bool isConstant(Value value) { return value.producer() && value.producer()->has(Trait::Constant); }

// A folded tensor has the result's elements, provided that they are stored as the tensor's are.
Attribute asAttribute(const Tensor& tensor, Type resultType) {
  if (resultType.storageDType() != tensor.dtype()) return {};
  if (resultType.isStatic() && resultType.shape() == tensor.shape()) {
    return Attribute::dense(resultType.withRef(false), tensor);
  }
  const Type type = resultType.withRef(false).withShape(tensor.shape());
  return haveCompatibleShapes(type, resultType) ? Attribute::dense(type, tensor) : Attribute();
}

}  // namespace

Folded::Folded(Value value) {
  if (value) items.push_back({.value = value});
}

Folded::Folded(Attribute attribute) {
  if (attribute) items.push_back({.attribute = attribute});
}

Folded::Folded(Tensor tensor) { items.push_back({.tensor = std::move(tensor)}); }

Folded::Folded(std::optional<Tensor> tensor) {
  if (tensor) items.push_back({.tensor = std::move(tensor)});
}

Folded::Folded(const Values& values) {
  for (const Value value : values) items.push_back({.value = value});
}

Folded::Folded(const std::vector<Tensor>& tensors) {
  for (const Tensor& tensor : tensors) items.push_back({.tensor = tensor});
}

bool Rewriter::replace(Operation& op, Span<Value> values) {
  if (values.size() != op.numResults()) {
    failAt(op.location(), "internal error: '{}' has {} results, but {} values replace them",
           op.name(), op.numResults(), values.size());
  }
  if (!acceptCreatedOps()) return false;
  for (size_t i = 0; i < values.size(); ++i) replaceAllUses(op.result(i), values[i]);
  erase(op);
  return true;
}

bool Rewriter::replaceWith(Operation& op, const OpDef& def, Span<Value> operands,
                           Span<NamedAttribute> attributes) {
  return replace(op, create(def, operands, op.results().types(), attributes));
}

void Rewriter::erase(Operation& op) {
  if (insertionPoint() == &op) insertAt(op.block(), op.next());
  op.walk([&](Operation& nested) { revisitProducers(nested); });
  op.erase();
}

void Rewriter::replaceAllUses(Value from, Value to) {
  revisitUsers(from);
  from.replaceAllUsesWith(to);
  if (from.producer()) revisit(*from.producer());
}

void Rewriter::setOperand(Operation& op, size_t index, Value value) {
  if (Operation* producer = op.operand(index).producer()) revisit(*producer);
  op.setOperand(index, value);
  changed(op);
}

void Rewriter::setAttribute(Operation& op, Identifier name, Attribute value) {
  op.setAttr(name, value);
  changed(op);
}

void Rewriter::setType(Value value, Type type) {
  value.setType(type);
  revisitUsers(value);
}

void Rewriter::changed(Operation& op) {
  revisit(op);
  for (const Value result : op.results()) {
    if (Operation* user = result.soleUser()) revisit(*user);
  }
}

void Rewriter::revisitUsers(Value value) {
  for (const Use& use : value.uses()) revisit(use.user());
}

// A producer is worth another look if it is left with one user, or none.
void Rewriter::revisitProducers(Operation& op) {
  for (const Value operand : op.operands()) {
    if (!operand || !operand.producer()) continue;
    const Operation* otherUser = nullptr;
    bool isShared = false;
    for (const Use& use : operand.uses()) {
      if (&use.user() == &op || &use.user() == otherUser) continue;
      isShared = std::exchange(otherUser, &use.user()) != nullptr;
      if (isShared) break;
    }
    if (!isShared) revisit(*operand.producer());
  }
}

bool Rewriter::foldByTraits(Operation& op) {
  if (op.has(Trait::Commutative) && op.numOperands() >= 2) {
    // Constants go last, so that rewrites need to look on one side only.
    const OperandRange operands = op.operands();
    if (std::is_partitioned(operands.begin(), operands.end(), std::not_fn(isConstant)))
      return false;
    Values ordered = operands.toVector();
    std::stable_partition(ordered.begin(), ordered.end(), std::not_fn(isConstant));
    op.setOperands(ordered);
    changed(op);
    return true;
  }
  if (op.numOperands() != 1 || op.numResults() != 1) return false;
  const Operation* inner = op.operand(0).producer(op.def());
  if (!inner) return false;
  Value same;
  if (op.has(Trait::Idempotent)) same = inner->result();
  if (op.has(Trait::Involution)) same = inner->operand(0);
  return same && same.type() == op.type() && replace(op, same);
}

Value Rewriter::materialize(Operation& op, size_t result, const Folded::Item& item) {
  if (item.value) return item.value;
  const Type type = op.result(result).type();
  const Attribute value = item.tensor ? asAttribute(*item.tensor, type) : item.attribute;
  const Dialect* dialect = op.def().dialect;
  if (!value || !dialect || !dialect->materializeConstant) return {};
  return dialect->materializeConstant(*this, value, type);
}

bool Rewriter::fold(Operation& op) {
  if (op.has(Trait::Constant)) return false;
  const Folded folded = op.def().fold ? op.def().fold(op) : Folded();
  if (!folded || folded.items.size() != op.numResults()) return foldByTraits(op);

  moveTo(op);
  const Operation* lastOld = op.previous();
  Values values;
  for (const Folded::Item& item : folded.items) {
    const Value value = materialize(op, values.size(), item);
    if (!value || value.producer() == &op) break;
    values.push_back(value);
  }
  if (values.size() == op.numResults() && replace(op, values)) return true;
  while (op.previous() != lastOld) op.previous()->erase();
  return foldByTraits(op);
}

RewriteSet::RewriteSet() { startPhase(); }

void RewriteSet::startPhase() { phases_.emplace_back(); }

void RewriteSet::add(std::string_view name, Span<OpRef> roots, RewriteFunction apply) {
  const auto appendTo = [&](List& list) {
    const auto link = static_cast<uint32_t>(links_.size());
    links_.push_back({static_cast<uint32_t>(rewrites_.size())});
    (list.last == kEnd ? list.first : links_[list.last].next) = link;
    list.last = link;
  };
  Phase& phase = phases_.back();
  if (roots.empty()) appendTo(phase.onAnyOp);
  for (const OpRef root : roots) appendTo(phase.byRoot[root.def]);
  rewrites_.push_back({name, std::move(apply)});
}

bool RewriteSet::hasRoot(const OpDef& def) const {
  return std::any_of(phases_.begin(), phases_.end(), [&](const Phase& phase) {
    return phase.onAnyOp.first != kEnd || phase.byRoot.contains(&def);
  });
}

void RewriteSet::addCanonicalRewrites(const Context& context) {
  for (const Dialect* dialect : context.dialects()) {
    if (dialect->addCanonicalRewrites) dialect->addCanonicalRewrites(*this);
  }
}

}  // namespace mini
