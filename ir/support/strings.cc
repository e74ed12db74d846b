#include "ir/support/strings.h"

#include <charconv>
#include <numeric>

#include "ir/support/error.h"

namespace mini {
namespace {

// Or `enough`, once it is known to be at least that.
size_t editDistance(std::string_view a, std::string_view b, size_t enough) {
  std::vector<size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    size_t diagonal = row[0]++;
    for (size_t j = 1; j <= b.size(); ++j) {
      const size_t substituted = diagonal + (letter == b[j - 1] ? 0 : 1);
      diagonal = std::exchange(row[j], std::min({substituted, row[j] + 1, row[j - 1] + 1}));
    }
    if (*std::min_element(row.begin(), row.end()) >= enough) return enough;
  }
  return row.back();
}

}  // namespace

std::string_view trim(std::string_view text) {
  constexpr std::string_view kSpace = " \t\r\n";
  const size_t first = text.find_first_not_of(kSpace);
  if (first == std::string_view::npos) return text.substr(text.size());
  return text.substr(first, text.find_last_not_of(kSpace) + 1 - first);
}

std::vector<std::string> splitAndTrim(std::string_view text, char separator) {
  std::vector<std::string> pieces;
  if (trim(text).empty()) return pieces;
  while (true) {
    const size_t end = text.find(separator);
    pieces.emplace_back(trim(text.substr(0, end)));
    if (end == std::string_view::npos) return pieces;
    text.remove_prefix(end + 1);
  }
}

std::string join(Span<std::string> pieces, std::string_view separator) {
  std::string joined;
  for (size_t i = 0; i < pieces.size(); ++i) {
    if (i > 0) joined += separator;
    joined += pieces[i];
  }
  return joined;
}

std::string join(Span<int64_t> numbers, std::string_view separator) {
  std::vector<std::string> pieces;
  for (const int64_t number : numbers) pieces.push_back(std::to_string(number));
  return join(pieces, separator);
}

std::optional<int64_t> parseInteger(std::string_view text) {
  int64_t value = 0;
  const char* end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, value);
  if (error != std::errc() || stop != end) return std::nullopt;
  return value;
}

std::optional<bool> parseSwitch(std::string_view text) {
  if (text.empty() || text == "true" || text == "True" || text == "1") return true;
  if (text == "false" || text == "False" || text == "0") return false;
  return std::nullopt;
}

std::string countOf(size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string suggestion(std::string_view word, Span<std::string_view> candidates) {
  constexpr size_t kLongestWord = 256;  // the time grows with its square
  if (word.size() > kLongestWord) return "";
  std::string_view nearest;
  size_t least = word.size() / 3 + 2;
  for (const std::string_view candidate : candidates) {
    const size_t lengthGap =
        std::max(word.size(), candidate.size()) - std::min(word.size(), candidate.size());
    if (lengthGap >= least) continue;
    const size_t distance = editDistance(word, candidate, least);
    if (distance >= least) continue;
    least = distance;
    nearest = candidate;
  }
  return nearest.empty() ? "" : fmt::format("; did you mean '{}'?", nearest);
}

}  // namespace mini
