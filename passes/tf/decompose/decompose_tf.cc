// The pass tfl-decompose-tf.
#include "dialects/func/function.h"
#include "dialects/tensor_builder.h"
#include "dialects/tf/devices.h"
#include "dialects/tf/ops.h"
#include "passes/pass_manager.h"
#include "passes/tf/decompose/decompose.h"
#include "passes/tf/decompose/einsum.h"

namespace mini::decompose {
namespace {

constexpr PassOption kOptions[] = {{"keep", "", "Ops to leave as they are, as in tf.Tan,tf.Selu"}};

bool isHalf(Type type) { return type.dtype() == DType::F16 || type.dtype() == DType::BF16; }

// op(f16) -> Cast(op(Cast(f16) as f32)), since few kernels take 16-bit floats
bool computeHalvesAsF32(Operation& op, Rewriter& rewriter) {
  const OperandRange own = op.operands();
  if (std::none_of(own.begin(), own.end(), [](Value x) { return isHalf(x.type()); })) return false;
  if (!op.isIn(tf::kDialect) || !op.has(Trait::Pure) || op.numRegions() > 0 ||
      op.isAnyOf({tf::Cast, tf::Bitcast, tf::NextAfter, tf::Identity, tf::Shape})) {
    return false;
  }
  // Their empty segments depend on the type, which tfl-fit-to-runtime sees to.
  if (op.isAnyOf({tf::UnsortedSegmentMax, tf::UnsortedSegmentMin})) return false;
  Types types = op.results().types();
  for (Type& type : types) {
    if (type.dtype() == DType::Variant) return false;
    if (isHalf(type)) type = type.withElement(DType::F32);
  }
  auto t = TensorBuilder::forTf(rewriter);
  Values operands;
  for (const Value x : own) operands.push_back(isHalf(x.type()) ? t.cast(x, DType::F32) : x);
  const Operation& wide = rewriter.create(op.def(), operands, types, op.attributes());
  Values results;
  for (const Value result : op.results()) {
    results.push_back(t.cast(wide.result(result.index()), result.type().dtype()));
  }
  return rewriter.replace(op, results);
}

void addRewrites(RewriteSet& rewrites, const PassInstance& /*pass*/) {
  addPassThroughRemovals(rewrites, ShapePromises::Drop);
  tf::addEinsumRewrites(rewrites);
  addElementwiseDecompositions(rewrites);
  addComplexDecompositions(rewrites);
  addShapeDecompositions(rewrites);
  addIndexingDecompositions(rewrites);
  addReductionDecompositions(rewrites);
  addPatchDecompositions(rewrites);
  addDataFormatDecompositions(rewrites);
  addWindowDecompositions(rewrites);
  addImageDecompositions(rewrites);
  addAudioDecompositions(rewrites);
  addResamplingDecompositions(rewrites);
  addTensorFlow1Decompositions(rewrites);
  addQuantizationDecompositions(rewrites);
  addGradientDecompositions(rewrites);
  addSmallMatrixDecompositions(rewrites);
  addCountingDecompositions(rewrites);
  addDetectionDecompositions(rewrites);
  addSparseDecompositions(rewrites);
  addWarpDecompositions(rewrites);
  rewrites.add("compute-halves-as-f32", {}, computeHalvesAsF32);
}

// Carries the rank that a decomposition revealed down a chain, so that one round serves all of it.
void inferMissingRank(Operation& op) {
  if (op.numResults() != 1 || op.numRegions() > 0 || !op.isIn(tf::kDialect) ||
      !op.has(Trait::Pure) || !op.type().isTensor() || op.type().hasRank()) {
    return;
  }
  try {
    const Types types = inferResultTypes(op);
    if (types.empty() || !types.front()) return;
    if (const Type type = mostRefined(op.type(), types.front())) op.result().setType(type);
  } catch (const Error&) {
    return;  // shape inference words that better
  }
}

// A decomposition may reveal a shape that another needs.
bool applyToFixedPoint(Operation& module, PassInstance& pass, FunctionRef<bool(Operation&)> keeps) {
  constexpr int kMostRounds = 100;  // each crosses one more call or loop
  const auto isWanted = [&](Operation& op) {
    inferMissingRank(op);
    return !keeps(op);
  };
  const DriverOptions options = {.topDown = true, .filter = isWanted};
  for (int round = 0; round < kMostRounds; ++round) {
    if (!tf::applyKeepingDevices(module, pass.rewrites(), options)) break;
    updateFunctionTypes(module);
    if (!pass.manager().run(module, {"tf-shape-inference"})) return false;
  }
  // Some decompositions are loops.
  return !module.context().census().has(tf::WhileRegion) ||
         pass.manager().run(module, {"tf-region-control-flow-to-functional"});
}

bool decomposeTf(Operation& module, PassInstance& pass) {
  const std::vector<std::string> names = splitAndTrim(pass.option("keep"), ',');
  return applyToFixedPoint(module, pass, [&](Operation& op) {
    return std::find(names.begin(), names.end(), op.name()) != names.end();
  });
}

}  // namespace

extern const Pass kDecomposeTf;

bool decomposeAllBut(PassManager& passes, Operation& module, FunctionRef<bool(Operation&)> keeps) {
  PassInstance pass(passes, kDecomposeTf, "");
  return applyToFixedPoint(module, pass, keeps);
}

extern const Pass kDecomposeTf = {
    .name = "tfl-decompose-tf",
    .summary = "Express tf ops that have no builtin form by tf ops that have one",
    .scope = Pass::Scope::Module,
    .options = kOptions,
    .run = decomposeTf,
    .addRewrites = addRewrites,
};

}  // namespace mini::decompose
