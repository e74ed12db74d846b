// The importer's options that no command-line flag reaches, and its limits.
#include "importers/graphdef/import.h"

#include <doctest/doctest.h>

#include "dialects/all_dialects.h"
#include "importers/graphdef/fields.h"
#include "importers/graphdef/tensor_proto.h"
#include "importers/protobuf/text_proto.h"
#include "ir/verifier.h"

namespace mini::graphdef {
namespace {

constexpr std::string_view kGraph = R"(
  node { name: "unused" op: "Placeholder" attr { key: "dtype" value { type: DT_BOOL } } }
  node { name: "y" op: "Neg" input: ["x", "^first"] attr { key: "T" value { type: DT_FLOAT } } }
  node { name: "x" op: "Placeholder" attr { key: "dtype" value { type: DT_FLOAT } }
         attr { key: "shape" value { shape { dim { size: 3 } } } } }
  node { name: "first" op: "NoOp" })";

std::vector<std::string_view> opNames(Function function) {
  std::vector<std::string_view> names;
  for (Operation& op : function.body()) names.push_back(op.name());
  return names;
}

TEST_CASE("a graph's own interface is found, and imported without islands") {
  Context context;
  registerAllDialects(context);
  const GraphDef graph = readGraphDef(Buffer::viewOf(kGraph));
  Interface interface;
  interface.prune = true;
  Importer(context, graph).complete(interface);
  REQUIRE(interface.feeds.size() == 1);
  CHECK(interface.fetches == std::vector<std::string>{"y"});

  ImportOptions options;
  options.withoutIslands = true;
  Importer importer(context, graph, options);
  const Function function = importer.importGraph("serve", interface);
  CHECK(function.type().inputs()[0].shape() == DimsRef{3});
  CHECK(opNames(function) == std::vector<std::string_view>{"tf.NoOp", "tf.Neg", "func.return"});
  CHECK(verify(importer.module()));
  CHECK_THROWS_AS(importer.importGraph("serve", interface), Error);
}

TEST_CASE("functions come breadth first, or on request depth first") {
  constexpr std::string_view kCalls = R"(
    node { name: "x" op: "a" } node { name: "y" op: "b" input: "^x" }
    library {
      function { signature { name: "a" } node_def { name: "z" op: "c" } control_ret { key: "z" value: "z" } }
      function { signature { name: "b" } }
      function { signature { name: "c" } }
    })";
  const auto initials = [&](bool depthFirst) {
    Context context;
    registerAllDialects(context);
    const GraphDef graph = readGraphDef(Buffer::viewOf(kCalls));
    Operation& module = importGraphDef(context, graph, {}, {.depthFirst = depthFirst});
    std::string found;
    for (const Function function : Function::allIn(module)) found += function.name().front();
    return found;
  };
  CHECK(initials(false) == "mabc");
  CHECK(initials(true) == "macb");
}

TEST_CASE("a long chain needs no deep stack") {
  constexpr int kLength = 50'000;
  wire::Writer message;
  for (int i = 0; i < kLength; ++i) {
    wire::Writer node;
    node.string(field::node::kName, std::to_string(i)).string(field::node::kOp, "NoOp");
    if (i + 1 < kLength) node.string(field::node::kInput, fmt::format("^{}", i + 1));
    message.message(field::graph::kNode, node);
  }
  Context context;
  registerAllDialects(context);
  Operation& module = importGraphDef(context, GraphDef(Buffer::owning(message.toString())));
  const Block& graph = module.body().first()->body().first()->body();
  CHECK(std::distance(graph.begin(), graph.end()) == kLength + 1);
}

TEST_CASE("weights stay in the file") {
  Context context;
  const Tensor weights = Tensor::vector(DType::I32, Dims(1000, 7)).expanded();
  const Buffer content = Buffer::owning(std::string(weights.bytes().view()).replace(0, 1, "x"));
  const Attribute original = Attribute::dense(context, Tensor(DType::I32, {1000}, content));
  const Buffer file = Buffer::owning(writeTensor(original).toString());
  const Attribute read = readTensor(context, file, file.view());
  CHECK(haveSameValue(read, original));
  CHECK(read.tensor().bytes().view().end() == file.view().end());
}

TEST_CASE("every truncation of a graph is read or refused") {
  const std::string whole = wire::fromText("tensorflow.GraphDef", kGraph);
  size_t refused = 0;
  for (size_t size = 0; size <= whole.size(); ++size) {
    Context context;
    registerAllDialects(context);
    try {
      importGraphDef(context, readGraphDef(Buffer::copyOf(whole.substr(0, size))));
    } catch (const Error&) {
      CHECK(size < whole.size());
      ++refused;
    }
  }
  CHECK(refused > whole.size() / 2);
}

}  // namespace
}  // namespace mini::graphdef
