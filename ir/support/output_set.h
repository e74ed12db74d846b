// The files that one command writes: all of them or none, and none in the place of an input.
#pragma once

#include "ir/support/files.h"
#include "ir/support/input_log.h"

namespace mini {

// It knows the files that its thread reads while it lives. All that can fail throws an Error.
class OutputSet {
 public:
  // "-" is standard output. The output may replace the input at `editedPath`, and no other.
  Output& add(const std::string& path, const std::string& editedPath = "");
  // Null for an empty path.
  Output* addIfNamed(const std::string& path) { return path.empty() ? nullptr : &add(path); }
  // For a file that is written in another way.
  void checkMayAppend(const std::string& path) const;

  // Either leaves the set empty.
  void commit();
  void discard() { entries_.clear(); }

 private:
  struct Entry {
    std::unique_ptr<Output> output;
    bool mayBeInput = false;
  };
  void checkIsNoInput(const std::string& path, const struct stat* file) const;

  InputLog inputs_;
  std::vector<Entry> entries_;
};

}  // namespace mini
