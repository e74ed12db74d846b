// The tf_saved_model dialect: the verifiers of its ops, and of its attributes on other ops.
#include "dialects/builtin/ops.h"
#include "dialects/func/ops.h"
#include "dialects/tf_saved_model/exports.h"
#include "dialects/tf_saved_model/ops.h"

namespace mini::tf_saved_model {
namespace {

constexpr Identifier kResourceName = "tf.resource_name";

bool isFunction(const Operation& op) { return op.is(func::func); }

// The module is checked before its functions are, so their attributes may still be anything.
Attribute entryOf(const Operation& function, Identifier list, size_t index, Identifier name) {
  const Attribute all = function.attr(list);
  if (!all.is(AttrKind::Array) || index >= all.items().size()) return {};
  return all.items()[index].get(name);
}

Attribute argumentEntry(const Operation& function, size_t index, Identifier name) {
  return entryOf(function, attr::arg_attrs, index, name);
}

Attribute resultEntry(const Operation& function, size_t index, Identifier name) {
  return entryOf(function, attr::res_attrs, index, name);
}

Type signatureOf(const Operation& function) {
  const Attribute type = function.attr(attr::function_type);
  if (type.is(AttrKind::Type) && type.type().isFunction()) return type.type();
  return Type::function(function.context(), {}, {});
}

bool verifyIndexPath(Operation& function, Attribute path) {
  if (!path.is(AttrKind::Array)) {
    return function.error("'{}' attribute should be an ArrayAttr", kIndexPath);
  }
  for (const Attribute step : path.items()) {
    if (step.is(AttrKind::String)) continue;
    if (step.is(AttrKind::Integer) && step.type().dtype() == DType::I64) continue;
    return function.error("'{}' elements should be strings or 64-bit integers", kIndexPath);
  }
  return true;
}

bool verifyBinding(Operation& function, size_t index, const SymbolTable& symbols) {
  const Attribute binding = argumentEntry(function, index, kBoundInput);
  if (!binding.is(AttrKind::Symbol)) return true;
  const Operation* symbol = symbols.lookup(binding.string());
  if (!symbol) {
    return function.error("'{}' attribute must reference a valid symbol, got invalid symbol '{}'",
                          kBoundInput, binding.string());
  }
  const Type expected = boundInputType(*symbol);
  if (!expected) return symbol->error("unknown symbol operation");
  const Type actual = signatureOf(function).inputs()[index];
  if (actual == expected) return true;
  return function.error("bound input with type '{}' expected to have type '{}'", actual, expected);
}

bool verifyExportedFunction(Operation& function) {
  const bool underConstruction = bool(function.parent()->attr(kUnderConstruction));
  const Type signature = signatureOf(function);
  HashSet<Attribute> bound;
  for (size_t i = 0; i < signature.inputs().size(); ++i) {
    if (const Attribute symbol = argumentEntry(function, i, kBoundInput)) {
      if (bound.insert(symbol) || underConstruction) continue;
      return function.error("duplicate '{}' binding", kBoundInput);
    }
    if (argumentEntry(function, i, kIndexPath)) {
      if (bound.size() == 0) continue;
      return function.error("all '{}' arg attributes should precede all '{}' arg attributes",
                            kIndexPath, kBoundInput);
    }
    if (!argumentEntry(function, i, kResourceName)) {
      return function.error("all arguments should have '{}', '{}' or '{}' attributes", kIndexPath,
                            kBoundInput, kResourceName);
    }
    if (!underConstruction) {
      return function.error("'{}' attribute is not allowed unless it is being under construction",
                            kResourceName);
    }
  }
  for (size_t i = 0; i < signature.results().size(); ++i) {
    if (resultEntry(function, i, kIndexPath)) continue;
    return function.error("all results should have '{}' attributes", kIndexPath);
  }
  return true;
}

bool verifyExportedNames(Operation& op, Attribute names) {
  if (!isFunction(op) && !op.is(global_tensor)) {
    return op.error("'{}' must be on a 'func' or '{}' op", kExportedNames, global_tensor.name);
  }
  const auto isString = [](Attribute name) { return name.is(AttrKind::String); };
  if (!names.is(AttrKind::Array) ||
      !std::all_of(names.items().begin(), names.items().end(), isString)) {
    return op.error("'{}' must be an array of strings", kExportedNames);
  }
  if (!op.parent() || !hasSemantics(*op.parent())) {
    return op.error("'{}' must be on an op whose immediate parent has attribute '{}'",
                    kExportedNames, kSemantics);
  }
  return !isFunction(op) || verifyExportedFunction(op);
}

bool verifyInitializerType(Operation& op, Attribute type) {
  if (!isFunction(op)) {
    return op.error("Attribute {} should be on a func::FuncOp.", kInitializerType);
  }
  if (!type.is(AttrKind::String)) return op.error("{} should be a StringAttr", kInitializerType);
  if (type.string() == kRestoreOp || type.string() == kInitOp) return true;
  return op.error("{} should be one of '{}' or '{}'. Got: {}", kInitializerType, kRestoreOp,
                  kInitOp, type.string());
}

bool verifyNamesAreUnique(Operation& module) {
  HashMap<std::string_view, Operation*> owners;
  for (Operation& op : module.body()) {
    const Attribute names = op.attr(kExportedNames);
    if (!names) continue;
    if (!verifyExportedNames(op, names)) return false;
    for (const Attribute name : names.items()) {
      if (owners.insert(name.string(), &op)) continue;
      return op.error("duplicate exported name '{}'", name.string())
          .note(owners.lookup(name.string())->location(), "previously seen here");
    }
  }
  return true;
}

bool describesItsSignature(const Operation& function) {
  const Type signature = signatureOf(function);
  for (const Identifier name : {kIndexPath, kBoundInput}) {
    for (size_t i = 0; i < signature.inputs().size(); ++i) {
      if (argumentEntry(function, i, name)) return true;
    }
    for (size_t i = 0; i < signature.results().size(); ++i) {
      if (resultEntry(function, i, name)) return true;
    }
  }
  return false;
}

bool verifyVisibility(Operation& function) {
  const std::string_view name = symbolName(function);
  if (isExported(function)) {
    return isPublic(function) || function.error("exported function @{} should be public", name);
  }
  if (isPublic(function)) {
    return function.error("non-exported function @{} should be private", name);
  }
  return !describesItsSignature(function) ||
         function.error(
             "can only apply 'tf_saved_model' argument attributes to exported functions");
}

bool verifyInitializersAreUnique(Operation& module) {
  size_t sessionInitializers = 0;
  HashSet<Attribute> types;
  for (Operation& op : module.body()) {
    if (op.is(session_initializer) && ++sessionInitializers > 1) {
      return op.error("there must be no more than one session_initializer op");
    }
    const Attribute type = op.attr(kInitializerType);
    if (type && !types.insert(type)) {
      return op.error("Attribute {} should not have duplicate values. Found duplicate: {}",
                      kInitializerType, type);
    }
  }
  return true;
}

bool verifyExportsAreNotCalled(Operation& module, const SymbolTable& symbols) {
  bool valid = true;
  module.walk([&](Operation& op) {
    if (!valid || op.is(session_initializer)) return;
    // An op of an unknown dialect with one region may be a symbol table of its own.
    if (!op.def().dialect && op.numRegions() == 1) {
      valid = module.error("modules with '{}' must have analyzable symbol uses", kSemantics);
    }
    forEachSymbolUse(op, [&](std::string_view name) {
      const Operation* target = symbols.lookup(name);
      if (!valid || !target || !isFunction(*target) || !isExported(*target)) return;
      valid = op.error("exported function cannot be internally referenced")
                  .note(target->location(), "references this exported function");
    });
  });
  return valid;
}

bool verifySemantics(Operation& module) {
  if (!module.is(builtin::module)) return module.error("'{}' must be on a module op", kSemantics);
  if (module.numRegions() != 1 || module.region().empty()) return true;
  if (!verifyNamesAreUnique(module)) return false;
  const SymbolTable symbols(module);
  for (Operation& op : module.body()) {
    if (!isFunction(op)) continue;
    if (!verifyVisibility(op)) return false;
    for (size_t i = 0; i < signatureOf(op).inputs().size(); ++i) {
      if (!verifyBinding(op, i, symbols)) return false;
    }
  }
  return verifyInitializersAreUnique(module) && verifyExportsAreNotCalled(module, symbols);
}

bool verifyAttribute(Operation& op, NamedAttribute attribute) {
  if (attribute.name == kExportedNames) return verifyExportedNames(op, attribute.value);
  if (attribute.name == kSemantics) return verifySemantics(op);
  if (attribute.name == kInitializerType) return verifyInitializerType(op, attribute.value);
  if (attribute.name == kUnderConstruction) return true;
  return op.error("unknown tf_saved_model dialect attribute '{}'", attribute.name);
}

bool verifyArgumentAttribute(Operation& function, size_t index, NamedAttribute attribute) {
  if (attribute.name == kIndexPath) return verifyIndexPath(function, attribute.value);
  if (attribute.name != kBoundInput) {
    return function.error("unknown tf_saved_model dialect arg attribute '{}'", attribute.name);
  }
  if (!attribute.value.is(AttrKind::Symbol) || !attribute.value.items().empty()) {
    return function.error("'{}' attribute should be a FlatSymbolRefAttr", kBoundInput);
  }
  // A module with our semantics checks all its bindings against one symbol table.
  Operation* module = function.parentWith(Trait::SymbolScope);
  return !module || hasSemantics(*module) || verifyBinding(function, index, SymbolTable(*module));
}

bool verifyResultAttribute(Operation& function, size_t /*index*/, NamedAttribute attribute) {
  if (attribute.name == kIndexPath) return verifyIndexPath(function, attribute.value);
  return function.error("unknown tf_saved_model dialect result attribute '{}'", attribute.name);
}

}  // namespace

bool verifyGlobalTensor(Operation& op) {
  const Type type = op.attr(attr::type).type();
  const Attribute value = op.attr(attr::value);
  const auto fits = [&](Type other) {
    return other && other.element() == type.element() && haveCompatibleShapes(type, other);
  };
  if (!type.isTensor() || (value && !fits(value.type()))) {
    return op.error("'type' and 'value' attributes should have compatible tensor types");
  }
  return op.attr(attr::is_mutable) || type.isStatic() ||
         op.error("'type' attribute for immutable '{}' should have a static shape", op.name());
}

bool verifySessionInitializer(Operation& op) {
  Operation* module = op.parentWith(Trait::SymbolScope);
  if (!module) return op.opError("must be in a module");
  const SymbolTable symbols(*module);
  HashSet<Attribute> seen;
  for (const Attribute name : op.attr(attr::initializers).items()) {
    const Operation* function = symbols.lookup(name.string());
    if (!function || !isFunction(*function)) {
      return op.opError("the initializer function does not exist");
    }
    if (!signatureOf(*function).results().empty()) {
      return op.opError("the initializer function should have no output");
    }
    if (!isExported(*function)) return op.opError("the initializer function should be exported");
    if (exportedNames(*function).size() != 1) {
      return op.opError("the initializer function should have only one exported names");
    }
    if (!seen.insert(name)) return op.opError("lists the initializer function {} twice", name);
  }
  return true;
}

constinit const Dialect kDialect = {
    .name = "tf_saved_model",
    .ops = &kOps,
    .verifyAttribute = verifyAttribute,
    .verifyArgumentAttribute = verifyArgumentAttribute,
    .verifyResultAttribute = verifyResultAttribute,
};

}  // namespace mini::tf_saved_model
