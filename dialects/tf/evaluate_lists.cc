// Tensor lists, which are values, and tensor arrays, which are resources, at run time.
#include <map>

#include "dialects/kernels/layout.h"
#include "dialects/tf/evaluating.h"

namespace mini::tf {
namespace {

constexpr int64_t kMostItems = int64_t{1} << 24;

struct List : Object {
  void resize(int64_t size) {
    if (size < 0 || size > kMostItems) fail("a list cannot have {} elements", size);
    items.resize(size);
  }

  void check(int64_t index) const {
    if (index < 0 || index >= std::ssize(items))
      fail("there is no element {} in a list of {}", index, items.size());
  }

  void put(int64_t index, const Tensor& item, bool grows) {
    if (grows && index >= std::ssize(items)) resize(kernels::addSizes(index, 1));
    check(index);
    const bool adds = isGradient && items[index];
    items[index] = adds ? kernels::binary(Binary::Add, *items[index], item) : item;
    if (!items[index]) fail("it adds gradients that do not fit each other");
  }

  // An element that was never set is zeros, if anything tells their shape.
  Tensor blank(DType dtype, const std::optional<Dims>& hint) const {
    std::optional<Dims> dims = shape ? shape : hint;
    for (size_t i = 0; hint && i < std::min(dims->size(), hint->size()); ++i) {
      if ((*dims)[i] == kDynamic) (*dims)[i] = (*hint)[i];
    }
    if (dims && isStatic(*dims)) return kernels::zeros(dtype, *dims);
    for (const std::optional<Tensor>& item : items) {
      if (item) return kernels::zeros(dtype, item->shape());
    }
    fail("it reads an element that was never set, and whose shape is not known");
  }

