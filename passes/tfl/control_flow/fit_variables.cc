// The pass tfl-fit-variables. READ_VARIABLE resizes its result only if that has no dimensions in
// the file; otherwise it copies as many elements as the result started with.
#include "dialects/tfl/ops.h"
#include "dialects/tfl/runtime.h"
#include "passes/pass.h"

namespace mini::tfl {
namespace {

// read(v) : tensor<?xT> -> x = read(v) : tensor<*xT>; reshape(x, shape(x))
void hideRank(Operation& read) {
  const Type type = read.type();
  Builder builder(read);
  const Value x = builder.build(read_variable, {read.operand(0)}, type.withoutShape());
  const Value sizes = builder.build(shape, {x}, builder.tensorType({type.rank()}, DType::I32));
  read.result().replaceAllUsesWith(builder.build(reshape, {x, sizes}, type));
  read.erase();
}

bool fitVariables(Operation& module, PassInstance& /*pass*/) {
  Context& context = module.context();
  if (!context.census().has(read_variable) || context.extension<TargetRuntime>().isMicro()) {
    return true;
  }
  module.walk([](Operation& op) {
    if (op.is(read_variable) && op.type().hasRank() && !op.type().isStatic()) hideRank(op);
  });
  return true;
}

}  // namespace

extern const Pass kFitVariables = {
    .name = "tfl-fit-variables",
    .summary = "Read variables of dynamic size in the way that TFLite's kernel can",
    .scope = Pass::Scope::Module,
    .run = fitVariables,
};

}  // namespace mini::tfl
