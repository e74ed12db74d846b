// What must hold for any graph, tried on seeded random ones.
#include <doctest/doctest.h>

#include <random>

#include "dialects/all_dialects.h"
#include "dialects/func/function.h"
#include "dialects/func/ops.h"
#include "dialects/tensor_builder.h"
#include "dialects/tf/ops.h"
#include "importers/graphdef/export.h"
#include "importers/graphdef/import.h"
#include "ir/verifier.h"
#include "parser/parser.h"
#include "passes/all_passes.h"
#include "passes/pass_manager.h"

namespace mini {
namespace {

constexpr unsigned kSeeds = 25;

class RandomGraph {
 public:
  explicit RandomGraph(unsigned seed) : random_(seed) {
    registerAllDialects(context);
    registerAllPasses(registry_);
    context.setDiagnosticHandler(
        [this](const Diagnostic& report) { messages += render(context, report); });
    const Type input =
        builder_.tensorType({pick(2) ? kDynamic : 2, 1 + pick(4), 1 + pick(4)}, DType::F32);
    const Function main = Function::create(context, {}, "main", {input}, {});
    module.body().append(main.op());
    builder_.insertAtEnd(main.body());
    values_ = {main.body().argument(0)};
    for (int i = 0; i < 20; ++i) values_.push_back(randomOp());
    builder_.create(func::return_, {values_.back(), anyValue()}, {});
    main.updateType();
  }

  bool run(Span<std::string_view> passes) { return passes_.run(module, passes); }
  Span<const Pass*> allPasses() const { return registry_.passes(); }

  Context context;
  Operation& module = createModule(context);
  std::string messages;

 private:
  int64_t pick(size_t count) { return static_cast<int64_t>(random_() % count); }
  Value anyValue() { return values_[pick(values_.size())]; }

  Value constant(DimsRef shape) {
    std::vector<double> numbers(pick(2) ? numElements(shape) : 1);
    for (double& number : numbers) number = static_cast<double>(pick(13)) / 3 - 1;
    return make_.constant(Tensor::ofFloats(DType::F32, shape, numbers));
  }

  Value partnerOf(Value x) {
    const Value other = anyValue();
    return other.type() == x.type() ? other : constant(x.type().shape().last(pick(3)));
  }

  Value randomOp() {
    constexpr OpRef kUnary[] = {tf::Relu, tf::Relu6, tf::Neg, tf::Tanh, tf::Square, tf::Identity};
    constexpr OpRef kBinary[] = {tf::AddV2,   tf::Sub,     tf::Mul,
                                 tf::RealDiv, tf::Maximum, tf::Minimum};
    const Value x = pick(3) ? values_.back() : anyValue();
    switch (pick(8)) {
      case 0:
      case 1:
        return make_.unary(*kUnary[pick(std::size(kUnary))].def, x);
      case 2:
        return make_.transpose(x, {0, 2, 1});
      case 3:
        return make_.concat({x, x}, 1 + pick(2));
      case 4:
        return make_.reduce(tf::Sum, x, {1 + pick(2)}, true);
      case 5:
        return builder_.infer(tf::BatchMatMulV2, {x, constant({x.type().dim(2), 1 + pick(4)})});
      default:
        return make_.binary(*kBinary[pick(std::size(kBinary))].def, x, partnerOf(x));
    }
  }

  std::mt19937 random_;
  PassRegistry registry_;
  PassManager passes_{context, registry_};
  Builder builder_{context};
  TensorBuilder make_ = TensorBuilder::forTf(builder_);
  Values values_;
};

void checkPrintAndParse(RandomGraph& graph) {
  const std::string text = toText(graph.module);
  for (const PrintOptions& options :
       {PrintOptions{}, PrintOptions{.generic = true, .debugInfo = true}}) {
    Operation* again =
        parseModule(graph.context, Buffer::owning(toText(graph.module, options)), "text").module;
    REQUIRE_MESSAGE(again, graph.messages);
    CHECK(toText(*again) == text);
  }
}

// Each op of the graph by name and attributes, in sorted order.
std::vector<std::string> opsOf(Operation& module) {
  std::vector<std::string> ops;
  module.walk([&](Operation& op) {
    if (!op.isIn(tf::kDialect) || op.numResults() == 0 || op.name() == "tf._Arg") return;
    const Attribute value = op.attr(attr::value);
    ops.push_back(fmt::format("{} {} {}", op.name(), op.numOperands(), value ? value.text() : ""));
  });
  std::sort(ops.begin(), ops.end());
  return ops;
}

}  // namespace

TEST_CASE("printed IR reads back the same, before and after conversion") {
  for (unsigned seed = 0; seed < kSeeds; ++seed) {
    CAPTURE(seed);
    RandomGraph graph(seed);
    checkPrintAndParse(graph);
    REQUIRE_MESSAGE(graph.run({"tfl-convert-pipeline"}), graph.messages);
    checkPrintAndParse(graph);
  }
}

TEST_CASE("an exported graph imports to the same ops") {
  for (unsigned seed = 0; seed < kSeeds; ++seed) {
    CAPTURE(seed);
    RandomGraph graph(seed);
    REQUIRE(graph.run({"tf-functional-to-executor-conversion", "tf-executor-break-up-islands"}));
    const graphdef::GraphDef exported =
        graphdef::readGraphDef(Buffer::owning(graphdef::exportGraphDef(graph.module).toString()));
    Operation& again = graphdef::importGraphDef(graph.context, exported, {.graphAsFunction = true});
    CHECK_MESSAGE(verify(again), graph.messages);
    CHECK(opsOf(again) == opsOf(graph.module));
  }
}

TEST_CASE("a pass may refuse a graph, but one that accepts it leaves valid IR") {
  const size_t numPasses = RandomGraph(0).allPasses().size();
  for (unsigned seed = 0; seed < 3 * numPasses; ++seed) {
    RandomGraph graph(seed);
    const std::string name(graph.allPasses()[seed % numPasses]->name);
    CAPTURE(seed);
    CAPTURE(name);
    graph.run({name});
    CHECK_MESSAGE(verify(graph.module), graph.messages);
  }
}

}  // namespace mini
