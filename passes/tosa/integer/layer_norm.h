// The layer normalization of TFLite's integer LSTM.
#pragma once

#include "passes/tosa/integer/builder.h"

namespace mini::tosa {

// Of each row of a matrix of i32 that holds 16 bits. The result has 12 bits of fraction.
Value normalizeIntegerRows(IntegerBuilder& tosa, Value x, Value coefficients, Value bias);

}  // namespace mini::tosa
