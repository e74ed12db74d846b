// An element that was never set is zero. Until the first is set, a size of the elements that is not
// static may not be known at all: it is 1 meanwhile, and setting an element broadcasts the rest.
#include "passes/tf/resources/tensor_list_lowering.h"

#include "dialects/tensor_builder.h"
#include "dialects/tf/ops.h"
#include "dialects/tf/region_forms.h"
#include "ir/matchers.h"

namespace mini::resources {
namespace {

using Kind = ListOp::Kind;

// How TensorFlow unstacks a tensor into a new list.
bool fillsNewList(const ListOp& scatter, const TensorList& list) {
  const Operation* producer = scatter.listOperand().producer();
  return countsFromZero(scatter.indexOperand()) && list.ops.front().op == producer &&
         list.ops.front().kind == Kind::Make;
}

bool usesHandleOnlyForItsOps(const Operation& array, const TensorList& list) {
  size_t uses = 0;
  for (const Use& use : array.result(0).uses())
    uses += use.user().is(tf::TensorArrayCloseV3) ? 0 : 1;
  const auto usesHandle = [&](const ListOp& op) { return op.op->operand(0) == array.result(0); };
  return uses == static_cast<size_t>(std::count_if(list.ops.begin(), list.ops.end(), usesHandle));
}

class Lowering {
 public:
  Lowering(const TensorList& list, const ListOp& op, bool updatesSlices)
      : list_(list),
        op_(op),
        updatesSlices_(updatesSlices),
        builder_(*op.op),
        make_(TensorBuilder::forTf(builder_)) {}

  // What replaces the op's results, in order. Null for one that is not needed.
  Values run() {
    const Value list = op_.listOperand();
    const Value index = op_.indexOperand();
    const Value data = op_.dataOperand();
    switch (op_.kind) {
      case Kind::Make:
        if (op_.op->is(tf::TensorArrayV3)) return {Value(), zeros(asSize(index), firstSizes())};
        return {zeros(index ? asSize(index) : 0, firstSizes())};
      case Kind::FromTensor:
        return {data};
      case Kind::Set:
        return {
            set(list_.grows ? extendedTo(list, make_.sum(asSize(index), 1)) : list, index, data)};
      case Kind::Push:
        return {push(list, data)};
      case Kind::Resize:
        return {make_.sliceAxis(extendedTo(list, asSize(index)), 0, 0, asSize(index))};
      case Kind::Scatter:
        return {scatter(list, index, data)};
      case Kind::Pop: {
        const Size last = make_.difference(make_.sizeOf(list, 0), 1);
        return {make_.sliceAxis(list, 0, 0, last), make_.gather(list, make_.asScalar(last), 0)};
      }
      case Kind::Get:
        return {make_.gather(list, asIndex(index), 0)};
      case Kind::Gather:
        return {isWholeRange(index, list) ? list : make_.gather(list, index, 0)};
      case Kind::Stack:
        return {list};
      case Kind::Concat:
        return concat(list);
      case Kind::Length:
        return {make_.asScalar(make_.sizeOf(list, 0))};
    }
    return {};
  }

  Value asType(Value value, Type type) { return tf::castToType(builder_, value, type); }

 private:
  Value asIndex(Value index) { return asType(index, builder_.tensorType({}, DType::I32)); }

  Size asSize(Value scalar) {
    if (const std::optional<int64_t> known = constantInt(scalar))
      return std::max<int64_t>(*known, 0);
    return Size(make_.reshape(asIndex(scalar), {1}));
  }

  Sizes firstSizes() const {
    Sizes sizes;
    for (const int64_t size : list_.element.shape())
      sizes.emplace_back(size == kDynamic ? 1 : size);
    return sizes;
  }

  Value zeros(Size count, Sizes elementSizes) {
    elementSizes.insert(elementSizes.begin(), count);
    return make_.fill(elementSizes, make_.scalar(0, list_.element.dtype()));
  }

  // With zeros appended, if it is shorter.
  Value extendedTo(Value list, Size length) {
    Sizes sizes = make_.sizesOf(list);
    Size missing = make_.difference(length, sizes.front());
    if (missing.isKnown() && missing.known <= 0) return list;
    if (!missing.isKnown()) missing = Size(make_.maximum(missing.value, make_.ints({0})));
    sizes.erase(sizes.begin());
    return make_.concat({list, zeros(missing, sizes)}, 0);
  }

  Value set(Value list, Value index, Value element) {
    element = asType(element, list_.element);
    const int64_t rank = list_.element.rank() + 1;
    if (list_.length == 1) return make_.expandDims(element, 0);
    if (list_.element.isStatic() && updatesSlices_) {
      Values start(rank, make_.scalar(0));
      start.front() = asIndex(index);
      return builder_.build(tf::XlaDynamicUpdateSlice,
                            {list, make_.expandDims(element, 0), make_.pack(start, 0)},
                            list.type());
    }
    Dims column(rank, 1);
    column.front() = list.type().dim(0);
    const Value positions = make_.reshape(make_.iota(make_.sizeOf(list, 0)), column);
    return make_.select(make_.compare(tf::Equal, positions, asIndex(index)), element, list);
  }

