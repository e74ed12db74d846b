// tf-resource-device-inference: identities and arguments take the devices of their resources.
#include "dialects/func/function.h"
#include "dialects/tf/attribute_names.h"
#include "dialects/tf/ops.h"
#include "passes/call_graph.h"
#include "passes/pass.h"
#include "passes/tf/control_flow.h"
#include "passes/tf/resources/resource_aliases.h"

namespace mini::resources {
namespace {

constexpr Identifier kArgumentDevice = "tf.device";

class DeviceInference {
 public:
  explicit DeviceInference(Operation& module) : symbols_(module), aliases_(symbols_) {}

  void run();

 private:
  // A name may mean variables on different devices in different functions.
  struct Key {
    const Operation* function = nullptr;
    const void* resource = nullptr;

    bool operator==(const Key&) const = default;
    friend uint64_t hashOf(const Key& key) {
      return hashCombine(mini::hashOf(key.function), mini::hashOf(key.resource));
    }
  };

  Key keyOf(const Operation& function, Value handle) const;
  // Returns whether that was news. A conflict is an error at `place`.
  bool assign(const Operation& function, Value handle, Attribute device, const Operation& place);
  void visit(Function function);
  void passToCallees(const Operation& function, Operation& op);

  const SymbolTable symbols_;
  const ResourceAliases aliases_;
  HashMap<Key, Attribute> devices_;
  std::vector<Operation*> pending_;  // the next is the last
  HashMap<const void*, bool> isPending_;
};

DeviceInference::Key DeviceInference::keyOf(const Operation& function, Value handle) const {
  const void* resource = aliases_.resourceOf(handle);
  const bool isDistinct = resource && resource != &tf::VarHandleOp;
  return {&function, isDistinct ? resource : aliases_.originOf(handle).storage()};
}

bool DeviceInference::assign(const Operation& function, Value handle, Attribute device,
                             const Operation& place) {
  if (!device || device.string().empty() || !isResource(handle)) return false;
  Attribute& known = devices_[keyOf(function, handle)];
  if (known && known != device) {
    failAt(place.location(), "Conflicting device assignment for resource: {} and {}", known,
           device);
  }
  return !std::exchange(known, device);
}

void DeviceInference::passToCallees(const Operation& function, Operation& op) {
  if (op.numRegions() > 0) return;
  const tf::ControlFlow flow = tf::ControlFlow::of(op, symbols_);
  for (const Region* body : flow.bodies) {
    Operation& callee = *body->parent();
    for (const Value argument : body->front().arguments()) {
      const Attribute device = devices_.lookup(keyOf(function, flow.arguments[argument.index()]));
      if (assign(callee, argument, device, op) && !std::exchange(isPending_[&callee], true)) {
        pending_.push_back(&callee);
      }
    }
  }
}

void DeviceInference::visit(Function function) {
  Operation& owner = function.op();
  const Builder builder(owner.context());
  std::vector<Attribute> dictionaries;
  for (const Value argument : function.body().arguments()) {
    Attribute dictionary = function.argumentAttributes(argument.index());
    assign(owner, argument, dictionary.get(kArgumentDevice), owner);
    if (const Attribute device = devices_.lookup(keyOf(owner, argument))) {
      NamedAttributes entries = dictionary ? dictionary.entries().toVector() : NamedAttributes();
      std::erase_if(entries,
                    [](const NamedAttribute& entry) { return entry.name == kArgumentDevice; });
      entries.push_back({kArgumentDevice, device});
      dictionary = builder.dictionary(entries);
    }
    dictionaries.push_back(dictionary);
  }
  function.setAllArgumentAttributes(dictionaries);
  owner.walk([&](Operation& op) {
    if (op.is(tf::VarHandleOp)) assign(owner, op.result(), op.attr(tf::kDevice), op);
    if (op.is(tf::Identity) && isResource(op.result()) && op.stringAttr(tf::kDevice).empty()) {
      if (const Attribute device = devices_.lookup(keyOf(owner, op.result())))
        op.setAttr(tf::kDevice, device);
    }
    passToCallees(owner, op);
  });
}

// Callers come first, so only a cycle makes a function be visited again.
void DeviceInference::run() {
  pending_ = buildCallGraph(symbols_.module()).calleesFirst;
  for (const Operation* function : pending_) isPending_[function] = true;
  while (!pending_.empty()) {
    const Function function(*pending_.back());
    pending_.pop_back();
    isPending_[&function.op()] = false;
    if (!function.isDeclaration()) visit(function);
  }
}

bool inferResourceDevices(Operation& module, PassInstance& /*pass*/) {
  DeviceInference(module).run();
  return true;
}

}  // namespace

extern const Pass kResourceDeviceInference = {
    .name = "tf-resource-device-inference",
    .summary = "Give identities and arguments the devices of the resources that they stand for",
    .scope = Pass::Scope::Module,
    .run = inferResourceDevices,
};

}  // namespace mini::resources
