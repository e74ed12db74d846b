// The lookup tables of a module, and the rule for their contents.
#pragma once

#include "ir/operation.h"

namespace mini::tf_saved_model {

// Every op that gives the handle of one table.
struct Table {
  std::string name;  // empty if it has none, and then one handle
  std::vector<Operation*> handles;
};

// Those that ops of these kinds make, in order of first appearance.
std::vector<Table> tablesOf(Operation& module, Span<OpRef> kinds);

// Throws an Error if two equal keys have different values, as TensorFlow's static tables do.
void requireOneValueForEachKey(const Tensor& keys, const Tensor& values);

}  // namespace mini::tf_saved_model
