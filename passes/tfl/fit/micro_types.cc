// Fits ops on integers and truth values to TFLite Micro, most of whose kernels take only floats.
// Every result stays exact.
#include "passes/tfl/fit/micro.h"
#include "passes/tfl/optimize/matching.h"

namespace mini::tfl {
namespace {

// An f32 holds every integer up to this one.
constexpr int64_t kLargestExact = int64_t{1} << 24;

bool isSmallType(DType dtype) {
  return dtype == DType::Bool || dtype == DType::I8 || dtype == DType::I16;
}

// Whether an f32 holds each of the value's elements.
bool fitsFloat(Value x) {
  if (isSmallType(x.type().dtype())) return true;
  if (x.type().dtype() != DType::I32) return false;
  if (const Tensor* tensor = constantTensor(x)) return isWithin(*tensor, kLargestExact);
  const Operation* producer = x.producer();
  if (producer && producer->is(cast)) return isSmallType(producer->operand(0).type().dtype());
  return producer && producer->isAnyOf({arg_max, arg_min}) &&
         producer->operand(0).type().numElements() <= kLargestExact;
}

bool lacksKernelFor(Operation& op, DType dtype) {
  return needsMicroFit(op) && !(targetHas(op.context(), op.def()) &&
                                kernelLimits(op.context(), op.def()).accepts(dtype));
}

// cast(x) to i1 -> x != 0
bool castToBoolByComparing(Operation& op, Rewriter& rewriter) {
  Value x = op.operand(0);
  if (op.type().dtype() != DType::Bool || !needsMicroFit(op)) return false;
  if (x.type() == op.type()) return rewriter.replace(op, x);
  auto t = TensorBuilder::forTfl(rewriter);
  if (isSmallType(x.type().dtype())) x = t.cast(x, DType::F32);
  return rewriter.replace(op, t.compare(not_equal, x, t.scalarLike(0, x)));
}

// select(c, x, y) of i32 -> c * x + (1 - c) * y, and of i1 -> c && x || !c && y
bool selectByArithmetic(Operation& op, Rewriter& rewriter) {
  const DType dtype = op.type().dtype();
  if ((dtype != DType::I32 && dtype != DType::Bool) || !lacksKernelFor(op, dtype)) return false;
  auto t = TensorBuilder::forTfl(rewriter);
  const Value isFirst = t.cast(op.operand(0), dtype);
  const bool isLogic = dtype == DType::Bool;
  const Value isSecond = isLogic ? t.unary(logical_not, isFirst) : t.sub(t.scalar(1), isFirst);
  const Value first = t.binary(isLogic ? logical_and : mul, isFirst, op.operand(1));
  const Value second = t.binary(isLogic ? logical_and : mul, isSecond, op.operand(2));
  return rewriter.replace(op, t.binary(isLogic ? logical_or : add, first, second));
}

// move(x) -> cast(move(cast(x) as f32)). An i32 that may be too large moves in two halves.
bool moveAsFloats(Operation& op, Rewriter& rewriter) {
  if (op.numResults() == 0) return false;
  const DType dtype = op.type().dtype();
  if (!(isSmallType(dtype) || dtype == DType::I32) || !lacksKernelFor(op, dtype)) {
    return false;
  }
  std::vector<size_t> data;
  for (size_t i = 0; i < op.numOperands(); ++i) {
    if (op.operand(i).type().dtype() == dtype && !isIndexOperand(op, i)) data.push_back(i);
  }
  const bool isWhole =
      std::all_of(data.begin(), data.end(), [&](size_t i) { return fitsFloat(op.operand(i)); });

  auto t = TensorBuilder::forTfl(rewriter);
  const Value radix = t.scalar(1 << 16);
  Values lows = op.operands().toVector();
  Values highs = lows;
  for (const size_t i : data) {
    if (!isWhole) {
      const Value high = t.div(lows[i], radix);
      lows[i] = t.sub(lows[i], t.mul(high, radix));
      highs[i] = t.cast(high, DType::F32);
    }
    lows[i] = t.cast(lows[i], DType::F32);
  }
  const Type floats = rewriter.scalarType(DType::F32);
  Values results = cloneWithElement(rewriter, op, lows, floats).results().toVector();
  for (Value& result : results) result = t.cast(result, dtype);
  if (!isWhole) {
    for (const Value high : cloneWithElement(rewriter, op, highs, floats).results()) {
      results[high.index()] = t.add(results[high.index()], t.mul(t.cast(high, dtype), radix));
    }
  }
  return rewriter.replace(op, results);
}

// floor_div(x, y) of i32 -> x / y, less 1 if the remainder is against the sign of y. floor_mod is
// that remainder, plus y in the same case.
bool floorByTruncating(Operation& op, Rewriter& rewriter) {
  const DType dtype = op.type().dtype();
  if (!(isSmallType(dtype) || dtype == DType::I32) || !lacksKernelFor(op, dtype)) return false;
  auto t = TensorBuilder::forTfl(rewriter);
  const Value x = t.cast(op.operand(0), DType::I32);
  const Value y = t.cast(op.operand(1), DType::I32);
  const Value quotient = t.div(x, y);
  const Value remainder = t.sub(x, t.mul(quotient, y));
  Value alongY = remainder;
  if (constantSplat(y).value_or(0) <= 0) {
    const Value atMostOne = t.minimum(y, t.scalar(1));
    alongY = t.mul(remainder, t.maximum(atMostOne, t.scalar(-1)));
  }
  const Value isOver = t.cast(t.compare(less, alongY, t.scalar(0)), DType::I32);
  const Value result =
      op.is(floor_div) ? t.sub(quotient, isOver) : t.add(remainder, t.mul(isOver, y));
  return rewriter.replace(op, t.cast(result, dtype));
}

// sum, reduce_max, reduce_min, arg_max, arg_min of small integers -> the same of floats
bool reduceAsFloats(Operation& op, Rewriter& rewriter) {
  const Value x = op.operand(0);
  if (!lacksKernelFor(op, x.type().dtype()) || !fitsFloat(x)) return false;
  if (op.is(sum)) {
    const Operation* source = x.producer(cast);
    const bool counts = source && source->operand(0).type().dtype() == DType::Bool;
    if (!counts || x.type().numElements() > kLargestExact) return false;
  }
  auto t = TensorBuilder::forTfl(rewriter);
  const Values operands = {t.cast(op.is(sum) ? x.producer()->operand(0) : x, DType::F32),
                           op.operand(1)};
  if (op.isAnyOf({arg_max, arg_min})) return rewriter.replaceWith(op, op.def(), operands);
  const Operation& floats = cloneWithElement(rewriter, op, operands, operands[0].type().element());
  return rewriter.replace(op, t.cast(floats.result(), op.type().dtype()));
}

// arg_max(x) of i32 -> arg_max(x == reduce_max(x)), and arg_min likewise
bool findExtremeByComparing(Operation& op, Rewriter& rewriter) {
  const Value x = op.operand(0);
  const std::optional<int64_t> axis = constantAxis(op.operand(1), x);
  if (x.type().dtype() != DType::I32 || !axis || !lacksKernelFor(op, DType::I32)) return false;
  auto t = TensorBuilder::forTfl(rewriter);
  const Value extreme = t.reduce(op.is(arg_max) ? reduce_max : reduce_min, x, {*axis}, true);
  const Value isExtreme = t.cast(t.compare(equal, x, extreme), DType::F32);
  return rewriter.replaceWith(op, arg_max, {isExtreme, op.operand(1)});
}

// reduce(x) -> combine(first half of x, second half), until one element is left
bool reduceByHalving(Operation& op, Rewriter& rewriter) {
  Value x = op.operand(0);
  const DType dtype = x.type().dtype();
  const std::optional<Dims> axes = constantInts(op.operand(1));
  if (!axes || (dtype != DType::I32 && dtype != DType::F32) || !lacksKernelFor(op, dtype) ||
      x.type().numElements() <= 0) {
    return false;
  }
  const OpDef& combine = op.is(reduce_prod)  ? mul
                         : op.is(reduce_max) ? maximum
                         : op.is(reduce_min) ? minimum
                                             : add;
  auto t = TensorBuilder::forTfl(rewriter);
  for (const int64_t given : *axes) {
    const std::optional<int64_t> axis = normalizeAxis(given, x.type().rank());
    if (!axis) return false;
    Values leftOver;
    for (int64_t size = x.type().dim(*axis); size > 1; size /= 2) {
      if (size % 2 != 0) leftOver.push_back(t.sliceAxis(x, *axis, size - 1, 1));
      const Value first = t.sliceAxis(x, *axis, 0, size / 2);
      x = t.binary(combine, first, t.sliceAxis(x, *axis, size / 2, size / 2));
    }
    for (const Value rest : leftOver) x = t.binary(combine, x, rest);
  }
  if (x.type().numElements() != op.type().numElements()) return false;
  const int64_t count = op.operand(0).type().numElements() / x.type().numElements();
  if (op.is(mean)) x = t.div(x, t.scalar(static_cast<double>(count)));
  return rewriter.replace(op, t.reshape(x, op.type().shape()));
}

// cumsum(x) of i32 -> x + x shifted by 1, then that + itself shifted by 2, and so on
bool accumulateByShifting(Operation& op, Rewriter& rewriter) {
  Value x = op.operand(0);
  const std::optional<int64_t> axis = constantAxis(op.operand(1), x);
  if (x.type().dtype() != DType::I32 || !axis || !lacksKernelFor(op, DType::I32)) return false;
  auto t = TensorBuilder::forTfl(rewriter);
  const int64_t size = x.type().dim(*axis);
  for (int64_t shift = 1; shift < size; shift *= 2) {
    const int64_t start = op.boolAttr(attr::reverse) ? shift : 0;
    const Value kept = t.sliceAxis(x, *axis, start, size - shift);
    x = t.add(x, t.padAxis(kept, *axis, shift - start, start));
  }
  return rewriter.replace(op, op.boolAttr(attr::exclusive) ? t.sub(x, op.operand(0)) : x);
}

}  // namespace

void addMicroTypeFits(RewriteSet& rewrites) {
  rewrites.add("cast-to-bool-by-comparing", {cast}, castToBoolByComparing);
  rewrites.add("select-by-arithmetic", {select_v2}, selectByArithmetic);
  rewrites.add(
      "move-as-floats",
      {batch_to_space_nd, depth_to_space, dynamic_update_slice, fill, gather, gather_nd, mirror_pad,
       pack, pad, padv2, space_to_batch_nd, space_to_depth, split, split_v, transpose, unpack},
      moveAsFloats);
  rewrites.add("floor-by-truncating", {floor_div, floor_mod}, floorByTruncating);
  rewrites.add("reduce-as-floats", {sum, reduce_max, reduce_min, arg_max, arg_min}, reduceAsFloats);
  rewrites.add("find-extreme-by-comparing", {arg_max, arg_min}, findExtremeByComparing);
  rewrites.add("reduce-by-halving", {sum, mean, reduce_max, reduce_min, reduce_prod},
               reduceByHalving);
  rewrites.add("accumulate-by-shifting", {cumsum}, accumulateByShifting);
}

}  // namespace mini::tfl
