#include "passes/tf/decompose/building_blocks.h"

#include "dialects/tf/shape_rules.h"

namespace mini::decompose {

Term fusedMultiplyAdd(Term a, Term b, Term c) {
  // The first twelve digits, so that the products of the halves are exact.
  const auto headOf = [](Term x) {
    const Term spread = x * 4097;
    return spread - (spread - x);
  };
  const Term aHead = headOf(a);
  const Term bHead = headOf(b);
  const Term aTail = a - aHead;
  const Term bTail = b - bHead;
  const Term product = a * b;
  const Term lostInProduct =
      aHead * bHead - product + aHead * bTail + aTail * bHead + aTail * bTail;
  const Term sum = product + c;
  const Term added = sum - product;
  const Term lostInSum = (product - (sum - added)) + (c - added);
  return sum + (lostInSum + lostInProduct);
}

Size sizeFrom(TensorBuilder& t, Value number) {
  const std::optional<int64_t> known = constantInt(number);
  if (!known) return Size(t.reshape(t.cast(number, DType::I32), {1}));
  if (*known < 0 || *known > INT32_MAX) fail("has a size out of range: {}", *known);
  return *known;
}

Sizes sizesFrom(TensorBuilder& t, Value vector) {
  const Type spelled = tf::withShapeFrom(vector.type(), vector);
  if (!spelled.hasRank() || !vector.type().hasRank(1)) fail("needs a shape of known length");
  Sizes sizes;
  for (int64_t axis = 0; axis < spelled.rank(); ++axis) {
    const int64_t known = spelled.dim(axis);
    sizes.push_back(known != kDynamic ? Size(known) : sizeFrom(t, t.slice(vector, {axis}, {1})));
  }
  return sizes;
}

Value takeAt(TensorBuilder& t, Value x, int64_t axis, int64_t index) {
  return t.gather(x, t.scalar(index), axis);
}

Value coordinatesOf(TensorBuilder& t, Value mask) {
  const Type type = t.builder().tensorType({kDynamic, mask.type().rank()}, DType::I64);
  return t.builder().build(tf::Where, {mask}, type);
}

Value sumsBefore(TensorBuilder& t, Value x, int64_t axis) {
  return t.builder().build(tf::Cumsum, {x, t.scalar(axis)}, x.type(),
                           {{attr::exclusive, t.builder().boolean(true)}});
}

Value indexOfLargest(TensorBuilder& t, Value x, int64_t axis) {
  Dims shape = x.type().shape().toVector();
  shape.erase(shape.begin() + axis);
  return t.builder().build(tf::ArgMax, {x, t.scalar(axis)},
                           t.builder().tensorType(shape, DType::I32));
}

Values largest(TensorBuilder& t, Value x, Size count) {
  Dims shape = x.type().shape().toVector();
  shape.back() = count.known;
  const Types types = {x.type().withShape(shape), t.builder().tensorType(shape, DType::I32)};
  return t.builder().create(tf::TopKV2, {x, t.asScalar(count)}, types).results().toVector();
}

Value reduceSegments(TensorBuilder& t, const OpDef& def, Value data, Value ids, Size count) {
  Dims shape = data.type().shape().dropFirst(ids.type().rank()).toVector();
  shape.insert(shape.begin(), count.known);
  return t.builder().build(def, {data, ids, t.asScalar(count)}, data.type().withShape(shape));
}

Value countIds(TensorBuilder& t, Value ids, Size count) {
  const Value flat = t.reshape(t.cast(ids, DType::I32), {kDynamic});
  return reduceSegments(t, tf::UnsortedSegmentSum, t.fillLike(flat, 1), flat, count);
}

Size pastLargest(TensorBuilder& t, Value ids) {
  if (const std::optional<Dims> known = constantInts(ids)) {
    int64_t last = -1;
    for (const int64_t id : *known) last = std::max(last, id);
    return t.sum(last, 1);
  }
  if (ids.type().dim(0) <= 0) ids = t.concat({ids, t.ints({-1})}, 0);
  return t.sum(Size(t.reduce(tf::Max, ids, {0}, true)), 1);
}

Values loopWhile(Builder& builder, Span<Value> state, FunctionRef<Value(Span<Value>)> condition,
                 FunctionRef<Values(Span<Value>)> body) {
  Types types;
  for (const Value value : state) types.push_back(value.type());
  Operation& loop =
      builder.create(tf::WhileRegion, state, types, {{attr::is_stateless, builder.boolean(true)}});
  builder.insertAtEnd(loop.region(0).addBlock(types));
  builder.create(tf::Yield, {condition(loop.body(0).arguments())}, {});
  builder.insertAtEnd(loop.region(1).addBlock(types));
  builder.create(tf::Yield, body(loop.body(1).arguments()), {});
  builder.insertAfter(loop);
  return loop.results().toVector();
}

}  // namespace mini::decompose
