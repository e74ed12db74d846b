#include "passes/tf/resources/tensor_list_analysis.h"

#include "dialects/tensor_builder.h"
#include "dialects/tf/ops.h"
#include "dialects/tf/region_forms.h"
#include "ir/matchers.h"

namespace mini::resources {
namespace {

using Kind = ListOp::Kind;

// Operand numbers, and -1 for none.
struct Form {
  const OpDef& op;
  Kind kind;
  int list;
  int index;
  int data;
  int elementShape;
};

constexpr Form kForms[] = {
    {tf::TensorListReserve, Kind::Make, -1, 1, -1, 0},
    {tf::EmptyTensorList, Kind::Make, -1, -1, -1, 0},
    {tf::TensorListFromTensor, Kind::FromTensor, -1, -1, 0, 1},
    {tf::TensorListSetItem, Kind::Set, 0, 1, 2, -1},
    {tf::TensorListPushBack, Kind::Push, 0, -1, 1, -1},
    {tf::TensorListResize, Kind::Resize, 0, 1, -1, -1},
    {tf::TensorListScatterIntoExistingList, Kind::Scatter, 0, 2, 1, -1},
    {tf::TensorListPopBack, Kind::Pop, 0, -1, -1, 1},
    {tf::TensorListGetItem, Kind::Get, 0, 1, -1, 2},
    {tf::TensorListGather, Kind::Gather, 0, 1, -1, 2},
    {tf::TensorListStack, Kind::Stack, 0, -1, -1, 1},
    {tf::TensorListConcatV2, Kind::Concat, 0, -1, -1, 1},
    {tf::TensorListLength, Kind::Length, 0, -1, -1, -1},
    {tf::TensorArrayV3, Kind::Make, -1, 0, -1, -1},
    {tf::TensorArrayWriteV3, Kind::Set, 3, 1, 2, -1},
    {tf::TensorArrayScatterV3, Kind::Scatter, 3, 1, 2, -1},
    {tf::TensorArrayReadV3, Kind::Get, 2, 1, -1, -1},
    {tf::TensorArrayGatherV3, Kind::Gather, 2, 1, -1, -1},
    {tf::TensorArrayConcatV3, Kind::Concat, 1, -1, -1, -1},
    {tf::TensorArraySizeV3, Kind::Length, 1, -1, -1, -1},
};

const Form* formOf(const Operation& op) {
  for (const Form& form : kForms) {
    if (op.is(form.op)) return &form;
  }
  return nullptr;
}

Value updatedList(const Operation& op, const Form& form) {
  if (form.kind > Kind::Pop) return {};
  return op.result(op.is(tf::TensorArrayV3) ? 1 : 0);
}

bool isCopy(const Operation& op) { return op.is(tf::Identity) || tf::isShapeCast(op); }

bool isBranching(const Operation& op) { return op.isAnyOf({tf::IfRegion, tf::CaseRegion}); }

// Walks from one value of a list to all the others.
class Follower {
 public:
  Follower(HashMap<Value, size_t>& listOfValue, size_t number)
      : listOfValue_(listOfValue), number_(number) {}

  TensorList follow(Value start) {
    add(start);
    for (size_t next = 0; next < list_.values.size(); ++next) {
      const Value value = list_.values[next];
      list_.fitsOneTensor &= followDefinition(value);
      for (const Use& use : value.uses()) list_.fitsOneTensor &= followUse(use);
    }
    return std::move(list_);
  }

 private:
  void add(Value value) {
    if (value && listOfValue_.insert(value, number_)) list_.values.push_back(value);
  }

  // One value of a loop, or one result of a branch.
  bool addSlot(const Operation& op, size_t index) {
    if (op.is(tf::WhileRegion)) {
      for (const Value value :
           {op.operand(index), op.body(0).argument(index), op.body(1).argument(index),
            op.body(1).terminator().operand(index)}) {
        add(value);
      }
    } else if (isBranching(op)) {
      for (size_t i = 0; i < op.numRegions(); ++i) add(op.body(i).terminator().operand(index));
    } else {
      return false;
    }
    add(op.result(index));
    return true;
  }

  bool followDefinition(Value value) {
    Operation* op = value.producer();
    if (!op) return addSlot(*value.block()->parent(), value.index());
    if (const Form* form = formOf(*op)) {
      if (form->list >= 0) add(op->operand(form->list));
      return updatedList(*op, *form) == value;
    }
    if (!isCopy(*op)) return addSlot(*op, value.index());
    list_.copies.push_back(op);
    add(op->operand(0));
    return true;
  }

  bool followUse(const Use& use) {
    const Operation& user = use.user();
    if (const Form* form = formOf(user)) {
      add(updatedList(user, *form));
      return static_cast<int>(use.operandIndex()) == form->list;
    }
    if (isCopy(user)) {
      add(user.result());
      return true;
    }
    if (user.is(tf::WhileRegion)) return addSlot(user, use.operandIndex());
    if (!user.is(tf::Yield)) return false;
    const Operation& owner = *user.parent();
    const bool isCondition = owner.is(tf::WhileRegion) && user.block() == &owner.body(0);
    return !isCondition && addSlot(owner, use.operandIndex());
  }

