// Quantizing, as a step of the converter.
#include "tools/convert/extension.h"

namespace mini::quantize {
namespace {

bool isWanted(const convert::ConvertOptions& options) {
  return !options.quantization.scheme.empty();
}

bool run(PassManager& passes, Operation& module, const convert::ConvertOptions& /*options*/,
         convert::ConvertReport& report) {
  if (!passes.run(module, {"quantize"})) return false;
  report.quantization = passes.context().extension<QuantizationJob>().report;
  return true;
}

}  // namespace

extern const ConvertStep kConvertStep = {.isWanted = isWanted, .run = run};

}  // namespace mini::quantize
