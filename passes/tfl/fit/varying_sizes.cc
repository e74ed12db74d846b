#include "passes/tfl/fit/varying_sizes.h"

#include "dialects/func/function.h"
#include "dialects/tf/ops.h"
#include "dialects/tfl/ops.h"
#include "dialects/tfl/runtime.h"
#include "ir/matchers.h"
#include "ir/support/limits.h"

namespace mini::tfl {
namespace {

struct SizeOperands {
  OpRef op;
  size_t first;
  size_t last;
};

constexpr SizeOperands kSizeOperands[] = {
    {broadcast_to, 1, 1},
    {fill, 0, 0},
    {one_hot, 1, 1},
    {random_standard_normal, 0, 0},
    {random_uniform, 0, 0},
    {range, 0, 2},
    {scatter_nd, 2, 2},
    {segment_sum, 1, 1},
    {slice, 1, 2},
    {sparse_to_dense, 1, 1},
    {split_v, 1, 1},
    {strided_slice, 1, 3},
    {tile, 1, 1},
    {topk_v2, 1, 1},
    {unique, 0, 0},
    {unsorted_segment_max, 2, 2},
    {unsorted_segment_min, 2, 2},
    {unsorted_segment_prod, 2, 2},
    {unsorted_segment_sum, 2, 2},
};

// As x[i] or x[:, i] does, whose sizes are the same for any i.
bool dropsAllThatItSlices(const Operation& op) {
  const int64_t whole = op.intAttr(attr::begin_mask) & op.intAttr(attr::end_mask);
  const int64_t count = op.operand(1).type().numElements();
  return count >= 0 && count < 32 && constantTensor(op.operand(3)) &&
         (~(whole | op.intAttr(attr::shrink_axis_mask)) & ((int64_t{1} << count) - 1)) == 0;
}

// As x[:0] does, whose type need not say so.
bool endsAtZero(const Operation& op) {
  const Dims ends = constantInts(op.operand(2)).value_or(Dims());
  const int64_t ignored = op.intAttr(attr::end_mask) | op.intAttr(attr::shrink_axis_mask);
  for (size_t axis = 0; axis < std::min<size_t>(ends.size(), 32); ++axis) {
    if (ends[axis] == 0 && (ignored >> axis & 1) == 0) return true;
  }
  return false;
}

}  // namespace

bool hasDynamicShapes(Operation& module) {
  if (module.context().extension<TargetRuntime>().isMicro()) return false;
  bool found = false;
  module.walk([&](Operation& op) {
    for (const Value x : op.operands()) found |= x.type().isTensor() && x.type().numElements() <= 0;
  });
  return found;
}

std::vector<Block*> calledBlocks(const Operation& op, const SymbolTable& symbols) {
  const bool isLoop = op.is(tf::While);
  if (!isLoop && !op.is(tf::If)) return {};
  std::vector<Block*> blocks;
  for (const Identifier name :
       {isLoop ? attr::cond : attr::then_branch, isLoop ? attr::body : attr::else_branch}) {
    const Operation* function = symbols.lookup(op, name);
    if (!function || !function->region().hasOneBlock()) return {};
    const Block& block = function->body();
    if (block.numArguments() + (isLoop ? 0 : 1) != op.numOperands()) return {};
    blocks.push_back(&function->body());
  }
  return blocks.back()->terminator().numOperands() == op.numResults() ? blocks
                                                                      : std::vector<Block*>();
}

VaryingSizes::VaryingSizes(Operation& module) {
  const SymbolTable symbols(module);
  // Callers come first, as they say what their callees get.
  for (const bool wantsPublic : {true, false}) {
    for (const Function function : Function::allIn(module)) {
      if (isPublic(function.op()) == wantsPublic && function.op().region().hasOneBlock()) {
        visit(function.body(), symbols, 0);
      }
    }
  }
}

bool VaryingSizes::mayBeEmpty(Value x, int64_t axis) const {
  const int64_t size = x.type().dim(axis);
  return size == 0 || (size == kDynamic && varies(x));
}

VaryingSizes::Facts VaryingSizes::factsOf(Value x) const {
  if (const Facts* facts = facts_.find(x)) return *facts;
  return constantAttribute(x) || x.type().isNone() ? 0 : kData;
}

void VaryingSizes::setFacts(Value x, Facts facts) {
  if (x.type().isStatic()) facts &= ~kVaries;
  if (isFloat(x.type().dtype())) facts &= ~kTellsShape;
  if (facts != kData) facts_[x] = facts;
}

bool VaryingSizes::hasSizeFromData(const Operation& op) const {
  if (op.isAnyOf({where, custom}) || op.isIn(tf::kDialect)) return true;
  if (op.is(strided_slice) && dropsAllThatItSlices(op)) return false;
  if (op.is(strided_slice) && endsAtZero(op)) return true;
  for (const SizeOperands& row : kSizeOperands) {
    if (!op.is(*row.op.def)) continue;
    for (size_t i = row.first; i <= row.last; ++i) {
      if (isData(op.operand(i))) return true;
    }
  }
  return false;
}

void VaryingSizes::visit(Block& block, const SymbolTable& symbols, int depth) {
  if (depth > limits::kNesting || !visited_.insert(&block)) return;
  for (Operation& op : block) {
    if (op.has(Trait::Constant) || op.numResults() == 0) continue;
    if (op.isAnyOf({tf::While, tf::If})) {
      visitControlFlow(op, symbols, depth);
      continue;
    }
    Facts facts = op.has(Trait::Pure) ? 0 : kData;
    for (const Value operand : op.operands()) facts |= factsOf(operand);
    if (op.is(shape)) facts = kTellsShape | (varies(op.operand(0)) ? kData : 0);
    for (const Value result : op.results()) {
      const bool isSized = !result.type().isStatic() && hasSizeFromData(op);
      setFacts(result, facts | (isSized ? kVaries | kData : 0));
    }
  }
}

void VaryingSizes::visitControlFlow(Operation& op, const SymbolTable& symbols, int depth) {
  const std::vector<Block*> blocks = calledBlocks(op, symbols);
  if (blocks.empty()) return;
  const bool isLoop = op.is(tf::While);
  const Operation& last = blocks.back()->terminator();
  for (Block* block : blocks) {
    for (size_t i = 0; i < block->numArguments(); ++i) {
      const Value given = op.operand(isLoop ? i : i + 1);
      const bool changes =
          isLoop && (i >= last.numOperands() || last.operand(i) != blocks.back()->argument(i));
      const Facts empty = given.type().numElements() == 0 ? kVaries : 0;
      setFacts(block->argument(i), factsOf(given) | empty | (changes ? kData : 0));
    }
    visit(*block, symbols, depth + 1);
  }
  for (const Value result : op.results()) {
    const size_t i = result.index();
    Facts facts = factsOf(last.operand(i));
    if (isLoop && i < op.numOperands()) facts |= factsOf(blocks.back()->argument(i));
    const Operation& first = blocks.front()->terminator();
    if (!isLoop && i < first.numOperands()) {
      facts |= factsOf(first.operand(i)) | kData;
      for (const Value end : {first.operand(i), last.operand(i)}) {
        if (end.type().numElements() == 0) facts |= kVaries;
      }
    }
    setFacts(result, facts);
  }
}

}  // namespace mini::tfl
