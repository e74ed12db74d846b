// Rewrites: small named functions on one root op, and what they change the IR through.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "ir/builder.h"
#include "ir/matchers.h"

namespace mini {

// What a fold hook answers: nothing (`return {};`), or an existing value or a constant for each
// result. A Tensor takes the element type of the result that it replaces.
class Folded {
 public:
  struct Item {
    Value value;
    Attribute attribute;
    std::optional<Tensor> tensor;
  };

  Folded() = default;
  Folded(Value value);
  Folded(Attribute attribute);
  Folded(Tensor tensor);
  Folded(std::optional<Tensor> tensor);
  Folded(const Values& values);
  Folded(const std::vector<Tensor>& tensors);

  explicit operator bool() const { return !items.empty(); }

  std::vector<Item> items;
};

// Keeps the driver's worklist in step with the changes. When a rewrite starts, new ops go before
// its root and take the root's location. Ops that lose their last use are erased by the driver.
class Rewriter : public Builder {
 public:
  explicit Rewriter(Context& context) : Builder(context) {}

  // Redirects the uses of the op's results, erases it, and returns true. If the driver finds an op
  // that this rewrite made illegal, it erases those instead and returns false, so a rewrite ends
  // with `return rewriter.replace(...)`.
  bool replace(Operation& op, Span<Value> values);
  bool replace(Operation& op, Value value) { return replace(op, Span<Value>(&value, 1)); }
  bool replace(Operation& op, Operation& other) { return replace(op, other.results().toVector()); }
  // With a new op that has the same result types.
  bool replaceWith(Operation& op, const OpDef& def, Span<Value> operands,
                   Span<NamedAttribute> attributes = {});

  void erase(Operation& op);
  void replaceAllUses(Value from, Value to);
  void setOperand(Operation& op, size_t index, Value value);
  void setAttribute(Operation& op, Identifier name, Attribute value);
  void setType(Value value, Type type);
  // After any other change to the op, or a move.
  void changed(Operation& op);

  // Replaces the op by what it folds to, or puts it in order in place. False if it does neither.
  bool fold(Operation& op);

 protected:
  virtual void revisit(Operation& /*op*/) {}
  virtual bool acceptCreatedOps() { return true; }

 private:
  void revisitUsers(Value value);
  void revisitProducers(Operation& op);
  bool foldByTraits(Operation& op);
  Value materialize(Operation& op, size_t result, const Folded::Item& item);
};

// It matches first and changes afterwards; if it returns false, ops that it made are erased.
using RewriteFunction = std::function<bool(Operation& root, Rewriter& rewriter)>;

struct Rewrite {
  std::string_view name;
  RewriteFunction apply;
};

// Rewrites by root op, tried in the order in which they were added.
class RewriteSet {
 public:
  // The rewrites of one root are a list of links, so that adding one rarely allocates.
  static constexpr uint32_t kEnd = UINT32_MAX;
  struct Link {
    uint32_t rewrite;
    uint32_t next = kEnd;
  };
  struct List {
    uint32_t first = kEnd;
    uint32_t last = kEnd;
  };
  struct Phase {
    HashMap<const OpDef*, List> byRoot;
    List onAnyOp;
  };

  RewriteSet();

  // `name` is a kebab-case literal. Rows of one table may share it. No roots means every op.
  void add(std::string_view name, Span<OpRef> roots, RewriteFunction apply);
  // What is added from now on runs after what was added so far has reached its fixed point.
  void startPhase();
  // The canonical forms of every registered dialect.
  void addCanonicalRewrites(const Context& context);

  // Whether any of the rewrites would be tried on such an op.
  bool hasRoot(const OpDef& def) const;

  Span<Rewrite> rewrites() const { return rewrites_; }
  Span<Phase> phases() const { return phases_; }
  Link link(uint32_t index) const { return links_[index]; }

 private:
  std::vector<Rewrite> rewrites_;
  std::vector<Link> links_;
  std::vector<Phase> phases_;
};

}  // namespace mini
