// The format is varints: a version, the number of subgraphs, and for each its number of edges and
// their ends. Ends are zigzag-coded, which for an index means doubled.
#include "importers/tflite/control_edges.h"

#include "importers/protobuf/wire.h"

namespace mini::tflite {
namespace {

constexpr uint64_t kFormatVersion = 1;

}  // namespace

std::string encodeControlEdges(Span<Subgraph> subgraphs) {
  std::string bytes;
  bool hasEdges = false;
  wire::appendVarint(bytes, kFormatVersion);
  wire::appendVarint(bytes, subgraphs.size());
  for (const Subgraph& subgraph : subgraphs) {
    wire::appendVarint(bytes, subgraph.controlEdges.size());
    for (const auto& [from, to] : subgraph.controlEdges) {
      wire::appendVarint(bytes, uint64_t{2} * from);
      wire::appendVarint(bytes, uint64_t{2} * to);
      hasEdges = true;
    }
  }
  return hasEdges ? bytes : "";
}

void decodeControlEdges(std::string_view bytes, std::vector<Subgraph>& subgraphs) {
  const auto require = [](bool condition) {
    if (!condition) fail("the metadata '{}' is damaged", kControlDependencies);
  };
  const auto take = [&] {
    require(!bytes.empty());
    return wire::takeVarint(bytes);
  };
  require(take() == kFormatVersion && take() == subgraphs.size());
  for (Subgraph& subgraph : subgraphs) {
    for (uint64_t count = take(); count > 0; --count) {
      const uint64_t from = take() / 2;
      const uint64_t to = take() / 2;
      require(from < to && to < subgraph.operators.size());
      subgraph.controlEdges.emplace_back(from, to);
    }
  }
}

}  // namespace mini::tflite
