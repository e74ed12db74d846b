// Freezes handles one function at a time, callers first. While a function is worked on, each frozen
// handle in it is the result of a stand-in op that is in no block.
#include "passes/tf_saved_model/freeze_handles.h"

#include "dialects/tf/attribute_names.h"
#include "dialects/tf/ops.h"
#include "ir/support/limits.h"
#include "passes/tf_saved_model/handle_flow.h"

namespace mini::tf_saved_model {
namespace {

template <typename Range>
auto without(const Range& items, FunctionRef<bool(size_t)> isDropped) {
  std::vector<std::decay_t<decltype(items[0])>> kept;
  for (size_t i = 0; i < items.size(); ++i) {
    if (!isDropped(i)) kept.push_back(items[i]);
  }
  return kept;
}

// Nothing verifies that such a list has its `count` entries.
void dropEntries(Operation& op, Identifier list, size_t count,
                 FunctionRef<bool(size_t)> isDropped) {
  const Attribute entries = op.attr(list);
  if (!entries.is(AttrKind::Array) || entries.items().size() != count) return;
  op.setAttr(list, Attribute::array(op.context(), without(entries.items(), isDropped)));
}

// What a reading op gives for a variable with that value.
Value buildRead(Builder& builder, Operation& read, Attribute value) {
  const auto constant = [&](const Tensor& tensor) { return builder.constant(tf::Const, tensor); };
  if (read.is(tf::VarIsInitializedOp)) return constant(Tensor::scalar(DType::Bool, bool(value)));
  if (read.is(tf::VariableShape)) {
    return constant(Tensor::vector(read.type().dtype(), value.type().shape()));
  }
  const Value contents = builder.constant(tf::Const, value);
  if (read.is(tf::ResourceGatherNd)) {
    return builder.build(tf::GatherNd, {contents, read.operand(1)}, read.type());
  }
  if (!read.is(tf::ResourceGather)) return contents;
  const int64_t batchDims = read.intAttr(attr::batch_dims);
  const Value axis = constant(Tensor::ofInts(DType::I32, {}, {batchDims}));
  return builder.build(tf::GatherV2, {contents, read.operand(1), axis}, read.type(),
                       {{attr::batch_dims, builder.i64(batchDims)}});
}

void freezeRead(Operation& read, const FrozenHandle& variable) {
  if (read.numResults() == 0 || (!variable.value && read.isUnused())) return read.erase();
  if (!variable.value && !read.is(tf::VarIsInitializedOp)) {
    failAt(read.location(), "variable '{}' is read, but the model has no value for it",
           variable.name);
  }
  Builder builder(read);
  Value result = buildRead(builder, read, variable.value);
  if (!areCastCompatible(result.type(), read.type())) {
    failAt(read.location(), "variable '{}' is read as {}, but its value is a {}", variable.name,
           read.type(), result.type());
  }
  if (result.type() != read.type()) result = builder.build(tf::Identity, {result}, read.type());
  read.result().replaceAllUsesWith(result);
  read.erase();
}

class HandleFreezer {
 public:
  explicit HandleFreezer(SymbolTable& symbols)
      : symbols_(symbols), numFunctions_(Function::allIn(symbols.module()).size()) {
    countUses(symbols.module());
  }

  void run(Span<FrozenHandle> handles) {
    HashSet<Operation*> queued;
    for (const FrozenHandle& variable : handles) {
      Operation* function = variable.handle.block()->parent();
      if (!function->has(Trait::Function)) function = function->parentWith(Trait::Function);
      if (queued.insert(function)) pending_.push_back({function, 0});
      Builder builder(symbols_.module().context());
      const Value standIn = builder.build(tf::Placeholder, {}, variable.handle.type());
      variable.handle.replaceAllUsesWith(standIn);
      variables_[standIn] = &variable;
    }
    while (!pending_.empty()) {
      const auto [function, depth] = pending_.back();
      pending_.pop_back();
      depth_ = depth;
      for (Block& block : function->region()) freezeIn(block);
    }
  }

 private:
  bool isFrozen(Value value) const { return variables_.contains(value); }
  bool usesFrozen(const Operation& op) const {
    return std::any_of(op.operands().begin(), op.operands().end(),
                       [&](Value operand) { return isFrozen(operand); });
  }

  // Returns the number of ops.
  int64_t countUses(Operation& root) {
    int64_t ops = 0;
    root.walk([&](Operation& op) {
      ++ops;
      forEachSymbolUse(op, [&](std::string_view name) { ++uses_[name]; });
    });
    return ops;
  }

  void freezeIn(Block& block) {
    for (Operation& original : block) {
      Operation* op = usesFrozen(original) ? freezeOperands(original) : &original;
      for (size_t i = 0; op && i < op->numRegions(); ++i) {
        for (Block& nested : op->region(i)) freezeIn(nested);
      }
    }
  }

