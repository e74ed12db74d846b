// Evaluates the small integer vectors from which shapes are computed, as far as they are known.
#include "dialects/tf/known_values.h"
#include "dialects/tf/forwarding.h"

#include "dialects/tf/ops.h"
#include "ir/support/limits.h"

namespace mini::tf {
namespace {

constexpr int kMaxSteps = 64;
constexpr int64_t kMaxKnownInts = 1 << 16;

bool holdsIndices(Type type) { return type.dtype() == DType::I32 || type.dtype() == DType::I64; }

// Unless it overflows the type.
Extent exactly(int64_t number, DType dtype) {
  if (dtype == DType::I32 && number != static_cast<int32_t>(number)) return {};
  return {number, Value(), 0};
}

Extent combine(const OpDef& op, const Extent& a, const Extent& b, DType dtype) {
  if (!a.number || !b.number) return {};
  const int64_t x = *a.number;
  const int64_t y = *b.number;
  int64_t result = 0;
  if (&op == &Mul) return __builtin_mul_overflow(x, y, &result) ? Extent() : exactly(result, dtype);
  if (&op == &Sub) return __builtin_sub_overflow(x, y, &result) ? Extent() : exactly(result, dtype);
  if (&op == &Maximum) return exactly(std::max(x, y), dtype);
  if (&op == &Minimum) return exactly(std::min(x, y), dtype);
  if (&op == &FloorDiv) return x >= 0 && y > 0 ? exactly(x / y, dtype) : Extent();
  if (&op == &FloorMod) return x >= 0 && y > 0 ? exactly(x % y, dtype) : Extent();
  return __builtin_add_overflow(x, y, &result) ? Extent() : exactly(result, dtype);
}

std::optional<Dims> numbersOf(const std::optional<Extents>& extents) {
  if (!extents) return std::nullopt;
  Dims numbers;
  for (const Extent& extent : *extents) {
    if (!extent.number) return std::nullopt;
    numbers.push_back(*extent.number);
  }
  return numbers;
}

std::optional<Extents> pick(const Extents& from, DimsRef indices) {
  Extents picked;
  for (const int64_t index : indices) {
    if (index < 0 || index >= std::ssize(from)) return std::nullopt;
    picked.push_back(from[index]);
  }
  return picked;
}

std::optional<Extents> pickEvery(const Extents& from, int64_t first, int64_t count, int64_t step) {
  if (count < 0 || count > std::ssize(from) || first > std::ssize(from)) return std::nullopt;
  Dims indices;
  for (int64_t i = 0; i < count; ++i) indices.push_back(first + i * step);
  return pick(from, indices);
}

// Walks back from a value, for at most kMaxSteps ops.
class Tracer {
 public:
  std::optional<Extents> trace(Value value) { return trace(value, value.type()); }

  std::optional<Extents> trace(Value value, Type type) {
    if (!holdsIndices(type)) return std::nullopt;
    const Tensor* tensor = knownTensor(value);
    const int64_t rank = tensor ? tensor->rank() : type.rank();
    if (rank != 0 && rank != 1) return std::nullopt;
    const int64_t count = tensor ? tensor->size() : type.numElements();
    if (count > limits::kRank) return std::nullopt;
    if (tensor) {
      Extents extents;
      for (const int64_t number : tensor->ints()) extents.push_back({number, Value(), 0});
      return extents;
    }
    if (value.producer() && steps_++ < kMaxSteps) {
      std::optional<Extents> extents = traceResult(*value.producer(), value.index());
      if (extents && (count == kDynamic || count == std::ssize(*extents))) return extents;
    }
    return count == kDynamic ? std::nullopt : std::optional(Extents(count));
  }

 private:
  std::optional<Extents> traceResult(Operation& op, size_t result) {
    if (op.isAnyOf({Shape, ShapeN})) return shapeOf(op.operand(result), op.type().dtype());
    if ((forwardsOperands(op) && op.numResults() == 1) ||
        op.isAnyOf({Reshape, ExpandDims, Squeeze})) {
      return trace(op.operand(0));
    }
    if (op.is(Cast)) return cast(op);
    if (op.is(Pack)) return joined(op.operands());
    if (op.is(ConcatV2)) return joined(op.operands().dropLast());
    if (op.is(Concat)) return joined(op.operands().dropFirst());
    if (op.isAnyOf({Add, AddV2, Sub, Mul, Maximum, Minimum, FloorDiv, FloorMod})) {
      return elementwise(op);
    }
    if (!op.isAnyOf({StridedSlice, Slice, Gather, GatherV2, Unpack, Prod, Split})) {
      return std::nullopt;
    }
    const Value vector = op.operand(op.is(Split) ? 1 : 0);
    const std::optional<Extents> from = vector.type().hasRank(1) ? trace(vector) : std::nullopt;
    return from ? ofVector(op, result, *from) : std::nullopt;
  }

