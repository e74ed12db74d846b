// Gives convolutions, poolings and normalizations the data format that is asked for, or that the
// module's GPUs prefer.
#include <charconv>

#include "dialects/tf/attribute_names.h"
#include "dialects/tf/ops.h"
#include "passes/device/layout/layout.h"
#include "passes/pass.h"

namespace mini::layout {
namespace {

bool namesGpu(std::string_view device) {
  return device.find("GPU:") != device.npos || device.find("/gpu:") != device.npos;
}

// From `#tf_type.gpu_device_metadata<cc_major = 7, cc_minor = 0>`, or a dictionary of those two.
int64_t computeCapability(Attribute metadata) {
  if (const Attribute major = metadata.get("cc_major")) return major.integer();
  const std::string_view text = metadata.string();
  const size_t start = text.find_first_of("0123456789", text.find("cc_major"));
  int64_t major = 0;
  if (start != text.npos) std::from_chars(&text[start], text.data() + text.size(), major);
  return major;
}

struct Gpus {
  explicit Gpus(const Operation* module) {
    constexpr int64_t kFirstWithTensorCores = 7;
    const Attribute devices = module ? module->attr("tf.devices") : Attribute();
    if (!devices) return;
    for (const Attribute name : devices.items()) exist |= namesGpu(name.string());
    haveTensorCores = !exist;
    for (const auto& [name, metadata] : devices.entries()) {
      if (!namesGpu(name.text())) continue;
      exist = true;
      haveTensorCores &= computeCapability(metadata) >= kFirstWithTensorCores;
    }
  }

  bool exist = false;
  bool haveTensorCores = false;
};

bool isPointwise(const Operation& convolution) {
  const Type filter = convolution.operand(1).type();
  const auto areOnes = [&](Identifier name) {
    return std::ranges::all_of(convolution.intsAttr(name), [](int64_t n) { return n == 1; });
  };
  return filter.dim(0) == 1 && filter.dim(1) == 1 && areOnes(attr::strides) &&
         areOnes(attr::dilations);
}

// Empty if the op is as well off as it is.
std::string_view preferredFormat(const Operation& op, const Gpus& gpus) {
  const std::string_view device = op.stringAttr(tf::kDevice);
  const bool hasKind = device.find("device:") != device.npos || device.find("/cpu:") != device.npos;
  if (!gpus.exist || (hasKind && !namesGpu(device))) return {};
  if (op.isAnyOf({tf::AvgPool, tf::DepthwiseConv2dNative, tf::FusedBatchNorm})) return {};
  if (op.is(tf::BiasAdd)) return "NHWC";
  if (op.is(tf::MaxPool)) return "NCHW";
  if (op.isAnyOf({tf::FusedBatchNormV2, tf::FusedBatchNormV3}) && !op.boolAttr(attr::is_training)) {
    return {};
  }
  const DType dtype = op.type().dtype();
  if (dtype == DType::F16 && gpus.haveTensorCores) return "NHWC";
  if (!op.is(tf::Conv2D)) return "NCHW";
  if ((dtype != DType::F16 && dtype != DType::F32) || !op.operand(1).type().hasRank(4)) return {};
  // With the channels last, that is one matrix product.
  return isPointwise(op) ? "NHWC" : "NCHW";
}

// op(x) -> Transpose(op(Transpose(x))), in the other format
void convertFormat(Operation& op, const Images& images, std::string_view format) {
  Builder builder(op);
  if (op.is(tf::Conv2DBackpropInput)) {
    const Value sizes = op.operand(0);
    op.setOperand(0, builder.build(tf::DataFormatVecPermute, {sizes}, sizes.type(),
                                   {{attr::src_format, op.attrOrDefault(attr::data_format)},
                                    {attr::dst_format, builder.string(format)}}));
  }
  const DimsRef order = orderToOtherFormat(op);
  const Value there = builder.constant(tf::Const, Tensor::vector(DType::I64, order));
  for (const size_t i : images.operands) {
    op.setOperand(i, buildTranspose(builder, op.operand(i), there, op));
  }
  for (const Identifier name : {attr::dilations, attr::explicit_paddings}) {
    op.setAttr(name, op.attrOrDefault(name));
  }
  switchFormat(op);
  if (!images.givesImages) return;
  builder.insertAfter(op);
  restoreResult(builder, op,
                builder.constant(tf::Const, Tensor::vector(DType::I64, inverseOrder(order))));
}

std::string_view forcedFormat(const PassInstance& pass) {
  const std::string_view format = pass.option("force-data-format");
  if (format.empty() || format == "NHWC" || format == "NCHW") return format;
  fail("option 'force-data-format' of '{}' is NHWC or NCHW, not '{}'", pass.pass().name, format);
}

bool runAssignment(Operation& root, PassInstance& pass) {
  assignFormats(root, forcedFormat(pass));
  return true;
}

bool runOptimization(Operation& root, PassInstance& pass) {
  const std::string_view forced = forcedFormat(pass);
  assignFormats(root, forced);
  moveTransposesToStart(root);
  // An op that took in a transpose by changing its format would no longer have the forced one.
  const Absorbing absorbing = forced.empty() ? Absorbing::AxesAndFormats : Absorbing::Axes;
  moveTransposesToEnd(root, pass.flag("skip-fold-transpose-in-ops") ? Absorbing::None : absorbing);
  return true;
}

constexpr PassOption kFormatOptions[] = {
    {"force-data-format", "", "NHWC or NCHW; by default, what suits the GPUs in `tf.devices`"},
    {"skip-fold-transpose-in-ops", "false", "Leave the transposes before paddings and reductions"},
};

}  // namespace

void assignFormats(Operation& root, std::string_view forced) {
  const Gpus gpus(root.has(Trait::SymbolScope) ? &root : root.parent());
  root.walk([&](Operation& op) {
    const Images* images = imagesOf(op);
    if (!images) return;
    const std::string_view format = forced.empty() ? preferredFormat(op, gpus) : forced;
    if (!format.empty() && format != op.stringAttr(attr::data_format)) {
      convertFormat(op, *images, format);
    }
  });
}

extern const Pass kLayoutAssignment = {
    .name = "tf-layout-assignment",
    .summary = "Change the data format of ops on images, with transposes around each",
    .scope = Pass::Scope::Any,
    .options = Span<PassOption>(kFormatOptions).first(1),
    .run = runAssignment,
};

extern const Pass kLayoutOptimization = {
    .name = "tf-layout-optimization",
    .summary = "Assign data formats, and move the transposes until most cancel",
    .scope = Pass::Scope::Any,
    .options = kFormatOptions,
    .run = runOptimization,
};

}  // namespace mini::layout
