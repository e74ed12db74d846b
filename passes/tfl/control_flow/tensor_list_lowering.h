// Represents a list as one tensor, with the elements along its first axis.
#pragma once

#include "passes/tfl/control_flow/tensor_list_analysis.h"

namespace mini::tfl {

// Whether all that the list does can be done to a tensor, with what is known of it now.
bool canLower(const TensorList& list);

void lower(const TensorList& list);

}  // namespace mini::tfl
