// What the lowerings to TOSA and to HLO share: they throw an Error for an op that the target cannot
// have, and the refusal shows that cause.
#pragma once

#include "ir/operation.h"

namespace mini {

// A context extension: why the last lowering of an op did not apply.
struct LoweringFaults {
  HashMap<const void*, std::string> causes;  // by op
};

// These throw an Error unless the value is a constant. `what` names it in the message.
Dims requireInts(Value x, std::string_view what);
// By the operand's declared name.
Dims constantOperand(const Operation& op, size_t index);
// An axis in [-rank, rank), counted from the start.
int64_t requireAxis(Value axis, int64_t rank);

}  // namespace mini
