#include "ir/op_census.h"

namespace mini {

bool OpCensus::has(const OpDef& def) const { return counts_.lookup(&def) > 0; }

bool OpCensus::hasAny(FunctionRef<bool(const OpDef&)> matches) const {
  return std::any_of(kinds_.begin(), kinds_.end(),
                     [&](const OpDef* def) { return matches(*def) && has(*def); });
}

}  // namespace mini
