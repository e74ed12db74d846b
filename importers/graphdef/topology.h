// The edges among the nodes of a graph or of a function, and orders in which to import them.
#pragma once

#include "importers/graphdef/messages.h"
#include "importers/graphdef/node_table.h"
#include "ir/context.h"

namespace mini::graphdef {

// The nodes of a graph or a function by name. Nothing else of them is read.
class NodeIndex {
 public:
  struct Node {
    std::string_view message;
    std::string_view name;
    std::string_view op;

    bool isNextIteration() const { return op == "NextIteration" || op == "RefNextIteration"; }
  };

  // Throws an Error if two nodes have one name.
  explicit NodeIndex(Span<std::string_view> messages);

  uint32_t size() const { return static_cast<uint32_t>(nodes_.size()); }
  const Node& operator[](uint32_t id) const { return nodes_[id]; }
  const uint32_t* find(std::string_view name) const { return ids_.find(name); }
  // "; did you mean ...?", or nothing.
  std::string suggest(std::string_view name) const;

 private:
  std::vector<Node> nodes_;
  HashMap<std::string_view, uint32_t> ids_;
};

// Where an input comes from. The arguments are numbered after the nodes.
struct Edge {
  static constexpr int64_t kControl = -1;
  static constexpr int64_t kWholeList = -2;

  bool isControl() const { return index == kControl; }

  uint32_t source = 0;
  int64_t index = 0;
  std::string_view output;  // in a function: the output argument within which `index` counts
};

class Topology {
 public:
  // `function` is empty for a graph. The two write their inputs differently.
  Topology(Context& context, const NodeIndex& nodes, std::string_view function);

  const NodeIndex& nodes() const { return nodes_; }
  std::string_view function() const { return function_; }
  bool isArgument(uint32_t id) const { return id >= nodes_.size(); }

  // These come before require(), and each adds the next argument.
  void addFunctionArgument(std::string_view name);
  void feedOutput(uint32_t node, int64_t index);
  // The argument also stands for the node: control edges from it vanish.
  void feedNode(uint32_t node);

  // Throws an Error if no node has the name.
  Edge resolve(std::string_view input) const;
  bool isFed(uint32_t node) const { return entries_[node].state == State::Fed; }

  // Takes in the node and all that it depends on. Throws an Error for a cycle, unless it is a loop.
  void require(uint32_t node);
  void requireAll();

  // Data first. Control edges come once each, and never from arguments.
  Span<Edge> inputsOf(uint32_t node) const {
    return {edges_.data() + entries_[node].firstEdge, entries_[node].numEdges};
  }
  // An edge from a NextIteration, which no order respects.
  bool isBackEdge(const Edge& edge) const {
    return !isArgument(edge.source) && nodes_[edge.source].isNextIteration();
  }

  // The required nodes, each after its inputs and otherwise as they were required.
  const std::vector<uint32_t>& order() const { return order_; }
  // The same as TensorFlow orders them: depth first by name, keeping to one device while it can.
  std::vector<uint32_t> orderByNameAndDevice() const;

  // Says which node an error is about.
  [[noreturn]] void failAtNode(uint32_t node, std::string_view message) const;

 private:
  enum class State : uint8_t { Unseen, Open, Done, Fed };
  struct Entry {
    State state = State::Unseen;
    bool hasFedOutput = false;
    uint32_t firstEdge = 0;
    uint32_t numEdges = 0;
    std::string_view device;
  };
  struct Visit {
    uint32_t node;
    uint32_t nextEdge;
  };

  std::string_view nameOf(uint32_t id) const {
    return isArgument(id) ? argumentNames_[id - nodes_.size()] : nodes_[id].name;
  }
  uint32_t addArgument(std::string_view name);
  uint32_t idOf(std::string_view name) const;
  Edge resolveInFunction(std::string_view input) const;
  void open(uint32_t node);
  void readInputs(uint32_t node);
  [[noreturn]] void failOnCycle(uint32_t node) const;

  Context& context_;
  const NodeIndex& nodes_;
  std::string_view function_;
  std::vector<std::string_view> argumentNames_;
  HashMap<std::string_view, uint32_t> functionArguments_;
  HashMap<uint64_t, uint32_t> fedOutputs_;
  NodeTable<Entry> entries_;
  std::vector<Edge> edges_;
  std::vector<uint32_t> order_;
  std::vector<Visit> stack_;
};

}  // namespace mini::graphdef
