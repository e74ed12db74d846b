// A function laid out for running: where each value is kept, and when it can be let go.
#pragma once

#include <map>

#include "ir/evaluation.h"

namespace mini {

// What follows from constants alone is computed once and kept in the plan. All else is in the
// frame of a call, which the function's regions share.
struct Slot {
  uint32_t index = 0;
  bool isConstant = false;
};

struct Step {
  struct Operand {
    Slot slot;
    bool isLastUse = false;
  };

  Operation* op = nullptr;
  std::vector<Operand> operands;
  Slot results;                   // the first; the others follow it
  std::vector<uint32_t> expired;  // slots of the frame that no later step reads
  bool isDone = false;            // of a constant
  OpMemory memory;
};

struct BlockPlan {
  Block* block = nullptr;
  uint32_t arguments = 0;   // the first slot
  std::vector<Step> steps;  // the last is the terminator
  bool isPlanned = false;
};

struct FunctionPlan {
  // Throws a LocatedError for a body that is missing.
  explicit FunctionPlan(Operation& function);

  std::map<const Block*, BlockPlan> blocks;
  uint32_t frameSize = 0;
  Data constants;
};

}  // namespace mini
