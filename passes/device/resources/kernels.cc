// Runs the ops that these passes replace and the converter does not evaluate. An optimizer goes
// element by element in double precision, so it is a second opinion on its decomposition.
#include <cmath>

#include "dialects/tf/ops.h"
#include "passes/evaluator/set_kernels.h"

namespace mini::resources {
namespace {

void runLocalVariable(Evaluation& e) { e.set(Datum{.object = std::make_shared<VariableCell>()}); }

void runDestroy(Evaluation& e) { e.object<VariableCell>(0).value.reset(); }

struct StackObject : Object {
  int64_t capacity = -1;  // negative for none
  Data items;
};

void runStack(Evaluation& e) {
  const auto stack = std::make_shared<StackObject>();
  stack->capacity = e.integer(0);
  e.set(Datum{.object = stack});
}

void runPush(Evaluation& e) {
  StackObject& stack = e.object<StackObject>(0);
  if (std::ssize(stack.items) == stack.capacity) fail("the stack is full");
  stack.items.push_back(e.handle(1));
  e.set(e.handle(1));
}

void runPop(Evaluation& e) {
  StackObject& stack = e.object<StackObject>(0);
  if (stack.items.empty()) fail("the stack is empty");
  e.set(stack.items.back());
  stack.items.pop_back();
}

void runClose(Evaluation& e) { e.object<StackObject>(0).items.clear(); }

struct OptionalObject : Object {
  Data components;  // none if it has no value
};

void runOptional(Evaluation& e) {
  const auto optional = std::make_shared<OptionalObject>();
  optional->components = e.takeAll();
  e.set(Datum{.object = optional});
}

void runHasValue(Evaluation& e) {
  e.set(Tensor::scalar(DType::Bool, !e.object<OptionalObject>(0).components.empty()));
}

void runGetValue(Evaluation& e) {
  const Data& components = e.object<OptionalObject>(0).components;
  if (components.empty()) fail("the optional has no value");
  e.setAll(components);
}

// The state is a counter, lowest word first, and then a key.
void runRngSkip(Evaluation& e) {
  const int64_t algorithm = e.integer(1);
  e.require(algorithm == 1 || algorithm == 2);
  const size_t counterWords = algorithm == 1 ? 2 : 1;
  Dims state = e.ints(0);
  e.require(state.size() > counterWords);
  Dims before(state.begin(), state.begin() + static_cast<ptrdiff_t>(counterWords) + 1);
  before.resize(3);
  uint64_t carry = static_cast<uint64_t>(e.integer(2)) * 256;
  for (size_t i = 0; i < counterWords; ++i) {
    uint64_t sum = 0;
    carry = __builtin_add_overflow(static_cast<uint64_t>(state[i]), carry, &sum);
    state[i] = static_cast<int64_t>(sum);
  }
  e.object<VariableCell>(0).value = Tensor::vector(DType::I64, state);
  e.set(Tensor::vector(DType::I64, before));
}

// `step` gets one element of each operand, and changes those of the variables, which come first.
void runOptimizer(Evaluation& e, FunctionRef<void(double* x)> step) {
  const std::vector<Tensor> operands = e.inputs();
  const Tensor& first = operands[0];
  std::vector<std::vector<double>> variables;
  for (size_t k = 0; k < operands.size(); ++k) {
    const bool isVariable = e.op.operand(k).type().dtype() == DType::Resource;
    e.require(isFloat(operands[k].dtype()));
    e.require(operands[k].shape() == first.shape() || (!isVariable && operands[k].size() == 1));
    if (isVariable) variables.push_back(operands[k].floats());
  }
  std::vector<double> x(operands.size());
  for (int64_t i = 0; i < first.size(); ++i) {
    for (size_t k = 0; k < x.size(); ++k) x[k] = operands[k].floatAt(i);
    step(x.data());
    for (size_t k = 0; k < variables.size(); ++k) variables[k][i] = x[k];
  }
  for (size_t k = 0; k < variables.size(); ++k) {
    e.object<VariableCell>(k).value = Tensor::ofFloats(first.dtype(), first.shape(), variables[k]);
  }
}

double signOf(double x) { return (x > 0) - (x < 0); }

double moveAverage(double& average, double sample, double decay) {
  return average += (sample - average) * (1 - decay);
}

double proximalOf(double x, double rate, double l1, double l2) {
  return (l1 > 0 ? signOf(x) * std::max(std::abs(x) - rate * l1, 0.0) : x) / (1 + rate * l2);
}

void runGradientDescent(Evaluation& e) {
  runOptimizer(e, [](double* x) { x[0] -= x[1] * x[2]; });
}

void runProximalGradientDescent(Evaluation& e) {
  runOptimizer(e, [](double* x) { x[0] = proximalOf(x[0] - x[1] * x[4], x[1], x[2], x[3]); });
}

void runMomentum(Evaluation& e) {
  const bool looksAhead = e.op.boolAttr(attr::use_nesterov);
  const bool holdsRate = e.op.is(tf::ResourceApplyKerasMomentum);
  runOptimizer(e, [&](double* x) {
    const double push = holdsRate ? -x[2] * x[3] : x[3];
    x[1] = x[1] * x[4] + push;
    x[0] += (holdsRate ? 1 : -x[2]) * (looksAhead ? x[1] * x[4] + push : x[1]);
  });
}

void runAdagrad(Evaluation& e) {
  const bool updates = e.op.boolAttr(attr::update_slots);
  const size_t last = e.numInputs() - 1;
  runOptimizer(e, [&](double* x) {
    if (updates) x[1] += x[last] * x[last];
    x[0] -= x[2] * x[last] / (std::sqrt(x[1]) + (last == 4 ? x[3] : 0));
  });
}

void runProximalAdagrad(Evaluation& e) {
  runOptimizer(e, [](double* x) {
    const double rate = x[2] / std::sqrt(x[1] += x[5] * x[5]);
    x[0] = proximalOf(x[0] - rate * x[5], rate, x[3], x[4]);
  });
}

void runAdadelta(Evaluation& e) {
  runOptimizer(e, [](double* x) {
    const double change =
        std::sqrt(x[2] + x[5]) / std::sqrt(moveAverage(x[1], x[6] * x[6], x[4]) + x[5]) * x[6];
    x[0] -= change * x[3];
    moveAverage(x[2], change * change, x[4]);
  });
}

void runAdam(Evaluation& e) {
  const bool looksAhead = e.op.boolAttr(attr::use_nesterov);
  runOptimizer(e, [&](double* x) {
    double direction = moveAverage(x[1], x[9], x[6]);
    if (looksAhead) moveAverage(direction, x[9], x[6]);
    const double size = std::sqrt(moveAverage(x[2], x[9] * x[9], x[7]));
    x[0] -= x[5] * std::sqrt(1 - x[4]) / (1 - x[3]) * direction / (size + x[8]);
  });
}

void runAdaMax(Evaluation& e) {
  runOptimizer(e, [](double* x) {
    x[2] = std::max(x[6] * x[2], std::abs(x[8]));
    x[0] -= x[4] / (1 - x[3]) * moveAverage(x[1], x[8], x[5]) / (x[2] + x[7]);
  });
}

void runRmsProp(Evaluation& e) {
  runOptimizer(e, [](double* x) {
    x[0] -= x[2] =
        x[2] * x[5] + x[3] * x[7] / std::sqrt(moveAverage(x[1], x[7] * x[7], x[4]) + x[6]);
  });
}

void runCenteredRmsProp(Evaluation& e) {
  runOptimizer(e, [](double* x) {
    const double mean = moveAverage(x[1], x[8], x[5]);
    const double variance = moveAverage(x[2], x[8] * x[8], x[5]) - mean * mean;
    x[0] -= x[3] = x[3] * x[6] + x[4] * x[8] / std::sqrt(variance + x[7]);
  });
}

void runSignedStep(Evaluation& e) {
  const bool adds = e.op.is(tf::ResourceApplyAddSign);
  runOptimizer(e, [&](double* x) {
    const double decay = x[4] * signOf(x[6]) * signOf(moveAverage(x[1], x[6], x[5]));
    x[0] -= x[2] * (adds ? x[3] + decay : std::exp(x[3] * decay)) * x[6];
  });
}

void runFtrl(Evaluation& e) {
  const bool isScaled = e.op.boolAttr(attr::multiply_linear_by_lr);
  const size_t last = e.numInputs() - 1;
  runOptimizer(e, [&](double* x) {
    const double unit = isScaled ? x[4] : 1;  // of the linear term
    const double before = std::pow(x[1], -x[last]) / x[4];
    const double after = std::pow(x[1] += x[3] * x[3], -x[last]) / x[4];
    x[2] += unit * (x[3] + (last == 8 ? 2 * x[7] * x[0] : 0) - (after - before) * x[0]);
    const double l1 = unit * x[5];
    x[0] = std::abs(x[2]) > l1 ? (l1 * signOf(x[2]) - x[2]) / (unit * (after + 2 * x[6])) : 0;
  });
}

constexpr OpKernel kResourceKernelList[] = {
    {tf::DestroyResourceOp, runDestroy},
    {tf::MlirLocalVarOp, runLocalVariable},
    {tf::OptionalFromValue, runOptional},
    {tf::OptionalGetValue, runGetValue},
    {tf::OptionalHasValue, runHasValue},
    {tf::OptionalNone, runOptional},
    {tf::ResourceApplyAdaMax, runAdaMax},
    {tf::ResourceApplyAdadelta, runAdadelta},
    {tf::ResourceApplyAdagrad, runAdagrad},
    {tf::ResourceApplyAdagradV2, runAdagrad},
    {tf::ResourceApplyAdam, runAdam},
    {tf::ResourceApplyAddSign, runSignedStep},
    {tf::ResourceApplyCenteredRMSProp, runCenteredRmsProp},
    {tf::ResourceApplyFtrl, runFtrl},
    {tf::ResourceApplyFtrlV2, runFtrl},
    {tf::ResourceApplyGradientDescent, runGradientDescent},
    {tf::ResourceApplyKerasMomentum, runMomentum},
    {tf::ResourceApplyMomentum, runMomentum},
    {tf::ResourceApplyPowerSign, runSignedStep},
    {tf::ResourceApplyProximalAdagrad, runProximalAdagrad},
    {tf::ResourceApplyProximalGradientDescent, runProximalGradientDescent},
    {tf::ResourceApplyRMSProp, runRmsProp},
    {tf::RngReadAndSkip, runRngSkip},
    {tf::StackCloseV2, runClose},
    {tf::StackPopV2, runPop},
    {tf::StackPushV2, runPush},
    {tf::StackV2, runStack},
};

}  // namespace

extern const SetKernels kResourceKernels = {kResourceKernelList};

}  // namespace mini::resources
