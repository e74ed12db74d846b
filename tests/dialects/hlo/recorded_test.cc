// Each function of recorded.mlir gives what XLA gave, in both dialects.
#include "dialects/hlo/dialects.h"
#include "tests/dialects/hlo/check_recorded.h"

namespace mini {
namespace {

TEST_CASE("HLO ops give XLA's results") {
  auto [context, module] = Recorded("dialects/hlo/recorded.mlir");
  for (const Dialect* dialect : {&stablehlo::kDialect, &mhlo::kDialect}) {
    REQUIRE(hlo::moveToDialect(*module, *dialect));
    checkRecordedResults(*module);
  }
}

}  // namespace
}  // namespace mini
