// A name in a model may be any bytes, but JSON and Graphviz take only UTF-8.
#pragma once

#include <string>
#include <string_view>

namespace mini {

// `text`, with '?' for each byte that is no part of a character.
std::string asUtf8(std::string_view text);

// The same as a JSON string, in its quotes.
std::string jsonString(std::string_view text);

}  // namespace mini
