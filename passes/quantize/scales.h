// Chooses the quantized type of each tensor.
#pragma once

#include "passes/quantize/graph.h"

namespace mini::quantize {

// A score this low stands for one that is masked out.
inline constexpr double kMasked = -1e4;

struct RangeTables {
  Ranges seen;
  Ranges forInt8;  // where it has none, `seen` serves
};

// Element types. What is absent stays float.
struct Scales {
  HashMap<Value, Type> given;        // as its producer gives it
  HashMap<const Use*, Type> wanted;  // as that user takes it
};

// Tensors that an op ties together share one scale, unless one would lose much by that: it is then
// converted on the way. No scale is one at which a kernel aborts.
Scales chooseScales(const Graph& graph, const RangeTables& ranges, const Precisions& precisions);

}  // namespace mini::quantize
