// Turns the ranges of quantization-aware training into quantize and dequantize pairs.
#include "dialects/tf/fake_quant_range.h"
#include "dialects/tf/ops.h"
#include "dialects/tfl/ops.h"
#include "passes/tfl/legalize/legalize.h"

namespace mini::tfl {
namespace {

// FakeQuant(x, constant range) -> dequantize(quantize(x)), where a storage type has the same grid
bool legalizeFakeQuant(Operation& op, Rewriter& rewriter) {
  const Type type = tf::quantizedTypeOf(op);
  if (!type) return false;
  const Value stored =
      rewriter.build(quantize, {op.operand(0)}, type, {{attr::qtype, Attribute::ofType(type)}});
  return rewriter.replaceWith(op, dequantize, {stored});
}

}  // namespace

void addFakeQuantLegalizations(RewriteSet& rewrites) {
  rewrites.add("legalize-fake-quant", tf::kFakeQuantOps, legalizeFakeQuant);
}

}  // namespace mini::tfl
