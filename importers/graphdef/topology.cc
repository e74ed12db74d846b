// Resolves inputs to edges, finds what is needed and what is a cycle, and sorts the nodes.
#include "importers/graphdef/topology.h"

#include "importers/graphdef/fields.h"
#include "ir/support/strings.h"

namespace mini::graphdef {
namespace {

uint64_t outputKey(uint32_t node, int64_t index) {
  return uint64_t{node} << 32 | static_cast<uint64_t>(std::min<int64_t>(index, UINT32_MAX));
}

using Adjacency = std::vector<std::vector<uint32_t>>;

// Each node's place in a depth-first walk, after all of its users. The last user comes first.
std::vector<uint32_t> postOrderPositions(const Adjacency& users, uint32_t root) {
  std::vector<uint32_t> positions(users.size());
  std::vector<bool> isSeen(users.size());
  std::vector<std::pair<uint32_t, size_t>> stack = {{root, users[root].size()}};
  uint32_t next = 0;
  while (!stack.empty()) {
    auto& [node, remaining] = stack.back();
    if (remaining == 0) {
      positions[node] = next++;
      stack.pop_back();
      continue;
    }
    const uint32_t user = users[node][--remaining];
    if (isSeen[user]) continue;
    isSeen[user] = true;
    stack.emplace_back(user, users[user].size());
  }
  return positions;
}

// A stack of nodes for each device. It stays with one device until that has none left.
class ReadyNodes {
 public:
  void push(uint32_t node, std::string_view device) {
    if (groupOf_.insert(device, groups_.size())) groups_.emplace_back();
    const size_t group = groupOf_[device];
    if (groups_[group].empty()) waiting_.push_back(group);
    groups_[group].push_back(node);
  }

  std::optional<uint32_t> pop() {
    while (groups_[current_].empty()) {
      if (nextWaiting_ == waiting_.size()) return std::nullopt;
      current_ = waiting_[nextWaiting_++];
    }
    const uint32_t node = groups_[current_].back();
    groups_[current_].pop_back();
    return node;
  }

