#include "ir/support/shape_text.h"

#include "ir/support/error.h"
#include "ir/support/limits.h"
#include "ir/support/strings.h"

namespace mini {

Dims parseDims(std::string_view text, char separator) {
  Dims dims;
  std::vector<std::string> pieces = splitAndTrim(text, separator);
  if (pieces.size() > 1 && pieces.back().empty()) pieces.pop_back();
  for (const std::string& piece : pieces) {
    const std::optional<int64_t> size =
        piece == "?" || piece == "None" ? kDynamic : parseInteger(piece);
    if (!size || *size < kDynamic) {
      fail(
          "'{}' is not a shape\nnote: write sizes as in 1,224,224,3, with ? for an unknown one, "
          "and ':' between shapes",
          text);
    }
    dims.push_back(*size);
  }
  if (dims.size() > limits::kRank) fail("a shape has more than {} dimensions", limits::kRank);
  return dims;
}

}  // namespace mini
