// What protobuf's descriptors say of the wire format.
#pragma once

#include <google/protobuf/descriptor.h>

#include "importers/protobuf/wire.h"

namespace mini::wire {

using google::protobuf::Descriptor;
using google::protobuf::FieldDescriptor;

// Of one value. It knows the types that the importers' schemas have.
inline Kind kindOf(const FieldDescriptor& field) {
  switch (field.type()) {
    case FieldDescriptor::TYPE_MESSAGE:
    case FieldDescriptor::TYPE_STRING:
    case FieldDescriptor::TYPE_BYTES:
      return Kind::Bytes;
    case FieldDescriptor::TYPE_FLOAT:
    case FieldDescriptor::TYPE_FIXED32:
      return Kind::Fixed32;
    case FieldDescriptor::TYPE_DOUBLE:
    case FieldDescriptor::TYPE_FIXED64:
      return Kind::Fixed64;
    default:
      return Kind::Varint;
  }
}

inline bool isMapEntry(const Descriptor& type) { return type.map_key() != nullptr; }

}  // namespace mini::wire
