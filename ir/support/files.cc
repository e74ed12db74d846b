// Reads files, and decodes their text.
#include "ir/support/files.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <locale>
#include <system_error>

#include "ir/support/error.h"
#include "ir/support/input_log.h"
#include "ir/support/mapping.h"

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
  const std::optional<Buffer> mapped = mapFile(descriptor, status.st_size);
  return mapped ? *mapped : readStream(descriptor, path);
}

// Not with iconv, since a static program cannot load its converters.
std::string fromUtf16(std::string_view bytes, bool bigEndian) {
  std::u16string units(bytes.size() / 2, 0);
  std::memcpy(units.data(), bytes.data(), 2 * units.size());
  for (char16_t& unit : units) unit = bigEndian ? __builtin_bswap16(unit) : unit;
  struct : std::codecvt<char16_t, char8_t, std::mbstate_t> {
  } converter;
  std::u8string text(3 * units.size(), 0);
  std::mbstate_t state{};
  const char16_t* read = nullptr;
  char8_t* written = nullptr;
  converter.out(state, units.data(), units.data() + units.size(), read, text.data(),
                text.data() + text.size(), written);
  if (const size_t valid = 2 * (read - units.data()); valid != bytes.size()) {
    fail("the UTF-16 text has half a character at byte {}", valid + 2);
  }
  return {text.data(), written};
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
