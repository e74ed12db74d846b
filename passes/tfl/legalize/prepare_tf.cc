// The pass tfl-prepare-tf, and those of its rewrites that belong to no family.
#include "dialects/arith/ops.h"
#include "dialects/tensor_builder.h"
#include "dialects/tf/bad_indices.h"
#include "dialects/tf/devices.h"
#include "dialects/tf/ops.h"
#include "passes/pass.h"
#include "passes/quantization_job.h"
#include "passes/tf/decompose/decompose.h"
#include "passes/tfl/compatibility/compatibility.h"
#include "passes/tfl/legalize/legalize.h"

namespace mini::tfl {
namespace {

constexpr PassOption kPrepareOptions[] = {
    {"infer-shapes", "false", "Give every new op its shape, and leave tf.MatMul to legalization"},
};

// tf.Const -> arith.constant
bool useArithConstant(Operation& op, Rewriter& rewriter) {
  const Attribute value = op.attr(attr::value);
  if (!value.is(AttrKind::Dense) || value.type() != op.type()) return false;
  return rewriter.replace(op, rewriter.constant(arith::constant, value));
}

// Transpose(Transpose(x, p), q) -> Transpose(x, p[q])
bool mergeTransposes(Operation& op, Rewriter& rewriter) {
  const Operation* inner = op.operand(0).producer(tf::Transpose);
  if (!inner) return false;
  const std::optional<Dims> first = constantInts(inner->operand(1));
  const std::optional<Dims> second = constantInts(op.operand(1));
  if (!first || !second || first->size() != second->size() || !isPermutation(*second)) return false;
  const Value order = TensorBuilder::forTf(rewriter).ints(permute(*first, *second));
  return rewriter.replaceWith(op, tf::Transpose, {inner->operand(0), order});
}

// `type`, with a size of 1 before its last axis.
Type asSingleRow(Type type) {
  if (type.rank() < 1) return type;
  Dims shape = type.shape().toVector();
  shape.insert(shape.end() - 1, 1);
  return type.withShape(shape);
}

// RFFT(x, n) -> Squeeze(RFFT2D(ExpandDims(x), [1, n]))
bool widenRfft(Operation& op, Rewriter& rewriter) {
  if (!op.operand(1).type().hasRank(1)) return false;
  auto t = TensorBuilder::forTf(rewriter);
  const Value x = op.operand(0);
  const Value row = rewriter.build(tf::ExpandDims, {x, t.scalar(-2)}, asSingleRow(x.type()));
  const Value lengths = t.concat({t.ints({1}), op.operand(1)}, 0);
  const Value spectrum = rewriter.build(tf::RFFT2D, {row, lengths}, asSingleRow(op.type()));
  return rewriter.replaceWith(op, tf::Squeeze, {spectrum},
                              {{attr::squeeze_dims, rewriter.i64Array({-2})}});
}

// TensorScatterAdd(x, one index, u) -> TensorScatterUpdate(x, index, u + GatherNd(x, index))
// With several indices, two may be equal, and one update would be lost.
bool scatterAddAsUpdate(Operation& op, Rewriter& rewriter) {
  const Value x = op.operand(0);
  const Value indices = op.operand(1);
  const Value updates = op.operand(2);
  if (tf::ignoresBadIndices(op) || !indices.type().isStatic() ||
      indices.type().numElements() != indices.type().dim(-1)) {
    return false;
  }
  const NamedAttributes policy = {{attr::bad_indices_policy, rewriter.string("")}};
  const Value old = rewriter.build(tf::GatherNd, {x, indices}, updates.type(), policy);
  const Value total = TensorBuilder::forTf(rewriter).binary(tf::Add, updates, old);
  return rewriter.replaceWith(op, tf::TensorScatterUpdate, {x, indices, total}, policy);
}

// AddV2 of ui32 -> the same of i32, which wraps around alike and has a kernel
bool addUnsignedAsSigned(Operation& op, Rewriter& rewriter) {
  if (op.type().dtype() != DType::U32) return false;
  const NamedAttributes plain = {{attr::Truncate, rewriter.boolean(false)}};
  Values operands;
  for (const Value x : op.operands()) {
    operands.push_back(rewriter.build(tf::Cast, {x}, x.type().withElement(DType::I32), plain));
  }
  const Value total = rewriter.build(tf::AddV2, operands, op.type().withElement(DType::I32));
  return rewriter.replaceWith(op, tf::Cast, {total}, plain);
}

void addPreparations(RewriteSet& rewrites, const PassInstance& pass) {
  const bool infersShapes = pass.flag("infer-shapes");
  rewrites.add("use-arith-constant", {tf::Const}, useArithConstant);
  rewrites.add("merge-tf-transposes", {tf::Transpose}, mergeTransposes);
  rewrites.add("widen-rfft", {tf::RFFT}, widenRfft);
  rewrites.add("scatter-add-as-update", {tf::TensorScatterAdd}, scatterAddAsUpdate);
  rewrites.add("add-unsigned-as-signed", {tf::AddV2}, addUnsignedAsSigned);
  if (infersShapes) addExactSuppression(rewrites);
  if (infersShapes) addIndexSaturation(rewrites);
  if (!infersShapes) addCompatiblePreparations(rewrites);
  decompose::addBatchNormPreparations(rewrites);
  decompose::addStridedSlicePreparations(rewrites);
  addQuantizedPairPreparations(rewrites);
  // Early, so that trained weights take their layout inside their pair.
  if (!pass.context().extension<QuantizationJob>().options.scheme.empty()) {
    addFakeQuantLegalizations(rewrites);
  }
  addConvolutionPreparations(rewrites, infersShapes ? NewShapes::Inferred : NewShapes::Unranked);
}

bool prepareTf(Operation& function, PassInstance& pass) {
  tf::applyKeepingDevices(function, pass.rewrites());
  return true;
}

}  // namespace

extern const Pass kPrepareTf = {
    .name = "tfl-prepare-tf",
    .summary = "Lower convolutions and batch norms, and bring tf ops into forms that legalize",
    .options = kPrepareOptions,
    .run = prepareTf,
    .addRewrites = addPreparations,
};

}  // namespace mini::tfl
