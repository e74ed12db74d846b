// Runs pipelines of passes, with verification, printing and timing between them.
#pragma once

#include "ir/support/timing.h"
#include "passes/pass.h"
#include "printer/printer.h"

namespace mini {

class PassManager {
 public:
  struct Options {
    bool verifyEach = true;
    // Names of passes; "*" stands for all. The text goes to `dump`.
    std::vector<std::string> printBefore;
    std::vector<std::string> printAfter;
    bool printsOnlyChanges = false;  // of those in `printAfter`
    bool printsAfterFailure = false;
    bool keepsStatistics = false;
    PrintOptions printOptions;
    std::function<void(std::string_view)> dump;
  };

  // A pass, or steps that run on each nested op of one name, as in `func.func(...)`.
  struct Step {
    std::optional<PassInstance> pass;
    std::string anchor;
    std::vector<Step> nested;
    bool isOptional = false;  // see Pass::pipeline
  };
  using Pipeline = std::vector<Step>;

  PassManager(Context& context, const PassRegistry& registry)
      : context_(context), registry_(registry) {}

  Context& context() const { return context_; }
  const PassRegistry& registry() const { return registry_; }

  // Reads "a,b{x=1}" or "builtin.module(func.func(a),b)". Throws an Error if it is malformed or
  // names an unknown pass or option.
  Pipeline parse(std::string_view text);
  // What `parse` reads, with every option spelt out.
  static std::string textOf(const Pipeline& pipeline);

  // False after an error has been reported.
  bool run(Operation& op, Pipeline& pipeline);
  // Parses and runs each in turn.
  bool run(Operation& op, Span<std::string_view> passes);

  // Of every registered pass, under its defaults and with each flag set.
  void forEachRewriteSet(FunctionRef<void(const Pass&, const RewriteSet&)> visit);
  // Sorted.
  std::vector<std::string_view> rewriteNames();

  Options options;
  // For each pass that ran: the ops before and after it, and how often each rewrite fired.
  std::string statistics;

 private:
  bool runPass(Operation& op, PassInstance& pass, bool isOptional);
  bool runMembers(Operation& op, Step& step);
  bool applyAndVerify(Operation& op, PassInstance& pass, bool isOptional);
  bool applyAndCount(Operation& op, PassInstance& pass, bool isOptional);
  void dump(std::string_view title, std::string_view text) const;

  Context& context_;
  const PassRegistry& registry_;
};

}  // namespace mini
