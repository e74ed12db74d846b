// Attributes as AttrValues. Everything here throws an Error.
#pragma once

#include "importers/protobuf/wire.h"
#include "ir/attribute.h"

namespace mini::graphdef {

// A map<string, AttrValue> that is being built. It is written in the order of its names.
class AttrMap {
 public:
  // Converts an op's or a function's attributes, except `name` and `device`. A name loses its
  // "tf.", and `f.key` becomes an attribute of the function in `f`.
  void addAll(Span<NamedAttribute> attributes);
  // These replace a value of that name.
  void set(std::string_view name, Attribute value);
  void set(std::string_view name, wire::Writer value);
  // Throws an Error if there is a different shape of that name.
  void setShape(std::string_view name, Type type);
  // A list of shapes, and a list of element types.
  void setShapes(std::string_view name, Span<Type> types);
  void setTypes(std::string_view name, Span<Type> types);

  bool contains(std::string_view name) const { return indices_.contains(name); }
  void writeTo(wire::Writer& message, uint32_t number) const;

 private:
  std::vector<std::pair<std::string_view, wire::Writer>> entries_;
  HashMap<std::string_view, size_t> indices_;
};

// The DataType of a type's elements, which is never a reference.
int valueDataType(Type type);

}  // namespace mini::graphdef
