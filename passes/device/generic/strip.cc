// Takes from the IR what it can do without: locations, public names, casts that cancel.
#include "dialects/builtin/ops.h"
#include "ir/support/limits.h"
#include "ir/support/strings.h"
#include "passes/pass.h"

namespace mini::generic {
namespace {

constexpr PassOption kPrivatizeOptions[] = {
    {"exclude", "", "The symbols that stay as they are, with commas between"},
};

bool stripLocations(Operation& root, PassInstance& /*pass*/) {
  root.walk([](Operation& op) {
    op.setLocation({});
    for (size_t i = 0; i < op.numRegions(); ++i) {
      for (Block& block : op.region(i)) {
        for (size_t at = 0; at < block.numArguments(); ++at) block.setArgumentLocation(at, {});
      }
    }
  });
  return true;
}

bool privatizeSymbols(Operation& module, PassInstance& pass) {
  const std::vector<std::string> names = splitAndTrim(pass.option("exclude"), ',');
  HashSet<std::string_view> excluded;
  for (const std::string& name : names) excluded.insert(name);
  for (Operation& op : module.body()) {
    const std::string_view name = symbolName(op);
    if (!name.empty() && !excluded.contains(name)) setPublic(op, false);
  }
  return true;
}

// The cast whose results, all and in order, are this one's operands. Else null.
Operation* castBefore(const Operation& cast) {
  Operation* inner = cast.numOperands() > 0 ? cast.operand(0).producer(cast.def()) : nullptr;
  return inner && inner->results().toVector() == cast.operands().toVector() ? inner : nullptr;
}

// cast(... cast(x)) -> x, where the types come round
void bypassCasts(Operation& cast) {
  const Types types = cast.results().types();
  Operation* source = &cast;
  // Bounded, since in a graph region the chain may be a cycle.
  for (int steps = 0; source && steps < limits::kNesting; ++steps, source = castBefore(*source)) {
    if (source->operands().types() != types) continue;
    for (const Value result : cast.results()) {
      const Value origin = source->operand(result.index());
      if (origin != result) result.replaceAllUsesWith(origin);
    }
    return;
  }
}

bool reconcileCasts(Operation& root, PassInstance& /*pass*/) {
  std::vector<Operation*> casts;
  root.walk([&](Operation& op) {
    if (!op.is(builtin::unrealized_conversion_cast)) return;
    bypassCasts(op);
    casts.push_back(&op);
  });
  while (!casts.empty()) {
    Operation& cast = *casts.back();
    casts.pop_back();
    if (cast.isErased() || !cast.isUnused()) continue;
    for (const Value operand : cast.operands()) {
      if (Operation* inner = operand.producer(cast.def())) casts.push_back(inner);
    }
    cast.erase();
  }
  return true;
}

}  // namespace

extern const Pass kStripDebugInfo = {
    .name = "strip-debuginfo",
    .summary = "Remove all locations, and so the names of nodes",
    .scope = Pass::Scope::Any,
    .run = stripLocations,
};

extern const Pass kSymbolPrivatize = {
    .name = "symbol-privatize",
    .summary = "Make the module's symbols private",
    .scope = Pass::Scope::Module,
    .options = kPrivatizeOptions,
    .run = privatizeSymbols,
};

extern const Pass kReconcileUnrealizedCasts = {
    .name = "reconcile-unrealized-casts",
    .summary = "Remove chains of unrealized casts that end in the types they started from",
    .scope = Pass::Scope::Any,
    .run = reconcileCasts,
};

}  // namespace mini::generic
