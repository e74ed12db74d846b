// The pass tfl-legalize-tf.
#include "dialects/tfl/ops.h"
#include "dialects/tfl/runtime.h"
#include "ir/op_constraints.h"
#include "passes/pass.h"
#include "passes/tfl/compatibility/compatibility.h"
#include "passes/tfl/legalize/legalize.h"

namespace mini::tfl {
namespace {

constexpr PassOption kOptions[] = {
    {"run-tfl-runtime-verification", "true", "Leave a tf op whose tfl form the runtime cannot run"},
    {"broadcast-explicitly", "true", "Broadcast operands that are past a kernel's rank limit"},
};

void addRewrites(RewriteSet& rewrites, const PassInstance& pass) {
  if (pass.flag("broadcast-explicitly")) addExplicitBroadcasts(rewrites);
  addLegalizations(rewrites);
}

bool legalizeTf(Operation& function, PassInstance& pass) {
  const bool asksRuntime = pass.flag("run-tfl-runtime-verification");
  const auto isLegal = [asksRuntime](Operation& op) {
    return !whyInvalid(op) && !(asksRuntime && brokenConstraint(op));
  };
  applyRewrites(function, pass.rewrites(),
                {.topDown = true, .fold = false, .hoistConstants = false, .isLegal = isLegal});
  return true;
}

}  // namespace

std::optional<std::string> whyInvalid(Operation& op) {
  if (!op.isIn(kDialect)) return std::nullopt;
  if (std::string fault = brokenTypeConstraint(op, &ValueDef::type); !fault.empty()) return fault;
  if (!op.def().constraints) return std::nullopt;
  for (const OpPredicate& predicate : op.def().constraints->predicates) {
    if (!predicate.holdsFor(op)) return fmt::format("failed to verify that {}", predicate.wording);
  }
  return std::nullopt;
}

void addLegalizations(RewriteSet& rewrites) {
  addArrayLegalizations(rewrites);
  addMathLegalizations(rewrites);
  addWindowLegalizations(rewrites);
  addRecurrentLegalizations(rewrites);
  addFakeQuantLegalizations(rewrites);
  addOneToOneLegalizations(rewrites);
}

extern const Pass kLegalizeTf = {
    .name = "tfl-legalize-tf",
    .summary = "Turn tf ops into builtin TFLite ops",
    .options = kOptions,
    .run = legalizeTf,
    .addRewrites = addRewrites,
};

}  // namespace mini::tfl
