// The fused LSTM in integers: 8 bits for inputs, weights and outputs, and 16 for the cell.
#pragma once

#include "ir/operation.h"

namespace mini::quantize {

// Whether it has constant weights and state, and no peephole, projection or normalization.
bool isPlainLstm(Operation& op);

// Gives the op quantized weights, biases and state. Its input and its result are quantized.
void quantizeLstmParameters(Operation& op);

}  // namespace mini::quantize
