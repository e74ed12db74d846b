// Feeds and fetches: from the lists on a command line, or from the graph itself.
#include "importers/graphdef/interface.h"

#include "dialects/tf/data_types.h"
#include "dialects/tf/op_registry.h"
#include "ir/support/limits.h"
#include "ir/support/strings.h"

namespace mini::graphdef {
namespace {

Dims parseDims(std::string_view text, char separator) {
  Dims dims;
  for (const std::string& piece : splitAndTrim(text, separator)) {
    const std::optional<int64_t> size =
        piece == "?" || piece == "None" ? kDynamic : parseInteger(piece);
    if (!size || *size < kDynamic) {
      fail(
          "'{}' is not a shape\nnote: write sizes as in 1,224,224,3, with ? for an unknown one, "
          "and ':' between shapes",
          text);
    }
    dims.push_back(*size);
  }
  if (dims.size() > limits::kRank) fail("a shape has more than {} dimensions", limits::kRank);
  return dims;
}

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

bool isPlaceholder(std::string_view op) { return op == "Placeholder" || op == "PlaceholderV2"; }

// Whether a node that nothing uses is there for its value, and not left over or run for its effect.
bool mayBeOutput(Context& context, std::string_view op) {
  if (isPlaceholder(op) || op == "Const" || op == "Exit" || op == "Switch") return false;
  const tf::OpSignature* signature = tf::findSignature(context, op);
  if (!signature) return true;
  const auto isRef = [](const tf::ArgumentSignature& argument) { return argument.isRef; };
  return !signature->outputs.empty() && !signature->inputs.empty() &&
         std::none_of(signature->outputs.begin(), signature->outputs.end(), isRef);
}

std::vector<std::string> findSinks(Context& context, Topology& topology) {
  const NodeIndex& nodes = topology.nodes();
  topology.requireAll();
  std::vector<bool> isUsed(nodes.size());
  std::vector<bool> dependsOnInput(nodes.size());
  for (const uint32_t node : topology.order()) {
    dependsOnInput[node] = isPlaceholder(nodes[node].op);
    for (const Edge& edge : topology.inputsOf(node)) {
      isUsed[edge.source] = true;
      if (dependsOnInput[edge.source] || topology.isBackEdge(edge)) dependsOnInput[node] = true;
    }
  }
  std::vector<std::string> ofInputs;
  std::vector<std::string> others;
  for (uint32_t id = 0; id < nodes.size(); ++id) {
    if (isUsed[id] || !mayBeOutput(context, nodes[id].op)) continue;
    // A conditional leaves the pivot of a branch unused when the branch has no constant.
    const Span<Edge> inputs = topology.inputsOf(id);
    if (!inputs.empty() && nodes[inputs[0].source].op == "Switch") continue;
    (dependsOnInput[id] ? ofInputs : others).emplace_back(nodes[id].name);
  }
  if (ofInputs.empty() && others.empty()) {
    fail("none of the graph's {} computes an output\nnote: name the outputs with --output_arrays",
         countOf(nodes.size(), "node"));
  }
  return ofInputs.empty() ? others : ofInputs;
}

std::vector<Feed> findPlaceholders(Topology& topology, Span<std::string> fetches) {
  const NodeIndex& nodes = topology.nodes();
  std::vector<uint32_t> pending;
  for (const std::string& fetch : fetches) {
    if (const uint32_t* node = nodes.find(TensorName(fetch).node)) pending.push_back(*node);
  }
  std::vector<bool> isNeeded(nodes.size());
  while (!pending.empty()) {
    const uint32_t node = pending.back();
    pending.pop_back();
    if (isNeeded[node]) continue;
    isNeeded[node] = true;
    topology.require(node);
    for (const Edge& edge : topology.inputsOf(node)) pending.push_back(edge.source);
  }
  std::vector<Feed> feeds;
  for (uint32_t id = 0; id < nodes.size(); ++id) {
    if (isNeeded[id] && isPlaceholder(nodes[id].op)) feeds.emplace_back().name = nodes[id].name;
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

void completeInterface(Context& context, const NodeIndex& nodes, Interface& interface) {
  if (!interface.feeds.empty() && !interface.fetches.empty()) return;
  Topology topology(context, nodes, "");
  if (interface.fetches.empty()) interface.fetches = findSinks(context, topology);
  if (interface.feeds.empty()) interface.feeds = findPlaceholders(topology, interface.fetches);
}

}  // namespace mini::graphdef
