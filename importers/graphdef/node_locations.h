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
  struct Stack {
    Location innermost;
    Location callers;
  };
  // Unknown if it names no file.
  Location readFrame(std::string_view frame) const;
  Stack stackOf(std::string_view trace);

  Context& context_;
  std::vector<Location> files_;
  HashMap<std::string_view, std::string_view> traces_;  // by "node@function"
  HashMap<uint64_t, Location> frames_;
  HashMap<const void*, Stack> stacks_;  // by the trace's bytes, which many nodes may share
};

}  // namespace mini::graphdef
