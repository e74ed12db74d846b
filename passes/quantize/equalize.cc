// One scale serves all channels of a tensor, so a narrow channel gets few steps. Where layers make
// the tensor and layers take it, their weights can widen that channel and narrow it again.
#include <cmath>

#include "dialects/tfl/ops.h"
#include "ir/matchers.h"
#include "passes/quantize/calibrate.h"

namespace mini::quantize {
namespace {

using Gains = std::vector<float>;

// Tensors whose channels must be scaled alike. Element i is in channel i % channels.
struct Chain {
  Values values;
  std::vector<Layer> sources;
  std::vector<Layer> sinks;
  bool isBlocked = false;
};

// relu(g * x) = g * relu(x). So it is for relu6 too, since no channel is taken past the range.
bool commutesWithGain(const Operation& op) {
  const std::string_view activation = op.stringAttr(attr::fused_activation_function);
  return activation.empty() || activation == "NONE" || activation == "RELU" ||
         activation == "RELU6";
}

bool slicesOnlyEarlierAxes(Operation& op) {
  const std::optional<Dims> strides = constantInts(op.operand(3));
  const int64_t last = op.operand(0).type().rank() - 1;
  return strides && std::count(strides->begin(), strides->end(), 1) == std::ssize(*strides) &&
         op.intAttr(attr::ellipsis_mask) == 0 && op.intAttr(attr::new_axis_mask) == 0 &&
         last < 31 && (op.intAttr(attr::shrink_axis_mask) >> last & 1) == 0;
}

bool reducesOnlyEarlierAxes(Operation& op) {
  const std::optional<Dims> axes = constantInts(op.operand(1));
  return axes && std::none_of(axes->begin(), axes->end(), [&](int64_t axis) {
           return axis == -1 || axis == op.operand(0).type().rank() - 1;
         });
}

// Whether scaling a channel of its real operands scales just that channel of its result.
bool handsChannelsOn(Operation& op) {
  if (op.isAnyOf({tfl::reshape, tfl::squeeze, tfl::expand_dims})) return true;
  if (op.numResults() != 1 || op.type().dim(-1) <= 0 || !commutesWithGain(op)) return false;
  for (const Value operand : op.operands()) {
    if (isReal(operand) && operand.type().dim(-1) != op.type().dim(-1)) return false;
  }
  if (op.is(tfl::strided_slice)) return slicesOnlyEarlierAxes(op);
  if (op.isAnyOf({tfl::mean, tfl::sum, tfl::reduce_max})) return reducesOnlyEarlierAxes(op);
  return op.isAnyOf({tfl::relu, tfl::leaky_relu, tfl::add, tfl::sub, tfl::pad, tfl::mirror_pad,
                     tfl::slice, tfl::max_pool_2d, tfl::average_pool_2d, tfl::resize_bilinear,
                     tfl::resize_nearest_neighbor, tfl::space_to_batch_nd, tfl::batch_to_space_nd});
}

class Equalizer {
 public:
  Equalizer(Operation& module, Calibration& calibration, const Settings& settings)
      : calibration_(calibration), settings_(settings), sharing_(layersThatShareWeights(module)) {
    module.walk([&](Operation& op) { link(op); });
  }

  void run() {
    for (const Chain& chain : chains_) {
      if (chain.isBlocked || chain.sources.empty() || chain.sinks.empty()) continue;
      const Gains gains = bestGains(chain);
      if (gains.empty()) continue;
      for (const Layer& layer : chain.sources) outputGains_[layer.op] = gains;
      for (const Layer& layer : chain.sinks) inputGains_[layer.op] = gains;
      for (const Value value : chain.values) scaleStatistics(calibration_.statistics[value], gains);
    }
    for (const Layer& layer : layers_) rescale(layer);
  }

 private:
  // A value that no linked op made cannot be scaled.
  size_t chainOf(Value value, bool isMade = false) {
    if (chainIndex_.insert(value, chains_.size())) {
      chains_.push_back(
          {.values = {value}, .isBlocked = !isMade || !calibration_.statistics.contains(value)});
    }
    return chainIndex_.lookup(value);
  }

  void merge(size_t into, size_t from) {
    if (into == from) return;
    if (chains_[into].values.size() < chains_[from].values.size()) std::swap(into, from);
    const Chain gone = std::exchange(chains_[from], {});
    Chain& chain = chains_[into];
    for (const Value value : gone.values) chainIndex_[value] = into;
    chain.values.insert(chain.values.end(), gone.values.begin(), gone.values.end());
    chain.sources.insert(chain.sources.end(), gone.sources.begin(), gone.sources.end());
    chain.sinks.insert(chain.sinks.end(), gone.sinks.begin(), gone.sinks.end());
    chain.isBlocked |= gone.isBlocked;
  }

  bool isAdjustable(const Layer& layer) const {
    return layer.weights() && !sharing_.contains(layer.op) &&
           !layer.filter().value().producer()->attr(kTrainedScales);
  }

  void link(Operation& op) {
    if (op.isAnyOf({tfl::shape, tfl::rank})) return;
    const std::optional<Layer> layer = Layer::of(op);
    if (layer && isAdjustable(*layer)) {
      layers_.push_back(*layer);
      const Tensor* bias = constantTensor(layer->bias().value());
      const bool isBiasPlain =
          !layer->hasBias() || (bias && bias->size() == layer->geometry.outputs);
      if (!isBiasPlain) chains_[chainOf(layer->bias().value())].isBlocked = true;
      chains_[chainOf(layer->input().value())].sinks.push_back(*layer);
      chains_[chainOf(op.result(), isBiasPlain && commutesWithGain(op))].sources.push_back(*layer);
      return;
    }
    const bool handsOn = op.numResults() == 1 && isReal(op.result()) && handsChannelsOn(op);
    for (const Value operand : op.operands()) {
      if (!isReal(operand)) continue;
      const size_t chain = chainOf(operand);
      if (handsOn) {
        merge(chainOf(op.result(), true), chain);
      } else {
        chains_[chain].isBlocked = true;
      }
    }
  }

