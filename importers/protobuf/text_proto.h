// Protobuf's text format, to and from wire bytes, for the messages of the importers' schemas.
#pragma once

#include <string>

#include "ir/support/files.h"

namespace mini::wire {

// `type` is a message's full name, such as "tensorflow.GraphDef".

// Throws an Error that gives the line and column, counting the text's first line as `firstLine`.
std::string fromText(std::string_view type, std::string_view text, uint32_t firstLine = 1);

enum class Layout : uint8_t { Indented, OneLine };
// Maps are sorted by key.
std::string toText(std::string_view type, std::string_view message,
                   Layout layout = Layout::Indented);
void writeText(std::string_view type, std::string_view message, Output& output);

// Whether the bytes are whole fields. It does not look into them.
bool isMessage(std::string_view bytes);

// Whether a file that holds a message holds it as text, in UTF-8 or UTF-16.
bool isText(std::string_view file);

// The wire bytes of a file that holds one message, as text or in binary. A binary file is not
// copied. Throws an Error if the file is empty, or its text is malformed.
Buffer readMessage(std::string_view type, const Buffer& file, uint32_t firstLine = 1);

}  // namespace mini::wire
