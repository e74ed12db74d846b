// Reads files, and decodes their text.
#include "ir/support/files.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

#include "ir/support/error.h"
#include "ir/support/input_log.h"

namespace mini {
namespace {

[[noreturn]] void failWithErrno(std::string_view action, const std::string& path) {
  fail("cannot {} '{}': {}", action, path, std::generic_category().message(errno));
}

Buffer readStream(int descriptor, const std::string& path) {
  constexpr size_t kChunk = size_t{64} << 10;
  std::string bytes;
  while (true) {
    const size_t before = bytes.size();
    bytes.resize(before + kChunk);
    const ssize_t count = read(descriptor, bytes.data() + before, kChunk);
    if (count < 0 && errno == EAGAIN) {
      pollfd wanted = {.fd = descriptor, .events = POLLIN};
      poll(&wanted, 1, -1);
    } else if (count < 0 && errno != EINTR) {
      failWithErrno("read", path);
    }
    bytes.resize(before + std::max<ssize_t>(count, 0));
    if (count == 0) return Buffer::owning(std::move(bytes));
  }
}

Buffer readDescriptor(int descriptor, const std::string& path) {
  struct stat status {};
  if (fstat(descriptor, &status) != 0) failWithErrno("read", path);
  const bool isMappable =
      S_ISREG(status.st_mode) && status.st_size > 0 && lseek(descriptor, 0, SEEK_CUR) == 0;
  if (!isMappable) return readStream(descriptor, path);
  const size_t size = status.st_size;
  void* mapped = mmap(nullptr, size, PROT_READ, MAP_PRIVATE, descriptor, 0);
  if (mapped == MAP_FAILED) return readStream(descriptor, path);
  const std::shared_ptr<void> owner(mapped, [size](void* start) { munmap(start, size); });
  return Buffer::viewOf({static_cast<const char*>(mapped), size}, owner);
}

void appendUtf8(std::string& text, uint32_t code) {
  if (code < 0x80) return text.push_back(static_cast<char>(code));
  const int trailing = code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  text.push_back(static_cast<char>((0xff80 >> trailing) | (code >> (6 * trailing))));
  for (int i = trailing - 1; i >= 0; --i) {
    text.push_back(static_cast<char>(0x80 | ((code >> (6 * i)) & 0x3f)));
  }
}

// iconv would do, but a static program cannot load its converters.
std::string fromUtf16(std::string_view bytes, bool bigEndian) {
  if (bytes.size() % 2 != 0) fail("the UTF-16 text ends in the middle of a character");
  const auto unitAt = [&](size_t at) -> uint32_t {
    const auto first = static_cast<uint8_t>(bytes[at]);
    const auto second = static_cast<uint8_t>(bytes[at + 1]);
    return bigEndian ? first << 8 | second : second << 8 | first;
  };
  std::string text;
  for (size_t at = 0; at < bytes.size(); at += 2) {
    uint32_t code = unitAt(at);
    const bool isPair =
        (code & 0xfc00) == 0xd800 && at + 2 < bytes.size() && (unitAt(at + 2) & 0xfc00) == 0xdc00;
    if (isPair) {
      at += 2;
      code = 0x10000 + ((code & 0x3ff) << 10 | (unitAt(at) & 0x3ff));
    }
    appendUtf8(text, code);
  }
  return text;
}

Buffer decodedByMark(const Buffer& bytes) {
  const std::string_view text = bytes.view();
  if (text.starts_with("\xef\xbb\xbf")) return bytes.slice(text.substr(3));
  if (text.starts_with("\xff\xfe")) return Buffer::owning(fromUtf16(text.substr(2), false));
  if (text.starts_with("\xfe\xff")) return Buffer::owning(fromUtf16(text.substr(2), true));
  return bytes;
}

}  // namespace

Buffer readFile(const std::string& path) {
  InputLog::note(path);
  if (path == "-") return readDescriptor(STDIN_FILENO, path);
  int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) failWithErrno("open", path);
  const std::unique_ptr<int, void (*)(int*)> closer(&descriptor, [](int* open) { close(*open); });
  return readDescriptor(descriptor, path);
}

Buffer decodeText(const Buffer& bytes) {
  Buffer text = decodedByMark(bytes);
  // Left alone, lines that end in a bare CR would all belong to a comment on the first.
  const std::string_view view = text.view();
  if (view.find('\n') != view.npos || view.find('\r') == view.npos) return text;
  std::string lines(view);
  std::replace(lines.begin(), lines.end(), '\r', '\n');
  return Buffer::owning(std::move(lines));
}

}  // namespace mini
