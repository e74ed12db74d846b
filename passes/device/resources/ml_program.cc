// Variables and global tensors become the globals of ml_program.
#include "dialects/ml_program/ops.h"
#include "dialects/tf/ops.h"
#include "dialects/tf/region_forms.h"
#include "dialects/tf_saved_model/exports.h"
#include "dialects/tf_saved_model/ops.h"
#include "passes/device/resources/handle_graph.h"
#include "passes/device/resources/signatures.h"
#include "passes/pass.h"

namespace mini::resources {
namespace {

bool isWholeAccess(const Use& use) {
  return use.operandIndex() == 0 && use.user().isAnyOf({tf::ReadVariableOp, tf::AssignVariableOp});
}

Type accessedType(const Operation& access) {
  return access.is(tf::ReadVariableOp) ? access.type() : access.operand(1).type();
}

// A global tensor and the tf.VarHandleOps of its name are one variable.
struct ModuleVariable {
  Operation* definition = nullptr;  // the global tensor, if there is one
  Type type;
  std::vector<Operation*> accesses;
  bool isAssigned = false;
  // An op that keeps it a resource. Lowering only its other accesses would make two of it.
  Operation* obstacle = nullptr;
};

class ModuleVariables {
 public:
  explicit ModuleVariables(Operation& module);

  SymbolTable symbols;
  const HandleGraph graph;
  std::vector<HandleGraph::Reach> reaches;
  std::vector<ModuleVariable> variables;

  // `name` is made unique. New globals stand in order at the start of the module.
  void lower(const ModuleVariable& variable, std::string_view name, Attribute value,
             bool isMutable);

 private:
  const void* keyOf(Operation& definition);
  ModuleVariable* find(const HandleGraph::Reach& reach);

