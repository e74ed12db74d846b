// Writes files that appear whole or not at all.
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <climits>
#include <cstdio>
#include <system_error>

#include "ir/support/error.h"
#include "ir/support/files.h"
#include "ir/support/memory.h"

namespace mini {
namespace {

constexpr size_t kFileBufferSize = size_t{256} << 10;
constexpr size_t kStringBufferSize = 512;
constexpr size_t kLargestUnallocated = size_t{1} << 20;
constexpr int kAnyoneMayWrite = 0666;  // less the umask

// Opened by name, a file behind standard output would be replaced rather than added to.
bool namesStandardOutput(std::string_view path) {
  return path == "-" || path == "/dev/stdout" || path == "/dev/fd/1" || path == "/proc/self/fd/1";
}

// With its slash.
std::string folderOf(const std::string& path) {
  const size_t slash = path.rfind('/');
  return slash == std::string::npos ? "./" : path.substr(0, slash + 1);
}

// What a symbolic link points to is replaced, not the link. It need not exist yet.
std::string followLinks(std::string path) {
  constexpr int kMostLinks = 40;
  char target[PATH_MAX];
  for (int links = 0; links < kMostLinks; ++links) {
    const ssize_t size = readlink(path.c_str(), target, sizeof(target));
    if (size <= 0) break;
    path = (target[0] == '/' ? "" : folderOf(path)) + std::string(target, size);
  }
  return path;
}

std::string pathOfDescriptor(int descriptor) { return fmt::format("/proc/self/fd/{}", descriptor); }

// A file without a name leaves nothing behind if the process is killed. -1 where there are none.
int openNameless([[maybe_unused]] const std::string& folder) {
#ifdef O_TMPFILE
  const int descriptor = open(folder.c_str(), O_TMPFILE | O_RDWR | O_CLOEXEC, kAnyoneMayWrite);
  if (descriptor < 0 || access(pathOfDescriptor(descriptor).c_str(), F_OK) == 0) return descriptor;
  close(descriptor);
#endif
  return -1;
}

// The first temporary name beside `path` for which `create` succeeds. Else empty, with errno set.
std::string createBeside(const std::string& path, FunctionRef<bool(const char*)> create) {
  for (int attempt = 0;; ++attempt) {
    std::string name = fmt::format("{}mini-ir-{}-{}.tmp", folderOf(path), getpid(), attempt);
    if (create(name.c_str())) return name;
    if (errno != EEXIST) return "";
  }
}

// A plain rename over a file makes ext4 write the new one out at once, which takes longer than a
// small conversion.
bool replaceFile(const std::string& target, const std::string& replacement) {
#ifdef RENAME_EXCHANGE
  if (renameat2(AT_FDCWD, replacement.c_str(), AT_FDCWD, target.c_str(), RENAME_EXCHANGE) == 0) {
    unlink(replacement.c_str());
    return true;
  }
#endif
  return rename(replacement.c_str(), target.c_str()) == 0;
}

}  // namespace

Output Output::toFile(const std::string& path) {
  return {namesStandardOutput(path) ? "-" : path, nullptr};
}

Output Output::toString(std::string& destination) { return {"", &destination}; }

Output::Output(std::string path, std::string* destination)
    : path_(std::move(path)),
      destination_(destination),
      buffer_(new char[capacity()]),
      next_(buffer_.get()),
      end_(next_ + capacity()) {}

Output::~Output() {
  if (descriptor_ >= 0 && path_ != "-") close(descriptor_);
  if (!temporaryPath_.empty()) unlink(temporaryPath_.c_str());
}

size_t Output::capacity() const { return destination_ ? kStringBufferSize : kFileBufferSize; }

void Output::failToWrite() const {
  const std::string reason = std::generic_category().message(errno);
  if (path_ == "-") fail("cannot write to standard output: {}", reason);
  fail("cannot write '{}': {}", path_, reason);
}

void Output::open() {
  if (path_ == "-") {
    descriptor_ = STDOUT_FILENO;
    return;
  }
  struct stat status {};
  const bool exists = stat(path_.c_str(), &status) == 0;
  if (!exists && (errno != ENOENT || path_.empty())) failToWrite();
  if (exists && !S_ISREG(status.st_mode)) {
    // A device or a pipe cannot be replaced.
    descriptor_ = ::open(path_.c_str(), O_WRONLY | O_CLOEXEC);
    if (descriptor_ < 0) failToWrite();
    return;
  }
  openReplacement();
  if (exists) fchmod(descriptor_, status.st_mode & 0777);
}

void Output::openReplacement() {
  target_ = followLinks(path_);
  descriptor_ = openNameless(folderOf(target_));
  if (descriptor_ >= 0) return;
  temporaryPath_ = createBeside(target_, [&](const char* name) {
    descriptor_ = ::open(name, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, kAnyoneMayWrite);
    return descriptor_ >= 0;
  });
  if (descriptor_ >= 0) return;
  if (errno == EACCES) fail("cannot write '{}': no file may be made in its folder", path_);
  failToWrite();
}

void Output::reserve(size_t bytes) {
  if (destination_) return destination_->reserve(destination_->size() + bytes);
  allocateUpTo(bytesWritten() + bytes);
  if (allocated_ > 0 && ftruncate(descriptor_, static_cast<off_t>(allocated_)) == 0) {
    reservedLength_ = allocated_;
  }
}

// The mapping is never touched, so no fault of the disk can become a signal.
void Output::prepare([[maybe_unused]] size_t position, [[maybe_unused]] size_t size) const {
#ifdef MADV_POPULATE_READ
  const size_t start = position / kHugePage * kHugePage;
  const size_t end = std::min(position + size, reservedLength_);
  if (start >= end) return;
  void* pages =
      mmap(nullptr, end - start, PROT_READ, MAP_SHARED, descriptor_, static_cast<off_t>(start));
  if (pages == MAP_FAILED) return;
  madvise(pages, end - start, MADV_HUGEPAGE);
  madvise(pages, end - start, MADV_POPULATE_READ);
  munmap(pages, end - start);
#endif
}

// Writing much is faster into allocated blocks, and a disk that is too full says so at once.
void Output::allocateUpTo(size_t size) {
  if (descriptor_ < 0) open();
  if (target_.empty() || size <= std::max(allocated_, kLargestUnallocated)) return;
#ifdef FALLOC_FL_KEEP_SIZE
  const bool isAllocated =
      fallocate(descriptor_, FALLOC_FL_KEEP_SIZE, allocated_, size - allocated_) == 0;
  // Not every file system can do it.
  if (!isAllocated && (errno == ENOSPC || errno == EFBIG || errno == EDQUOT)) failToWrite();
#endif
  allocated_ = size;
}

void Output::send(std::string_view bytes) {
  flushed_ += bytes.size();
  if (destination_) {
    destination_->append(bytes);
    return;
  }
  allocateUpTo(flushed_);
  while (!bytes.empty()) {
    const ssize_t count = ::write(descriptor_, bytes.data(), bytes.size());
    if (count < 0 && errno != EINTR) failToWrite();
    bytes.remove_prefix(std::max<ssize_t>(count, 0));
  }
}

void Output::flush() {
  const char* end = std::exchange(next_, buffer_.get());
  send({next_, static_cast<size_t>(end - next_)});
}

void Output::writeSlowly(std::string_view bytes) {
  flush();
  if (bytes.size() < capacity() / 4) return write(bytes);
  send(bytes);
}

void Output::commit() {
  flush();
  if (target_.empty()) return;
  if (reservedLength_ > flushed_ && ftruncate(descriptor_, static_cast<off_t>(flushed_)) != 0) {
    failToWrite();
  }
  if (temporaryPath_.empty()) {
    const std::string nameless = pathOfDescriptor(descriptor_);
    temporaryPath_ = createBeside(target_, [&](const char* name) {
      return linkat(AT_FDCWD, nameless.c_str(), AT_FDCWD, name, AT_SYMLINK_FOLLOW) == 0;
    });
  }
  if (temporaryPath_.empty() || close(std::exchange(descriptor_, -1)) != 0 ||
      !replaceFile(target_, temporaryPath_)) {
    failToWrite();
  }
  temporaryPath_.clear();
}

}  // namespace mini
