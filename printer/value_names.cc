#include "printer/value_names.h"

namespace mini {
namespace {

// A value's scratch is its number, or this bit and an index into the names.
constexpr uint32_t kIsInTable = 1U << 31;

}  // namespace

ValueNames::ValueNames(Operation& root, bool isGeneric) : isGeneric_(isGeneric) {
  nameResults(root);
  for (size_t i = root.numRegions(); i-- > 0;) nameRegion(root.region(i));
}

ValueNames::Name ValueNames::nameOf(Value value) const {
  if (!value) return {"<<NULL VALUE>>"};
  const uint32_t scratch = value.storage()->scratch;
  if (!(scratch & kIsInTable)) return {.stem = {}, .number = scratch};
  const uint32_t index = scratch & ~kIsInTable;
  return index < names_.size() ? names_[index] : Name{"<<UNKNOWN SSA VALUE>>"};
}

// All of a region is named before what it nests, and sibling regions reuse each other's names.
void ValueNames::nameRegion(Region& region) {
  const Counters outer = next_;
  const size_t outerNames = taken_.size();
  uint32_t blockNumber = 0;
  bool nestsRegions = false;
  // An op's hook names the arguments of its regions as if they followed its results.
  Operation& owner = *region.parent();
  const bool hasHook = !isGeneric_ && owner.def().nameResult;
  const std::string stem = hasHook ? resultName(owner, owner.numResults()) : "";
  for (Block& block : region) {
    block.scratch = blockNumber++;
    for (const Value argument : block.arguments()) {
      if (block.scratch == 0) {
        assign(argument, {claim(stem.empty() ? fmt::format("arg{}", next_.argument++) : stem)});
      } else {
        argument.storage()->scratch = next_.value++;
      }
    }
    for (Operation& op : block) {
      nameResults(op);
      nestsRegions |= op.numRegions() > 0;
    }
  }
  if (nestsRegions) nameNestedRegions(region);
  if (!isGeneric_) next_ = outer;
  for (; taken_.size() > outerNames; taken_.pop_back()) isTaken_[taken_.back()] = false;
}

// Last to first, which shows in generic form.
void ValueNames::nameNestedRegions(Region& region) {
  std::vector<Block*> blocks;
  for (Block& block : region) blocks.push_back(&block);
  for (; !blocks.empty(); blocks.pop_back()) {
    for (Operation* op = blocks.back()->last(); op; op = op->previous()) {
      for (size_t i = op->numRegions(); i-- > 0;) nameRegion(op->region(i));
    }
  }
}

// A named result starts a group, which takes in the unnamed ones after it.
void ValueNames::nameResults(Operation& op) {
  if (op.numResults() == 0) return;
  const bool mayHaveNames = op.def().nameResult || op.def().results.size() > 1;
  if (isGeneric_ || !mayHaveNames) return nameGroup(op.results(), {});
  size_t start = 0;
  std::string stem = resultName(op, 0);
  for (size_t i = 1; i < op.numResults(); ++i) {
    std::string next = resultName(op, i);
    if (next.empty()) continue;
    nameGroup(op.results().slice(start, i - start), stem);
    start = i;
    stem = std::move(next);
  }
  nameGroup(op.results().dropFirst(start), stem);
}

void ValueNames::nameGroup(ResultRange results, std::string_view stem) {
  if (stem.empty() && results.size() == 1) {
    results[0].storage()->scratch = next_.value++;
    return;
  }
  Name name;
  name.groupSize = static_cast<uint32_t>(results.size());
  if (stem.empty()) {
    name.number = next_.value++;
  } else {
    name.stem = claim(stem);
  }
  for (const Value result : results) {
    assign(result, name);
    ++name.index;
  }
}

void ValueNames::assign(Value value, const Name& name) {
  value.storage()->scratch = kIsInTable | static_cast<uint32_t>(names_.size());
  names_.push_back(name);
}

std::string_view ValueNames::claim(std::string_view stem) {
  std::string name(stem);
  while (isTaken_.lookup(name)) {
    name.resize(stem.size());
    name.append("_") += std::to_string(next_.suffix++);
  }
  taken_.push_back(stems_.copy(name));
  isTaken_[taken_.back()] = true;
  return taken_.back();
}

}  // namespace mini
