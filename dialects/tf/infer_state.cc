// Result types of ops on variables, tensor lists, tensor arrays and lookup tables.
#include "dialects/tf/shape_rules.h"

namespace mini::tf {
namespace {

// `like` with the shape of what the handle holds.
Type heldShape(Type like, Value handle) {
  const Type content = contentType(handle.type());
  if (!content) return like.withoutShape();
  return content.dtype() == like.dtype() && !like.quantization() ? content
                                                                 : withShapeOf(like, content);
}

// An `element_shape` operand is a vector of sizes, or the scalar -1 for an unknown rank.
Type withElementShape(Type like, Value elementShape) {
  return elementShape.type().hasRank(1) ? withShapeFrom(like, elementShape) : like.withoutShape();
}

// The type of one element of a list, for an op that is also given an `element_shape`.
Type listElement(Type like, Value list, Value elementShape) {
  return mergeShapes(heldShape(like, list), withElementShape(like, elementShape),
                     "the element shapes of the list");
}

Type stacked(Type element, int64_t count) { return withLeadingDims(element, element, 0, {count}); }

Type sameList(Operation& op) { return operandType(op, 0).withShape({}); }

}  // namespace

Types inferReadVariableOp(Operation& op) { return {heldShape(op.type(), op.operand(0))}; }

Types inferVariableShape(Operation& op) {
  const Type content = contentType(operandType(op, 0));
  return {op.type().withShape({content && content.hasRank() ? content.rank() : kDynamic})};
}

Types inferAssign(Operation& op) {
  if (!op.boolAttr(attr::validate_shape)) return {};
  return {withShapeOf(op.type(), operandType(op, 1))};
}

// A restored tensor has the shape of the variable that it is assigned to.
Types inferRestored(Operation& op) {
  Types types;
  for (Value value : op.results()) {
    const Operation* user = value.soleUser();
    while (user && user->is(Identity)) user = user->result().soleUser();
    const bool isAssigned = user && user->is(AssignVariableOp);
    types.push_back(isAssigned ? heldShape(value.type(), user->operand(0)) : Type());
  }
  return types;
}

// TensorListReserve and EmptyTensorList.
Types inferNewList(Operation& op) {
  const Type list = op.type().withShape({});
  const Type element = contentType(list);
  return {element ? withContentType(list, withElementShape(element, op.operand(0))) : list};
}

// The rows' own shape is not the list's: an element of any shape that fits may replace one.
Types inferTensorListFromTensor(Operation& op) {
  const Type element = withElementShape(operandType(op, 0).withRef(false), op.operand(1));
  return {withContentType(op.type().withShape({}), element)};
}

// The result is the list with other elements, of which no more is known.
Types inferChangedList(Operation& op) { return {sameList(op)}; }

Types inferTensorListGetItem(Operation& op) {
  return {listElement(op.type(), op.operand(0), op.operand(2))};
}

Types inferTensorListPopBack(Operation& op) {
  return {sameList(op), listElement(resultType(op, 1), op.operand(0), op.operand(1))};
}

Types inferTensorListStack(Operation& op) {
  const int64_t count = std::max(op.intAttr(attr::num_elements), kDynamic);
  return {stacked(listElement(op.type(), op.operand(0), op.operand(1)), count)};
}

Types inferTensorListGather(Operation& op) {
  return {stacked(listElement(op.type(), op.operand(0), op.operand(2)), operandType(op, 1).dim(0))};
}

Types inferTensorListConcatV2(Operation& op) {
  const Type element = listElement(op.type(), op.operand(0), op.operand(1));
  return {withLeadingDims(element, element, 1, {kDynamic}),
          resultType(op, 1).withShape({kDynamic})};
}

Types inferTensorArrayV3(Operation& op) {
  Type handle = op.type().withShape({2});
  if (const Attribute dtype = op.attr(attr::dtype); dtype.is(AttrKind::Type)) {
    const Type element = Type::unranked(dtype.type().element());
    handle = withContentType(handle, withShapeAttribute(element, op.attr(attr::element_shape)));
  }
  return {handle, resultType(op, 1).withShape({})};
}

Types inferTensorArrayGatherV3(Operation& op) {
  const Type element = mergeShapes(heldShape(op.type(), op.operand(0)),
                                   withShapeAttribute(op.type(), op.attr(attr::element_shape)),
                                   "the element shapes of the array");
  return {stacked(element, operandType(op, 1).dim(0))};
}

Types inferTensorArrayConcatV3(Operation& op) {
  return {withLeadingDims(op.type(), heldShape(op.type(), op.operand(0)), 1, {kDynamic}),
          resultType(op, 1).withShape({kDynamic})};
}

// Only a table of scalars takes a scalar default.
Types inferLookupTableFind(Operation& op) {
  if (!operandType(op, 2).hasRank(0)) return {};
  return {withShapeOf(op.type(), operandType(op, 1))};
}

}  // namespace mini::tf
