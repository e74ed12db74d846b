// Resource variables become TFLite's, which can only be read and assigned whole.
#include "dialects/tensor_builder.h"
#include "dialects/tf/bad_indices.h"
#include "dialects/tf/ops.h"
#include "dialects/tfl/ops.h"
#include "passes/pass.h"
#include "passes/tf/control_flow.h"
#include "passes/tf/resources/variable_updates.h"
#include "passes/tf_saved_model/handle_flow.h"

namespace mini::tfl {
namespace {

constexpr uint64_t kVariableTypes = bitOf(DType::F32) | bitOf(DType::F64) | bitOf(DType::Bool) |
                                    bitOf(DType::I8) | bitOf(DType::U8) | bitOf(DType::I16) |
                                    bitOf(DType::I32) | bitOf(DType::I64) |
                                    bitOf(DType::Complex64) | bitOf(DType::Complex128) |
                                    bitOf(DType::QI8) | bitOf(DType::QUI8) | bitOf(DType::QI16);

bool canHold(Type type) { return (kVariableTypes & bitOf(type.dtype())) != 0; }

bool isHalf(Type type) { return type.dtype() == DType::F16 || type.dtype() == DType::BF16; }

// A variable of 16-bit floats holds them as f32.
bool isStorable(Type contents) { return canHold(contents) || isHalf(contents); }

Value readWhole(Operation& op, Value like, Rewriter& rewriter) {
  return resources::readVariable(rewriter, op.operand(0), like);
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

// TensorFlow names a variable that has no shared name after its node.
std::string nameOf(const Operation& handle) {
  const std::string_view name = handle.stringAttr(attr::shared_name);
  return name.empty() ? handle.location().nodeName() : std::string(name);
}

// tf.VarHandleOp -> tfl.var_handle
bool legalizeHandle(Operation& op, Rewriter& rewriter) {
  return rewriter.replaceWith(op, var_handle, {},
                              {{attr::container, rewriter.string(op.stringAttr(attr::container))},
                               {attr::shared_name, rewriter.string(nameOf(op))}});
}

// tf.ReadVariableOp -> tfl.read_variable
bool legalizeRead(Operation& op, Rewriter& rewriter) {
  if (!isHalf(op.type())) return rewriter.replaceWith(op, read_variable, {op.operand(0)});
  const Value held =
      rewriter.build(read_variable, {op.operand(0)}, op.type().withElement(DType::F32));
  return rewriter.replace(op, TensorBuilder::forTf(rewriter).cast(held, op.type().dtype()));
}

// tf.AssignVariableOp -> tfl.assign_variable
bool legalizeAssign(Operation& op, Rewriter& rewriter) {
  Value value = op.operand(1);
  if (isHalf(value.type())) value = TensorBuilder::forTf(rewriter).cast(value, DType::F32);
  return rewriter.replaceWith(op, assign_variable, {op.operand(0), value});
}

bool hasCounterpart(const Operation& op) {
  return op.isAnyOf({tf::VarHandleOp, tf::ReadVariableOp, tf::AssignVariableOp});
}

// The Flex delegate keeps variables of its own, and a handle means nothing to the other side. So a
// variable that one of its ops takes is left to it whole.
class FlexVariables {
 public:
  explicit FlexVariables(Operation& module) {
    module.walk([&](Operation& op) {
      if (op.is(tf::VarHandleOp)) visitHandle(op);
      for (const Value operand : op.operands()) {
        if (operand.type().dtype() == DType::Resource) visitUse(op, operand);
      }
    });
    // A handle that has been through a branch or a loop may be any that went into one.
    const auto isFlex = [&](const std::string& key) { return flex_.contains(key); };
    if (std::any_of(passedOn_.begin(), passedOn_.end(), isFlex)) flex_.merge(passedOn_);
  }

  bool owns(const Operation& op) const {
    if (flex_.empty() || !hasCounterpart(op)) return false;
    const Value handle = op.is(tf::VarHandleOp) ? op.result() : op.operand(0);
    return !handle.producer(var_handle) && flex_.contains(keyOf(handle));
  }

 private:
  // Empty unless a tf.VarHandleOp gives it.
  static std::string keyOf(Value handle) {
    const Operation* op = handle.producer(tf::VarHandleOp);
    return op ? fmt::format("{}/{}", op->stringAttr(attr::container), nameOf(*op)) : "";
  }

  // The handle of a table says nothing of its contents.
  static bool isOfVariable(Value handle) {
    return handle.producer(tf::VarHandleOp) || !handle.type().subtypes().empty();
  }

  void visitHandle(const Operation& op) {
    const Span<Type> held = op.type().subtypes();
    // In TFLite, all that have no name would be one variable.
    if (nameOf(op).empty() || !std::all_of(held.begin(), held.end(), isStorable)) {
      flex_.insert(keyOf(op.result()));
    }
  }

  void visitUse(const Operation& op, Value handle) {
    if (op.isAnyOf({tf::ReadVariableOp, tf::AssignVariableOp})) {
      const Type contents = op.numResults() > 0 ? op.type() : op.operand(1).type();
      if (!isStorable(contents)) flex_.insert(keyOf(handle));
    } else if (op.has(Trait::Terminator) || tf_saved_model::isAlias(op) ||
               !tf::calleeNames(op).empty()) {
      passedOn_.insert(keyOf(handle));
    } else if (op.def().dialectName() == "tf" && isOfVariable(handle)) {
      flex_.insert(keyOf(handle));
    }
  }

  std::set<std::string> flex_;
  std::set<std::string> passedOn_ = {""};
};

void addVariableRewrites(RewriteSet& rewrites, const PassInstance& /*pass*/) {
  rewrites.add("expand-variable-update", {tf::AssignAddVariableOp, tf::AssignSubVariableOp},
               expandUpdate);
  rewrites.add("expand-variable-gather", {tf::ResourceGather, tf::ResourceGatherNd}, expandGather);
  for (const Scatter& scatter : kScatters) {
    rewrites.add("expand-variable-scatter", {scatter.onVariable},
                 [&scatter](Operation& op, Rewriter& rewriter) {
                   return expandScatter(scatter, op, rewriter);
                 });
  }
  resources::addVariableUpdateExpansions(rewrites);
  rewrites.add("legalize-variable-handle", {tf::VarHandleOp}, legalizeHandle);
  rewrites.add("legalize-variable-read", {tf::ReadVariableOp}, legalizeRead);
  rewrites.add("legalize-variable-assign", {tf::AssignVariableOp}, legalizeAssign);
}

bool legalizeVariables(Operation& module, PassInstance& pass) {
  applyRewrites(module, pass.rewrites(),
                {.filter = [](Operation& op) { return !hasCounterpart(op); }});
  const FlexVariables flex(module);
  applyRewrites(module, pass.rewrites(), {.filter = [&](Operation& op) { return !flex.owns(op); }});
  return true;
}

}  // namespace

extern const Pass kLegalizeVariables = {
    .name = "tfl-legalize-variables-tf",
    .summary = "Turn resource variables into TFLite's",
    .scope = Pass::Scope::Module,
    .run = legalizeVariables,
    .addRewrites = addVariableRewrites,
};

}  // namespace mini::tfl
