// Gives values and blocks the names and numbers that MLIR gives them.
#pragma once

#include "ir/operation.h"

namespace mini {

// Uses the `scratch` of values and blocks; a block's is its number.
class ValueNames {
 public:
  // `%stem`, or `%stem#index` in a group of several results.
  struct Name {
    std::string_view stem;  // empty for a number
    uint32_t number = 0;
    uint32_t index = 0;
    uint32_t groupSize = 1;
  };

  // In generic form there are only numbers, and none is used twice.
  ValueNames(Operation& root, bool isGeneric);

  Name nameOf(Value value) const;

 private:
  struct Counters {
    uint32_t value = 0;
    uint32_t argument = 0;
    uint32_t suffix = 0;
  };

  void nameRegion(Region& region);
  void nameNestedRegions(Region& region);
  void nameResults(Operation& op);
  void nameGroup(ResultRange results, std::string_view stem);
  void assign(Value value, const Name& name);
  std::string_view claim(std::string_view stem);

  bool isGeneric_;
  Counters next_;
  Arena stems_;
  std::vector<Name> names_;
  HashMap<std::string_view, bool> isTaken_;
  std::vector<std::string_view> taken_;  // in the regions that are open, outermost first
};

}  // namespace mini
