// Leaves only whole reads and assignments of variables. The converter shares the common cases.
#include "dialects/func/function.h"
#include "dialects/tf_device/ops.h"
#include "passes/pass.h"
#include "passes/tf/resources/variable_updates.h"

namespace mini::resources {
namespace {

using Step = OptimizerStep;
using tf::Term;

// Moves x towards zero by that much, but not past it.
Term shrunk(Term x, Term amount) {
  const Term sign = x.apply(tf::Sign);
  const Term rest = x.apply(tf::Abs) - amount;
  return sign * rest.apply(tf::Maximum, x.constant(0));
}

Term proximal(Term x, Term rate, Term l1, Term l2) {
  const Term sparse = shrunk(x, rate * l1);
  const Term numerator = where(l1.compare(tf::Greater, 0), sparse, x);
  const Term one = x.constant(1);
  return numerator / one.apply(tf::Add, rate * l2);
}

// sample * (1 - decay) + variable * decay
Term averaged(const Step& s, size_t variable, Term sample, Term decay) {
  const Term added = sample * (1 - decay);
  return s.assign(variable, added + s[variable] * decay);
}

// (var, mean, squares, velocity, rate, decay, momentum, epsilon, gradient)
void centeredRmsProp(const Step& s) {
  const Term squares = averaged(s, 2, s[8] * s[8], s[5]);
  const Term mean = averaged(s, 1, s[8], s[5]);
  const Term kept = s[6] * s[3];
  const Term push = s[4] * s[8];
  s.descend(s.assign(3, kept + push / (squares - mean.apply(tf::Square) + s[7]).apply(tf::Sqrt)));
}

// (var, squares, rate, l1, l2, gradient)
void proximalAdagrad(const Step& s) {
  const Term square = s[5].apply(tf::Square);
  const Term squares = s[1] + square;
  const Term rate = s[2] * squares.apply(tf::Rsqrt);
  const Term push = s[5] * rate;
  s.assign(0, proximal(s[0] - push, rate, s[3], s[4]));
  s.assign(1, squares);
}

// (var, rate, l1, l2, gradient)
void proximalGradientDescent(const Step& s) {
  const Term push = s[4] * s[1];
  s.assign(0, proximal(s[0] - push, s[1], s[2], s[3]));
}

// (var, squares, squared changes, rate, decay, epsilon, gradient)
void adadelta(const Step& s) {
  const Term scale = (averaged(s, 1, s[6] * s[6], s[4]) + s[5]).apply(tf::Rsqrt);
  const Term change = (s[2] + s[5]).apply(tf::Sqrt) * scale * s[6];
  s.descend(change * s[3]);
  averaged(s, 2, change * change, s[4]);
}

// (var, mean, norm, beta1^t, rate, beta1, beta2, epsilon, gradient)
void adaMax(const Step& s) {
  const Term mean = averaged(s, 1, s[8], s[5]);
  const Term kept = s[6] * s[2];
  const Term norm = s.assign(2, kept.apply(tf::Maximum, s[8].apply(tf::Abs)));
  const Term rate = s[4] / (1 - s[3]);
  s.descend(rate * (mean / (norm + s[7])));
}

// For (var, mean, rate, base, decay, beta, gradient): the decay, signed by whether the gradient
// agrees with its mean.
Term signedDecay(const Step& s) {
  const Term sign = averaged(s, 1, s[6], s[5]).apply(tf::Sign);
  return s[4] * (s[6].apply(tf::Sign) * sign);
}

void addSign(const Step& s) { s.descend((s[3] + signedDecay(s)) * s[2] * s[6]); }
void powerSign(const Step& s) { s.descend((s[3] * signedDecay(s)).apply(tf::Exp) * s[2] * s[6]); }

// (var, squares, linear, gradient, rate, l1, l2, power), and in the second version a shrinkage
// before the power
void ftrl(const Step& s) {
  const Term old = s[0];
  const Term rate = s[4];
  const Term power = -s[s.size() - 1];
  const Term gradient = s.size() == 9 ? s[3] + s[7] * 2 * old : s[3];
  const Term oldSquares = s[1];
  const Term squares = s.assign(1, oldSquares + s[3] * s[3]);
  const Term scale = squares.apply(tf::Pow, power);
  const Term pull = (scale - oldSquares.apply(tf::Pow, power)) * old;
  const bool isScaled = s.flag(attr::multiply_linear_by_lr);
  const Term change = isScaled ? gradient * rate - pull : gradient - pull / rate;
  const Term linear = s.assign(2, s[2] + change);
  const Term l1 = isScaled ? s[5] * rate : s[5];
  const Term l2 = s[6] * 2;
  const Term quadratic = isScaled ? scale + l2 * rate : scale / rate + l2;
  const Term isActive = linear.apply(tf::Abs).compare(tf::Greater, l1);
  const Term active = (l1 * linear.apply(tf::Sign) - linear) / quadratic;
  s.assign(0, where(isActive, active, old.constant(0)));
}

constexpr Optimizer kRarerOptimizers[] = {
    {tf::ResourceApplyAdaMax, adaMax},
    {tf::ResourceApplyAdadelta, adadelta},
    {tf::ResourceApplyAddSign, addSign},
    {tf::ResourceApplyCenteredRMSProp, centeredRmsProp},
    {tf::ResourceApplyFtrl, ftrl},
    {tf::ResourceApplyFtrlV2, ftrl},
    {tf::ResourceApplyPowerSign, powerSign},
    {tf::ResourceApplyProximalAdagrad, proximalAdagrad},
    {tf::ResourceApplyProximalGradientDescent, proximalGradientDescent},
};

// read_and_skip(v, n) -> read(v), and v's counter grows by 256 n
bool expandRngSkip(Operation& op, Rewriter& rewriter) {
  constexpr int64_t kPhilox = 1;
  constexpr int64_t kThreeFry = 2;
  constexpr int64_t kResultWords = 3;
  const int64_t algorithm = constantInt(op.operand(1)).value_or(0);
  if (algorithm != kPhilox && algorithm != kThreeFry) return false;
  const int64_t counterWords = algorithm == kPhilox ? 2 : 1;  // the key follows them
  const Value state = readVariable(rewriter, op.operand(0), op.result());
  if (!state.type().hasRank(1) || state.type().dim(0) != counterWords + 1) return false;

  TensorBuilder make = TensorBuilder::forTf(rewriter);
  Term carry = Term(rewriter, make.reshape(op.operand(2), {1})) * 256;
  Values words;
  for (int64_t i = 0; i < counterWords; ++i) {
    const Term word = carry.with(make.sliceAxis(state, 0, i, 1)).cast(DType::U64);
    const Term sum = word + carry;
    words.push_back(sum.cast(DType::I64));
    carry = sum.compare(tf::Less, word).cast(DType::U64);
  }
  words.push_back(make.sliceAxis(state, 0, counterWords, 1));
  assignVariable(rewriter, op.operand(0), make.concat(words, 0));
  const Value padded = make.padAxis(state, 0, 0, kResultWords - counterWords - 1);
  return areCastCompatible(padded.type(), op.type()) &&
         rewriter.replaceWith(op, tf::Identity, {padded});
}

void addResourceOpRewrites(RewriteSet& rewrites, const PassInstance& /*pass*/) {
  addVariableUpdateExpansions(rewrites);
  addOptimizerExpansions(rewrites, kRarerOptimizers);
  rewrites.add("expand-rng-skip", {tf::RngReadAndSkip}, expandRngSkip);
}

bool decomposeInClusters(Operation& module, PassInstance& pass) {
  const SymbolTable symbols(module);
  std::vector<Operation*> roots;
  HashSet<const void*> reached;
  module.walkPostOrder([&](Operation& op) {
    if (op.is(tf_device::cluster)) roots.push_back(&op);
  });
  for (size_t next = 0; next < roots.size(); ++next) {
    if (roots[next]->isErased()) continue;
    applyRewrites(*roots[next], pass.rewrites());
    roots[next]->walk([&](Operation& op) {
      forEachSymbolUse(op, [&](std::string_view name) {
        Operation* function = symbols.lookup(name);
        if (function && reached.insert(function)) roots.push_back(function);
      });
    });
  }
  return true;
}

}  // namespace

extern const Pass kDecomposeResourceOps = {
    .name = "tf-device-decompose-resource-ops",
    .summary = "Turn updates of variables into reads, arithmetic and whole assignments",
    .addRewrites = addResourceOpRewrites,
};

extern const Pass kDecomposeResourceOpsInCluster = {
    .name = "tf-device-decompose-resource-ops-in-cluster",
    .summary =
        "Decompose updates of variables in device clusters and the functions that they reach",
    .scope = Pass::Scope::Module,
    .run = decomposeInClusters,
    .addRewrites = addResourceOpRewrites,
};

}  // namespace mini::resources
