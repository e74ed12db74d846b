// Legalizes the ops that make, join, split and index tensors.
#include "dialects/arith/ops.h"
#include "dialects/tensor_builder.h"
#include "dialects/tf/bad_indices.h"
#include "dialects/tf/ops.h"
#include "dialects/tfl/attributes.h"
#include "dialects/tfl/ops.h"
#include "passes/tfl/legalize/legalize.h"

namespace mini::tfl {
namespace {

// tf.Const -> arith.constant, or tfl.pseudo_const where that cannot hold the value
bool legalizeConst(Operation& op, Rewriter& rewriter) {
  const Attribute value = op.attr(attr::value);
  const bool isPlain = value.is(AttrKind::Dense) && value.type() == op.type();
  return rewriter.replaceWith(op, isPlain ? arith::constant : pseudo_const, {},
                              {{attr::value, value}});
}

// TFLite has no assertions.
bool dropAssertion(Operation& op, Rewriter& rewriter) {
  rewriter.erase(op);
  return true;
}

// ConcatV2(values, constant axis) -> concatenation
bool legalizeConcat(Operation& op, Rewriter& rewriter) {
  const std::optional<int64_t> axis = constantInt(op.operands().back());
  if (!axis) return false;
  return replaceWithBuiltin(rewriter, op, concatenation, op.operands().dropLast().toVector(),
                            {{attr::axis, rewriter.i32(*axis)}});
}

bool legalizePack(Operation& op, Rewriter& rewriter) {
  return replaceWithBuiltin(rewriter, op, pack, op.operands().toVector(),
                            {{attr::values_count, rewriter.i32(op.numOperands())}});
}

bool legalizeUnpack(Operation& op, Rewriter& rewriter) {
  return replaceWithBuiltin(rewriter, op, unpack, {op.operand(0)},
                            {{attr::num, rewriter.i32(op.numResults())}});
}

bool legalizeSplit(Operation& op, Rewriter& rewriter) {
  Values operands = op.operands().toVector();
  if (op.is(tf::SplitV)) operands[1] = narrowToI32(rewriter, operands[1]);
  return replaceWithBuiltin(rewriter, op, op.is(tf::Split) ? split : split_v, operands,
                            {{attr::num_splits, rewriter.i32(op.numResults())}});
}

bool legalizeStridedSlice(Operation& op, Rewriter& rewriter) {
  Values operands = {op.operand(0)};
  for (const Value bound : op.operands().dropFirst()) {
    operands.push_back(narrowToI32(rewriter, bound));
  }
  // TensorFlow ignores the begin mask of an axis that it drops, but the kernel does not.
  const int64_t beginMask = op.intAttr(attr::begin_mask) & ~op.intAttr(attr::shrink_axis_mask);
  return replaceWithBuiltin(rewriter, op, strided_slice, operands,
                            {{attr::begin_mask, rewriter.i32(static_cast<int32_t>(beginMask))},
                             {attr::offset, rewriter.boolean(false)}});
}

// Gather, GatherV2(constant axis) -> gather
bool legalizeGather(Operation& op, Rewriter& rewriter) {
  const std::optional<int64_t> axis = op.is(tf::Gather) ? 0 : constantInt(op.operand(2));
  if (!axis) return false;
  return replaceWithBuiltin(rewriter, op, gather, {op.operand(0), op.operand(1)},
                            {{attr::axis, rewriter.i32(*axis)},
                             {attr::batch_dims, rewriter.i32(op.intAttr(attr::batch_dims))}});
}

bool legalizeGatherNd(Operation& op, Rewriter& rewriter) {
  return !tf::ignoresBadIndices(op) &&
         replaceWithBuiltin(rewriter, op, gather_nd, op.operands().toVector());
}

bool legalizeScatterNd(Operation& op, Rewriter& rewriter) {
  if (tf::ignoresBadIndices(op)) return false;
  const Value indices = narrowToI32(rewriter, op.operand(0));
  const Value shape = narrowToI32(rewriter, op.operand(2));
  return replaceWithBuiltin(rewriter, op, scatter_nd, {indices, op.operand(1), shape});
}

bool legalizeMirrorPad(Operation& op, Rewriter& rewriter) {
  const Attribute mode = mirrorPadMode(op.context(), op.stringAttr(attr::mode));
  return replaceWithBuiltin(rewriter, op, mirror_pad, op.operands().toVector(),
                            {{attr::mode, mode}});
}

// SpaceToDepth, DepthToSpace with the channels last -> their builtin ops
bool legalizeSpaceAndDepth(Operation& op, Rewriter& rewriter) {
  if (op.stringAttr(attr::data_format) != "NHWC") return false;
  const OpDef& builtin = op.is(tf::SpaceToDepth) ? space_to_depth : depth_to_space;
  return replaceWithBuiltin(rewriter, op, builtin, {op.operand(0)});
}

// MatrixDiagV2, V3 (main diagonal, square, padded with zeros) -> matrix_diag
bool legalizeMatrixDiag(Operation& op, Rewriter& rewriter) {
  const auto isImplied = [&](Value size) {
    const std::optional<int64_t> value = constantInt(size);
    return value == -1 || value == op.operand(0).type().dim(-1);
  };
  if (constantSplat(op.operand(1)) != 0 || !isImplied(op.operand(2)) || !isImplied(op.operand(3)) ||
      constantSplat(op.operand(4)) != 0) {
    return false;
  }
  return replaceWithBuiltin(rewriter, op, matrix_diag, {op.operand(0)});
}

// MatrixSetDiagV2, V3 (main diagonal) -> matrix_set_diag
bool legalizeMatrixSetDiag(Operation& op, Rewriter& rewriter) {
  if (constantSplat(op.operand(2)) != 0) return false;
  return replaceWithBuiltin(rewriter, op, matrix_set_diag, {op.operand(0), op.operand(1)});
}

// SelectV2 of one static shape -> select
bool legalizeSameShapeSelect(Operation& op, Rewriter& rewriter) {
  for (const Value operand : op.operands()) {
    const Type type = operand.type();
    if (!type.isStatic() || type.shape() != op.operand(0).type().shape()) return false;
  }
  return replaceWithBuiltin(rewriter, op, select, op.operands().toVector());
}

bool legalizeDynamicUpdateSlice(Operation& op, Rewriter& rewriter) {
  return replaceWithBuiltin(rewriter, op, dynamic_update_slice, op.operands().toVector());
}

// The kernel always pads its results, so they are cut to the valid count unless `op` pads too.
bool legalizeNonMaxSuppression(Operation& op, Rewriter& rewriter) {
  const bool isV4 = op.is(tf::NonMaxSuppressionV4);
  Operation& padded =
      createBuiltin(rewriter, op, isV4 ? non_max_suppression_v4 : non_max_suppression_v5,
                    op.operands().toVector());
  if (op.boolAttr(attr::pad_to_max_output_size)) return rewriter.replace(op, padded);

  auto t = TensorBuilder::forTfl(rewriter);
  Values results = padded.results().toVector();
  const Value count = t.reshape(results.back(), {1});
  for (size_t i = 0; i + 1 < results.size(); ++i) {
    results[i] = rewriter.build(slice, {results[i], t.ints({0}), count}, results[i].type());
  }
  return rewriter.replace(op, results);
}

// ApproxTopK(largest, last axis) -> topk_v2, which is exact
bool legalizeApproxTopK(Operation& op, Rewriter& rewriter) {
  const int64_t axis = op.intAttr(attr::reduction_dimension);
  const bool isLastAxis = axis == -1 || axis == op.operand(0).type().rank() - 1;
  if (!isLastAxis || !op.boolAttr(attr::is_max_k) || !op.boolAttr(attr::aggregate_to_topk)) {
    return false;
  }
  const Value k = TensorBuilder::forTfl(rewriter).scalar(op.intAttr(attr::k));
  return replaceWithBuiltin(rewriter, op, topk_v2, {op.operand(0), k});
}

}  // namespace

void addArrayLegalizations(RewriteSet& rewrites) {
  rewrites.add("legalize-const", {tf::Const}, legalizeConst);
  rewrites.add("drop-assertion", {tf::Assert}, dropAssertion);
  rewrites.add("legalize-concat", {tf::ConcatV2}, legalizeConcat);
  rewrites.add("legalize-pack", {tf::Pack}, legalizePack);
  rewrites.add("legalize-unpack", {tf::Unpack}, legalizeUnpack);
  rewrites.add("legalize-split", {tf::Split, tf::SplitV}, legalizeSplit);
  rewrites.add("legalize-strided-slice", {tf::StridedSlice}, legalizeStridedSlice);
  rewrites.add("legalize-gather", {tf::Gather, tf::GatherV2}, legalizeGather);
  rewrites.add("legalize-gather-nd", {tf::GatherNd}, legalizeGatherNd);
  rewrites.add("legalize-scatter-nd", {tf::ScatterNd}, legalizeScatterNd);
  rewrites.add("legalize-mirror-pad", {tf::MirrorPad}, legalizeMirrorPad);
  rewrites.add("legalize-space-and-depth", {tf::SpaceToDepth, tf::DepthToSpace},
               legalizeSpaceAndDepth);
  rewrites.add("legalize-matrix-diag", {tf::MatrixDiagV2, tf::MatrixDiagV3}, legalizeMatrixDiag);
  rewrites.add("legalize-matrix-set-diag", {tf::MatrixSetDiagV2, tf::MatrixSetDiagV3},
               legalizeMatrixSetDiag);
  rewrites.add("legalize-same-shape-select", {tf::SelectV2}, legalizeSameShapeSelect);
  rewrites.add("legalize-dynamic-update-slice", {tf::XlaDynamicUpdateSlice},
               legalizeDynamicUpdateSlice);
  rewrites.add("legalize-non-max-suppression", {tf::NonMaxSuppressionV4, tf::NonMaxSuppressionV5},
               legalizeNonMaxSuppression);
  rewrites.add("legalize-approx-top-k", {tf::ApproxTopK}, legalizeApproxTopK);
}

}  // namespace mini::tfl
