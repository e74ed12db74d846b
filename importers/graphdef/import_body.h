// Fills a function with the ops for the required nodes of a topology.
#pragma once

#include "importers/graphdef/node_reader.h"
#include "importers/graphdef/topology.h"

namespace mini::graphdef {

struct BodyResult {
  Edge edge;
  Type element;  // what the signature declares; may be null
};

// The function has its arguments and no op. It gets its result types here. The ops are plain `tf`
// ops if `withoutIslands`, and else one tf_executor.graph. Throws an Error.
void importBody(Function function, const Topology& topology, NodeReader& reader,
                Span<BodyResult> results, Span<uint32_t> controlResults, bool withoutIslands);

}  // namespace mini::graphdef
