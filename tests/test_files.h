// The files that unit tests read.
#pragma once

#include <cstdlib>
#include <string>

namespace mini {

// `path` starts below tests/.
inline std::string testFile(const std::string& path) {
  const char* root = std::getenv("MINI_IR_ROOT");
  return std::string(root ? root : ".") + "/tests/" + path;
}

}  // namespace mini
