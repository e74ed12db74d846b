// Turns the regions of an op into functions.
#pragma once

#include "dialects/func/function.h"

namespace mini {

// Gives each region its own copy of the constants that it uses from outside. An original that is
// left unused is erased.
void sinkConstants(Operation& op);

// The values from outside that any of the op's regions use, in order of first use.
Values capturedValues(Operation& op);

// Moves the region's one block into a new private function, in no module yet. `captures` become
// further arguments. It returns the first `numResults` operands of the block's terminator, and then
// those arguments if `returnsCaptures`.
Function outlineRegion(Region& region, std::string_view name, Span<Value> captures,
                       size_t numResults, bool returnsCaptures);

// Names for the functions of outlined ops: the op's node name, else "tf.IfRegion", "tf.IfRegion1".
class OutlinedNames {
 public:
  std::string stemFor(const Operation& op);

 private:
  HashMap<std::string_view, size_t> uses_;
};

}  // namespace mini
