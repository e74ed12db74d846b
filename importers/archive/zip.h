// Zip archives in memory, through minizip.
#pragma once

#include <string>
#include <vector>

#include "ir/support/files.h"

namespace mini::zip {

inline constexpr uint64_t kInflatedBytes = uint64_t{1} << 32;

struct Member {
  // A member that is stored as it is.
  static Member of(std::string name, Buffer contents);

  // A view into the archive, possibly unaligned, unless the member is deflated. Throws an Error if
  // that is damaged, or would take more than `limit` bytes.
  Buffer contents(uint64_t limit = kInflatedBytes) const;
  // The same, but it also reads a stored member, to compare it with its checksum.
  Buffer checkedContents(uint64_t limit = kInflatedBytes) const;

  std::string name;
  uint64_t size = 0;  // of the contents
  Buffer stored;
  bool isDeflated = false;
  uint32_t checksum = 0;
  // These only pass from a reader to a writer.
  std::string comment;
  uint32_t dosTime = 0x210000;  // the start of 1980
  uint32_t fileAttributes = 0644 << 16;
  uint16_t madeBy = 0x314;  // on Unix
  bool hasUtf8Name = true;
};

// Reads a member a piece at a time, and compares it with its checksum at the end.
class Stream {
 public:
  explicit Stream(Member member) : member_(std::move(member)) {}

  // Fewer bytes only at the end. Throws an Error if the member is damaged.
  Buffer read(size_t size);

 private:
  Member member_;
  std::shared_ptr<void> inflater_;
  uint64_t position_ = 0;
  uint32_t checksum_ = 0;
};

struct Archive {
  // The last of that name, or null.
  const Member* find(std::string_view name) const;

  std::vector<Member> members;
  std::string comment;
};

// Whether the bytes end in an archive's directory. Anything may come before the archive.
bool endsInArchive(std::string_view bytes);

// Throws an Error if the archive is damaged, encrypted, or compressed otherwise than by deflating.
Archive read(const Buffer& file);

// Holds one member in memory at a time. `position` is where in its file the archive starts.
class Writer {
 public:
  explicit Writer(Output& output, size_t position = 0);
  Writer(const Writer&) = delete;
  Writer& operator=(const Writer&) = delete;
  ~Writer();

  void add(const Member& member);
  // Leaves the output uncommitted.
  void finish(const std::string& comment = "");

 private:
  struct State;
  std::unique_ptr<State> state_;
};

// Returns the archive's size.
size_t write(const Archive& archive, Output& output, size_t position = 0);

}  // namespace mini::zip
