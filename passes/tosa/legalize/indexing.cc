#include "passes/tosa/legalize/indexing.h"

#include <numeric>

#include "dialects/kernels/shapes.h"
#include "dialects/tensor_builder.h"
#include "dialects/tf/ops.h"
#include "dialects/tfl/ops.h"
#include "dialects/tosa/ops.h"
#include "passes/tosa/legalize/lowering.h"

namespace mini::tosa {
namespace {

bool isIndexType(Type type) { return type.dtype() == DType::I32 || type.dtype() == DType::I64; }

// A size that meets a 1, or no size at all, stays.
bool traceBroadcast(const Operation& op, ListEntry& entry) {
  const int64_t fromEnd = op.type().dim(0) - entry.index;
  for (const size_t side : {0, 1}) {
    const Tensor* other = constantTensor(op.operand(1 - side));
    const int64_t length = op.operand(side).type().dim(0);
    if (!other || !op.type().isStatic() || length == kDynamic) continue;
    const int64_t index = other->size() - fromEnd;
    const bool isOwn = length >= fromEnd && (index < 0 || other->intAt(index) == 1);
    entry = {entry.offset, op.operand(isOwn ? side : 1 - side), isOwn ? length - fromEnd : index};
    return true;
  }
  return false;
}

// Goes back over one op, of either dialect. False if that tells nothing.
bool traceEntry(ListEntry& entry) {
  const Operation* op = entry.source.producer();
  if (!op || op->numOperands() == 0 || op->type().rank() > 1) return false;
  const Value first = op->operand(0);
  if (op->isAnyOf({reshape, tfl::reshape, tfl::expand_dims, tfl::squeeze}) ||
      (op->is(cast) && first.type().dtype() == DType::I32 && isIndexType(op->type()))) {
    entry.source = first;
    return true;
  }
  if (op->is(slice)) {
    const std::optional<Dims> start = constantShape(op->operand(1));
    if (!start || start->size() != 1) return false;
    entry.index += start->front();
    entry.source = first;
    return true;
  }
  const std::string_view activation = op->stringAttr(attr::fused_activation_function);
  if (!activation.empty() && activation != "NONE") return false;
  if (op->isAnyOf({add, tfl::add})) {
    const std::optional<int64_t> step = constantInt(op->operand(1));
    if (!step || std::abs(*step) > INT32_MAX) return false;
    entry.offset += *step;
    entry.source = first;
    return true;
  }
  if (op->isAnyOf({tfl::broadcast_args, tf::BroadcastArgs})) return traceBroadcast(*op, entry);
  if (!op->isAnyOf({concat, tfl::concatenation, tfl::pack})) return false;
  int64_t index = entry.index;
  for (const Value part : op->operands()) {
    const int64_t count = part.type().numElements();
    if (count == kDynamic) return false;
    if (index < count) {
      entry = {entry.offset, part, index};
      return true;
    }
    index -= count;
  }
  return false;
}

// True, in the size of that axis.
Term truthsAlong(TosaBuilder& tosa, const ListEntry& size, int64_t axis, int64_t rank) {
  if (!size.isSize || size.offset != 0) fail("TOSA cannot compute the size of axis {}", axis);
  Dims sizes(size.source.type().rank(), 1);
  sizes[size.index] = -1;
  Dims shape(rank, 1);
  shape[axis] = kDynamic;
  const Term line(tosa, tosa.slice(size.source, Dims(sizes.size(), 0), sizes));
  const Term any = line.reshape(shape).as(DType::Bool);
  return any | any.number(1);
}

// TOSA neither gathers nor scatters booleans.
Value asIndexable(TosaBuilder& tosa, Value x) {
  return x.type().dtype() == DType::Bool ? tosa.cast(x, DType::I8) : x;
}

}  // namespace

ListEntry ListEntry::of(Value list, int64_t index) {
  constexpr int kMostSteps = 64;
  ListEntry entry = {0, list, index};
  for (int step = 0; step < kMostSteps && traceEntry(entry);) ++step;
  const Tensor* tensor = constantTensor(entry.source);
  if (tensor && entry.index < tensor->size()) return {entry.offset + tensor->intAt(entry.index)};
  const Operation* shape = entry.source.producer(tfl::shape);
  if (!shape || entry.index >= shape->operand(0).type().rank()) return entry;
  ListEntry size = sizeOf(shape->operand(0), entry.index);
  size.offset += entry.offset;
  return size;
}

ListEntry ListEntry::sizeOf(Value x, int64_t axis) {
  const int64_t size = x.type().dim(axis);
  return size == kDynamic ? ListEntry{0, x, axis, true} : ListEntry{size};
}

std::vector<ListEntry> entriesOf(Value list) {
  constexpr int64_t kLongest = 1024;
  const int64_t count = list.type().numElements();
  if (count == kDynamic || count > kLongest) fail("it needs a list of sizes of known length");
  std::vector<ListEntry> entries;
  for (int64_t i = 0; i < count; ++i) entries.push_back(ListEntry::of(list, i));
  return entries;
}

std::vector<ListEntry> sizeEntriesOf(Value x) {
  std::vector<ListEntry> entries;
  for (int64_t axis = 0; axis < x.type().rank(); ++axis) {
    entries.push_back(ListEntry::sizeOf(x, axis));
  }
  return entries;
}

Term elementOf(TosaBuilder& tosa, Value list, int64_t index) {
  const ListEntry entry = ListEntry::of(list, index);
  const auto offset = static_cast<double>(entry.offset);
  if (entry.isKnown()) return {tosa, tosa.splat({1}, offset, list.type().element())};
  if (entry.isSize) {
    const Term ones = truthsAlong(tosa, ListEntry::sizeOf(entry.source, entry.index), 0, 1);
    return ones.as(DType::I32).reduce(reduce_sum, 0) + offset;
  }
  const Value all = tosa.reshape(entry.source, {entry.source.type().numElements()});
  return Term(tosa, tosa.sliceAxis(all, 0, entry.index, 1)).widened() + offset;
}

Value spread(TosaBuilder& tosa, Value x, Span<ListEntry> sizes) {
  const auto rank = std::ssize(sizes);
  if (x.type().rank() > rank) fail("it cannot broadcast rank {} to {}", x.type().rank(), rank);
  const std::vector<ListEntry> own = sizeEntriesOf(x);
  x = tosa.expandToRank(x, rank);
  Dims multiples(rank, 1);
  for (int64_t axis = 0; axis < rank; ++axis) {
    if (!sizes[axis].isKnown() || sizes[axis].offset == 1) continue;
    if (sizes[axis].offset < 1) fail("TOSA has no empty tensors");
    if (staticSize(x, axis) == 1) multiples[axis] = sizes[axis].offset;
  }
  const Tensor* known = constantTensor(x);
  x = known && known->isSplat()
          ? tosa.constant(known->reshaped(kernels::tiledShape(known->shape(), multiples)),
                          x.type().element())
          : tosa.tile(x, multiples);
  for (int64_t axis = 0; axis < rank; ++axis) {
    const int64_t ownAxis = axis - (rank - std::ssize(own));
    if (sizes[axis].isKnown() || (ownAxis >= 0 && own[ownAxis] == sizes[axis])) continue;
    x = truthsAlong(tosa, sizes[axis], axis, rank).choose(x, tosa.scalarLike(0, x));
  }
  return x;
}

Term countingAlong(TosaBuilder& tosa, int64_t count, int64_t axis, int64_t rank, DType dtype) {
  constexpr int64_t kLongest = 1 << 26;
  if (count > kLongest) fail("it would need a constant of {} indices", count);
  Dims values(count);
  std::iota(values.begin(), values.end(), 0);
  Dims shape(rank, 1);
  shape[axis] = count;
  return {tosa, tosa.constant(Tensor::ofInts(dtype, shape, values))};
}

Dims aroundAxis(DimsRef shape, int64_t axis) {
  return {numElements(shape.first(axis)), shape[axis], numElements(shape.dropFirst(axis + 1))};
}

Value moveAxisTo(TosaBuilder& tosa, Value x, int64_t from, int64_t to) {
  Dims order = identityOrder(x.type().rank());
  order.erase(order.begin() + from);
  order.insert(order.begin() + to, from);
  return tosa.transpose(x, order);
}

Value padAlong(TosaBuilder& tosa, Value x, int64_t axis, int64_t before, int64_t after,
               Value filler) {
  Dims padding(2 * x.type().rank(), 0);
  padding[2 * axis] = before;
  padding[2 * axis + 1] = after;
  return tosa.pad(x, padding, filler);
}

Value dilateAxis(TosaBuilder& tosa, Value x, int64_t axis, int64_t step, Value filler) {
  if (step < 1) fail("it needs positive steps");
  if (step == 1) return x;
  Dims shape = x.type().shape().toVector();
  shape[axis] = kernels::multiplySizes(staticSize(x, axis), step);
  const Value apart = tosa.reshape(x, kernels::withAxisInserted(x.type().shape(), axis + 1, 1));
  const Value padded = tosa.reshape(padAlong(tosa, apart, axis + 1, 0, step - 1, filler), shape);
  return tosa.sliceAxis(padded, axis, 0, shape[axis] - step + 1);
}

Value takeAlong(TosaBuilder& tosa, Value x, Value indices, int64_t axis, int64_t batchDims) {
  const DimsRef shape = x.type().shape();
  const Dims result = kernels::gatheredShape(shape, indices.type().shape(), axis, batchDims);
  const int64_t batch = numElements(shape.first(batchDims));
  const Dims around = aroundAxis(shape.dropFirst(batchDims), axis - batchDims);
  const int64_t outer = around[0];
  const int64_t inner = around[2];
  const int64_t count = numElements(indices.type().shape().dropFirst(batchDims));
  Value rows = asIndexable(tosa, x);
  if (outer != 1) {
    rows = tosa.transpose(tosa.reshape(rows, {batch, outer, around[1], inner}), {0, 2, 1, 3});
  }
  rows = tosa.reshape(rows, {batch, around[1], kernels::multiplySizes(outer, inner)});
  rows = tosa.build(gather, {rows, Term(tosa, indices).widened().reshape({batch, count})});
  if (outer != 1) {
    rows = tosa.transpose(tosa.reshape(rows, {batch, count, outer, inner}), {0, 2, 1, 3});
  }
  return tosa.cast(tosa.reshape(rows, result), x.type().element());
}

Value putAlong(TosaBuilder& tosa, Value x, Value indices, int64_t axis, Value parts) {
  const auto asRows = [&](Value y) {
    return tosa.reshape(asIndexable(tosa, y), aroundAxis(y.type().shape(), 0));
  };
  const Value whole = moveAxisTo(tosa, x, axis, 0);
  const Value written = tosa.build(scatter, {asRows(whole), tosa.expandToRank(indices, 2),
                                             asRows(moveAxisTo(tosa, parts, axis, 0))});
  const Value shaped = tosa.reshape(written, whole.type().shape());
  return tosa.cast(moveAxisTo(tosa, shaped, 0, axis), x.type().element());
}

Term flatIndices(TosaBuilder& tosa, Value indices, DimsRef shape) {
  const auto depth = std::ssize(shape);
  if (indices.type().rank() < 1 || indices.type().dim(-1) != depth || depth == 0) {
    fail("it needs indices of {} axes", depth);
  }
  Dims strides;
  for (int64_t axis = 0; axis < depth; ++axis) {
    strides.push_back(numElements(shape.dropFirst(axis + 1)));
  }
  if (!isStatic(strides)) fail("TOSA needs the sizes of the indexed axes to be known");
  const int64_t count = numElements(indices.type().shape().dropLast());
  if (const Tensor* known = constantTensor(indices)) {
    Dims flat(count, 0);
    for (int64_t i = 0; i < known->size(); ++i) {
      const int64_t index = known->intAt(i);
      const int64_t size = shape[i % depth];
      if (index < 0 || index >= (size == kDynamic ? INT32_MAX : size)) {
        fail("its index {} is out of range", index);
      }
      flat[i / depth] += index * strides[i % depth];
    }
    return {tosa, tosa.constant(Tensor::vector(DType::I32, flat))};
  }
  Term rows = Term(tosa, indices).widened().reshape({count, depth});
  if (depth > 1) rows = rows * tosa.constant(Tensor::vector(rows.type().dtype(), strides));
  return rows.reduce(reduce_sum, 1).reshape({count});
}

}  // namespace mini::tosa
