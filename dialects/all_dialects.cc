#include "dialects/all_dialects.h"

#include "dialects/arith/ops.h"
#include "dialects/builtin/ops.h"
#include "dialects/cf/ops.h"
#include "dialects/func/ops.h"
#include "dialects/quantfork/ops.h"
#include "dialects/scf/ops.h"
#include "dialects/shape/ops.h"
#include "dialects/tensor/ops.h"
#include "dialects/tf/ops.h"
#include "dialects/tf_executor/ops.h"
#include "dialects/tf_saved_model/ops.h"
#include "dialects/tfl/ops.h"
#include "dialects/tfr/ops.h"

namespace mini {

void registerAllDialects(Context& context) {
  context.registerDialect(builtin::kDialect);
  context.registerDialect(func::kDialect);
  context.registerDialect(arith::kDialect);
  context.registerDialect(tf::kDialect);
  context.registerDialect(tf_executor::kDialect);
  context.registerDialect(tfl::kDialect);
  context.registerDialect(cf::kDialect);
  context.registerDialect(quantfork::kDialect);
  context.registerDialect(scf::kDialect);
  context.registerDialect(shape::kDialect);
  context.registerDialect(tensor::kDialect);
  context.registerDialect(tf_saved_model::kDialect);
  context.registerDialect(tfr::kDialect);
}

}  // namespace mini