  std::vector<std::optional<Tensor>> items;
  std::optional<Dims> shape;  // of the elements; sizes may be dynamic
  bool grows = false;         // of an array
  bool isGradient = false;    // writes add up
  std::map<std::string_view, std::shared_ptr<List>> gradients;  // of an array, by source
};

// A scalar stands for an unknown rank.
std::optional<Dims> shapeOperand(const Evaluation& e, size_t operand) {
  return e.input(operand).rank() == 0 ? std::nullopt : std::optional(e.ints(operand));
}

std::optional<Dims> shapeAttribute(const Evaluation& e) {
  const Attribute shape = e.op.attr(attr::element_shape);
  return shape.hasRank() ? std::optional(shape.dims().toVector()) : std::nullopt;
}

List& setNewList(Evaluation& e, std::optional<Dims> shape, int64_t size) {
  const auto list = std::make_shared<List>();
  list->shape = std::move(shape);
  list->resize(size);
  e.set(Datum{.object = list});
  return *list;
}

// The result, as a copy of the first operand unless nothing else holds that. So a loop that fills a
// list takes linear time.
List& setChangedList(Evaluation& e) {
  const List& old = e.object<List>(0);
  Datum list = e.take(0);
  if (list.object.use_count() > 1) list.object = std::make_shared<List>(old);
  e.set(list);
  return static_cast<List&>(*list.object);
}

std::vector<Tensor> itemsAt(const List& list, DimsRef indices, DType dtype,
                            const std::optional<Dims>& hint) {
  std::optional<Tensor> blank;
  std::vector<Tensor> items;
  for (const int64_t index : indices) {
    list.check(index);
    if (!list.items[index] && !blank) blank = list.blank(dtype, hint);
    items.push_back(list.items[index] ? *list.items[index] : *blank);
  }
  return items;
}

Dims allIndices(const Evaluation& e) {
  return kernels::flatIndices({std::ssize(e.object<List>(0).items)}).ints();
}

void gatherItems(Evaluation& e, DimsRef indices, const std::optional<Dims>& hint) {
  const List& list = e.object<List>(0);
  const DType dtype = resultDType(e);
  if (!indices.empty()) return e.set(kernels::pack(itemsAt(list, indices, dtype, hint), 0));
  e.set(kernels::zeros(dtype, kernels::joinDims({0}, list.blank(dtype, hint).shape())));
}

void scatterItems(List& list, const Evaluation& e, const Tensor& rows, DimsRef indices,
                  bool grows) {
  e.require(rows.rank() > 0 && rows.dim(0) == std::ssize(indices));
  const std::vector<Tensor> items = kernels::unpack(rows, 0);
  e.require(items.size() == indices.size());
  for (size_t i = 0; i < items.size(); ++i) list.put(indices[i], items[i], grows);
}

void concatenate(Evaluation& e, const std::optional<Dims>& hint) {
  const List& list = e.object<List>(0);
  std::vector<Tensor> items = itemsAt(list, allIndices(e), resultDType(e), hint);
  Dims lengths;
  for (const Tensor& item : items) lengths.push_back(item.rank() > 0 ? item.dim(0) : 0);
  if (items.empty()) {
    Dims shape = e.require(hint ? hint : list.shape);
    e.require(!shape.empty());
    shape[0] = 0;
    items.push_back(kernels::zeros(resultDType(e), shape));
  }
  e.set(kernels::concat(items, 0));
  setInts(e, {std::ssize(lengths)}, lengths, 1);
}

// It only orders the accesses of an array.
void setFlow(Evaluation& e, size_t result = 0) { e.set(Tensor::scalar(DType::F32, 0), result); }

}  // namespace

void evaluateEmptyTensorList(Evaluation& e) { setNewList(e, shapeOperand(e, 0), 0); }
void evaluateTensorListReserve(Evaluation& e) { setNewList(e, shapeOperand(e, 0), e.integer(1)); }

void evaluateTensorListFromTensor(Evaluation& e) {
  const Tensor& rows = e.input(0);
  e.require(rows.rank() > 0);
  List& list = setNewList(e, shapeOperand(e, 1), rows.dim(0));
  if (rows.dim(0) == 0) list.shape = rows.shape().dropFirst().toVector();
  scatterItems(list, e, rows, kernels::flatIndices({rows.dim(0)}).ints(), false);
}

void evaluateListLength(Evaluation& e) { setInts(e, {}, {std::ssize(e.object<List>(0).items)}); }

void evaluateTensorListElementShape(Evaluation& e) {
  const std::optional<Dims>& shape = e.object<List>(0).shape;
  setInts(e, shape ? Dims{std::ssize(*shape)} : Dims(), shape.value_or(Dims{-1}));
}

void evaluateTensorListGetItem(Evaluation& e) {
  e.set(itemsAt(e.object<List>(0), {e.integer(1)}, resultDType(e), shapeOperand(e, 2))[0]);
}

void evaluateTensorListSetItem(Evaluation& e) {
  setChangedList(e).put(e.integer(1), e.input(2),
                        e.op.boolAttr(attr::resize_if_index_out_of_bounds));
}

void evaluateTensorListPushBack(Evaluation& e) {
  List& list = setChangedList(e);
  list.put(std::ssize(list.items), e.input(1), true);
}

void evaluateTensorListPopBack(Evaluation& e) {
  List& list = setChangedList(e);
  e.set(itemsAt(list, {std::ssize(list.items) - 1}, resultDType(e, 1), shapeOperand(e, 1))[0], 1);
  list.items.pop_back();
}

void evaluateTensorListResize(Evaluation& e) { setChangedList(e).resize(e.integer(1)); }
void evaluateTensorListStack(Evaluation& e) { gatherItems(e, allIndices(e), shapeOperand(e, 1)); }
void evaluateTensorListGather(Evaluation& e) { gatherItems(e, e.ints(1), shapeOperand(e, 2)); }
void evaluateTensorListConcatV2(Evaluation& e) { concatenate(e, shapeOperand(e, 1)); }

void evaluateTensorListScatterIntoExistingList(Evaluation& e) {
  scatterItems(setChangedList(e), e, e.input(1), e.ints(2), true);
}

void evaluateTensorArrayV3(Evaluation& e) {
  setNewList(e, shapeAttribute(e), e.integer(0)).grows = e.op.boolAttr(attr::dynamic_size);
  setFlow(e, 1);
}

void evaluateTensorArrayGradV3(Evaluation& e) {
  List& array = e.object<List>(0);
  std::shared_ptr<List>& gradient = array.gradients[e.op.stringAttr(attr::source)];
  if (!gradient) {
    gradient = std::make_shared<List>();
    gradient->isGradient = true;
    gradient->shape = array.shape;
    gradient->resize(std::ssize(array.items));
    for (size_t i = 0; i < array.items.size(); ++i) {
      const std::optional<Tensor>& item = array.items[i];
      if (item) gradient->items[i] = kernels::zeros(item->dtype(), item->shape());
    }
  }
  e.set(Datum{.object = gradient});
  setFlow(e, 1);
}

void evaluateTensorArrayReadV3(Evaluation& e) {
  e.set(itemsAt(e.object<List>(0), {e.integer(1)}, resultDType(e), std::nullopt)[0]);
}

void evaluateTensorArrayWriteV3(Evaluation& e) {
  List& array = e.object<List>(0);
  array.put(e.integer(1), e.input(2), array.grows);
  setFlow(e);
}

void evaluateTensorArrayGatherV3(Evaluation& e) { gatherItems(e, e.ints(1), shapeAttribute(e)); }

void evaluateTensorArrayScatterV3(Evaluation& e) {
  List& array = e.object<List>(0);
  scatterItems(array, e, e.input(2), e.ints(1), array.grows);
  setFlow(e);
}

void evaluateTensorArraySplitV3(Evaluation& e) {
  List& array = e.object<List>(0);
  const std::vector<Tensor> parts = kernels::split(e.input(1), 0, e.ints(2));
  e.require(std::ssize(parts) == e.input(2).size());
  for (int64_t i = 0; i < std::ssize(parts); ++i) array.put(i, parts[i], array.grows);
  setFlow(e);
}

void evaluateTensorArrayConcatV3(Evaluation& e) {
  const Attribute rest = e.op.attr(attr::element_shape_except0);
  concatenate(
      e, rest.hasRank() ? std::optional(kernels::joinDims({kDynamic}, rest.dims())) : std::nullopt);
}

}  // namespace mini::tf
