// Imports TensorFlow graphs and their function libraries. Everything here throws an Error.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "dialects/func/function.h"
#include "importers/graphdef/messages.h"

namespace mini::graphdef {

// A tensor that becomes an argument.
struct Feed {
  enum class Shape : uint8_t {
    OfNode,  // what a Placeholder declares; else unranked
    Unranked,
    Given,
    Recorded,  // as Given, but the graph was made for it
  };

  std::string name;  // "node" or "node:1"
  Type element;      // null for the tensor's own
  Shape shape = Shape::OfNode;
  Dims dims;
};

// Which part of a graph becomes a function, and with what signature.
struct Interface {
  std::vector<Feed> feeds;
  std::vector<std::string> fetches;
  std::vector<std::string> controlOutputs;
  // Keeps only what the fetches and control outputs depend on. Other nodes are not even read.
  bool prune = false;
  // `_Arg` and `_Retval` nodes give the signature, in place of feeds and fetches.
  bool graphAsFunction = false;
};

// Feeds from the lists that TensorFlow's tools take: types as "DT_FLOAT" or
// "DT_RESOURCE(2x3:DT_FLOAT)", shapes as "1,?,3", "" (a scalar) or "*". An empty list of types,
// and an empty type, stand for the node's own. An empty list of shapes stands for `whenAbsent`.
std::vector<Feed> parseFeeds(Context& context, Span<std::string> names, Span<std::string> types,
                             Span<std::string> shapes, Feed::Shape whenAbsent);

struct ImportOptions {
  // Turns Switch, Merge, Enter and Exit into tf.If and tf.While.
  bool upgradeLegacy = false;
  // Gives plain `tf` ops, in an order that respects the control edges, for each function that has
  // no TensorFlow 1 control flow. Other functions are still a tf_executor.graph.
  bool withoutIslands = false;
  // Puts each function right after the first that refers to it, and not in TensorFlow's order.
  bool depthFirst = false;
  // Also imports the functions that nothing refers to.
  bool allFunctions = false;
  bool convertLegacyFedInputs = false;
  // Gives results the shapes of `_output_shapes`.
  bool trustOutputShapes = false;
  // Ignores the shapes that functions and loops were traced with. A feed of other sizes than the
  // graph's own turns this on.
  bool forgetRecordedShapes = false;
  // An unregistered op in a function, and a write to a frozen variable, get a tf._Unavailable.
  bool defersErrors = false;
  // Constants of quint8 and its like are dense, which TensorFlow would not read as text.
  bool quantizedAsDense = false;
  // Sets `tf._original_func_name`.
  bool keepOriginalFunctionNames = false;
  // Sets `name` on each op, as TensorFlow did in 2020.
  bool keepNodeNames = false;
  // A GraphDebugInfo in binary, in place of the graph's own.
  Buffer debugInfo;
};

// Adds signatures to the context's op registry. `text` is an OpList, OpDefs with commas between
// them, or "@" and the path of a file that holds either.
void addOpDefs(Context& context, std::string_view text);

// Imports any number of parts of one graph into one module. The graph is indexed once, and a
// library function is read only when something refers to it.
class Importer {
 public:
  // `graph` must outlive the importer.
  Importer(Context& context, const GraphDef& graph, const ImportOptions& options = {});
  ~Importer();

  // It has `tf.versions`.
  Operation& module() const;

  // Fills whichever of the feeds and fetches is empty: with the `_Arg` and `_Retval` nodes, else
  // with the results of the nodes that no other takes, and the placeholders that they depend on.
  void complete(Interface& interface) const;
  // A public function.
  Function importGraph(std::string_view name, const Interface& interface);
  // The private function for the library's function of that name, whose own name is `symbol`, or
  // else "f0" for "f". It is imported once.
  Function importFunction(std::string_view name, std::string_view symbol = {});

  // The NodeDef of that name, or nothing.
  std::optional<NodeDef> findNode(std::string_view name) const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

// A module with the graph as @main. It is not verified.
Operation& importGraphDef(Context& context, const GraphDef& graph, const Interface& interface = {},
                          const ImportOptions& options = {});

// A module with one function of the library, public and under its own name, and those it calls.
// `graph` need have no nodes.
Operation& importFunction(Context& context, const GraphDef& graph, std::string_view name,
                          const ImportOptions& options = {});

// A graph whose library has this FunctionDef (in binary) and that FunctionDefLibrary's functions.
GraphDef libraryWith(std::string_view function, std::string_view library = {});

}  // namespace mini::graphdef
