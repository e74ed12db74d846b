// The feeds and fetches that a graph itself suggests.
#pragma once

#include "importers/graphdef/import.h"
#include "importers/graphdef/topology.h"

namespace mini::graphdef {

// See Importer::complete.
void completeInterface(Context& context, const NodeIndex& nodes, Interface& interface);

}  // namespace mini::graphdef
