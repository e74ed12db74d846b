#include "dialects/all_dialects.h"

namespace mini {

Span<const Dialect*> everyDialect();  // generated

void registerAllDialects(Context& context) {
  for (const Dialect* dialect : everyDialect()) context.registerDialect(*dialect);
}

}  // namespace mini
