// Decides the arguments and results of the function for a graph or for a FunctionDef, and which of
// the nodes they need.
#pragma once

#include "importers/graphdef/import_body.h"

namespace mini::graphdef {

struct Signature {
  Types arguments;
  std::vector<Location> argumentLocations;
  std::vector<Attribute> argumentAttributes;  // dictionaries
  std::vector<BodyResult> results;
  std::vector<Attribute> resultAttributes;  // dictionaries, or none at all
  std::vector<uint32_t> controlResults;
  NamedAttributes attributes;
  bool changesShapes = false;  // a feed may have sizes that the graph was not made for
};

// These add the arguments to the topology, and require its nodes. They throw an Error.
Signature signatureOfGraph(Context& context, const Interface& interface,
                           const ImportOptions& options, Topology& topology, NodeReader& reader);
Signature signatureOfFunction(Context& context, const FunctionDef& function,
                              const tf::OpSignature& declared, Topology& topology,
                              NodeReader& reader);

}  // namespace mini::graphdef
