#include "importers/keras/graph.h"

namespace mini::keras {
namespace {

using Kind = Json::Kind;

// Keras 2 writes an op layer's first argument under this name if it is no tensor.
constexpr std::string_view kConstant = "_CONSTANT_VALUE";
// All the results of a node.
constexpr size_t kEveryResult = SIZE_MAX;

bool isSequence(const Layer& model) { return model["input_layers"].isNull(); }

bool startsWithName(const Json& json) {
  return json.is(Kind::List) && json.items().size() >= 3 && json.at(0).is(Kind::String);
}

void declareModel(Layer& model) {
  // Before Keras 2.2.3, the config of a Sequential model is the bare list.
  const Json& layers = model.config->is(Kind::List) ? *model.config : model["layers"];
  for (const Json& layer : layers.items()) model.addToList("layers", layer);
}

void buildModel(Call& call) {
  Flows inputs = call.inputs();
  const Flows masks = call.argument("mask").tensors();
  for (size_t i = 0; masks.size() == inputs.size() && i < masks.size(); ++i) {
    inputs[i].mask = masks[i].value;
  }
  const Graph graph(call.layer);
  for (size_t i = 0; i < std::min(inputs.size(), graph.inputs.size()); ++i) {
    const Layer* input = graph.layerOf(graph.inputs[i].port);
    const DType dtype = input ? dtypeNamed((*input)["dtype"]) : inputs[i].value.type().dtype();
    if (dtype != DType::F16 && dtype != DType::BF16) {
      inputs[i].value = call.make.cast(inputs[i].value, dtype);
    }
  }
  call.outputs = graph.build(call.session, inputs);
}

constexpr LayerKind kLayers[] = {
    {"Functional Model Sequential Pipeline", buildModel, "*", declareModel},
};

}  // namespace

Span<LayerKind> modelLayers() { return kLayers; }

Graph::Graph(const Layer& model) {
  if (model.parts.empty()) fail("the model has no layers");
  if (isSequence(model)) {
    connectInOrder(model);
  } else {
    connectByName(model);
  }
}

void Graph::connectInOrder(const Layer& model) {
  const Layer& first = model.parts.front();
  if (first.className != "InputLayer") nodes_.emplace_back();
  for (const Layer& layer : model.parts) {
    calls_[layer.name] = {nodes_.size(), 1};
    Node node = {.layer = &layer};
    if (!nodes_.empty()) node.sources = {nodes_.size() - 1};
    nodes_.push_back(node);
  }
  inputs = {{std::string(first.name) + (nodes_.front().layer ? "" : "_input"), {}}};
  outputs = {{std::string(model.parts.back().name), {nodes_.size() - 1, kEveryResult}}};
}

void Graph::connectByName(const Layer& model) {
  for (const Layer& layer : model.parts) {
    Calls calls = {.first = nodes_.size(), .firstIndex = layer.isModel()};
    for (const Json& node : (*layer.description)["inbound_nodes"].items()) {
      nodes_.push_back({&layer, &node});
    }
    if (layer.className == "InputLayer") nodes_.push_back({&layer});
    calls.count = nodes_.size() - calls.first;
    if (!calls_.emplace(layer.name, calls).second) fail("two layers are named '{}'", layer.name);
  }

  // Most releases of Keras 2 count a nested model's own graph as its call 0. Since every call that
  // the config has is used, a reference to call 0 shows that this one does not.
  const auto noteIndex = [&](const Json& reference) {
    const auto found = calls_.find(reference.at(0).string());
    if (found != calls_.end() && reference.at(1).integer() == 0) found->second.firstIndex = 0;
    return Flow();
  };
  for (const Node& node : nodes_) {
    if (node.arguments) readArguments(*node.arguments, noteIndex);
  }
  if (model.isKeras3) {
    for (auto& [name, calls] : calls_) calls.firstIndex = 0;
  } else {
    readArgument(model["output_layers"], noteIndex);
  }

  for (Node& node : nodes_) {
    if (!node.arguments) continue;
    readArguments(*node.arguments, [&](const Json& reference) {
      node.sources.push_back(resolve(reference).node);
      return Flow();
    });
  }
  readEnds(model["input_layers"], "", false, inputs);
  readEnds(model["output_layers"], "", model.isKeras3, outputs);
}

// Keras 3 counts a functional model's own graph as a call in the list of outputs alone.
void Graph::readEnds(const Json& ends, const std::string& key, bool countsOwnCall,
                     std::vector<NamedPort>& ports) const {
  if (!startsWithName(ends)) {
    for (const Json& end : ends.items()) {
      readEnds(end, end.key().empty() ? key : end.key(), countsOwnCall, ports);
    }
    return;
  }
  const std::string_view name = ends.at(0).string();
  const Layer* layer = layerOf(portOf(name).port);
  const bool skips = countsOwnCall && layer->isModel() && !isSequence(*layer);
  ports.push_back({key.empty() ? std::string(name) : key, resolve(ends, skips)});
}

NamedPort Graph::portOf(std::string_view layerName) const {
  const auto found = calls_.find(layerName);
  if (found != calls_.end() && found->second.count > 0) {
    return {std::string(layerName), {found->second.first}};
  }
  std::vector<std::string_view> names;
  for (const auto& [name, calls] : calls_) names.push_back(name);
  fail("the model has no layer '{}'{}", layerName, suggestion(layerName, names));
}

bool Graph::isReference(const Json& json) const {
  return startsWithName(json) && json.at(1).is(Kind::Integer) && json.at(2).is(Kind::Integer) &&
         calls_.contains(json.at(0).string());
}

Port Graph::resolve(const Json& reference, int64_t skipped) const {
  const std::string_view name = reference.at(0).string();
  const size_t first = portOf(name).port.node;
  const Calls& calls = calls_.at(name);
  const auto index = static_cast<uint64_t>(reference.at(1).integer()) - calls.firstIndex - skipped;
  if (index >= calls.count || reference.at(2).integer() < 0) {
    fail("the config refers to a call of layer '{}' that it does not have", name);
  }
  return {first + index, static_cast<size_t>(reference.at(2).integer())};
}

Argument Graph::readArgument(const Json& json, PortVisitor visit) const {
  if (isReference(json)) return {.tensor = visit(json), .literal = &json};
  const Json& className = json["class_name"];
  if (className.is(Kind::String) && className.string() == "__keras_tensor__") {
    return {.tensor = visit(json["config"]["keras_history"]), .literal = &json};
  }
  Argument argument = {.literal = &json};
  for (const Json& item : json.items()) argument.items.push_back(readArgument(item, visit));
  return argument;
}

// Keras 2 writes only the first argument, and puts the others behind each of its tensors.
Argument Graph::readOldInputs(const Json& json, PortVisitor visit, const Json*& keywords) const {
  if (startsWithName(json)) {
    if (json.items().size() > 3) keywords = &json.at(3);
    if (json.at(0).string() == kConstant) return readArgument(json.at(2), visit);
    return {.tensor = visit(json)};
  }
  Argument list = {.literal = &json};
  for (const Json& item : json.items()) list.items.push_back(readOldInputs(item, visit, keywords));
  return list;
}

Arguments Graph::readArguments(const Json& node, PortVisitor visit) const {
  Arguments arguments;
  const Json* keywords = &node["kwargs"];
  if (keywords->isNull()) {
    arguments.positional = {readOldInputs(node, visit, keywords)};
  } else {
    arguments.positional = readArgument(node["args"], visit).items;
  }
  for (const Json& value : keywords->items()) arguments.named.push_back(readArgument(value, visit));
  return arguments;
}

// The nodes that the outputs need, each after its sources.
std::vector<size_t> Graph::order() const {
  enum State : uint8_t { kNew, kOpen, kDone };
  std::vector<State> states(nodes_.size(), kNew);
  for (const NamedPort& input : inputs) states[input.port.node] = kDone;
  std::vector<size_t> order;
  std::vector<std::pair<size_t, size_t>> stack;
  const auto enter = [&](size_t index) {
    const Node& node = nodes_[index];
    if (states[index] == kOpen) fail("layer '{}' depends on its own output", node.layer->name);
    if (states[index] == kDone) return;
    if (!node.arguments && node.sources.empty()) {
      fail("the outputs need '{}', which is not among the inputs",
           node.layer ? node.layer->name : "the model's input");
    }
    states[index] = kOpen;
    stack.emplace_back(index, 0);
  };
  for (const NamedPort& output : outputs) {
    enter(output.port.node);
    while (!stack.empty()) {
      const size_t index = stack.back().first;
      const size_t next = stack.back().second++;
      if (next < nodes_[index].sources.size()) {
        enter(nodes_[index].sources[next]);
        continue;
      }
      states[index] = kDone;
      order.push_back(index);
      stack.pop_back();
    }
  }
  return order;
}

// The order in which Keras runs them, which decides who still sees a mask that attention takes off:
// the farthest from the outputs first, and equally far ones as a walk back from the outputs met
// them.
std::vector<size_t> Graph::runningOrder() const {
  std::vector<size_t> nodes = order();
  std::vector<size_t> depths(nodes_.size());
  std::vector<size_t> meetings(nodes_.size());
  std::map<const Layer*, size_t> layerDepths;
  size_t count = 0;
  const auto meet = [&](size_t index, size_t depth) {
    if (meetings[index] == 0) meetings[index] = ++count;
    return depths[index] = std::max(depths[index], depth);
  };
  for (auto index = nodes.rbegin(); index != nodes.rend(); ++index) {
    size_t& depth = layerDepths[nodes_[*index].layer];
    depth = meet(*index, depth);
    for (const size_t source : nodes_[*index].sources) meet(source, depth + 1);
  }
  std::ranges::sort(nodes, [&](size_t a, size_t b) {
    return depths[a] != depths[b] ? depths[a] > depths[b] : meetings[a] < meetings[b];
  });
  return nodes;
}

std::vector<const Layer*> Graph::neededLayers() const {
  std::vector<const Layer*> layers;
  for (const size_t index : order()) layers.push_back(nodes_[index].layer);
  // They are parts of one model, so this is the order of the config.
  std::ranges::sort(layers);
  layers.erase(std::unique(layers.begin(), layers.end()), layers.end());
  return layers;
}

Flows Graph::build(Session& session, Span<Flow> given) const {
  std::vector<Flows> results(nodes_.size());
  // A Sequential model hands whatever it gets to its first layer.
  const bool takesAll = inputs.size() == 1 && !layerOf(inputs.front().port);
  if (takesAll) {
    results[inputs.front().port.node] = given.toVector();
  } else if (given.size() != inputs.size()) {
    fail("takes {}, and is given {}", countOf(inputs.size(), "tensor"), given.size());
  }
  for (size_t i = 0; !takesAll && i < given.size(); ++i) results[inputs[i].port.node] = {given[i]};

  const auto flowAt = [&](Port port) {
    if (port.result >= results[port.node].size()) {
      fail("layer '{}' has no output {}", layerOf(port) ? layerOf(port)->name : "", port.result);
    }
    Flow flow = results[port.node][port.result];
    if (session.isUnmasked.lookup(flow.value)) flow.mask = {};
    return flow;
  };
  for (const size_t index : runningOrder()) {
    const Node& node = nodes_[index];
    if (!node.arguments) {
      results[index] = callLayer(session, *node.layer, results[node.sources.front()]);
      continue;
    }
    const auto lookUp = [&](const Json& reference) { return flowAt(resolve(reference)); };
    results[index] = callLayer(session, *node.layer, readArguments(*node.arguments, lookUp));
  }

  Flows flows;
  for (const NamedPort& output : outputs) {
    if (output.port.result == kEveryResult) return results[output.port.node];
    flows.push_back(flowAt(output.port));
  }
  return flows;
}

}  // namespace mini::keras
