#include "passes/quantize/scales.h"

#include "dialects/tfl/ops.h"
#include "ir/matchers.h"
#include "passes/quantize/layer.h"

namespace mini::quantize {
namespace {

// Sixteen bits can spare some room for values beyond those that calibration saw.
constexpr double kHeadroom = 1.5;
// A tensor that others read too gives up no more than this of its resolution for a shared scale.
constexpr double kMostCoarsening = 2.5;
// Kernels take a rescaling by less than 128, and a finer result would hold nothing more.
constexpr double kMostRescaling = 100;

// Tensors with one type.
struct Family {
  size_t parent = 0;
  size_t size = 1;
  Interval range;
  Type fixed;
  bool isTrained = false;
  bool isComputed = false;  // some kernel rescales to it
  Type element;
};

bool fitsWithin(Interval range, Type element) {
  const Interval held = rangeOf(element);
  const double slack = 1.5 * scaleOf(element);
  return range.low >= held.low - slack && range.high <= held.high + slack;
}

// Beyond this, the op's result no longer changes at that precision.
Interval unsaturatedRange(const Operation& op, Precision precision) {
  const bool isWide = precision == Precision::Int16;
  if (op.is(tfl::logistic)) return isWide ? Interval{-11, 11} : Interval{-6.3, 6.3};
  if (op.is(tfl::tanh)) return isWide ? Interval{-6, 6} : Interval{-3.2, 3.2};
  if (op.is(tfl::hard_swish)) return {-3.1, Interval::kInfinity};
  if (op.is(tfl::gelu)) return {-4.5, Interval::kInfinity};
  // A negative operand would stop the interpreter.
  if (op.isAnyOf({tfl::rsqrt, tfl::sqrt})) return {0, Interval::kInfinity};
  return Interval::all();
}

class ScaleChooser {
 public:
  ScaleChooser(const Graph& graph, const RangeTables& ranges, const Precisions& precisions)
      : graph_(graph),
        nodes_(graph.nodes()),
        context_(graph.module().context()),
        ranges_(ranges),
        precisions_(precisions) {}

  Scales choose() {
    for (size_t i = nodes_.size(); i-- > 0;) {
      if (isQuantized(i)) addFamilies(i);
    }
    for (size_t i = 0; i < nodes_.size(); ++i) {
      if (isQuantized(i) && tiesScales(i)) tieInputs(i);
    }
    // A scale that one op coarsens may be an earlier op's operand, through a tie.
    constexpr int kMostRounds = 8;
    for (int round = 0; round < kMostRounds && keepWithinLimits(); ++round) continue;

    Scales scales;
    for (size_t i = 0; i < nodes_.size(); ++i) {
      if (!isQuantized(i)) continue;
      for (const Value output : nodes_[i].outputs) scales.given[output] = elementOf(output);
      for (const Use* input : nodes_[i].inputs) scales.wanted[input] = wantedBy(i, *input);
    }
    return scales;
  }

 private:
  bool isQuantized(size_t node) const {
    return node != Graph::kNone && precisions_[node] != Precision::Float;
  }

  bool tiesScales(size_t index) const {
    const Node& node = nodes_[index];
    if (node.outputs.empty()) return false;
    return node.sharesScale() || node.role == Node::Role::Trained ||
           (node.op->is(tfl::sum) && precisions_[index] == Precision::Int16);
  }

  Interval calibrated(Value value, Precision precision) const {
    const Interval seen = ranges_.seen.lookup(value).withZero();
    if (constantTensor(value)) return seen;
    if (precision == Precision::Int16) return {seen.low * kHeadroom, seen.high * kHeadroom};
    const Interval* searched = ranges_.forInt8.find(value);
    return searched ? *searched : seen;
  }

  // The part of a value's range that makes a difference to this user.
  Interval demandOf(const Use& use) const {
    const size_t index = graph_.consumer(use);
    if (!isQuantized(index) || nodes_[index].role == Node::Role::Carrier) return Interval::all();
    const Node& node = nodes_[index];
    if (node.role == Node::Role::Trained) return rangeOf(node.prescribed);
    if (use.user().isAnyOf({tfl::shape, tfl::rank})) return {};
    const bool isSum = node.op->isAnyOf({tfl::add, tfl::sub});
    if (node.kind != Kind::Selects && !isSum) return unsaturatedRange(*node.op, precisions_[index]);
    Interval result;
    for (const Value output : node.outputs) {
      if (!needed_.contains(output)) return Interval::all();
      result = result.joined(needed_.lookup(output));
    }
    // The indices of the greatest elements depend on those too.
    if (node.op->is(tfl::topk_v2)) return Interval::all();
    if (!isSum) return result;
    const bool isFirst = use.operandIndex() == 0;
    const Interval other = calibrated(node.op->operand(isFirst ? 1 : 0), precisions_[index]);
    if (node.op->is(tfl::add)) return {result.low - other.high, result.high - other.low};
    if (isFirst) return {result.low + other.low, result.high + other.high};
    return {other.low - result.high, other.high - result.low};
  }

