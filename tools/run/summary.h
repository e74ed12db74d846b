// Words what a run gave, and what it cost.
#pragma once

#include "passes/evaluator/evaluator.h"
#include "passes/evaluator/signature.h"

namespace mini::run {

std::string elementText(const Tensor& tensor, int64_t index);

// Two lines: the type and the range, then the first elements.
std::string outputSummary(const Port& port, const Tensor& tensor);

// A row for each op, then one for each kind of op, as means over that many runs of the model.
std::string profileText(Span<Evaluator::OpCost> costs, int64_t runs);

}  // namespace mini::run
