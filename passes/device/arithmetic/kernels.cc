// Evaluates the ops that only the passes of this set make.
#include "dialects/tf/evaluating.h"
#include "passes/evaluator/set_kernels.h"

namespace mini::arithmetic {
namespace {

void activate(Evaluation& e, std::string_view name) {
  constexpr std::pair<std::string_view, tf::Unary> kActivations[] = {
      {"Elu", tf::Unary::Elu}, {"Relu", tf::Unary::Relu}, {"Relu6", tf::Unary::Relu6}};
  for (const auto& [known, activation] : kActivations) {
    if (known == name) return e.set(tf::apply(e, activation, e.result()));
  }
  fail("there is no kernel that fuses '{}'", name);
}

void runFusedProduct(Evaluation& e) {
  const Span<Attribute> parts =
      e.op.attr(attr::fused_ops) ? e.op.attr(attr::fused_ops).items() : Span<Attribute>();
  if (parts.empty() || parts[0].string() != "BiasAdd" || e.numInputs() != 3) {
    fail("there is no kernel that fuses other than a bias and an activation");
  }
  const bool isConvolution = e.op.is(tf::_FusedConv2D);
  e.require(!isConvolution || (e.op.stringAttr(attr::filter_format) == "HWIO" &&
                               e.op.stringAttr(attr::data_format) != "NCHW_VECT_C"));
  (isConvolution ? tf::Conv2D : tf::MatMul).evaluate(e);
  const Tensor& bias = e.input(2);
  const bool isSecond = tf::hasChannelsFirst(e.op);
  e.require(bias.rank() == 1 && bias.size() == e.result().dim(isSecond ? 1 : -1));
  e.set(tf::apply(e, tf::Binary::Add, e.result(),
                  isSecond ? bias.reshaped({bias.size(), 1, 1}) : bias));
  for (const Attribute part : parts.dropFirst()) activate(e, part.string());
}

void runFusedBatchNorm(Evaluation& e) {
  constexpr size_t kFirstSide = 5;
  tf::FusedBatchNormV3.evaluate(e);
  for (const Tensor& side : e.inputs(kFirstSide)) {
    e.require(side.shape() == e.result().shape());
    e.set(tf::apply(e, tf::Binary::Add, e.result(), side));
  }
  const std::string_view activation = e.op.stringAttr(attr::activation_mode);
  if (activation != "Identity") activate(e, activation);
}

// A list without the batch and the channels has only the spatial axes.
void runVectorPermutation(Evaluation& e) {
  std::string from(e.op.stringAttr(attr::src_format));
  std::string to(e.op.stringAttr(attr::dst_format));
  const Tensor& x = e.input(0);
  e.require(x.rank() > 0);
  for (std::string* format : {&from, &to}) {
    if (x.dim(0) == std::ssize(*format)) continue;
    std::erase_if(*format, [](char axis) { return axis == 'N' || axis == 'C'; });
  }
  e.require(x.dim(0) == std::ssize(from) && std::ranges::is_permutation(from, to));
  const Dims given = x.ints();
  const size_t width = given.size() / std::max<size_t>(from.size(), 1);
  Dims permuted;
  for (const char axis : to) {
    for (size_t i = 0; i < width; ++i) permuted.push_back(given[from.find(axis) * width + i]);
  }
  tf::setInts(e, x.shape(), permuted);
}

constexpr OpKernel kFusedKernelList[] = {
    {tf::DataFormatVecPermute, runVectorPermutation},
    {tf::_FusedBatchNormEx, runFusedBatchNorm},
    {tf::_FusedConv2D, runFusedProduct},
    {tf::_FusedMatMul, runFusedProduct},
};

}  // namespace

extern const SetKernels kFusedKernels = {kFusedKernelList};

}  // namespace mini::arithmetic
