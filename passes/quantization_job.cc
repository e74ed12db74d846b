#include "passes/quantization_job.h"

#include "ir/support/error.h"
#include "ir/support/strings.h"

namespace mini {

std::string listOf(Span<NamedOp> ops, size_t most) {
  std::vector<std::string> entries;
  for (const NamedOp& op : ops.first(std::min(most, ops.size()))) {
    entries.push_back(op.name.empty() ? op.kind : fmt::format("{} '{}'", op.kind, op.name));
  }
  return join(entries) + (ops.size() > most ? fmt::format(" and {} more", ops.size() - most) : "");
}

}  // namespace mini