  // By how much each channel can grow before any tensor of the chain needs a wider range. Empty if
  // the tensors and layers do not agree on the channels.
  Gains roomOf(const Chain& chain) const {
    // Other data will pass a channel's own extremes more often than those of the whole tensor.
    constexpr double kMargin = 1.25;
    constexpr double kLeastShare = 1. / 128;
    const int64_t channels = chain.sources.front().geometry.outputs;
    for (const Layer& layer : chain.sources) {
      if (layer.geometry.outputs != channels) return {};
    }
    for (const Layer& layer : chain.sinks) {
      if (layer.geometry.inputs() % channels != 0) return {};
    }
    std::vector<double> shares(channels);
    for (const Value value : chain.values) {
      const kernels::ChannelStatistics& statistics = *calibration_.statistics.find(value);
      if (statistics.least.size() % channels != 0) return {};
      const Interval range = statistics.range();
      for (size_t i = 0; i < statistics.least.size(); ++i) {
        double& share = shares[i % channels];
        if (statistics.most[i] > 0) share = std::max(share, statistics.most[i] / range.high);
        if (statistics.least[i] < 0) share = std::max(share, statistics.least[i] / range.low);
      }
    }
    // A channel that hardly ever fired may yet do so like the others.
    std::vector<double> sorted = shares;
    std::sort(sorted.begin(), sorted.end());
    const double doubt = std::max(sorted[channels / 2] / 4, kLeastShare);
    Gains room;
    for (const double share : shares) {
      room.push_back(static_cast<float>(1 / std::min(1., kMargin * share + doubt)));
    }
    return room;
  }

  // Wider channels lose less themselves, but the weights that they meet lose more.
  double noiseOf(const Layer& sink, Span<float> gains) const {
    const kernels::ChannelStatistics& input = *calibration_.statistics.find(sink.input().value());
    std::vector<float> meanSquares = input.squares;
    const auto rows = static_cast<float>(input.count) / static_cast<float>(meanSquares.size());
    for (float& square : meanSquares) square /= rows;
    const double steps = settings_.precision == Precision::Int8 ? 255 : 32767;
    const bool isPerTensor = settings_.options.perTensor || !sink.allowsScalePerChannel();
    return kernels::roundingNoise(sink.geometry, *sink.weights(), meanSquares, gains,
                                  input.range().withZero().width() / steps, isPerTensor);
  }

  Gains bestGains(const Chain& chain) const {
    const Gains room = roomOf(chain);
    if (room.empty()) return {};
    std::vector<double> before;
    for (const Layer& sink : chain.sinks) before.push_back(noiseOf(sink, {}));
    Gains best;
    double leastNoise = 0.95;  // less than that is not worth a change
    for (const float strength : {0.5F, 0.75F, 1.F}) {
      Gains gains = room;
      for (float& gain : gains) gain = std::pow(gain, strength);
      double noise = 0;
      for (size_t i = 0; i < before.size(); ++i) {
        noise += noiseOf(chain.sinks[i], gains) / before[i] / static_cast<double>(before.size());
      }
      if (!(noise < leastNoise)) break;
      leastNoise = noise;
      best = gains;
    }
    return best;
  }

  static void scaleStatistics(kernels::ChannelStatistics& statistics, const Gains& gains) {
    for (size_t i = 0; i < statistics.least.size(); ++i) {
      const float gain = gains[i % gains.size()];
      statistics.least[i] *= gain;
      statistics.most[i] *= gain;
      statistics.squares[i] *= gain * gain;
    }
  }

  static void replaceConstant(Use& use, const Tensor& tensor) {
    Operation& old = *use.value().producer();
    use.set(Builder(old).constant(old.def(), tensor));
    if (old.isUnused()) old.erase();
  }

  void rescale(const Layer& layer) const {
    const Gains outputs = outputGains_.lookup(layer.op);
    const Gains inputs = inputGains_.lookup(layer.op);
    if (outputs.empty() && inputs.empty()) return;
    replaceConstant(layer.filter(),
                    kernels::rescaleWeights(layer.geometry, *layer.weights(), outputs, inputs));
    if (outputs.empty() || !layer.hasBias()) return;
    const Tensor& bias = *constantTensor(layer.bias().value());
    std::vector<double> scaled = bias.floats();
    for (size_t i = 0; i < scaled.size(); ++i) scaled[i] *= outputs[i];
    replaceConstant(layer.bias(), Tensor::ofFloats(DType::F32, bias.shape(), scaled));
  }

  Calibration& calibration_;
  const Settings& settings_;
  HashSet<const Operation*> sharing_;
  std::vector<Layer> layers_;
  std::vector<Chain> chains_;
  HashMap<Value, size_t> chainIndex_;
  HashMap<const Operation*, Gains> outputGains_;
  HashMap<const Operation*, Gains> inputGains_;
};

}  // namespace

void equalizeChannels(Operation& module, Calibration& calibration, const Settings& settings) {
  Equalizer(module, calibration, settings).run();
}

}  // namespace mini::quantize
