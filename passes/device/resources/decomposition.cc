#include "passes/device/resources/decomposition.h"

#include "dialects/builtin/ops.h"
#include "dialects/tf/ops.h"
#include "ir/support/limits.h"
#include "passes/device/resources/signatures.h"
#include "passes/tf/control_flow.h"
#include "passes/tf/resources/resource_aliases.h"
#include "passes/tf_saved_model/handle_flow.h"

namespace mini::resources {
namespace {

bool hasHandles(const Layout& layout) {
  return std::ranges::any_of(layout, [](const Parts* parts) { return parts != nullptr; });
}

Values flattened(OperandRange values, const Layout& layout) {
  Values flat = values.toVector();
  for (size_t i = 0; i < layout.size(); ++i) {
    if (!layout[i]) continue;
    flat[i] = layout[i]->values[0];
    flat.insert(flat.end(), layout[i]->values.begin() + 1, layout[i]->values.end());
  }
  return flat;
}

Types flattenedTypes(Operation& op, const Layout& layout) {
  Types types = op.results().types();
  for (size_t i = 0; i < layout.size(); ++i) {
    if (!layout[i]) continue;
    const Types parts = typesOf(layout[i]->values);
    types[i] = parts[0];
    types.insert(types.end(), parts.begin() + 1, parts.end());
  }
  return types;
}

std::string keyOfLayout(const Layout& layout) {
  std::string key;
  for (const Parts* parts : layout) {
    key += !parts ? ";" : parts->flag ? ";+" : ";-";
    if (!parts) continue;
    for (const Value value : parts->values) key += value.type().text();
    for (const std::string_view label : parts->labels)
      key += fmt::format("{}:{}", label.size(), label);
  }
  return key;
}

[[noreturn]] void failOnResource(const Operation& op, Type type, std::string_view role,
                                 size_t index) {
  failAt(
      op.location(),
      "'{}' op found unexpected type '{}' of {} #{}, resource type {}s are expected to have been "
      "canonicalized away for region based control flow ops",
      op.name(), type, role, index, role);
}

}  // namespace

Decomposition::Decomposition(Operation& module, const Kind& kind)
    : module_(module), callees_(module, kind.suffix, false), kind_(kind) {}

void Decomposition::run() {
  const std::vector<Operation*> functions = callees_.graph().calleesFirst;
  HashSet<std::string_view> called;
  for (Operation* function : functions) {
    function->walk([&](Operation& op) {
      if (owns(op)) concerned_.insert(function);
      forEachSymbolUse(op, [&](std::string_view name) {
        called.insert(name);
        if (concerned_.contains(callees_.symbols().lookup(name))) concerned_.insert(function);
      });
    });
  }
  for (Operation* function : functions) {
    if (isPublic(*function) && !called.contains(symbolName(*function)) &&
        concerned_.contains(function)) {
      decomposeRoot(Function(*function));
    }
  }
  callees_.finish();
}

void Decomposition::decomposeRoot(Function function) {
  decomposeBody(function, {});
  for (Block& block : function.op().region()) rejectHandles(block.terminator());
  eraseReplaced(0);
}

Parts& Decomposition::require(const Operation& op, size_t operand) const {
  Parts* parts = find(op.operand(operand));
  if (!parts || parts == &unknown_) {
    failAt(op.location(), "'{}' op unknown {}: it does not come from one op that makes it",
           op.name(), kind_.noun);
  }
  return *parts;
}

Parts& Decomposition::define(Value handle, Parts parts) {
  share(handle, storage_.emplace_back(std::move(parts)));
  return storage_.back();
}

Layout Decomposition::layoutOf(Operation& op, size_t firstOperand) const {
  Layout layout;
  for (size_t i = firstOperand; i < op.numOperands(); ++i)
    layout.push_back(find(op.operand(i)) ? &require(op, i) : nullptr);
  return layout;
}

void Decomposition::enter(Block& block, const Layout& layout) {
  for (size_t i = 0; i < layout.size(); ++i) {
    if (!layout[i]) continue;
    // The argument becomes a plain value, so the handle's users get a stand-in until they are gone.
    Operation& standIn =
        Builder(*block.first())
            .create(builtin::unrealized_conversion_cast, {}, {block.argument(i).type()});
    block.argument(i).replaceAllUsesWith(standIn.result());
    replaced_.push_back(&standIn);
    Parts parts = *layout[i];
    block.argument(i).setType(parts.values[0].type());
    parts.values[0] = block.argument(i);
    for (size_t k = 1; k < parts.values.size(); ++k) {
      parts.values[k] = block.addArgument(parts.values[k].type(), block.argumentLocation(i));
    }
    define(standIn.result(), std::move(parts));
  }
}

void Decomposition::defineResults(Operation& op, Operation& rebuilt, const Layout& layout) {
  size_t next = op.numResults();
  for (const Value result : op.results()) {
    if (!layout[result.index()]) {
      if (!find(result)) result.replaceAllUsesWith(rebuilt.result(result.index()));
      continue;
    }
    Parts parts = *layout[result.index()];
    parts.values[0] = rebuilt.result(result.index());
    for (size_t k = 1; k < parts.values.size(); ++k) parts.values[k] = rebuilt.result(next++);
    if (!find(result)) define(result, std::move(parts));
  }
  replaced_.push_back(&op);
}

void Decomposition::rejectHandles(Operation& op) const {
  for (const Value operand : op.operands()) {
    if (find(operand))
      failAt(op.location(), "'{}' op cannot take the parts of a decomposed {}", op.name(),
             kind_.noun);
  }
}

void Decomposition::eraseReplaced(size_t kept) {
  for (; replaced_.size() > kept; replaced_.pop_back()) replaced_.back()->erase();
}

void Decomposition::decomposeBody(Function function, const Layout& arguments) {
  if (++depth_ > limits::kNesting)
    failAt(function.op().location(), "calls are nested deeper than {}", limits::kNesting);
  enter(function.body(), arguments);
  updateArguments(function);
  for (Block& block : function.op().region()) visitBlock(block);
  --depth_;
}

Layout Decomposition::decomposeResults(Function function, bool returnsParts) {
  Operation& exit = function.body().terminator();
  Layout layout;
  for (const Value value : exit.operands()) layout.push_back(find(value));
  if (returnsParts) {
    layout = layoutOf(exit, 0);
    setResults(function, flattened(exit.operands(), layout));
    return layout;
  }
  Values results = exit.operands().toVector();
  for (size_t i = 0; i < results.size(); ++i) {
    if (layout[i]) results[i] = require(exit, i).values[0];
  }
  setResults(function, results);
  return layout;
}

void Decomposition::visitBlock(Block& block) {
  for (Operation& op : block) {
    if (&op != block.last()) visit(op);
  }
}

void Decomposition::visit(Operation& op) {
  const bool takesHandle =
      std::ranges::any_of(op.operands(), [&](Value operand) { return find(operand); });
  if ((takesHandle || owns(op)) && lower(op)) return replaced_.push_back(&op);
  if (takesHandle && tf_saved_model::isAlias(op)) {
    for (const Value result : op.results()) {
      const Value operand = op.operand(result.index());
      find(operand) ? share(result, *find(operand)) : replaceCasting(result, operand, tf::Cast);
    }
    return replaced_.push_back(&op);
  }
  if (op.is(tf::WhileRegion)) return visitRegionLoop(op);
  if (const std::vector<Function> functions = callees_.of(op); !functions.empty()) {
    return visitCaller(op, functions);
  }
  rejectHandles(op);
  if (op.isAnyOf({tf::IfRegion, tf::CaseRegion}) ||
      (wrapsBlock(op) && op.def().dialectName() != "tf_executor")) {
    return visitRegionBranches(op);
  }
  for (size_t i = 0; i < op.numRegions(); ++i) {
    for (Block& block : op.region(i)) {
      if (block.empty()) continue;
      visitBlock(block);
      visit(block.terminator());
    }
  }
}

// Both must have parts of the same types. A flag holds if it does in both.
void Decomposition::merge(const Operation& op, Layout& merged, const Layout& other, bool isLoop) {
  for (size_t i = 0; i < merged.size(); ++i) {
    if (!merged[i] && !other[i]) continue;
    const bool agree = merged[i] && other[i] &&
                       typesOf(merged[i]->values) == typesOf(other[i]->values) &&
                       (!isLoop || other[i]->flag || !merged[i]->flag);
    if (!agree) {
      failAt(op.location(),
             "'{}' op result #{} differs in size or shape between the paths that give this {}",
             op.name(), i, kind_.noun);
    }
    if (!other[i]->flag) merged[i] = other[i];
  }
}

void Decomposition::visitRegionLoop(Operation& loop) {
  Layout layout = layoutOf(loop, 0);
  for (size_t i = 0; i < layout.size() && kind_.dtype == DType::Resource; ++i) {
    if (layout[i]) failOnResource(loop, layout[i]->values[0].type(), "operand", i);
  }
  const Values operands = flattened(loop.operands(), layout);
  for (size_t i = 0; i < 2; ++i) {
    enter(loop.body(i), layout);
    visitBlock(loop.body(i));
    Operation& exit = loop.body(i).terminator();
    const size_t first = i == 0 ? 1 : 0;  // after the condition's decision
    if (exit.numOperands() == first) continue;
    const Layout yielded = layoutOf(exit, first);
    Layout merged = layout;
    merge(loop, merged, yielded, true);
    Values values = flattened(exit.operands().dropFirst(first), yielded);
    if (first == 1) values.insert(values.begin(), exit.operand(0));
    exit.setOperands(values);
  }
  if (hasHandles(layout))
    defineResults(loop, rebuild(loop, operands, flattenedTypes(loop, layout)), layout);
}

void Decomposition::visitRegionBranches(Operation& op) {
  Layout merged;
  for (size_t i = 0; i < op.numRegions(); ++i) {
    visitBlock(op.body(i));
    Operation& exit = op.body(i).terminator();
    const Layout yielded = layoutOf(exit, 0);
    for (size_t k = 0; k < yielded.size() && kind_.dtype == DType::Resource; ++k) {
      if (yielded[k]) failOnResource(op, op.result(k).type(), "result", k);
    }
    if (i == 0) merged = yielded;
    merge(op, merged, yielded, false);
    exit.setOperands(flattened(exit.operands(), yielded));
  }
  if (hasHandles(merged))
    defineResults(op, rebuild(op, op.operands().toVector(), flattenedTypes(op, merged)), merged);
}

// Gives the layout of its results. `function` becomes the version that the op now uses.
Layout Decomposition::visitCallee(Operation& op, size_t index, const Layout& arguments,
                                  Function& function) {
  const bool isLoop = op.is(tf::While);
  const auto isOfKind = [&](Type type) { return type.dtype() == kind_.dtype; };
  if (!hasHandles(arguments) && !concerned_.contains(&function.op()))
    return Layout(function.type().results().size());
  bool isNew = false;
  if (hasHandles(arguments) || std::ranges::any_of(function.type().results(), isOfKind)) {
    const Callees::Version version =
        callees_.specialize(op, index, (isLoop ? "loop" : "") + keyOfLayout(arguments));
    function = version.function;
    isNew = version.isNew;
  } else if (!results_.contains(&function.op())) {
    isNew = true;
    if (kind_.hidesCallees && op.has(Trait::Call) && !tf::isEntryPoint(function.op()))
      setPublic(function.op(), false);
  }
  if (isNew) {
    const size_t kept = replaced_.size();
    decomposeBody(function, arguments);
    Layout results = decomposeResults(function, isLoop || kind_.dtype != DType::Resource);
    results_[&function.op()] = std::move(results);
    eraseReplaced(kept);
  }
  if (!results_.contains(&function.op()))
    failAt(op.location(), "'{}' op passes this {} around a cycle of calls", op.name(), kind_.noun);
  return results_.lookup(&function.op());
}

void Decomposition::visitCaller(Operation& op, std::vector<Function> functions) {
  const size_t first = op.numOperands() - functions[0].body().numArguments();
  const Layout arguments = layoutOf(op, first);
  for (size_t i = 0; i < arguments.size(); ++i) {
    if (arguments[i]) beforePassing(op, *arguments[i], functions, i);
  }
  const bool isLoop = op.is(tf::While);
  std::vector<Layout> results;
  for (size_t i = 0; i < functions.size(); ++i)
    results.push_back(visitCallee(op, i, arguments, functions[i]));
  if (isLoop) results.erase(results.begin());
  if (!hasHandles(arguments) && std::ranges::none_of(results, hasHandles)) return;

  Layout merged = isLoop ? arguments : results[0];
  if (isLoop || kind_.dtype != DType::Resource) {
    for (const Layout& layout : results) merge(op, merged, layout, isLoop);
  }
  Types types = flattenedTypes(op, merged);
  if (kind_.dtype == DType::Resource) {
    shareReturnedResources(op, arguments, results);
    if (!isLoop) {
      // Only the first part came back, and nothing uses it.
      types = op.has(Trait::Call) ? functions[0].type().results().toVector() : op.results().types();
      merged.assign(merged.size(), nullptr);
    }
  }
  const Values operands = flattened(op.operands().dropFirst(first), arguments);
  defineResults(op, rebuildCaller(op, operands, types, functions[0]), merged);
}

// A resource that comes back is known only if it is the same argument on every path.
void Decomposition::shareReturnedResources(Operation& op, const Layout& arguments,
                                           Span<Layout> results) {
  for (const Value result : op.results()) {
    const auto argumentOf = [&](const Layout& layout) -> Parts* {
      const Parts* parts = layout[result.index()];
      if (!parts) return nullptr;
      const Value handle = parts->values[0];
      return handle.isArgument() && handle.index() < arguments.size() ? arguments[handle.index()]
                                                                      : &unknown_;
    };
    Parts* common = op.is(tf::While) ? arguments[result.index()] : argumentOf(results[0]);
    for (const Layout& layout : results) {
      if (argumentOf(layout) == common) continue;
      if (op.is(tf::While))
        failAt(op.location(), "'{}' op exchanges one {} for another", op.name(), kind_.noun);
      common = &unknown_;
    }
    if (common) share(result, *common);
  }
}

}  // namespace mini::resources