  Interval neededOf(Value value, Interval range) const {
    Interval demand;
    for (const Use& use : value.uses()) demand = demand.joined(demandOf(use));
    return range.clamped(demand.withZero());
  }

  void addFamilies(size_t index) {
    const Node& node = nodes_[index];
    // Calibration may not have met every row of a table, nor both sides of a choice.
    Interval constants;
    if (node.kind == Kind::Selects && !node.op->isAnyOf({tfl::maximum, tfl::minimum})) {
      for (const Use* input : node.inputs) {
        if (!constantTensor(input->value())) continue;
        const Interval range = ranges_.seen.lookup(input->value());
        const bool isMask = node.op->isAnyOf({tfl::select, tfl::select_v2}) && range.low <= kMasked;
        if (!isMask) constants = constants.joined(range);
      }
    }
    for (const Value output : node.outputs) {
      Interval range = calibrated(output, precisions_[index]).joined(constants);
      // An LSTM reads its own result.
      if (node.kind != Kind::Recurrent) range = neededOf(output, range);
      needed_[output] = range;
      if (!tiesScales(index) || output == node.outputs.front()) {
        families_.push_back({.parent = families_.size()});
      }
      Family& family = families_.back();
      family.range = family.range.joined(range);
      family.isTrained = node.role == Node::Role::Trained;
      family.isComputed = !tiesScales(index) && node.kind != Kind::Fixed;
      if (node.kind == Kind::Fixed) {
        family.fixed = fixedElement(node, precisions_[index]);
        family.range = needed_[output] = rangeOf(family.fixed);
      }
      familyIndex_[output] = families_.size() - 1;
    }
    // What is averaged or summed must fit too, even if it comes from floats.
    if (tiesScales(index) && node.kind != Kind::Selects && node.role == Node::Role::Op) {
      families_.back().range =
          families_.back().range.joined(calibrated(node.inputs[0]->value(), precisions_[index]));
    }
  }

  Family& familyOf(Value value) {
    size_t index = familyIndex_.lookup(value);
    while (families_[index].parent != index) {
      index = families_[index].parent = families_[families_[index].parent].parent;
    }
    return families_[index];
  }

  bool arrivesAt(Value value, Precision precision) const {
    const size_t producer = graph_.producer(value);
    return producer != Graph::kNone && precisions_[producer] == precision;
  }

  bool mayShare(const Node& node, Value input, const Family& from, const Family& to) const {
    if (from.fixed && to.fixed) return from.fixed == to.fixed;
    const bool isAlone = node.inputs.size() == 1 && node.role != Node::Role::Carrier;
    if (from.fixed || to.fixed) {
      const Family& fixed = from.fixed ? from : to;
      const Family& free = from.fixed ? to : from;
      // The results of such an op are among its operand's values.
      if (from.fixed && isAlone && !node.op->is(tfl::sum)) return true;
      return fitsWithin(free.range, fixed.fixed) && (fixed.isTrained || !free.isComputed);
    }
    if (node.inputs.size() == 1 || (from.size == 1 && input.hasOneUse())) return true;
    return from.range.joined(to.range).width() <= kMostCoarsening * from.range.width();
  }

  void tieInputs(size_t index) {
    const Node& node = nodes_[index];
    for (const Use* input : node.inputs) {
      if (!arrivesAt(input->value(), precisions_[index])) continue;
      Family& from = familyOf(input->value());
      Family& to = familyOf(node.outputs.front());
      if (&from == &to || !mayShare(node, input->value(), from, to)) continue;
      from.parent = to.parent;
      to.size += from.size;
      to.range = to.range.joined(from.range);
      to.isTrained |= from.isTrained;
      to.isComputed |= from.isComputed;
      if (from.fixed) to.fixed = from.fixed;
    }
  }

