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

// Other updates stay whole for the Flex delegate, since TFLite lacks the ops of their expansions.
bool isExpanded(const Operation& op) {
  if (op.name().starts_with("tf.ResourceApply"))
    return op.operands().back().type().dtype() == DType::F32;
  if (op.isAnyOf({tf::ResourceScatterUpdate, tf::ResourceScatterAdd, tf::ResourceScatterSub})) {
    return op.operand(1).type().hasRank() && op.operand(2).type().hasRank();
  }
  return !hasCounterpart(op) && !tf::ignoresBadIndices(op);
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
  resources::addVariableUpdateExpansions(rewrites);
  rewrites.add("legalize-variable-handle", {tf::VarHandleOp}, legalizeHandle);
  rewrites.add("legalize-variable-read", {tf::ReadVariableOp}, legalizeRead);
  rewrites.add("legalize-variable-assign", {tf::AssignVariableOp}, legalizeAssign);
}

bool legalizeVariables(Operation& module, PassInstance& pass) {
  applyRewrites(module, pass.rewrites(), {.filter = isExpanded});
  const FlexVariables flex(module);
  applyRewrites(module, pass.rewrites(), {.filter = [&](Operation& op) {
                  return hasCounterpart(op) ? !flex.owns(op) : isExpanded(op);
                }});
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
