#include "passes/pass_manager.h"

#include "dialects/builtin/ops.h"
#include "dialects/func/ops.h"
#include "ir/change_watcher.h"
#include "ir/support/interruption.h"
#include "ir/uniquer.h"
#include "ir/verifier.h"

namespace mini {
namespace {

// Goes on after a failure, so that one run reports on every function.
bool allChildren(Operation& op, FunctionRef<bool(Operation&)> visit) {
  bool ok = true;
  op.forEachChild([&](Operation& child) { ok &= visit(child); });
  return ok;
}

bool apply(PassInstance& pass, Operation& op) {
  const bool wantsFunction = pass.pass().scope == Pass::Scope::Function;
  if (wantsFunction && op.is(builtin::module)) {
    return allChildren(op, [&](Operation& child) {
      return !child.isAnyOf({func::func, builtin::module}) || apply(pass, child);
    });
  }
  const bool wantsModule = pass.pass().scope == Pass::Scope::Module;
  if ((wantsFunction && !op.has(Trait::Function)) || (wantsModule && !op.is(builtin::module))) {
    return op.error("pass '{}' runs on a {}, not on '{}'", pass.pass().name,
                    wantsFunction ? "function" : "module", op.name());
  }
  if (op.numRegions() == 0 || op.region().empty()) return true;
  return reportingErrors(op.context(), op.location(), [&] {
    if (pass.pass().run) return pass.pass().run(op, pass);
    applyRewrites(op, pass.rewrites());
    return true;
  });
}

bool applyWatched(PassInstance& pass, Operation& op) {
  ChangeWatcher* watcher = op.context().extension<Watch>().watcher.get();
  if (!watcher) return apply(pass, op);
  return watcher->watchPass(pass.pass().name, op, [&] { return apply(pass, op); });
}

bool hasOpToRewrite(PassInstance& pass) {
  const RewriteSet& rewrites = pass.rewrites();
  return pass.context().census().hasAny([&](const OpDef& def) { return rewrites.hasRoot(def); });
}

bool selects(Span<std::string> names, const Pass& pass) {
  return std::ranges::any_of(names, [&](auto& name) { return name == "*" || name == pass.name; });
}

size_t countOps(Operation& root) {
  size_t count = 0;
  root.walk([&](Operation&) { ++count; });
  return count;
}

}  // namespace

void PassManager::dump(std::string_view title, std::string_view text) const {
  if (options.dump)
    options.dump(fmt::format("// -----// IR Dump {} //----- //\n{}\n", title, text));
}

bool PassManager::applyAndVerify(Operation& op, PassInstance& pass, bool isOptional) {
  {
    const Timing::Stage stage(context_.extension<Timing>(), pass.pass().name);
    const bool isIdle = isOptional && !hasOpToRewrite(pass);
    if (!isIdle && !applyWatched(pass, op)) return false;
    context_.uniquer().freeReleasedTensors();
  }
  return !options.verifyEach || verify(op);
}

bool PassManager::applyAndCount(Operation& op, PassInstance& pass, bool isOptional) {
  if (!options.keepsStatistics) return applyAndVerify(op, pass, isOptional);
  const auto& firings = context_.extension<RewriteLog>().firings;
  auto earlier = firings;
  const size_t opsBefore = countOps(op);
  if (!applyAndVerify(op, pass, isOptional)) return false;
  statistics += fmt::format("{}\n  (S) {} ops-before\n  (S) {} ops-after\n", pass.pass().name,
                            opsBefore, countOps(op));
  for (const auto& [name, count] : firings) {
    if (count > earlier[name])
      statistics += fmt::format("  (S) {} {}\n", count - earlier[name], name);
  }
  return true;
}

bool PassManager::runPass(Operation& op, PassInstance& pass, bool isOptional) {
  checkInterruption();
  const std::string_view name = pass.pass().name;
  const bool printsBefore = selects(options.printBefore, pass.pass());
  const bool printsAfter = selects(options.printAfter, pass.pass());
  const bool compares = printsAfter && options.printsOnlyChanges;
  const std::string before = printsBefore || compares ? toText(op, options.printOptions) : "";
  if (printsBefore) dump(fmt::format("Before {}", name), before);
  if (!applyAndCount(op, pass, isOptional)) {
    PrintOptions ofInvalidIr = options.printOptions;
    ofInvalidIr.generic = true;
    if (options.printsAfterFailure)
      dump(fmt::format("After {} Failed", name), toText(op, ofInvalidIr));
    return false;
  }
  if (!printsAfter) return true;
  const std::string after = toText(op, options.printOptions);
  if (!compares || after != before) dump(fmt::format("After {}", name), after);
  return true;
}

bool PassManager::runMembers(Operation& op, Step& step) {
  auto& disabled = context_.extension<RewriteLog>().disabled;
  const auto before = disabled;
  for (const std::string_view name : step.pass->pass().withoutRewrites) disabled.emplace(name);
  const bool succeeded = run(op, step.nested);
  disabled = before;
  return succeeded;
}

bool PassManager::run(Operation& op, Pipeline& pipeline) {
  const auto runStep = [&](Step& step) {
    if (step.pass && step.nested.empty()) return runPass(op, *step.pass, step.isOptional);
    if (step.pass) return runMembers(op, step);
    const auto isAnchor = [&](const Operation& candidate) {
      return step.anchor == "any" ? candidate.has(Trait::Isolated)
                                  : step.anchor == candidate.name();
    };
    return allChildren(
        op, [&](Operation& child) { return !isAnchor(child) || run(child, step.nested); });
  };
  return std::all_of(pipeline.begin(), pipeline.end(), runStep);
}

bool PassManager::run(Operation& op, Span<std::string_view> passes) {
  return std::all_of(passes.begin(), passes.end(), [&](std::string_view text) {
    Pipeline pipeline = parse(text);
    return run(op, pipeline);
  });
}

void PassManager::forEachRewriteSet(FunctionRef<void(const Pass&, const RewriteSet&)> visit) {
  for (const Pass* pass : registry_.passes()) {
    // Some rewrites are added only under a flag.
    std::vector<std::string> settings = {""};
    for (const PassOption& option : pass->options) {
      if (option.defaultValue == "false") settings.emplace_back(option.name);
    }
    for (const std::string& setting : settings) {
      PassInstance instance(*this, *pass, setting);
      visit(*pass, instance.rewrites());
    }
  }
}

std::vector<std::string_view> PassManager::rewriteNames() {
  std::set<std::string_view> names;
  forEachRewriteSet([&](const Pass& /*pass*/, const RewriteSet& rewrites) {
    for (const Rewrite& rewrite : rewrites.rewrites()) names.insert(rewrite.name);
  });
  return {names.begin(), names.end()};
}

}  // namespace mini
