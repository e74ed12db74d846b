// What a pass is, and the registry in which passes are found by name.
#pragma once

#include <string>

#include "ir/rewrite_driver.h"

namespace mini {

class PassInstance;
class PassManager;

struct PassOption {
  std::string_view name;
  std::string_view defaultValue;  // "true" or "false" makes it a flag
  std::string_view help;
};

// A pass has `run`, `addRewrites` (alone, they are applied to a fixed point), both, or `pipeline`.
struct Pass {
  enum class Scope : uint8_t { Function, Module, Any };

  std::string_view name;
  std::string_view summary;
  // A Function pass runs on each function that has a body.
  Scope scope = Scope::Function;
  Span<PassOption> options;
  // False after reporting an error. It may also throw an Error.
  bool (*run)(Operation& op, PassInstance& pass) = nullptr;
  void (*addRewrites)(RewriteSet& rewrites, const PassInstance& pass) = nullptr;
  // Other passes, each as in -pass-pipeline: "name" or "name{option=value}". One with "?" after it
  // is skipped unless one of its rewrites has an op to start from: its folding is not needed.
  Span<std::string_view> pipeline;
  // These are turned off while the pipeline runs.
  Span<std::string_view> withoutRewrites;
};

// A pass with the options that it was given.
class PassInstance {
 public:
  // `options` is "a=1 b", as in braces. Throws an Error for one that the pass does not have.
  PassInstance(PassManager& manager, const Pass& pass, std::string_view options);

  const Pass& pass() const { return *pass_; }
  Context& context() const;
  // For a pass that runs other passes.
  PassManager& manager() const { return *manager_; }

  std::string_view option(std::string_view name) const;
  bool flag(std::string_view name) const { return option(name) == "true"; }
  // A count, of which -1 stands for no limit. Throws an Error for anything else.
  int64_t limit(std::string_view name) const;
  // As in a pipeline: "name{a=1 b=true}".
  std::string text() const;
  // What `addRewrites` gives, collected once.
  const RewriteSet& rewrites();

 private:
  PassManager* manager_;
  const Pass* pass_;
  std::vector<std::string> values_;  // one for each of the pass's options
  std::optional<RewriteSet> rewrites_;
};

class PassRegistry {
 public:
  // The pass must outlive the registry.
  void add(const Pass& pass) { passes_.push_back(&pass); }
  const Pass* find(std::string_view name) const;
  Span<const Pass*> passes() const { return passes_; }
  std::vector<std::string_view> names() const;

 private:
  std::vector<const Pass*> passes_;
};

}  // namespace mini
