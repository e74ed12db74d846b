#include "passes/device/resources/callees.h"

#include "dialects/func/ops.h"
#include "dialects/tf/ops.h"
#include "dialects/tf/region_forms.h"
#include "passes/device/resources/signatures.h"
#include "passes/tf/control_flow.h"

namespace mini::resources {
namespace {

void setCallee(Operation& op, size_t index, std::string_view name) {
  const Builder builder(op.context());
  if (op.is(tf::Case)) {
    std::vector<Attribute> branches = op.attr(attr::branches).items().toVector();
    branches[index] = builder.symbol(name);
    return op.setAttr(attr::branches, builder.array(branches));
  }
  Identifier attribute = op.is(func::call) ? attr::callee : attr::f;
  if (op.is(tf::If)) attribute = index == 0 ? attr::then_branch : attr::else_branch;
  if (op.is(tf::While)) attribute = index == 0 ? attr::cond : attr::body;
  op.setAttr(attribute, builder.symbol(name));
}

void forEachSymbolUseIn(Operation& function, FunctionRef<void(std::string_view)> visit) {
  function.walk([&](Operation& op) { forEachSymbolUse(op, visit); });
}

}  // namespace

Callees::Callees(Operation& module, std::string_view suffix, bool copiesCalled)
    : symbols_(module),
      graph_(buildCallGraph(module)),
      suffix_(suffix),
      copiesCalled_(copiesCalled) {}

std::vector<Function> Callees::of(Operation& op) const {
  std::vector<Function> functions;
  if (op.numRegions() > 0) return functions;
  for (const Region* body : tf::ControlFlow::of(op, symbols_).bodies) {
    if (!body->hasOneBlock() || !body->front().terminator().is(func::return_)) return {};
    functions.emplace_back(*body->parent());
  }
  return functions;
}

Callees::Version Callees::specialize(Operation& op, size_t index, const std::string& key) {
  const std::string_view name = op.is(tf::Case) ? op.attr(attr::branches).items()[index].string()
                                                : tf::calleeNames(op)[index];
  Operation& original = *symbols_.lookup(name);
  // In text, the functions of branches and loops are often left public although they are no
  // entries.
  const bool isReplaceable = op.has(Trait::Call)
                                 ? !copiesCalled_ && !isPublic(original)
                                 : !isPublic(original) || !tf::isEntryPoint(original);
  if (isReplaceable && graph_.references.lookup(name) == 1) return {Function(original), true};

  Operation*& version = versions_[{&original, key}];
  const bool isNew = !version;
  Copied& copied = copied_[&original];
  copied.isReplaceable &= isReplaceable;
  if (isNew) {
    version = &Function(original).cloneAs(fmt::format("{}{}", name, suffix_), symbols_).op();
    // An exported name or a bound input belongs to the original alone.
    for (const NamedAttribute& attribute : version->attributes().toVector()) {
      if (attribute.name.text().starts_with("tf_saved_model.")) version->removeAttr(attribute.name);
    }
    forEachSymbolUseIn(*version, [&](std::string_view used) { ++graph_.references[used]; });
    if (!copied.first) copied.first = version;
  }
  graph_.references[symbolName(*version)] += 2;  // so that no later user changes it in place
  setCallee(op, index, symbolName(*version));
  return {Function(*version), isNew};
}

void Callees::finish() {
  if (versions_.empty()) return;
  Operation& module = symbols_.module();
  CallGraph now = buildCallGraph(module);
  HashMap<std::string_view, std::string_view> newNames;
  for (size_t i = now.calleesFirst.size(); i-- > 0;) {
    Operation& original = *now.calleesFirst[i];
    const Copied* copied = copied_.find(&original);
    const std::string_view name = symbolName(original);
    if (!copied || !copied->isReplaceable || now.references.lookup(name) > 0) continue;
    forEachSymbolUseIn(original, [&](std::string_view used) { --now.references[used]; });
    if (!copied->first->isErased()) {
      newNames[symbolName(*copied->first)] = name;
      copied->first->moveBefore(original);
      setPublic(*copied->first, isPublic(original));
    }
    original.erase();
  }
  const auto rename = [&](std::string_view name) {
    return newNames.contains(name) ? newNames.lookup(name) : name;
  };
  module.walk([&](Operation& op) { renameSymbolUses(op, rename); });
  for (const Function function : Function::allIn(module)) {
    function.op().setAttr(attr::sym_name,
                          Attribute::string(module.context(), rename(function.name())));
  }
}

Operation& rebuildCaller(Operation& op, Values arguments, Span<Type> resultTypes, Function callee) {
  if (op.isAnyOf({tf::If, tf::Case})) arguments.insert(arguments.begin(), op.operand(0));
  Builder builder(op);
  for (size_t i = 0; op.is(func::call) && i < arguments.size(); ++i) {
    arguments[i] = tf::castToType(builder, arguments[i], callee.type().inputs()[i]);
  }
  return rebuild(op, arguments, resultTypes);
}

}  // namespace mini::resources
