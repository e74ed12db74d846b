// How control and values pass between an op and its regions.
#pragma once

#include "ir/operation.h"

namespace mini::generic {

enum class RegionFlow : uint8_t {
  Unknown,
  // Its one region runs once, and gives the results.
  Once,
  // Operand 0 chooses the region that gives the results: a truth value the first or the second,
  // and an index that one, or the last if it is out of range.
  If,
  Case,
  // `scf.for`: the bounds and the step come before the carried operands, the counter before the
  // carried arguments.
  For,
  // The first region gives a decision, and may give the values for the body and the results after
  // it. Otherwise those are its own arguments.
  While,
};

inline constexpr size_t kForBounds = 3;

// Unknown also if a region has several blocks, or the counts of values do not fit together.
RegionFlow regionFlowOf(const Operation& op);

inline bool isBranching(RegionFlow flow) {
  return flow == RegionFlow::If || flow == RegionFlow::Case;
}
inline bool isLooping(RegionFlow flow) {
  return flow == RegionFlow::For || flow == RegionFlow::While;
}

// What a While's first region hands to the body or the results.
Values forwardedValues(const Operation& loop);

// The operands of a `cf` branch that become the arguments of that successor.
OperandRange successorOperands(const Operation& branch, size_t successor);

// Whether the op can run at another time: it has no effects, and reads no reference.
bool isMovable(Operation& op);

}  // namespace mini::generic
