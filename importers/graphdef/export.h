// Exports modules as GraphDefs, and single ops as NodeDefs. Everything here throws an Error.
#pragma once

#include <string>
#include <vector>

#include "importers/protobuf/wire.h"
#include "ir/operation.h"

namespace mini::graphdef {

struct ExportOptions {
  // Ops whose names start with one of these are nodes too, like those of "tf." and "tf_executor.".
  std::vector<std::string> opPrefixes;
  // Puts @main into the library, and leaves the graph without nodes.
  bool entryFunctionToLibrary = false;
};

// Each function must be one tf_executor.graph whose islands each wrap one op.
wire::Writer exportGraphDef(Operation& module, const ExportOptions& options = {});

// A NodeDef in binary, with the op's own and derived attributes, and an empty input for each
// operand: what a Flex op carries.
std::string exportNodeDef(Operation& op, std::string_view name);

}  // namespace mini::graphdef
