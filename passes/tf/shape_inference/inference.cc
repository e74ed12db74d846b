// Shape inference, op by op.
#include "passes/tf/shape_inference/inference.h"

#include "dialects/func/function.h"
#include "dialects/tensor/ops.h"
#include "dialects/tf/folding.h"
#include "dialects/tf/forwarding.h"
#include "dialects/tf/shape_rules.h"
#include "dialects/tf_executor/ops.h"
#include "dialects/tfl/ops.h"
#include "ir/rewriter.h"
#include "ir/support/limits.h"
#include "ir/support/strings.h"
#include "passes/call_graph.h"
#include "passes/tf/resources/resource_aliases.h"

namespace mini::tf {
namespace {

// Each further round carries on from what the last one learnt of the contents of handles.
constexpr int kMaxRounds = 4;

bool isFullyKnown(Value value) {
  const Type type = value.type();
  if (type.dtype() != DType::Variant && type.dtype() != DType::Resource) return type.isStatic();
  return type.isStatic() && contentType(type) && contentType(type).isStatic();
}

bool isSmall(Value value) {
  return value.type().isStatic() && value.type().numElements() >= 0 &&
         value.type().numElements() <= kMaxEvaluatedElements;
}

[[noreturn]] void failMisfit(const Operation& op, std::string_view cause) {
  std::vector<std::string> types;
  for (const Value operand : op.operands()) types.emplace_back(operand.type().text());
  failAt(op.location(), "'{}' op does not fit its operands ({}): {}", op.name(), join(types),
         cause);
}

// The types of a dataset's elements, as the op that makes it declares them.
Types elementShapes(Value dataset, Span<Value> parameters) {
  const Operation* source = behindIdentities(dataset).producer();
  const Attribute shapes = source ? source->attr(attr::output_shapes) : Attribute();
  if (!shapes || shapes.items().size() != parameters.size()) return Types(parameters.size());
  Types types;
  for (const Attribute shape : shapes.items()) {
    types.push_back(withShapeAttribute(parameters[types.size()].type(), shape));
  }
  return types;
}

}  // namespace

ShapeInference::ShapeInference(const SymbolTable& symbols, Journal& journal,
                               bool tightensInvariants)
    : symbols_(symbols),
      journal_(journal),
      tightensInvariants_(tightensInvariants),
      families_(symbols) {
  symbols.module().walk([&](Operation& op) {
    forEachSymbolUse(op, [&](std::string_view name) { users_[name].push_back(&op); });
  });
}

void ShapeInference::run() {
  std::vector<Function> functions = Function::allIn(symbols_.module());
  const auto isPublicCallee = [&](Function function) {
    return isPublic(function.op()) && users_.contains(function.name());
  };
  hasRecursion_ = std::any_of(functions.begin(), functions.end(), isPublicCallee) &&
                  buildCallGraph(symbols_.module()).recursive.size() > 0;
  // A function that is called is reached from its caller, which knows its arguments.
  std::stable_partition(functions.begin(), functions.end(),
                        [&](Function function) { return !users_.contains(function.name()); });
  for (int round = 1;; ++round) {
    for (const Function function : functions) enter(function.op().region());
    if (!families_.refineAll(journal_) || round == kMaxRounds) return;
    journal_.forgetVisits();
  }
}

void ShapeInference::inferRegion(Region& region) {
  for (Block& block : region) {
    for (Operation& op : block) inferOperation(op);
  }
}

void ShapeInference::inferOperation(Operation& op) {
  const ControlFlow flow = ControlFlow::of(op, symbols_);
  if (flow.kind == ControlKind::Call) return inferCall(op, flow);
  if (flow.kind == ControlKind::Branches) return inferBranches(op, flow);
  if (flow.kind == ControlKind::Loop) return inferLoop(op, flow);

  for (size_t i = 0; i < op.numRegions(); ++i) enter(op.region(i));
  if (resources::wrapsBlock(op)) {
    const OperandRange given = op.body().terminator().operands();
    for (size_t i = 0; i < std::min(given.size(), op.numResults()); ++i) {
      journal_.forward(given[i], op.result(i));
    }
    return;
  }
  if (op.isIn(tf_executor::kDialect)) return inferExecutorOp(op);
  if (op.is(tensor::cast)) return journal_.forward(op.operand(0), op.result());
  if (!op.isIn(kDialect) && !op.isIn(tfl::kDialect) && op.def().dialectName() != "tf") return;
  if (op.isAnyOf({MapDataset, TakeWhileDataset, ReduceDataset})) inferDatasetFunction(op);

  inferResults(op);
  evaluate(op);
  if (op.is(TensorListFromTensor)) families_.refine(op.result(), journal_);
  if (op.isAnyOf({TensorArrayScatterV3, TensorArrayGatherV3, TensorListStack})) {
    families_.refine(op.operand(0), journal_);
    inferResults(op);
  }
}

void ShapeInference::inferResults(Operation& op) {
  if (std::all_of(op.results().begin(), op.results().end(), isFullyKnown)) return;
  try {
    const Types types = inferResultTypes(op);
    for (size_t i = 0; i < std::min(types.size(), op.numResults()); ++i) {
      if (types[i] && types[i].rank() > limits::kRank) fail("the rank exceeds {}", limits::kRank);
      if (journal_.refine(op.result(i), types[i])) continue;
      fail("they give {}, but the result is declared as {}", types[i], resultType(op, i));
    }
  } catch (const Error& error) {
    if (!toleratesMisfits_) failMisfit(op, error.what());
  }
}

void ShapeInference::evaluate(Operation& op) {
  if (forwardsOperands(op)) {
    for (size_t i = 0; i < op.numResults(); ++i) {
      journal_.forward(op.operand(i), op.result(i));
    }
    return;
  }
  const auto isCostly = [](Value operand) { return !isSmall(operand) && knownTensor(operand); };
  // Most tfl ops have no fold, so that a file's ops stay as they are.
  const bool isPureTfl = op.isIn(tfl::kDialect) && op.has(Trait::Pure);
  const auto fold = op.def().fold || !isPureTfl ? op.def().fold : foldConstants;
  if (!fold || !std::all_of(op.results().begin(), op.results().end(), isSmall)) return;
  if (!op.isAnyOf({Shape, Size, Rank}) &&
      std::any_of(op.operands().begin(), op.operands().end(), isCostly)) {
    return;
  }
  const Folded folded = fold(op);
  for (size_t i = 0; i < folded.items.size(); ++i) {
    const Folded::Item& item = folded.items[i];
    if (item.tensor && item.tensor->dtype() == resultType(op, i).dtype()) {
      journal_.setEvaluated(op.result(i), *item.tensor);
    }
    if (item.value) journal_.forward(item.value, op.result(i));
  }
}

void ShapeInference::inferExecutorOp(Operation& op) {
  namespace executor = tf_executor;
  if (op.isAnyOf({executor::Switch, executor::_SwitchN, executor::Enter, executor::Exit,
                  executor::LoopCond})) {
    for (const Value result : op.results()) journal_.refine(result, operandType(op, 0));
  } else if (op.is(executor::Merge)) {
    Type joined = operandType(op, 0);
    for (const Value operand : op.operands()) joined = joinTypes(joined, operand.type());
    journal_.refine(op.result(0), joined);
    journal_.refine(op.result(1), resultType(op, 1).withShape({}));
  } else if (op.is(executor::NextIteration_Sink)) {
    // The source must have exactly the type of what flows back to it.
    if (Operation* source = op.operand(0).producer(executor::NextIteration_Source)) {
      journal_.setType(source->result(0), operandType(op, 1));
    }
  }
}

// The function takes any state, then the dataset's elements, then what it captures.
void ShapeInference::inferDatasetFunction(Operation& op) {
  Operation* function = symbols_.lookup(op, op.is(TakeWhileDataset) ? attr::predicate : attr::f);
  if (!function || !function->has(Trait::Function) || function->region().empty()) return;
  const Attribute stateTypes = op.attr(attr::Tstate);
  const size_t states = stateTypes ? stateTypes.items().size() : 0;
  const Span<Value> parameters = function->body().arguments();
  const OperandRange given = op.operands().dropFirst();
  if (isShared(function->region()) || states > given.size() || given.size() > parameters.size()) {
    return;
  }
  const Span<Value> elements = parameters.dropFirst(states).first(parameters.size() - given.size());
  const Types types = elementShapes(op.operand(0), elements);
  for (size_t i = 0; i < elements.size(); ++i) journal_.refine(elements[i], types[i]);
  for (size_t i = states; i < given.size(); ++i) {
    journal_.refine(parameters[elements.size() + i], given[i].type());
  }
  enter(function->region());
}

}  // namespace mini::tf