  HashMap<Value, size_t>& listOfValue_;
  size_t number_;
  TensorList list_;
};

Type withoutFirstAxis(Type type) {
  return type.rank() >= 1 ? type.withShape(type.shape().dropFirst()) : type.withoutShape();
}

Type writtenElement(const ListOp& op) {
  if (op.data < 0) return {};
  const Type data = op.dataOperand().type().withRef(false);
  return op.kind == Kind::Set || op.kind == Kind::Push ? data : withoutFirstAxis(data);
}

Type readElement(const ListOp& op) {
  const bool readsElements = op.kind >= Kind::Pop && op.kind != Kind::Length;
  if (!readsElements) return {};
  return op.op->result(op.kind == Kind::Pop ? 1 : 0).type().withoutShape();
}

// The shape that the op requires of every element, if it states one.
std::optional<Dims> requiredShape(const Operation& op, const Form& form) {
  if (const Attribute shape = op.attr(attr::element_shape); shape.hasRank()) {
    return shape.dims().toVector();
  }
  if (form.elementShape < 0) return std::nullopt;
  const Value shape = op.operand(form.elementShape);
  if (shape.type().rank() != 1) return std::nullopt;
  std::optional<Dims> dims = constantInts(shape);
  const auto isSize = [](int64_t size) { return size >= kDynamic; };
  return dims && std::all_of(dims->begin(), dims->end(), isSize) ? dims : std::nullopt;
}

void findElement(TensorList& list) {
  for (const ListOp& op : list.ops) {
    const Type written = writtenElement(op);
    if (!written) continue;
    if (list.element && list.element.element() != written.element()) list.fitsOneTensor = false;
    if (list.element && !haveCompatibleShapes(list.element, written)) list.fitsOneTensor = false;
    if (!list.fitsOneTensor) return;
    list.element = list.element ? leastRefined(list.element, written) : written;
  }
  for (const ListOp& op : list.ops) {
    if (!list.element) list.element = readElement(op);
  }
  for (const ListOp& op : list.ops) {
    const std::optional<Dims> shape = requiredShape(*op.op, *formOf(*op.op));
    if (list.element && shape)
      list.element = mostRefined(list.element, list.element.withShape(*shape));
  }
}

int64_t initialLength(const ListOp& source) {
  if (source.kind == Kind::FromTensor) return source.dataOperand().type().dim(0);
  if (source.index < 0) return 0;
  return std::max(constantInt(source.indexOperand()).value_or(kDynamic), kDynamic);
}

// A list, unlike an array, always grows to hold what is scattered into it.
bool mayScatterPast(const ListOp& op, int64_t length) {
  if (!op.op->is(tf::TensorListScatterIntoExistingList)) return false;
  const int64_t count = op.dataOperand().type().dim(0);
  return count == kDynamic || count > length;
}

void findLength(TensorList& list) {
  std::optional<int64_t> length;
  bool changes = false;
  for (const ListOp& op : list.ops) {
    list.grows |=
        op.op->boolAttr(attr::resize_if_index_out_of_bounds) || op.op->boolAttr(attr::dynamic_size);
    list.isWritten |= op.kind == Kind::Set || op.kind == Kind::Push;
    changes |= op.kind == Kind::Push || op.kind == Kind::Pop || op.kind == Kind::Resize;
    if (op.list >= 0) continue;
    changes |= length && *length != initialLength(op);
    length = initialLength(op);
  }
  for (const ListOp& op : list.ops) changes |= length && mayScatterPast(op, *length);
  list.length = changes || list.grows ? kDynamic : length.value_or(kDynamic);
}

// A value as another plus a constant. A constant has no base.
struct Shifted {
  Value base;
  int64_t offset = 0;

