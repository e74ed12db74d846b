// Common subexpression elimination: an op that repeats an earlier one gives way to it.
#include "passes/pass.h"

namespace mini {
namespace {

// An op as a key: two are equal if they compute the same.
struct Expression {
  const Operation* op = nullptr;
  // For an op that reads state: how many ops that may write came before it. Else zero.
  uint64_t epoch = 0;
  // Zero, or a hash of every byte of its constants.
  uint64_t contents = 0;

  bool operator==(const Expression& other) const;
};

bool isSwappable(const Operation& op) {
  return op.has(Trait::Commutative) && op.numOperands() == 2 && op.type().dtype() != DType::String;
}

uint64_t hashOf(const Expression& expression) {
  const Operation& op = *expression.op;
  uint64_t operands = 0;
  for (const Value operand : op.operands()) {
    operands =
        isSwappable(op) ? operands + hashOf(operand) : hashCombine(operands, hashOf(operand));
  }
  uint64_t hash =
      hashCombine(mini::hashOf(&op.def()) + expression.epoch, operands + expression.contents);
  for (const NamedAttribute& attribute : op.attributes()) {
    hash = hashCombine(hash, valueHash(attribute.value));
  }
  return hashCombine(hash, hashOf(op.type()));
}

bool haveSameOperands(const Operation& a, const Operation& b) {
  const OperandRange ours = a.operands();
  const OperandRange theirs = b.operands();
  return std::equal(ours.begin(), ours.end(), theirs.begin(), theirs.end()) ||
         (isSwappable(a) && isSwappable(b) && ours[0] == theirs[1] && ours[1] == theirs[0]);
}

bool Expression::operator==(const Expression& other) const {
  const Operation& a = *op;
  const Operation& b = *other.op;
  const auto sameType = [](Value x, Value y) { return x.type() == y.type(); };
  const auto sameAttribute = [](const NamedAttribute& x, const NamedAttribute& y) {
    return x.name == y.name && haveSameValue(x.value, y.value);
  };
  return a.is(b.def()) && epoch == other.epoch && contents == other.contents &&
         haveSameOperands(a, b) &&
         std::equal(a.results().begin(), a.results().end(), b.results().begin(), b.results().end(),
                    sameType) &&
         std::equal(a.attributes().begin(), a.attributes().end(), b.attributes().begin(),
                    b.attributes().end(), sameAttribute);
}

bool isLargeTensor(const NamedAttribute& attribute) { return attribute.value.storage()->isLarge; }

uint64_t hashOfContents(const Operation& op) {
  uint64_t hash = 0;
  for (const NamedAttribute& attribute : op.attributes()) {
    if (!isLargeTensor(attribute)) continue;
    hash = hashCombine(hash, hashBytes(attribute.value.tensor().bytes().computed().view()));
  }
  return hash | 1;
}

bool onlyReads(Operation& op) {
  const auto allocates = [](const ValueDef& group) { return (group.effects & kAllocates) != 0; };
  return isDroppable(op) &&
         std::none_of(op.def().results.begin(), op.def().results.end(), allocates);
}

class Eliminator {
 public:
  void simplifyRegions(Operation& op);

 private:
  // What one block computes. An op may reuse what the blocks around it computed before.
  struct Scope {
    HashMap<Expression, Operation*> known;
    const Scope* outer = nullptr;
    HashMap<uint64_t, int> lookalikes;  // how many of `known` have each sampled hash
  };

  void simplifyBlock(Block& block, Scope& scope);
  void simplify(Operation& op);
  Operation* findOutside(const Expression& expression) const;
  Operation* findOrAdd(Operation& op, uint64_t epoch);

  Scope* scope_ = nullptr;
  uint64_t epoch_ = 1;
};

Operation* Eliminator::findOutside(const Expression& expression) const {
  Operation* earlier = nullptr;
  for (const Scope* outer = scope_->outer; outer && !earlier; outer = outer->outer) {
    earlier = outer->known.lookup(expression);
  }
  return earlier;
}

// A large constant is hashed by samples, until too many agree in those, as one-hot vectors do.
Operation* Eliminator::findOrAdd(Operation& op, uint64_t epoch) {
  constexpr int kMostLookalikes = 4;
  Expression expression = {&op, epoch};
  if (Operation* earlier = findOutside(expression)) return earlier;
  if (std::any_of(op.attributes().begin(), op.attributes().end(), isLargeTensor)) {
    if (Operation* earlier = scope_->known.lookup(expression)) return earlier;
    if (++scope_->lookalikes[hashOf(expression)] > kMostLookalikes) {
      expression.contents = hashOfContents(op);
    }
  }
  Operation*& known = scope_->known[expression];
  if (!known) known = &op;
  return known;
}

void Eliminator::simplify(Operation& op) {
  if (op.has(Trait::Terminator)) return;
  if (isDead(op)) return op.erase();
  if (op.numRegions() > 0) return simplifyRegions(op);
  const bool pure = isPure(op);
  if (!pure && !onlyReads(op)) {
    ++epoch_;
    return;
  }
  if (op.numResults() == 0 || ownsState(op)) return;

  const Operation* earlier = findOrAdd(op, pure ? 0 : epoch_);
  if (earlier == &op) return;
  for (size_t i = 0; i < op.numResults(); ++i) op.result(i).replaceAllUsesWith(earlier->result(i));
  op.erase();
}

void Eliminator::simplifyBlock(Block& block, Scope& scope) {
  Scope* before = std::exchange(scope_, &scope);
  ++epoch_;
  for (Operation& op : block) simplify(op);
  ++epoch_;
  scope_ = before;
}

void Eliminator::simplifyRegions(Operation& op) {
  const bool seesOutside = op.def().declared && !op.has(Trait::Isolated);
  for (size_t i = 0; i < op.numRegions(); ++i) {
    // The entry block dominates all the others.
    Scope entry = {.outer = seesOutside ? scope_ : nullptr};
    for (Block& block : op.region(i)) {
      Scope later = {.outer = &entry};
      simplifyBlock(block, &block == &op.region(i).front() ? entry : later);
    }
  }
}

bool eliminate(Operation& op, PassInstance& /*pass*/) {
  Eliminator().simplifyRegions(op);
  return true;
}

}  // namespace

extern const Pass kCse = {
    .name = "cse",
    .summary = "Eliminate common subexpressions",
    .scope = Pass::Scope::Any,
    .run = eliminate,
};

}  // namespace mini
