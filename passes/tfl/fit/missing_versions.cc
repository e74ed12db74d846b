// Avoids the uses of an op that need a version of it, or a kernel, newer than the target's.
#include "dialects/kernels/window.h"
#include "dialects/tensor_builder.h"
#include "dialects/tfl/builtin.h"
#include "dialects/tfl/ops.h"
#include "dialects/tfl/runtime.h"
#include "passes/tfl/fit/fit.h"
#include "passes/tfl/optimize/matching.h"

namespace mini::tfl {
namespace {

// Each group of a convolution, or each step of its depth, becomes an op of its own.
constexpr int64_t kMostPieces = 256;
// Each piece of a 3-D convolution lists the planes that it meets.
constexpr int64_t kMostPlanes = int64_t{1} << 16;

bool isTooNew(Operation& op) {
  return op.context().extension<TargetRuntime>().isOlderThan(
      versionOf(*op.def().runtime, op).since);
}

// op(x) with a fused activation -> relu(op(x))
bool unfuseActivation(Operation& op, Rewriter& rewriter) {
  const std::string_view activation = activationOf(op);
  if (!activation.starts_with("RELU") || op.type().dtype() != DType::F32) return false;
  if (targetHas(op.context(), op.def()) && !isTooNew(op)) return false;
  const Value plain = rebuild(rewriter, op, op.operands().toVector(), op.type(),
                              {fusedActivation(rewriter, "NONE")});
  return rewriter.replaceWith(op,
                              activation == "RELU"    ? relu
                              : activation == "RELU6" ? relu6
                                                      : relu_n1_to_1,
                              {plain});
}

// conv_2d(x, w, b) in groups -> concatenation(conv_2d(x[group], w[group], b[group]), ...)
bool convolveEachGroup(Operation& op, Rewriter& rewriter) {
  const Value x = op.operand(0);
  const Value filter = op.operand(1);
  const Value bias = op.operand(2);
  if (!isTooNew(op) || filter.type().dtype() != DType::F32 || !op.type().hasRank(4)) return false;
  if (!x.type().hasRank(4) || !filter.type().hasRank(4) || filter.type().numElements() <= 0) {
    return false;
  }
  const int64_t groups = x.type().dim(3) / filter.type().dim(3);
  if (groups < 2 || groups > kMostPieces || groups * filter.type().dim(3) != x.type().dim(3) ||
      filter.type().dim(0) % groups != 0 || !(bias.type().isNone() || bias.type().hasRank(1))) {
    return false;
  }
  auto t = TensorBuilder::forTfl(rewriter);
  const int64_t width = filter.type().dim(0) / groups;
  Dims shape = op.type().shape().toVector();
  shape[3] = width;
  Values parts = t.split(x, 3, groups);
  for (int64_t group = 0; group < groups; ++group) {
    const auto ofGroup = [&](Value all) {
      return all.type().isNone() ? all : t.sliceAxis(all, 0, group * width, width);
    };
    parts[group] = rewriter.build(conv_2d, {parts[group], ofGroup(filter), ofGroup(bias)},
                                  op.type().withShape(shape), op.attributes());
  }
  return replaceRefining(rewriter, op, t.concat(parts, 3));
}

NamedAttributes planarAttributes(Operation& convolution) {
  NamedAttributes attributes = convolution.attributes().toVector();
  std::erase_if(attributes, [](NamedAttribute attribute) {
    return attribute.name == attr::stride_d || attribute.name == attr::dilation_d_factor;
  });
  return attributes;
}

// conv_3d(x, w, b) -> b + the sum over d of conv_2d(the planes of x that w[d] meets, w[d])
bool convolvePlanes(Operation& op, Rewriter& rewriter) {
  Value x = op.operand(0);
  const Value filter = op.operand(1);
  const Type type = op.type();
  if (targetHas(op.context(), conv_3d) || hasActivation(op) || !x.type().hasRank(5) ||
      !type.hasRank(5) || !isStatic(x.type().shape().dropFirst()) ||
      numElements(type.shape().dropFirst()) <= 0 || filter.type().numElements() <= 0 ||
      filter.type().dim(0) > kMostPieces || type.dim(1) > kMostPlanes) {
    return false;
  }
  const kernels::Window window = {filter.type().dim(0), op.intAttr(attr::stride_d),
                                  op.intAttr(attr::dilation_d_factor)};
  const auto padding = kernels::samePadding(x.type().dim(1), window);
  if (!padding) return false;
  auto t = TensorBuilder::forTfl(rewriter);
  if (op.stringAttr(attr::padding) == "SAME") x = t.padAxis(x, 1, padding->before, padding->after);

  const int64_t depth = type.dim(1);
  const int64_t images =
      x.type().dim(0) == kDynamic ? kDynamic : t.product(x.type().dim(0), depth).known;
  const Type planar = type.withShape({images, type.dim(2), type.dim(3), type.dim(4)});
  Value total;
  for (int64_t tap = 0; tap < window.size; ++tap) {
    Dims met;
    for (int64_t i = 0; i < depth; ++i) met.push_back(i * window.stride + tap * window.dilation);
    const Value planes = t.reshape(t.gather(x, t.ints(met), 1),
                                   {images, x.type().dim(2), x.type().dim(3), x.type().dim(4)});
    const Value weights = t.transpose(t.squeeze(t.sliceAxis(filter, 0, tap, 1), 0), {3, 0, 1, 2});
    const Value term =
        rewriter.build(conv_2d, {planes, weights, tap == 0 ? op.operand(2) : t.none()}, planar,
                       planarAttributes(op));
    total = total ? t.add(total, term) : term;
  }
  return replaceRefining(rewriter, op, t.reshape(total, type.shape()));
}

// gather(x, i) with batch axes -> gather(x as one batch, i + where each batch starts)
bool gatherFromFlatBatches(Operation& op, Rewriter& rewriter) {
  const Value x = op.operand(0);
  const Value indices = op.operand(1);
  const int64_t batchRank = op.intAttr(attr::batch_dims);
  if (!isTooNew(op) || batchRank < 1 || indices.type().rank() < batchRank ||
      normalizeAxis(op.intAttr(attr::axis), x.type().rank()) != batchRank) {
    return false;
  }
  auto t = TensorBuilder::forTfl(rewriter);
  const Sizes sizes = t.sizesOf(x);
  Sizes batch(sizes.begin(), sizes.begin() + batchRank);
  const Size count = t.product(batch);
  Sizes flat(sizes.begin() + batchRank, sizes.end());
  flat[0] = t.product(count, flat[0]);
  batch.resize(indices.type().rank(), 1);
  const Value starts = t.reshapeTo(t.mul(t.iota(count), t.asScalar(sizes[batchRank])), batch);
  const Value shifted = t.add(t.cast(indices, DType::I32), starts);
  return replaceRefining(rewriter, op, t.gather(t.reshapeTo(x, flat), shifted, 0));
}

// x + y of i64 -> x - (-y), and x * y -> reduce_prod(pack(x, y)), whose kernels had i64 sooner
bool computeLongsOtherwise(Operation& op, Rewriter& rewriter) {
  Value x = op.operand(0);
  Value y = op.operand(1);
  if (op.type().dtype() != DType::I64 || !isTooNew(op) || hasActivation(op)) return false;
  auto t = TensorBuilder::forTfl(rewriter);
  if (op.is(add)) return replaceRefining(rewriter, op, t.sub(x, t.unary(neg, y)));
  if (!x.type().hasRank() || !y.type().hasRank()) return false;
  if (x.type() != y.type() || !x.type().isStatic()) {
    x = t.sub(x, t.unary(zeros_like, y));
    y = t.sub(y, t.unary(zeros_like, x));
  }
  return replaceRefining(rewriter, op, t.reduce(reduce_prod, t.pack({x, y}, 0), {0}, false));
}

// where(x) -> where(x != 0)
bool findNonZerosAsBools(Operation& op, Rewriter& rewriter) {
  const Value x = op.operand(0);
  if (!isTooNew(op) || x.type().dtype() == DType::Bool || byteSize(x.type().dtype()) == 0) {
    return false;
  }
  auto t = TensorBuilder::forTfl(rewriter);
  return rewriter.replaceWith(op, where, {t.compare(not_equal, x, t.scalarLike(0, x))});
}

// pad(x, paddings of i64) -> pad(x, paddings of i32), since old kernels read any as i32
bool narrowPaddings(Operation& op, Rewriter& rewriter) {
  if (op.operand(1).type().dtype() != DType::I64 || !whyUnfit(op)) return false;
  rewriter.setOperand(op, 1, TensorBuilder::forTfl(rewriter).cast(op.operand(1), DType::I32));
  return true;
}

}  // namespace

void addMissingVersionFits(RewriteSet& rewrites) {
  rewrites.add("unfuse-newer-activation", {transpose_conv, conv_3d, conv_3d_transpose},
               unfuseActivation);
  rewrites.add("convolve-each-group", {conv_2d}, convolveEachGroup);
  rewrites.add("convolve-planes", {conv_3d}, convolvePlanes);
  rewrites.add("gather-from-flat-batches", {gather}, gatherFromFlatBatches);
  rewrites.add("compute-longs-otherwise", {add, mul}, computeLongsOtherwise);
  rewrites.add("find-non-zeros-as-bools", {where}, findNonZerosAsBools);
  rewrites.add("narrow-paddings", {pad, padv2}, narrowPaddings);
}

}  // namespace mini::tfl
