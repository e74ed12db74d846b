// Tells repeated names apart.
#pragma once

#include <map>
#include <string>

namespace mini {

class DistinctNames {
 public:
  // The name itself at first, and then with "_1", "_2" and so on.
  std::string take(const std::string& name) {
    std::string distinct = name;
    while (!repeats_.try_emplace(distinct).second) {
      distinct = name + "_" + std::to_string(++repeats_[name]);
    }
    return distinct;
  }

 private:
  std::map<std::string, size_t> repeats_;
};

}  // namespace mini
