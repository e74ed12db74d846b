#include "passes/evaluator/plan.h"

#include "dialects/cf/ops.h"

namespace mini {
namespace {

class Planner {
 public:
  explicit Planner(FunctionPlan& plan) : plan_(plan) {}

  void planRegion(Region& region);

 private:
  struct Place {
    Slot slot;
    BlockPlan* block = nullptr;
    size_t lastStep = 0;  // of that block: the last that reads the value, if only in a region
    bool outlivesBlock = false;
  };

  void planBlock(BlockPlan& block);
  void planStep(Operation& op, BlockPlan& block);
  void noteLastUse(Value value);

  FunctionPlan& plan_;
  HashMap<Value, Place> places_;
};

void Planner::planRegion(Region& region) {
  if (region.empty()) return;
  // Each block after one that leads to it, and so after those whose values it may use.
  std::vector<Block*> reached = {&region.front()};
  plan_.blocks[reached[0]].block = reached[0];
  for (size_t i = 0; i < reached.size(); ++i) {
    const Operation& owner = *region.parent();
    if (reached[i]->empty()) {
      failAt(owner.location(), "cannot run '{}': it has a block without ops", owner.name());
    }
    planBlock(plan_.blocks[reached[i]]);
    const Operation& end = reached[i]->terminator();
    if (!end.successors().empty() && !end.isAnyOf({cf::br, cf::cond_br})) {
      failAt(end.location(), "cannot run '{}': there is no kernel for it", end.name());
    }
    for (Block* next : end.successors()) {
      if (!std::exchange(plan_.blocks[next].block, next)) reached.push_back(next);
    }
  }
  for (Block* block : reached) {
    for (const Value argument : block->arguments()) noteLastUse(argument);
    for (const Operation& op : *block) {
      for (const Value result : op.results()) noteLastUse(result);
    }
  }
}

void Planner::planBlock(BlockPlan& block) {
  block.arguments = plan_.frameSize;
  for (const Value argument : block.block->arguments()) {
    places_[argument] = {{plan_.frameSize++}, &block};
  }
  for (Operation& op : *block.block) planStep(op, block);
  block.isPlanned = true;
}

void Planner::planStep(Operation& op, BlockPlan& block) {
  Step& step = block.steps.emplace_back();
  step.op = &op;
  bool isConstant = op.has(Trait::Pure) && op.numRegions() == 0 && !op.has(Trait::Call);
  for (const Value operand : op.operands()) {
    Place* place = places_.find(operand);
    if (!place) failAt(op.location(), "cannot run '{}' before its operands", op.name());
    place->lastStep = place->block->steps.size() - 1;
    place->outlivesBlock |= place->block->isPlanned;
    step.operands.push_back({place->slot});
    isConstant = isConstant && place->slot.isConstant;
  }
  for (size_t i = 0; i < op.numRegions(); ++i) planRegion(op.region(i));

  const auto isHandle = [](Value result) {
    return result.type().dtype() == DType::Resource || result.type().dtype() == DType::Variant;
  };
  isConstant = isConstant && std::none_of(op.results().begin(), op.results().end(), isHandle);
  step.results = {isConstant ? static_cast<uint32_t>(plan_.constants.size()) : plan_.frameSize,
                  isConstant};
  for (const Value result : op.results()) {
    const auto index = static_cast<uint32_t>(step.results.index + result.index());
    places_[result] = {{index, isConstant}, &block, block.steps.size() - 1};
  }
  if (isConstant) {
    plan_.constants.resize(plan_.constants.size() + op.numResults());
  } else {
    plan_.frameSize += op.numResults();
  }
}

void Planner::noteLastUse(Value value) {
  const Place& place = *places_.find(value);
  if (place.slot.isConstant || place.outlivesBlock) return;
  Step& step = place.block->steps[place.lastStep];
  step.expired.push_back(place.slot.index);
  // It may be moved only if nothing else in that step needs it.
  const Use* only = nullptr;
  int count = 0;
  for (const Use& use : value.uses()) {
    if (!step.op->contains(use.user())) continue;
    only = &use;
    ++count;
  }
  if (count == 1 && &only->user() == step.op) step.operands[only->operandIndex()].isLastUse = true;
}

}  // namespace

FunctionPlan::FunctionPlan(Operation& function) {
  if (function.numRegions() == 0 || function.region().empty()) {
    failAt(function.location(), "cannot run '{}': it has no body", symbolName(function));
  }
  Planner(*this).planRegion(function.region());
}

}  // namespace mini
