// The sorted table, in LevelDB's format, that indexes a checkpoint.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace mini::saved_model {

struct TableEntry {
  std::string key;
  std::string value;
};

// In ascending order of keys. Throws an Error if the table is malformed or a checksum is wrong.
std::vector<TableEntry> readSortedTable(std::string_view file);

// Checksums are stored masked, so that data which holds checksums is still checked well.
constexpr uint32_t maskChecksum(uint32_t crc) { return ((crc >> 15) | (crc << 17)) + 0xa282ead8; }

}  // namespace mini::saved_model