  // Returns the op that is left in its place, if any.
  Operation* freezeOperands(Operation& op) {
    if (readsVariable(op)) {
      freezeRead(op, *variables_.lookup(op.operand(0)));
      return nullptr;
    }
    std::vector<bool> frozen;
    for (const Value operand : op.operands()) frozen.push_back(isFrozen(operand));
    if (isAlias(op)) return rebuildWithout(op, frozen, /*resultsToo=*/true);

    ownCallees(op);
    const Forwarding forwarding = forwardingOf(op, symbols_);
    if (forwarding.blocks.empty()) {
      failAt(op.location(), "a read-only variable reaches '{}', which cannot take its value",
             op.name());
    }
    if (forwarding.isLoop) dropYields(*forwarding.blocks.back(), frozen);
    for (Block* block : forwarding.blocks) dropArguments(*block, op, forwarding.firstOperand);
    if (forwarding.isLoop) {
      dropEntries(op, attr::output_shapes, frozen.size(), [&](size_t i) { return frozen[i]; });
    }
    return rebuildWithout(op, frozen, /*resultsToo=*/forwarding.isLoop);
  }

  // Gives the op functions that nothing else calls.
  void ownCallees(Operation& op) {
    if (depth_ > numFunctions_) {
      failAt(op.location(), "cannot freeze a variable that goes through recursive calls");
    }
    renameSymbolUses(op, [&](std::string_view name) {
      Operation* callee = symbols_.lookup(name);
      if (!callee || !callee->has(Trait::Function)) return name;
      if (uses_[name] > 1 || isPublic(*callee)) {
        --uses_[name];
        callee = &Function(*callee).cloneAs(name, symbols_).op();
        uses_[symbolName(*callee)] = 1;
        clonedOps_ += countUses(*callee);
      }
      if (clonedOps_ > limits::kInlinedOps) {
        failAt(op.location(), "freezing variables would copy over {} ops", limits::kInlinedOps);
      }
      pending_.push_back({callee, depth_ + 1});
      return symbolName(*callee);
    });
  }

  static void dropYields(Block& body, const std::vector<bool>& frozen) {
    const auto isDropped = [&](size_t i) { return frozen[i]; };
    if (body.parent()->has(Trait::Function))
      return Function(*body.parent()).eraseResults(isDropped);
    body.terminator().setOperands(without(body.terminator().operands(), isDropped));
  }

  void dropArguments(Block& block, Operation& caller, size_t firstOperand) {
    const auto isDropped = [&](size_t i) { return isFrozen(caller.operand(firstOperand + i)); };
    for (size_t i = 0; i < block.numArguments(); ++i) {
      if (isDropped(i)) block.argument(i).replaceAllUsesWith(caller.operand(firstOperand + i));
    }
    if (block.parent()->has(Trait::Function)) {
      return eraseArgumentsAndShapes(Function(*block.parent()), isDropped);
    }
    for (size_t i = block.numArguments(); i-- > 0;) {
      if (isDropped(i)) block.eraseArgument(i);
    }
  }

  // With `resultsToo`, each frozen operand also takes the place of the result of its index.
  static Operation* rebuildWithout(Operation& op, const std::vector<bool>& frozen,
                                   bool resultsToo) {
    const auto isDropped = [&](size_t i) { return frozen[i]; };
    const Values operands = without(op.operands(), isDropped);
    if (op.is(tf::BatchFunction)) {
      const auto batched = frozen.begin() + static_cast<ptrdiff_t>(op.operandGroup(0).size());
      const Tensor sizes = Tensor::vector(DType::I32, {std::count(frozen.begin(), batched, false),
                                                       std::count(batched, frozen.end(), false)});
      op.setAttr(kOperandSegmentSizes, Attribute::denseArray(op.context(), sizes));
    }
    if (!resultsToo) {
      op.setOperands(operands);
      return &op;
    }
    Operation* rebuilt = nullptr;
    if (!operands.empty() || !isAlias(op)) {
      const Types types = without(op.results().types(), isDropped);
      rebuilt = &Builder(op).create(op.def(), operands, types, op.attributes());
      for (size_t i = 0; i < op.numRegions(); ++i) rebuilt->region(i).takeBlocks(op.region(i));
    }
    for (size_t i = 0, kept = 0; i < op.numResults(); ++i) {
      op.result(i).replaceAllUsesWith(frozen[i] ? op.operand(i) : rebuilt->result(kept++));
    }
    op.erase();
    return rebuilt;
  }

  SymbolTable& symbols_;
  const size_t numFunctions_;                      // a longer chain of calls is a recursion
  HashMap<Value, const FrozenHandle*> variables_;  // by stand-in
  HashMap<std::string_view, size_t> uses_;
  std::vector<std::pair<Operation*, size_t>> pending_;  // functions, with the depth of their call
  size_t depth_ = 0;
  int64_t clonedOps_ = 0;
};

}  // namespace

void freezeHandles(SymbolTable& symbols, Span<FrozenHandle> handles) {
  if (!handles.empty()) HandleFreezer(symbols).run(handles);
}

void eraseArgumentsAndShapes(Function function, FunctionRef<bool(size_t)> shouldErase) {
  dropEntries(function.op(), tf::kInputShapes, function.type().inputs().size(), shouldErase);
  function.eraseArguments(shouldErase);
}

}  // namespace mini::tf_saved_model
