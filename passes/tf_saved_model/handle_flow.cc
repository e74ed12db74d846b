// Follows resource handles. Writes spread backwards, from each use to all that may flow into it.
#include "passes/tf_saved_model/handle_flow.h"

#include "dialects/tf/forwarding.h"
#include "dialects/tf/ops.h"
#include "passes/tf/control_flow.h"

namespace mini::tf_saved_model {
namespace {

bool isHandle(Value value) { return value.type().dtype() == DType::Resource; }

// Nothing is known of what an undeclared op does with the values that its regions capture.
Operation* undeclaredAncestor(Operation& op) {
  for (Operation* outer = op.parent(); outer; outer = outer->parent()) {
    if (!outer->def().declared) return outer;
  }
  return nullptr;
}

}  // namespace

Forwarding forwardingOf(Operation& op, const SymbolTable& symbols) {
  Forwarding forwarding;
  forwarding.firstOperand = op.isAnyOf({tf::If, tf::Case}) ? 1 : 0;
  forwarding.isLoop = op.isAnyOf({tf::While, tf::WhileRegion});
  if (op.is(tf::WhileRegion)) forwarding.blocks = {&op.body(0), &op.body(1)};
  for (const std::string_view name : tf::calleeNames(op)) {
    Operation* callee = symbols.lookup(name);
    if (!callee || !callee->has(Trait::Function) || !callee->region().hasOneBlock()) return {};
    forwarding.blocks.push_back(&callee->body());
  }
  for (const Block* block : forwarding.blocks) {
    if (forwarding.firstOperand + block->numArguments() != op.numOperands()) return {};
  }
  if (forwarding.isLoop && (op.numResults() != op.numOperands() ||
                            forwarding.blocks[1]->terminator().numOperands() != op.numOperands())) {
    return {};
  }
  return forwarding;
}

bool isAlias(const Operation& op) {
  if (op.is(tf::Cast)) return op.operand(0).type().dtype() == op.type().dtype();
  return tf::forwardsOperands(op);
}

Value aliasedValue(Value value) {
  while (value.producer() && isAlias(*value.producer())) {
    value = value.producer()->operand(value.index());
  }
  return value;
}

bool readsVariable(const Operation& op) {
  return op.isAnyOf({tf::ReadVariableOp, tf::ResourceGather, tf::ResourceGatherNd,
                     tf::VariableShape, tf::VarIsInitializedOp, tf::DisableCopyOnRead});
}

ResourceWriters::ResourceWriters(const SymbolTable& symbols) {
  std::vector<Operation*> terminators;
  symbols.module().walk([&](Operation& op) {
    if (std::none_of(op.operands().begin(), op.operands().end(), isHandle)) return;
    if (op.has(Trait::Terminator)) return terminators.push_back(&op);
    visit(op, symbols);
  });
  for (Operation* terminator : terminators) visit(*terminator, symbols);
  while (!pending_.empty()) {
    const Value handle = pending_.back();
    pending_.pop_back();
    for (const Value source : sources_.lookup(handle)) markWritten(source, *of(handle));
  }
}

void ResourceWriters::visit(Operation& op, const SymbolTable& symbols) {
  const Forwarding forwarding = forwardingOf(op, symbols);
  Operation* undeclared = undeclaredAncestor(op);
  for (size_t i = 0; i < op.numOperands(); ++i) {
    const Value handle = op.operand(i);
    if (!isHandle(handle) || carried_.contains(&op.use(i))) continue;
    if (undeclared) {
      markWritten(handle, *undeclared);
    } else if (isAlias(op)) {
      sources_[op.result(i)].push_back(handle);
    } else if (forwarding.covers(i)) {
      for (Block* block : forwarding.blocks) {
        const Value argument = block->argument(i - forwarding.firstOperand);
        sources_[argument].push_back(handle);
        if (!isHandle(argument)) markWritten(handle, op);
      }
      if (forwarding.isLoop) visitLoopCarried(op, i, *forwarding.blocks.back());
    } else if (i != 0 || !readsVariable(op)) {
      markWritten(handle, op);
    }
  }
}

void ResourceWriters::visitLoopCarried(Operation& loop, size_t index, Block& body) {
  const Use& yielded = body.terminator().use(index);
  if (aliasedValue(yielded.value()) != body.argument(index)) {
    return markWritten(loop.operand(index), loop);
  }
  carried_.insert(&yielded);
  sources_[loop.result(index)].push_back(loop.operand(index));
}

void ResourceWriters::markWritten(Value handle, Operation& writer) {
  if (writers_.insert(handle, &writer)) pending_.push_back(handle);
}

}  // namespace mini::tf_saved_model
