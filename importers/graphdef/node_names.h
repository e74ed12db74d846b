// Gives the arguments, results and nodes of an exported function legal and unique names.
#pragma once

#include "dialects/func/function.h"

namespace mini::graphdef {

// Whether an op of a tf_executor.graph becomes a node.
bool isNode(const Operation& op);
// The op that has a node's name, attributes and data inputs: itself, or the one in its island.
Operation& payloadOf(Operation& node);

struct FunctionNames {
  std::vector<std::string_view> arguments;
  std::vector<std::string_view> results;
  // If there are any, each result is an Identity that a session can fetch, before such a `_Retval`.
  std::vector<std::string_view> returnNodes;
  HashMap<const void*, std::string_view> nodes;  // by the op of the graph
  HashMap<std::string_view, size_t> taken;       // every name, with the last number put after it
  bool areInvented = false;                      // some location had no name
};

// The function is one graph. A FunctionDef (`forLibrary`) has stricter rules for its arguments.
// Throws an Error if `tf.entry_function` does not fit the signature.
FunctionNames nameFunction(Function function, bool forLibrary);

}  // namespace mini::graphdef
