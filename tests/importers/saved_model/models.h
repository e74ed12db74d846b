// Where the unit tests find the models of models/make_models.py.
#pragma once

#include <cstdlib>
#include <string>

namespace mini {

inline std::string testModel(const std::string& name) {
  const char* root = std::getenv("MINI_IR_ROOT");
  return std::string(root ? root : ".") + "/tests/importers/saved_model/models/" + name;
}

}  // namespace mini
