// How a .tflite file knows an op: its builtin code, and the version that a use of it needs.
#pragma once

#include "ir/op_constraints.h"
#include "ir/operation.h"

namespace mini::tfl {

// Null unless the op is a builtin operator.
const RuntimeDef* builtinOf(const OpDef& def);

// The op for a code such as "CONV_2D", or null. "LSTM" gives `tfl.lstm`, not `tfl.basic_lstm`.
const OpDef* opWithCode(std::string_view code);

// The rule that gives the version of this use of the builtin.
const VersionRule& versionOf(const RuntimeDef& builtin, Operation& op);

// Whether the kernel keeps its recurrent state in that operand.
bool isStateOperand(const Operation& op, size_t index);

}  // namespace mini::tfl
