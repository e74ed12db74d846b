// Moves what is the same for all replicas out of a replicate.
#include "dialects/tf/attribute_names.h"
#include "dialects/tf/ops.h"
#include "dialects/tf_device/device.h"
#include "passes/pass.h"

namespace mini::tf_device {
namespace {

// A registered op that must run once for each replica, since it changes state or draws numbers.
bool changesState(Operation& op) {
  return op.def().registered && op.numRegions() == 0 && !op.has(Trait::Terminator) &&
         !isDroppable(op);
}

class ReplicaHoister {
 public:
  explicit ReplicaHoister(Operation& replicated) : replicate_(replicated) {
    replicated.walk([&](Operation& op) { keepsState_ &= !changesState(op); });
  }

  void run() {
    replicate_.walkPostOrder([&](Operation& op) {
      if (op.is(tf::Shape)) takeShapeOfFirstReplica(op);
    });
    for (Operation& op : replicate_.body()) {
      if (op.next() && isSameForAll(op)) op.moveBefore(replicate_);
    }
  }

 private:
  bool isOnReplicaDevice(const Operation& op) const {
    const std::string_view device = op.stringAttr(tf::kDevice);
    return !device.empty() && replicate_.attr(attr::devices).get(op.context().identifier(device));
  }

  // Null unless the value is an input of the replicas.
  Value ofFirstReplica(Value value) const {
    if (!value.isArgument() || value.block() != &replicate_.body()) return {};
    return replicate_.operand(replicaOperandIndex(replicate_, value.index(), 0));
  }

  // As in TensorFlow, the replicas of an input are taken to have one shape.
  void takeShapeOfFirstReplica(Operation& shape) const {
    for (const Operation* op = &shape; op != &replicate_; op = op->parent()) {
      if (isOnReplicaDevice(*op)) return;
    }
    if (const Value input = ofFirstReplica(shape.operand(0))) return shape.setOperand(0, input);
    const Operation* read = shape.operand(0).producer(tf::ReadVariableOp);
    const Value variable = read && keepsState_ ? ofFirstReplica(read->operand(0)) : Value();
    if (!variable) return;
    shape.result().replaceAllUsesWith(
        Builder(shape).build(tf::VariableShape, {variable}, shape.type()));
    shape.erase();
  }

  bool isSameForAll(Operation& root) const {
    bool isSame = true;
    root.walk([&](Operation& op) {
      isSame &= !isOnReplicaDevice(op) && !changesState(op) &&
                !op.isAnyOf({tf::_TPUDeviceOrdinalPlaceholder, tf::XlaReplicaId});
      const bool mayReadState = op.numRegions() == 0 && !op.has(Trait::Terminator) && !isPure(op);
      isSame &= keepsState_ || !mayReadState;
      for (const Value operand : op.operands()) {
        const bool isHandle = operand.type().dtype() == DType::Resource;
        isSame &= operand.block() != &replicate_.body() && !operand.type().isRef() &&
                  (op.def().registered || !isHandle);
      }
    });
    return isSame;
  }

  Operation& replicate_;
  bool keepsState_ = true;
};

bool hoistOutOfReplicas(Operation& function, PassInstance& /*pass*/) {
  function.walkPostOrder([](Operation& op) {
    if (op.is(replicate)) ReplicaHoister(op).run();
  });
  return true;
}

}  // namespace

extern const Pass kReplicateInvariantOpHoisting = {
    .name = "tf-replicate-invariant-op-hoisting",
    .summary = "Move ops that give the same for each replica out of a replicate",
    .run = hoistOutOfReplicas,
};

}  // namespace mini::tf_device
