// From the public options for quantization to the quantizer's own.
#pragma once

#include "passes/quantization_job.h"
#include "tools/api/mini_ir.h"

namespace mini_ir {

// The result refers to `options`.
mini::QuantizationOptions quantizerOptions(const QuantizationOptions& options);

}  // namespace mini_ir
