// Where the unit tests find the models of models/make_models.py.
#pragma once

#include "tests/test_files.h"

namespace mini {

inline std::string testModel(const std::string& name) {
  return testFile("importers/saved_model/models/" + name);
}

}  // namespace mini