  Value push(Value list, Value element) {
    if (list_.element.isStatic()) {
      return make_.concat({list, make_.expandDims(asType(element, list_.element), 0)}, 0);
    }
    const Size length = make_.sizeOf(list, 0);
    return set(extendedTo(list, make_.sum(length, 1)), make_.asScalar(length), element);
  }

  Value scatter(Value list, Value indices, Value elements) {
    elements = asType(elements, elements.type().hasRank() ? elements.type() : list.type());
    if (!fillsNewList(op_, list_)) {
      return builder_.build(tf::TensorScatterUpdate, {list, make_.expandDims(indices, 1), elements},
                            list.type());
    }
    const Operation* range = indices.producer(tf::Range);
    const Value length = list_.ops.front().indexOperand();
    if (!length || (range && range->operand(1) == length)) return elements;
    return extendedTo(elements, asSize(length));
  }

  static bool isWholeRange(Value indices, Value list) {
    return countsFromZero(indices) && list.type().dim(0) != kDynamic &&
           indices.type().dim(0) == list.type().dim(0);
  }

  Values concat(Value list) {
    Sizes sizes = make_.sizesOf(list);
    const Value rows = make_.cast(make_.asScalar(sizes[1]), DType::I64);
    const Value lengths = make_.fill({sizes[0]}, rows);
    sizes[1] = make_.product(sizes[0], sizes[1]);
    sizes.erase(sizes.begin());
    return {make_.reshapeTo(list, sizes), lengths};
  }

  const TensorList& list_;
  const ListOp& op_;
  bool updatesSlices_;
  Builder builder_;
  TensorBuilder make_;
};

}  // namespace

bool canLower(const TensorList& list) {
  if (!list.fitsOneTensor || !list.element.hasRank() || list.element.dtype() > DType::Complex128) {
    return false;
  }
  const auto hasTensorForm = [&](const ListOp& op) {
    if (op.op->is(tf::TensorArrayV3)) return usesHandleOnlyForItsOps(*op.op, list);
    if (op.kind == Kind::Concat) return list.element.rank() >= 1;
    const bool takesIndices = op.kind == Kind::Scatter || op.kind == Kind::Gather;
    if (op.index >= 0 && op.indexOperand().type().hasRank() &&
        op.indexOperand().type().rank() != (takesIndices ? 1 : 0)) {
      return false;
    }
    if (takesIndices && !op.indexOperand().type().hasRank()) return false;
    return op.kind != Kind::Scatter || fillsNewList(op, list) ||
           (list.element.isStatic() && !list.grows);
  };
  // With no element ever given, a size that is not static would stay unknown.
  const auto givesElements = [](const ListOp& op) { return op.data >= 0; };
  return std::all_of(list.ops.begin(), list.ops.end(), hasTensorForm) &&
         (list.element.isStatic() || std::any_of(list.ops.begin(), list.ops.end(), givesElements));
}

bool isBoundedStack(const TensorList& list) {
  constexpr int64_t kMostElements = int64_t{1} << 28;
  return std::all_of(list.ops.begin(), list.ops.end(), [](const ListOp& use) {
    if (use.kind == Kind::Push || use.kind == Kind::Pop || use.kind == Kind::Length) return true;
    if (!use.op->is(tf::EmptyTensorList) || use.op->type().subtypes().size() != 1) return false;
    const int64_t size = use.op->type().subtypes()[0].numElements();
    const int64_t count = constantInt(use.op->operand(1)).value_or(0);
    return size > 0 && count > 0 && count <= kMostElements / size;
  });
}

void lower(const TensorList& list, bool updatesSlices) {
  Dims shape = list.element.shape().toVector();
  shape.insert(shape.begin(), list.length);
  const Type type = list.element.withShape(shape);
  for (const Value value : list.values) value.setType(type);
  for (Operation* copy : list.copies) {
    copy->result().replaceAllUsesWith(copy->operand(0));
    copy->erase();
  }

  // Last to first, so that each op still sees the ops that made its operands.
  for (auto op = list.ops.rbegin(); op != list.ops.rend(); ++op) {
    Lowering lowering(list, *op, updatesSlices);
    const Values replacements = lowering.run();
    for (const Value result : op->op->results()) {
      if (const Value value = replacements[result.index()]) {
        result.replaceAllUsesWith(result == op->updated ? lowering.asType(value, type) : value);
        continue;
      }
      for (const Use& use : result.uses()) use.user().erase();  // an array's handle is closed
    }
    op->op->erase();
  }
}

}  // namespace mini::resources
