#include "tools/text/escaping.h"

#include <flatbuffers/util.h>

namespace mini {

std::string asUtf8(std::string_view text) {
  std::string valid(text);
  for (size_t at = 0; at < valid.size();) {
    const char* end = &valid[at];
    if (flatbuffers::FromUTF8(&end) >= 0) {
      at = end - valid.data();
    } else {
      valid[at++] = '?';
    }
  }
  return valid;
}

std::string jsonString(std::string_view text) {
  const std::string valid = asUtf8(text);
  std::string json;
  flatbuffers::EscapeString(valid.c_str(), valid.size(), &json, /*allow_non_utf8=*/false,
                            /*natural_utf8=*/false);
  return json;
}

}  // namespace mini
