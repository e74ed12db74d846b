// Every use of a handle is first led to its origin. Then, from the innermost ops and the last
// callees outwards, each block is left with reads of a variable's first value and at most one
// assignment, and those move out of the op that holds the block.
#include "passes/device/resources/lifting.h"

#include "dialects/func/ops.h"
#include "dialects/tf/ops.h"
#include "dialects/tf/region_forms.h"
#include "dialects/tf_device/ops.h"
#include "passes/device/resources/lifting_steps.h"
#include "passes/device/resources/signatures.h"
#include "passes/tf_saved_model/handle_flow.h"

namespace mini::resources {
namespace {

bool isCluster(const Operation& op) { return op.is(tf_device::cluster); }

Operation& withMergedHandles(Operation& module) {
  for (const Function function : Function::allIn(module)) mergeVariableHandles(function.op());
  return module;
}

// Null if the handle's type does not say.
Type heldType(Value handle) {
  return handle.type().subtypes().size() == 1 ? handle.type().subtypes()[0] : Type();
}

Value readBefore(Operation& op, Value handle, Type type) {
  return Builder(op).build(tf::ReadVariableOp, {handle}, type);
}

[[noreturn]] void failOnWritingCondition(const Operation& loop) {
  failAt(loop.location(), "'{}' op found resource write in loop condition.", loop.name());
}

// The names of the variables that a function with callers shares with another function.
HashSet<const void*> namesSharedWithCallees(Operation& module) {
  HashSet<std::string_view> called;
  for (const Function function : Function::allIn(module)) {
    function.op().walk([&](Operation& op) {
      forEachSymbolUse(op, [&](std::string_view name) { called.insert(name); });
    });
  }
  HashMap<Attribute, const Operation*> firstUsers;
  HashSet<const void*> shared;
  for (const Function function : Function::allIn(module)) {
    function.op().walk([&](Operation& op) {
      const Attribute name = variableName(op);
      if (!name || firstUsers.insert(name, &function.op())) return;
      const Operation& first = *firstUsers.lookup(name);
      if (&first != &function.op() &&
          (called.contains(function.name()) || called.contains(symbolName(first)))) {
        shared.insert(name.storage());
      }
    });
  }
  return shared;
}

}  // namespace

ResourceLifter::ResourceLifter(Operation& module, bool inClusters)
    : module_(withMergedHandles(module)),
      inClusters_(inClusters),
      aliases_(SymbolTable(module)),
      callees_(module, "_resource_lifted", true) {}

const void* ResourceLifter::keyOf(Value handle) const {
  const Operation* producer = aliases_.originOf(handle).producer();
  // A variable without a name belongs to its op.
  const bool isUnnamed = producer && producer->is(tf::VarHandleOp) && !variableName(*producer);
  const void* key = isUnnamed ? nullptr : aliases_.resourceOf(handle);
  return key ? key : aliases_.originOf(handle).storage();
}

void ResourceLifter::findEntangled(Operation& function) {
  HashMap<const void*, Value> origins;  // by key
  const auto entangle = [&](Value value) {
    if (isResource(value)) entangled_.insert(keyOf(value));
  };
  function.walk([&](Operation& op) {
    for (const Value result : op.results()) {
      if (!isResource(result) || aliases_.originOf(result) != result) continue;
      const void* key = keyOf(result);
      if (!origins.insert(key, result) || namedInCallees_.contains(key)) entangle(result);
      if (op.numRegions() == 0 &&
          std::none_of(op.operands().begin(), op.operands().end(), isResource))
        continue;
      // It may be any of the handles that the op sees.
      op.walk([&](Operation& inner) { std::ranges::for_each(inner.operands(), entangle); });
      std::ranges::for_each(op.results(), entangle);
      break;
    }
  });
  function.walk([&](Operation& op) {
    const std::vector<Function> functions = callees_.of(op);
    if (functions.empty()) return;
    const OperandRange arguments =
        op.operands().dropFirst(op.numOperands() - functions[0].body().numArguments());
    HashMap<const void*, size_t> counts;
    for (const Value argument : arguments) counts[keyOf(argument)] += isResource(argument) ? 1 : 0;
    for (size_t i = 0; i < arguments.size(); ++i) {
      if (!isEntangled(arguments[i]) && counts.lookup(keyOf(arguments[i])) < 2) continue;
      for (const Function callee : functions) entangle(callee.body().argument(i));
    }
  });
}

void ResourceLifter::useOrigins(Operation& root) {
  root.walk([&](Operation& op) {
    const bool needsExactTypes =
        !op.isIn(tf::kDialect) && !op.is(func::return_) && callees_.of(op).empty();
    for (size_t i = 0; i < op.numOperands(); ++i) {
      const Value origin = aliases_.originOf(op.operand(i));
      if (!needsExactTypes || origin.type() == op.operand(i).type()) op.setOperand(i, origin);
    }
  });
  root.walk([&](Operation& op) {
    if (!tf_saved_model::isAlias(op) ||
        std::none_of(op.results().begin(), op.results().end(), isResource))
      return;
    if (op.numResults() == 1 && !op.isUnused()) return;
    for (const Value result : op.results())
      replaceCasting(result, op.operand(result.index()), tf::Cast);
    op.erase();
  });
}

void ResourceLifter::run(Span<Operation*> roots) {
  const std::vector<Operation*> order = callees_.graph().calleesFirst;
  namedInCallees_ = namesSharedWithCallees(module_);
  for (size_t i = order.size(); i-- > 0;) findEntangled(*order[i]);

  HashSet<const void*> reached;
  std::vector<Operation*> pending = roots.toVector();
  for (Operation* root : roots) reached.insert(root);
  for (size_t next = 0; next < pending.size(); ++next) {
    pending[next]->walk([&](Operation& op) {
      for (const Function callee : callees_.of(op)) {
        if (reached.insert(&callee.op())) pending.push_back(&callee.op());
      }
    });
  }
  // The clusters of a function that is reached are part of it.
  std::vector<Operation*> clusters;
  for (Operation* root : roots) {
    if (!root->has(Trait::Function) && !reached.contains(root->parentWith(Trait::Function)))
      clusters.push_back(root);
  }
  std::vector<Operation*> functions;
  std::ranges::copy_if(order, std::back_inserter(functions),
                       [&](Operation* op) { return reached.contains(op); });

  for (Operation* function : functions) useOrigins(*function);
  for (Operation* cluster : clusters) useOrigins(*cluster);
  for (Operation* function : functions) {
    liftInBlock(function->body());
    // Within a cycle, callers were not all seen before their callees.
    if (!callees_.graph().recursive.contains(function)) prepared_.insert(function);
  }
  std::vector<Block*> homes;
  for (Operation* cluster : clusters) {
    if (homes.empty() || homes.back() != cluster->block()) homes.push_back(cluster->block());
    liftFrom(*cluster);
  }
  for (Block* home : homes) eraseWriteOnlyVariables(*home);
  for (Operation* function : functions) {
    Operation& exit = function->body().terminator();
    Builder builder(exit);
    for (size_t i = 0; i < exit.numOperands(); ++i) {
      exit.setOperand(
          i, tf::castToType(builder, exit.operand(i), Function(*function).type().results()[i]));
    }
  }
  callees_.finish();
}

void ResourceLifter::liftInBlock(Block& block) {
  for (Operation& op : block) liftFrom(op);
  forwardStores(block);
  eraseWriteOnlyVariables(block);
}

void ResourceLifter::liftFrom(Operation& op) {
  if (inClusters_ && op.is(tf::VarIsInitializedOp)) {
    replaceCasting(op.result(), Builder(op).constant(tf::Const, Tensor::scalar(DType::Bool, 1)),
                   tf::Cast);
    return op.erase();
  }
  if (const std::vector<Function> functions = callees_.of(op); !functions.empty()) {
    return liftFromCallees(op, functions);
  }
  for (size_t i = 0; i < op.numRegions() && !op.has(Trait::GraphRegions); ++i) {
    for (Block& block : op.region(i)) liftInBlock(block);
  }
  if (isCluster(op) || op.isAnyOf({tf::IfRegion, tf::CaseRegion, tf::WhileRegion})) {
    liftFromRegions(dropReturnedHandles(op));
  }
}

void ResourceLifter::forwardStores(Block& block) const {
  HashMap<Value, Operation*> stores;  // the last, unless another op may have seen it
  for (Operation& op : block) {
    if (!op.isAnyOf({tf::ReadVariableOp, tf::AssignVariableOp})) {
      if (stores.size() == 0) continue;
      op.walk([&](Operation& user) {
        for (const Value operand : user.operands()) {
          if (Operation** store = stores.find(operand)) *store = nullptr;
        }
      });
      continue;
    }
    if (isEntangled(op.operand(0))) continue;
    Operation*& store = stores[op.operand(0)];
    if (op.is(tf::AssignVariableOp)) {
      if (store) store->erase();
      store = &op;
    } else if (store && areCastCompatible(store->operand(1).type(), op.type())) {
      replaceCasting(op.result(), store->operand(1), tf::Cast);
      op.erase();
    }
  }
}

void ResourceLifter::note(Usage& usage, const Use& use, bool isDirect) const {
  const Operation& user = use.user();
  const bool reads = user.is(tf::ReadVariableOp);
  if (!isDirect || use.operandIndex() != 0 || !(reads || user.is(tf::AssignVariableOp)) ||
      isEntangled(use.value())) {
    usage.isLiftable = false;
    return;
  }
  const Type accessed = reads ? user.type() : user.operand(1).type();
  if (!usage.type)
    usage.type = heldType(use.value()) ? heldType(use.value()) : accessed.withoutShape();
  usage.isRead |= reads;
  usage.assignments += reads ? 0 : 1;
  usage.isLiftable &= areCastCompatible(usage.type, accessed);
  if (usage.isLiftable && isCluster(*user.parent())) usage.type = mostRefined(usage.type, accessed);
}

void ResourceLifter::liftFromRegions(Operation& op) {
  struct Captured {
    Value handle;
    Usage usage;
    std::vector<std::vector<Operation*>> accesses;  // by region
  };
  std::vector<Captured> captured;
  HashMap<Value, size_t> numbers;
  for (size_t i = 0; i < op.numRegions(); ++i) {
    for (const Value value : op.region(i).captures()) {
      if (isResource(value) && numbers.insert(value, captured.size())) captured.push_back({value});
    }
    if (captured.empty()) continue;
    for (Operation& child : op.body(i)) {
      child.walk([&](Operation& user) {
        for (size_t k = 0; k < user.numOperands(); ++k) {
          const size_t* number = numbers.find(user.operand(k));
          if (!number) continue;
          note(captured[*number].usage, user.use(k), &user == &child);
          captured[*number].accesses.resize(op.numRegions());
          captured[*number].accesses[i].push_back(&user);
        }
      });
    }
  }

  std::erase_if(captured, [](const Captured& variable) { return !variable.usage.isLiftable; });

  const bool isLoop = op.is(tf::WhileRegion);
  Values operands = op.operands().toVector();
  Values firsts;  // by variable, then by region
  for (const auto& [handle, usage, accesses] : captured) {
    const bool needsValue = isLoop || usage.isRead || usage.assignments < op.numRegions();
    const Value before = needsValue ? readBefore(op, handle, usage.type) : Value();
    const bool isCarried = isLoop && usage.assignments > 0;
    if (isCarried) operands.push_back(before);
    for (size_t i = 0; i < op.numRegions(); ++i) {
      firsts.push_back(isCarried ? op.body(i).addArgument(usage.type, op.location()) : before);
      replaceReads(accesses[i], firsts.back());
    }
  }
  Types types = op.results().types();
  Values assigned;
  std::vector<Values> yields;
  for (size_t i = 0; i < op.numRegions(); ++i)
    yields.push_back(op.body(i).terminator().operands().toVector());
  const bool conditionForwards = isLoop && yields[0].size() > 1;
  for (size_t k = 0; k < captured.size(); ++k) {
    const auto& [handle, usage, accesses] = captured[k];
    if (usage.assignments == 0) continue;
    for (size_t i = 0; i < op.numRegions(); ++i) {
      const Value last = takeAssignment(accesses[i]);
      const bool isCondition = isLoop && i == 0;
      if (isCondition && last) failOnWritingCondition(op);
      if (!isCondition || conditionForwards)
        yields[i].push_back(last ? last : firsts[k * op.numRegions() + i]);
    }
    assigned.push_back(handle);
    types.push_back(isCluster(op) ? yields[0].back().type() : usage.type);
  }
  if (assigned.empty()) return;
  for (size_t i = 0; i < op.numRegions(); ++i) op.body(i).terminator().setOperands(yields[i]);
  Operation& rebuilt = rebuild(op, operands, types);
  Builder builder(op);
  for (size_t k = 0; k < assigned.size(); ++k) {
    builder.create(tf::AssignVariableOp, {assigned[k], rebuilt.result(op.numResults() + k)}, {});
  }
  replaceByRebuilt(op, rebuilt);
}

void ResourceLifter::liftFromCallees(Operation& op, Span<Function> functions) {
  const auto isPrepared = [&](Function function) { return prepared_.contains(&function.op()); };
  if (!std::ranges::all_of(functions, isPrepared)) return;
  checkReturnedHandles(op, functions);
  const bool isLoop = op.is(tf::While);
  const Values arguments =
      op.operands().dropFirst(op.numOperands() - functions[0].body().numArguments()).toVector();

  LiftingPlan plan = {.isLoop = isLoop,
                      .arguments = std::vector<LiftingPlan::Argument>(arguments.size())};
  for (size_t i = 0; i < arguments.size(); ++i) {
    if (!isResource(arguments[i])) continue;
    Usage usage = {.type = heldType(arguments[i])};
    for (const Function& function : functions) {
      const Value argument = function.body().argument(i);
      usage.isLiftable &= isResource(argument);
      for (const Use& use : argument.uses()) {
        if (!use.user().is(func::return_)) note(usage, use, use.user().block() == argument.block());
      }
      if (isLoop && &function == functions.begin() && usage.assignments > 0)
        failOnWritingCondition(op);
    }
    if (!usage.isLiftable) continue;
    const bool isUsed = usage.isRead || usage.assignments > 0;
    // Outside a cluster, a variable that every path sets may have no value before.
    const bool isOverwritten =
        !inClusters_ && !isLoop && !usage.isRead && usage.assignments == functions.size();
    plan.arguments[i] = {isUsed ? usage.type : Type(), !isUsed || isOverwritten,
                         usage.assignments > 0};
  }
  std::vector<bool> droppedResults;
  for (const Value result : op.results()) {
    droppedResults.push_back(isLoop ? plan.arguments[result.index()].isDropped
                                    : isResource(result));
    if (!isResource(result)) continue;
    const Value returned = functions.back().body().terminator().operand(result.index());
    replaceCasting(result, arguments[returned.index()], tf::Cast);
  }
  const std::string key = plan.key();
  if (key.empty() && std::ranges::count(droppedResults, true) == 0) return;

  Function callee = functions[0];
  for (size_t i = 0; i < functions.size(); ++i) {
    const bool isCondition = isLoop && i == 0;
    const char role = isCondition ? 'c' : isLoop ? 'l' : 'f';
    const auto [version, isNew] = callees_.specialize(op, i, role + key);
    if (isNew) plan.applyTo(version, isCondition);
    callee = version;
  }
  Values operands;
  Types types;
  std::vector<std::pair<Value, size_t>> assigned;  // with the number of its result
  if (!isLoop) types = typesOf(withoutDropped(op.results().toVector(), droppedResults));
  for (size_t i = 0; i < arguments.size(); ++i) {
    const auto [type, isDropped, isAssigned] = plan.arguments[i];
    if (isDropped && !isAssigned) continue;
    if (!isDropped) operands.push_back(type ? readBefore(op, arguments[i], type) : arguments[i]);
    if (isAssigned) assigned.emplace_back(arguments[i], types.size());
    if (isLoop || isAssigned) types.push_back(type ? type : op.result(i).type());
  }
  Operation& rebuilt = rebuildCaller(op, operands, types, callee);
  Builder builder(op);
  for (const auto& [handle, result] : assigned) {
    builder.create(tf::AssignVariableOp, {handle, rebuilt.result(result)}, {});
  }
  replaceByRebuilt(op, rebuilt, droppedResults);
}

}  // namespace mini::resources
