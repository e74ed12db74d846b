// A table is data blocks, an index block that points to them, and a footer that points to that.
#include "importers/saved_model/sorted_table.h"

#include "importers/protobuf/foreign_formats.h"
#include "importers/protobuf/wire.h"
#include "importers/saved_model/snappy.h"
#include "ir/support/crc32c.h"

namespace mini::saved_model {
namespace {

constexpr size_t kFooterSize = 48;
constexpr size_t kTrailerSize = 5;  // the kind of compression, and a checksum
// Of all keys, over the file's size. They share prefixes, which makes TensorFlow's 16 times
// shorter at most, and their blocks may be compressed.
constexpr size_t kKeyExpansion = 256;

enum Compression : char { kNone, kSnappy };

struct BlockHandle {
  uint64_t offset;
  uint64_t size;
};

uint32_t readFixed32(std::string_view bytes) {
  uint32_t number;
  std::memcpy(&number, bytes.data(), sizeof number);
  return number;
}

BlockHandle takeHandle(std::string_view& bytes) {
  const uint64_t offset = wire::takeVarint(bytes);
  return {offset, wire::takeVarint(bytes)};
}

// The block's entries, without the restart points that follow them.
std::string entriesOf(std::string_view file, BlockHandle handle) {
  if (handle.offset > file.size() || handle.size > file.size() ||
      handle.size + kTrailerSize > file.size() - handle.offset) {
    fail("a block lies outside the file");
  }
  const std::string_view block = file.substr(handle.offset, handle.size + kTrailerSize);
  const size_t checked = handle.size + 1;
  if (maskChecksum(crc32c(block.substr(0, checked))) != readFixed32(block.substr(checked))) {
    fail("the checksum of the block at offset {} is wrong", handle.offset);
  }
  const char compression = block[handle.size];
  if (compression != kNone && compression != kSnappy) fail("a block has an unknown compression");
  const std::string_view stored = block.substr(0, handle.size);
  std::string contents = compression == kSnappy ? uncompressSnappy(stored) : std::string(stored);
  if (contents.size() < 4) fail("a block is cut short");
  const uint64_t restarts = readFixed32(contents.substr(contents.size() - 4));
  if (4 * (restarts + 1) > contents.size()) fail("a block has too many restart points");
  contents.resize(contents.size() - 4 * (restarts + 1));
  return contents;
}

void appendEntries(std::string_view bytes, std::vector<TableEntry>& entries, size_t& keyBudget) {
  std::string key;
  while (!bytes.empty()) {
    const uint64_t shared = wire::takeVarint(bytes);
    const uint64_t unshared = wire::takeVarint(bytes);
    const uint64_t valueSize = wire::takeVarint(bytes);
    if (shared > key.size() || unshared > bytes.size() || valueSize > bytes.size() - unshared ||
        shared + unshared > keyBudget) {
      fail("an entry is malformed");
    }
    key.resize(shared);
    key += bytes.substr(0, unshared);
    keyBudget -= key.size();
    if (!entries.empty() && entries.back().key >= key) fail("its keys are not in order");
    entries.push_back({key, std::string(bytes.substr(unshared, valueSize))});
    bytes.remove_prefix(unshared + valueSize);
  }
}

}  // namespace

std::vector<TableEntry> readSortedTable(std::string_view file) {
  if (file.size() < kFooterSize || !file.ends_with(kCheckpointMagic)) {
    fail("it is cut short, or is no index");
  }
  std::string_view footer = file.substr(file.size() - kFooterSize);
  takeHandle(footer);  // of the metaindex block, which is empty
  size_t keyBudget = kKeyExpansion * file.size();
  std::vector<TableEntry> blocks;
  appendEntries(entriesOf(file, takeHandle(footer)), blocks, keyBudget);

  std::vector<TableEntry> entries;
  uint64_t end = 0;
  for (const TableEntry& block : blocks) {
    std::string_view value = block.value;
    const BlockHandle handle = takeHandle(value);
    if (handle.offset < end) fail("its blocks overlap");
    appendEntries(entriesOf(file, handle), entries, keyBudget);
    end = handle.offset + handle.size;
  }
  return entries;
}

}  // namespace mini::saved_model
