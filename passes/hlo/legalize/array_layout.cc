// Reshapes, slices, pads and gathers tensors whose sizes may be dynamic.
#include "passes/hlo/legalize/array_builder.h"

namespace mini::hlo {
namespace {

Dims axesOfSizeOne(Span<Extent> shape, bool areOne) {
  Dims axes;
  for (int64_t axis = 0; axis < std::ssize(shape); ++axis) {
    if ((shape[axis] == 1) == areOne) axes.push_back(axis);
  }
  return axes;
}

// The shapes have as many elements, so one pair of sizes is equal if all the others are.
bool differOnlyInUnitAxes(Span<Extent> from, Span<Extent> to) {
  const Dims old = axesOfSizeOne(from, false);
  const Dims fresh = axesOfSizeOne(to, false);
  if (old.size() != fresh.size()) return false;
  size_t unequal = 0;
  size_t mayBeEmpty = 0;
  for (size_t i = 0; i < old.size(); ++i) {
    unequal += from[old[i]] != to[fresh[i]];
    mayBeEmpty += from[old[i]] == to[fresh[i]] && from[old[i]].number <= 0;
  }
  return unequal == 0 || (unequal == 1 && mayBeEmpty == 0);
}

}  // namespace

// A sum of one element. Only -0 leaves every float as it is.
Value ArrayBuilder::dropUnitAxes(Value x, DimsRef axes) const {
  const DType dtype = x.type().dtype();
  if (axes.empty()) return x;
  return reduce(x, scalar(isFloat(dtype) ? -0.0 : 0.0, dtype), axes,
                dtype == DType::Bool ? stablehlo::or_ : stablehlo::add);
}

// Each element fetches the one that has its number. The axes that both shapes start or end with
// need no arithmetic.
Value ArrayBuilder::reshapeByGather(Value x, Span<Extent> from, Span<Extent> to) const {
  while (from.size() > 1 && !to.empty() && from.back().isKnown() && from.back() == to.back()) {
    from = from.dropLast();
    to = to.dropLast();
  }
  Values coordinates;
  size_t shared = 0;
  for (; shared < std::min(from.size(), to.size()) && from[shared] == to[shared]; ++shared) {
    coordinates.push_back(indicesAlong(to, shared));
  }
  const Span<Extent> rest = to.dropFirst(shared);
  Array number(*this, rest.empty() ? scalar(0, DType::I32) : indicesAlong(rest, 0));
  for (size_t axis = 1; axis < rest.size(); ++axis) {
    number = number * number.with(scalarOf(rest[axis]));
    number = number + number.with(indicesAlong(rest, axis));
  }
  coordinates.resize(from.size());
  for (size_t axis = from.size(); axis-- > shared;) {
    if (axis == shared) {
      coordinates[axis] = broadcastTo(number, to);
      break;
    }
    const Array size = number.with(scalarOf(from[axis]));
    coordinates[axis] = broadcastTo(number.apply(stablehlo::remainder, size), to);
    number = number / size;
  }
  return pick(x, coordinates);
}

Value ArrayBuilder::beforeReshape(Value x) const {
  const Value* source = context().extension<TracedExtents>().reshapedFrom.find(x);
  return source && !(source->producer() && source->producer()->isErased()) ? *source : x;
}

Value ArrayBuilder::reshapeTo(Value x, Span<Extent> shape) const {
  if (!x.type().isStatic() && shape == Span<Extent>(extentsOf(x))) return x;
  x = beforeReshape(x);
  const Extents from = extentsOf(x);
  Extents to = shape.toVector();
  Dims sizes = knownSizes(to);
  if (areKnown(from) && std::count(sizes.begin(), sizes.end(), kDynamic) == 1) {
    Extent& open = to[std::find(sizes.begin(), sizes.end(), kDynamic) - sizes.begin()];
    std::erase(sizes, kDynamic);
    if (numElements(sizes) > 0) open = product(from).number / numElements(sizes);
  }
  if (areKnown(to)) {
    if (areKnown(from) && product(from) != product(to)) {
      fail("{} cannot be reshaped to [{}]", x.type(), join(knownSizes(to)));
    }
    return reshape(x, knownSizes(to));
  }
  if (from.empty() || Span<Extent>(from).contains(0) || shape.contains(0)) {
    return from.empty() ? expand(x, to, {}) : fill(to, 0, x.type().dtype());
  }
  if (!differOnlyInUnitAxes(from, to)) {
    const Value gathered = reshapeByGather(x, from, to);
    context().extension<TracedExtents>().reshapedFrom[gathered] = x;
    return gathered;
  }
  const Dims old = axesOfSizeOne(from, false);
  const Dims fresh = axesOfSizeOne(to, false);
  for (size_t i = 0; i < old.size(); ++i) to[fresh[i]] = from[old[i]];
  return from == to ? x : expand(dropUnitAxes(x, axesOfSizeOne(from, true)), to, fresh);
}

Value ArrayBuilder::withNewAxis(Value x, int64_t axis) const {
  Extents shape = extentsOf(x);
  shape.insert(shape.begin() + axis, 1);
  if (x.type().isStatic()) return reshape(x, knownSizes(shape));
  Dims axes = axesBetween(0, std::ssize(shape));
  axes.erase(axes.begin() + axis);
  return expand(x, shape, axes);
}

Value ArrayBuilder::withoutAxis(Value x, int64_t axis) const {
  Extents shape = extentsOf(x);
  shape.erase(shape.begin() + axis);
  return areKnown(shape) ? reshapeTo(x, shape) : dropUnitAxes(x, {axis});
}

Value ArrayBuilder::box(Value x, Span<Extent> starts, Span<Extent> sizes, DimsRef strides) const {
  const size_t rank = x.type().rank();
  if (starts.size() != rank || sizes.size() != rank) fail("the bounds do not fit {}", x.type());
  const Dims steps = strides.empty() ? Dims(rank, 1) : strides.toVector();
  const Extents zeros(rank, 0);
  if (starts == Span<Extent>(zeros) && sizes == Span<Extent>(extentsOf(x))) return x;
  if (sizes.contains(0)) return fill(sizes, 0, x.type().dtype());
  Extents spans;
  for (size_t i = 0; i < rank; ++i) {
    spans.push_back(steps[i] == 1 ? sizes[i]
                                  : larger(sum(product(sizes[i], steps[i]), 1 - steps[i]), 0));
  }
  if (areKnown(sizes) && !areKnown(starts)) {
    Values scalars;
    for (const Extent& start : starts) scalars.push_back(scalarOf(start));
    const Dims spanned = knownSizes(spans);
    return slice(dynamicSlice(x, scalars, spanned), Dims(rank), spanned, steps);
  }
  Extents limits;
  for (size_t i = 0; i < rank; ++i) limits.push_back(sum(starts[i], spans[i]));
  if (areKnown(limits)) return slice(x, knownSizes(starts), knownSizes(limits), steps);
  const Values operands = {x, vectorOf(starts), vectorOf(limits),
                           constant(Tensor::vector(DType::I32, steps))};
  return withExtents(builder().build(stablehlo::real_dynamic_slice, operands,
                                     x.type().withShape(knownSizes(sizes))),
                     sizes);
}

Value ArrayBuilder::sliceAxis(Value x, int64_t axis, Extent start, Extent size) const {
  Extents sizes = extentsOf(x);
  Extents starts(sizes.size(), 0);
  starts[axis] = start;
  sizes[axis] = size;
  return box(x, starts, sizes);
}

Value ArrayBuilder::padBy(Value x, Value value, Span<Extent> low, Span<Extent> high) const {
  const int64_t rank = x.type().rank();
  if (std::ssize(low) != rank || std::ssize(high) != rank)
    fail("the paddings do not fit {}", x.type());
  Dims before;
  Dims after;
  for (int64_t axis = 0; axis < rank; ++axis) {
    before.push_back(low[axis].isKnown() ? low[axis].number : 0);
    after.push_back(high[axis].isKnown() ? high[axis].number : 0);
  }
  x = pad(x, value, before, after);
  for (int64_t axis = 0; axis < rank; ++axis) {
    Extents shape = extentsOf(x);
    const auto margin = [&](Extent size) {
      shape[axis] = size;
      return expand(value, shape, {});
    };
    Values parts = {x};
    if (!low[axis].isKnown()) parts.insert(parts.begin(), margin(low[axis]));
    if (!high[axis].isKnown()) parts.push_back(margin(high[axis]));
    x = concatenate(parts, axis);
  }
  return x;
}

Value ArrayBuilder::pick(Value x, Span<Value> coordinates) const {
  const int64_t count = std::ssize(coordinates);
  const int64_t rank = coordinates[0].type().rank();
  Extents shape = extentsOf(coordinates[0]);
  Dims sizes(count, 1);
  for (const int64_t size : x.type().shape().dropFirst(count)) {
    sizes.push_back(size);
    shape.push_back(size);
  }
  if (x.type().shape().contains(0)) return fill(shape, 0, x.type().dtype());
  Values columns;
  for (const Value one : coordinates) {
    columns.push_back(count == 1 ? one : withNewAxis(convert(one, DType::I32), rank));
  }
  const IndexingDims numbers = {.window = axesBetween(rank, std::ssize(shape)),
                                .collapsed = axesBetween(0, count),
                                .indexMap = axesBetween(0, count),
                                .indexVector = rank};
  return withExtents(gather(x, concatenate(columns, rank), numbers, sizes), shape);
}

Value ArrayBuilder::take(Value x, Value indices, int64_t axis, int64_t batchAxes) const {
  const Extents own = extentsOf(x);
  const Extents given = extentsOf(indices);
  const int64_t rank = std::ssize(own);
  const int64_t added = std::ssize(given) - batchAxes;
  if (batchAxes < 0 || batchAxes > axis || added < 0) fail("it has too many batch axes");
  Extents shape = own;
  shape.insert(shape.erase(shape.begin() + axis), given.begin() + batchAxes, given.end());
  if (Span<Extent>(own).contains(0) || Span<Extent>(shape).contains(0)) {
    return fill(shape, 0, x.type().dtype());
  }
  Dims sizes = x.type().shape().toVector();
  sizes[axis] = 1;
  if (given.empty()) {
    Extent index = entriesOf(indices)[0];
    if (index.isKnown() || !isStatic(sizes)) {
      index = larger(index, 0);
      index = smaller(index, difference(own[axis], 1));
    }
    return withoutAxis(sliceAxis(x, axis, index, 1), axis);
  }
  if (batchAxes == 0 && isStatic(sizes)) {
    Dims window = axesBetween(0, axis);
    for (const int64_t later : axesBetween(axis + added, std::ssize(shape)))
      window.push_back(later);
    const IndexingDims numbers = {
        .window = window, .collapsed = {axis}, .indexMap = {axis}, .indexVector = added};
    return withExtents(gather(x, indices, numbers, sizes), shape);
  }
  // A slice has static sizes, so each axis up to the last dynamic one gets a coordinate.
  int64_t count = rank;
  while (count > axis + 1 && sizes[count - 1] != kDynamic) --count;
  const Span<Extent> outer = Span<Extent>(shape).dropLast(rank - count);
  Dims placed = axesBetween(0, batchAxes);
  for (const int64_t later : axesBetween(axis, axis + added)) placed.push_back(later);
  Values coordinates;
  for (int64_t i = 0; i < count; ++i) {
    coordinates.push_back(i == axis ? expand(indices, outer, placed)
                                    : indicesAlong(outer, i < axis ? i : i + added - 1));
  }
  return pick(x, coordinates);
}

}  // namespace mini::hlo
