// Turns TensorFlow 1's reference variables into resources, if they are only read.
#include "dialects/tf/attribute_names.h"
#include "dialects/tf/ops.h"
#include "passes/pass.h"

namespace mini::tf {
namespace {

constexpr std::string_view kNodePrefix = "loc:@";

// Its shared name, else the node with which it or a reader is colocated. Empty after an error.
std::string_view nameOfVariable(Operation& variable) {
  const std::string_view shared = variable.stringAttr(attr::shared_name);
  if (!shared.empty()) return shared;
  Attribute classes = variable.attr(kColocation);
  for (Use& use : variable.result().uses()) {
    if (!classes) classes = use.user().attr(kColocation);
  }
  if (!classes.is(AttrKind::Array)) {
    variable.opError("has no '_class' and 'shared_name' attributes");
    return {};
  }
  std::string_view name;
  for (const Attribute item : classes.items()) {
    if (!item.string().starts_with(kNodePrefix)) continue;
    if (!name.empty()) {
      variable.opError("expects only one named location in '_class' attribute, but got {}",
                       classes);
      return {};
    }
    name = item.string().substr(kNodePrefix.size());
  }
  if (name.empty()) {
    variable.opError("expects variable name in '_class' attribute, but got {}", classes);
  }
  return name;
}

// Identity(VariableV2) -> ReadVariableOp(VarHandleOp)
bool convertVariable(Operation& variable) {
  for (Use& use : variable.result().uses()) {
    if (use.user().is(Identity)) continue;
    return variable.opError("expects all users to be 'tf.Identity', but got user {}",
                            use.user().name());
  }
  if (variable.isUnused()) return true;
  const std::string_view name = nameOfVariable(variable);
  if (name.empty()) return false;

  Builder builder(variable);
  const Type resource =
      Type::handle(variable.context(), DType::Resource, {variable.type().withRef(false)});
  const Value handle = builder.build(VarHandleOp, {}, Type::tensor({}, resource),
                                     {{attr::container, variable.attrOrDefault(attr::container)},
                                      {attr::shared_name, builder.string(name)},
                                      {kDevice, variable.attr(kDevice)}});
  for (Use& use : variable.result().uses()) {
    Operation& read = use.user();
    builder.moveTo(read);
    read.result().replaceAllUsesWith(
        builder.build(ReadVariableOp, {handle}, read.type().withRef(false)));
    read.erase();
  }
  return true;
}

bool convertVariables(Operation& function, PassInstance& /*pass*/) {
  std::vector<Operation*> variables;
  function.walk([&](Operation& op) {
    if (op.is(VariableV2)) variables.push_back(&op);
  });
  for (Operation* variable : variables) {
    if (!convertVariable(*variable)) return false;
    variable->erase();
  }
  return true;
}

}  // namespace

extern const Pass kReadonlyReferencesToResources = {
    .name = "tf-readonly-references-to-resources",
    .summary = "Turn reference variables that are only read into resource variables",
    .run = convertVariables,
};

}  // namespace mini::tf
