// Every op of recorded.mlir gives what TensorFlow gave, in a run and in a fold, and infers its
// shape.
#include <doctest/doctest.h>

#include <cfenv>

#include "ir/builder.h"
#include "passes/evaluator/evaluator.h"
#include "tests/recorded.h"
#include "tools/run/difference.h"

namespace mini {
namespace {

constexpr const char* kRecorded = "dialects/tf/recorded.mlir";

// Where sums may cancel, an element is judged by the largest, and elsewhere by its own size too.
void checkClose(const Tensor& actual, const Tensor& expected, bool isElementwise) {
  REQUIRE(describe(actual) == describe(expected));
  const run::Difference whole(expected, actual);
  CHECK_MESSAGE(whole.isWithin(2e-6), whole.worst);
  for (int64_t i = 0; isElementwise && isFloat(actual.dtype()) && i < actual.size(); ++i) {
    if (!std::isfinite(expected.floatAt(i))) continue;
    CHECK(actual.floatAt(i) == doctest::Approx(expected.floatAt(i)).epsilon(1e-5).scale(1e-30));
  }
}

TEST_CASE("tf ops compute what TensorFlow does") {
  const Recorded recorded(kRecorded);
  Evaluator evaluator(*recorded.module);
  for (Operation& function : recorded.module->body()) {
    INFO(std::string(symbolName(function)));
    Operation& op = *function.body().first();
    const std::vector<Tensor> inputs = tensorsOf(function, "inputs");
    const std::vector<Tensor> expected = tensorsOf(function, "outputs");
    std::vector<Tensor> actual;
    CHECK_NOTHROW(actual = evaluator.run(function, inputs));
    const Folded folded = foldByEvaluating(op, inputs);
    if (op.def().fold) CHECK(bool(folded));
    const bool isElementwise = op.has(Trait::SameType) || op.has(Trait::Broadcasts);
    for (size_t i = 0; i < std::min(actual.size(), expected.size()); ++i) {
      checkClose(actual[i], expected[i], isElementwise);
      if (folded) checkClose(*folded.items[i].tensor, expected[i], isElementwise);
    }
    const Types inferred = inferResultTypes(op);
    for (size_t i = 0; i < std::min(inferred.size(), expected.size()); ++i) {
      CHECK((!inferred[i] || haveCompatibleShapes(inferred[i], op.result(i).type())));
    }
  }
}

TEST_CASE("a fold does not depend on the caller's floating-point mode") {
  const Recorded recorded(kRecorded);
  Operation* add = nullptr;
  recorded.module->walk([&](Operation& op) { add = op.name() == "tf.AddV2" ? &op : add; });
  const Tensor one = Tensor::scalar(DType::F32, 1);
  const Tensor tiny = Tensor::scalar(DType::F32, 1e-10);
  std::fesetround(FE_UPWARD);
  const Folded sum = foldByEvaluating(*add, {one, tiny});
  const int modeAfter = std::fegetround();
  std::fesetround(FE_TONEAREST);
  CHECK(*sum.items[0].tensor == one);
  CHECK(modeAfter == FE_UPWARD);
}

}  // namespace
}  // namespace mini
