// Tries to convert one tf op by itself, so that a failure leaves the op as it was.
#pragma once

#include <optional>
#include <string>

#include "dialects/func/function.h"
#include "ir/rewriter.h"

namespace mini::tfl {

// Legalizes without asking the runtime, and then fits the result to it.
void addTrialRewrites(RewriteSet& rewrites);

class Trial {
 public:
  // Applies the rewrites to a copy of the op, in a function of its own. The op has no regions.
  Trial(Operation& op, const RewriteSet& rewrites);
  Trial(const Trial&) = delete;
  Trial& operator=(const Trial&) = delete;
  ~Trial();

  // Whether the op became builtin ops that the target can run.
  bool succeeded() const;
  // The constraint that one of those ops breaks, if any does.
  std::optional<std::string> obstacle() const;

  // Erases the op.
  void replaceOriginal();

 private:
  Operation& original_;
  Function function_;
};

}  // namespace mini::tfl
