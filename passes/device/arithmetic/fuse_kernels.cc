// Makes the fused ops for which TensorFlow's runtime has kernels.
#include "dialects/tf/attribute_names.h"
#include "dialects/tf/ops.h"
#include "passes/pass.h"

namespace mini::arithmetic {
namespace {

bool runTogether(const Operation& a, const Operation& b) {
  return a.block() == b.block() && a.stringAttr(tf::kDevice) == b.stringAttr(tf::kDevice);
}

// The fused op reads its operands later than the first of its parts did.
bool readsReference(const Operation& op) {
  return std::ranges::any_of(op.operands(), [](Value x) { return x.type().isRef(); });
}

bool hasFusedKernel(const Operation& product, const Operation& sum, const Operation* activation) {
  const DType dtype = product.type().dtype();
  const bool isOnGpu = product.stringAttr(tf::kDevice).find("GPU") != std::string_view::npos;
  if (product.is(tf::MatMul)) return !isOnGpu && (dtype == DType::F32 || dtype == DType::BF16);
  return product.is(tf::Conv2D) && (dtype == DType::F32 || dtype == DType::F64) &&
         product.stringAttr(attr::data_format) == sum.stringAttr(attr::data_format) &&
         (!isOnGpu || (activation && activation->is(tf::Relu)));
}

// activation(BiasAdd(Conv2D(x, w), b)) -> _FusedConv2D(x, w, b), and likewise MatMul
bool fuseBiasAdd(Operation& sum, Rewriter& rewriter) {
  const Operation* product = soleProducer(sum.operand(0));
  if (!product || !runTogether(*product, sum) || readsReference(*product)) return false;
  Operation* activation = sum.result().soleUser();
  if (activation &&
      !(activation->isAnyOf({tf::Elu, tf::Relu, tf::Relu6}) && runTogether(sum, *activation))) {
    activation = nullptr;
  }
  if (!hasFusedKernel(*product, sum, activation)) return false;

  Operation& last = activation ? *activation : sum;
  const bool isConvolution = product->is(tf::Conv2D);
  Operation& fused = rewriter.create(isConvolution ? tf::_FusedConv2D : tf::_FusedMatMul,
                                     {product->operand(0), product->operand(1), sum.operand(1)},
                                     {last.type()}, product->attributes());
  std::vector<std::string> parts = {"BiasAdd"};
  if (activation) parts.emplace_back(activation->def().shortName());
  fused.setLocation(last.location());
  fused.setAttr(attr::fused_ops, rewriter.stringArray(parts));
  fused.setAttr(attr::epsilon, rewriter.f32(0));
  fused.removeAttr(attr::grad_a);
  fused.removeAttr(attr::grad_b);
  if (isConvolution) {
    const Tensor sizes = Tensor::vector(DType::I32, {1, 1, 1, 0});
    fused.setAttr(kOperandSegmentSizes, Attribute::denseArray(rewriter.context(), sizes));
    fused.setAttr(attr::num_args, rewriter.i64(1));
    fused.setAttr("TArgs", rewriter.array({Attribute::ofType(last.type().element())}));
  }
  return rewriter.replace(last, fused);
}

// The inference of a batch norm that gives nothing but this value, to `user`.
Operation* inferringBatchNorm(Value value, const Operation& user) {
  Operation* norm = soleProducer(value, tf::FusedBatchNormV3);
  const bool fits = norm && value.index() == 0 && !norm->boolAttr(attr::is_training) &&
                    norm->stringAttr(attr::data_format).size() == 4 &&
                    norm->operand(1).type().dtype() == DType::F32;
  return fits && runTogether(*norm, user) && !readsReference(*norm) ? norm : nullptr;
}

// Relu(FusedBatchNormV3(x) + side) -> _FusedBatchNormEx(x, side), with or without the sum
bool fuseIntoBatchNorm(Operation& relu, Rewriter& rewriter) {
  Operation* norm = inferringBatchNorm(relu.operand(0), relu);
  Operation* sum = relu.operand(0).producer(tf::AddV2);
  Value side;
  for (size_t i = 0; sum && !norm && i < 2; ++i) {
    side = sum->operand(1 - i);
    // The kernel does not broadcast.
    if (side.type().isStatic() && side.type() == sum->operand(i).type()) {
      norm = inferringBatchNorm(sum->operand(i), *sum);
    }
  }
  if (!norm) return false;
  const bool takesRelu = !sum || (sum->result().hasOneUse() && runTogether(*sum, relu));
  Operation& last = takesRelu ? relu : *sum;
  Values operands = norm->operands().toVector();
  if (sum) operands.push_back(side);
  Types types = norm->results().types();
  types[0] = last.type();
  rewriter.moveTo(last);
  Operation& fused = rewriter.create(tf::_FusedBatchNormEx, operands, types, norm->attributes());
  if (takesRelu) fused.setAttr(attr::activation_mode, rewriter.string("Relu"));
  return rewriter.replace(last, fused.result());
}

}  // namespace

extern const Pass kFusedKernelMatcher = {
    .name = "tf-fused-kernel-matcher",
    .summary = "Fuse Conv2D or MatMul with a bias and an activation",
    .addRewrites =
        [](RewriteSet& rewrites, const PassInstance& /*pass*/) {
          rewrites.add("fuse-bias-into-kernel", {tf::BiasAdd}, fuseBiasAdd);
        },
};

extern const Pass kGpuOpFusion = {
    .name = "tf-gpu-op-fusion",
    .summary = "Fuse a batch norm with the sum and the Relu after it",
    .addRewrites =
        [](RewriteSet& rewrites, const PassInstance& /*pass*/) {
          rewrites.add("fuse-relu-into-batch-norm", {tf::Relu}, fuseIntoBatchNorm);
        },
};

}  // namespace mini::arithmetic
