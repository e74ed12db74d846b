// Represents a list as one tensor, with the elements along its first axis.
#pragma once

#include "passes/tf/resources/tensor_list_analysis.h"

namespace mini::resources {

// Whether all that the list does can be done to a tensor, with what is known of it now.
bool canLower(const TensorList& list);

// Whether it is only pushed and popped, up to a known and moderate number of static elements. The
// gradient of a loop keeps its values so.
bool isBoundedStack(const TensorList& list);

// `updatesSlices`: the target has tf.XlaDynamicUpdateSlice for such elements.
void lower(const TensorList& list, bool updatesSlices);

}  // namespace mini::resources
