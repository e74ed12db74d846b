// Remembers which files a job has read, so that no output takes the place of one.
#pragma once

#include <sys/stat.h>

#include <functional>
#include <string>
#include <vector>

namespace mini {

bool isSameFile(const struct stat& a, const struct stat& b);

// While one lives, it hears of every file that its thread reads.
class InputLog {
 public:
  InputLog();
  InputLog(const InputLog&) = delete;
  InputLog& operator=(const InputLog&) = delete;
  ~InputLog();

  // readFile does this. Call it for a part of a model that is not read. "-" is standard input.
  static void note(const std::string& path);

  // The path by which the file was read, or null.
  const std::string* find(const struct stat& file) const;
  // What was made from a mapped file is void if another program has written to it since. Throws an
  // Error then.
  void checkUnchanged() const { check(inputs_); }
  // The same, for a holder of mapped files that outlives the log.
  std::function<void()> laterCheck() const;

 private:
  struct Input {
    std::string path;
    struct stat status;
  };
  static void check(const std::vector<Input>& inputs);

  std::vector<Input> inputs_;
  InputLog* outer_;
};

}  // namespace mini
