#include "dialects/func/function.h"

#include "dialects/builtin/ops.h"
#include "dialects/func/ops.h"

namespace mini {
namespace {

Attribute dictionaryAt(const Operation& function, Identifier list, size_t index) {
  const Attribute dictionaries = function.attr(list);
  if (!dictionaries || index >= dictionaries.items().size()) return {};
  const Attribute dictionary = dictionaries.items()[index];
  return dictionary.entries().empty() ? Attribute() : dictionary;
}

std::vector<Attribute> dictionariesOf(const Operation& function, Identifier list, size_t count) {
  std::vector<Attribute> dictionaries(count);
  for (size_t i = 0; i < count; ++i) dictionaries[i] = dictionaryAt(function, list, i);
  return dictionaries;
}

// The list is left out while all its dictionaries are empty.
void setDictionaries(Operation& function, Identifier list, Span<Attribute> dictionaries) {
  const Builder builder(function.context());
  const Attribute empty = builder.dictionary({});
  std::vector<Attribute> items = dictionaries.toVector();
  std::replace(items.begin(), items.end(), Attribute(), empty);
  const bool allEmpty =
      static_cast<size_t>(std::count(items.begin(), items.end(), empty)) == items.size();
  function.setAttr(list, allEmpty ? Attribute() : builder.array(items));
}

void setEntry(Operation& function, Identifier list, size_t count, size_t index,
              NamedAttribute entry) {
  std::vector<Attribute> dictionaries = dictionariesOf(function, list, count);
  NamedAttributes entries;
  if (dictionaries[index]) entries = dictionaries[index].entries().toVector();
  std::erase_if(entries, [&](const NamedAttribute& old) { return old.name == entry.name; });
  entries.push_back(entry);
  dictionaries[index] = Attribute::dictionary(function.context(), entries);
  setDictionaries(function, list, dictionaries);
}

template <typename T>
std::vector<T> without(Span<T> items, const std::vector<bool>& erased) {
  std::vector<T> kept;
  for (size_t i = 0; i < items.size(); ++i) {
    if (!erased[i]) kept.push_back(items[i]);
  }
  return kept;
}

std::vector<bool> askEach(size_t count, FunctionRef<bool(size_t)> question) {
  std::vector<bool> answers(count);
  for (size_t i = 0; i < count; ++i) answers[i] = question(i);
  return answers;
}

}  // namespace

Operation& createModule(Context& context, Location location) {
  Operation& module = Builder(context, location).create(builtin::module, {}, {});
  module.region().addBlock();
  return module;
}

Function Function::create(Context& context, Location location, std::string_view name,
                          Span<Type> inputs, Span<Type> results) {
  Builder builder(context, location);
  const Attribute type = Attribute::ofType(Type::function(context, inputs, results));
  Operation& op = builder.create(
      func::func, {}, {}, {{attr::function_type, type}, {attr::sym_name, builder.string(name)}});
  op.region().addBlock(inputs);
  return Function(op);
}

std::vector<Function> Function::allIn(Operation& module) {
  std::vector<Function> functions;
  for (Operation& op : module.body()) {
    if (op.is(func::func)) functions.emplace_back(op);
  }
  return functions;
}

Type Function::type() const { return op_->attr(attr::function_type).type(); }

void Function::setType(Span<Type> inputs, Span<Type> results) const {
  op_->setAttr(attr::function_type,
               Attribute::ofType(Type::function(op_->context(), inputs, results)));
}

void Function::updateType() const {
  Types results = type().results().toVector();
  for (const Block& block : op_->region()) {
    if (block.empty() || !block.terminator().successors().empty()) continue;
    results = block.terminator().operands().types();
  }
  setType(typesOf(body().arguments()), results);
}

Attribute Function::argumentAttributes(size_t index) const {
  return dictionaryAt(*op_, attr::arg_attrs, index);
}

Attribute Function::resultAttributes(size_t index) const {
  return dictionaryAt(*op_, attr::res_attrs, index);
}

void Function::setArgumentAttribute(size_t index, Identifier name, Attribute value) const {
  setEntry(*op_, attr::arg_attrs, type().inputs().size(), index, {name, value});
}

void Function::setResultAttribute(size_t index, Identifier name, Attribute value) const {
  setEntry(*op_, attr::res_attrs, type().results().size(), index, {name, value});
}

void Function::setAllArgumentAttributes(Span<Attribute> dictionaries) const {
  setDictionaries(*op_, attr::arg_attrs, dictionaries);
}

void Function::setAllResultAttributes(Span<Attribute> dictionaries) const {
  setDictionaries(*op_, attr::res_attrs, dictionaries);
}

Value Function::addArgument(Type argumentType) const {
  Types inputs = type().inputs().toVector();
  inputs.push_back(argumentType);
  setType(inputs, type().results());
  setAllArgumentAttributes(dictionariesOf(*op_, attr::arg_attrs, inputs.size()));
  return body().addArgument(argumentType, op_->location());
}

void Function::eraseArguments(FunctionRef<bool(size_t)> shouldErase) const {
  const size_t count = type().inputs().size();
  const std::vector<bool> erased = askEach(count, shouldErase);
  setAllArgumentAttributes(
      without<Attribute>(dictionariesOf(*op_, attr::arg_attrs, count), erased));
  setType(without(type().inputs(), erased), type().results());
  if (isDeclaration()) return;
  for (size_t i = count; i-- > 0;) {
    if (erased[i]) body().eraseArgument(i);
  }
}

void Function::eraseResults(FunctionRef<bool(size_t)> shouldErase) const {
  const size_t count = type().results().size();
  const std::vector<bool> erased = askEach(count, shouldErase);
  setAllResultAttributes(without<Attribute>(dictionariesOf(*op_, attr::res_attrs, count), erased));
  setType(type().inputs(), without(type().results(), erased));
  for (const Block& block : op_->region()) {
    Operation& last = block.terminator();
    if (!last.successors().empty() || last.numOperands() != count) continue;
    last.setOperands(without<Value>(last.operands().toVector(), erased));
  }
}

Function Function::cloneAs(std::string_view name, SymbolTable& symbols) const {
  Builder builder(op_->context());
  ValueMap map;
  Operation& copy = builder.clone(*op_, map);
  copy.setAttr(attr::sym_name, builder.string(name));
  setPublic(copy, false);
  symbols.insert(copy);
  return Function(copy);
}

void updateFunctionTypes(Operation& module) {
  for (const Function function : Function::allIn(module)) {
    if (function.op().region().hasOneBlock()) function.updateType();
  }
}

}  // namespace mini
