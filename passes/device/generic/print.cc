// Shows the IR in the middle of a pipeline.
#include "passes/pass_manager.h"

namespace mini::generic {
namespace {

constexpr PassOption kPrintOptions[] = {{"label", "", "Shown in the heading"}};

bool printIr(Operation& op, PassInstance& pass) {
  const PassManager::Options& options = pass.manager().options;
  if (!options.dump) return true;
  const std::string_view label = pass.option("label");
  options.dump(fmt::format("// -----// IR Dump{}{} //----- //\n{}", label.empty() ? "" : " ", label,
                           toText(op, options.printOptions)));
  return true;
}

}  // namespace

extern const Pass kPrintIr = {
    .name = "print-ir",
    .summary = "Print the IR to standard error",
    .scope = Pass::Scope::Any,
    .options = kPrintOptions,
    .run = printIr,
};

extern const Pass kTfPrint = {
    .name = "tf-print",
    .summary = "The same as print-ir",
    .scope = Pass::Scope::Any,
    .options = kPrintOptions,
    .run = printIr,
};

}  // namespace mini::generic
