// A value with operators that build tf ops, so that a decomposition reads like its formula.
#pragma once

#include "dialects/tensor_builder.h"
#include "dialects/tf/ops.h"

namespace mini::tf {

// A number beside a term stands for a constant of the term's element type.
class Term {
 public:
  Term(Builder& builder, Value value) : builder_(&builder), value_(value) {}

  operator Value() const { return value_; }
  Type type() const { return value_.type(); }
  TensorBuilder builder() const { return TensorBuilder::forTf(*builder_); }

  Term with(Value value) const { return {*builder_, value}; }
  Term constant(double number) const;
  Term cast(DType dtype) const;
  Term apply(const OpDef& def) const;
  Term apply(const OpDef& def, Value other) const;
  // The matrix product along the last axis. The term must have a rank.
  Term times(const Tensor& matrix) const;
  Term compare(const OpDef& def, Value other) const;
  Term compare(const OpDef& def, double number) const { return compare(def, constant(number)); }

 private:
  Builder* builder_;
  Value value_;
};

Term operator+(Term x, Term y);
Term operator-(Term x, Term y);
Term operator*(Term x, Term y);
Term operator/(Term x, Term y);
Term operator-(Term x);
inline Term operator+(Term x, double y) { return x + x.constant(y); }
inline Term operator-(Term x, double y) { return x - x.constant(y); }
inline Term operator-(double x, Term y) { return y.constant(x) - y; }
inline Term operator*(Term x, double y) { return x * x.constant(y); }
inline Term operator/(double x, Term y) { return y.constant(x) / y; }

Term where(Term condition, Term x, Term y);
Term clamp(Term x, Term least, Term most);

}  // namespace mini::tf
