// tfl-keep-infinities: brings back the infinities that kernels clamp to the largest float, where
// the model tests for one, or returns what it made of an infinite constant.
#include <cmath>

#include "dialects/func/ops.h"
#include "dialects/tfl/ops.h"
#include "dialects/tfl/runtime.h"
#include "ir/matchers.h"
#include "passes/pass_manager.h"
#include "passes/tfl/fit/fit.h"
#include "passes/tfl/optimize/matching.h"

namespace mini::tfl {
namespace {

constexpr double kInfinity = std::numeric_limits<double>::infinity();
// Of the ops before one test or result.
constexpr int kMostVisits = 32;
// A larger constant is weights, which are not read for this.
constexpr int64_t kMostElements = int64_t{1} << 16;

constexpr OpRef kLayers[] = {batch_matmul,      conv_2d,         conv_3d,       conv_3d_transpose,
                             depthwise_conv_2d, fully_connected, transpose_conv};
constexpr OpRef kBounded[] = {
    cos, l2_normalization, logistic, relu6, relu_0_to_1, relu_n1_to_1, sign, sin, softmax, tanh};

// How far a search goes in supposing that a value is infinite.
enum class Suspects : uint8_t {
  Constants,  // if an infinite constant went into it
  Poles,      // also after a division, a logarithm or a power
  All,        // any sum or product may overflow
};

// What a value may hold.
struct Extremes {
  bool infinity = false;
  // The model's own, as in a mask, which cannot be told from a clamped infinity.
  bool largestFloat = false;
};

Extremes extremesOf(const Tensor& constant) {
  Extremes found;
  if (!constant.isSplat() && constant.size() > kMostElements) return found;
  for (int64_t i = 0; i < (constant.isSplat() ? 1 : constant.size()); ++i) {
    found.infinity |= std::isinf(constant.floatAt(i));
    found.largestFloat |= std::abs(constant.floatAt(i)) == kLargestFloat;
  }
  return found;
}

// TensorFlow's own pooling starts from the lowest float too.
bool clamps(Operation& op) {
  if (op.is(max_pool_2d)) return false;
  return op.isAnyOf({reduce_max, reduce_min}) ||
         (op.isAnyOf(kOpsWithActivation) && (!hasActivation(op) || activationOf(op) == "RELU"));
}

class Search {
 public:
  void start(Value x, Suspects suspects) {
    suspects_ = suspects;
    visits_ = 0;
    visit(x);
  }

  std::vector<Operation*> found;

 private:
  Extremes visit(Value x) {
    Operation* op = x.producer();
    if (!op || x.type().dtype() != DType::F32 || ++visits_ > kMostVisits) return {};
    if (const Tensor* constant = constantTensor(x)) return extremesOf(*constant);
    if (!op->isIn(kDialect) || op->isAnyOf(kBounded)) return {};
    Extremes held;
    for (const Value operand : op->operands()) {
      // An infinite bound bounds nothing.
      if (op->isAnyOf(kLayers) || (op->isAnyOf({maximum, minimum}) && constantTensor(operand))) {
        continue;
      }
      const Extremes given = visit(operand);
      held = {held.infinity || given.infinity, held.largestFloat || given.largestFloat};
    }
    const bool divides = op->is(div) && !constantTensor(op->operand(1));
    if (suspects_ == Suspects::Poles) held.infinity |= divides || op->isAnyOf({exp, log, pow});
    const bool matters = held.infinity || suspects_ == Suspects::All;
    if (matters && !held.largestFloat && (clamps(*op) || op->is(sqrt)) && seen_.insert(op)) {
      found.push_back(op);
    }
    return held;
  }

  Suspects suspects_ = Suspects::Constants;
  int visits_ = 0;
  HashSet<Operation*> seen_;
};

// As in a model that was converted before.
bool isRestored(const Operation& op) {
  for (const Use& use : op.result().uses()) {
    const Operation& user = use.user();
    if (user.is(equal) && std::abs(constantSplat(user.operand(1)).value_or(0)) == kLargestFloat) {
      return true;
    }
  }
  return false;
}

void restore(Operation& op) {
  if (!op.is(sqrt) && isRestored(op)) return;
  Builder builder(op);
  auto t = TensorBuilder::forTfl(builder);
  Value result;
  if (op.is(sqrt)) {
    // XNNPACK's root of infinity is NaN.
    if (!targetHas(op.context(), pow)) return;
    result = t.binary(pow, op.operand(0), t.scalar(0.5, DType::F32));
  } else {
    ValueMap copies;
    result = builder.clone(op, copies).result();
    if (!op.is(reduce_min) && !hasActivation(op)) result = withInfinity(t, result, -1);
    if (!op.is(reduce_max)) result = withInfinity(t, result, 1);
  }
  op.result().replaceAllUsesWith(result);
  op.erase();
}

bool keepInfinities(Operation& function, PassInstance& pass) {
  Search search;
  function.walk([&](Operation& op) {
    if (op.is(func::return_)) {
      for (const Value x : op.operands()) search.start(x, Suspects::Constants);
    }
    if (!op.isAnyOf({equal, not_equal, less, less_equal, greater, greater_equal})) return;
    // Clamping leaves a NaN as it is, so only the operands that may make one matter.
    if (const Operation* tested = op.operand(0).producer();
        tested && op.operand(0) == op.operand(1)) {
      for (const Value x : tested->operands()) search.start(x, Suspects::Poles);
    }
    if (op.is(greater) && constantSplat(op.operand(1)) == kLargestFloat) {
      search.start(op.operand(0), Suspects::Poles);
    }
    for (size_t i = 0; i < 2; ++i) {
      if (std::isinf(constantSplat(op.operand(i)).value_or(0))) {
        search.start(op.operand(1 - i), Suspects::All);
      }
    }
  });
  for (Operation* op : search.found) restore(*op);
  return search.found.empty() || pass.manager().run(function, {"tfl-fit-to-runtime"});
}

}  // namespace

Value withInfinity(TensorBuilder& t, Value x, double sign) {
  const Value isClamped = t.compare(equal, x, t.scalarLike(sign * kLargestFloat, x));
  return t.select(isClamped, t.scalarLike(sign * kInfinity, x), x);
}

extern const Pass kKeepInfinities = {
    .name = "tfl-keep-infinities",
    .summary = "Bring back the infinities that kernels clamp, where a model looks for them",
    .run = keepInfinities,
};

}  // namespace mini::tfl
