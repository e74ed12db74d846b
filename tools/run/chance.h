// Which outputs no two runs need agree on.
#pragma once

#include "ir/operation.h"

namespace mini::run {

// For each result of the function, whether a random op leads to it. Once a random number is stored,
// any state may hold it.
std::vector<bool> dependsOnChance(Operation& function);

}  // namespace mini::run
