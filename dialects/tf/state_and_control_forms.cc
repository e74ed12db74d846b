// Canonical forms of functional control flow, assertions, variables, lists and shape queries.
#include "dialects/tf/canonical_forms.h"
#include "dialects/tf/folding.h"
#include "dialects/tf/replacement.h"
#include "dialects/tf/shape_rules.h"

namespace mini::tf {
namespace {

// The function that an If or a Case with a constant scalar selector runs. Else null.
Attribute takenBranch(const Operation& op) {
  const Tensor* selector = plainTensor(op.operand(0));
  if (!selector || selector->rank() != 0) return {};
  if (selector->dtype() != DType::Bool && !isInteger(selector->dtype())) return {};
  const int64_t number = selector->intAt(0);
  if (op.is(If)) return op.attr(number != 0 ? attr::then_branch : attr::else_branch);
  // An index that is out of range selects the last branch.
  const Span<Attribute> branches = op.attr(attr::branches).items();
  if (branches.empty()) return {};
  return branches[std::min(static_cast<size_t>(number), branches.size() - 1)];
}

// if(true, f, g)(x) -> f(x)
bool callTakenBranch(Operation& op, Rewriter& rewriter) {
  const Attribute branch = takenBranch(op);
  if (!branch) return false;
  const OpDef& call = op.boolAttr(attr::is_stateless) ? PartitionedCall : StatefulPartitionedCall;
  const Attribute none = rewriter.string("");
  return replaceAs(op, rewriter, call, op.operands().dropFirst().toVector(),
                   {{attr::f, branch},
                    {attr::config, none},
                    {attr::config_proto, none},
                    {attr::executor_type, none}});
}

// The result types say what `output_shapes` would.
bool dropOutputShapes(Operation& op, Rewriter& rewriter) {
  if (!op.attr(attr::output_shapes)) return false;
  rewriter.setAttribute(op, attr::output_shapes, Attribute());
  return true;
}

// assert(true) -> nothing
bool dropTrueAssertion(Operation& op, Rewriter& rewriter) {
  if (!isFilledWith(op.operand(0), 1)) return false;
  rewriter.erase(op);
  return true;
}

// read(cast(variable)) -> read(variable), if the cast serves only reads
bool readUncastVariable(Operation& cast, Rewriter& rewriter) {
  const Value variable = cast.operand(0);
  if (variable.type().dtype() != DType::Resource || cast.isUnused()) return false;
  for (const Use& use : cast.result().uses()) {
    if (!use.user().is(ReadVariableOp)) return false;
  }
  return rewriter.replace(cast, variable);
}

// list_from_tensor(x)[i] -> gather(x, i)
bool gatherListItem(Operation& getItem, Rewriter& rewriter) {
  const Operation* list = getItem.operand(0).producer(TensorListFromTensor);
  if (!list || !operandType(getItem, 1).hasRank(0)) return false;
  return replaceAs(getItem, rewriter, GatherV2,
                   {list->operand(0), getItem.operand(1), scalarConstant(rewriter, DType::I32, 0)});
}

// shape_n(x, y, ...) -> shape(x) for each static x, and a smaller shape_n for the others
bool splitShapeN(Operation& op, Rewriter& rewriter) {
  Values dynamic;
  Types types;
  for (size_t i = 0; i < op.numOperands(); ++i) {
    if (operandType(op, i).isStatic()) continue;
    dynamic.push_back(op.operand(i));
    types.push_back(resultType(op, i));
  }
  const bool keepsShapeN = dynamic.size() > 1;
  if (keepsShapeN && dynamic.size() == op.numOperands()) return false;
  const Operation* rest = keepsShapeN ? &createFor(op, rewriter, ShapeN, dynamic, types) : nullptr;
  Values shapes;
  size_t next = 0;
  for (size_t i = 0; i < op.numOperands(); ++i) {
    shapes.push_back(rest && !operandType(op, i).isStatic()
                         ? rest->result(next++)
                         : buildFor(op, rewriter, Shape, {op.operand(i)}, resultType(op, i)));
  }
  return rewriter.replace(op, shapes);
}

}  // namespace

void addStateAndControlRewrites(RewriteSet& rewrites) {
  rewrites.add("call-taken-branch", {If, Case}, callTakenBranch);
  rewrites.add("drop-output-shapes", {If, Case, While}, dropOutputShapes);
  rewrites.add("drop-true-assertion", {Assert}, dropTrueAssertion);
  rewrites.add("read-uncast-variable", {Cast}, readUncastVariable);
  rewrites.add("gather-list-item", {TensorListGetItem}, gatherListItem);
  rewrites.add("split-shape-n", {ShapeN}, splitShapeN);
}

}  // namespace mini::tf
