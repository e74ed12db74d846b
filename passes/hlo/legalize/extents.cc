// Traces dynamic sizes back to where they come from, and computes with them. Two sizes with one
// origin need no broadcast, which is what keeps a model with a dynamic batch plain.
#include "dialects/hlo/shapes.h"
#include "ir/matchers.h"
#include "passes/hlo/legalize/array_builder.h"

namespace mini::hlo {
namespace {

bool keepsShapeOfFirst(const Operation& op) {
  namespace s = stablehlo;
  static constexpr OpRef kOps[] = {s::abs,
                                   s::add,
                                   s::and_,
                                   s::atan2,
                                   s::ceil,
                                   s::compare,
                                   s::complex,
                                   s::convert,
                                   s::cosine,
                                   s::divide,
                                   s::dynamic_update_slice,
                                   s::exponential,
                                   s::exponential_minus_one,
                                   s::floor,
                                   s::imag,
                                   s::is_finite,
                                   s::log,
                                   s::log_plus_one,
                                   s::logistic,
                                   s::maximum,
                                   s::minimum,
                                   s::multiply,
                                   s::negate,
                                   s::not_,
                                   s::or_,
                                   s::power,
                                   s::real,
                                   s::remainder,
                                   s::reverse,
                                   s::round_nearest_afz,
                                   s::round_nearest_even,
                                   s::rsqrt,
                                   s::scatter,
                                   s::shift_left,
                                   s::shift_right_arithmetic,
                                   s::shift_right_logical,
                                   s::sign,
                                   s::sine,
                                   s::sort,
                                   s::sqrt,
                                   s::subtract,
                                   s::tan,
                                   s::tanh,
                                   s::xor_};
  return op.isAnyOf(kOps);
}

bool leavesAxisAlone(const Operation& op, int64_t axis) {
  if (op.is(stablehlo::concatenate)) return axis != op.intAttr(attr::dimension);
  if (op.is(stablehlo::pad)) {
    return op.intsAttr(attr::edge_padding_low)[axis] + op.intsAttr(attr::edge_padding_high)[axis] ==
               0 &&
           op.intsAttr(attr::interior_padding)[axis] == 0;
  }
  if (!op.is(stablehlo::reduce_window)) return keepsShapeOfFirst(op);
  const Windows windows = windowsOf(op, op.type().rank());
  return windows.strides[axis] == 1 && windows.baseDilations[axis] == 1 &&
         (windows.sizes[axis] - 1) * windows.dilations[axis] ==
             windows.padding[2 * axis] + windows.padding[2 * axis + 1];
}

std::optional<Extent> sizeBeforeDot(const Operation& op, int64_t axis) {
  const DotDims dims = dotDims(op.attr(attr::dot_dimension_numbers));
  const Value x = op.operand(0);
  const Value y = op.operand(1);
  Dims left = dims.lhsBatching;
  for (const int64_t free : otherAxes(x.type().rank(), dims.lhsBatching, dims.lhsContracting)) {
    left.push_back(free);
  }
  if (axis < std::ssize(left)) return Extent::along(x, left[axis]);
  return Extent::along(
      y, otherAxes(y.type().rank(), dims.rhsBatching, dims.rhsContracting)[axis - left.size()]);
}

std::optional<Extent> sizeBeforeConvolution(const Operation& op, int64_t axis) {
  const ConvDims dims = convDims(op.attr(attr::dimension_numbers));
  if (axis == dims.output.batch && op.intAttr(attr::batch_group_count) == 1) {
    return Extent::along(op.operand(0), dims.input.batch);
  }
  const std::optional<Windows> windows = convolutionWindows(Operands(op), dims);
  for (size_t i = 0; windows && i < dims.output.spatial.size(); ++i) {
    if (axis == dims.output.spatial[i] && windows->strides[i] == 1 && windows->sizes[i] > 0 &&
        windows->baseDilations[i] == 1 &&
        (windows->sizes[i] - 1) * windows->dilations[i] ==
            windows->padding[2 * i] + windows->padding[2 * i + 1]) {
      return Extent::along(op.operand(0), dims.input.spatial[i]);
    }
  }
  return std::nullopt;
}

// Where an operand has the size of the result's axis.
std::optional<Extent> sizeBefore(const Operation& op, int64_t axis) {
  if (op.is(stablehlo::dynamic_broadcast_in_dim)) return Extent(op.operand(1), axis);
  if (op.is(stablehlo::dynamic_iota)) return Extent(op.operand(0), axis);
  if (op.isAnyOf({stablehlo::select, stablehlo::clamp})) return Extent::along(op.operand(1), axis);
  if (op.is(stablehlo::dot_general)) return sizeBeforeDot(op, axis);
  if (op.is(stablehlo::convolution)) return sizeBeforeConvolution(op, axis);
  if (op.is(stablehlo::transpose))
    return Extent::along(op.operand(0), op.intsAttr(attr::permutation)[axis]);
  if (op.is(stablehlo::reduce)) {
    const Value x = op.operand(0);
    return Extent::along(x, otherAxes(x.type().rank(), op.intsAttr(attr::dimensions))[axis]);
  }
  if (leavesAxisAlone(op, axis)) return Extent::along(op.operand(0), axis);
  return std::nullopt;
}

// Where an operand has the result's element.
std::optional<Extent> entryBefore(const Operation& op, int64_t index) {
  if (op.numOperands() == 0) return std::nullopt;
  const Value x = op.operand(0);
  if (op.is(stablehlo::get_dimension_size)) return Extent::along(x, op.intAttr(attr::dimension));
  const DType dtype = x.type().dtype();
  if (!x.type().isStatic() || (dtype != DType::I32 && dtype != DType::I64)) return std::nullopt;
  const bool isWide = op.type().dtype() == DType::I32 || op.type().dtype() == DType::I64;
  if (op.is(stablehlo::reshape) || (op.is(stablehlo::convert) && isWide)) return Extent(x, index);
  if (op.is(stablehlo::broadcast_in_dim) && x.type().numElements() == 1) return Extent(x);
  if (op.is(stablehlo::slice) && x.type().rank() == 1) {
    return Extent(x, op.intsAttr(attr::start_indices)[0] + index * op.intsAttr(attr::strides)[0]);
  }
  if (!op.is(stablehlo::concatenate) || op.intAttr(attr::dimension) != 0) return std::nullopt;
  for (const Value part : op.operands()) {
    const int64_t count = part.type().numElements();
    if (count == kDynamic) break;
    if (index < count) return Extent(part, index);
    index -= count;
  }
  return std::nullopt;
}

bool isStale(const Extent& extent) {
  const Operation* producer = extent.isKnown() ? nullptr : extent.source.producer();
  return producer && producer->isErased();
}

}  // namespace

Extent Extent::along(Value source, int64_t axis) {
  Extent extent(source, axis);
  extent.isSize = true;
  return extent;
}

Dims knownSizes(Span<Extent> extents) {
  Dims sizes;
  for (const Extent& extent : extents) {
    if (extent.isKnown() && extent.number < 0) fail("a size is negative: {}", extent.number);
    sizes.push_back(extent.number);
  }
  return sizes;
}

bool areKnown(Span<Extent> extents) {
  return std::all_of(extents.begin(), extents.end(), [](const Extent& x) { return x.isKnown(); });
}

Dims axesBetween(int64_t first, int64_t end) {
  Dims axes;
  for (int64_t axis = first; axis < end; ++axis) axes.push_back(axis);
  return axes;
}

Extent ArrayBuilder::trace(Extent start) const {
  for (Extent place = start;;) {
    if (place.isSize) {
      if (const int64_t size = place.source.type().dim(place.index); size != kDynamic) return size;
      const auto* traced = context().extension<TracedExtents>().byValue.find(place.source);
      if (traced && (*traced)[place.index] && !isStale(*(*traced)[place.index])) {
        return *(*traced)[place.index];
      }
    } else if (const Tensor* constant = constantTensor(place.source)) {
      return constant->intAt(place.index);
    }
    const Operation* op = place.source.producer();
    if (!op || !op->isIn(stablehlo::kDialect)) return place;
    const auto before = place.isSize ? sizeBefore(*op, place.index) : entryBefore(*op, place.index);
    if (!before) return place;
    place = *before;
  }
}

Extent ArrayBuilder::extentOf(Value x, int64_t axis) const {
  const Type type = x.type();
  if (axis < 0 || axis >= type.rank()) fail("{} has no axis {}", type, axis);
  if (type.dim(axis) != kDynamic) return type.dim(axis);
  const Extent extent = trace(Extent::along(x, axis));
  auto& traced = context().extension<TracedExtents>().byValue[x];
  traced.resize(type.rank());
  traced[axis] = extent;
  return extent;
}

Extents ArrayBuilder::extentsOf(Value x) const {
  Extents extents;
  for (int64_t axis = 0; axis < x.type().rank(); ++axis) extents.push_back(extentOf(x, axis));
  return extents;
}

Value ArrayBuilder::withExtents(Value x, Span<Extent> extents) const {
  if (x.type().isStatic()) return x;
  context().extension<TracedExtents>().byValue[x].assign(extents.begin(), extents.end());
  return x;
}

Extents ArrayBuilder::entriesOf(Value integers) const {
  constexpr int64_t kMostEntries = 1 << 16;
  const int64_t count = integers.type().numElements();
  if (count == kDynamic || count > kMostEntries || !isInteger(integers.type().dtype())) {
    fail("it needs a list of a known length, not {}", integers.type());
  }
  Extents entries;
  for (int64_t i = 0; i < count; ++i) entries.push_back(trace(Extent(integers, i)));
  return entries;
}

Value ArrayBuilder::scalarOf(Extent extent) const {
  if (extent.isKnown()) {
    return scalar(std::clamp<double>(extent.number, INT32_MIN, INT32_MAX), DType::I32);
  }
  if (extent.isSize) return dimensionSize(extent.source, extent.index);
  Value x = extent.source;
  if (const int64_t count = x.type().numElements(); count > 1) {
    x = slice(reshape(x, {count}), {extent.index}, {extent.index + 1});
  }
  x = reshape(x, {});
  if (x.type().dtype() == DType::I64) {  // the largest number often stands for "to the end"
    const Value least = scalar(INT32_MIN, DType::I64);
    x = make(stablehlo::clamp, {least, x, scalar(INT32_MAX, DType::I64)});
  }
  return convert(x, DType::I32);
}

Value ArrayBuilder::vectorOf(Span<Extent> extents) const {
  Values parts;
  Dims numbers;
  const auto flush = [&] {
    if (!numbers.empty()) parts.push_back(constant(Tensor::vector(DType::I32, numbers)));
    numbers.clear();
  };
  for (const Extent& extent : extents) {
    if (extent.isKnown()) {
      numbers.push_back(extent.number);
      continue;
    }
    flush();
    parts.push_back(reshape(scalarOf(extent), {1}));
  }
  flush();
  return parts.empty() ? splat({0}, 0, DType::I32) : concatenate(parts, 0);
}

Extent ArrayBuilder::combine(const OpDef& def, Extent a, Extent b) const {
  return Extent(make(def, {scalarOf(a), scalarOf(b)}));
}

Extent ArrayBuilder::sum(Extent a, Extent b) const {
  if (a == 0 || b == 0) return a == 0 ? b : a;
  if (!a.isKnown() || !b.isKnown()) return combine(stablehlo::add, a, b);
  if (__builtin_add_overflow(a.number, b.number, &a.number)) fail("a size is too large");
  return a;
}

Extent ArrayBuilder::difference(Extent a, Extent b) const {
  if (a == b || b == 0) return a == b ? 0 : a;
  if (!a.isKnown() || !b.isKnown()) return combine(stablehlo::subtract, a, b);
  if (__builtin_sub_overflow(a.number, b.number, &a.number)) fail("a size is too large");
  return a;
}

Extent ArrayBuilder::product(Extent a, Extent b) const {
  if (a == 1 || b == 0) return b;
  if (b == 1 || a == 0) return a;
  if (!a.isKnown() || !b.isKnown()) return combine(stablehlo::multiply, a, b);
  if (__builtin_mul_overflow(a.number, b.number, &a.number)) fail("a size is too large");
  return a;
}

Extent ArrayBuilder::product(Span<Extent> extents) const {
  Extent known = 1;
  Extent others = 1;
  for (const Extent& extent : extents) {
    Extent& part = extent.isKnown() ? known : others;
    part = product(part, extent);
  }
  return product(others, known);
}

Extent ArrayBuilder::quotient(Extent a, Extent b) const {
  if (b == 0) return 0;
  if (b == 1) return a;
  if (b == -1) return difference(0, a);
  if (a.isKnown() && b.isKnown()) return a.number / b.number;
  if (b.isKnown()) return combine(stablehlo::divide, a, b);
  const Array divisor(*this, scalarOf(b));
  const Array isZero = divisor.is("EQ", 0);
  const Array dividend = divisor.with(scalarOf(a));
  const Array ratio = dividend / isZero.choose(divisor.constant(1), divisor);
  return Extent(isZero.choose(divisor.constant(0), ratio));
}

Extent ArrayBuilder::larger(Extent a, Extent b) const {
  if (a.isKnown() && b.isKnown()) return std::max(a.number, b.number);
  if (a == b || (a.isSize && b.isKnown() && b.number <= 0)) return a;
  return combine(stablehlo::maximum, a, b);
}

Extent ArrayBuilder::smaller(Extent a, Extent b) const {
  if (a.isKnown() && b.isKnown()) return std::min(a.number, b.number);
  if (a == b || (b.isSize && a.isKnown() && a.number <= 0)) return a;
  return combine(stablehlo::minimum, a, b);
}

Extent ArrayBuilder::ifLess(Extent a, Extent b, Extent ifLess, Extent otherwise) const {
  if (a.isKnown() && b.isKnown()) return a.number < b.number ? ifLess : otherwise;
  if (ifLess == otherwise || (a.isSize && b.isKnown() && b.number <= 0)) return otherwise;
  const Values x = {scalarOf(a), scalarOf(b), scalarOf(ifLess), scalarOf(otherwise)};
  return Extent(select(compare("LT", x[0], x[1]), x[2], x[3]));
}

}  // namespace mini::hlo
