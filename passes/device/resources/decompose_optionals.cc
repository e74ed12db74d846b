// tf-decompose-optionals: an optional becomes its components, and then whether it has them. One
// that an iterator or an unknown op makes or takes stays as it is.
#include "dialects/tensor_builder.h"
#include "dialects/tf/ops.h"
#include "dialects/tf/region_forms.h"
#include "passes/device/resources/decomposition.h"
#include "passes/device/resources/handle_graph.h"
#include "passes/device/resources/signatures.h"
#include "passes/pass.h"
#include "passes/tf/control_flow.h"

namespace mini::resources {
namespace {

// On the ops to replace while the pass runs: a tuple of the components' types.
constexpr Identifier kComponents = "_components";

// All the values that may be one optional.
struct OptionalFamily {
  Values members;
  std::vector<Operation*> ops;
  std::optional<Types> components;
  bool isDecomposable = true;

  void admit(Span<Type> types) {
    if (!components) components = types.toVector();
    isDecomposable &= components->size() == types.size();
    for (size_t i = 0; i < types.size() && isDecomposable; ++i) {
      isDecomposable =
          types[i].element() == (*components)[i].element() && types[i].dtype() <= DType::String;
      (*components)[i] = leastRefined((*components)[i], types[i]);
    }
  }
};

// Its signature may change.
bool isAdaptable(const Operation* function, const HandleGraph& graph) {
  return function->has(Trait::Function) && function->region().hasOneBlock() &&
         !tf::isEntryPoint(*function) && !graph.hasUnknownCaller(*function);
}

// Sets `numbers` to the family of each node.
std::vector<OptionalFamily> groupVariants(const HandleGraph& graph, std::vector<size_t>& numbers) {
  std::vector<OptionalFamily> families;
  numbers.assign(graph.nodes().size(), SIZE_MAX);
  for (uint32_t start = 0; start < numbers.size(); ++start) {
    if (numbers[start] != SIZE_MAX) continue;
    OptionalFamily& family = families.emplace_back();
    std::vector<uint32_t> pending = {start};
    while (!pending.empty()) {
      const uint32_t number = pending.back();
      pending.pop_back();
      if (std::exchange(numbers[number], families.size() - 1) != SIZE_MAX) continue;
      const HandleGraph::Node& node = graph.nodes()[number];
      pending.insert(pending.end(), node.from.begin(), node.from.end());
      pending.insert(pending.end(), node.to.begin(), node.to.end());
      family.members.push_back(node.value);
      if (!node.isSource) continue;
      Operation* op = node.value.producer();
      if (op) family.ops.push_back(op);
      if (op && op->is(tf::OptionalFromValue)) family.admit(op->operands().types());
      family.isDecomposable &= op ? op->isAnyOf({tf::OptionalFromValue, tf::OptionalNone})
                                  : isAdaptable(node.value.block()->parent(), graph);
    }
  }
  return families;
}

class OptionalDecomposition final : public Decomposition {
 public:
  explicit OptionalDecomposition(Operation& module);

 private:
  bool owns(const Operation& op) const override { return bool(op.attr(kComponents)); }
  bool lower(Operation& op) override;
  void decomposeRoot(Function function) override;

  HashMap<Value, Type> components_;  // of the optionals to replace
};

OptionalDecomposition::OptionalDecomposition(Operation& module)
    : Decomposition(module, {"optional", "_optionals_decomposed"}) {
  const HandleGraph graph(callees_.symbols(), DType::Variant);
  std::vector<size_t> numbers;
  std::vector<OptionalFamily> families = groupVariants(graph, numbers);
  for (const Use* use : graph.accesses()) {
    OptionalFamily& family = families[numbers[graph.numberOf(use->value())]];
    Operation& user = use->user();
    if (user.isAnyOf({tf::OptionalGetValue, tf::OptionalHasValue})) {
      family.ops.push_back(&user);
      if (user.is(tf::OptionalGetValue)) family.admit(user.results().types());
    } else {
      family.isDecomposable &= user.has(Trait::Terminator) && isAdaptable(user.parent(), graph);
    }
  }
  for (OptionalFamily& family : families) {
    if (!family.components) family.admit(family.members[0].type().subtypes());
    if (!family.isDecomposable || family.ops.empty()) continue;
    const Type components = Type::tuple(module.context(), family.components.value_or(Types()));
    for (Operation* op : family.ops) op->setAttr(kComponents, Attribute::ofType(components));
    for (const Value member : family.members) components_[member] = components;
  }
}

// What stands for a component that is not there.
Value placeholder(Builder& builder, Type type) {
  Dims shape = type.shape().toVector();
  std::ranges::replace(shape, kDynamic, 0);
  return tf::castToType(builder, TensorBuilder::forTf(builder).splat(shape, 0, type.dtype()), type);
}

bool OptionalDecomposition::lower(Operation& op) {
  if (!owns(op)) return false;
  if (op.numOperands() > 0 && !op.is(tf::OptionalFromValue)) {
    const Values& parts = require(op).values;
    for (const Value result : op.results()) {
      replaceCasting(result, op.is(tf::OptionalHasValue) ? parts.back() : parts[result.index()],
                     tf::Cast);
    }
    return true;
  }
  Builder builder(op);
  const bool hasValue = op.is(tf::OptionalFromValue);
  Values parts;
  for (const Type type : op.attr(kComponents).type().subtypes()) {
    parts.push_back(hasValue ? tf::castToType(builder, op.operand(parts.size()), type)
                             : placeholder(builder, type));
  }
  parts.push_back(TensorBuilder::forTf(builder).scalar(hasValue ? 1 : 0, DType::Bool));
  define(op.result(), {parts});
  return true;
}

void OptionalDecomposition::decomposeRoot(Function function) {
  // The arguments of a block in no function show the types of the parts.
  Block& model = Block::create(module_.context());
  std::deque<Parts> examples;
  Layout arguments;
  for (const Value argument : function.body().arguments()) {
    const Type components = components_.lookup(argument);
    arguments.push_back(components ? &examples.emplace_back() : nullptr);
    if (!components) continue;
    Values& parts = examples.back().values;
    for (const Type type : components.subtypes()) parts.push_back(model.addArgument(type));
    parts.push_back(model.addArgument(Builder(module_.context()).tensorType({}, DType::Bool)));
  }
  if (!function.op().region().hasOneBlock()) return Decomposition::decomposeRoot(function);
  decomposeBody(function, arguments);
  decomposeResults(function, true);
  eraseReplaced(0);
}

bool decomposeOptionals(Operation& module, PassInstance& /*pass*/) {
  OptionalDecomposition(module).run();
  module.walk([](Operation& op) { op.removeAttr(kComponents); });
  return true;
}

}  // namespace

extern const Pass kDecomposeOptionals = {
    .name = "tf-decompose-optionals",
    .summary = "Turn optionals into their components and a truth value",
    .scope = Pass::Scope::Module,
    .run = decomposeOptionals,
};

}  // namespace mini::resources
