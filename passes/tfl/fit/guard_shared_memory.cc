// tfl-guard-shared-memory: keeps TFLite from overwriting a tensor that is still to be read.
//
// The interpreter lets a reshape share its operand's memory, and an op such as add write over an
// operand that has no other user. Along a chain of such ops it counts only the users of the first
// tensor and of the last, so it overlooks those of a tensor in between.
#include "dialects/tfl/ops.h"
#include "dialects/tfl/runtime.h"
#include "passes/pass.h"

namespace mini::tfl {
namespace {

constexpr int kLongestChain = 8;  // a longer one is guarded without looking further

bool isView(const Operation* op) {
  return op && op->isAnyOf({reshape, squeeze, expand_dims, bitcast});
}

bool mayOverwrite(const Operation& op, size_t index) {
  const bool isBinary = op.isAnyOf({add, sub, mul, div});
  if (!isBinary && !op.isAnyOf({softmax, dynamic_update_slice})) return false;
  if (index > (isBinary ? 1 : 0)) return false;
  const Value operand = op.operand(index);
  if (operand.isArgument() || constantAttribute(operand) || !operand.hasOneUse()) return false;
  const Type type = operand.type();
  return !type.isStatic() || !op.type().isStatic() || type.numElements() == op.type().numElements();
}

// Whether anything but `view` may read the memory of its operand once `writer` has run.
bool isReadAfter(const Operation& view, const Operation& writer) {
  for (const Use& use : view.operand(0).uses()) {
    const Operation& user = use.user();
    if (&user == &view) continue;
    if (isView(&user) || user.block() != writer.block() || !user.isBefore(writer)) return true;
  }
  return false;
}

bool destroysLiveTensor(const Operation& writer, size_t index) {
  Value source = writer.operand(index);
  bool isLive = false;
  // An input of the model is never shared.
  for (int step = 0; isView(source.producer()) && !source.producer()->operand(0).isArgument();
       ++step) {
    if (step == kLongestChain) return true;
    isLive |= isReadAfter(*source.producer(), writer);
    source = source.producer()->operand(0);
  }
  if (!isLive) return false;
  const Operation& producer = *source.producer();
  return source.hasOneUse() || mayOverwrite(producer, 0) || mayOverwrite(producer, 1);
}

// add(reshape(x), y) -> add(maximum(reshape(x), reshape(x)), y), since maximum makes a copy
bool guardSharedMemory(Operation& function, PassInstance& /*pass*/) {
  if (function.context().extension<TargetRuntime>().isMicro()) return true;
  function.walk([](Operation& op) {
    for (size_t i = 0; i < op.numOperands(); ++i) {
      if (!mayOverwrite(op, i) || !destroysLiveTensor(op, i)) continue;
      const Value view = op.operand(i);
      op.setOperand(i, Builder(op).build(maximum, {view, view}, view.type()));
    }
  });
  return true;
}

}  // namespace

extern const Pass kGuardSharedMemory = {
    .name = "tfl-guard-shared-memory",
    .summary = "Copies a reshaped tensor that TFLite would overwrite while it is still needed",
    .run = guardSharedMemory,
};

}  // namespace mini::tfl
