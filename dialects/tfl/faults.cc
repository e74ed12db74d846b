#include "dialects/tfl/faults.h"

#include "dialects/tfl/builtin.h"
#include "dialects/tfl/file_origin.h"
#include "dialects/tfl/ops.h"
#include "dialects/tfl/runtime.h"
#include "ir/matchers.h"

namespace mini::tfl {
namespace {

// Whether `x` may be repeated to match the batch of `other`.
bool mayBroadcastBatch(Type x, Type other) {
  for (int64_t axis = -3; axis >= -other.rank(); --axis) {
    if (other.dim(axis) != 1 && x.dim(axis) <= 1) return true;
  }
  return false;
}

bool isCopy(const Operation* op) {
  if (!op || !op->isAnyOf({cast, maximum, reshape}) || op->operand(0).type() != op->type()) {
    return false;
  }
  if (op->is(maximum)) return op->operand(0) == op->operand(1);
  return op->is(cast) || (op->type().dtype() == DType::I32 && constantAttribute(op->operand(0)));
}

}  // namespace

// XNNPACK shifts a window that is narrower than its stride.
bool windowCoversStride(Operation& op, Span<int64_t> /*arguments*/) {
  const Type filter = op.operand(1).type();
  if (op.stringAttr(attr::padding) != "SAME" || !filter.hasRank(4) || filter.numElements() <= 0) {
    return true;
  }
  if (op.is(conv_2d) && filter.dim(1) == 1 && filter.dim(2) == 1) return true;
  return filter.dim(1) >= op.intAttr(attr::stride_h) && filter.dim(2) >= op.intAttr(attr::stride_w);
}

// With adj_x, the kernel gives garbage if y is broadcast along the last batch axis, or with adj_y
// too if both are broadcast.
bool repeatsAdjoint(const Operation& op, Type x, Type y) {
  if (!op.boolAttr(attr::adj_x)) return false;
  if (!x.hasRank() || !y.hasRank()) return !x.hasRank(2) && !y.hasRank(2);
  const bool repeatsY = x.rank() > 2 && y.rank() > 2 && x.dim(-3) != 1 && y.dim(-3) <= 1;
  const bool repeatsBoth = mayBroadcastBatch(x, y) && mayBroadcastBatch(y, x);
  return repeatsY || (repeatsBoth && op.boolAttr(attr::adj_y));
}

bool adjoinsWithoutRepeating(Operation& op, Span<int64_t> /*arguments*/) {
  return !repeatsAdjoint(op, op.operand(0).type(), op.operand(1).type());
}

// XNNPACK pads the rows of a computed y to a multiple of four, with whatever its scratch memory
// held before.
bool readsNoStaleRows(Operation& op, Span<int64_t> /*arguments*/) {
  const Value y = op.operand(1);
  return op.boolAttr(attr::adj_y) || y.type().dtype() != DType::F32 || constantTensor(y) ||
         y.type().dim(-2) % 4 == 0;
}

uint64_t faultsOf(Operation& op) {
  const RuntimeDef* builtin = builtinOf(op.def());
  uint64_t faults = 0;
  for (const KernelLimit& limit : builtin ? builtin->kernelLimits : Span<KernelLimit>()) {
    if (!limit.isFault) continue;
    for (const OpPredicate& predicate : limit.predicates) {
      faults = faults << 1 | (predicate.holdsFor(op) ? 0 : 1);
    }
  }
  return faults;
}

bool isGuard(const Operation& op) {
  return isCopy(&op) || (op.is(reshape) && isCopy(op.operand(1).producer()));
}

bool isKeptGuard(const Operation& op) {
  const Operation* module = isGuard(op) ? op.parentWith(Trait::SymbolScope) : nullptr;
  return module && isFitted(*module) && !op.context().extension<TargetRuntime>().isMicro();
}

}  // namespace mini::tfl
