// Splitting, joining and reading short strings.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ir/support/span.h"

namespace mini {

std::string_view trim(std::string_view text);

// Keeps empty pieces, trims each piece, and gives no piece for blank text.
std::vector<std::string> splitAndTrim(std::string_view text, char separator);

std::string join(Span<std::string> pieces, std::string_view separator = ", ");
std::string join(Span<int64_t> numbers, std::string_view separator = ", ");

// The whole of `text` as a decimal number.
std::optional<int64_t> parseInteger(std::string_view text);

// The value of a switch: true, false, 1 or 0. One that is given no value is true.
std::optional<bool> parseSwitch(std::string_view text);

// "1 node", "2 nodes".
std::string countOf(size_t count, std::string_view noun);

// "; did you mean 'x'?" for the candidate nearest to a mistyped word, or "" if none is near.
std::string suggestion(std::string_view word, Span<std::string_view> candidates);

}  // namespace mini
