// A zip archive is its files, a directory of them, and an end record. The last two hold offsets
// from the start of the enclosing file, which must change when the archive moves.
#include "importers/tflite/associated_files.h"

#include <cstring>
#include <optional>
#include <vector>

#include "ir/support/error.h"

namespace mini::tflite {
namespace {

constexpr std::string_view kFileMagic = "PK\3\4";
constexpr std::string_view kEntryMagic = "PK\1\2";
constexpr std::string_view kEndMagic = "PK\5\6";
constexpr size_t kEntrySize = 46;
constexpr size_t kEntryNameLength = 28;  // then the lengths of two more variable fields
constexpr size_t kEntryFileOffset = 42;
constexpr size_t kEndSize = 22;
constexpr size_t kEndDirectorySize = 12;
constexpr size_t kEndDirectoryOffset = 16;

template <typename T>
size_t numberAt(std::string_view bytes, size_t position) {
  T number;
  std::memcpy(&number, bytes.data() + position, sizeof number);
  return number;
}

struct Archive {
  size_t start = 0;                  // within the bytes
  size_t recordedStart = 0;          // as its offsets have it
  std::vector<size_t> offsetFields;  // within the bytes
};

std::optional<Archive> findArchive(std::string_view bytes) {
  if (bytes.size() < kEndSize) return std::nullopt;
  const size_t end = bytes.size() - kEndSize;
  if (!bytes.substr(end).starts_with(kEndMagic)) return std::nullopt;
  const size_t directorySize = numberAt<uint32_t>(bytes, end + kEndDirectorySize);
  const size_t recordedDirectory = numberAt<uint32_t>(bytes, end + kEndDirectoryOffset);
  if (directorySize > end) return std::nullopt;

  Archive archive = {.recordedStart = recordedDirectory,
                     .offsetFields = {end + kEndDirectoryOffset}};
  const size_t directory = end - directorySize;
  for (size_t entry = directory; entry < end;) {
    if (end - entry < kEntrySize || !bytes.substr(entry).starts_with(kEntryMagic)) {
      return std::nullopt;
    }
    archive.offsetFields.push_back(entry + kEntryFileOffset);
    archive.recordedStart =
        std::min(archive.recordedStart, numberAt<uint32_t>(bytes, entry + kEntryFileOffset));
    const size_t lengths = entry + kEntryNameLength;
    entry += kEntrySize;
    for (size_t i = 0; i < 3; ++i) entry += numberAt<uint16_t>(bytes, lengths + 2 * i);
  }
  const size_t filesSize = recordedDirectory - archive.recordedStart;
  if (filesSize > directory) return std::nullopt;
  archive.start = directory - filesSize;
  if (!bytes.substr(archive.start).starts_with(kFileMagic)) return std::nullopt;
  return archive;
}

std::string moved(std::string_view bytes, const Archive& archive, size_t position) {
  std::string copy(bytes.substr(archive.start));
  for (const size_t field : archive.offsetFields) {
    const auto offset =
        static_cast<uint32_t>(numberAt<uint32_t>(bytes, field) - archive.recordedStart + position);
    std::memcpy(copy.data() + field - archive.start, &offset, sizeof offset);
  }
  return copy;
}

}  // namespace

std::string takeAssociatedFiles(std::string_view file) {
  const std::optional<Archive> archive = findArchive(file);
  return archive ? moved(file, *archive, 0) : "";
}

std::string placeAssociatedFiles(std::string_view archive, size_t position) {
  const std::optional<Archive> found = findArchive(archive);
  if (!found) fail("the associated files are not a zip archive");
  if (position + archive.size() > UINT32_MAX) {
    fail("a model of over 4 GB cannot have associated files");
  }
  return moved(archive, *found, position);
}

}  // namespace mini::tflite
