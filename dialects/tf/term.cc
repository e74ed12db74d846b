#include "dialects/tf/term.h"

namespace mini::tf {

Term Term::constant(double number) const { return with(builder().scalarLike(number, value_)); }
Term Term::cast(DType dtype) const { return with(builder().cast(value_, dtype)); }
Term Term::apply(const OpDef& def) const { return with(builder().unary(def, value_)); }

Term Term::apply(const OpDef& def, Value other) const {
  return with(builder().binary(def, value_, other));
}

Term Term::times(const Tensor& matrix) const {
  TensorBuilder t = builder();
  const Value weights = t.constant(matrix);
  const Value rows = t.expandToRank(value_, 2);
  Dims shape = rows.type().shape().toVector();
  shape.back() = matrix.dim(1);
  const Value product =
      builder_->build(tf::BatchMatMulV2, {rows, weights}, type().withShape(shape));
  return with(type().rank() == 1 ? t.squeeze(product, 0) : product);
}

Term Term::compare(const OpDef& def, Value other) const {
  return with(builder().compare(def, value_, other));
}

Term operator+(Term x, Term y) { return x.apply(tf::AddV2, y); }
Term operator-(Term x, Term y) { return x.apply(tf::Sub, y); }
Term operator*(Term x, Term y) { return x.apply(tf::Mul, y); }
Term operator/(Term x, Term y) { return x.apply(tf::Div, y); }
Term operator-(Term x) { return x.apply(tf::Neg); }

Term where(Term condition, Term x, Term y) { return x.with(x.builder().select(condition, x, y)); }

Term clamp(Term x, Term least, Term most) {
  return x.apply(tf::Minimum, most).apply(tf::Maximum, least);
}

}  // namespace mini::tf
