#include "passes/evaluator/evaluator.h"

#include <doctest/doctest.h>

#include "dialects/all_dialects.h"
#include "parser/parser.h"

namespace mini {
namespace {

struct Model {
  explicit Model(std::string_view text) {
    registerAllDialects(context);
    module = parseModule(context, Buffer::copyOf(text), "model").module;
    REQUIRE(module);
    evaluator.emplace(*module);
  }
  std::vector<Tensor> run(Span<Tensor> inputs) {
    return evaluator->run(*SymbolTable(*module).lookup("main"), inputs);
  }

  Context context;
  Operation* module = nullptr;
  std::optional<Evaluator> evaluator;
};

Tensor number(double value) { return Tensor::scalar(DType::F32, value); }

TEST_CASE("a variable lasts from run to run, until a reset") {
  Model model(R"(
    func.func @main(%x: tensor<f32>) -> tensor<f32> {
      "tfl.call_once"() {session_init_function = "start"} : () -> ()
      %v = "tfl.var_handle"() {shared_name = "v"} : () -> tensor<!tf_type.resource>
      %old = "tfl.read_variable"(%v) : (tensor<!tf_type.resource>) -> tensor<f32>
      "tfl.assign_variable"(%v, %x) : (tensor<!tf_type.resource>, tensor<f32>) -> ()
      return %old : tensor<f32>
    }
    func.func @start() {
      %v = "tfl.var_handle"() {shared_name = "v"} : () -> tensor<!tf_type.resource>
      %c = arith.constant dense<7.0> : tensor<f32>
      "tfl.assign_variable"(%v, %c) : (tensor<!tf_type.resource>, tensor<f32>) -> ()
      return
    })");
  std::vector<double> seen;
  model.evaluator->observer = [&](Value, const Tensor& x) { seen.push_back(x.floatAt(0)); };
  CHECK(model.run({number(1)})[0] == number(7));
  CHECK(model.run({number(2)})[0] == number(1));
  model.evaluator->reset();
  CHECK(model.run({number(3)})[0] == number(7));
  CHECK(seen == std::vector<double>{1, 7, 2, 1, 3, 7});
}

TEST_CASE("endless recursion is an error") {
  Model model(R"(
    func.func @main(%x: tensor<f32>) -> tensor<f32> {
      %y = call @main(%x) : (tensor<f32>) -> tensor<f32>
      return %y : tensor<f32>
    })");
  CHECK_THROWS_WITH(model.run({number(1)}),
                    "cannot run 'func.call': calls are nested deeper than 256");
}

TEST_CASE("a pool gives freed memory out again") {
  BufferPool pool;
  const BufferPool::Use use(pool);
  const void* first = Allocator::allocate(5000).get();
  const std::shared_ptr<void> second = Allocator::allocate(5001);
  CHECK(second.get() == first);
  CHECK(Allocator::allocate(5000).get() != first);
}

}  // namespace
}  // namespace mini
