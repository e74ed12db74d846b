// tfl-guard-resizing: steers clear of what the interpreter and XNNPACK get wrong once the shapes
// differ from those in the file. What it adds looks idle, so nothing may fold afterwards.
#include "dialects/func/function.h"
#include "dialects/tf/ops.h"
#include "dialects/tfl/ops.h"
#include "ir/matchers.h"
#include "passes/pass.h"
#include "passes/tfl/fit/fit.h"
#include "passes/tfl/fit/varying_sizes.h"

namespace mini::tfl {
namespace {

bool isDelegatedType(Type type) { return type.dtype() == DType::F32 || isQuantized(type.dtype()); }

// XNNPACK works a slice's bounds out for the stored shape, and takes an empty range for a whole
// one. It declines a slice with a mask of dropped axes, whose bits past the rank mean nothing.
// `isNeeded` says whether the operand may be empty. Returns whether the slice is kept from it.
bool keepSliceFromDelegate(Operation& op, bool isNeeded) {
  const Type x = op.operand(0).type();
  if (x.isStatic() || x.rank() < 1 || x.rank() > kDelegateRank || !isDelegatedType(x) ||
      op.intAttr(attr::shrink_axis_mask) != 0 || op.intAttr(attr::new_axis_mask) != 0 ||
      op.intAttr(attr::ellipsis_mask) != 0) {
    return false;
  }
  const int64_t whole = op.intAttr(attr::begin_mask) & op.intAttr(attr::end_mask);
  isNeeded |= op.type().shape().contains(0);
  for (int64_t axis = 0; axis < std::min(x.rank(), op.operand(1).type().dim(0)); ++axis) {
    isNeeded |= x.dim(axis) == kDynamic && (whole >> axis & 1) == 0;
  }
  if (isNeeded) op.setAttr(attr::shrink_axis_mask, Builder(op).i32(int64_t{1} << x.rank()));
  return isNeeded;
}

// IF prepares both branches, and WHILE its body, before it knows whether they will run, and fails
// if the shapes do not fit them. It goes only as far as a tensor that is allocated while running.
void deferPreparation(Operation& op, Block& block, const VaryingSizes& sizes) {
  const bool asksForShape = op.is(tf::If) && sizes.tellsShape(op.operand(0));
  for (const Value argument : block.arguments()) {
    const Type type = argument.type();
    if (type.isStatic() || !type.hasRank() || type.dtype() == DType::Resource) continue;
    if (!asksForShape && !sizes.varies(argument)) continue;
    std::vector<Use*> uses;
    for (Use& use : argument.uses()) {
      if (&use.user() != &block.terminator() && !use.user().is(shape)) uses.push_back(&use);
    }
    if (uses.empty()) continue;
    Builder builder(*block.first());
    const Value copy = dynamicCopy(builder, argument);
    for (Use* use : uses) use->set(copy);
  }
}

// Python's interpreter cannot return an empty tensor that its kernel allocated while running.
void copyResults(Block& entry, const VaryingSizes& sizes) {
  Operation& results = entry.terminator();
  Builder builder(results);
  for (size_t i = 0; i < results.numOperands(); ++i) {
    const Value x = results.operand(i);
    const Operation* producer = x.producer();
    if (!sizes.varies(x) || !producer || producer->has(Trait::Broadcasts) ||
        producer->isAnyOf({cast, concatenation, fully_connected, gather, gather_nd, pack})) {
      continue;
    }
    Operation& copy = builder.create(cast, {x}, {x.type()});
    if (whyUnfit(copy)) {
      copy.erase();
    } else {
      results.setOperand(i, copy.result());
    }
  }
}

// When its scratch memory grows, XNNPACK sets its ops up again with the addresses of the last run.
// Those of a body have been freed, and may now be the scratch memory's own: a reshape then seems to
// be in place, and is skipped. XNNPACK declines a reshape whose shape is not a constant.
void keepReshapesFromDelegate(Block& body) {
  for (Operation& op : body) {
    if (!op.is(reshape) || !isDelegatedType(op.type()) || !constantInts(op.operand(1)) ||
        op.operand(1).type().numElements() == 0) {
      continue;
    }
    Builder builder(op);
    const Value sizes = op.operand(1);
    const Value rank = TensorBuilder::forTfl(builder).ints(sizes.type().shape());
    op.setOperand(1, builder.build(reshape, {sizes, rank}, sizes.type()));
  }
}

bool guardResizing(Operation& module, PassInstance& /*pass*/) {
  if (!hasDynamicShapes(module)) return true;
  const VaryingSizes sizes(module);
  const SymbolTable symbols(module);
  for (const Function function : Function::allIn(module)) {
    if (!function.op().region().hasOneBlock()) continue;
    if (isPublic(function.op())) copyResults(function.body(), sizes);
    // What follows a slice such as x[1:] may be empty too.
    bool followsSlice = false;
    for (Operation& op : function.body()) {
      if (op.is(strided_slice)) {
        followsSlice |= keepSliceFromDelegate(op, followsSlice || sizes.varies(op.operand(0)));
      }
      for (Block* block : calledBlocks(op, symbols)) {
        keepReshapesFromDelegate(*block);
        deferPreparation(op, *block, sizes);
      }
    }
  }
  return true;
}

}  // namespace

Value dynamicCopy(Builder& builder, Value value) {
  const Type sizes = builder.tensorType({value.type().rank()}, DType::I32);
  const Value hidden = builder.build(cast, {builder.build(shape, {value}, sizes)}, sizes);
  return builder.build(reshape, {value, hidden}, value.type());
}

extern const Pass kGuardResizing = {
    .name = "tfl-guard-resizing",
    .summary = "Keep slices, branches and results right when their shapes change at run time",
    .scope = Pass::Scope::Module,
    .run = guardResizing,
};

}  // namespace mini::tfl
