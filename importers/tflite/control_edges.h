// The metadata that keeps the control edges of all subgraphs.
#pragma once

#include "importers/tflite/model.h"

namespace mini::tflite {

// Empty if no subgraph has an edge.
std::string encodeControlEdges(Span<Subgraph> subgraphs);

// False, adding none, if the bytes are damaged or hold no edge. A runtime then ignores them too.
bool decodeControlEdges(std::string_view bytes, std::vector<Subgraph>& subgraphs);

// Wraps the ops that the edges join. `ops` are by operator.
void addControlNodes(const Subgraph& subgraph, Span<Operation*> ops);

}  // namespace mini::tflite
