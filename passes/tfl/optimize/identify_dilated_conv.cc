// The pass tfl-identify-dilated-conv. TensorFlow writes a dilated convolution as
//
//   SpaceToBatchND -> [ExpandDims] -> convolution -> [Squeeze] -> [BiasAdd] -> BatchToSpaceND
//
// which equals one with dilations, on an input that is padded by the paddings less the crops.
#include "dialects/kernels/window.h"
#include "dialects/tensor_builder.h"
#include "dialects/tf/ops.h"
#include "dialects/tf/window_attributes.h"
#include "passes/pass.h"

namespace mini::tfl {
namespace {

constexpr PassOption kDilationOptions[] = {
    {"dynamic-batch", "false", "Also rewrite convolutions whose batch size is dynamic"},
};

struct Chain {
  Operation* toBatch = nullptr;
  Operation* expand = nullptr;
  Operation* conv = nullptr;
  Operation* squeeze = nullptr;
  Operation* bias = nullptr;
  int64_t addedAxis = -1;  // by `expand`
};

// If `value` comes from that op, gives the op, and moves `value` on to its first operand.
Operation* stepBack(Value& value, const OpDef& def) {
  Operation* op = soleProducer(value, def);
  if (op) value = op->operand(0);
  return op;
}

void skipEmptyPad(Value& value) {
  const Operation* pad = value.producer(tf::Pad);
  if (pad && constantSplat(pad->operand(1)) == 0) stepBack(value, tf::Pad);
}

std::optional<int64_t> addedAxisOf(const Chain& chain) {
  const std::optional<int64_t> added = constantInt(chain.expand->operand(1));
  const Dims removed = chain.squeeze->intsAttr(attr::squeeze_dims);
  if (!added || removed.size() != 1) return std::nullopt;
  const std::optional<int64_t> axis = normalizeAxis(*added, 4);
  return axis != 0 && axis == normalizeAxis(removed.front(), 4) ? axis : std::nullopt;
}

std::optional<Chain> matchChain(Operation& toSpace) {
  Chain chain;
  Value value = toSpace.operand(0);
  chain.bias = stepBack(value, tf::BiasAdd);
  skipEmptyPad(value);
  chain.squeeze = stepBack(value, tf::Squeeze);
  chain.conv = stepBack(value, tf::Conv2D);
  if (!chain.conv) chain.conv = stepBack(value, tf::DepthwiseConv2dNative);
  chain.expand = stepBack(value, tf::ExpandDims);
  chain.toBatch = value.producer(tf::SpaceToBatchND);
  if (!chain.conv || !chain.toBatch || !chain.expand != !chain.squeeze) return std::nullopt;
  if (!chain.toBatch->operand(0).type().hasRank(chain.expand ? 3 : 4)) return std::nullopt;
  if (chain.expand) {
    const std::optional<int64_t> axis = addedAxisOf(chain);
    if (!axis) return std::nullopt;
    chain.addedAxis = *axis;
  }
  // A bias must go along the channels, which are not shuffled.
  if (chain.bias && (chain.addedAxis == 3 || tf::hasChannelsFirst(*chain.bias)))
    return std::nullopt;
  return chain;
}

bool isPlain(Operation& conv) {
  const Dims ones = {1, 1};
  return !tf::hasChannelsFirst(conv) && conv.stringAttr(attr::padding) == "VALID" &&
         tf::spatialAttribute(conv, attr::strides, 2) == ones &&
         tf::spatialAttribute(conv, attr::dilations, 2) == ones;
}

// For the height and the width.
struct Dilation {
  Dims rates;
  Dims paddings;  // before and after each
};

std::optional<Dilation> dilationOf(const Chain& chain, Operation& toSpace) {
  const std::optional<Dims> block = constantInts(chain.toBatch->operand(1));
  const std::optional<Dims> paddings = constantInts(chain.toBatch->operand(2));
  const std::optional<Dims> crops = constantInts(toSpace.operand(2));
  const size_t count = chain.addedAxis == 1 || chain.addedAxis == 2 ? 1 : 2;
  if (!block || block != constantInts(toSpace.operand(1)) || block->size() != count) return {};
  if (!paddings || !crops || paddings->size() != 2 * count || crops->size() != 2 * count) return {};
  if (!tf::areWithin(*block, 1) || !tf::areWithin(*paddings, 0)) return {};

  Dilation dilation = {.rates = {1, 1}, .paddings = Dims(4, 0)};
  const size_t first = chain.addedAxis == 1 ? 1 : 0;
  for (size_t i = 0; i < 2 * count; ++i) {
    if ((*crops)[i] < 0 || (*paddings)[i] < (*crops)[i]) return {};
    dilation.rates[first + i / 2] = (*block)[i / 2];
    dilation.paddings[2 * first + i] = (*paddings)[i] - (*crops)[i];
  }
  return dilation;
}

bool isSamePadding(const Dilation& dilation, Type filter) {
  for (size_t axis = 0; axis < 2; ++axis) {
    const kernels::Window window = {.size = filter.dim(axis), .dilation = dilation.rates[axis]};
    const kernels::Padding given = {dilation.paddings[2 * axis], dilation.paddings[2 * axis + 1]};
    if (kernels::samePadding(kDynamic, window) != given) return false;
  }
  return true;
}

Type withAddedAxis(Type type, int64_t axis) {
  if (axis < 0 || !type.hasRank(3)) return type;
  Dims shape = type.shape().toVector();
  shape.insert(shape.begin() + axis, 1);
  return type.withShape(shape);
}

Value repeatOn(Builder& builder, Operation* op, Value x, Type type) {
  if (!op) return x;
  Values operands = op->operands().toVector();
  operands[0] = x;
  builder.setLocation(op->location());
  return builder.build(op->def(), operands, type, op->attributes());
}

bool identifyDilatedConv(Operation& toSpace, Rewriter& rewriter, bool takesDynamicBatch) {
  const std::optional<Chain> chain = matchChain(toSpace);
  if (!chain || !isPlain(*chain->conv)) return false;
  const std::optional<Dilation> dilation = dilationOf(*chain, toSpace);
  Value x = chain->toBatch->operand(0);
  if (!dilation || x.type().dim(-1) == kDynamic) return false;
  if (x.type().dim(0) == kDynamic && !takesDynamicBatch) return false;

  x = repeatOn(rewriter, chain->expand, x, withAddedAxis(x.type(), chain->addedAxis));
  const bool isSame = isSamePadding(*dilation, chain->conv->operand(1).type());
  if (const Dims& amounts = dilation->paddings; !isSame) {
    x = TensorBuilder::forTf(rewriter).pad(
        x, {0, 0, amounts[0], amounts[1], amounts[2], amounts[3], 0, 0});
  }
  x = repeatOn(rewriter, chain->conv, x, withAddedAxis(toSpace.type(), chain->addedAxis));
  x.producer()->setAttr(attr::dilations,
                        rewriter.i64Array(tf::withBatchAndChannels(dilation->rates)));
  x.producer()->setAttr(attr::padding, rewriter.string(isSame ? "SAME" : "VALID"));
  x = repeatOn(rewriter, chain->squeeze, x, toSpace.type());
  return rewriter.replace(toSpace, repeatOn(rewriter, chain->bias, x, toSpace.type()));
}

void addDilationRewrites(RewriteSet& rewrites, const PassInstance& pass) {
  const bool takesDynamicBatch = pass.flag("dynamic-batch");
  rewrites.add("identify-dilated-conv", {tf::BatchToSpaceND},
               [takesDynamicBatch](Operation& op, Rewriter& rewriter) {
                 return identifyDilatedConv(op, rewriter, takesDynamicBatch);
               });
}

}  // namespace

extern const Pass kIdentifyDilatedConv = {
    .name = "tfl-identify-dilated-conv",
    .summary = "Turn a convolution between SpaceToBatchND and BatchToSpaceND into a dilated one",
    .options = kDilationOptions,
    .addRewrites = addDilationRewrites,
};

}  // namespace mini::tfl
