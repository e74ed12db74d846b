// A node's op type, its derived attributes and its debug info.
#include "importers/graphdef/export_node.h"

#include "dialects/tf/attribute_names.h"
#include "dialects/tf/ops.h"
#include "dialects/tf_executor/executor.h"
#include "dialects/tf_executor/ops.h"
#include "importers/graphdef/fields.h"

namespace mini::graphdef {
namespace {

bool isFunctional(const Operation& op) { return op.isAnyOf({tf::If, tf::While, tf::Case}); }

Types inputTypesOf(const Operation& op) {
  if (!op.isIn(tf_executor::kDialect)) return op.operands().types();
  const size_t tokens = op.is(tf_executor::NextIteration_Sink) ? 1 : 0;
  return tf_executor::dataOperands(op).dropFirst(tokens).types();
}

bool forwardsReference(const Operation& op) {
  if (op.is(tf_executor::NextIteration_Sink)) return op.operand(1).type().isRef();
  return op.isAnyOf(
             {tf_executor::Enter, tf_executor::Exit, tf_executor::Switch, tf_executor::Merge}) &&
         op.type().isRef();
}

// Those that only the IR has.
bool isInternal(const Operation& op, Identifier name) {
  if (name == kOperandSegmentSizes || name == kResultSegmentSizes) return true;
  if (isFunctional(op)) return name == attr::is_stateless || name == attr::shape_invariant;
  if (op.is(tf::LegacyCall) && name == attr::f) return true;
  return op.has(Trait::Call) && (name == attr::arg_attrs || name == attr::res_attrs);
}

Type heldType(const Operation& op, Type handle) {
  if (handle.subtypes().empty()) fail("the type of '{}' must say what it holds", op.name());
  return handle.subtypes()[0];
}

void addDerived(Operation& op, const DerivedAttrDef& derived, AttrMap& attributes) {
  using Kind = DerivedAttrDef::Kind;
  const std::string_view name = derived.name.text();
  const Types types = derived.ofResult ? op.resultGroup(derived.group).types()
                                       : op.operandGroup(derived.group).types();
  switch (derived.kind) {
    case Kind::Count:
      return attributes.set(name, Attribute::integer(Type::scalar(op.context(), DType::I64),
                                                     static_cast<int64_t>(types.size())));
    case Kind::ElementTypes:
      return attributes.setTypes(name, types);
    case Kind::Shapes:
      return attributes.setShapes(name, types);
    default:
      break;
  }
  if (types.empty()) return;
  const bool isHeld = derived.kind == Kind::HeldType || derived.kind == Kind::HeldShape;
  const Type type = isHeld ? heldType(op, types[0]) : types[0];
  if (derived.kind == Kind::Shape || derived.kind == Kind::HeldShape) {
    return attributes.setShape(name, type);
  }
  attributes.set(name, Attribute::ofType(type));
}

// For the ops that the dialect does not declare, and for the executor's.
void addMissing(Operation& op, Span<tf::ArgumentSignature> arguments, const Types& types,
                bool ofResults, AttrMap& attributes) {
  const auto isMissing = [&](std::string_view name) {
    return !name.empty() && !attributes.contains(name);
  };
  const auto needsWork = [&](const tf::ArgumentSignature& argument) {
    return isMissing(argument.typeAttr) || isMissing(argument.typeListAttr) ||
           isMissing(argument.numberAttr);
  };
  if (std::none_of(arguments.begin(), arguments.end(), needsWork)) return;
  const std::vector<size_t> sizes = groupSizesOf(op, arguments, types.size(), ofResults);
  Span<Type> rest = types;
  for (size_t i = 0; i < arguments.size(); ++i) {
    const tf::ArgumentSignature& argument = arguments[i];
    const Span<Type> group = rest.first(sizes[i]);
    rest = rest.dropFirst(sizes[i]);
    if (isMissing(argument.typeListAttr)) attributes.setTypes(argument.typeListAttr, group);
    if (isMissing(argument.typeAttr) && !group.empty()) {
      attributes.set(argument.typeAttr, Attribute::ofType(group[0]));
    }
    if (!isMissing(argument.numberAttr)) continue;
    attributes.set(argument.numberAttr, Attribute::integer(Type::scalar(op.context(), DType::I64),
                                                           static_cast<int64_t>(group.size())));
  }
}

// The last part of a fused location is the node's own name, and the others are where it came from.
void addOriginalNames(Location location, bool isOrigin, std::vector<std::string_view>& names) {
  const Span<Location> parts = location.children();
  if (location.kind() == Location::Kind::CallSite) return addOriginalNames(parts[0], true, names);
  if (location.kind() == Location::Kind::Name) {
    if (isOrigin && !location.string().ends_with(':')) names.push_back(location.string());
    return;
  }
  if (location.kind() != Location::Kind::Fused) return;
  if (parts.size() <= 1) fail("expected experimental debuf info: a fused location needs two parts");
  for (const Location part : isOrigin ? parts : parts.dropLast()) {
    addOriginalNames(part, true, names);
  }
}

}  // namespace

wire::Writer debugInfoOf(Location location) {
  std::vector<std::string_view> names;
  addOriginalNames(location, false, names);
  wire::Writer info;
  bool hasFunctions = false;
  for (const std::string_view name : names) {
    info.string(field::node_debug_info::kNodeNames, name.substr(0, name.find('@')));
    hasFunctions |= name.find('@') != std::string_view::npos;
  }
  for (const std::string_view name : hasFunctions ? Span(names) : Span<std::string_view>()) {
    const size_t at = name.find('@');
    info.string(field::node_debug_info::kFunctionNames,
                at == std::string_view::npos ? "" : name.substr(at + 1));
  }
  return info;
}

std::string opTypeOf(const Operation& op, const ExportOptions& options) {
  if (op.is(tf::LegacyCall)) return std::string(op.stringAttr(attr::f));
  std::string_view name = op.name();
  const auto consume = [&](std::string_view prefix) {
    if (!name.starts_with(prefix)) return false;
    name.remove_prefix(prefix.size());
    return true;
  };
  if (!consume("tf.") && !consume("tf_executor.") &&
      std::none_of(options.opPrefixes.begin(), options.opPrefixes.end(), consume)) {
    fail("op node '{}' was not a TF op!", op.name());
  }
  if (op.numRegions() > 0) {
    fail("'{}' has regions, which a node cannot\nnote: run --tf-region-control-flow-to-functional",
         op.name());
  }
  if (name.ends_with(".Sink") || name.ends_with(".sink")) name = name.substr(0, name.rfind('.'));
  const bool isStateless = isFunctional(op) && op.boolAttr(attr::is_stateless);
  return fmt::format("{}{}", isStateless ? "Stateless" : forwardsReference(op) ? "Ref" : "", name);
}

Types outputTypesOf(const Operation& op) {
  if (op.is(tf_executor::NextIteration_Sink)) return {op.operand(1).type()};
  return op.results().dropLast(op.isIn(tf_executor::kDialect) ? 1 : 0).types();
}

std::vector<size_t> groupSizesOf(const Operation& op, Span<tf::ArgumentSignature> arguments,
                                 size_t count, bool ofResults) {
  const Attribute segments = op.attr(ofResults ? kResultSegmentSizes : kOperandSegmentSizes);
  const std::vector<int64_t> stated = segments ? segments.ints() : std::vector<int64_t>();
  std::vector<size_t> sizes;
  std::vector<size_t> unknown;
  size_t known = 0;
  for (const tf::ArgumentSignature& argument : arguments) {
    const Attribute number = op.attr(Identifier::borrow(argument.numberAttr));
    const Attribute types = op.attr(Identifier::borrow(argument.typeListAttr));
    size_t size = argument.isList() ? 0 : 1;
    if (stated.size() == arguments.size()) {
      size = stated[sizes.size()];
    } else if (number || types) {
      size = number ? number.integer() : types.items().size();
    } else if (argument.isList()) {
      unknown.push_back(sizes.size());
    }
    sizes.push_back(std::min(size, count + 1));
    known += sizes.back();
  }
  // Lists whose lengths no attribute states are equally long.
  const size_t rest = count - std::min(known, count);
  if (known > count || (unknown.empty() ? rest : rest % unknown.size()) != 0) {
    fail("the signature of '{}' does not allow {} {}", op.name(), count,
         ofResults ? "results" : "operands");
  }
  for (const size_t index : unknown) sizes[index] = rest / unknown.size();
  return sizes;
}

AttrMap attributesOf(Operation& op, const tf::OpSignature* signature) {
  NamedAttributes own = op.attributes().toVector();
  std::erase_if(own, [&](const NamedAttribute& entry) { return isInternal(op, entry.name); });
  AttrMap attributes;
  attributes.addAll(own);
  for (const DerivedAttrDef& derived : op.def().derived) addDerived(op, derived, attributes);
  if (!signature) return attributes;
  addMissing(op, signature->inputs, inputTypesOf(op), false, attributes);
  addMissing(op, signature->outputs, outputTypesOf(op), true, attributes);
  // The dialect has defaults for a few attributes that TensorFlow requires.
  for (const tf::AttributeSignature& required : signature->attributes) {
    if (required.defaultValue || attributes.contains(required.name.text())) continue;
    // A function that the dialect lets an op leave out is one without a name in a graph.
    const Attribute value = required.type == "func" ? Attribute::function(op.context(), "", {})
                                                    : op.attrOrDefault(required.name);
    if (value) attributes.set(required.name.text(), value);
  }
  return attributes;
}

wire::Writer writeNode(std::string_view name, std::string_view opType, Span<std::string> inputs,
                       std::string_view device, const AttrMap& attributes) {
  wire::Writer node;
  node.string(field::node::kName, name).string(field::node::kOp, opType);
  for (const std::string& input : inputs) node.string(field::node::kInput, input);
  if (!device.empty()) node.string(field::node::kDevice, device);
  attributes.writeTo(node, field::node::kAttr);
  return node;
}

std::string exportNodeDef(Operation& op, std::string_view name) {
  const std::string opType = opTypeOf(op, {});
  const tf::OpSignature* signature = tf::findSignature(op.context(), opType);
  return writeNode(name, opType, std::vector<std::string>(op.numOperands()),
                   op.stringAttr(tf::kDevice), attributesOf(op, signature))
      .toString();
}

}  // namespace mini::graphdef
