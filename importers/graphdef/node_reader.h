// Reads one node into the parts of an op.
#pragma once

#include "importers/graphdef/import.h"
#include "importers/graphdef/library.h"
#include "importers/graphdef/node_locations.h"
#include "importers/graphdef/node_types.h"

namespace mini::graphdef {

// What all nodes of one op type have in common.
struct OpType {
  const tf::OpSignature* signature = nullptr;
  const OpDef* def = nullptr;
  Library::Entry* callee = nullptr;  // if the type is a function of the library
  bool isExecutorOp = false;
  std::optional<bool> isStateless;  // of If, While and Case
  ShapeRule shapeRule = ShapeRule::None;
  Location location;
};

// The tf_executor op for Switch, Merge and their like. Null for any other op type.
const OpDef* executorOpFor(std::string_view op);

// What to tell the user about an op that is neither registered nor a function.
std::string describeUnknownOp(std::string_view op);

// Keeps the last node that it read, and reuses its memory for the next. It throws an Error.
class NodeReader {
 public:
  NodeReader(Context& context, const GraphDef& graph, const ImportOptions& options,
             Library& library);

  const ImportOptions& options() const { return options_; }
  bool knowsOp(std::string_view op) const;
  // Sets node(), type(), inputs() and outputs().
  void readTypes(std::string_view message);
  // The same, and attributes(). Functions that the node refers to become wanted.
  void read(std::string_view message, std::string_view function);

  const NodeDef& node() const { return node_; }
  const OpType& type() const { return *type_; }
  const TensorTypes& inputs() const { return inputs_; }    // element types
  const TensorTypes& outputs() const { return outputs_; }  // tensor types
  Span<NamedAttribute> attributes() const { return attributes_; }
  Location location(std::string_view function) {
    return locator_.locate(node_, type_->location, function);
  }

  const AttributeReader& attributeReader() const { return attributeReader_; }
  NodeLocator& locator() { return locator_; }

 private:
  const OpType& lookUp(std::string_view op);
  OpType describe(std::string_view op);
  void readAttributes();
  bool isForgotten(std::string_view attribute) const;
  void takeOutputShapes();
  void set(Identifier name, Attribute value);
  Attribute symbolFor(Attribute function);
  void linkFunctions();
  void addDialectAttributes();
  void nameSharedResource(std::string_view function);
  Attribute deviceAttribute(std::string_view device);

  Context& context_;
  const GraphDef& graph_;
  const ImportOptions& options_;
  Library& library_;
  AttributeReader attributeReader_;
  NodeLocator locator_;
  std::deque<OpType> types_;
  HashMap<std::string_view, const OpType*> typesByName_;
  HashMap<std::string_view, Attribute> devices_;
  size_t furtherOutputs_ = 0;

  NodeDef node_;
  const OpType* type_ = nullptr;
  NamedAttributes attributes_;
  TensorTypes inputs_;
  TensorTypes outputs_;
};

}  // namespace mini::graphdef
