// Turns TensorFlow 1's reference variables into resource variables, written ones too.
#include "dialects/tf/ops.h"
#include "passes/pass.h"
#include "passes/tf_saved_model/handle_flow.h"

namespace mini::tf_saved_model {
namespace {

// Each op takes the same operands as its counterpart, and gives its reference back.
constexpr std::pair<const OpDef*, const OpDef*> kWriters[] = {
    {&tf::Assign, &tf::AssignVariableOp},
    {&tf::AssignAdd, &tf::AssignAddVariableOp},
    {&tf::AssignSub, &tf::AssignSubVariableOp},
    {&tf::ScatterAdd, &tf::ResourceScatterAdd},
    {&tf::ScatterDiv, &tf::ResourceScatterDiv},
    {&tf::ScatterMax, &tf::ResourceScatterMax},
    {&tf::ScatterMin, &tf::ResourceScatterMin},
    {&tf::ScatterMul, &tf::ResourceScatterMul},
    {&tf::ScatterNdAdd, &tf::ResourceScatterNdAdd},
    {&tf::ScatterNdSub, &tf::ResourceScatterNdSub},
    {&tf::ScatterNdUpdate, &tf::ResourceScatterNdUpdate},
    {&tf::ScatterSub, &tf::ResourceScatterSub},
    {&tf::ScatterUpdate, &tf::ResourceScatterUpdate},
};

const OpDef* resourceWriterFor(const Operation& op) {
  for (const auto& [onReference, onResource] : kWriters) {
    if (op.is(*onReference)) return onResource;
  }
  return nullptr;
}

bool givesReferenceBack(const Operation& op) {
  return op.is(tf::RefIdentity) || resourceWriterFor(op);
}

// Whether the op may change its first operand, if that is a reference.
bool writesReference(Operation& op) {
  const auto isReference = [](Value result) { return result.type().isRef(); };
  return op.is(tf::CountUpTo) || std::any_of(op.results().begin(), op.results().end(), isReference);
}

// A reference becomes a handle where it is defined. Its users are put right afterwards.
class ReferenceConverter {
 public:
  explicit ReferenceConverter(Operation& module) : symbols_(module) {}

  void run() {
    symbols_.module().walk([&](Operation& op) {
      if (op.isAnyOf({tf::VariableV2, tf::Variable})) convertVariable(op);
    });
    while (!pending_.empty()) {
      const Value handle = pending_.back();
      pending_.pop_back();
      // Reads come first: converting a writer replaces it, with whatever else it uses.
      std::vector<Operation*> writers;
      for (Use& use : handle.uses()) {
        if (use.operandIndex() == 0 && givesReferenceBack(use.user())) {
          writers.push_back(&use.user());
        } else {
          convertUse(use.user(), use.operandIndex(), handle.type());
        }
      }
      for (Operation* writer : writers) convertWriter(*writer, handle.type());
    }
    for (Operation* function : retyped_) Function(*function).updateType();
  }

 private:
  void convertVariable(Operation& op) {
    Builder builder(op);
    const Attribute shape = op.attr(attr::shape);
    Type content = op.type().withRef(false);
    // tf.Variable cannot tell a scalar from an unknown shape.
    if (shape.hasRank() && (op.is(tf::VariableV2) || !shape.dims().empty())) {
      content = content.withShape(shape.dims());
    }
    std::string name(op.stringAttr(attr::shared_name));
    if (name.empty()) name = op.location().nodeName();
    if (name.empty()) failAt(op.location(), "the variable has neither a shared nor a node name");
    const Type type = Type::tensor({}, Type::handle(op.context(), DType::Resource, {content}));
    const Value handle =
        builder.build(tf::VarHandleOp, {}, type,
                      {{attr::container, builder.string(op.stringAttr(attr::container))},
                       {attr::shared_name, builder.string(name)}});
    op.result().replaceAllUsesWith(handle);
    op.erase();
    pending_.push_back(handle);
  }

  void retype(Value reference, Type handleType) {
    if (!reference.type().isRef()) return;
    reference.setType(handleType);
    pending_.push_back(reference);
  }

  void convertUse(Operation& op, size_t index, Type type) {
    if (forwards(op, index, type) || carried_.contains(&op.use(index))) return;
    Builder builder(op);
    if (op.is(tf::IsVariableInitialized)) {
      op.result().replaceAllUsesWith(
          builder.build(tf::VarIsInitializedOp, {op.operand(0)}, op.type()));
      return op.erase();
    }
    if (index == 0 && !op.isAnyOf({tf::If, tf::Case, tf::While}) && writesReference(op)) {
      failAt(op.location(), "'{}' changes a reference variable, which is not supported", op.name());
    }
    op.setOperand(index,
                  builder.build(tf::ReadVariableOp, {op.operand(index)}, type.subtypes()[0]));
    if (op.has(Trait::Terminator) && op.parent()->has(Trait::Function))
      retyped_.push_back(op.parent());
  }

  // The result stands for the variable after the write, so what uses it reads it anew.
  void convertWriter(Operation& op, Type type) {
    const OpDef* writer = resourceWriterFor(op);
    Builder builder(op);
    if (writer) builder.create(*writer, op.operands().toVector(), {});
    const Value alias = builder.build(tf::Identity, {op.operand(0)}, type);
    op.result().replaceAllUsesWith(alias);
    op.erase();
    pending_.push_back(alias);
  }

  // Hands the handle on to functions that took the reference.
  bool forwards(Operation& op, size_t index, Type type) {
    const Forwarding forwarding = forwardingOf(op, symbols_);
    if (!forwarding.covers(index)) return false;
    const size_t argument = index - forwarding.firstOperand;
    for (Block* block : forwarding.blocks) {
      const Type taken = block->argument(argument).type();
      if (!taken.isRef() && taken.dtype() != DType::Resource) return false;
    }
    for (Block* block : forwarding.blocks) {
      retype(block->argument(argument), type);
      if (block->parent()->has(Trait::Function)) retyped_.push_back(block->parent());
    }
    if (forwarding.isLoop) {
      carried_.insert(&forwarding.blocks.back()->terminator().use(argument));
      retype(op.result(index), type);
    }
    return true;
  }

  SymbolTable symbols_;
  Values pending_;               // handles whose users still expect a reference
  HashSet<const Use*> carried_;  // yields that hand a loop its handle back
  std::vector<Operation*> retyped_;
};

bool convertReferences(Operation& module, PassInstance& /*pass*/) {
  ReferenceConverter(module).run();
  return true;
}

}  // namespace

extern const Pass kReferencesToResources = {
    .name = "tf-references-to-resources",
    .summary = "Turn reference variables, and the ops that write them, into resource variables",
    .scope = Pass::Scope::Module,
    .run = convertReferences,
};

}  // namespace mini::tf_saved_model
