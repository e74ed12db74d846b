// Feeds and fetches: from the lists on a command line, or from the graph itself.
#include "importers/graphdef/interface.h"

#include "dialects/tf/data_types.h"
#include "dialects/tf/op_registry.h"
#include "importers/graphdef/attribute_names.h"
#include "ir/support/limits.h"
#include "ir/support/shape_text.h"
#include "ir/support/strings.h"

namespace mini::graphdef {
namespace {

Type parseDataType(Context& context, std::string_view name) {
  std::optional<int> dataType = tf::dataTypeNamed(name);
  if (!dataType) dataType = tf::dataTypeNamed(fmt::format("DT_{}", name));
  if (!dataType) fail("'{}' is not a data type, such as DT_FLOAT or DT_INT32", name);
  return tf::typeOfDataType(context, *dataType);
}

// "DT_FLOAT", "DT_VARIANT(DT_FLOAT)" or "DT_RESOURCE(2x3:DT_FLOAT)".
Type parseElementType(Context& context, std::string_view text) {
  const size_t open = text.find('(');
  const Type type = parseDataType(context, text.substr(0, open));
  if (open == std::string_view::npos) return type;
  if (!text.ends_with(')') || (type.dtype() != DType::Resource && type.dtype() != DType::Variant)) {
    fail("'{}' is not a type with a subtype, such as DT_RESOURCE(2x3:DT_FLOAT)", text);
  }
  const std::string_view subtype = text.substr(open + 1, text.size() - open - 2);
  const size_t colon = subtype.find(':');
  const Type element = parseDataType(context, trim(subtype.substr(colon + 1)));
  const std::string_view shape = colon == std::string_view::npos ? "" : subtype.substr(0, colon);
  const char separator = shape.find(',') == std::string_view::npos ? 'x' : ',';
  const Type held =
      shape == "*" ? Type::unranked(element) : Type::tensor(parseDims(shape, separator), element);
  return Type::handle(context, type.dtype(), {held});
}

bool isPlaceholder(std::string_view op) {
  return op == "Placeholder" || op == "PlaceholderV2" || isArgumentOp(op);
}

// How much a node is like the model's data. Flags and rates often have a default, and a saver has
// one for the name of its file.
enum class Likeness : uint8_t { None, Switch, Scalar, HasDefault, Placeholder };

Likeness likenessToInput(Context& context, const NodeIndex::Node& node) {
  if (isPlaceholder(node.op)) return Likeness::Placeholder;
  if (node.op != "PlaceholderWithDefault") return Likeness::None;
  const NodeDef definition(node.message);
  const std::optional<Dims> shape = readShape(definition.attr("shape").bytes);
  if (!shape || !shape->empty()) return Likeness::HasDefault;
  const DType dtype = tf::typeOfDataType(context, definition.attr("dtype").number).dtype();
  return dtype == DType::Bool || dtype == DType::String ? Likeness::Switch : Likeness::Scalar;
}

// The ops that have results which only their gradients take, with a bit for each of the others.
constexpr std::pair<std::string_view, uint32_t> kResultsForInference[] = {
    {"BlockLSTM", 0b1000010},
    {"BlockLSTMV2", 0b1000010},
    {"CTCLoss", 1},
    {"CTCLossV2", 1},
    {"CudnnRNN", 0b111},
    {"CudnnRNNV2", 0b111},
    {"CudnnRNNV3", 0b111},
    {"FractionalAvgPool", 1},
    {"FractionalMaxPool", 1},
    {"FusedBatchNorm", 1},
    {"FusedBatchNormV2", 1},
    {"FusedBatchNormV3", 1},
    {"GRUBlockCell", 0b1000},
    {"LSTMBlockCell", 0b1000010},
    {"Merge", 1},
    {"SoftmaxCrossEntropyWithLogits", 1},
    {"SparseSoftmaxCrossEntropyWithLogits", 1},
};

void addResults(const Topology& topology, uint32_t id, NodeReader& reader,
                std::vector<std::string>& fetches) {
  const NodeIndex::Node& node = topology.nodes()[id];
  // The import will refuse it.
  if (!reader.knowsOp(node.op)) return fetches.push_back(std::string(node.name));
  try {
    reader.readTypes(node.message);
  } catch (const Error& error) {
    topology.failAtNode(id, error.what());
  }
  const auto* row = std::find_if(std::begin(kResultsForInference), std::end(kResultsForInference),
                                 [&](const auto& entry) { return entry.first == node.op; });
  for (size_t i = 0; i < reader.outputs().types.size(); ++i) {
    if (row != std::end(kResultsForInference) && (i >= 32 || !(row->second >> i & 1))) continue;
    fetches.push_back(i == 0 ? std::string(node.name) : fmt::format("{}:{}", node.name, i));
  }
}

// Whether a node that nothing uses is there for its value, and not left over or run for its effect.
bool mayBeOutput(Context& context, std::string_view op) {
  if (isPlaceholder(op) || op == "Const" || op == "Exit" || op == "Switch") return false;
  const tf::OpSignature* signature = tf::findSignature(context, op);
  if (!signature) return true;
  const auto isRef = [](const tf::ArgumentSignature& argument) { return argument.isRef; };
  return !signature->outputs.empty() && !signature->inputs.empty() &&
         std::none_of(signature->outputs.begin(), signature->outputs.end(), isRef);
}

// Of the nodes that nothing uses, those that depend on the likeliest inputs.
std::vector<std::string> findSinks(Context& context, Topology& topology, NodeReader& reader) {
  const NodeIndex& nodes = topology.nodes();
  topology.requireAll();
  std::vector<bool> isUsed(nodes.size());
  std::vector<Likeness> sources(nodes.size());
  Likeness likeliest = Likeness::None;
  for (uint32_t id = 0; id < nodes.size(); ++id) {
    likeliest = std::max(likeliest, sources[id] = likenessToInput(context, nodes[id]));
  }
  for (const uint32_t node : topology.order()) {
    for (const Edge& edge : topology.inputsOf(node)) {
      isUsed[edge.source] = true;
      // What flows back in a loop has not been seen yet.
      const bool isLoop = topology.isBackEdge(edge);
      sources[node] = std::max(sources[node], isLoop ? likeliest : sources[edge.source]);
    }
  }
  std::vector<uint32_t> sinks;
  Likeness best = Likeness::None;
  for (uint32_t id = 0; id < nodes.size(); ++id) {
    if (isUsed[id] || !mayBeOutput(context, nodes[id].op)) continue;
    // A conditional leaves the pivot of a branch unused when the branch has no constant.
    const Span<Edge> inputs = topology.inputsOf(id);
    if (!inputs.empty() && nodes[inputs[0].source].op == "Switch") continue;
    sinks.push_back(id);
    best = std::max(best, sources[id]);
  }
  std::vector<std::string> fetches;
  for (const uint32_t id : sinks) {
    if (sources[id] == best) addResults(topology, id, reader, fetches);
  }
  if (fetches.empty()) {
    fail("none of the graph's {} computes an output\nnote: name the outputs with --output_arrays",
         countOf(nodes.size(), "node"));
  }
  return fetches;
}

// One that has a default is fed only if nothing is more like an input.
std::vector<Feed> findPlaceholders(Context& context, Topology& topology,
                                   Span<std::string> fetches) {
  const NodeIndex& nodes = topology.nodes();
  std::vector<uint32_t> pending;
  for (const std::string& fetch : fetches) {
    if (const uint32_t* node = nodes.find(TensorName(fetch).node)) pending.push_back(*node);
  }
  std::vector<std::optional<Likeness>> needed(nodes.size());
  Likeness best = Likeness::Switch;
  while (!pending.empty()) {
    const uint32_t node = pending.back();
    pending.pop_back();
    if (needed[node]) continue;
    best = std::max(best, needed[node].emplace(likenessToInput(context, nodes[node])));
    topology.require(node);
    for (const Edge& edge : topology.inputsOf(node)) pending.push_back(edge.source);
  }
  std::vector<Feed> feeds;
  for (uint32_t id = 0; id < nodes.size(); ++id) {
    if (needed[id] == best) feeds.emplace_back().name = nodes[id].name;
  }
  return feeds;
}

}  // namespace

std::vector<Feed> parseFeeds(Context& context, Span<std::string> names, Span<std::string> types,
                             Span<std::string> shapes, Feed::Shape whenAbsent) {
  const auto checkLength = [&](Span<std::string> list, std::string_view noun) {
    if (list.empty() || list.size() == names.size()) return;
    fail("{} given for {}", countOf(list.size(), noun), countOf(names.size(), "input"));
  };
  checkLength(types, "data type");
  checkLength(shapes, "shape");
  std::vector<Feed> feeds(names.size());
  for (size_t i = 0; i < names.size(); ++i) {
    Feed& feed = feeds[i];
    feed.name = trim(names[i]);
    const std::string_view type = types.empty() ? "" : trim(types[i]);
    if (!type.empty() && type != "DT_INVALID") feed.element = parseElementType(context, type);
    feed.shape = whenAbsent;
    if (shapes.empty()) continue;
    feed.shape = trim(shapes[i]) == "*" ? Feed::Shape::Unranked : Feed::Shape::Given;
    if (feed.shape == Feed::Shape::Given) feed.dims = parseDims(shapes[i], ',');
  }
  return feeds;
}

std::vector<uint32_t> numberedNodes(const Topology& topology,
                                    bool (*isWanted)(std::string_view op)) {
  const NodeIndex& nodes = topology.nodes();
  std::vector<std::pair<int64_t, uint32_t>> numbered;
  for (uint32_t id = 0; id < nodes.size(); ++id) {
    if (!isWanted(nodes[id].op)) continue;
    numbered.emplace_back(NodeDef(nodes[id].message).attr("index").number, id);
  }
  std::sort(numbered.begin(), numbered.end());
  std::vector<uint32_t> ids;
  for (const auto& [index, id] : numbered) {
    if (index != static_cast<int64_t>(ids.size())) {
      topology.failAtNode(id, fmt::format("its index is {}, not {}", index, ids.size()));
    }
    ids.push_back(id);
  }
  return ids;
}

void completeInterface(Context& context, const NodeIndex& nodes, NodeReader& reader,
                       Interface& interface) {
  std::vector<Feed>& feeds = interface.feeds;
  std::vector<std::string>& fetches = interface.fetches;
  if (!feeds.empty() && !fetches.empty()) return;
  Topology topology(context, nodes, "");
  if (fetches.empty()) {
    for (const uint32_t id : numberedNodes(topology, isResultOp)) {
      const NodeDef node(nodes[id].message);
      const bool isNamedAfterInput =
          node.inputs.size() == 1 &&
          node.name == fmt::format("{}{}", node.inputs[0], kReturnSuffix);
      fetches.emplace_back(isNamedAfterInput ? node.inputs[0] : node.name);
    }
  }
  if (fetches.empty()) fetches = findSinks(context, topology, reader);
  if (!feeds.empty()) return;
  for (const uint32_t id : numberedNodes(topology, isArgumentOp)) {
    feeds.emplace_back().name = nodes[id].name;
  }
  if (feeds.empty()) feeds = findPlaceholders(context, topology, fetches);
}

}  // namespace mini::graphdef
