// A random graph and the file that it converts to compute the same.
#include <doctest/doctest.h>

#include "dialects/tfl/runtime.h"
#include "importers/tflite/reader.h"
#include "importers/tflite/writer.h"
#include "passes/evaluator/probe.h"
#include "tests/random_graphs/random_graph.h"

namespace mini {

// RANDOM_GRAPH_COUNT asks for a longer search.
TEST_CASE("a random graph keeps its numbers on the way to a file") {
  const char* wanted = std::getenv("RANDOM_GRAPH_COUNT");
  const int64_t count = parseInteger(wanted ? wanted : "").value_or(100);
  for (unsigned seed = 0; seed < count; ++seed) {
    RandomGraph graph(seed);
    const std::string text = toText(graph.module);
    const std::string target = seed % 4 == 3 ? "2.4" : "";
    INFO("seed ", seed, ", target '", target, "':\n", text);
    graph.context.extension<tfl::TargetRuntime>().set(target);
    const Probe before(graph.main().op());
    REQUIRE_MESSAGE(graph.run({"tfl-convert-pipeline", "tfl-runtime-verify"}), graph.messages);

    std::string bytes;
    Output file = Output::toString(bytes);
    tflite::write(graph.module, file, {});
    file.commit();
    Operation& read = tflite::read(graph.context, Buffer::viewOf(bytes), {});
    CHECK(Probe(Function::allIn(read).front().op(), before).agreesWith(before, "converting"));
  }
}

}  // namespace mini
