// Makes the broadcasts explicit that TensorFlow's ops imply.
#include "passes/hlo/legalize/array_builder.h"

namespace mini::hlo {

Value ArrayBuilder::expand(Value x, Span<Extent> shape, DimsRef axes) const {
  const Extents own = extentsOf(x);
  if (own.size() != axes.size() || own.size() > shape.size() ||
      std::any_of(axes.begin(), axes.end(), [&](size_t axis) { return axis >= shape.size(); })) {
    fail("{} does not broadcast to rank {}", x.type(), shape.size());
  }
  Extents result = shape.toVector();
  Dims growing;
  Dims steady;
  for (int64_t i = 0; i < std::ssize(own); ++i) {
    Extent& wanted = result[axes[i]];
    if (own[i] == wanted || wanted == 1 || (own[i].isKnown() && own[i] != 1)) {
      if (own[i].isKnown() && wanted.isKnown() && own[i] != wanted) {
        fail("{} does not broadcast to a size of {}", x.type(), wanted.number);
      }
      steady.push_back(i);
      if (own[i].isKnown()) wanted = own[i];
    } else if (own[i] == 1) {
      growing.push_back(i);
    }
  }
  if (own == result && std::is_sorted(axes.begin(), axes.end())) return x;
  if (x.type().isStatic() && areKnown(result)) return broadcastInDim(x, knownSizes(result), axes);
  const auto unlessEmpty = [&](DimsRef list) { return list.empty() ? Attribute() : dims(list); };
  const Value sizes = vectorOf(result);
  return withExtents(builder().build(stablehlo::dynamic_broadcast_in_dim, {x, sizes},
                                     x.type().withShape(knownSizes(result)),
                                     {{attr::broadcast_dimensions, dims(axes)},
                                      {attr::known_expanding_dimensions, unlessEmpty(growing)},
                                      {attr::known_nonexpanding_dimensions, unlessEmpty(steady)}}),
                     result);
}

Value ArrayBuilder::broadcastTo(Value x, Span<Extent> shape) const {
  const int64_t rank = std::ssize(shape);
  return expand(x, shape, axesBetween(rank - x.type().rank(), rank));
}

Extents ArrayBuilder::broadcastShape(Span<Extent> a, Span<Extent> b) const {
  if (a.size() < b.size()) std::swap(a, b);
  Extents shape = a.toVector();
  for (size_t i = 0; i < b.size(); ++i) {
    Extent& size = shape[a.size() - b.size() + i];
    if (b[i] == size || b[i] == 1 || (size.isKnown() && size != 1 && !b[i].isKnown())) continue;
    if (size != 1 && size.isKnown())
      fail("the sizes {} and {} do not broadcast", size.number, b[i].number);
    if (size == 1 || b[i].isKnown()) {
      size = b[i];
      continue;
    }
    const Array first(*this, scalarOf(size));
    const Array isOne = first.is("EQ", 1);
    size = Extent(isOne.choose(scalarOf(b[i]), first));
  }
  return shape;
}

Values ArrayBuilder::broadcastAll(Span<Value> operands) const {
  const auto fitsFirst = [&](Value x) { return x.type().shape() == operands[0].type().shape(); };
  if (operands[0].type().isStatic() && std::all_of(operands.begin(), operands.end(), fitsFirst)) {
    return operands.toVector();
  }
  Extents shape;
  for (const Value x : operands) shape = broadcastShape(shape, extentsOf(x));
  Values all;
  for (const Value x : operands) all.push_back(broadcastTo(x, shape));
  return all;
}

Value ArrayBuilder::apply(const OpDef& def, Span<Value> operands) const {
  return make(def, broadcastAll(operands));
}

Value ArrayBuilder::fill(Span<Extent> shape, double value, DType dtype) const {
  return areKnown(shape) ? splat(knownSizes(shape), value, dtype)
                         : expand(scalar(value, dtype), shape, {});
}

Value ArrayBuilder::fillLike(Value x, double value) const {
  return fill(extentsOf(x), value, x.type().dtype());
}

Value ArrayBuilder::indicesAlong(Span<Extent> shape, int64_t axis, DType dtype) const {
  constexpr int64_t kLongestConstant = 1 << 14;  // so that what is computed from it folds
  const Dims sizes = knownSizes(shape);
  if (areKnown(shape)) {
    if (sizes.size() > 1 || sizes[0] > kLongestConstant) return iota(sizes, axis, dtype);
    return constant(Tensor::ofInts(dtype, sizes, axesBetween(0, sizes[0])));
  }
  if (shape.size() > 1) return expand(indicesAlong({shape[axis]}, 0, dtype), shape, {axis});
  const Value size = vectorOf(shape);
  return withExtents(
      builder().build(stablehlo::dynamic_iota, {size}, builder().tensorType(sizes, dtype),
                      {{attr::iota_dimension, builder().i64(0)}}),
      shape);
}

Array Array::is(std::string_view direction, Value y) const {
  const Values both = builder_.broadcastAll({value_, y});
  return with(builder_.compare(direction, both[0], both[1]));
}

Array Array::choose(Value ifTrue, Value ifFalse) const {
  if (type().rank() > 0) return with(builder_.apply(stablehlo::select, {value_, ifTrue, ifFalse}));
  const Values both = builder_.broadcastAll({ifTrue, ifFalse});
  return with(builder_.select(value_, both[0], both[1]));
}

Array operator+(Array x, Array y) { return x.apply(stablehlo::add, y); }
Array operator-(Array x, Array y) { return x.apply(stablehlo::subtract, y); }
Array operator*(Array x, Array y) { return x.apply(stablehlo::multiply, y); }
Array operator/(Array x, Array y) { return x.apply(stablehlo::divide, y); }
Array operator&(Array x, Array y) { return x.apply(stablehlo::and_, y); }
Array operator|(Array x, Array y) { return x.apply(stablehlo::or_, y); }

}  // namespace mini::hlo
