// Names from locations and from `tf.entry_function`, under TensorFlow's rules.
#include "importers/graphdef/node_names.h"

#include <cctype>

#include "dialects/tf/attribute_names.h"
#include "dialects/tf_executor/ops.h"
#include "importers/graphdef/attribute_names.h"
#include "importers/graphdef/messages.h"
#include "ir/support/strings.h"

namespace mini::graphdef {
namespace {

std::string legalNodeName(std::string_view name) {
  std::string legal;
  for (const unsigned char c : name) {
    const bool isLegal =
        std::isalnum(c) || c == '_' || (!legal.empty() && (c == '/' || c == '-' || c == '>'));
    legal += isLegal ? static_cast<char>(c) : '.';
  }
  return legal;
}

std::string legalArgumentName(std::string_view name) {
  std::string legal;
  for (const unsigned char c : name) {
    if (legal.empty() && !std::isalpha(c)) continue;
    legal += std::isalnum(c) ? static_cast<char>(std::tolower(c)) : '_';
  }
  return legal.empty() ? "unknown" : legal;
}

// A fused location ends with the node's own name. Empty if there is none.
std::string ownNameOf(const Operation& op) {
  const Location location = op.location();
  if (location.kind() != Location::Kind::Fused) return legalNodeName(location.nodeName());
  const Span<Location> parts = location.children();
  for (size_t i = parts.size(); i-- > 0;) {
    const std::string name = parts[i].nodeName();
    if (!name.empty()) return legalNodeName(name);
  }
  return "";
}

// `name` if it is free, and else followed by `separator` and a number.
std::string_view takeName(Context& context, FunctionNames& names, std::string_view name,
                          std::string_view separator = "") {
  std::string candidate(name);
  while (names.taken.contains(candidate)) {
    candidate = fmt::format("{}{}{}", name, separator, ++*names.taken.find(name));
  }
  const std::string_view kept = context.arena().copy(candidate);
  names.taken.insert(kept);
  return kept;
}

// Those that `tf.entry_function` lists under `key`, or else the function's own name.
std::vector<std::string_view> nameBoundary(Function function, Identifier key, size_t count,
                                           bool forLibrary, FunctionNames& all) {
  const Attribute listed = function.op().attr(tf::kEntryFunction).get(key);
  std::vector<std::string> wanted = splitAndTrim(listed ? listed.string() : "", ',');
  if (!wanted.empty() && wanted.size() != count) {
    failAt(function.op().location(), "tf.entry_function names {} {}, but there are {}",
           wanted.size(), key, count);
  }
  wanted.resize(count, std::string(function.name()));
  std::vector<std::string_view> names;
  for (const std::string& name : wanted) {
    const std::string_view node = TensorName(name).node;
    names.push_back(takeName(function.op().context(), all,
                             forLibrary ? legalArgumentName(node) : legalNodeName(node)));
  }
  return names;
}

// The importer lists the control outputs of a graph that it cuts at feeds and fetches. A graph that
// was a function has the compiler's attributes, or those of its `_Retval` nodes.
bool hasFetches(Function function) {
  const Operation& op = function.op();
  return op.attr(tf::kEntryFunction).get("control_outputs") && !op.attr("allow_soft_placement") &&
         !op.attr("res_attrs");
}

}  // namespace

bool isNode(const Operation& op) {
  return !op.isAnyOf({tf_executor::fetch, tf_executor::NextIteration_Source});
}

Operation& payloadOf(Operation& node) {
  return node.is(tf_executor::island) ? *node.body().first() : node;
}

FunctionNames nameFunction(Function function, bool forLibrary) {
  Context& context = function.op().context();
  FunctionNames names;
  const Type type = function.type();
  names.arguments = nameBoundary(function, "inputs", type.inputs().size(), forLibrary, names);
  names.results = nameBoundary(function, "outputs", type.results().size(), forLibrary, names);
  for (size_t i = 0; !forLibrary && hasFetches(function) && i < names.results.size(); ++i) {
    names.returnNodes.push_back(
        takeName(context, names, fmt::format("{}{}", names.results[i], kReturnSuffix)));
  }

  // A node keeps its own name if it can, so numbers are given out afterwards.
  std::vector<std::pair<Operation*, std::string>> unnamed;
  for (Operation& node : function.body().first()->body()) {
    if (!isNode(node)) continue;
    const std::string name = ownNameOf(payloadOf(node));
    names.areInvented |= name.empty();
    if (name.empty() || names.taken.contains(name)) {
      unnamed.emplace_back(&node, name.empty() ? payloadOf(node).name() : name);
    } else {
      names.nodes[&node] = takeName(context, names, name);
    }
  }
  for (const auto& [node, name] : unnamed) {
    names.nodes[node] = takeName(context, names, name, "_node_");
  }
  return names;
}

}  // namespace mini::graphdef
