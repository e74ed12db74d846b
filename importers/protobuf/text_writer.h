// Wire bytes as protobuf's text format, with no message built in between.
#pragma once

#include <google/protobuf/descriptor.h>

#include "importers/protobuf/text_proto.h"

namespace mini::wire {

// Writes what protobuf's own printer does, but for fields that the schema lacks, which it leaves
// out. Throws Malformed.
void writeAsText(const google::protobuf::Descriptor& type, std::string_view message, Layout layout,
                 Output& output);

}  // namespace mini::wire
