// The Tensor Operator Set Architecture, version 1.0.
#include "dialects/tosa/builder.h"
#include "dialects/tosa/ops.h"

namespace mini::tosa {
namespace {

Value materializeConstant(Builder& builder, Attribute value, Type type) {
  if (!value.is(AttrKind::Dense) || !type.isTensor()) return {};
  return TosaBuilder(builder).constant(value.tensor(), type.element());
}

}  // namespace

constinit const Dialect kDialect = {
    .name = "tosa",
    .ops = &kOps,
    .materializeConstant = materializeConstant,
};

}  // namespace mini::tosa
