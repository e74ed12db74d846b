// Gives the quantized arguments and results of a decomposed function their storage types.
#include "dialects/func/function.h"
#include "dialects/func/ops.h"
#include "dialects/tfr/ops.h"
#include "passes/pass.h"

namespace mini::tfr {
namespace {

bool isQuantized(Value value) { return value.type().isTensor() && value.type().quantization(); }

void useStorageType(Value value) {
  value.setType(value.type().withElement(value.type().storageDType()));
}

// A value that cannot change keeps its type, so the IR stays valid and the pass goes on.
bool rewriteSignatures(Operation& op, PassInstance& /*pass*/) {
  const Function function(op);
  if (!op.is(mini::func::func) || !op.region().hasOneBlock()) return true;
  for (const Value argument : function.body().arguments()) {
    if (!isQuantized(argument)) continue;
    if (argument.soleUser() && argument.soleUser()->is(cast)) {
      useStorageType(argument);
    } else {
      op.error("The argument with type {} should have one user, which should be tfr.cast.",
               argument.type());
    }
  }
  Operation& terminator = function.body().terminator();
  for (const Value result : terminator.operands()) {
    if (!isQuantized(result)) continue;
    if (result.producer(cast) && result.hasOneUse()) {
      useStorageType(result);
    } else {
      terminator.error("The result with type {} should come from a tfr.cast with one user.",
                       result.type());
    }
  }
  function.updateType();
  return true;
}

}  // namespace

extern const Pass kRewriteQuantizedIo = {
    .name = "tfr-rewrite-quantized-io",
    .summary = "Give quantized arguments and results their storage types",
    .run = rewriteSignatures,
};

}  // namespace mini::tfr
