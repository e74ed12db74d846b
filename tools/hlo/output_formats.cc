// StableHLO and MHLO, as formats of the converter.
#include "dialects/func/function.h"
#include "dialects/hlo/dialects.h"
#include "dialects/tf_saved_model/ops.h"
#include "passes/hlo/legalize/lowering.h"
#include "tools/convert/extension.h"

namespace mini::hlo {
namespace {

bool areStatic(Span<Type> types) {
  return std::all_of(types.begin(), types.end(), [](Type type) { return type.isStatic(); });
}

// XLA compiles only static shapes, so a model whose inputs have them must keep them.
bool losesStaticSizes(Operation& op) {
  if (!isHlo(op.def()) || areStatic(op.results().types()) || !areStatic(op.operands().types()))
    return false;
  Operation* function = op.parentWith(Trait::Function);
  return function && areStatic(Function(*function).type().inputs());
}

std::optional<std::string> whyRefusedInHlo(Operation& op) {
  if (op.is(tf_saved_model::session_initializer))
    return "HLO has no step that runs when a model is loaded";
  if (!losesStaticSizes(op)) return whyNotHlo(op);
  return "a size depends on the data\nnote: for a compiler that takes dynamic sizes, such as IREE, "
         "leave a size of an input open: --input_shapes=?,...";
}

}  // namespace

extern const OutputFormat kStablehloFormat = {
    .name = "stablehlo",
    .title = "StableHLO",
    .lower = [](PassManager& passes,
                Operation& module) { return passes.run(module, {"tf-stablehlo"}); },
    .whyRefused = whyRefusedInHlo,
};

extern const OutputFormat kMhloFormat = {
    .name = "mhlo",
    .title = "MHLO",
    .lower = [](PassManager& passes,
                Operation& module) { return passes.run(module, {"tf-to-hlo-pipeline"}); },
    .whyRefused = whyRefusedInHlo,
};

}  // namespace mini::hlo
