// The pass update-function-types.
#include "dialects/func/function.h"
#include "passes/pass.h"

namespace mini {

extern const Pass kUpdateFunctionTypes = {
    .name = "update-function-types",
    .summary = "Give each function the types of what it returns",
    .scope = Pass::Scope::Module,
    .run =
        [](Operation& module, PassInstance& /*pass*/) {
          updateFunctionTypes(module);
          return true;
        },
};

}  // namespace mini
