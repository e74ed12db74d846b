// Finds the node at which a converted model parts from its source.
#pragma once

#include "passes/evaluator/evaluator.h"
#include "tools/run/difference.h"

namespace mini::run {

// The inner values of one function in one run. It observes the evaluator while it lives.
class Trace {
 public:
  Trace(Evaluator& evaluator, Operation& function);
  Trace(const Trace&) = delete;
  Trace& operator=(const Trace&) = delete;
  ~Trace() { evaluator_.observer = nullptr; }

  // As real numbers. Null for a value that was not seen.
  const Tensor* find(Value value) const { return tensors_.find(value); }
  // The values that are named after a node: a fused op has the names of all its parts.
  Span<Value> named(const std::string& node) const;

 private:
  Evaluator& evaluator_;
  HashMap<Value, Tensor> tensors_;
  std::map<std::string, Values> byNode_;
};

struct Blame {
  Operation* op = nullptr;  // of the source
  std::string difference;
};

// The first op that leads to `output`, and whose result the converted model has with other numbers.
// Nothing if only the output itself can be told to differ.
std::optional<Blame> firstDifference(Value output, const Trace& source, const Trace& converted,
                                     FunctionRef<bool(const Difference&)> isClose);

}  // namespace mini::run
