// A memory plan goes by the numbers of the tensors, so a file that has one keeps them.
#pragma once

#include "importers/tflite/model.h"

namespace mini::tflite {

// Counts through all the subgraphs, as a plan does.
void numberTensors(Model& model);

// Puts the tensors that have a number in that order, before the others.
void sortByNumber(Subgraph& subgraph);

// Of all that a plan depends on: the tensors' numbers and sizes, and which operators use them.
int64_t fingerprintOf(const Model& model);

// The plan for the tensors as they now stand; one without a number is left to the runtime.
// Nothing if the plan is malformed.
std::optional<std::string> renumberedPlan(const Model& model, std::string_view plan);

}  // namespace mini::tflite
