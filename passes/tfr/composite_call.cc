#include "passes/tfr/composite_call.h"

#include "dialects/arith/ops.h"
#include "dialects/tfr/ops.h"
#include "dialects/tfr/rewrites.h"
#include "dialects/tfr/signatures.h"
#include "dialects/tfr/types.h"
#include "ir/support/strings.h"

namespace mini::tfr {
namespace {

void checkAttributeNames(const Operation& op, Function function, const tf::OpSignature& stated) {
  const tf::OpSignature* registered = tf::findSignature(op.context(), op.def().shortName());
  for (const NamedAttribute& attribute : op.attributes()) {
    const Identifier name = attribute.name;
    const bool isKnown = function.op().attr(name) || stated.findAttribute(name.text()) ||
                         op.def().findAttribute(name) ||
                         (registered && registered->findAttribute(name.text()));
    if (!isKnown && !Span<Identifier>(kPropagatedAttributes).contains(name)) {
      fail("Denied unregistered attribute was found: {}", name);
    }
  }
}

std::optional<size_t> statedLength(const Operation& op, const tf::ArgumentSignature& list) {
  const Attribute number = op.attr(Identifier::borrow(list.numberAttr));
  if (number.is(AttrKind::Integer)) return number.integer();
  const Attribute types = op.attr(Identifier::borrow(list.typeListAttr));
  return types.is(AttrKind::Array) ? types.items().size() : std::optional<size_t>();
}

// How many of the op's operands or results go to each of the definition's. Of several lists, all
// but the last get their lengths from the op's declaration or attributes.
std::vector<size_t> groupSizes(const Operation& op, bool areResults,
                               Span<tf::ArgumentSignature> groups,
                               Span<tf::ArgumentSignature> stated) {
  const size_t total = areResults ? op.numResults() : op.numOperands();
  const bool isDeclared =
      (areResults ? op.def().results : op.def().operands).size() == groups.size();
  std::vector<size_t> sizes(groups.size(), 1);
  std::optional<size_t> lastList;
  for (size_t i = 0; i < groups.size(); ++i) {
    if (!groups[i].isList()) continue;
    lastList = i;
    if (isDeclared) {
      sizes[i] = areResults ? op.resultGroup(i).size() : op.operandGroup(i).size();
    } else {
      sizes[i] = std::min(statedLength(op, i < stated.size() ? stated[i] : groups[i]).value_or(0),
                          total + 1);
    }
  }
  if (lastList) sizes[*lastList] = 0;
  size_t others = 0;
  for (const size_t size : sizes) others += size;
  if (lastList ? others > total : others != total) {
    fail("'{}' has {}, but its definition has {}{}", op.name(),
         countOf(total, areResults ? "result" : "operand"), lastList ? "at least " : "", others);
  }
  if (lastList) sizes[*lastList] = total - others;
  return sizes;
}

// Attributes such as `T` and `N`, which an op with a declaration does not keep.
Attribute derivedAttribute(const Operation& op, Identifier name) {
  for (const DerivedAttrDef& derived : op.def().derived) {
    if (derived.name != name) continue;
    const Types types = derived.ofResult ? op.resultGroup(derived.group).types()
                                         : op.operandGroup(derived.group).types();
    if (derived.kind == DerivedAttrDef::Kind::Count) {
      return Builder(op.context()).i64(std::ssize(types));
    }
    if (derived.kind == DerivedAttrDef::Kind::ElementType && !types.empty()) {
      return Attribute::ofType(types[0].element());
    }
  }
  if (name != "out_type" || op.numResults() == 0) return {};
  return Attribute::ofType(op.type().element());
}

Attribute argumentValue(const Operation& op, const tf::AttributeSignature& parameter, Type type,
                        const tf::OpSignature& stated) {
  Attribute value = op.attrOrDefault(parameter.name);
  if (!value) value = parameter.defaultValue;
  if (const auto* declared = stated.findAttribute(parameter.name.text()); !value && declared) {
    value = declared->defaultValue;
  }
  if (!value) value = derivedAttribute(op, parameter.name);
  if (!value) {
    fail("'{}' lacks the attribute '{}', for which its definition has no default", op.name(),
         parameter.name);
  }
  const Attribute converted = asArgument(value, type);
  if (!converted) {
    fail("attribute '{}' of '{}' is {}, which does not fit its definition's '{}'", parameter.name,
         op.name(), value, type);
  }
  return converted;
}

Values wrapOperands(Builder& builder, const Operation& op, Span<Type> types, Span<size_t> sizes) {
  Values arguments;
  size_t next = 0;
  for (size_t i = 0; i < sizes.size(); ++i) {
    Values items;
    while (items.size() < sizes[i]) items.push_back(wrap(builder, op.operand(next++)));
    arguments.push_back(isList(types[i]) ? builder.build(build_list, items, types[i]) : items[0]);
  }
  return arguments;
}

void unwrapResults(Builder& builder, const Operation& callOp, Operation& op, Span<size_t> sizes) {
  size_t next = 0;
  for (size_t i = 0; i < sizes.size(); ++i) {
    for (size_t j = 0; j < sizes[i]; ++j) {
      Value item = callOp.result(i);
      if (isList(item.type())) {
        const Attribute index =
            Attribute::integer(builder.scalarType(DType::Index), static_cast<int64_t>(j));
        item = builder.build(get_element, {item, builder.constant(arith::constant, index)},
                             tensorType(op.context()));
      }
      const Value result = op.result(next++);
      result.replaceAllUsesWith(builder.build(cast, {item}, result.type()));
    }
  }
}

}  // namespace

Attribute asArgument(Attribute value, Type type) {
  const bool isNumber = value.is(AttrKind::Integer) || value.is(AttrKind::Float);
  if (isAttr(type)) return isNumber ? Attribute() : value;
  if (type.kind() == TypeKind::Vector) {
    const Attribute tensor = asTensor(type.context(), value);
    if (!tensor || tensor.type().shape() != type.shape()) return {};
    const DType dtype = type.storageDType();
    if (tensor.tensor().dtype() == dtype) return Attribute::dense(type, tensor.tensor());
    if (!isInteger(tensor.tensor().dtype()) || !isInteger(dtype)) return {};
    const Tensor converted = Tensor::ofInts(dtype, type.shape(), tensor.ints());
    return converted.ints() == tensor.ints() ? Attribute::dense(type, converted) : Attribute();
  }
  if (!isNumber || isFloat(type.dtype()) != value.is(AttrKind::Float)) return {};
  if (isFloat(type.dtype())) return Attribute::floating(type, value.floating());
  if (type.dtype() != DType::Bool && type.dtype() != DType::Index &&
      !isSignedInteger(type.dtype())) {
    return {};
  }
  const Attribute converted = Attribute::integer(type, value.integer());
  return converted.integer() == value.integer() ? converted : Attribute();
}

void replaceByCall(Operation& op, Function definition, Function signature) {
  const tf::OpSignature defined = signatureOf(definition);
  const tf::OpSignature stated = signatureOf(signature);
  checkAttributeNames(op, signature, stated);
  for (const Types& types : {op.operands().types(), op.results().types()}) {
    for (const Type type : types) {
      if (!type.isTensor()) fail("'{}' must have only tensors, but has '{}'", op.name(), type);
    }
  }
  const std::vector<size_t> operandSizes = groupSizes(op, false, defined.inputs, stated.inputs);
  const std::vector<size_t> resultSizes = groupSizes(op, true, defined.outputs, stated.outputs);
  const Span<Type> types = definition.type().inputs();
  const Span<Type> attributeTypes = types.dropFirst(operandSizes.size());
  std::vector<Attribute> values;
  for (size_t i = 0; i < attributeTypes.size(); ++i) {
    values.push_back(argumentValue(op, defined.attributes[i], attributeTypes[i], stated));
  }

  Builder builder(op);
  Values arguments = wrapOperands(builder, op, types, operandSizes);
  for (size_t i = 0; i < values.size(); ++i) {
    arguments.push_back(kDialect.materializeConstant(builder, values[i], attributeTypes[i]));
  }
  Operation& callOp = builder.create(call, arguments, definition.type().results(),
                                     {{attr::callee, builder.symbol(definition.name())}});
  propagateAttributes(op, callOp);
  unwrapResults(builder, callOp, op, resultSizes);
  op.erase();
}

}  // namespace mini::tfr
