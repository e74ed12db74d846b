// Resource variables become TFLite's, which can only be read and assigned whole.
#include "dialects/tensor_builder.h"
#include "dialects/tf/bad_indices.h"
#include "dialects/tf/ops.h"
#include "dialects/tfl/ops.h"
#include "passes/pass.h"

namespace mini::tfl {
namespace {

constexpr uint64_t kVariableTypes = bitOf(DType::F32) | bitOf(DType::F64) | bitOf(DType::Bool) |
                                    bitOf(DType::I8) | bitOf(DType::U8) | bitOf(DType::I16) |
                                    bitOf(DType::I32) | bitOf(DType::I64) |
                                    bitOf(DType::Complex64) | bitOf(DType::Complex128) |
                                    bitOf(DType::QI8) | bitOf(DType::QUI8) | bitOf(DType::QI16);

bool canHold(Type type) { return (kVariableTypes & bitOf(type.dtype())) != 0; }

// The variable of the op's first operand, whose elements are those of `like`.
Value readWhole(Operation& op, Value like, Rewriter& rewriter) {
  const Span<Type> known = op.operand(0).type().subtypes();
  const bool isTyped = known.size() == 1 && known.front().dtype() == like.type().dtype();
  return rewriter.build(tf::ReadVariableOp, {op.operand(0)},
                        isTyped ? known.front() : like.type().withoutShape());
}

bool assignWhole(Operation& op, Value value, Rewriter& rewriter) {
  return rewriter.replaceWith(op, tf::AssignVariableOp, {op.operand(0), value});
}

// v += x -> v = read(v) + x
bool expandUpdate(Operation& op, Rewriter& rewriter) {
  const Value old = readWhole(op, op.operand(1), rewriter);
  const OpDef& combine = op.is(tf::AssignAddVariableOp) ? tf::AddV2 : tf::Sub;
  return assignWhole(op, rewriter.build(combine, {old, op.operand(1)}, old.type()), rewriter);
}

// gather(v, i) -> gather(read(v), i)
bool expandGather(Operation& op, Rewriter& rewriter) {
  if (tf::ignoresBadIndices(op)) return false;
  const Value whole = readWhole(op, op.result(), rewriter);
  if (op.is(tf::ResourceGatherNd)) {
    return rewriter.replaceWith(op, tf::GatherNd, {whole, op.operand(1)});
  }
  const int64_t batchDims = op.intAttr(attr::batch_dims);
  const Value axis = TensorBuilder::forTf(rewriter).scalar(static_cast<double>(batchDims));
  return rewriter.replaceWith(op, tf::GatherV2, {whole, op.operand(1), axis},
                              {{attr::batch_dims, rewriter.i64(batchDims)}});
}

struct Scatter {
  const OpDef& onVariable;
  const OpDef& onTensor;
  bool indexesRows;  // else each index is a vector of coordinates
};

constexpr Scatter kScatters[] = {
    {tf::ResourceScatterUpdate, tf::TensorScatterUpdate, true},
    {tf::ResourceScatterAdd, tf::TensorScatterAdd, true},
    {tf::ResourceScatterSub, tf::TensorScatterSub, true},
    {tf::ResourceScatterNdUpdate, tf::TensorScatterUpdate, false},
    {tf::ResourceScatterNdAdd, tf::TensorScatterAdd, false},
    {tf::ResourceScatterNdSub, tf::TensorScatterSub, false},
};

// v[i] = x -> v = scatter(read(v), i, x)
bool expandScatter(const Scatter& scatter, Operation& op, Rewriter& rewriter) {
  if (tf::ignoresBadIndices(op)) return false;
  Value indices = op.operand(1);
  const Value updates = op.operand(2);
  const Value old = readWhole(op, updates, rewriter);
  if (scatter.indexesRows) {
    // A scalar update, which would be broadcast, has too low a rank.
    const int64_t rank = indices.type().rank();
    if (rank < 1 || updates.type().rank() != rank + old.type().rank() - 1) return false;
    indices = TensorBuilder::forTf(rewriter).expandDims(indices, rank);
  }
  return assignWhole(op, rewriter.build(scatter.onTensor, {old, indices, updates}, old.type()),
                     rewriter);
}

// tf.VarHandleOp -> tfl.var_handle
bool legalizeHandle(Operation& op, Rewriter& rewriter) {
  const Span<Type> held = op.type().subtypes();
  if (!std::all_of(held.begin(), held.end(), canHold)) return false;
  // TensorFlow names a variable that has no shared name after its node.
  std::string name(op.stringAttr(attr::shared_name));
  if (name.empty()) name = op.location().nodeName();
  // In TFLite, all that have no name would be one variable.
  if (name.empty()) return false;
  return rewriter.replaceWith(op, var_handle, {},
                              {{attr::container, rewriter.string(op.stringAttr(attr::container))},
                               {attr::shared_name, rewriter.string(name)}});
}

// tf.ReadVariableOp -> tfl.read_variable
bool legalizeRead(Operation& op, Rewriter& rewriter) {
  return canHold(op.type()) && rewriter.replaceWith(op, read_variable, {op.operand(0)});
}

// tf.AssignVariableOp -> tfl.assign_variable
bool legalizeAssign(Operation& op, Rewriter& rewriter) {
  return canHold(op.operand(1).type()) &&
         rewriter.replaceWith(op, assign_variable, op.operands().toVector());
}

void addRewrites(RewriteSet& rewrites, const PassInstance& /*pass*/) {
  rewrites.add("expand-variable-update", {tf::AssignAddVariableOp, tf::AssignSubVariableOp},
               expandUpdate);
  rewrites.add("expand-variable-gather", {tf::ResourceGather, tf::ResourceGatherNd}, expandGather);
  for (const Scatter& scatter : kScatters) {
    rewrites.add("expand-variable-scatter", {scatter.onVariable},
                 [&scatter](Operation& op, Rewriter& rewriter) {
                   return expandScatter(scatter, op, rewriter);
                 });
  }
  rewrites.add("legalize-variable-handle", {tf::VarHandleOp}, legalizeHandle);
  rewrites.add("legalize-variable-read", {tf::ReadVariableOp}, legalizeRead);
  rewrites.add("legalize-variable-assign", {tf::AssignVariableOp}, legalizeAssign);
}

}  // namespace

extern const Pass kLegalizeVariables = {
    .name = "tfl-legalize-variables-tf",
    .summary = "Turn resource variables into TFLite's",
    .addRewrites = addRewrites,
};

}  // namespace mini::tfl
