#include "dialects/tf/evaluate_undeclared.h"

namespace mini::tf {

void evaluateAssignAdd(Evaluation& e);
void evaluateAssignSub(Evaluation& e);
void evaluateCropAndResize(Evaluation& e);
void evaluateDilation2D(Evaluation& e);
void evaluateEuclideanNorm(Evaluation& e);
void evaluateMatrixDiagPart(Evaluation& e);
void evaluateMaxPoolWithArgmax(Evaluation& e);
void evaluateNonMaxSuppression(Evaluation& e);
void evaluateTopK(Evaluation& e);
void evaluateUnique(Evaluation& e);
void evaluateVarIsInitializedOp(Evaluation& e);

namespace {

// Nothing has verified such an op, so its counts are checked here.
struct Row {
  std::string_view name;
  size_t operands;
  size_t results;
  EvaluateHook hook;
};

constexpr Row kRows[] = {
    {"tf.AssignAdd", 2, 1, evaluateAssignAdd},
    {"tf.AssignSub", 2, 1, evaluateAssignSub},
    {"tf.CropAndResize", 4, 1, evaluateCropAndResize},
    {"tf.Dilation2D", 2, 1, evaluateDilation2D},
    {"tf.EuclideanNorm", 2, 1, evaluateEuclideanNorm},
    {"tf.IsVariableInitialized", 1, 1, evaluateVarIsInitializedOp},
    {"tf.MatrixDiagPart", 1, 1, evaluateMatrixDiagPart},
    {"tf.MatrixDiagPartV2", 3, 1, evaluateMatrixDiagPart},
    {"tf.MaxPoolWithArgmax", 1, 2, evaluateMaxPoolWithArgmax},
    {"tf.NonMaxSuppression", 3, 1, evaluateNonMaxSuppression},
    {"tf.NonMaxSuppressionV2", 4, 1, evaluateNonMaxSuppression},
    {"tf.TopK", 1, 2, evaluateTopK},
    {"tf.UniqueWithCounts", 1, 3, evaluateUnique},
};

}  // namespace

EvaluateHook evaluateHookOf(const Operation& op) {
  if (op.def().evaluate) return op.def().evaluate;
  for (const Row& row : kRows) {
    if (row.name == op.name() && row.operands == op.numOperands() && row.results == op.numResults())
      return row.hook;
  }
  return nullptr;
}

}  // namespace mini::tf
