// The pass tosa-fit-to-level: brings ranks and lists of operands within TOSA's level 8K.
#include "dialects/kernels/shapes.h"
#include "dialects/tensor_builder.h"
#include "dialects/tosa/ops.h"
#include "passes/pass.h"
#include "passes/tosa/conformance.h"
#include "passes/tosa/legalize/indexing.h"
#include "passes/tosa/legalize/lowering.h"

namespace mini::tosa {
namespace {

bool isPastRank(Operation& op) {
  return std::max(op.type().rank(), op.operand(0).type().rank()) > level::kRank;
}

Value asThreeAxes(TosaBuilder& tosa, Value x, int64_t axis) {
  return tosa.reshape(x, aroundAxis(x.type().shape(), axis));
}

Value fitOpOnOneAxis(TosaBuilder& tosa, Operation& op) {
  if (!isPastRank(op)) return {};
  Values operands;
  for (const Value x : op.operands()) {
    operands.push_back(asThreeAxes(tosa, x, op.intAttr(attr::axis)));
  }
  const Value result =
      tosa.build(op.def(), operands,
                 {{attr::axis, tosa.builder().i32(1)}, {attr::nan_mode, op.attr(attr::nan_mode)}},
                 op.type().element());
  return tosa.reshape(result, op.type().shape());
}

// One axis at a time.
Value fitOpOnEachAxis(TosaBuilder& tosa, Operation& op) {
  const std::optional<Dims> amounts = constantShape(op.operand(1));
  if (!isPastRank(op) || !amounts) return {};
  Value x = op.operand(0);
  Dims shape = x.type().shape().toVector();
  for (int64_t axis = 0; axis < std::ssize(shape); ++axis) {
    x = tosa.reshape(x, aroundAxis(shape, axis));
    shape[axis] = op.type().dim(axis);
    if (op.is(slice)) x = tosa.sliceAxis(x, 1, (*amounts)[axis], shape[axis]);
    if (op.is(tile)) x = tosa.tile(x, {1, (*amounts)[axis], 1});
  }
  return tosa.reshape(x, shape);
}

// MLIR's validator holds a pad's list of amounts to the limit of ranks, which leaves it three axes.
// An axis without padding merges into the one before it, and each step pads two of those.
Value fitPad(TosaBuilder& tosa, Operation& op) {
  Value x = op.operand(0);
  const std::optional<Dims> amounts = constantShape(op.operand(1));
  if (!amounts || std::ssize(*amounts) <= level::kRank) return {};
  Dims shape = x.type().shape().toVector();
  std::vector<size_t> padded;
  for (size_t axis = 0; axis < shape.size(); ++axis) {
    if ((*amounts)[2 * axis] + (*amounts)[2 * axis + 1] > 0) padded.push_back(axis);
  }
  const auto between = [&](size_t begin, size_t end) {
    return numElements(DimsRef(shape).first(end).dropFirst(begin));
  };
  if (padded.empty() || std::ranges::count(shape, kDynamic) > 1) return {};
  for (size_t i = 0; i < padded.size(); i += 2) {
    const size_t count = std::min<size_t>(2, padded.size() - i);
    Dims merged = {between(0, padded[i])};
    Dims scaled = {0, 0};
    for (size_t k = i; k < i + count; ++k) {
      const size_t axis = padded[k];
      const size_t end = k + 1 < i + count ? padded[k + 1] : shape.size();
      const int64_t inner = between(axis + 1, end);
      if (inner == kDynamic) return {};
      merged.push_back(between(axis, end));
      scaled.insert(scaled.end(), {(*amounts)[2 * axis] * inner, (*amounts)[2 * axis + 1] * inner});
      shape[axis] = op.type().dim(static_cast<int64_t>(axis));
    }
    x = tosa.pad(tosa.reshape(x, merged), scaled, op.operand(2));
  }
  return tosa.reshape(x, shape);
}

// Each step brings a run of axes to its place, past those that are still to come.
Value fitTranspose(TosaBuilder& tosa, Operation& op) {
  if (!isPastRank(op)) return {};
  const Dims wanted = op.attr(attr::perms).ints();
  Value x = op.operand(0);
  const DimsRef whole = x.type().shape();
  Dims order = identityOrder(std::ssize(wanted));
  for (size_t done = 0; done < order.size(); ++done) {
    const size_t from = std::ranges::find(order, wanted[done]) - order.begin();
    if (from == done) continue;
    size_t to = from + 1;
    while (to < order.size() && order[to] == wanted[done + to - from]) ++to;
    const Dims shape = permute(whole, order);
    const auto between = [&](size_t begin, size_t end) {
      return numElements(DimsRef(shape).first(end).dropFirst(begin));
    };
    x = tosa.reshape(
        x, {between(0, done), between(done, from), between(from, to), between(to, order.size())});
    x = tosa.transpose(x, {0, 2, 1, 3});
    const auto place = [&](size_t index) { return order.begin() + static_cast<ptrdiff_t>(index); };
    std::rotate(place(done), place(from), place(to));
  }
  return tosa.reshape(x, op.type().shape());
}

// Neighbouring axes merge where each operand either has both or is broadcast along both. If too
// many stay, the operands are broadcast first.
Value fitElementwise(TosaBuilder& tosa, Operation& op) {
  if (!isPastRank(op) || op.boolAttr(attr::per_channel)) return {};
  const Type type = op.type();
  Values operands = op.operands().toVector();
  const auto isData = [&](Value x) { return x.type().rank() == type.rank(); };
  std::vector<size_t> starts = {0};
  std::optional<uint32_t> last;
  for (int64_t axis = 0; axis < type.rank(); ++axis) {
    if (type.dim(axis) == 1) continue;
    uint32_t broadcasts = 0;
    for (const Value x : operands)
      broadcasts = 2 * broadcasts + (x.type().dim(axis) == 1 && isData(x));
    if (last && *last != broadcasts) starts.push_back(axis);
    last = broadcasts;
  }
  const bool isSpread = std::ssize(starts) > level::kRank;
  if (isSpread) starts = {0};
  starts.push_back(type.rank());
  for (Value& x : operands) {
    if (!isData(x)) continue;
    if (isSpread) x = spread(tosa, x, sizeEntriesOf(op.result()));
    Dims merged;
    for (size_t i = 1; i < starts.size(); ++i) {
      merged.push_back(numElements(x.type().shape().first(starts[i]).dropFirst(starts[i - 1])));
    }
    x = tosa.reshape(x, merged);
  }
  const Value result = tosa.builder().infer(op.def(), operands, op.attributes());
  result.setType(result.type().withElement(type.element()));
  return tosa.reshape(result, type.shape());
}

Value fitLongConcat(TosaBuilder& tosa, Operation& op) {
  if (op.numOperands() <= level::kListSize) return {};
  const int64_t axis = op.intAttr(attr::axis);
  Values groups;
  for (size_t i = 0; i < op.numOperands(); i += level::kListSize) {
    const size_t count = std::min(level::kListSize, op.numOperands() - i);
    groups.push_back(tosa.concat(op.operands().slice(i, count).toVector(), axis));
  }
  return tosa.concat(groups, axis);
}

// reshape(reshape(x)) -> reshape(x), so that nothing has the rank between them
Value mergeReshapes(TosaBuilder& tosa, Operation& op) {
  const Value x = op.operand(0);
  const bool isRedundant = x.producer(reshape) || x.producer(const_) || x.type() == op.type();
  if (!isRedundant || !op.type().hasRank() || x.type().element() != op.type().element()) return {};
  return tosa.reshape(x, op.type().shape());
}

// What is left of a cast between types that TOSA does not tell apart.
Value dropIdleCast(TosaBuilder& /*tosa*/, Operation& op) {
  return op.operand(0).type().element() == op.type().element() ? op.operand(0) : Value();
}

void addLevelRewrites(RewriteSet& rewrites, const PassInstance& /*pass*/) {
  addLowering(rewrites, "tosa-drop-idle-cast", {cast, identity}, dropIdleCast);
  addLowering(rewrites, "tosa-merge-reshapes", {reshape}, mergeReshapes);
  addLowering(rewrites, "tosa-fit-long-concat", {concat}, fitLongConcat);
  addLowering(rewrites, "tosa-fit-rank-on-one-axis",
              {concat, reverse, argmax, reduce_all, reduce_any, reduce_max, reduce_min,
               reduce_product, reduce_sum},
              fitOpOnOneAxis);
  addLowering(rewrites, "tosa-fit-rank-on-each-axis", {slice, tile}, fitOpOnEachAxis);
  addLowering(rewrites, "tosa-fit-rank-of-pad", {pad}, fitPad);
  addLowering(rewrites, "tosa-fit-rank-of-transpose", {transpose}, fitTranspose);
  addLowering(rewrites, "tosa-fit-rank-of-elementwise",
              {abs,
               bitwise_not,
               ceil,
               clz,
               cos,
               erf,
               exp,
               floor,
               log,
               logical_not,
               reciprocal,
               rsqrt,
               sigmoid,
               sin,
               tanh,
               negate,
               clamp,
               add,
               sub,
               intdiv,
               pow,
               maximum,
               minimum,
               arithmetic_right_shift,
               logical_left_shift,
               logical_right_shift,
               bitwise_and,
               bitwise_or,
               bitwise_xor,
               logical_and,
               logical_or,
               logical_xor,
               mul,
               equal,
               greater,
               greater_equal,
               select,
               table,
               cast,
               rescale},
              fitElementwise);
}

}  // namespace

extern const Pass kFitToLevel = {
    .name = "tosa-fit-to-level",
    .summary = "Merge axes past rank 6, and split concatenations of more than 64 tensors",
    .run =
        [](Operation& function, PassInstance& pass) {
          applyRewrites(function, pass.rewrites(), {.topDown = true, .hoistConstants = false});
          return true;
        },
    .addRewrites = addLevelRewrites,
};

}  // namespace mini::tosa
