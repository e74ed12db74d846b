// Each function of the files in values/ gives, once converted, what TensorFlow gave.
#include <doctest/doctest.h>

#include "passes/all_passes.h"
#include "passes/evaluator/evaluator.h"
#include "passes/pass_manager.h"
#include "tests/recorded.h"

namespace mini {
namespace {

std::vector<Tensor> tensorsOf(Attribute list) {
  std::vector<Tensor> tensors;
  for (const Attribute item : list.items()) tensors.push_back(item.tensor());
  return tensors;
}

// Each float is judged by its own size, so that a tail counts. Only an expected zero has a margin.
bool isClose(double got, double wanted) {
  if (!std::isfinite(wanted)) return got == wanted || (std::isnan(got) && std::isnan(wanted));
  return std::abs(got - wanted) <= (wanted == 0 ? 1e-6 : 3e-5 * std::abs(wanted));
}

std::string firstDifference(const Tensor& actual, const Tensor& expected) {
  if (describe(actual) != describe(expected)) return "it is " + describe(actual);
  if (!isFloat(expected.dtype())) return actual == expected.expanded() ? "" : "it differs";
  for (int64_t i = 0; i < actual.size(); ++i) {
    if (isClose(actual.floatAt(i), expected.floatAt(i))) continue;
    return fmt::format("element {} is {}, not {}", i, actual.floatAt(i), expected.floatAt(i));
  }
  return "";
}

void checkRuns(Evaluator& evaluator, Operation& function) {
  for (const Attribute run : function.attr("test.runs").items()) {
    const std::vector<Tensor> expected = tensorsOf(run.get("results"));
    std::vector<Tensor> actual;
    CHECK_NOTHROW(actual = evaluator.run(function, tensorsOf(run.get("inputs"))));
    CHECK(actual.size() == expected.size());
    for (size_t i = 0; i < std::min(actual.size(), expected.size()); ++i) {
      INFO("result ", i);
      CHECK(firstDifference(actual[i], expected[i]) == "");
    }
  }
}

TEST_CASE("lowered ops give TensorFlow's results") {
  for (const char* name : {"empty_tensors", "gradients", "ranges", "sparse_and_counts", "vision"}) {
    auto [context, module] = Recorded(fmt::format("passes/tfl/values/{}.mlir", name));
    PassRegistry registry;
    registerAllPasses(registry);
    REQUIRE(PassManager(context, registry).run(*module, {"tfl-convert-pipeline"}));

    Evaluator evaluator(*module);
    for (Operation& function : module->body()) {
      if (!isPublic(function)) continue;
      INFO(std::string(function.stringAttr("sym_name")));
      CHECK(!function.attr("test.runs").items().empty());
      checkRuns(evaluator, function);
    }
  }
}

}  // namespace
}  // namespace mini
