// Every op of recorded.mlir gives what TFLite's interpreter gave, and infers the shapes that it
// gave.
#include <doctest/doctest.h>

#include "dialects/func/function.h"
#include "dialects/kernels/fast/routines.h"
#include "dialects/tfl/ops.h"
#include "ir/builder.h"
#include "passes/evaluator/evaluator.h"
#include "tests/recorded.h"

namespace mini {
namespace {

constexpr const char* kRecorded = "dialects/tfl/recorded.mlir";

// Integers must be equal, and floats within a few last places of their own size or of 1.
std::string firstDifference(const Tensor& actual, const Tensor& expected) {
  if (describe(actual) != describe(expected))
    return describe(actual) + " for " + describe(expected);
  const double tolerance = isFloat(actual.dtype()) || isComplex(actual.dtype()) ? 3e-6 : 0;
  for (int64_t i = 0; i < actual.size(); ++i) {
    const std::complex<double> got = actual.complexAt(i);
    const std::complex<double> wanted = expected.complexAt(i);
    if (got != wanted && !(std::abs(got - wanted) <= tolerance * std::max(std::abs(wanted), 1.0))) {
      return fmt::format("element {} is {}, not {}", i, got.real(), wanted.real());
    }
  }
  return "";
}

TEST_CASE("tfl ops compute what the interpreter does, on every vector unit") {
  const Recorded recorded(kRecorded);
  for (const kernels::fast::Routines* routines : kernels::fast::availableRoutines()) {
    kernels::fast::chooseRoutines(*routines);
    Evaluator evaluator(*recorded.module);
    for (Operation& function : recorded.module->body()) {
      INFO(std::string(routines->name), " ", std::string(function.stringAttr("sym_name")));
      const std::vector<Tensor> inputs = tensorsOf(function, "inputs");
      const std::vector<Tensor> expected = tensorsOf(function, "outputs");
      std::vector<Tensor> actual;
      for (int run = 0; run < 2; ++run) CHECK_NOTHROW(actual = evaluator.run(function, inputs));
      for (size_t i = 0; i < actual.size(); ++i)
        CHECK(firstDifference(actual[i], expected[i]) == "");
    }
  }
}

TEST_CASE("tfl ops infer the shapes that the interpreter gives") {
  const Recorded recorded(kRecorded);
  for (Operation& function : recorded.module->body()) {
    INFO(std::string(function.stringAttr("sym_name")));
    Operation& op = *function.body().terminator().previous();
    if (op.is(tfl::custom)) continue;
    const Types expected = op.results().types();
    for (const Value result : op.results()) result.setType(result.type().withoutShape());
    const Types inferred = inferResultTypes(op);
    CHECK(inferred.size() == expected.size());
    for (size_t i = 0; i < inferred.size(); ++i) {
      const bool dependsOnValues = i == 0 && op.isAnyOf({tfl::unique, tfl::where, tfl::range});
      REQUIRE(inferred[i].hasRank());
      CHECK((dependsOnValues ? haveCompatibleShapes(inferred[i], expected[i])
                             : inferred[i].shape() == expected[i].shape()));
    }
  }
}

}  // namespace
}  // namespace mini
