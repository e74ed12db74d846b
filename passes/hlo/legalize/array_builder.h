// Builds StableHLO as NumPy would have it: operands broadcast, and any size may be dynamic.
#pragma once

#include "dialects/hlo/builder.h"

namespace mini::hlo {

// The size of one axis, or another integer of a shape: a number, or where it is found at run time.
// Equal extents are sure to have equal values.
struct Extent {
  Extent(int64_t number = 0) : number(number) {}
  // An element of a tensor of integers.
  explicit Extent(Value source, int64_t index = 0) : source(source), index(index) {}
  static Extent along(Value source, int64_t axis);

  bool isKnown() const { return !source; }
  bool operator==(const Extent&) const = default;

  int64_t number = kDynamic;
  Value source;
  int64_t index = 0;  // of the element, or of the axis
  bool isSize = false;
};

using Extents = std::vector<Extent>;

// kDynamic for each that is not known.
Dims knownSizes(Span<Extent> extents);
bool areKnown(Span<Extent> extents);
// first, first + 1, ... end - 1
Dims axesBetween(int64_t first, int64_t end);

// A context extension, while ops are lowered: where the sizes of values were traced to.
struct TracedExtents {
  HashMap<Value, std::vector<std::optional<Extent>>> byValue;
  HashMap<Value, Value> reshapedFrom;  // of the gathers that stand for reshapes
};

// Static shapes give the static ops. Of the dynamic ones, it uses only those that IREE takes:
// dynamic_broadcast_in_dim, dynamic_iota and real_dynamic_slice.
class ArrayBuilder : public HloBuilder {
 public:
  using HloBuilder::HloBuilder;

  // ---- Sizes
  Extent extentOf(Value x, int64_t axis) const;
  Extents extentsOf(Value x) const;
  // The elements of a tensor of integers, which must have a static shape.
  Extents entriesOf(Value integers) const;
  // A scalar and a vector of i32.
  Value scalarOf(Extent extent) const;
  Value vectorOf(Span<Extent> extents) const;
  Extent sum(Extent a, Extent b) const;
  Extent difference(Extent a, Extent b) const;
  Extent product(Extent a, Extent b) const;
  Extent product(Span<Extent> extents) const;
  // Truncated. A divisor of 0 gives 0.
  Extent quotient(Extent a, Extent b) const;
  Extent larger(Extent a, Extent b) const;
  Extent smaller(Extent a, Extent b) const;
  // a < b ? ifLess : otherwise
  Extent ifLess(Extent a, Extent b, Extent ifLess, Extent otherwise) const;

  // ---- Broadcasting
  // Axis i of x becomes axis `axes[i]`, whose size it has unless its own is 1.
  Value expand(Value x, Span<Extent> shape, DimsRef axes) const;
  // The last axes are aligned.
  Value broadcastTo(Value x, Span<Extent> shape) const;
  Extents broadcastShape(Span<Extent> a, Span<Extent> b) const;
  Values broadcastAll(Span<Value> operands) const;
  // An elementwise op.
  Value apply(const OpDef& def, Span<Value> operands) const;
  Value fill(Span<Extent> shape, double value, DType dtype) const;
  Value fillLike(Value x, double value) const;
  // Each element is its index along the axis.
  Value indicesAlong(Span<Extent> shape, int64_t axis, DType dtype = DType::I32) const;

  // ---- Layout
  Value reshapeTo(Value x, Span<Extent> shape) const;
  // What x is a reshape of, if that took a gather. Else x.
  Value beforeReshape(Value x) const;
  Value withNewAxis(Value x, int64_t axis) const;
  Value withoutAxis(Value x, int64_t axis) const;
  // The box must lie within x.
  Value box(Value x, Span<Extent> starts, Span<Extent> sizes, DimsRef strides = {}) const;
  Value sliceAxis(Value x, int64_t axis, Extent start, Extent size) const;
  // Amounts that are not known must not be negative.
  Value padBy(Value x, Value value, Span<Extent> low, Span<Extent> high) const;
  // x[c0, c1, ...] for coordinates of one shape. The further axes of x must be static.
  Value pick(Value x, Span<Value> coordinates) const;
  // As tf.GatherV2. An index that is out of range is clamped.
  Value take(Value x, Value indices, int64_t axis, int64_t batchAxes = 0) const;

 private:
  Extent trace(Extent start) const;
  Value withExtents(Value x, Span<Extent> extents) const;
  Extent combine(const OpDef& def, Extent a, Extent b) const;
  Value dropUnitAxes(Value x, DimsRef axes) const;
  Value reshapeByGather(Value x, Span<Extent> from, Span<Extent> to) const;
};

// A value with operators that broadcast, so that a lowering reads like its formula. A number beside
// it stands for a constant of its element type.
class Array {
 public:
  Array(const ArrayBuilder& builder, Value value) : builder_(builder), value_(value) {}

  operator Value() const { return value_; }
  Type type() const { return value_.type(); }
  DType dtype() const { return type().dtype(); }
  const ArrayBuilder& builder() const { return builder_; }

  Array with(Value value) const { return {builder_, value}; }
  // A scalar.
  Array constant(double number) const { return with(builder_.scalar(number, dtype())); }
  Array cast(DType dtype) const { return with(builder_.convert(value_, dtype)); }
  Array apply(const OpDef& def) const { return with(builder_.make(def, {value_})); }
  Array apply(const OpDef& def, Value y) const { return with(builder_.apply(def, {value_, y})); }
  Array apply(const OpDef& def, double y) const { return apply(def, constant(y)); }
  // `direction` is EQ, NE, LT, LE, GT or GE.
  Array is(std::string_view direction, Value y) const;
  Array is(std::string_view direction, double y) const { return is(direction, constant(y)); }
  // Of a condition.
  Array choose(Value ifTrue, Value ifFalse) const;

 private:
  ArrayBuilder builder_;
  Value value_;
};

Array operator+(Array x, Array y);
Array operator-(Array x, Array y);
Array operator*(Array x, Array y);
Array operator/(Array x, Array y);
Array operator&(Array x, Array y);
Array operator|(Array x, Array y);
inline Array operator-(Array x) { return x.apply(stablehlo::negate); }
inline Array operator+(Array x, double y) { return x + x.constant(y); }
inline Array operator-(Array x, double y) { return x - x.constant(y); }
inline Array operator-(double x, Array y) { return y.constant(x) - y; }
inline Array operator*(Array x, double y) { return x * x.constant(y); }
inline Array operator/(Array x, double y) { return x / x.constant(y); }
inline Array operator/(double x, Array y) { return y.constant(x) / y; }

}  // namespace mini::hlo
