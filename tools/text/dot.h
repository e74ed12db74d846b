// Draws IR as a Graphviz picture: a box for each op, and an arrow with its type for each use.
#pragma once

#include "ir/operation.h"
#include "ir/support/files.h"

namespace mini {

struct DotOptions {
  size_t longestDetail = SIZE_MAX;  // of a type or an attribute
  bool showsAttributes = false;
  bool showsOrder = false;  // a dotted arrow from each op to the next
  bool showsUses = true;
  bool showsTypes = true;
};

// Draws what `root` holds.
void writeDot(Operation& root, Output& output, const DotOptions& options = {});

}  // namespace mini
