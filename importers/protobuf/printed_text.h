// Text protos in the form that programs print, straight to wire bytes.
#pragma once

#include <optional>

#include "importers/protobuf/field_kinds.h"

namespace mini::wire {

// Nothing for the rest of the format (lists in brackets, hexadecimal, joined strings), and for any
// error: those are left to protobuf's parser, which is ten times slower.
std::optional<std::string> readPrintedText(const Descriptor& type, std::string_view text);

}  // namespace mini::wire
