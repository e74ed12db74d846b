// The values of the ops on square matrices and of the special functions. TFLite has none of them,
// so it matters that they fold.
#include "dialects/kernels/special_functions.h"
#include "dialects/kernels/square_matrices.h"
#include "dialects/tf/shape_rules.h"
#include "ir/evaluation.h"

namespace mini::tf {
namespace {

void countElimination(Evaluation& e) {
  e.require(e.input(0).rank() >= 2);
  e.countMultiplications(numElements({e.input(e.numInputs() - 1).size(), e.input(0).dim(-1)}));
  e.countMultiplications(numElements({e.input(0).size(), e.input(0).dim(-1)}));
}

}  // namespace

Types inferDeterminant(Operation& op) {
  if (!hasRankOfAtLeast(op.operand(0), 2, "the input")) return {};
  const DimsRef shape = operandType(op, 0).shape();
  return Types(op.numResults(), op.type().withShape(shape.first(shape.size() - 2)));
}

// MatrixInverse too.
void evaluateMatrixSolve(Evaluation& e) {
  countElimination(e);
  const Tensor* sides = e.has(1) ? &e.input(1) : nullptr;
  e.set(kernels::solve(e.input(0), sides, e.op.boolAttr(attr::adjoint)));
}

void evaluateDeterminant(Evaluation& e) {
  countElimination(e);
  const kernels::Determinants found = e.require(kernels::determinants(e.input(0)));
  if (e.op.is(MatrixDeterminant)) return e.set(found.values);
  e.set(found.signs);
  e.set(found.logarithms, 1);
}

void evaluateCholesky(Evaluation& e) {
  countElimination(e);
  e.set(kernels::cholesky(e.input(0)));
}

void evaluateSpecialFunction(Evaluation& e) {
  using kernels::Special;
  constexpr std::pair<OpRef, Special> kFunctions[] = {
      {BesselI0e, Special::BesselI0e}, {BesselI1e, Special::BesselI1e}, {Digamma, Special::Digamma},
      {Erfinv, Special::Erfinv},       {Lgamma, Special::Lgamma},       {Ndtri, Special::Ndtri}};
  for (const auto& [op, function] : kFunctions) {
    if (e.op.is(*op.def)) e.set(kernels::special(function, e.input(0)));
  }
}

}  // namespace mini::tf