  HashMap<const void*, size_t> numbers_;
  Operation* lastGlobal_ = nullptr;
};

ModuleVariables::ModuleVariables(Operation& module)
    : symbols(module), graph(symbols, DType::Resource) {
  for (Operation& op : module.body()) keyOf(op);
  reaches = graph.findSources([&](Value handle) -> const void* {
    Operation* definition = definitionOf(handle, symbols);
    const void* key = definition ? keyOf(*definition) : nullptr;
    return key ? key : handle.storage();
  });
  for (uint32_t i = 0; i < reaches.size(); ++i) {
    if (!reaches[i].isAmbiguous) continue;
    const Value mixed = graph.nodes()[i].value;
    const auto obstruct = [&](uint32_t number) {
      if (ModuleVariable* variable = find(reaches[number])) {
        variable->obstacle = mixed.isArgument() ? mixed.block()->parent() : mixed.producer();
      }
    };
    obstruct(i);
    std::ranges::for_each(graph.nodes()[i].from, obstruct);
  }
  for (const Use* use : graph.accesses()) {
    ModuleVariable* variable = find(reaches[graph.numberOf(use->value())]);
    if (!variable) continue;
    Operation& user = use->user();
    if (!isWholeAccess(*use) || !areCastCompatible(accessedType(user), variable->type)) {
      variable->obstacle = &user;
      continue;
    }
    variable->accesses.push_back(&user);
    variable->isAssigned |= user.is(tf::AssignVariableOp);
  }
}

// Null unless it is a variable that outlasts a call.
const void* ModuleVariables::keyOf(Operation& definition) {
  const bool isGlobal = definition.is(tf_saved_model::global_tensor);
  const Attribute name = isGlobal ? variableName(definition.context(), "", symbolName(definition))
                                  : variableName(definition);
  if (name && numbers_.insert(name.storage(), variables.size())) {
    variables.push_back({&definition, isGlobal ? definition.attr(attr::type).type()
                                               : definition.type().subtypes().front()});
  }
  return name.storage();
}

ModuleVariable* ModuleVariables::find(const HandleGraph::Reach& reach) {
  const size_t* number = numbers_.find(reach.key);
  return number ? &variables[*number] : nullptr;
}

void ModuleVariables::lower(const ModuleVariable& variable, std::string_view name, Attribute value,
                            bool isMutable) {
  Builder builder(*variable.definition);
  lastGlobal_ ? builder.insertAfter(*lastGlobal_) : builder.insertAtStart(symbols.module().body());
  lastGlobal_ =
      &builder.create(ml_program::global, {}, {},
                      {{attr::sym_name, builder.string(name)},
                       {attr::sym_visibility, builder.string("private")},
                       {attr::type, Attribute::ofType(variable.type)},
                       {attr::value, value},
                       {attr::is_mutable, isMutable || !value ? builder.unit() : Attribute()}});
  symbols.insert(*lastGlobal_);
  const NamedAttribute global = {attr::global, builder.symbol(symbolName(*lastGlobal_))};
  for (Operation* access : variable.accesses) {
    builder.moveTo(*access);
    if (access->is(tf::ReadVariableOp)) {
      const Value loaded = builder.build(ml_program::global_load, {}, variable.type, {global});
      access->result().replaceAllUsesWith(tf::castToType(builder, loaded, access->type()));
    } else {
      const Value stored = tf::castToType(builder, access->operand(1), variable.type);
      builder.create(ml_program::global_store, {stored}, {}, {global});
    }
    access->erase();
  }
}

// The module has no value for a variable that it never sets, so that one comes from outside.
Attribute initialValueOf(const ModuleVariable& variable) {
  const Type type = variable.type;
  if (variable.definition->is(tf_saved_model::global_tensor))
    return variable.definition->attr(attr::value);
  if (!variable.isAssigned) {
    return Attribute::opaque(type.context(), "#ml_program.extern", type);
  }
  if (!type.isStatic() || type.dtype() >= DType::String) return {};
  return Attribute::dense(type, Tensor::ofInts(type.dtype(), type.shape(), {0}));
}

std::string globalNameOf(const Operation& definition) {
  if (!definition.is(tf::VarHandleOp)) return fmt::format("vars.{}", symbolName(definition));
  const std::string_view container = definition.stringAttr(attr::container);
  return fmt::format("vars.{}{}{}", container, container.empty() ? "" : ".",
                     definition.stringAttr(attr::shared_name));
}

bool lowerVariableOps(Operation& module, PassInstance& /*pass*/) {
  ModuleVariables all(module);
  for (const ModuleVariable& variable : all.variables) {
    if (variable.obstacle || variable.accesses.empty()) continue;
    all.lower(variable, globalNameOf(*variable.definition), initialValueOf(variable),
              variable.isAssigned);
  }
  return true;
}

// Each read and assignment must be of one known variable.
bool checkAccesses(const ModuleVariables& all) {
  const bool isGlobalHeldUp =
      std::ranges::any_of(all.variables, [](const ModuleVariable& variable) {
        return variable.obstacle && variable.definition->is(tf_saved_model::global_tensor);
      });
  for (const Use* use : all.graph.accesses()) {
    if (!isWholeAccess(*use)) continue;
    const HandleGraph::Reach& reach = all.reaches[all.graph.numberOf(use->value())];
    const Operation* function = use->user().parentWith(Trait::Function);
    if (!function) continue;
    if (reach.isAmbiguous && isGlobalHeldUp) {
      return function->error("Incompatible code paths: a handle may stand for several variables")
          .note(use->user().location(), "it is used here");
    }
    const Value source = reach.source ? reach.source : use->value();
    const Operation* producer = reach.source ? source.producer() : nullptr;
    if (producer && !producer->isAnyOf({tf::VarHandleOp, tf::MlirLocalVarOp})) {
      return producer->error("Non constant predecessor: the variable of this handle is not known");
    }
    const Block& block = *source.block();
    if (source.isArgument() && &block != &block.region()->front()) {
      return function->error("a handle has no predecessor that gives it a variable");
    }
  }
  return true;
}

// What still passes the argument on gets a handle that nothing reads.
void unbindGlobals(Function function, const SymbolTable& symbols) {
  Block& body = function.body();
  std::vector<bool> bound(body.numArguments());
  Builder builder(*body.first());
  for (const Value argument : body.arguments()) {
    const Operation* symbol = definitionOf(argument, symbols);
    bound[argument.index()] = symbol && symbol->is(tf_saved_model::global_tensor);
    if (!bound[argument.index()] || argument.isUnused()) continue;
    argument.replaceAllUsesWith(builder.build(tf::VarHandleOp, {}, argument.type(),
                                              {{attr::container, builder.string("lowered")},
                                               {attr::shared_name, symbol->attr(attr::sym_name)}}));
  }
  updateArguments(function, bound);
}

bool lowerGlobals(Operation& module, PassInstance& /*pass*/) {
  ModuleVariables all(module);
  if (!checkAccesses(all)) return false;
  std::erase_if(all.variables, [](const ModuleVariable& variable) {
    return !variable.definition->is(tf_saved_model::global_tensor);
  });
  for (const ModuleVariable& variable : all.variables) {
    if (!variable.obstacle) continue;
    return variable.obstacle
        ->opError("uses the global tensor '{}' other than by reading or assigning it whole",
                  symbolName(*variable.definition))
        .note(variable.definition->location(), "run tf-device-decompose-resource-ops first");
  }
  for (const ModuleVariable& variable : all.variables) {
    const Operation& global = *variable.definition;
    const Span<Attribute> exported = tf_saved_model::exportedNames(global);
    all.lower(variable,
              exported.empty() ? fmt::format("global_ml_{}", symbolName(global))
                               : std::string(exported[0].string()),
              global.attr(attr::value), variable.isAssigned || global.attr(attr::is_mutable));
  }
  for (const Function function : Function::allIn(module)) {
    if (!function.isDeclaration()) unbindGlobals(function, all.symbols);
  }
  for (const ModuleVariable& variable : all.variables) variable.definition->erase();
  return true;
}

}  // namespace

extern const Pass kLowerVariableOpsToMlProgram = {
    .name = "tf-saved-model-lower-variable-ops-to-mlprogram",
    .summary =
        "Turn reads and assignments of variables into loads and stores of ml_program globals",
    .scope = Pass::Scope::Module,
    .run = lowerVariableOps,
};

extern const Pass kLowerGlobalsToMlProgram = {
    .name = "tf-saved-model-lower-globals-to-mlprogram",
    .summary =
        "Turn global tensors into ml_program globals, and remove the arguments bound to them",
    .scope = Pass::Scope::Module,
    .run = lowerGlobals,
};

}  // namespace mini::resources