  Type elementOf(Value value) {
    Family& family = familyOf(value);
    if (!family.element) {
      family.element =
          family.fixed ? family.fixed
                       : elementFor(context_, family.range, precisions_[graph_.producer(value)]);
    }
    return family.element;
  }

  Type wantedBy(size_t index, const Use& use) {
    const Node& node = nodes_[index];
    const Precision precision = precisions_[index];
    const Value value = use.value();
    if (node.role == Node::Role::Trained) return node.prescribed;
    if (tiesScales(index)) return elementOf(node.outputs.front());
    if (node.kind == Kind::Weights && use.operandIndex() == 1) {
      const Interval range = calibrated(value, Precision::Int8);
      const double largest = std::max(-range.low, range.high);
      return uniformElement(context_, 8, (largest > 0 ? largest : 1) / kernels::kLargestWeight);
    }
    const bool readsShapeOnly = use.user().isAnyOf({tfl::shape, tfl::rank});
    if (readsShapeOnly && isQuantized(graph_.producer(value))) return elementOf(value);
    if (readsShapeOnly) return {};
    Type element =
        arrivesAt(value, precision)
            ? elementOf(value)
            : elementFor(context_, neededOf(value, calibrated(value, precision)), precision);
    // A tie may have taken the scale to where this kernel aborts.
    const bool isComparison = node.role == Node::Role::Op && node.outputs.empty() &&
                              node.op->type().dtype() == DType::Bool;
    if (isComparison && scaleOf(element) >= 1) {
      element = elementFor(context_, ranges_.seen.lookup(value), precision);
    }
    constexpr double kLeastSoftmaxStep = 1e-7;
    if (node.op->isAnyOf({tfl::softmax, tfl::log_softmax})) {
      const double beta = node.op->is(tfl::softmax) ? node.op->floatAttr(attr::beta) : 1;
      if (beta > 0) element = coarsened(element, kLeastSoftmaxStep / beta);
    }
    return element;
  }

  Type coarsened(Type element, double leastScale) const {
    if (scaleOf(element) >= static_cast<float>(leastScale)) return element;
    return uniformElement(context_, element.bitWidth(), leastScale, zeroPointOf(element));
  }

  double leastResultScale(size_t index) {
    const Node& node = nodes_[index];
    Operation& op = *node.op;
    if (node.inputs.empty() || node.kind == Kind::Recurrent ||
        op.isAnyOf({tfl::exp, tfl::log, tfl::rsqrt, tfl::sqrt, tfl::reduce_prod})) {
      return 0;
    }
    const double first = scaleOf(wantedBy(index, *node.inputs.front()));
    const double last = scaleOf(wantedBy(index, *node.inputs.back()));
    if (op.is(tfl::squared_difference)) return std::max(first, last) * std::max(first, last) / 2048;
    if (op.is(tfl::prelu)) return first * std::max(last, 1.) / kMostRescaling;
    if (node.kind == Kind::Weights && node.inputs.size() == 1) {
      const double largest = ranges_.seen.lookup(op.operand(1)).high;
      return first * largest / kernels::kLargestWeight / kMostRescaling;
    }
    const bool isProduct = node.kind == Kind::Weights || op.isAnyOf({tfl::mul, tfl::batch_matmul});
    return (isProduct ? first * last : std::max(first, last)) / kMostRescaling;
  }

  // Returns whether it changed a scale.
  bool keepWithinLimits() {
    bool hasChanged = false;
    for (size_t i = 0; i < nodes_.size(); ++i) {
      const Node& node = nodes_[i];
      if (!isQuantized(i) || node.outputs.empty() || tiesScales(i) || node.kind == Kind::Fixed) {
        continue;
      }
      const Type element = elementOf(node.outputs.front());
      const Type allowed = coarsened(element, leastResultScale(i));
      familyOf(node.outputs.front()).element = allowed;
      hasChanged |= allowed != element;
    }
    return hasChanged;
  }

  const Graph& graph_;
  Span<Node> nodes_;
  Context& context_;
  const RangeTables& ranges_;
  const Precisions& precisions_;
  Ranges needed_;
  std::vector<Family> families_;
  HashMap<Value, size_t> familyIndex_;
};

}  // namespace

Scales chooseScales(const Graph& graph, const RangeTables& ranges, const Precisions& precisions) {
  return ScaleChooser(graph, ranges, precisions).choose();
}

}  // namespace mini::quantize
