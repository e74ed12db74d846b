// Writes locations, in place or as aliases that are defined around the module.
#pragma once

#include "ir/attribute_text.h"

namespace mini {

class LocationWriter {
 public:
  LocationWriter(Output& output, AttributeWriter& attributes)
      : output_(output), attributes_(attributes) {}

  // Gives an alias to every location within `root`. Without this call, all are written in place.
  void makeAliases(Operation& root);
  // Aliases that block arguments need go before the module, and the others after it.
  void defineAliases(bool beforeModule);

  // ` loc(...)`.
  void writeOfOp(Location location);
  void writeOfArgument(Location location);

 private:
  struct Alias {
    Location location;
    uint32_t depth = 0;  // of the locations within
    uint32_t number = 0;
    bool isNeededEarly = false;
  };

  void visit(Operation& op);
  uint32_t aliasOf(Location location);
  void needEarly(Location location);
  void reference(Location location);
  void aliasName(const Alias& alias);
  void contents(Location location);

  Output& output_;
  AttributeWriter& attributes_;
  std::vector<Alias> aliases_;
  std::vector<uint32_t> definitionOrder_;
  // Locations are not uniqued, so equal ones are found through a key made of their parts.
  Arena keys_;
  HashMap<std::string_view, uint32_t> byKey_;
  HashMap<const void*, uint32_t> byAddress_;
};

}  // namespace mini
