// The locations of nodes: their names, and the source lines that a GraphDebugInfo gives them.
#pragma once

#include "importers/graphdef/messages.h"
#include "ir/context.h"

namespace mini::graphdef {

class NodeLocator {
 public:
  // `debugInfo` is a GraphDebugInfo, which may be empty.
  NodeLocator(Context& context, std::string_view debugInfo);

  // fused["Op:", the names of the nodes that it was made from, its own name]. `function` is empty
  // for a node of the graph itself.
  Location locate(const NodeDef& node, Location opType, std::string_view function);
  Location locateName(std::string_view name, std::string_view function);

 private:
  void index();
  // Innermost first.
  std::vector<Location> readFrames(std::string_view trace);

  Context& context_;
  std::string_view debugInfo_;
  std::vector<Location> files_;
  HashMap<std::string_view, std::string_view> traces_;  // by "node@function"
  HashMap<uint64_t, std::string_view> frames_;
};

}  // namespace mini::graphdef
