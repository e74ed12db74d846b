// Shape inference through calls, conditionals and loops.
#include "dialects/tf/shape_rules.h"
#include "ir/builder.h"
#include "ir/support/limits.h"
#include "passes/tf/shape_inference/inference.h"

namespace mini::tf {
namespace {

// A loop is inferred on the guess that its variables keep their first shapes, and again with wider
// ones where they do not. Wrong guesses multiply with depth, so all the loops below a certain
// depth share one allowance.
constexpr int kMaxGuesses = 4;
constexpr int kMaxGuessingDepth = 3;
constexpr int kMaxWrongDeepGuesses = 64;

// Changes a variable until the end of the scope.
template <typename T>
class Override {
 public:
  Override(T& variable, T value) : variable_(variable), saved_(std::exchange(variable, value)) {}
  Override(const Override&) = delete;
  Override& operator=(const Override&) = delete;
  ~Override() { variable_ = saved_; }

 private:
  T& variable_;
  T saved_;
};

// The results of a body, if there are as many as expected.
std::optional<OperandRange> resultsOf(Region& body, size_t count) {
  const Operation* exit = soleExit(body);
  if (!exit || exit->numOperands() != count) return std::nullopt;
  return exit->operands();
}

std::optional<size_t> takenBranch(const Operation& op, size_t branches) {
  const Tensor* selector = knownTensor(op.operand(0));
  if (!selector || selector->rank() != 0) return std::nullopt;
  if (selector->dtype() != DType::Bool && !isInteger(selector->dtype())) return std::nullopt;
  const int64_t number = selector->intAt(0);
  if (op.isAnyOf({If, IfRegion})) return number != 0 ? 0 : 1;
  return std::min(static_cast<size_t>(number), branches - 1);
}

// `bound` is trusted where `type` knows less, or differs.
Type within(Type bound, Type type) {
  const Type refined = refinedType(bound, type);
  return refined ? refined : bound;
}

// What holds for each variable of a loop in every iteration, by the declared types alone.
Types declaredBounds(const Operation& loop, Block& body) {
  Types bounds = typesOf(body.arguments());
  if (!loop.attr(attr::shape_invariant)) return bounds;
  for (size_t i = 0; i < bounds.size(); ++i) {
    bounds[i] = within(bounds[i], joinTypes(resultType(loop, i), operandType(loop, i)));
  }
  return bounds;
}

}  // namespace

// As in TensorFlow, a public function that the module calls is taken to have no other callers. A
// recursion, however, must be entered from somewhere.
bool ShapeInference::hasUnseenCallers(const Operation& function) const {
  return isEntryPoint(function) || (hasRecursion_ && isPublic(function));
}

bool ShapeInference::isShared(Region& body) const {
  const Operation& owner = *body.parent();
  if (!owner.has(Trait::Function)) return false;
  const std::vector<Operation*>* users = users_.find(symbolName(owner));
  return !users || users->size() != 1 || hasUnseenCallers(owner);
}

void ShapeInference::enter(Region& body) {
  Operation& owner = *body.parent();
  if (owner.has(Trait::Function)) {
    // A function at the end of too long a chain of calls is inferred later, by itself.
    if (depth_ >= limits::kNesting || !journal_.markVisited(owner)) return;
    if (!body.empty() && isShared(body)) passSharedArguments(owner);
  }
  const Override nested(depth_, depth_ + 1);
  inferRegion(body);
}

// The arguments of a function with several callers get what all of them agree on.
void ShapeInference::passSharedArguments(Operation& function) {
  const std::vector<Operation*>* users = users_.find(symbolName(function));
  if (!users || hasUnseenCallers(function)) return;
  Types joined;
  bool branchesDisagree = false;
  for (Operation* user : *users) {
    const ControlFlow flow = ControlFlow::of(*user, symbols_);
    if (flow.kind != ControlKind::Call && flow.kind != ControlKind::Branches) return;
    if (!Span<Region*>(flow.bodies).contains(&function.region())) return;
    // A recursive call's operands may yet depend on the arguments.
    if (function.contains(*user)) return;
    const Types types = typesOf(flow.arguments);
    if (joined.empty()) joined = types;
    branchesDisagree |= flow.kind == ControlKind::Branches && types != joined;
    for (size_t i = 0; i < types.size(); ++i) joined[i] = joinTypes(joined[i], types[i]);
  }
  if (branchesDisagree && warned_.insert(&function)) {
    function.warning("expected control flow function @{} to have exactly 1 use, found {}",
                     symbolName(function), users->size());
  }
  for (size_t i = 0; i < joined.size(); ++i) {
    journal_.refine(function.body().argument(i), joined[i]);
  }
}

void ShapeInference::passArguments(Region& body, const ControlFlow& flow) {
  if (isShared(body)) return;
  for (size_t i = 0; i < flow.arguments.size(); ++i) {
    journal_.forward(flow.arguments[i], body.front().argument(i));
  }
}

void ShapeInference::inferCall(Operation& op, const ControlFlow& flow) {
  Region& callee = *flow.bodies[0];
  passArguments(callee, flow);
  for (size_t i = 0; i < flow.arguments.size() && !isShared(callee); ++i) {
    const Value parameter = callee.front().argument(i);
    Operation* constant = flow.arguments[i].producer(Const);
    if (!constant || parameter.isUnused() || !knownTensor(parameter)) continue;
    Builder builder(op.context(), constant->location());
    builder.insertAtStart(callee.front());
    parameter.replaceAllUsesWith(builder.constant(Const, constant->attr(attr::value)));
  }
  enter(callee);
  const std::optional<OperandRange> results = resultsOf(callee, op.numResults());
  for (size_t i = 0; results && i < op.numResults(); ++i) {
    journal_.forward((*results)[i], op.result(i));
  }
}

// A graph may test a rank or a size, and then run only the branch that fits it.
void ShapeInference::inferBranchThatMayNotRun(Region& body, const ControlFlow& flow) {
  if (!toleratesMisfits_) {
    const size_t start = journal_.position();
    try {
      passArguments(body, flow);
      return enter(body);
    } catch (const LocatedError&) {
      journal_.rollBackTo(start);
    }
  }
  const Override tolerant(toleratesMisfits_, true);
  enter(body);
}

void ShapeInference::inferBranches(Operation& op, const ControlFlow& flow) {
  const std::optional<size_t> taken = takenBranch(op, flow.bodies.size());
  std::vector<OperandRange> outcomes;
  for (size_t i = 0; i < flow.bodies.size(); ++i) {
    Region& body = *flow.bodies[i];
    if (taken == i) {
      passArguments(body, flow);
      enter(body);
    } else {
      inferBranchThatMayNotRun(body, flow);
    }
    if (const auto results = resultsOf(body, op.numResults())) outcomes.push_back(*results);
  }
  if (outcomes.size() != flow.bodies.size()) return;
  for (size_t i = 0; i < op.numResults(); ++i) {
    const Value likely = outcomes[taken.value_or(0)][i];
    Type joined = likely.type();
    bool allCompatible = true;
    for (const OperandRange outcome : outcomes) {
      joined = joinTypes(joined, outcome[i].type());
      allCompatible &= areCastCompatible(likely.type(), outcome[i].type());
    }
    journal_.refine(op.result(i), joined);
    if (taken && allCompatible) journal_.forward(likely, op.result(i));
  }
}

// Infers the body, and returns types that the variables have before and after every iteration.
Types ShapeInference::inferLoopVariables(Operation& op, const ControlFlow& flow) {
  Region& body = *flow.bodies[1];
  const Span<Value> variables = body.front().arguments();
  const std::optional<OperandRange> next = resultsOf(body, variables.size());
  const Types bounds = declaredBounds(op, body.front());
  const bool keepsDeclaredShapes = op.attr(attr::shape_invariant) && !tightensInvariants_;
  Types guess;
  for (size_t i = 0; i < variables.size(); ++i) {
    const Type first = flow.arguments[i].type();
    guess.push_back(within(bounds[i], keepsDeclaredShapes ? withShapeOf(first, bounds[i]) : first));
  }

  const bool isDeep = loopDepth_ > kMaxGuessingDepth;
  const bool mayGuess = next && !isShared(body);
  for (int attempt = 0; mayGuess && attempt < kMaxGuesses; ++attempt) {
    if (isDeep && wrongDeepGuesses_ >= kMaxWrongDeepGuesses) break;
    const size_t start = journal_.position();
    for (size_t i = 0; i < variables.size(); ++i) {
      journal_.refine(variables[i], guess[i]);
      const Tensor* value = knownTensor(flow.arguments[i]);
      if (value && behindIdentities((*next)[i]) == variables[i]) {
        journal_.setEvaluated(variables[i], *value);
      }
    }
    enter(body);
    Types widened;
    for (size_t i = 0; i < variables.size(); ++i) {
      widened.push_back(within(bounds[i], joinTypes(guess[i], (*next)[i].type())));
    }
    if (widened == guess) return guess;
    if (isDeep) ++wrongDeepGuesses_;
    journal_.rollBackTo(start);
    guess = std::move(widened);
  }

  enter(body);
  for (size_t i = 0; i < variables.size(); ++i) {
    guess[i] = next ? joinTypes(flow.arguments[i].type(), (*next)[i].type()) : bounds[i];
  }
  return guess;
}

void ShapeInference::inferLoop(Operation& op, const ControlFlow& flow) {
  const Override nested(loopDepth_, loopDepth_ + 1);
  const Types types = inferLoopVariables(op, flow);
  Region& condition = *flow.bodies[0];
  for (size_t i = 0; i < types.size(); ++i) {
    if (!isShared(condition)) journal_.refine(condition.front().argument(i), types[i]);
    journal_.refine(op.result(i), types[i]);
  }
  enter(condition);
  for (const Value result : op.results()) families_.refine(result, journal_);
}

}  // namespace mini::tf
