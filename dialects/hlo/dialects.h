// What relates the two HLO dialects.
#pragma once

#include "dialects/hlo/ops.h"
#include "ir/operation.h"

namespace mini::hlo {

inline bool isMhlo(const OpDef& def) { return def.dialect == &mhlo::kDialect; }
inline bool isHlo(const OpDef& def) { return isMhlo(def) || def.dialect == &stablehlo::kDialect; }

// Whether it is that op in either dialect.
bool isEither(const Operation& op, const OpDef& def);

// The op of the same name in that dialect, declared or not.
const OpDef& twinOf(Context& context, const OpDef& def, const Dialect& dialect);

// Moves each op within `root` from the other HLO dialect into this one. Reports an op that has no
// form there, and gives false.
bool moveToDialect(Operation& root, const Dialect& dialect);

}  // namespace mini::hlo
