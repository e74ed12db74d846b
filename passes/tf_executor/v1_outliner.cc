// Walks back from the results of a branch or a loop body, and copies what it meets.
#include "passes/tf_executor/v1_outliner.h"

#include <cctype>

#include "dialects/func/ops.h"
#include "dialects/tf/ops.h"
#include "dialects/tf_executor/ops.h"
#include "ir/matchers.h"

namespace mini::tf_executor {
namespace {

// The constant that a value equals wherever it is computed at all, if nothing must run before it.
Value constantBehind(Value value) {
  for (Operation* op = value.producer(); op && controlOperands(*op).empty();
       op = value.producer()) {
    if (wrappedOp(op, tf::Const)) return value;
    if (Operation* identity = wrappedOp(op, tf::Identity)) {
      value = identity->operand(0);
    } else if (op->is(Switch) || (op->is(Enter) && op->boolAttr(attr::is_constant))) {
      value = op->operand(0);
    } else {
      break;
    }
  }
  return {};
}

}  // namespace

Values controlOperands(const Operation& op) {
  return op.operands().dropFirst(dataOperands(op).size()).toVector();
}

Values inputsOf(Operation& op) {
  Values inputs = op.is(island) ? op.region().captures() : Values();
  inputs.insert(inputs.end(), op.operands().begin(), op.operands().end());
  return inputs;
}

Operation* wrappedOp(Operation* op, const OpDef& def) {
  if (!op || !op->is(island) || !op->body().first()->is(def)) return nullptr;
  return wrapsOneOp(*op) ? op->body().first() : nullptr;
}

Value beforeIdentities(Value value) {
  while (Operation* identity = wrappedOp(value.producer(), tf::Identity)) {
    value = identity->operand(0);
  }
  return value;
}

Operation& wrapInIsland(Builder builder, const OpDef& def, Span<Value> operands,
                        Span<Type> resultTypes, Span<NamedAttribute> attributes, Values controls) {
  HashSet<Value> seen;
  std::erase_if(controls, [&](Value control) { return !seen.insert(control); });
  Operation& wrapper = createIsland(builder, controls, resultTypes);
  builder.insertAtEnd(wrapper.body());
  Operation& op = builder.create(def, operands, resultTypes, attributes);
  builder.create(yield, op.results().toVector(), {});
  return wrapper;
}

void walkInputsFirst(Span<Value> roots, FunctionRef<Operation*(Value)> producerOf,
                     FunctionRef<void(Operation&)> visit) {
  struct Frame {
    Operation* op;
    Values inputs;
    size_t next = 0;
  };
  HashMap<const void*, bool> isFinished;
  std::vector<Frame> stack = {{nullptr, roots.toVector()}};
  while (!stack.empty()) {
    Frame& frame = stack.back();
    if (frame.next == frame.inputs.size()) {
      if (frame.op) visit(*frame.op);
      isFinished[frame.op] = true;
      stack.pop_back();
      continue;
    }
    Operation* producer = producerOf(frame.inputs[frame.next++]);
    if (!producer) continue;
    if (isFinished.insert(producer, false)) {
      stack.push_back({producer, inputsOf(*producer)});
    } else if (!isFinished[producer]) {
      failAt(producer->location(), "its control flow depends on its own result");
    }
  }
}

void sweepAndSort(Block& graph, FunctionRef<bool(Operation&)> isReplaced) {
  Operation& terminator = graph.terminator();
  Values roots;
  std::vector<Operation*> replaced;
  for (Operation& op : graph) {
    if (isReplaced(op)) {
      replaced.push_back(&op);
    } else if (op.numResults() > 0) {
      roots.push_back(op.result());
    }
  }
  roots.insert(roots.end(), terminator.operands().begin(), terminator.operands().end());
  const auto producerOf = [&](Value value) -> Operation* {
    Operation* op = value.producer();
    if (!op || op->block() != &graph) return nullptr;
    if (!isReplaced(*op)) return op;
    failAt(op->location(), "it is inside a branch or a loop, so its value cannot be a result");
  };
  walkInputsFirst(roots, producerOf, [&](Operation& op) { op.moveBefore(terminator); });
  for (size_t i = replaced.size(); i-- > 0;) replaced[i]->erase();
}

std::string functionName(std::string_view nodeName, std::string_view role) {
  // What follows the last slash is the same in all loops and conditionals.
  std::string name(nodeName.substr(0, nodeName.rfind('/')));
  std::replace_if(
      name.begin(), name.end(), [](unsigned char c) { return !std::isalnum(c); }, '_');
  if (name.empty() || !std::isalpha(name[0])) name.insert(0, "outlined");
  return fmt::format("{}_{}", name, role);
}

void Outliner::addArgument(Value value, Type type) {
  if (!isArgument_.insert(value)) return;
  arguments_.push_back(value);
  argumentTypes_.push_back(type);
}

Value Outliner::sourceOf(const Part& part, Value value) const {
  for (Value next = part.resolve(value); next != value; next = part.resolve(value)) {
    if (!next) return next;
    value = next;
  }
  if (isInside_(value) || isControlToken(value)) return value;
  const Value constant = constantBehind(value);
  return constant ? constant : value;
}

Operation* Outliner::visit(const Part& part, Value value) {
  const Value source = sourceOf(part, value);
  if (!source || isArgument_.contains(source)) return nullptr;
  if (isInside_(source)) return source.producer();
  if (isControlToken(source)) {
    controls_.push_back(source);
  } else if (source == constantBehind(source)) {
    return source.producer();
  } else {
    addArgument(source, value.type().isRef()
                            ? source.type()
                            : source.type().withElement(source.type().element().withRef(false)));
  }
  return nullptr;
}

void Outliner::noteEffects(Operation& op) {
  if (!op.is(island)) return;
  for (Operation& inner : op.body()) {
    if (inner.is(yield) || isPure(inner)) continue;
    isStateless_ = false;
    if (!isDroppable(inner) && !outlining_.copiedEffects.insert(&inner)) {
      failAt(op.location(), "it has an effect, and belongs to two branches or parts of a loop");
    }
  }
}

void Outliner::addFunction(Values results, Resolver resolve) {
  Part& part = parts_.emplace_back(Part{std::move(results), std::move(resolve), {}});
  walkInputsFirst(
      part.results, [&](Value value) { return visit(part, value); },
      [&](Operation& op) {
        noteEffects(op);
        part.ops.push_back(&op);
      });
}

Attribute Outliner::build(size_t index, std::string_view name, Location location,
                          size_t firstForwarded) {
  const Part& part = parts_[index];
  Context& context = outlining_.symbols.module().context();
  const Function function = Function::create(context, location, name, argumentTypes_, {});
  const Span<Value> parameters = function.body().arguments();
  ValueMap copies;
  for (size_t i = 0; i < arguments_.size(); ++i) copies[arguments_[i]] = parameters[i];
  // Null for a control token that the function does not wait for itself.
  const auto copyOf = [&](Value value) {
    const Value source = sourceOf(part, value);
    return source && (!isControlToken(source) || isInside_(source)) ? copies.lookup(source)
                                                                    : Value();
  };
  const auto copiesOf = [&](Span<Value> values) {
    Values found;
    for (const Value value : values) {
      if (const Value copy = copyOf(value)) found.push_back(copy);
    }
    return found;
  };

  Block& block = Block::create(context);
  Builder builder(context, location);
  builder.insertAtEnd(block);
  for (Operation* op : part.ops) {
    for (const Value input : inputsOf(*op)) {
      if (const Value copy = copyOf(input)) copies[input] = copy;
    }
    builder.clone(*op, copies).setOperands(copiesOf(op->operands().toVector()));
  }

  Values results = copiesOf(part.results);
  auto tensorsEnd = std::find_if(results.begin(), results.end(), isControlToken);
  const Span<Value> forwarded = parameters.dropFirst(std::min(firstForwarded, parameters.size()));
  const size_t numTensors = tensorsEnd - results.begin() + forwarded.size();
  results.insert(tensorsEnd, forwarded.begin(), forwarded.end());
  builder.create(fetch, results, {});
  builder.insertAtEnd(function.body());
  Operation& wrapper = builder.create(graph, {}, typesOf(Span(results).first(numTensors)));
  wrapper.region().append(block);
  builder.create(func::return_, wrapper.results().toVector(), {});
  function.updateType();

  setPublic(function.op(), false);
  outlining_.symbols.insert(function.op());
  outlining_.created.push_back(function);
  return builder.symbol(function.name());
}

}  // namespace mini::tf_executor
