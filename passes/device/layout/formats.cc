// Changes the data format of one op.
#include "dialects/tf/attribute_names.h"
#include "dialects/tf/ops.h"
#include "dialects/tf/window_attributes.h"
#include "ir/matchers.h"
#include "passes/device/layout/layout.h"

namespace mini::layout {
namespace {

constexpr size_t kFirst[] = {0};
constexpr size_t kThird[] = {2};
constexpr size_t kFirstTwo[] = {0, 1};
constexpr size_t kFirstAndThird[] = {0, 2};

constexpr Images kImages[] = {
    {tf::AvgPool, kFirst},
    {tf::BiasAdd, kFirst},
    {tf::Conv2D, kFirst},
    {tf::Conv2DBackpropFilter, kFirstAndThird, false},
    {tf::Conv2DBackpropInput, kThird},
    {tf::DepthwiseConv2dNative, kFirst},
    {tf::FusedBatchNorm, kFirst},
    {tf::FusedBatchNormGradV3, kFirstTwo},
    {tf::FusedBatchNormV2, kFirst},
    {tf::FusedBatchNormV3, kFirst},
    {tf::MaxPool, kFirst},
};

constexpr std::pair<Identifier, size_t> kListsByAxis[] = {
    {attr::strides, 1}, {attr::dilations, 1}, {attr::ksize, 1}, {attr::explicit_paddings, 2}};

Type permuted(Type type, DimsRef order) {
  return type.hasRank() ? type.withShape(permute(type.shape(), order)) : type;
}

}  // namespace

const Images* imagesOf(const Operation& op) {
  const Images* found = std::ranges::find(kImages, &op.def(), [](auto& row) { return &row.op; });
  const std::string_view format = op.stringAttr(attr::data_format);
  if (found == std::end(kImages) || (format != "NHWC" && format != "NCHW")) return nullptr;
  // Only a bias can be added to a tensor of another rank.
  const auto fits = [&](Type type) {
    return type.hasRank(4) || (!type.hasRank() && !op.is(tf::BiasAdd));
  };
  for (const size_t index : found->operands) {
    if (!fits(op.operand(index).type())) return nullptr;
  }
  if (op.type().hasRank() && !op.type().hasRank(4)) return nullptr;
  for (const auto& [name, width] : kListsByAxis) {
    const size_t size = op.intsAttr(name).size();
    if (size != 0 && size != 4 * width) return nullptr;
  }
  return found;
}

DimsRef orderToOtherFormat(const Operation& op) {
  return op.stringAttr(attr::data_format) == "NHWC" ? tf::kToChannelsFirst : tf::kToChannelsLast;
}

void switchFormat(Operation& op) {
  const Builder builder(op);
  for (const auto& [name, width] : kListsByAxis) {
    const Dims list = op.intsAttr(name);
    if (!op.attr(name) || list.empty()) continue;
    op.setAttr(name, builder.i64Array(permuteGroups(list, orderToOtherFormat(op), width)));
  }
  const bool wasLast = op.stringAttr(attr::data_format) == "NHWC";
  op.setAttr(attr::data_format, builder.string(wasLast ? "NCHW" : "NHWC"));
}

Dims permuteGroups(DimsRef list, DimsRef order, size_t width) {
  Dims result;
  for (const int64_t axis : order) {
    for (size_t i = 0; i < width; ++i) result.push_back(list[axis * width + i]);
  }
  return result;
}

Value buildTranspose(Builder& builder, Value x, Value order, const Operation& placedLike) {
  const bool isPlaced = !placedLike.stringAttr(tf::kDevice).empty();
  return builder.build(tf::Transpose, {x, order},
                       permuted(x.type().withRef(false), *constantInts(order)),
                       {{tf::kDevice, isPlaced ? placedLike.attr(tf::kDevice) : Attribute()}});
}

void restoreResult(Builder& builder, Operation& op, Value order) {
  const Value result = op.result();
  retype(op, permuted(result.type(), inverseOrder(*constantInts(order))));
  const Value restored = buildTranspose(builder, result, order, op);
  result.replaceAllUsesWith(restored);
  restored.producer()->setOperand(0, result);
}

void retype(Operation& op, Type type) {
  op.result().setType(type);
  op.removeAttr("_output_shapes");
}

}  // namespace mini::layout
