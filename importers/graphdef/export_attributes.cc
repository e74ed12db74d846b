// Each kind of attribute as the field of an AttrValue, or of its list.
#include "importers/graphdef/export_attributes.h"

#include "dialects/tf/data_types.h"
#include "dialects/tf/mangling.h"
#include "importers/graphdef/attribute_names.h"
#include "importers/graphdef/fields.h"
#include "importers/graphdef/messages.h"
#include "importers/graphdef/tensor_proto.h"
#include "importers/protobuf/text_proto.h"

namespace mini::graphdef {
namespace {

using wire::Writer;

constexpr std::string_view kShapeProto = "tensorflow.TensorShapeProto";
constexpr std::string_view kTensorPrefix = "#tf_type<tensor_proto";
constexpr std::string_view kPlaceholderPrefix = "#tf_type.placeholder<";

constexpr uint32_t numberOf(ValueKind kind) { return static_cast<uint32_t>(kind); }

bool isFunction(Attribute value) {
  return value.is(AttrKind::Symbol) || value.is(AttrKind::Function);
}

bool isOpaque(Attribute value, std::string_view prefix) {
  return value.is(AttrKind::Opaque) && value.string().starts_with(prefix);
}

Writer nameAttrList(Attribute function, Span<NamedAttribute> further) {
  if (!function.items().empty()) fail("{} is a nested symbol, and names no function", function);
  AttrMap attrs;
  attrs.addAll(function.entries());
  attrs.addAll(further);
  Writer message;
  message.string(field::name_attr_list::kName, function.string());
  attrs.writeTo(message, field::name_attr_list::kAttr);
  return message;
}

// A string may stand for a type or a shape.
void writeString(Writer& message, std::string_view text) {
  if (text.starts_with(tf::kMangledTensor)) fail("Mangled string couldn't be handled!");
  if (text.starts_with(tf::kMangledShape)) {
    message.string(numberOf(ValueKind::Shape),
                   wire::fromText(kShapeProto, text.substr(tf::kMangledShape.size())));
  } else if (text.starts_with(tf::kMangledDataType)) {
    const std::optional<int> type = tf::dataTypeNamed(text.substr(tf::kMangledDataType.size()));
    if (!type) fail("Could not parse TFDataType mangled proto '{}'", text);
    message.integer(numberOf(ValueKind::Type), *type);
  } else {
    message.string(numberOf(ValueKind::String), text);
  }
}

// The kinds that have one number in an AttrValue and in its list. False for any other.
bool writeElement(Writer& message, Attribute value) {
  if (value.is(AttrKind::Integer)) {
    message.integer(numberOf(value.isBool() ? ValueKind::Bool : ValueKind::Int),
                    value.isBool() ? value.boolean() : value.integer());
  } else if (value.is(AttrKind::Float)) {
    message.floating(numberOf(ValueKind::Float), static_cast<float>(value.floating()));
  } else if (value.is(AttrKind::String)) {
    writeString(message, value.string());
  } else if (value.is(AttrKind::Type)) {
    message.integer(numberOf(ValueKind::Type), valueDataType(value.type()));
  } else if (value.is(AttrKind::Shape)) {
    message.message(numberOf(ValueKind::Shape), writeShape(value.hasRank(), value.dims()));
  } else if (value.is(AttrKind::Dense) || isOpaque(value, kTensorPrefix)) {
    message.message(numberOf(ValueKind::Tensor), writeTensor(value));
  } else {
    return false;
  }
  return true;
}

Writer listOf(Attribute array) {
  Writer list;
  for (const Attribute item : array.items()) {
    if (isFunction(item)) {
      list.message(field::list::kFunction, nameAttrList(item, {}));
    } else if (!writeElement(list, item)) {
      fail("Unhandled attribute! A list cannot hold {}", item);
    }
  }
  return list;
}

Writer listValue(const Writer& list) { return Writer().message(numberOf(ValueKind::List), list); }

Writer functionValue(Attribute function, Span<NamedAttribute> further) {
  return Writer().message(numberOf(ValueKind::Function), nameAttrList(function, further));
}

// `#tf_type.placeholder<"T">`, whose name is an identifier.
Writer placeholderValue(std::string_view text) {
  const size_t start = text.find('"') + 1;
  return Writer().string(numberOf(ValueKind::Placeholder),
                         text.substr(start, text.rfind('"') - start));
}

Writer attrValue(std::string_view name, Attribute value) {
  if (value.is(AttrKind::Array)) return listValue(listOf(value));
  if (isFunction(value)) return functionValue(value, {});
  if (isOpaque(value, kPlaceholderPrefix)) return placeholderValue(value.string());
  Writer message;
  if (value.is(AttrKind::Unit) || writeElement(message, value)) return message;
  if (isOpaque(value, "affine_map")) {
    fail("AffineMap attribute (needed for '{}') unimplemented", name);
  }
  fail("Unhandled attribute kind for attribute '{}'", name);
}

std::string_view withoutDialect(Identifier name) {
  constexpr std::string_view kPrefix = "tf.";
  return name.text().substr(name.text().starts_with(kPrefix) ? kPrefix.size() : 0);
}

}  // namespace

int valueDataType(Type type) {
  const Type element = type.element();
  return tf::dataTypeOf(element.isRef() ? element.withRef(false) : element);
}

void AttrMap::addAll(Span<NamedAttribute> attributes) {
  HashMap<std::string_view, NamedAttributes> ofFunctions;
  for (const auto& [name, value] : attributes) {
    if (isFunction(value)) ofFunctions.insert(withoutDialect(name));
  }
  for (const auto& [fullName, value] : attributes) {
    if (fullName == kName || fullName == tf::kDevice) continue;
    const std::string_view name = withoutDialect(fullName);
    const size_t dot = name.find('.');
    if (dot != name.rfind('.')) fail("the name of attribute '{}' has more than one dot", name);
    if (dot != std::string_view::npos && ofFunctions.contains(name.substr(0, dot))) {
      ofFunctions[name.substr(0, dot)].push_back({Identifier::borrow(name.substr(dot + 1)), value});
    } else {
      set(name, value);
    }
  }
  for (const auto& [fullName, value] : attributes) {
    const std::string_view name = withoutDialect(fullName);
    const NamedAttributes* further = isFunction(value) ? ofFunctions.find(name) : nullptr;
    if (further && !further->empty()) set(name, functionValue(value, *further));
  }
}

void AttrMap::set(std::string_view name, Attribute value) { set(name, attrValue(name, value)); }

void AttrMap::set(std::string_view name, Writer value) {
  if (indices_.insert(name, entries_.size())) entries_.emplace_back(name, Writer());
  entries_[indices_[name]].second = std::move(value);
}

void AttrMap::setShape(std::string_view name, Type type) {
  const Writer shape = writeShape(type.hasRank(), type.shape());
  if (const size_t* index = indices_.find(name)) {
    const std::string existing = entries_[*index].second.toString();
    const AttrValue found(existing);
    const auto text = [](std::string_view message) {
      return wire::toText(kShapeProto, message, wire::Layout::OneLine);
    };
    if (found.kind == ValueKind::Shape && readShape(found.bytes) != readShape(shape.toString())) {
      fail("Expected {} '{}' attribute but found {}", text(shape.toString()), name,
           text(found.bytes));
    }
  }
  set(name, Writer().message(numberOf(ValueKind::Shape), shape));
}

void AttrMap::setShapes(std::string_view name, Span<Type> types) {
  Writer list;
  for (const Type type : types) {
    list.message(numberOf(ValueKind::Shape), writeShape(type.hasRank(), type.shape()));
  }
  set(name, listValue(list));
}

void AttrMap::setTypes(std::string_view name, Span<Type> types) {
  Writer list;
  for (const Type type : types) list.integer(numberOf(ValueKind::Type), valueDataType(type));
  set(name, listValue(list));
}

void AttrMap::writeTo(Writer& message, uint32_t number) const {
  std::vector<const std::pair<std::string_view, Writer>*> sorted;
  for (const auto& entry : entries_) sorted.push_back(&entry);
  std::sort(sorted.begin(), sorted.end(), [](auto* a, auto* b) { return a->first < b->first; });
  for (const auto* entry : sorted) message.entry(number, entry->first, entry->second);
}

}  // namespace mini::graphdef
