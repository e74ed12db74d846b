// The hooks of the `tf` dialect as a whole.
#include "dialects/tf/canonical_forms.h"
#include "dialects/tf/ops.h"
#include "dialects/tf/region_forms.h"
#include "ir/builder.h"

namespace mini::tf {
namespace {

Value materializeConstant(Builder& builder, Attribute value, Type type) {
  const bool isTensor = value.type() && value.type().isTensor() && !value.is(AttrKind::Type);
  if (!isTensor || !type.isTensor() || !areCastCompatible(value.type(), type)) return {};
  return builder.build(Const, {}, type, {{attr::value, value}});
}

Value materializeCast(Builder& builder, Value value, Type type) {
  if (!type.isTensor() || !value.type().isTensor()) return {};
  return castToType(builder, value, type);
}

void addCanonicalRewrites(RewriteSet& rewrites) {
  addNewestVersionRewrites(rewrites);
  addArithmeticRewrites(rewrites);
  addLayoutRewrites(rewrites);
  addStateAndControlRewrites(rewrites);
  addRegionOpRewrites(rewrites);
}

bool mayInline(Operation& call, Operation& callee) {
  // The body of a TPU call runs elsewhere.
  return !call.is(TPUPartitionedCall) && !callee.boolAttr("tf._noinline");
}

}  // namespace

std::string nameConst(Operation& /*op*/, size_t /*result*/) { return "cst"; }

constinit const Dialect kDialect = {
    .name = "tf",
    .ops = &kOps,
    .allowsUndeclaredOps = true,
    .materializeConstant = materializeConstant,
    .materializeCast = materializeCast,
    .mayInline = mayInline,
    .addCanonicalRewrites = addCanonicalRewrites,
};

}  // namespace mini::tf