  bool operator==(const Shifted&) const = default;
};

Shifted asShifted(Value value) {
  Shifted shifted = {value};
  for (const Operation* op = value.producer(); op; op = shifted.base.producer()) {
    if (isCopy(*op)) {
      shifted.base = op->operand(0);
      continue;
    }
    if (!op->isAnyOf({tf::Add, tf::AddV2, tf::Sub}) || op->type().dtype() != DType::I32) break;
    const std::optional<int64_t> term = constantInt(op->operand(1));
    if (!term) break;
    shifted = {op->operand(0), shifted.offset + (op->is(tf::Sub) ? -*term : *term)};
  }
  if (const std::optional<int64_t> known = constantInt(shifted.base)) {
    return {Value(), shifted.offset + static_cast<int32_t>(*known)};
  }
  return shifted;
}

// Counted from `base`.
struct IndexRange {
  Value base;
  int64_t first = INT64_MIN;
  int64_t last = INT64_MAX;
};

// Where the op sets elements of a list that `source` made. Nothing if it may set one twice.
std::optional<IndexRange> indicesSetOnce(const ListOp& set, const Operation& source) {
  const Operation* loop = nullptr;
  for (const Operation* op = set.op; op->block() != source.block(); op = op->parent()) {
    if (!op->parent() || (loop && op->parent()->is(tf::WhileRegion))) return std::nullopt;
    if (op->parent()->is(tf::WhileRegion)) loop = op->parent();
  }
  const auto [counter, offset] = asShifted(set.indexOperand());
  if (!loop) return IndexRange{counter, offset, offset};
  if (!counter || !counter.isArgument() || counter.block() != &loop->body(1)) return std::nullopt;
  const Shifted next = asShifted(loop->body(1).terminator().operand(counter.index()));
  if (next.base != counter || next.offset == 0) return std::nullopt;
  const Shifted start = asShifted(loop->operand(counter.index()));
  IndexRange range = {start.base};
  (next.offset > 0 ? range.first : range.last) = start.offset + offset;
  return range;
}

// Whether an element may give way to another. In a tensor array, TensorFlow forbids that.
bool mayReplaceElements(const TensorList& list) {
  const ListOp& source = list.ops.front();
  if (source.op->is(tf::TensorArrayV3)) return false;
  std::vector<IndexRange> ranges;
  size_t fillers = source.kind == Kind::Make ? 0 : 1;
  for (const ListOp& op : Span<ListOp>(list.ops).dropFirst()) {
    if (op.kind == Kind::Resize) return true;
    if (op.kind != Kind::Set) {
      fillers += op.updated ? 1 : 0;
      continue;
    }
    const std::optional<IndexRange> range = indicesSetOnce(op, *source.op);
    // A list of one element takes the shape of each new one.
    if (!range) return list.length != 1;
    ranges.push_back(*range);
  }
  std::sort(ranges.begin(), ranges.end(),
            [](IndexRange a, IndexRange b) { return a.first < b.first; });
  const auto overlap = [](IndexRange a, IndexRange b) {
    return a.base != b.base || a.last >= b.first;
  };
  return list.length != 1 && !ranges.empty() &&
         (fillers > 0 || std::adjacent_find(ranges.begin(), ranges.end(), overlap) != ranges.end());
}

// TensorFlow 1 stacks an array by gathering the range up to its size.
bool gathersAll(const ListOp& gather, const TensorList& list) {
  const Value indices = gather.indexOperand();
  if (!countsFromZero(indices)) return false;
  if (list.length != kDynamic && indices.type().dim(0) == list.length) return true;
  const Operation* range = indices.producer(tf::Range);
  if (!range) return false;
  const Shifted end = asShifted(range->operand(1));
  const auto givesEnd = [&](const ListOp& op) {
    if (op.kind == Kind::Length) {
      return end == Shifted{op.op->result()} &&
             asShifted(op.listOperand()) == asShifted(gather.listOperand());
    }
    return op.op->is(tf::TensorArrayV3) && !list.grows && end == asShifted(op.indexOperand());
  };
  return std::any_of(list.ops.begin(), list.ops.end(), givesEnd);
}

// Elements whose shapes are not static might differ. Only stacking all that were ever
// written proves that they do not.
bool mayBeRagged(const TensorList& list) {
  const auto takesElementsApart = [&](const ListOp& op) {
    if (op.kind == Kind::Gather) return !gathersAll(op, list);
    return op.kind == Kind::Get || op.kind == Kind::Pop || op.kind == Kind::Concat;
  };
  const auto promisesOneShape = [](const ListOp& op) {
    return op.op->boolAttr(attr::identical_element_shapes);
  };
  return list.isWritten && !list.element.isStatic() &&
         (std::any_of(list.ops.begin(), list.ops.end(), takesElementsApart) ||
          mayReplaceElements(list)) &&
         std::none_of(list.ops.begin(), list.ops.end(), promisesOneShape);
}

}  // namespace

bool countsFromZero(Value indices) {
  if (const Operation* range = indices.producer(tf::Range)) {
    return constantInt(range->operand(0)) == 0 && constantInt(range->operand(2)) == 1;
  }
  const std::optional<Dims> numbers = constantInts(indices);
  return numbers && *numbers == identityOrder(std::ssize(*numbers));
}

std::vector<TensorList> findTensorLists(Operation& function) {
  HashMap<Value, size_t> listOfValue;
  std::vector<TensorList> lists;
  function.walk([&](Operation& op) {
    const Form* form = formOf(op);
    if (!form) return;
    const ListOp use = {&op,         form->kind, form->list,
                        form->index, form->data, updatedList(op, *form)};
    const Value value = use.list >= 0 ? use.listOperand() : use.updated;
    if (!listOfValue.contains(value)) {
      lists.push_back(Follower(listOfValue, lists.size()).follow(value));
    }
    lists[listOfValue.lookup(value)].ops.push_back(use);
  });
  for (TensorList& list : lists) {
    findElement(list);
    findLength(list);
    if (!list.element || mayBeRagged(list)) list.fitsOneTensor = false;
  }
  return lists;
}

}  // namespace mini::resources
