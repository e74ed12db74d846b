#include "ir/symbol_table.h"

namespace mini {
namespace {

constexpr Identifier kName = "sym_name";
constexpr Identifier kVisibility = "sym_visibility";

using Rename = FunctionRef<std::string_view(std::string_view)>;

Attribute renamed(Context& context, Attribute attribute, Rename rename);

NamedAttributes renamedEntries(Context& context, Span<NamedAttribute> entries, Rename rename) {
  NamedAttributes result = entries.toVector();
  for (NamedAttribute& entry : result) entry.value = renamed(context, entry.value, rename);
  return result;
}

Attribute renamed(Context& context, Attribute attribute, Rename rename) {
  switch (attribute.kind()) {
    case AttrKind::Symbol:
      return Attribute::symbol(context, rename(attribute.string()), attribute.items());
    case AttrKind::Function: {
      const NamedAttributes entries = renamedEntries(context, attribute.entries(), rename);
      return Attribute::function(context, rename(attribute.string()), entries);
    }
    case AttrKind::Dictionary:
      return Attribute::dictionary(context, renamedEntries(context, attribute.entries(), rename));
    case AttrKind::Array: {
      std::vector<Attribute> items = attribute.items().toVector();
      for (Attribute& item : items) item = renamed(context, item, rename);
      return Attribute::array(context, items);
    }
    default:
      return attribute;
  }
}

void visitSymbols(Attribute attribute, FunctionRef<void(std::string_view)> visit) {
  if (attribute.is(AttrKind::Symbol)) return visit(attribute.string());
  if (attribute.is(AttrKind::Function)) visit(attribute.string());
  for (const Attribute item : attribute.items()) visitSymbols(item, visit);
  for (const NamedAttribute& entry : attribute.entries()) visitSymbols(entry.value, visit);
}

}  // namespace

std::string_view symbolName(const Operation& op) {
  const Attribute name = op.attr(kName);
  return name.is(AttrKind::String) ? name.string() : std::string_view();
}

bool isPublic(const Operation& symbol) {
  const Attribute visibility = symbol.attr(kVisibility);
  return !visibility || visibility.string() == "public";
}

void setPublic(Operation& symbol, bool isPublic) {
  symbol.setAttr(kVisibility,
                 isPublic ? Attribute() : Attribute::string(symbol.context(), "private"));
}

SymbolTable::SymbolTable(Operation& module) : module_(&module) {
  for (Block& block : module.region()) {
    for (Operation& op : block) {
      if (!symbolName(op).empty()) symbols_.insert(symbolName(op), &op);
    }
  }
}

Operation* SymbolTable::lookup(std::string_view name) const {
  Operation* symbol = symbols_.lookup(name);
  return symbol && !symbol->isErased() ? symbol : nullptr;
}

Operation* SymbolTable::lookup(const Operation& op, Identifier attribute) const {
  return lookup(op.stringAttr(attribute));
}

std::string SymbolTable::uniqueName(std::string_view name) {
  std::string unique(name);
  while (lookup(unique)) unique = fmt::format("{}_{}", name, nextSuffix_++);
  return unique;
}

void SymbolTable::insert(Operation& symbol) {
  if (!symbol.block()) module_->body().append(symbol);
  if (lookup(symbolName(symbol)) == &symbol) return;
  symbol.setAttr(kName, Attribute::string(symbol.context(), uniqueName(symbolName(symbol))));
  symbols_[symbolName(symbol)] = &symbol;
}

void forEachSymbolUse(const Operation& op, FunctionRef<void(std::string_view)> visit) {
  for (const NamedAttribute& attribute : op.attributes()) visitSymbols(attribute.value, visit);
}

void renameSymbolUses(Operation& op, Rename rename) {
  for (const NamedAttribute& attribute : op.attributes()) {
    bool hasSymbol = false;
    visitSymbols(attribute.value, [&](std::string_view) { hasSymbol = true; });
    if (hasSymbol) op.setAttr(attribute.name, renamed(op.context(), attribute.value, rename));
  }
}

std::string_view calleeName(const Operation& call) {
  for (const AttrDef& declared : call.def().attributes) {
    const Attribute value = call.attr(declared.name);
    if (value.is(AttrKind::Symbol) || value.is(AttrKind::Function)) return value.string();
  }
  return {};
}

}  // namespace mini
