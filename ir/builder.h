// Makes operations at an insertion point, and the attributes and types that they need.
#pragma once

#include "ir/operation.h"

namespace mini {

// What stands for each value of an original in its clone. An unmapped value stands for itself.
using ValueMap = HashMap<Value, Value>;

class Builder {
 public:
  // Without an insertion point, ops are made in no block.
  explicit Builder(Context& context, Location location = {})
      : context_(&context), location_(location) {}
  // Inserts before `op`, with its location.
  explicit Builder(Operation& op) : Builder(op.context()) { moveTo(op); }
  Builder(const Builder&) = default;
  Builder& operator=(const Builder&) = default;
  virtual ~Builder() = default;

  Context& context() const { return *context_; }
  Location location() const { return location_; }
  void setLocation(Location location) { location_ = location; }
  Block* block() const { return block_; }

  void insertBefore(Operation& op) { insertAt(op.block(), &op); }
  void insertAfter(Operation& op) { insertAt(op.block(), op.next()); }
  void insertAtStart(Block& block) { insertAt(&block, block.first()); }
  void insertAtEnd(Block& block) { insertAt(&block, nullptr); }
  // insertBefore, and take the op's location.
  void moveTo(Operation& op);

  // The op gets its declared regions, empty.
  Operation& create(const OpDef& def, Span<Value> operands, Span<Type> resultTypes,
                    Span<NamedAttribute> attributes = {});
  Operation& create(const OpDef& def, const OpParts& parts);
  // An op with one result.
  Value build(const OpDef& def, Span<Value> operands, Type type,
              Span<NamedAttribute> attributes = {});
  // The same, with the type that inferResultTypes gives; else unranked, of the first operand's
  // elements.
  Value infer(const OpDef& def, Span<Value> operands, Span<NamedAttribute> attributes = {});
  // A constant op (tf::Const, arith::constant, tfl::pseudo_const) with that value.
  Value constant(const OpDef& def, Attribute value);
  Value constant(const OpDef& def, const Tensor& value) { return constant(def, dense(value)); }

  // A deep copy. Adds the op's results, and all that it nests, to the map.
  Operation& clone(Operation& op, ValueMap& map);

  Type scalarType(DType dtype) const { return Type::scalar(*context_, dtype); }
  Type tensorType(DimsRef shape, DType dtype) const {
    return Type::tensor(shape, scalarType(dtype));
  }

  Attribute unit() const;
  Attribute boolean(bool value) const;
  Attribute i32(int64_t value) const;
  Attribute i64(int64_t value) const;
  Attribute f32(double value) const;
  Attribute string(std::string_view value) const;
  Attribute symbol(std::string_view name) const;
  Attribute array(Span<Attribute> items) const;
  Attribute i64Array(Span<int64_t> values) const;
  Attribute stringArray(Span<std::string> values) const;
  Attribute dictionary(Span<NamedAttribute> entries) const;
  Attribute dense(const Tensor& tensor) const;

 protected:
  virtual void onCreated(Operation& /*op*/) {}
  void insertAt(Block* block, Operation* before) {
    block_ = block;
    before_ = before;
  }
  Operation* insertionPoint() const { return before_; }

 private:
  Context* context_;
  Location location_;
  Block* block_ = nullptr;
  Operation* before_ = nullptr;
};

// Within the region, at any depth, each use of a mapped value gets what stands for it.
void remapOperands(Region& region, const ValueMap& map);

// From the op's `infer` hook, else from its traits; as OpDef::infer describes.
Types inferResultTypes(Operation& op);

}  // namespace mini
