// Element types from signatures, and the few shapes that attributes state.
#include "importers/graphdef/node_types.h"

namespace mini::graphdef {
namespace {

constexpr int64_t kMostListTensors = 1 << 18;
// Before this version of GraphDef, a Placeholder could not tell a scalar from an unknown shape.
constexpr int64_t kScalarPlaceholdersVersion = 22;

struct ShapeRuleRow {
  std::string_view op;
  ShapeRule rule;
};

constexpr ShapeRuleRow kShapeRules[] = {
    {"Const", ShapeRule::Constant},
    {"HostConst", ShapeRule::Constant},
    {"Variable", ShapeRule::LegacyShape},
    {"VarHandleOp", ShapeRule::VariableHandle},
    {"InfeedDequeueTuple", ShapeRule::Shapes},
    {"IteratorGetNext", ShapeRule::OutputShapes},
    {"IteratorGetNextSync", ShapeRule::OutputShapes},
    {"MultiDeviceIteratorGetNextFromShard", ShapeRule::OutputShapes},
    {"While", ShapeRule::OutputShapes},
    {"StatelessWhile", ShapeRule::OutputShapes},
    {"EmptyTensorList", ShapeRule::TensorList},
    {"TensorListReserve", ShapeRule::TensorList},
};

Attribute require(Span<NamedAttribute> attributes, std::string_view name, AttrKind kind) {
  const Attribute value = findAttribute(attributes, Identifier::borrow(name));
  if (!value) fail("attribute '{}' is missing", name);
  if (!value.is(kind)) fail("attribute '{}' cannot be {}", name, value);
  return value;
}

Type tensorOfShape(Attribute shape, Type element) {
  return shape.hasRank() ? Type::tensor(shape.dims(), element) : Type::unranked(element);
}

Type scalarHandle(Type handle, Type subtype) {
  return Type::tensor({}, Type::handle(handle.context(), handle.dtype(), {subtype}));
}

Type resultType(ShapeRule rule, Span<NamedAttribute> attributes, Type element, size_t index) {
  switch (rule) {
    case ShapeRule::None:
      break;
    case ShapeRule::Scalar:
      return Type::tensor({}, element);
    case ShapeRule::Constant: {
      const Attribute value = findAttribute(attributes, "value");
      const Type type = value ? value.type() : Type();
      if (type && type.isTensor() && type.element() == element) return type;
      fail("attribute 'value' must be a tensor of {}", element);
    }
    case ShapeRule::Shape:
    case ShapeRule::LegacyShape: {
      const Attribute shape = findAttribute(attributes, "shape");
      if (rule == ShapeRule::LegacyShape && shape.hasRank() && shape.dims().empty()) break;
      return tensorOfShape(shape, element);
    }
    case ShapeRule::Shapes:
    case ShapeRule::OutputShapes: {
      const Attribute shapes = rule == ShapeRule::Shapes
                                   ? findAttribute(attributes, "shapes")
                                   : findAttribute(attributes, "output_shapes");
      if (!shapes || index >= shapes.items().size()) break;
      return tensorOfShape(shapes.items()[index], element);
    }
    case ShapeRule::VariableHandle:
      return scalarHandle(element,
                          tensorOfShape(findAttribute(attributes, "shape"),
                                        require(attributes, "dtype", AttrKind::Type).type()));
    case ShapeRule::TensorList:
      return scalarHandle(
          element, Type::unranked(require(attributes, "element_dtype", AttrKind::Type).type()));
  }
  return Type::unranked(element);
}

}  // namespace

void TensorTypes::expand(Span<tf::ArgumentSignature> arguments, Span<NamedAttribute> attributes) {
  types.clear();
  groupSizes.clear();
  for (const tf::ArgumentSignature& argument : arguments) {
    const size_t first = types.size();
    if (!argument.typeListAttr.empty()) {
      for (Attribute item : require(attributes, argument.typeListAttr, AttrKind::Array).items()) {
        if (!item.is(AttrKind::Type)) fail("attribute '{}' must list types", argument.typeListAttr);
        types.push_back(item.type());
      }
    } else {
      const int64_t count =
          argument.isList() ? require(attributes, argument.numberAttr, AttrKind::Integer).integer()
                            : 1;
      if (count < 0 || count > kMostListTensors) {
        fail("attribute '{}' cannot be {}; a list has 0 to {} tensors", argument.numberAttr, count,
             kMostListTensors);
      }
      types.resize(first + count,
                   argument.type ? argument.type
                                 : require(attributes, argument.typeAttr, AttrKind::Type).type());
    }
    for (size_t i = first; argument.isRef && i < types.size(); ++i) {
      types[i] = types[i].withRef(true);
    }
    groupSizes.push_back(static_cast<int64_t>(types.size() - first));
  }
}

ShapeRule shapeRuleOf(const tf::OpSignature& signature, int64_t producer) {
  if (signature.name == "Placeholder" || signature.name == "PlaceholderWithDefault") {
    return producer < kScalarPlaceholdersVersion ? ShapeRule::LegacyShape : ShapeRule::Shape;
  }
  for (const ShapeRuleRow& row : kShapeRules) {
    if (row.op == signature.name) return row.rule;
  }
  if (!signature.inputs.empty() || signature.outputs.size() != 1) return ShapeRule::None;
  const Type fixed = signature.outputs[0].type;
  if (fixed) return fixed.dtype() == DType::Resource ? ShapeRule::Scalar : ShapeRule::None;
  return signature.findAttribute("shape") ? ShapeRule::Shape : ShapeRule::None;
}

void applyShapeRule(ShapeRule rule, Span<NamedAttribute> attributes, Types& types) {
  for (size_t i = 0; i < types.size(); ++i) types[i] = resultType(rule, attributes, types[i], i);
}

}  // namespace mini::graphdef
