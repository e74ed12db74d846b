#include "ir/support/input_log.h"

#include <unistd.h>

#include "ir/support/error.h"

namespace mini {
namespace {

thread_local InputLog* logOfThisThread = nullptr;

bool findRegularFile(const std::string& path, struct stat& status) {
  const int result = path == "-" ? fstat(STDIN_FILENO, &status) : stat(path.c_str(), &status);
  return result == 0 && S_ISREG(status.st_mode);
}

}  // namespace

bool isSameFile(const struct stat& a, const struct stat& b) {
  return a.st_dev == b.st_dev && a.st_ino == b.st_ino;
}

InputLog::InputLog() : outer_(std::exchange(logOfThisThread, this)) {}

InputLog::~InputLog() { logOfThisThread = outer_; }

void InputLog::note(const std::string& path) {
  struct stat status {};
  if (logOfThisThread && findRegularFile(path, status)) {
    logOfThisThread->inputs_.push_back({path, status});
  }
}

const std::string* InputLog::find(const struct stat& file) const {
  for (const Input& input : inputs_) {
    if (isSameFile(input.status, file)) return &input.path;
  }
  return nullptr;
}

std::function<void()> InputLog::laterCheck() const {
  return [inputs = inputs_] { check(inputs); };
}

void InputLog::check(const std::vector<Input>& inputs) {
  for (const auto& [path, before] : inputs) {
    // A file that was removed or replaced stays as it was for those who have it mapped.
    struct stat now {};
    if (!findRegularFile(path, now) || !isSameFile(before, now)) continue;
    if (now.st_size < before.st_size) fail("'{}' was truncated while it was being read", path);
    if (now.st_size != before.st_size || now.st_mtim.tv_sec != before.st_mtim.tv_sec ||
        now.st_mtim.tv_nsec != before.st_mtim.tv_nsec) {
      fail("'{}' was changed while it was being read", path);
    }
  }
}

}  // namespace mini
