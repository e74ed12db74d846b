// Reading and writing the exports, bindings and initializers of a module.
#include "dialects/tf_saved_model/exports.h"

#include <tuple>

#include "dialects/tf_saved_model/ops.h"

namespace mini::tf_saved_model {
namespace {

Operation* sessionInitializerOf(Operation& module) {
  for (Operation& op : module.body()) {
    if (op.is(session_initializer)) return &op;
  }
  return nullptr;
}

std::tuple<int, std::string_view> sortKey(const Operation& op) {
  if (op.is(session_initializer)) return {0, ""};
  if (op.is(asset)) return {1, symbolName(op)};
  const int group = op.is(global_tensor) ? 2 : 4;
  if (isExported(op)) return {group, exportedNames(op).front().string()};
  return {group + 1, symbolName(op)};
}

}  // namespace

Span<Attribute> exportedNames(const Operation& symbol) {
  const Attribute names = symbol.attr(kExportedNames);
  return names.is(AttrKind::Array) ? names.items() : Span<Attribute>();
}

Operation* boundSymbol(Function function, size_t argument, const SymbolTable& symbols) {
  const Attribute binding = function.argumentAttributes(argument).get(kBoundInput);
  return binding ? symbols.lookup(binding.string()) : nullptr;
}

Type boundInputType(const Operation& symbol) {
  Context& context = symbol.context();
  if (symbol.is(asset)) return Type::tensor({}, Type::scalar(context, DType::String));
  const Attribute type = symbol.attr(attr::type);
  if (!symbol.is(global_tensor) || !type.is(AttrKind::Type)) return {};
  return Type::tensor({}, Type::handle(context, DType::Resource, {type.type()}));
}

std::vector<Function> initializers(Operation& module) {
  std::vector<Function> functions;
  Operation* op = sessionInitializerOf(module);
  if (!op) return functions;
  const SymbolTable symbols(module);
  for (const Attribute name : op->attr(attr::initializers).items()) {
    Operation* function = symbols.lookup(name.string());
    if (function && !function->region().empty()) functions.emplace_back(*function);
  }
  return functions;
}

void setInitializers(Operation& module, Span<Function> functions) {
  if (Operation* old = sessionInitializerOf(module)) old->erase();
  if (functions.empty()) return;
  Builder builder(module.context(), module.location());
  std::vector<Attribute> names;
  for (const Function function : functions) names.push_back(builder.symbol(function.name()));
  builder.insertAtStart(module.body());
  builder.create(session_initializer, {}, {}, {{attr::initializers, builder.array(names)}});
}

void addInitializer(Operation& module, Function function, std::string_view type) {
  const Builder builder(module.context());
  const std::string name = "__tf_saved_model_session_initializer_" + std::string(function.name());
  function.op().setAttr(kExportedNames, builder.stringArray({name}));
  function.op().setAttr(kInitializerType, builder.string(type));
  setPublic(function.op(), true);
  std::vector<Function> functions = initializers(module);
  functions.insert(type == kRestoreOp ? functions.begin() : functions.end(), function);
  setInitializers(module, functions);
}

Operation& createGlobalTensor(Builder& builder, std::string_view name, Type type, Attribute value,
                              bool isMutable) {
  return builder.create(global_tensor, {}, {},
                        {{attr::sym_name, builder.string(name)},
                         {attr::type, Attribute::ofType(type)},
                         {attr::value, value},
                         {attr::is_mutable, isMutable ? builder.unit() : Attribute()}});
}

void sortSymbols(Operation& module) {
  std::vector<Operation*> ops;
  for (Operation& op : module.body()) ops.push_back(&op);
  std::stable_sort(ops.begin(), ops.end(), [](const Operation* a, const Operation* b) {
    if (a->is(asset) && b->is(asset)) std::swap(a, b);  // TensorFlow lists assets descending
    return sortKey(*a) < sortKey(*b);
  });
  for (Operation* op : ops) op->moveToEnd(module.body());
}

}  // namespace mini::tf_saved_model
