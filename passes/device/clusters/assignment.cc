// Gives ops their devices, and removes copies that stay on one.
#include "dialects/func/function.h"
#include "dialects/tf/attribute_names.h"
#include "dialects/tf/ops.h"
#include "passes/pass.h"

namespace mini::tf_device {
namespace {

// Of a function, or of one of its arguments.
constexpr Identifier kFunctionDevice = "tf.device";

constexpr PassOption kAssignmentOptions[] = {
    {"default-device", "cpu", "The device for ops that have none"},
};

void placeUnplacedOps(Operation& function, std::string_view name) {
  if (name.empty()) return;
  const Attribute device = Attribute::string(function.context(), name);
  function.walk([&](Operation& op) {
    if (op.isIn(tf::kDialect) && op.stringAttr(tf::kDevice).empty())
      op.setAttr(tf::kDevice, device);
  });
}

bool assignDefaultDevice(Operation& function, PassInstance& pass) {
  placeUnplacedOps(function, pass.option("default-device"));
  return true;
}

bool assignFunctionDevice(Operation& function, PassInstance& /*pass*/) {
  placeUnplacedOps(function, function.stringAttr(kFunctionDevice));
  return true;
}

void copyToUsers(Operation& constant) {
  Builder builder(constant);
  HashMap<std::string_view, Value> copies;
  for (Use& use : constant.result().uses()) {
    const std::string_view device = use.user().stringAttr(tf::kDevice);
    if (device.empty()) continue;
    if (!copies.contains(device)) {
      Operation& copy = builder.create(tf::Const, {}, {constant.type()}, constant.attributes());
      copy.setAttr(tf::kDevice, use.user().attr(tf::kDevice));
      copies[device] = copy.result();
    }
    use.set(copies.lookup(device));
  }
  if (copies.size() > 0 && constant.isUnused()) constant.erase();
}

bool assignConstantDevices(Operation& function, PassInstance& /*pass*/) {
  function.walkPostOrder([](Operation& op) {
    if (op.is(tf::Const) && op.stringAttr(tf::kDevice).empty()) copyToUsers(op);
  });
  return true;
}

// Whether the identity may move the value.
bool crossesDevices(Value value, const Operation& copy, Function function) {
  const Operation* producer = value.producer();
  // A TPU's transfers are made by the ops that run on it.
  if (copy.stringAttr(tf::kDevice).find("TPU") != std::string_view::npos) return false;
  if (producer && producer->isAnyOf({tf::TPUExecute, tf::TPUExecuteAndUpdateVariables}))
    return false;
  if (!producer && value.block() != &function.body()) return true;
  const Attribute home = producer ? producer->attr(tf::kDevice)
                                  : function.argumentAttributes(value.index()).get(kFunctionDevice);
  return home && home != copy.attr(tf::kDevice);
}

bool removeLocalCopies(Operation& function, PassInstance& /*pass*/) {
  function.walkPostOrder([&](Operation& op) {
    if (!op.isAnyOf({tf::Identity, tf::IdentityN})) return;
    if (op.operands().types() != op.results().types()) return;
    for (const Value operand : op.operands()) {
      if (crossesDevices(operand, op, Function(function))) return;
    }
    for (const Value result : op.results()) result.replaceAllUsesWith(op.operand(result.index()));
    op.erase();
  });
  return true;
}

}  // namespace

extern const Pass kSimpleDeviceAssignment = {
    .name = "tf-simple-device-assignment",
    .summary = "Give a default device to each tf op that has none",
    .options = kAssignmentOptions,
    .run = assignDefaultDevice,
};

extern const Pass kDeviceAssignmentByFunction = {
    .name = "tf-device-assignment-by-func-attr",
    .summary = "Give the function's `tf.device` to each tf op that has no device",
    .run = assignFunctionDevice,
};

extern const Pass kConstantDeviceAssignment = {
    .name = "constant-op-device-assignment",
    .summary = "Copy each constant that has no device to the devices of its users",
    .run = assignConstantDevices,
};

extern const Pass kTensorDeviceCopy = {
    .name = "tf-tensor-device-copy",
    .summary = "Remove the identities that copy no value to another device",
    .run = removeLocalCopies,
};

}  // namespace mini::tf_device
