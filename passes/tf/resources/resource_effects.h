// What an op may read and change.
#pragma once

#include "passes/tf/resources/resource_aliases.h"

namespace mini::resources {

struct Access {
  const void* resource = nullptr;  // see ResourceAliases::resourceOf
  bool writes = false;
};

// Includes what the regions of an op with Trait::RecursiveEffects do. Nothing if the op has unknown
// effects, or effects on a resource of unknown origin.
std::optional<std::vector<Access>> accessesOf(Operation& op, const ResourceAliases& aliases);

}  // namespace mini::resources
