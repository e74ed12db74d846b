// Every op of recorded.mlir gives what TOSA's reference model gave.
#include <doctest/doctest.h>

#include "passes/evaluator/evaluator.h"
#include "tests/recorded.h"

namespace mini::tosa {
namespace {

// Integers must be equal, and floats within a few last places of their own size or of 1.
std::string firstMismatch(const Tensor& actual, const Tensor& expected) {
  if (describe(actual) != describe(expected)) return "it is " + describe(actual);
  const double tolerance = isFloat(actual.dtype()) ? 3e-6 : 0;
  for (int64_t i = 0; i < actual.size(); ++i) {
    const double got = actual.floatAt(i);
    const double wanted = expected.floatAt(i);
    if (std::isnan(got) && std::isnan(wanted)) continue;
    if (std::abs(got - wanted) <= tolerance * std::max(std::abs(wanted), 1.0)) continue;
    return fmt::format("element {} is {}, not {}", i, got, wanted);
  }
  return "";
}

TEST_CASE("tosa ops compute what the reference model does") {
  const Recorded recorded("dialects/tosa/recorded.mlir");
  Evaluator evaluator(*recorded.module);
  for (Operation& function : recorded.module->body()) {
    INFO(std::string(function.stringAttr("sym_name")));
    const std::vector<Tensor> expected = tensorsOf(function, "outputs");
    std::vector<Tensor> actual;
    CHECK_NOTHROW(actual = evaluator.run(function, tensorsOf(function, "inputs")));
    CHECK(actual.size() == expected.size());
    for (size_t i = 0; i < actual.size(); ++i) CHECK(firstMismatch(actual[i], expected[i]) == "");
  }
}

}  // namespace
}  // namespace mini::tosa
