#include "dialects/all_dialects.h"

#include "dialects/arith/ops.h"
#include "dialects/builtin/ops.h"
#include "dialects/func/ops.h"

namespace mini {

void registerAllDialects(Context& context) {
  context.registerDialect(builtin::kDialect);
  context.registerDialect(func::kDialect);
  context.registerDialect(arith::kDialect);
}

}  // namespace mini
