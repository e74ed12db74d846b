// A function's variables become its arguments: as handles, or as values that it also returns.
#include <set>

#include "dialects/func/ops.h"
#include "dialects/tf/ops.h"
#include "dialects/tf_saved_model/exports.h"
#include "ir/support/strings.h"
#include "passes/device/resources/lifting.h"
#include "passes/device/resources/signatures.h"
#include "passes/pass.h"

namespace mini::resources {
namespace {

constexpr Identifier kResourceName = "tf.resource_name";
constexpr Identifier kAliasingOutput = "tf.aliasing_output";
constexpr Identifier kIsInitialized = "_is_initialized";

bool checkOneBlock(Function function) {
  const auto count = std::distance(function.op().region().begin(), function.op().region().end());
  return count == 1 || function.op().error("expects function '{}' to have 1 block, got {}",
                                           function.name(), count);
}

// A variable that the function itself creates has no value that a caller could pass.
bool isPromoted(const Operation& op) {
  return op.is(tf::VarHandleOp) && !makesLocalVariable(op) &&
         (!op.attr(kIsInitialized) || op.boolAttr(kIsInitialized));
}

// A SavedModel has no place for further arguments and results of what it exports.
bool checkNotExported(Function function, bool promotesArguments) {
  const Block& body = function.body();
  const bool changes = std::any_of(body.begin(), body.end(), isPromoted) ||
                       (promotesArguments && std::ranges::any_of(body.arguments(), isResource));
  return !changes || !tf_saved_model::isExported(function.op()) ||
         function.op().error(
             "expects function '{}' not to be exported; run tf-strip-saved-module-metadata first",
             function.name());
}

Attribute withEntries(Builder& builder, Attribute dictionary, Span<NamedAttribute> added) {
  NamedAttributes entries;
  std::ranges::copy_if(added, std::back_inserter(entries),
                       [](NamedAttribute entry) { return bool(entry.value); });
  if (entries.empty()) return dictionary;
  for (const NamedAttribute& entry : dictionary ? dictionary.entries() : Span<NamedAttribute>()) {
    if (!findAttribute(entries, entry.name)) entries.push_back(entry);
  }
  return builder.dictionary(entries);
}

// Appends an argument for each variable that the function's block names.
void promoteHandles(Function function) {
  Block& body = function.body();
  Builder builder(function.op().context());
  std::vector<Attribute> dictionaries;
  for (size_t i = 0; i < body.numArguments(); ++i)
    dictionaries.push_back(function.argumentAttributes(i));
  HashMap<const void*, Value> arguments;
  for (Operation& op : body) {
    if (!isPromoted(op)) continue;
    const Attribute key = variableName(op);
    Value& argument = arguments[key ? static_cast<const void*>(key.storage()) : &op];
    if (!argument) {
      argument = body.addArgument(op.type(), op.location());
      const Attribute name =
          key ? op.attr(attr::shared_name) : builder.string(op.location().nodeName());
      dictionaries.push_back(builder.dictionary({{kResourceName, name}}));
    }
    replaceCasting(op.result(), argument, tf::Cast);
    op.erase();
  }
  updateArguments(function);
  function.setAllArgumentAttributes(dictionaries);
}

bool promoteVarHandles(Operation& module, PassInstance& /*pass*/) {
  const CallGraph graph = buildCallGraph(module);
  for (const Function function : Function::allIn(module)) {
    if (function.isDeclaration()) continue;
    if (!checkOneBlock(function)) return false;
    // Its callers would not pass them.
    if (graph.references.contains(function.name())) continue;
    if (!checkNotExported(function, false)) return false;
    promoteHandles(function);
  }
  return true;
}

// The names of the handle's users other than reads and assignments in its own block.
std::string otherUsersOf(Value handle) {
  std::set<std::string> names;
  for (const Use& use : handle.uses()) {
    const Operation* user = &use.user();
    if (user->block() == handle.block() && use.operandIndex() == 0 &&
        user->isAnyOf({tf::ReadVariableOp, tf::AssignVariableOp})) {
      continue;
    }
    while (user->block() != handle.block()) user = user->parent();
    names.emplace(user->name());
  }
  return join(std::vector<std::string>(names.begin(), names.end()));
}

bool checkVariables(Function function, const ResourceLifter& lifter) {
  HashSet<Attribute> namedInRegions;
  function.op().walk([&](Operation& op) {
    if (variableName(op) && op.block() != &function.body()) namedInRegions.insert(variableName(op));
  });
  for (Operation& op : function.body()) {
    if (op.isAnyOf({tf::ReadVariableOp, tf::AssignVariableOp})) {
      const Operation* producer = op.operand(0).producer();
      if (producer && !producer->is(tf::VarHandleOp)) {
        return op.opError("expects resource to be a VarHandleOp or function argument");
      }
    }
    if (!isPromoted(op)) continue;
    if (const std::string users = otherUsersOf(op.result()); !users.empty()) {
      return op.opError(
          "expects users to be 'tf.ReadVariableOp' or 'tf.AssignVariableOp', got [{}]", users);
    }
    if (lifter.isNamedInCallee(op) || namedInRegions.contains(variableName(op))) {
      return op.opError("names a variable that a region or a called function names too");
    }
  }
  for (const Value argument : function.body().arguments()) {
    if (!isResource(argument)) continue;
    if (argument.type().subtypes().size() != 1) {
      return function.op().error(
          "expects resource type of argument {} to have one subtype, got '{}'", argument.index(),
          argument.type().element());
    }
    if (const std::string users = otherUsersOf(argument); !users.empty()) {
      return function.op().error(
          "expects users of resource argument {} to be 'tf.ReadVariableOp' or "
          "'tf.AssignVariableOp', got [{}]",
          argument.index(), users);
    }
  }
  return true;
}

void promoteValues(Function function) {
  struct State {
    Value value;          // null for an argument that is no variable
    bool isRead = false;  // before any assignment
    bool isAssigned = false;
  };
  const size_t firstNamed = function.body().numArguments();
  promoteHandles(function);
  Block& body = function.body();
  std::vector<State> states(body.numArguments());
  for (Operation& op : body) {
    // Handles of one variable may differ in type.
    if (!op.is(tf::Cast) || !isResource(op.result()) || !op.operand(0).isArgument()) continue;
    op.result().replaceAllUsesWith(op.operand(0));
    op.erase();
  }
  for (const Value argument : body.arguments()) {
    if (!isResource(argument)) continue;
    argument.setType(argument.type().subtypes()[0]);
    states[argument.index()].value = argument;
  }
  for (Operation& op : body) {
    if (!op.isAnyOf({tf::ReadVariableOp, tf::AssignVariableOp}) || !op.operand(0).isArgument())
      continue;
    State& state = states[op.operand(0).index()];
    if (op.is(tf::AssignVariableOp)) {
      state = {op.operand(1), state.isRead, true};
    } else {
      state.isRead |= !state.isAssigned;
      replaceCasting(op.result(), state.value, tf::Cast);
    }
    op.erase();
  }

  Builder builder(function.op().context());
  Values results = body.terminator().operands().toVector();
  std::vector<Attribute> ofArguments;
  std::vector<Attribute> ofResults;
  std::vector<bool> dropped;
  for (size_t i = 0; i < results.size(); ++i) ofResults.push_back(function.resultAttributes(i));
  for (size_t i = 0; i < states.size(); ++i) {
    const Attribute dictionary = function.argumentAttributes(i);
    const Attribute output = states[i].isAssigned ? builder.i64(std::ssize(results)) : Attribute();
    dropped.push_back(i >= firstNamed && !states[i].isRead);
    if (!dropped[i])
      ofArguments.push_back(withEntries(builder, dictionary, {{kAliasingOutput, output}}));
    if (!states[i].isAssigned) continue;
    results.push_back(states[i].value);
    ofResults.push_back(dropped[i] ? dictionary : Attribute());
  }
  setResults(function, results);
  updateArguments(function, dropped);
  function.setAllArgumentAttributes(ofArguments);
  function.setAllResultAttributes(ofResults);
}

bool promoteResources(Operation& module, PassInstance& pass) {
  const SymbolTable symbols(module);
  const CallGraph graph = buildCallGraph(module);
  std::vector<Operation*> functions;
  HashSet<const void*> chosen;
  for (const std::string& name : splitAndTrim(pass.option("functions"), ',')) {
    Operation* op = symbols.lookup(name);
    if (!op || !op->is(func::func) || !chosen.insert(op)) continue;
    if (!checkOneBlock(Function(*op)) || !checkNotExported(Function(*op), true)) return false;
    if (!op->body().terminator().is(func::return_)) {
      return op->error("expects function '{}' to have a MLIR ReturnOp", symbolName(*op));
    }
    if (graph.references.contains(symbolName(*op))) {
      return op->error("expects function '{}' to have no callers in the module", symbolName(*op));
    }
    functions.push_back(op);
  }
  ResourceLifter lifter(module, false);
  lifter.run(functions);
  for (Operation* function : functions) {
    if (!checkVariables(Function(*function), lifter)) return false;
    promoteValues(Function(*function));
  }
  return true;
}

constexpr PassOption kPromotionOptions[] = {
    {"functions", "main", "The functions, with commas between"}};

}  // namespace

extern const Pass kPromoteResourcesToArgs = {
    .name = "tf-promote-resources-to-args",
    .summary =
        "Pass the values of variables to a function, and have it return those that it changes",
    .scope = Pass::Scope::Module,
    .options = kPromotionOptions,
    .run = promoteResources,
};

extern const Pass kPromoteVarHandlesToArgs = {
    .name = "tf-promote-var-handles-to-args",
    .summary = "Pass the handles of variables to the functions that name them",
    .scope = Pass::Scope::Module,
    .run = promoteVarHandles,
};

}  // namespace mini::resources
