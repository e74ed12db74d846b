// The files of a SavedModel. Everything here throws an Error that names the file.
#pragma once

#include <string>

#include "ir/support/buffer.h"

namespace mini::saved_model {

// Within the model's directory.
inline constexpr std::string_view kCheckpointPrefix = "variables/variables";

// Refuses pipes and devices, which a model could hold to make us wait forever.
Buffer readRegularFile(const std::string& path);

class ModelDirectory {
 public:
  // `path` is the directory, or its saved_model.pb or saved_model.pbtxt.
  explicit ModelDirectory(const std::string& path);

  // The SavedModel message, in binary.
  Buffer readMessage() const;
  std::string checkpointPrefix() const { return path_ + '/' + std::string(kCheckpointPrefix); }
  // A file that the model itself names. It must lie within the directory, links resolved.
  Buffer readAsset(std::string_view relativePath) const;

 private:
  std::string path_;
  std::string messagePath_;
};

}  // namespace mini::saved_model
