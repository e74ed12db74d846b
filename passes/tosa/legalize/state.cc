#include "passes/tosa/legalize/state.h"

#include "dialects/tosa/ops.h"
#include "ir/matchers.h"

namespace mini::tosa {
namespace {

// On the constant that stands for a state, so that ops which share it share the variable.
constexpr Identifier kStateVariable = "tosa.variable";

}  // namespace

RecurrentState::RecurrentState(TosaBuilder& tosa, Value operand, DimsRef shape)
    : builder_(&tosa.builder()), type_(operand.type().withShape(shape)) {
  if (!type_.isStatic()) fail("TOSA needs the sizes of its state to be known");
  Operation* owner = operand.producer();
  const bool isShared = owner && ownsState(*owner) && !operand.hasOneUse();
  if (owner) name_ = owner->attr(kStateVariable);
  if (name_) return;
  Operation* function = builder_->block()->parent();
  while (!function->has(Trait::Function)) function = function->parent();
  SymbolTable symbols(*function->parent());
  const Tensor zeros = Tensor::ofInts(type_.storageDType(), shape, {zeroPointOf(type_)});
  name_ = declareVariable(symbols, builder_->location(), "state", type_, &zeros);
  if (isShared) owner->setAttr(kStateVariable, name_);
}

Value RecurrentState::read() const {
  return builder_->build(variable_read, {}, type_, {{attr::name, name_}});
}

void RecurrentState::write(Value value) const {
  if (value.type() != type_) fail("its state is {}, but becomes {}", type_, value.type());
  builder_->create(variable_write, {value}, {}, {{attr::name, name_}});
}

Attribute declareVariable(SymbolTable& symbols, Location location, std::string_view name, Type type,
                          const Tensor* initial) {
  Builder builder(type.context(), location);
  builder.insertAtStart(symbols.module().body());
  const Attribute shape = Attribute::dense(builder.tensorType({type.rank()}, DType::Index),
                                           Tensor::vector(DType::I64, type.shape()));
  Operation& declared =
      builder.create(variable, {}, {},
                     {{attr::sym_name, builder.string(symbols.uniqueName(name))},
                      {attr::var_shape, shape},
                      {attr::type, Attribute::ofType(type.element())},
                      {attr::initial_value,
                       initial ? Attribute::dense(storageType(type), *initial) : Attribute()}});
  symbols.insert(declared);
  return declared.attr(attr::sym_name);
}

}  // namespace mini::tosa
