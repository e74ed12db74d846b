#include "ir/support/output_file.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/xattr.h>
#include <unistd.h>

#include <cerrno>
#include <climits>
#include <cstdio>
#include <system_error>

#include "ir/support/error.h"
#include "ir/support/input_log.h"
#include "ir/support/memory.h"
#include "ir/support/strings.h"

namespace mini {
namespace {

constexpr size_t kLargestUnallocated = size_t{1} << 20;
constexpr int kAnyoneMayWrite = 0666;  // less the umask

// With its slash.
std::string folderOf(const std::string& path) {
  const size_t slash = path.rfind('/');
  return slash == std::string::npos ? "./" : path.substr(0, slash + 1);
}

std::string_view nameOf(std::string_view path) { return path.substr(path.rfind('/') + 1); }

// Opened by name, a file behind a descriptor would be replaced rather than added to.
std::optional<int> descriptorNamedBy(const std::string& path) {
  if (path == "-") return STDOUT_FILENO;
  const std::optional<int64_t> number = parseInteger(nameOf(path));
  if (!number || *number < 0 || *number > INT_MAX) return std::nullopt;
  const std::string folder = folderOf(path);
  struct stat given {};
  struct stat descriptors {};
  const bool isListed = folder == "/dev/fd/" || folder == "/proc/self/fd/" ||
                        (stat(folder.c_str(), &given) == 0 && stat("/dev/fd/", &descriptors) == 0 &&
                         isSameFile(given, descriptors));
  return isListed ? std::optional(static_cast<int>(*number)) : std::nullopt;
}

// What a symbolic link points to is replaced, not the link. It need not exist yet.
std::string followLinks(std::string path) {
  constexpr int kMostLinks = 40;
  char target[PATH_MAX];
  for (int links = 0; links < kMostLinks && !descriptorNamedBy(path); ++links) {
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

}  // namespace

bool writeAll(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = write(descriptor, bytes.data(), bytes.size());
    if (count >= 0) {
      bytes.remove_prefix(count);
    } else if (errno == EAGAIN) {
      pollfd wanted = {.fd = descriptor, .events = POLLOUT};
      poll(&wanted, 1, -1);
    } else if (errno != EINTR) {
      return false;
    }
  }
  return true;
}

OutputFile::OutputFile(std::string path) : path_(std::move(path)) {
  const std::string target = followLinks(path_);
  if (const std::optional<int> descriptor = descriptorNamedBy(target)) {
    useDescriptor(*descriptor);
    return;
  }
  exists_ = stat(path_.c_str(), &status_) == 0;
  if (!exists_ && (errno != ENOENT || path_.empty())) failToWrite();
  if (!exists_ && stat(folderOf(target).c_str(), &status_) != 0) failToWrite();
  if (exists_ && S_ISDIR(status_.st_mode)) {
    errno = EISDIR;
    failToWrite();
  }
  // A device or a pipe cannot be replaced. Opening a pipe waits for its reader, so that is put off.
  if (exists_ && !S_ISREG(status_.st_mode)) return;
  target_ = target;
  openReplacement();
  if (exists_) copyPermissions();
}

OutputFile::~OutputFile() {
  if (descriptor_ >= 0 && !isInherited_) close(descriptor_);
  if (!temporaryPath_.empty()) unlink(temporaryPath_.c_str());
  if (!backupPath_.empty()) unlink(backupPath_.c_str());
}

void OutputFile::failToWrite() const {
  // The system says so where the program itself would get a SIGBUS.
  if (errno == EFAULT) fail("an input was truncated while it was being read");
  const std::string reason = std::generic_category().message(errno);
  if (path_ == "-") fail("cannot write to standard output: {}", reason);
  fail("cannot write '{}': {}", path_, reason);
}

// One that closes on exec was not inherited: it is a file of ours that got the number.
void OutputFile::useDescriptor(int descriptor) {
  if (fstat(descriptor, &status_) != 0 || fcntl(descriptor, F_GETFD) != 0 ||
      (fcntl(descriptor, F_GETFL) & O_ACCMODE) == O_RDONLY) {
    errno = EBADF;
    failToWrite();
  }
  descriptor_ = descriptor;
  exists_ = isInherited_ = true;
}

void OutputFile::openReplacement() {
  descriptor_ = openNameless(folderOf(target_));
  if (descriptor_ >= 0) return;
  temporaryPath_ = createBeside(target_, [&](const char* name) {
    descriptor_ = open(name, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, kAnyoneMayWrite);
    return descriptor_ >= 0;
  });
  if (descriptor_ >= 0) return;
  if (errno == EACCES) fail("cannot write '{}': no file may be made in its folder", path_);
  failToWrite();
}

// Only root may give a file away, but anyone may give it to a group of theirs.
void OutputFile::copyPermissions() const {
  constexpr const char* kAccessList = "system.posix_acl_access";
  std::string list(std::max<ssize_t>(getxattr(target_.c_str(), kAccessList, nullptr, 0), 0), '\0');
  if (!list.empty() && getxattr(target_.c_str(), kAccessList, list.data(), list.size()) > 0) {
    fsetxattr(descriptor_, kAccessList, list.data(), list.size(), 0);
  }
  const bool hasOwner = fchown(descriptor_, status_.st_uid, status_.st_gid) == 0;
  if (!hasOwner) std::ignore = fchown(descriptor_, -1, status_.st_gid);
  fchmod(descriptor_, status_.st_mode & (hasOwner ? 07777 : 0777));
}

bool OutputFile::collidesWith(const OutputFile& other) const {
  if (exists_ != other.exists_ || !isSameFile(status_, other.status_)) return false;
  if (!exists_) return nameOf(target_) == nameOf(other.target_);
  struct stat sink {};
  return stat("/dev/null", &sink) != 0 || !isSameFile(status_, sink);
}

void OutputFile::reserve(size_t bytes) {
  allocateUpTo(written_ + bytes);
  if (allocated_ > 0 && ftruncate(descriptor_, static_cast<off_t>(allocated_)) == 0) {
    reservedLength_ = allocated_;
  }
}

// The mapping is never touched, so no fault of the disk can become a signal.
void OutputFile::prepare([[maybe_unused]] size_t position, [[maybe_unused]] size_t size) const {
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

// Writing much is faster into allocated blocks, and a disk that is too full says so at once. But
// ext4 writes a file out ahead of a rename over another only if its blocks are yet to be allocated.
void OutputFile::allocateUpTo(size_t size) {
  if (isStream() || size <= std::max(allocated_, kLargestUnallocated)) return;
#ifdef FALLOC_FL_KEEP_SIZE
  // Not every file system can do it.
  if (!exists_ && fallocate(descriptor_, FALLOC_FL_KEEP_SIZE, allocated_, size - allocated_) != 0 &&
      (errno == ENOSPC || errno == EFBIG || errno == EDQUOT)) {
    failToWrite();
  }
#endif
  allocated_ = size;
}

void OutputFile::write(std::string_view bytes) {
  if (descriptor_ < 0) descriptor_ = open(path_.c_str(), O_WRONLY | O_CLOEXEC);
  if (descriptor_ < 0) failToWrite();
  written_ += bytes.size();
  allocateUpTo(written_);
  if (!writeAll(descriptor_, bytes)) failToWrite();
}

void OutputFile::finish() {
  if (isStream()) return;
  if (reservedLength_ > written_ && ftruncate(descriptor_, static_cast<off_t>(written_)) != 0) {
    failToWrite();
  }
  if (temporaryPath_.empty()) {
    const std::string nameless = pathOfDescriptor(descriptor_);
    temporaryPath_ = createBeside(target_, [&](const char* name) {
      return linkat(AT_FDCWD, nameless.c_str(), AT_FDCWD, name, AT_SYMLINK_FOLLOW) == 0;
    });
  }
  if (temporaryPath_.empty() || close(std::exchange(descriptor_, -1)) != 0) failToWrite();
}

void OutputFile::replace(bool mayUndo) {
  if (isStream()) return;
  if (mayUndo && exists_) {
    backupPath_ =
        createBeside(target_, [&](const char* name) { return link(target_.c_str(), name) == 0; });
  }
  if (rename(temporaryPath_.c_str(), target_.c_str()) != 0) failToWrite();
  temporaryPath_.clear();
}

void OutputFile::undo() {
  if (isStream()) return;
  if (!exists_) unlink(target_.c_str());
  if (!backupPath_.empty()) rename(std::exchange(backupPath_, "").c_str(), target_.c_str());
}

}  // namespace mini
