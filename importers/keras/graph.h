// How the layers of a Sequential or functional model are connected.
#pragma once

#include "importers/keras/call.h"

namespace mini::keras {

// One result of one call of a layer.
struct Port {
  size_t node = 0;
  size_t result = 0;
  auto operator<=>(const Port&) const = default;
};

struct NamedPort {
  std::string name;
  Port port;
};

class Graph {
 public:
  explicit Graph(const Layer& model);

  // In the model's order, under the names of their layers, or under their keys in a dict.
  std::vector<NamedPort> inputs;
  std::vector<NamedPort> outputs;

  // The first result of the layer of that name. Throws an Error if there is none.
  NamedPort portOf(std::string_view layerName) const;
  // Null for the input that a Sequential model without an InputLayer has.
  const Layer* layerOf(Port port) const { return nodes_[port.node].layer; }
  // The layers that lie between the inputs and the outputs.
  std::vector<const Layer*> neededLayers() const;
  // Calls them, with a flow for each input.
  Flows build(Session& session, Span<Flow> given) const;

 private:
  struct Node {
    const Layer* layer = nullptr;
    const Json* arguments = nullptr;  // null where it takes all the results of the node before
    std::vector<size_t> sources;
  };
  struct Calls {
    size_t first = 0;
    size_t count = 0;
    int64_t firstIndex = 0;  // under which the config refers to the first
  };
  using PortVisitor = FunctionRef<Flow(const Json& reference)>;

  void connectInOrder(const Layer& model);
  void connectByName(const Layer& model);
  void readEnds(const Json& ends, const std::string& key, bool countsOwnCall,
                std::vector<NamedPort>& ports) const;
  bool isReference(const Json& json) const;
  Port resolve(const Json& reference, int64_t skipped = 0) const;
  Argument readArgument(const Json& json, PortVisitor visit) const;
  Argument readOldInputs(const Json& json, PortVisitor visit, const Json*& keywords) const;
  Arguments readArguments(const Json& node, PortVisitor visit) const;
  std::vector<size_t> order() const;
  std::vector<size_t> runningOrder() const;

  std::vector<Node> nodes_;
  std::map<std::string_view, Calls> calls_;
};

}  // namespace mini::keras
