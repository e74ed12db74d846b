// The metadata that keeps the control edges of all subgraphs.
#pragma once

#include "importers/tflite/model.h"

namespace mini::tflite {

// Empty if no subgraph has an edge.
std::string encodeControlEdges(Span<Subgraph> subgraphs);

// Gives each subgraph its edges. Throws an Error unless they all lead forward, between operators.
void decodeControlEdges(std::string_view bytes, std::vector<Subgraph>& subgraphs);

}  // namespace mini::tflite
