// The pass tosa-strip-quant-types.
#include "dialects/func/ops.h"
#include "dialects/tosa/ops.h"
#include "dialects/tosa/types.h"
#include "passes/pass.h"
#include "passes/type_conversion.h"

namespace mini::tosa {
namespace {

// Any other op would compute something else without its scales.
bool stripQuantizedTypes(Operation& module, PassInstance& /*pass*/) {
  bool isLowered = true;
  const auto hasScale = [](Value x) { return x.type().quantization() != nullptr; };
  module.walk([&](Operation& op) {
    if (op.isIn(kDialect) || op.isIn(func::kDialect)) return;
    if (std::ranges::any_of(op.operands(), hasScale) ||
        std::ranges::any_of(op.results(), hasScale)) {
      isLowered = op.opError("needs its quantized types, since it was not lowered to TOSA");
    }
  });
  if (isLowered) convertTypes(module, [](Type type) { return storageType(type); });
  return isLowered;
}

}  // namespace

extern const Pass kStripQuantTypes = {
    .name = "tosa-strip-quant-types",
    .summary = "Replace each quantized type by the integers that it stores",
    .scope = Pass::Scope::Module,
    .run = stripQuantizedTypes,
};

}  // namespace mini::tosa
