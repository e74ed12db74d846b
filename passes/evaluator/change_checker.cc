#include "passes/evaluator/change_checker.h"

#include "dialects/func/function.h"

namespace mini {
namespace {

// A pass may fit a private function to its callers, so only public ones must keep their meaning.
std::map<std::string, Operation*> publicFunctionsIn(Operation& op) {
  std::map<std::string, Operation*> functions;
  const auto add = [&](Operation& function) {
    if (!function.has(Trait::Function) || !isPublic(function)) return;
    functions.emplace(symbolName(function), &function);
  };
  add(op);
  op.forEachChild(add);
  return functions;
}

// It changes whenever the function does. One that calls others has none, which is zero.
uint64_t fingerprintOf(Operation& function) {
  uint64_t hash = 1;
  bool calls = false;
  function.walk([&](Operation& op) {
    hash = hashCombine(hash, hashOf(static_cast<const void*>(&op)));
    for (const Value x : op.operands())
      hash = hashCombine(hashCombine(hash, hashOf(x)), hashOf(x.type()));
    for (const auto& [name, value] : op.attributes()) {
      hash = hashCombine(hash, hashOf(value));
      calls |= value.is(AttrKind::Symbol) || name == "branches";
    }
  });
  return calls ? 0 : hash;
}

}  // namespace

ChangeChecker::Baseline ChangeChecker::baselineOf(Operation& function) {
  Baseline& known = baselines_[&function];
  if (std::exchange(known.epoch, epoch_) == epoch_) return known;
  const uint64_t fingerprint = fingerprintOf(function);
  if (fingerprint == 0 || fingerprint != known.fingerprint) {
    known = {std::make_shared<Probe>(function), {}, fingerprint, epoch_};
  }
  return known;
}

void ChangeChecker::compare(Operation& function, Baseline before, std::string_view change) {
  if (!before.probe->hasResults()) return;
  const auto after = std::make_shared<Probe>(function, *before.probe);
  if (after->agreesWith(*before.probe, change)) {
    checked.merge(before.pending);
    before = {after};
  }
  baselines_[&function] = {before.probe, before.pending, fingerprintOf(function), epoch_};
}

bool ChangeChecker::watchRewrite(std::string_view name, Operation& root,
                                 FunctionRef<bool()> apply) {
  Operation* function = root.parentWith(Trait::Function);
  if (!function) return apply();
  Baseline before = baselineOf(*function);
  if (!before.probe->isRunnable()) return apply();
  if (!apply()) return false;
  before.pending.emplace(name, root.name());
  baselines_.erase(function);
  compare(*function, std::move(before), fmt::format("the rewrite '{}'", name));
  return true;
}

bool ChangeChecker::watchPass(std::string_view name, Operation& op, FunctionRef<bool()> apply) {
  ++epoch_;
  std::map<std::string, Baseline> before;
  for (const auto& [symbol, function] : publicFunctionsIn(op))
    before[symbol] = baselineOf(*function);
  if (!apply()) return false;
  for (const auto& [symbol, function] : publicFunctionsIn(op)) {
    const auto found = before.find(symbol);
    if (found == before.end()) continue;
    const uint64_t was = found->second.fingerprint;
    if (was != 0 && was == fingerprintOf(*function)) continue;
    found->second.pending.emplace(name, symbolName(*function));
    compare(*function, found->second, fmt::format("the pass '{}'", name));
  }
  ++epoch_;
  return true;
}

}  // namespace mini
