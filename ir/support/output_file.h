// Where an Output's bytes go: a file that takes its name once it is whole, or else a descriptor,
// pipe or device that gets them as they come.
#pragma once

#include <sys/stat.h>

#include <string>

namespace mini {

// Waits where the descriptor does not. False, with errno set, after an error.
bool writeAll(int descriptor, std::string_view bytes);

// All that can fail throws an Error that names the path.
class OutputFile {
 public:
  // "-" is standard output. Fails at once for a path that cannot be written.
  explicit OutputFile(std::string path);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile();

  const std::string& path() const { return path_; }
  // What is written to a stream cannot be taken back.
  bool isStream() const { return target_.empty(); }
  bool isInherited() const { return isInherited_; }
  // What is there now, or null.
  const struct stat* existing() const { return exists_ ? &status_ : nullptr; }
  bool collidesWith(const OutputFile& other) const;

  // See Output's functions of these names.
  void reserve(size_t bytes);
  void prepare(size_t position, size_t size) const;
  void write(std::string_view bytes);

  // The steps of a commit. The first closes the file, under a temporary name. Replacing with
  // `mayUndo` keeps the old file until this object dies.
  void finish();
  void replace(bool mayUndo);
  void undo();

 private:
  [[noreturn]] void failToWrite() const;
  void useDescriptor(int descriptor);
  void openReplacement();
  void copyPermissions() const;
  void allocateUpTo(size_t size);

  std::string path_;
  std::string target_;  // the path that replace() renames to
  std::string temporaryPath_;
  std::string backupPath_;
  struct stat status_ {};  // of the target's folder, unless it exists
  bool exists_ = false;
  bool isInherited_ = false;
  int descriptor_ = -1;
  size_t written_ = 0;
  size_t allocated_ = 0;
  size_t reservedLength_ = 0;  // that the file was given ahead of its bytes
};

}  // namespace mini
