// Evaluation that a set supplies for ops of the core, which then need not carry it.
#pragma once

#include "ir/evaluation.h"

namespace mini {

struct OpKernel {
  const OpDef& op;
  void (*evaluate)(Evaluation& evaluation);
};

// The build lists each `extern const SetKernels`. They serve ops without an `evaluate` hook.
struct SetKernels {
  Span<OpKernel> kernels;
};

Span<const SetKernels*> everySetKernels();  // generated

}  // namespace mini
