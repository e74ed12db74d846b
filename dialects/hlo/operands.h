// What a shape rule sees of an op's operands: their types, or their values in a run.
#pragma once

#include "ir/evaluation.h"

namespace mini::hlo {

// They all have ranks.
class Operands {
 public:
  explicit Operands(const Operation& op) : op(op) {}
  explicit Operands(const Evaluation& evaluation) : op(evaluation.op), evaluation_(&evaluation) {}

  const Operation& op;

  size_t size() const { return op.numOperands(); }
  DimsRef shape(size_t index) const;
  int64_t rank(size_t index) const { return std::ssize(shape(index)); }
  // `count` integers: the attribute if the op declares it, and else that operand's, if known.
  std::optional<Dims> list(Identifier attribute, size_t index, int64_t count) const;
  // That operand's integers, or the result's static shape if there is no such operand.
  Dims wantedShape(size_t index) const;

 private:
  std::optional<Dims> values(size_t index) const;

  const Evaluation* evaluation_ = nullptr;
};

}  // namespace mini::hlo
