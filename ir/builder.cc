#include "ir/builder.h"

#include "ir/support/strings.h"

namespace mini {
namespace {

// The clone's operands are still the original's: a use may come before its definition.
Operation& cloneStructure(Operation& op, ValueMap& map);

void cloneBlocks(Region& from, Region& into, ValueMap& map) {
  HashMap<const void*, Block*> copies;
  for (Block& block : from) {
    Block& copy = into.addBlock();
    copies[&block] = &copy;
    for (const Value argument : block.arguments()) {
      map[argument] = copy.addArgument(argument.type(), block.argumentLocation(argument.index()));
    }
  }
  for (Block& block : from) {
    for (Operation& op : block) {
      Operation& copy = cloneStructure(op, map);
      copies[&block]->append(copy);
      for (size_t i = 0; i < op.successors().size(); ++i) {
        copy.setSuccessor(i, copies.lookup(op.successors()[i]));
      }
    }
  }
}

Operation& cloneStructure(Operation& op, ValueMap& map) {
  const Values operands = op.operands().toVector();
  const Types types = op.results().types();
  Operation& copy =
      Operation::create(op.context(), op.def(), op.location(),
                        {operands, types, op.attributes(), op.numRegions(), op.successors()});
  for (size_t i = 0; i < op.numResults(); ++i) map[op.result(i)] = copy.result(i);
  for (size_t i = 0; i < op.numRegions(); ++i) cloneBlocks(op.region(i), copy.region(i), map);
  return copy;
}

void remapNestedOperands(Operation& root, const ValueMap& map) {
  root.walk([&](Operation& op) {
    for (size_t i = 0; i < op.numOperands(); ++i) {
      if (const Value mapped = map.lookup(op.operand(i))) op.setOperand(i, mapped);
    }
  });
}

Type broadcastType(Operation& op, Type element) {
  Dims shape;
  for (const Value operand : op.operands()) {
    if (!operand.type().hasRank()) return Type::unranked(element);
    std::optional<Dims> wider = broadcastShapes(shape, operand.type().shape());
    if (!wider) {
      fail("the shapes [{}] and [{}] cannot be broadcast together", join(shape),
           join(operand.type().shape()));
    }
    shape = std::move(*wider);
  }
  return Type::tensor(shape, element);
}

Type commonShapeType(Operation& op, Type element) {
  Type common = Type::unranked(element);
  for (const Value operand : op.operands()) {
    if (!operand.type().isTensor()) continue;
    common = mostRefined(common, operand.type().withElement(element));
    if (!common) fail("the operands must all have one shape");
  }
  return common;
}

}  // namespace

void Builder::moveTo(Operation& op) {
  insertBefore(op);
  location_ = op.location();
}

Operation& Builder::create(const OpDef& def, Span<Value> operands, Span<Type> resultTypes,
                           Span<NamedAttribute> attributes) {
  return create(def, OpParts{operands, resultTypes, attributes, def.regions.size()});
}

Operation& Builder::create(const OpDef& def, const OpParts& parts) {
  Operation& op = Operation::create(*context_, def, location_, parts);
  if (block_) block_->insert(before_, op);
  onCreated(op);
  return op;
}

Value Builder::build(const OpDef& def, Span<Value> operands, Type type,
                     Span<NamedAttribute> attributes) {
  return create(def, operands, {type}, attributes).result();
}

Value Builder::infer(const OpDef& def, Span<Value> operands, Span<NamedAttribute> attributes) {
  const Type unknown = operands.front().type().withRef(false).withoutShape();
  Operation& op = create(def, operands, {unknown}, attributes);
  const Types inferred = inferResultTypes(op);
  if (!inferred.empty() && inferred.front()) op.result().setType(inferred.front());
  return op.result();
}

Value Builder::constant(const OpDef& def, Attribute value) {
  return build(def, {}, value.type(), {{"value", value}});
}

Operation& Builder::clone(Operation& op, ValueMap& map) {
  Operation& copy = cloneStructure(op, map);
  remapNestedOperands(copy, map);
  if (block_) block_->insert(before_, copy);
  copy.walkPostOrder([&](Operation& created) { onCreated(created); });
  return copy;
}

Attribute Builder::unit() const { return Attribute::unit(*context_); }

Attribute Builder::boolean(bool value) const { return Attribute::boolean(*context_, value); }

Attribute Builder::i32(int64_t value) const {
  return Attribute::integer(scalarType(DType::I32), value);
}

Attribute Builder::i64(int64_t value) const {
  return Attribute::integer(scalarType(DType::I64), value);
}

Attribute Builder::f32(double value) const {
  return Attribute::floating(scalarType(DType::F32), value);
}

Attribute Builder::string(std::string_view value) const {
  return Attribute::string(*context_, value);
}

Attribute Builder::symbol(std::string_view name) const {
  return Attribute::symbol(*context_, name);
}

Attribute Builder::array(Span<Attribute> items) const { return Attribute::array(*context_, items); }

Attribute Builder::i64Array(Span<int64_t> values) const {
  std::vector<Attribute> items;
  for (const int64_t value : values) items.push_back(i64(value));
  return array(items);
}

Attribute Builder::stringArray(Span<std::string> values) const {
  std::vector<Attribute> items;
  for (const std::string& value : values) items.push_back(string(value));
  return array(items);
}

Attribute Builder::dictionary(Span<NamedAttribute> entries) const {
  return Attribute::dictionary(*context_, entries);
}

Attribute Builder::dense(const Tensor& tensor) const { return Attribute::dense(*context_, tensor); }

void remapOperands(Region& region, const ValueMap& map) {
  for (Block& block : region) {
    for (Operation& op : block) remapNestedOperands(op, map);
  }
}

Types inferResultTypes(Operation& op) {
  if (op.def().infer) return op.def().infer(op);
  if (op.numOperands() == 0 || op.numResults() != 1 || !op.type().isTensor()) return {};
  const Type element = op.type().element();
  if (op.has(Trait::Broadcasts)) return {broadcastType(op, element)};
  if (op.has(Trait::SameType) && op.operand(0).type().isTensor()) {
    // The operand may know more of a handle's subtypes.
    const Type refined = mostRefined(element, op.operand(0).type().element());
    return {commonShapeType(op, refined && !element.isRef() ? refined : element)};
  }
  if (op.has(Trait::SameShape)) return {commonShapeType(op, element)};
  return {};
}

}  // namespace mini
