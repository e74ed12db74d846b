#include "passes/tfl/fit/trial.h"

#include "dialects/func/ops.h"
#include "dialects/tf/ops.h"
#include "ir/rewrite_driver.h"
#include "passes/tf/decompose/decompose.h"
#include "passes/tfl/fit/fit.h"
#include "passes/tfl/legalize/legalize.h"

namespace mini::tfl {

void addTrialRewrites(RewriteSet& rewrites) {
  decompose::addErrorFunctionDecompositions(rewrites);
  addLegalizations(rewrites);
  addFits(rewrites);
}

Trial::Trial(Operation& op, const RewriteSet& rewrites)
    : original_(op),
      function_(Function::create(op.context(), op.location(), "trial", op.operands().types(),
                                 op.results().types())) {
  Builder builder(op.context(), op.location());
  builder.insertAtEnd(function_.body());
  ValueMap map;
  for (size_t i = 0; i < op.numOperands(); ++i) {
    const Value operand = op.operand(i);
    if (constantAttribute(operand)) {
      builder.clone(*operand.producer(), map);
    } else {
      map.insert(operand, function_.body().argument(i));
    }
  }
  const Operation& copy = builder.clone(op, map);
  builder.create(func::return_, copy.results().toVector(), {});
  applyRewrites(function_.op(), rewrites, {.topDown = true, .fold = false});
}

Trial::~Trial() { function_.op().erase(); }

bool Trial::succeeded() const {
  const Block& body = function_.body();
  const auto isTf = [](const Operation& op) { return op.isIn(tf::kDialect); };
  return std::none_of(body.begin(), body.end(), isTf) && !obstacle();
}

std::optional<std::string> Trial::obstacle() const {
  for (Operation& op : function_.body()) {
    if (const auto fault = whyUnfit(op)) return fmt::format("'{}' op {}", op.name(), *fault);
  }
  return std::nullopt;
}

void Trial::replaceOriginal() {
  Block& body = function_.body();
  for (size_t i = 0; i < body.numArguments(); ++i) {
    body.argument(i).replaceAllUsesWith(original_.operand(i));
  }
  const Operation& results = body.terminator();
  while (body.first() != &results) body.first()->moveBefore(original_);
  for (size_t i = 0; i < results.numOperands(); ++i) {
    original_.result(i).replaceAllUsesWith(results.operand(i));
  }
  original_.erase();
}

}  // namespace mini::tfl
