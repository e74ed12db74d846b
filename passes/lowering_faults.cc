#include "passes/lowering_faults.h"

#include "ir/matchers.h"
#include "ir/support/strings.h"

namespace mini {

Dims requireInts(Value x, std::string_view what) {
  std::optional<Dims> values = constantInts(x);
  if (!values) fail("its {} must be constant", what);
  return std::move(*values);
}

Dims constantOperand(const Operation& op, size_t index) {
  const Span<ValueDef> groups = op.def().operands;
  const std::string_view name = groups[std::min(index, groups.size() - 1)].name;
  return requireInts(op.operand(index), fmt::format("operand '{}'", name));
}

int64_t requireAxis(Value axis, int64_t rank) {
  const Dims given = requireInts(axis, "axis");
  const std::optional<int64_t> normal =
      given.size() == 1 ? normalizeAxis(given[0], rank) : std::nullopt;
  if (!normal) fail("a tensor of rank {} has no axis {}", rank, join(given));
  return *normal;
}

}  // namespace mini
