// What TOSA has no op for gives the same results once lowered: on every pair of whole numbers,
// ties, zeros and infinities, and from one run to the next.
#include <doctest/doctest.h>

#include <cmath>

#include "dialects/all_dialects.h"
#include "dialects/func/function.h"
#include "parser/parser.h"
#include "passes/all_passes.h"
#include "passes/evaluator/evaluator.h"
#include "passes/pass_manager.h"
#include "tests/recorded.h"

namespace mini {
namespace {

bool lowerToTosa(Operation& module) {
  PassRegistry registry;
  registerAllPasses(registry);
  return PassManager(module.context(), registry).run(module, {"tf-tfl-to-tosa-pipeline"});
}

std::vector<double> hardNumbers() {
  std::vector<double> numbers = {0.1, -0.1, 0.3, 0.49999997, 1e-10, -1e-10, 8388607.5, 1e9};
  numbers.insert(numbers.end(), {INFINITY, -INFINITY, -0.0});
  for (int i = -12; i <= 12; ++i) numbers.push_back(i / 2.0);
  for (int i = 7; i <= 110; ++i) numbers.push_back(i);
  return numbers;
}

// `body` makes %r of %x and %y, each a !t. `tolerance` is relative.
void checkOnPairs(std::string_view body, double tolerance,
                  FunctionRef<bool(double, double)> isCovered) {
  const std::vector<double> numbers = hardNumbers();
  std::vector<double> sides[2];
  for (const double x : numbers) {
    for (const double y : numbers) {
      if (!isCovered(x, y)) continue;
      sides[0].push_back(x);
      sides[1].push_back(y);
    }
  }
  const int64_t count = std::ssize(sides[0]);
  const std::vector<Tensor> inputs = {Tensor::ofFloats(DType::F32, {count}, sides[0]),
                                      Tensor::ofFloats(DType::F32, {count}, sides[1])};
  Context context;
  registerAllDialects(context);
  const std::string text = fmt::format(
      "!t = tensor<{}xf32>\nfunc.func @main(%x: !t, %y: !t) -> !t {{\n{}\nreturn %r : !t\n}}",
      count, body);
  Operation* module = parseModule(context, Buffer::copyOf(text), "pairs").module;
  REQUIRE(module);
  const auto run = [&] { return Evaluator(*module).run(*module->body().first(), inputs).front(); };
  const Tensor wanted = run();
  REQUIRE(lowerToTosa(*module));
  module->walk([](Operation& op) { CHECK(!op.name().starts_with("tf")); });
  const Tensor got = run();
  std::string differences;
  for (int64_t i = 0; i < count && differences.size() < 500; ++i) {
    const double a = wanted.floatAt(i);
    const double b = got.floatAt(i);
    if (a == b || (std::isnan(a) && std::isnan(b))) continue;
    if (std::isfinite(a) && std::abs(a - b) <= tolerance * std::abs(a)) continue;
    differences += fmt::format("({}, {}) gives {}, not {}; ", sides[0][i], sides[1][i], b, a);
  }
  INFO(body);
  CHECK(differences == "");
}

TEST_CASE("lowered arithmetic keeps whole units") {
  const auto all = [](double, double) { return true; };
  const auto binary = [](std::string_view name) {
    return fmt::format("%r = \"tf.{}\"(%x, %y) : (!t, !t) -> !t", name);
  };
  checkOnPairs(binary("FloorDiv"), 0, all);
  checkOnPairs(binary("FloorMod"), 0,
               [](double x, double y) { return !(std::abs(x / y) > 0x1p47) || y == 0; });
  checkOnPairs(binary("RealDiv"), 1e-6, all);
  checkOnPairs(binary("Atan2"), 1e-6, all);
  checkOnPairs(binary("Pow"), 1e-6, [](double x, double y) {
    return std::isfinite(x) && std::isfinite(y) && (x != 0 || !std::signbit(x));
  });
  checkOnPairs(R"(%q = "tf.RealDiv"(%x, %y) : (!t, !t) -> !t
                  %r = "tf.Ceil"(%q) : (!t) -> !t)",
               0, all);
  checkOnPairs(R"(%p = "tf.Mul"(%x, %y) : (!t, !t) -> !t
                  %q = "tf.Sqrt"(%p) : (!t) -> !t
                  %r = "tf.Floor"(%q) : (!t) -> !t)",
               0, all);
  checkOnPairs(R"(%r = "tf.Round"(%x) : (!t) -> !t)", 0, all);
}

TEST_CASE("a lowered recurrent op carries its state to the next run") {
  auto [context, module] = Recorded("dialects/tfl/recorded.mlir");
  std::vector<std::vector<Tensor>> wanted;
  const auto secondRun = [&module = module](Operation& function) {
    Evaluator evaluator(*module);
    evaluator.run(function, tensorsOf(function, "inputs"));
    return evaluator.run(function, tensorsOf(function, "inputs"));
  };
  for (const Function function : Function::allIn(*module)) {
    bool hasState = false;
    bool isQuantizedAnywhere = false;
    for (Operation& op : function.body()) {
      hasState |= ownsState(op);
      isQuantizedAnywhere |= op.numResults() > 0 && op.type().quantization();
    }
    if (hasState && !isQuantizedAnywhere) {
      wanted.push_back(secondRun(function.op()));
    } else {
      function.op().erase();
    }
  }
  REQUIRE(wanted.size() >= 5);
  REQUIRE(lowerToTosa(*module));
  const std::vector<Function> functions = Function::allIn(*module);
  for (size_t i = 0; i < wanted.size(); ++i) {
    INFO(functions[i].name());
    const Tensor got = secondRun(functions[i].op()).front();
    double error = 0;
    for (int64_t k = 0; k < got.size(); ++k) {
      error = std::max(error, std::abs(got.floatAt(k) - wanted[i].front().floatAt(k)));
    }
    CHECK(error < 1e-4);
  }
}

}  // namespace
}  // namespace mini
