// AttrValues as attributes, and OpDefs as signatures. Everything here throws an Error.
#pragma once

#include "dialects/tf/op_registry.h"
#include "importers/graphdef/messages.h"

namespace mini::graphdef {

// Of a node or a signature. Attributes are found by linear search.
inline constexpr size_t kMostAttributes = 4096;

class AttributeReader {
 public:
  // The values lie within `file`. See readTensor for the switch.
  AttributeReader(Context& context, const Buffer& file, bool quantizedAsDense = false)
      : context_(context), file_(file), quantizedAsDense_(quantizedAsDense) {}

  // A function becomes `#tf_type.func`, under the name that the file gives it.
  Attribute read(const AttrValue& value, int depth = 0) const;
  // With "tf." before each name, as the attributes of functions and of their arguments have it.
  NamedAttribute readPrefixed(const NamedValue& value) const;
  tf::OpSignature readSignature(std::string_view opDef) const;

 private:
  Attribute readFunction(std::string_view message, int depth) const;
  tf::ArgumentSignature readArgument(std::string_view argDef) const;
  std::string_view keep(std::string_view text) const { return context_.identifier(text).text(); }

  Context& context_;
  const Buffer& file_;
  bool quantizedAsDense_;
};

// A tensor type from a TensorShapeProto.
Type readTensorType(std::string_view shape, Type element);

}  // namespace mini::graphdef