  std::optional<Extents> ofVector(Operation& op, size_t result, const Extents& from) {
    if (op.isAnyOf({Unpack, Split})) {
      const auto each = static_cast<int64_t>(from.size() / op.numResults());
      return pickEvery(from, static_cast<int64_t>(result) * each, each, 1);
    }
    const std::optional<Dims> first = numbers(op.operand(1));
    if (!first) return std::nullopt;
    if (op.isAnyOf({Gather, GatherV2})) return pick(from, *first);
    if (op.is(Prod)) return first->empty() ? from : Extents{product(from, op.type().dtype())};
    const std::optional<Dims> second = numbers(op.operand(2));
    if (!second) return std::nullopt;
    if (op.is(StridedSlice)) return strided(op, from, *first, *second);
    if (first->size() != 1 || second->size() != 1 || first->front() < 0) return std::nullopt;
    const int64_t count =
        second->front() == -1 ? std::ssize(from) - first->front() : second->front();
    return pickEvery(from, first->front(), count, 1);
  }

  std::optional<Extents> strided(Operation& op, const Extents& from, Dims begin, Dims end) {
    kernels::SliceSpec spec = sliceMasks(op);
    spec.begin = std::move(begin);
    spec.end = std::move(end);
    spec.strides = numbers(op.operand(3)).value_or(Dims());
    const auto slice = kernels::resolveSlice({std::ssize(from)}, spec);
    if (!slice) return std::nullopt;
    const kernels::SlicedAxis& axis = slice->axes[0];
    return pickEvery(from, axis.begin, axis.shrinks ? 1 : axis.size, axis.stride);
  }

  static std::optional<Extents> shapeOf(Value value, DType dtype) {
    if (!value.type().hasRank()) return std::nullopt;
    Extents extents;
    for (const int64_t size : value.type().shape()) {
      const Extent unknown = {std::nullopt, value, std::ssize(extents)};
      extents.push_back(size == kDynamic ? unknown : exactly(size, dtype));
    }
    return extents;
  }

  static Extent product(const Extents& factors, DType dtype) {
    if (factors.size() == 1) return factors[0];
    Extent result = exactly(1, dtype);
    for (const Extent& factor : factors) result = combine(Mul, result, factor, dtype);
    return result;
  }

  std::optional<Extents> cast(Operation& op) {
    std::optional<Extents> extents = trace(op.operand(0));
    if (!extents) return std::nullopt;
    for (Extent& extent : *extents) {
      if (extent.number) extent = exactly(*extent.number, op.type().dtype());
    }
    return extents;
  }

  std::optional<Extents> joined(OperandRange parts) {
    Extents all;
    for (const Value part : parts) {
      const std::optional<Extents> extents = trace(part);
      if (!extents || all.size() + extents->size() > limits::kRank) return std::nullopt;
      all.insert(all.end(), extents->begin(), extents->end());
    }
    return all;
  }

  std::optional<Extents> elementwise(Operation& op) {
    const std::optional<Extents> a = trace(op.operand(0));
    const std::optional<Extents> b = trace(op.operand(1));
    if (!a || !b || (a->size() != b->size() && a->size() != 1 && b->size() != 1)) {
      return std::nullopt;
    }
    Extents results(a->size() == 1 ? b->size() : a->size());
    for (size_t i = 0; i < results.size(); ++i) {
      results[i] = combine(op.def(), (*a)[i % a->size()], (*b)[i % b->size()], op.type().dtype());
    }
    return results;
  }

  std::optional<Dims> numbers(Value value) { return numbersOf(trace(value)); }

  int steps_ = 0;
};

}  // namespace

const Tensor* knownTensor(Value value) {
  if (const Tensor* constant = constantTensor(value)) return constant;
  const std::optional<Tensor>* evaluated =
      value.type().context().extension<EvaluatedValues>().tensors.find(value);
  return evaluated && *evaluated ? &**evaluated : nullptr;
}

std::optional<Extents> knownExtents(Value value) { return Tracer().trace(value); }

std::optional<Dims> knownInts(Value value) {
  const Tensor* tensor = knownTensor(value);
  if (!tensor) return numbersOf(knownExtents(value));
  if (!isInteger(tensor->dtype()) || tensor->size() > kMaxKnownInts) return std::nullopt;
  return tensor->ints();
}

std::optional<Dims> knownIntsAs(Value value, Type type) {
  return numbersOf(Tracer().trace(value, type));
}

std::optional<int64_t> knownInt(Value value) {
  const std::optional<Dims> numbers = knownInts(value);
  if (!numbers || numbers->size() != 1) return std::nullopt;
  return numbers->front();
}

kernels::SliceSpec sliceMasks(const Operation& slice) {
  kernels::SliceSpec spec;
  spec.beginMask = slice.intAttr(attr::begin_mask);
  spec.endMask = slice.intAttr(attr::end_mask);
  spec.ellipsisMask = slice.intAttr(attr::ellipsis_mask);
  spec.newAxisMask = slice.intAttr(attr::new_axis_mask);
  spec.shrinkAxisMask = slice.intAttr(attr::shrink_axis_mask);
  return spec;
}

}  // namespace mini::tf