 private:
  HashMap<std::string_view, size_t> groupOf_;
  Adjacency groups_;
  std::vector<size_t> waiting_;
  size_t nextWaiting_ = 0;
  size_t current_ = 0;
};

}  // namespace

NodeIndex::NodeIndex(Span<std::string_view> messages) {
  nodes_.reserve(messages.size());
  ids_.reserve(messages.size());
  for (const std::string_view message : messages) {
    Node node{message, {}, {}};
    for (const wire::Field& field : wire::Fields(message)) {
      if (field.number == field::node::kName) node.name = field.bytes;
      if (field.number == field::node::kOp) node.op = field.bytes;
    }
    if (node.name.empty()) fail("a node has no name; is this file a GraphDef?");
    if (!ids_.insert(node.name, size())) fail("two nodes are named '{}'", node.name);
    nodes_.push_back(node);
  }
}

std::string NodeIndex::suggest(std::string_view name) const {
  std::vector<std::string_view> names;
  for (const Node& node : nodes_) names.push_back(node.name);
  return suggestion(name, names);
}

Topology::Topology(Context& context, const NodeIndex& nodes, std::string_view function)
    : context_(context), nodes_(nodes), function_(function), entries_(nodes.size()) {
  // Few graphs have more. Memory that stays unused costs nothing.
  constexpr size_t kUsualInputs = 2;
  edges_.reserve(kUsualInputs * std::min<size_t>(nodes.size(), 1024));
}

uint32_t Topology::addArgument(std::string_view name) {
  argumentNames_.push_back(name);
  return nodes_.size() + static_cast<uint32_t>(argumentNames_.size()) - 1;
}

void Topology::addFunctionArgument(std::string_view name) {
  if (!functionArguments_.insert(name, addArgument(name))) {
    fail("two arguments are named '{}'", name);
  }
}

void Topology::feedOutput(uint32_t node, int64_t index) {
  entries_[node].hasFedOutput = true;
  if (!fedOutputs_.insert(outputKey(node, index), addArgument(nodes_[node].name))) {
    fail("tensor '{}:{}' is given as an input twice", nodes_[node].name, index);
  }
}

void Topology::feedNode(uint32_t node) {
  feedOutput(node, 0);
  entries_[node].state = State::Fed;
}

uint32_t Topology::idOf(std::string_view name) const {
  const uint32_t* id = nodes_.find(name);
  if (!id) fail("its input '{}' is not a node of the graph{}", name, nodes_.suggest(name));
  return *id;
}

Edge Topology::resolve(std::string_view input) const {
  if (!function_.empty()) return resolveInFunction(input);
  const TensorName name(input);
  const uint32_t node = idOf(name.node);
  if (entries_[node].hasFedOutput && (!name.isControl || isFed(node))) {
    const uint32_t* argument = fedOutputs_.find(outputKey(node, name.index));
    if (argument) return {*argument, name.isControl ? Edge::kControl : 0, {}};
    if (isFed(node)) fail("Invalid output index {} specified for node: {}", name.index, name.node);
  }
  return {node, name.isControl ? Edge::kControl : name.index, {}};
}

// "argument", "node:output:index", "node:output" or "^node".
Edge Topology::resolveInFunction(std::string_view input) const {
  const bool isControl = input.starts_with('^');
  if (isControl) input.remove_prefix(1);
  const uint32_t* argument = functionArguments_.find(input);
  if (argument && !(isControl && nodes_.find(input))) {
    return {*argument, isControl ? Edge::kControl : 0, {}};
  }
  if (isControl) return {idOf(input), Edge::kControl, {}};
  const TensorName name(input);
  const size_t colon = name.node.rfind(':');
  if (colon == std::string_view::npos) return {idOf(name.node), name.index, {}};
  const int64_t index = name.node.size() == input.size() ? Edge::kWholeList : name.index;
  return {idOf(name.node.substr(0, colon)), index, name.node.substr(colon + 1)};
}

void Topology::readInputs(uint32_t node) {
  Entry& entry = entries_[node];
  entry.firstEdge = static_cast<uint32_t>(edges_.size());
  std::vector<uint32_t> controls;
  for (const wire::Field& field : wire::Fields(nodes_[node].message)) {
    if (field.number == field::node::kDevice) entry.device = field.bytes;
    if (field.number != field::node::kInput) continue;
    const Edge edge = resolve(field.bytes);
    if (!edge.isControl()) edges_.push_back(edge);
    if (edge.isControl() && !isArgument(edge.source)) controls.push_back(edge.source);
  }
  std::sort(controls.begin(), controls.end());
  controls.erase(std::unique(controls.begin(), controls.end()), controls.end());
  for (const uint32_t source : controls) edges_.push_back({source, Edge::kControl, {}});
  entry.numEdges = static_cast<uint32_t>(edges_.size()) - entry.firstEdge;
}

void Topology::open(uint32_t node) {
  try {
    readInputs(node);
  } catch (const Error& error) {
    failAtNode(node, error.what());
  }
  entries_[node].state = State::Open;
  stack_.push_back({node, 0});
}

void Topology::require(uint32_t node) {
  std::vector<uint32_t> loopEnds;
  if (!isArgument(node) && entries_[node].state == State::Unseen) open(node);
  while (!stack_.empty() || !loopEnds.empty()) {
    if (stack_.empty()) {
      if (entries_[loopEnds.back()].state == State::Unseen) open(loopEnds.back());
      loopEnds.pop_back();
      continue;
    }
    Visit& visit = stack_.back();
    if (visit.nextEdge == entries_[visit.node].numEdges) {
      entries_[visit.node].state = State::Done;
      order_.push_back(visit.node);
      stack_.pop_back();
      continue;
    }
    const Edge edge = inputsOf(visit.node)[visit.nextEdge++];
    if (isArgument(edge.source) || entries_[edge.source].state == State::Done) continue;
    if (isBackEdge(edge)) {
      loopEnds.push_back(edge.source);
    } else if (entries_[edge.source].state == State::Open) {
      failOnCycle(edge.source);
    } else {
      open(edge.source);
    }
  }
}

void Topology::requireAll() {
  for (uint32_t node = 0; node < nodes_.size(); ++node) require(node);
}

void Topology::failOnCycle(uint32_t node) const {
  constexpr size_t kMostNames = 8;
  std::vector<std::string> names = {std::string(nodes_[node].name)};
  for (size_t i = stack_.size() - 1; stack_[i].node != node; --i) {
    names.emplace_back(names.size() < kMostNames ? nodes_[stack_[i].node].name : "...");
    if (names.size() > kMostNames) break;
  }
  names.emplace_back(nodes_[node].name);
  failAtNode(node, fmt::format("it is in a cycle: {}", join(names, " -> ")));
}

void Topology::failAtNode(uint32_t node, std::string_view message) const {
  const Location location = Location::name(context_, nodes_[node].name);
  if (function_.empty()) failAt(location, "{}", message);
  failAt(location, "in function '{}': {}", function_, message);
}

std::vector<uint32_t> Topology::orderByNameAndDevice() const {
  // Here the required nodes are numbered in their order, then the arguments, and then a root, which
  // comes before the arguments and before each node that waits for nothing else.
  std::vector<uint32_t> ids = order_;
  for (uint32_t i = 0; i < argumentNames_.size(); ++i) ids.push_back(nodes_.size() + i);
  const auto root = static_cast<uint32_t>(ids.size());
  NodeTable<uint32_t> numbers(nodes_.size() + argumentNames_.size());
  for (uint32_t i = 0; i < root; ++i) numbers[ids[i]] = i;
  Adjacency users(root + 1);
  std::vector<uint32_t> waitingFor(root + 1);
  const auto connect = [&](uint32_t source, uint32_t user) {
    users[source].push_back(user);
    ++waitingFor[user];
  };
  for (auto argument = static_cast<uint32_t>(order_.size()); argument < root; ++argument) {
    connect(root, argument);
  }
  for (uint32_t node = 0; node < order_.size(); ++node) {
    for (const Edge& edge : inputsOf(ids[node])) {
      if (!isBackEdge(edge)) connect(numbers[edge.source], node);
    }
    if (waitingFor[node] == 0) connect(root, node);
  }

  const auto sortUsers = [&](FunctionRef<bool(uint32_t, uint32_t)> isLess) {
    for (std::vector<uint32_t>& list : users) std::sort(list.begin(), list.end(), isLess);
  };
  sortUsers([&](uint32_t a, uint32_t b) { return nameOf(ids[a]) < nameOf(ids[b]); });
  const std::vector<uint32_t> positions = postOrderPositions(users, root);
  sortUsers([&](uint32_t a, uint32_t b) { return positions[a] < positions[b]; });

  std::vector<uint32_t> order;
  ReadyNodes ready;
  ready.push(root, "");
  while (const std::optional<uint32_t> node = ready.pop()) {
    if (*node < order_.size()) order.push_back(ids[*node]);
    for (const uint32_t user : users[*node]) {
      if (--waitingFor[user] > 0) continue;
      ready.push(user, isArgument(ids[user]) ? "" : entries_[ids[user]].device);
    }
  }
  return order;
}

}  // namespace mini::graphdef
