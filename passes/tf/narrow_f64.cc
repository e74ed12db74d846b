// The pass tf-narrow-f64: a module computes in f32 what it computed in f64.
#include "dialects/func/function.h"
#include "dialects/tf/ops.h"
#include "dialects/tf/region_forms.h"
#include "passes/pass.h"

namespace mini::tf {
namespace {

Type narrowed(Type type) {
  if (type.dtype() == DType::F64) return type.withElement(DType::F32);
  if (type.dtype() == DType::Complex128) return type.withElement(DType::Complex64);
  if (type.dtype() != DType::Resource && type.dtype() != DType::Variant) return type;
  Types held;
  for (const Type subtype : type.subtypes()) held.push_back(narrowed(subtype));
  return type.withElement(Type::handle(type.context(), type.dtype(), held));
}

Tensor narrowed(const Operation& op, const Tensor& wide, DType dtype) {
  const auto count = static_cast<int64_t>(wide.bytes().size() / sizeof(double));
  const std::vector<double> numbers = Tensor(DType::F64, {count}, wide.bytes()).floats();
  for (const double number : numbers) {
    if (std::isinf(number) || !(std::abs(number) > std::numeric_limits<float>::max())) continue;
    failAt(op.location(), "the f64 constant {} is too large for f32", number);
  }
  return Tensor(dtype, wide.shape(),
                Tensor::ofFloats(DType::F32, {count}, numbers).expanded().bytes());
}

void narrowAttributes(Operation& op) {
  for (const auto& [name, value] : op.attributes().toVector()) {
    if (!value.is(AttrKind::Type) && !value.is(AttrKind::Dense)) continue;
    const Type type = narrowed(value.type());
    if (type == value.type()) continue;
    op.setAttr(name, value.is(AttrKind::Type)
                         ? Attribute::ofType(type)
                         : Attribute::dense(type, narrowed(op, value.tensor(), type.dtype())));
  }
}

// The value keeps its type, and its users get a cast of it.
void narrowForUsers(Builder& builder, Value value) {
  if (narrowed(value.type()) == value.type()) return;
  const Value cast = castToType(builder, value, narrowed(value.type()));
  value.replaceAllUsesWith(cast);
  cast.producer()->setOperand(0, value);
}

bool narrow(Operation& function, PassInstance& /*pass*/) {
  // The model's own inputs and outputs keep their types, and so do bits that are read as others.
  const bool isEntry = isPublic(function);
  const auto keepsTypes = [&](const Operation& op) {
    return op.is(Bitcast) || (isEntry && &op == function.body().last());
  };
  std::vector<std::pair<Operation*, Types>> boundaries;
  function.walk([&](Operation& op) {
    if (keepsTypes(op)) boundaries.emplace_back(&op, op.operands().types());
  });
  function.walk([&](Operation& op) {
    if (keepsTypes(op) || (isEntry && &op == &function)) return;
    narrowAttributes(op);
    for (const Value result : op.results()) result.setType(narrowed(result.type()));
    for (size_t i = 0; i < op.numRegions(); ++i) {
      for (Block& block : op.region(i)) {
        for (const Value argument : block.arguments()) argument.setType(narrowed(argument.type()));
      }
    }
  });
  Builder builder(function.context(), function.location());
  builder.insertAtStart(function.body());
  for (const Value argument : function.body().arguments()) narrowForUsers(builder, argument);
  for (const auto& [op, types] : boundaries) {
    builder.moveTo(*op);
    for (size_t i = 0; i < types.size(); ++i) {
      op->setOperand(i, castToType(builder, op->operand(i), types[i]));
    }
    builder.insertAfter(*op);
    for (const Value result : op->results()) narrowForUsers(builder, result);
  }
  if (function.region().hasOneBlock()) Function(function).updateType();
  return true;
}

}  // namespace

extern const Pass kNarrowF64 = {
    .name = "tf-narrow-f64",
    .summary = "Compute in f32 what is computed in f64, between casts of the inputs and outputs",
    .run = narrow,
};

}  // namespace mini::tf
