// What must hold for any graph, tried on seeded random ones.
#include <doctest/doctest.h>

#include "dialects/tf/ops.h"
#include "importers/graphdef/export.h"
#include "importers/graphdef/import.h"
#include "ir/verifier.h"
#include "parser/parser.h"
#include "tests/random_graphs/random_graph.h"

namespace mini {
namespace {

constexpr unsigned kSeeds = 25;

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
