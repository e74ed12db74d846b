// The feeds and fetches that a graph itself suggests.
#pragma once

#include "importers/graphdef/import.h"
#include "importers/graphdef/node_reader.h"
#include "importers/graphdef/topology.h"

namespace mini::graphdef {

inline bool isArgumentOp(std::string_view op) { return op == "_Arg" || op == "_DeviceArg"; }
inline bool isResultOp(std::string_view op) { return op == "_Retval" || op == "_DeviceRetval"; }

// The arguments or the results of a graph that was a function, sorted by their attribute `index`.
std::vector<uint32_t> numberedNodes(const Topology& topology,
                                    bool (*isWanted)(std::string_view op));

// See Importer::complete.
void completeInterface(Context& context, const NodeIndex& nodes, NodeReader& reader,
                       Interface& interface);

}  // namespace mini::graphdef
