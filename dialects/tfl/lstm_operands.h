// The positions of operands that tfl.lstm and the sequence LSTMs have in common.
#pragma once

#include <cstddef>

namespace mini::tfl::lstm_operand {

inline constexpr size_t kInputToInput = 1;
inline constexpr size_t kInputToOutput = 4;
inline constexpr size_t kRecurrentToInput = 5;
inline constexpr size_t kRecurrentToOutput = 8;
inline constexpr size_t kCellToForget = 10;
inline constexpr size_t kCellToOutput = 11;
inline constexpr size_t kInputGateBias = 12;
inline constexpr size_t kProjectionWeights = 16;
inline constexpr size_t kProjectionBias = 17;

// A bidirectional LSTM has those above for each direction, then two states for each, then an
// auxiliary input and four weights of it for each.
inline constexpr size_t kWeightsOfDirection = 17;
inline constexpr size_t kBidirectionalStates = 35;
inline constexpr size_t kAuxiliaryInput = 39;

// A bidirectional LSTM has other operands here.
inline constexpr size_t kOutputState = 18;
inline constexpr size_t kCellState = 19;
inline constexpr size_t kForgetLayerNorm = 21;

}  // namespace mini::tfl::lstm_operand
