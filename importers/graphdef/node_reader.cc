// From a NodeDef to an op's name, attributes and types.
#include "importers/graphdef/node_reader.h"

#include "dialects/tf/ops.h"
#include "dialects/tf_executor/ops.h"
#include "importers/graphdef/attribute_names.h"
#include "importers/graphdef/device_name.h"
#include "ir/support/strings.h"

namespace mini::graphdef {
namespace {

// A few bytes can ask for a long list of outputs. A graph may have this many that are not a node's
// first, and one more for each of its bytes.
constexpr size_t kMostFurtherOutputs = size_t{1} << 22;

struct OpRow {
  std::string_view op;
  const OpDef& def;
};

constexpr OpRow kExecutorOps[] = {
    {"Switch", tf_executor::Switch},
    {"_SwitchN", tf_executor::_SwitchN},
    {"Merge", tf_executor::Merge},
    {"Enter", tf_executor::Enter},
    {"Exit", tf_executor::Exit},
    {"LoopCond", tf_executor::LoopCond},
    {"NextIteration", tf_executor::NextIteration_Sink},
    {"ControlTrigger", tf_executor::ControlTrigger},
};

constexpr OpRow kFunctionalOps[] = {{"If", tf::If}, {"While", tf::While}, {"Case", tf::Case}};

const OpDef* findOp(Span<OpRow> rows, std::string_view op, std::string_view optionalPrefix) {
  if (op.starts_with(optionalPrefix)) op.remove_prefix(optionalPrefix.size());
  for (const OpRow& row : rows) {
    if (row.op == op) return &row.def;
  }
  return nullptr;
}

}  // namespace

const OpDef* executorOpFor(std::string_view op) { return findOp(kExecutorOps, op, "Ref"); }

std::string describeUnknownOp(std::string_view op) {
  return fmt::format(
      "Op type not registered '{}'{}\nnote: define it with --decompositions, or give "
      "its OpDef with --tf-extra-opdefs=\"name: '{}' "
      "input_arg {{ name: 'x' type: DT_FLOAT }} output_arg {{ ... }}\"",
      op, suggestion(op, tf::registeredOpNames()), op);
}

NodeReader::NodeReader(Context& context, const GraphDef& graph, const ImportOptions& options,
                       Library& library)
    : context_(context),
      graph_(graph),
      options_(options),
      library_(library),
      attributeReader_(context, graph.bytes, options.quantizedAsDense),
      locator_(context, options.debugInfo.empty() ? graph.debugInfo : options.debugInfo.view()) {}

bool NodeReader::knowsOp(std::string_view op) const {
  return library_.find(op) || tf::findSignature(context_, op);
}

OpType NodeReader::describe(std::string_view op) {
  if (!knowsOp(op)) fail("{}", describeUnknownOp(op));
  OpType type;
  type.location = Location::name(context_, fmt::format("{}:", op));
  type.callee = library_.find(op);
  if (type.callee) {
    type.signature = &library_.signatureOf(*type.callee);
    type.def = &tf::LegacyCall;
    return type;
  }
  type.signature = tf::findSignature(context_, op);
  type.shapeRule = shapeRuleOf(*type.signature, graph_.producer);
  // Its default may follow from a feed of other sizes.
  if (options_.forgetRecordedShapes && op == "PlaceholderWithDefault")
    type.shapeRule = ShapeRule::None;
  if (const OpDef* executorOp = executorOpFor(op)) {
    type.def = executorOp;
    type.isExecutorOp = true;
  } else if (const OpDef* functionalOp = findOp(kFunctionalOps, op, "Stateless")) {
    type.def = functionalOp;
    type.isStateless = op.starts_with("Stateless");
  } else {
    type.def = &context_.opDef(fmt::format("tf.{}", op));
  }
  return type;
}

const OpType& NodeReader::lookUp(std::string_view op) {
  if (const OpType* known = typesByName_.lookup(op)) return *known;
  const OpType& type = types_.emplace_back(describe(op));
  typesByName_[op] = &type;
  return type;
}

void NodeReader::set(Identifier name, Attribute value) {
  for (NamedAttribute& attribute : attributes_) {
    if (attribute.name != name) continue;
    attribute.value = value;
    return;
  }
  if (attributes_.size() > kMostAttributes) fail("it has over {} attributes", kMostAttributes);
  attributes_.push_back({name, value});
}

bool NodeReader::isForgotten(std::string_view attribute) const {
  return options_.forgetRecordedShapes && type_->isStateless && attribute == "output_shapes";
}

void NodeReader::readAttributes() {
  attributes_.clear();
  for (const auto& [name, value] : node_.attrs) {
    if (name == kOutputShapes || isForgotten(name)) continue;
    if (name.empty()) fail("an attribute has no name");
    try {
      set(context_.identifier(name), attributeReader_.read(value));
    } catch (const Error& error) {
      fail("attribute '{}': {}", name, error.what());
    }
  }
  for (const tf::AttributeSignature& attribute : type_->signature->attributes) {
    const Attribute given = findAttribute(attributes_, attribute.name);
    if (!given && attribute.defaultValue) {
      attributes_.push_back({attribute.name, attribute.defaultValue});
    } else if (given.is(AttrKind::Unit) && attribute.type.starts_with("list")) {
      // Early versions of TensorFlow wrote an empty list as no value at all.
      set(attribute.name, Attribute::array(context_, {}));
    }
  }
}

void NodeReader::takeOutputShapes() {
  const std::vector<AttrValue> shapes = node_.attr(kOutputShapes).items();
  if (shapes.size() != outputs_.types.size()) return;
  for (size_t i = 0; i < shapes.size(); ++i) {
    Type& type = outputs_.types[i];
    if (!type.hasRank()) type = readTensorType(shapes[i].bytes, type.element());
  }
}

void NodeReader::readTypes(std::string_view message) {
  node_.read(message);
  type_ = &lookUp(node_.op);
  readAttributes();
  inputs_.expand(type_->signature->inputs, attributes_);
  outputs_.expand(type_->signature->outputs, attributes_);
  if (!outputs_.types.empty()) furtherOutputs_ += outputs_.types.size() - 1;
  if (furtherOutputs_ > kMostFurtherOutputs + graph_.bytes.size()) {
    fail("the graph's lists of outputs are past the limit of {} tensors", kMostFurtherOutputs);
  }
  applyShapeRule(type_->shapeRule, attributes_, outputs_.types);
  if (options_.trustOutputShapes && !options_.forgetRecordedShapes) takeOutputShapes();
}

// SymbolicGradient and its like may name an op instead of a function.
Attribute NodeReader::symbolFor(Attribute function) {
  const std::string_view name = function.string();
  if (name.empty()) return {};
  if (!library_.find(name) && knowsOp(name)) return function;
  return Attribute::symbol(context_, library_.want(library_.get(name)));
}

// A function becomes a symbol, and its own attributes become `attribute.key`.
void NodeReader::linkFunctions() {
  const auto refersToFunctions = [](const NamedAttribute& attribute) {
    const Span<Attribute> items = attribute.value.items();
    return (items.empty() ? attribute.value : items.back()).is(AttrKind::Function);
  };
  if (std::none_of(attributes_.begin(), attributes_.end(), refersToFunctions)) return;
  sortByName(attributes_.data(), attributes_.data() + attributes_.size());
  for (const NamedAttribute& attribute : NamedAttributes(attributes_)) {
    if (!refersToFunctions(attribute)) continue;
    const auto& [name, value] = attribute;
    if (value.is(AttrKind::Array)) {
      std::vector<Attribute> symbols;
      for (const Attribute item : value.items()) {
        if (!item.is(AttrKind::Function) || item.string().empty() || !item.entries().empty()) {
          fail("attribute '{}' must list functions by their names alone", name);
        }
        symbols.push_back(symbolFor(item));
      }
      set(name, Attribute::array(context_, symbols));
      continue;
    }
    const Attribute symbol = symbolFor(value);
    set(name, symbol);
    if (!symbol.is(AttrKind::Symbol)) continue;
    for (const NamedAttribute& entry : value.entries()) {
      set(context_.identifier(fmt::format("{}.{}", name, entry.name)), entry.value);
    }
  }
}

Attribute NodeReader::deviceAttribute(std::string_view device) {
  if (const Attribute known = devices_.lookup(device)) return known;
  const Attribute complete = Attribute::string(context_, completeDeviceName(device));
  return devices_[device] = complete;
}

void NodeReader::addDialectAttributes() {
  const auto segments = [&](const TensorTypes& tensors) {
    return Attribute::denseArray(context_, Tensor::vector(DType::I32, tensors.groupSizes));
  };
  const OpDef& def = *type_->def;
  set(tf::kDevice, deviceAttribute(node_.device));
  if (options_.keepNodeNames) set(kName, Attribute::string(context_, node_.name));
  if (def.has(Trait::OperandSegments)) set(kOperandSegmentSizes, segments(inputs_));
  if (def.has(Trait::ResultSegments)) set(kResultSegmentSizes, segments(outputs_));
  if (type_->isStateless) {
    set(attr::is_stateless, Attribute::boolean(context_, *type_->isStateless));
  }
  if (&def == &tf::While && !node_.attr("output_shapes").items().empty() &&
      !isForgotten("output_shapes")) {
    set(attr::shape_invariant, Attribute::unit(context_));
  }
  if (type_->callee) {
    set(attr::f, Attribute::symbol(context_, library_.want(*type_->callee)));
    set(attr::_disable_call_shape_inference,
        Attribute::boolean(context_, node_.attr("_disable_call_shape_inference").number != 0));
  }
}

// A table without a name belongs to its node, and would lose that identity once it is cloned.
void NodeReader::nameSharedResource(std::string_view function) {
  if (!type_->signature->findAttribute("use_node_name_sharing")) return;
  const Attribute name = findAttribute(attributes_, attr::shared_name);
  if (!name || !name.string().empty()) return;
  const std::string_view separator = function.empty() ? "" : "@";
  set(attr::shared_name,
      Attribute::string(context_, fmt::format("{}{}{}", node_.name, separator, function)));
}

void NodeReader::read(std::string_view message, std::string_view function) {
  readTypes(message);
  linkFunctions();
  if (options_.upgradeLegacy) nameSharedResource(function);
  for (const DerivedAttrDef& derived : type_->def->derived) set(derived.name, {});
  addDialectAttributes();
}

}  // namespace mini::graphdef
