// Reading and writing protobuf fields. Protobuf's coded streams handle the varints; the framing is
// done on views, which neither copy bytes nor stop at 2 GB.
#include "importers/protobuf/wire.h"

#include <google/protobuf/io/coded_stream.h>

#include <bit>

namespace mini::wire {
namespace {

using google::protobuf::io::CodedInputStream;
using google::protobuf::io::CodedOutputStream;

constexpr size_t kLongestVarint = 10;
constexpr uint64_t kLargestFieldNumber = (1 << 29) - 1;
constexpr size_t kLargestCopiedBuffer = 1024;

// Out of line, so that what calls it is small enough to be inlined.
[[noreturn, gnu::noinline]] void failMalformed(const char* problem) { throw Malformed(problem); }

std::string_view takeBytes(std::string_view& bytes, uint64_t size) {
  if (size > bytes.size()) failMalformed("a field runs past the end of its message");
  const std::string_view taken = bytes.substr(0, size);
  bytes.remove_prefix(size);
  return taken;
}

uint64_t takeNumber(std::string_view& bytes, Kind kind) {
  if (kind == Kind::Varint) return takeVarint(bytes);
  const std::string_view taken = takeBytes(bytes, kind == Kind::Fixed32 ? 4 : 8);
  uint64_t bits = 0;
  std::memcpy(&bits, taken.data(), taken.size());
  return bits;
}

}  // namespace

uint64_t takeLongVarint(std::string_view& bytes) {
  CodedInputStream stream(reinterpret_cast<const uint8_t*>(bytes.data()),
                          static_cast<int>(std::min(bytes.size(), kLongestVarint)));
  uint64_t value = 0;
  if (!stream.ReadVarint64(&value)) failMalformed("a number runs past the end of its message");
  bytes.remove_prefix(stream.CurrentPosition());
  return value;
}

Field takeField(std::string_view& bytes) {
  const uint64_t tag = takeVarint(bytes);
  const uint64_t number = tag >> 3;
  if (number == 0 || number > kLargestFieldNumber) failMalformed("a field has no valid number");
  Field field;
  field.number = static_cast<uint32_t>(number);
  field.kind = static_cast<Kind>(tag & 7);
  switch (field.kind) {
    case Kind::Bytes:
      field.bytes = takeBytes(bytes, takeVarint(bytes));
      return field;
    case Kind::Varint:
    case Kind::Fixed32:
    case Kind::Fixed64:
      field.bits = takeNumber(bytes, field.kind);
      return field;
  }
  failMalformed("a field has an unknown wire type");
}

void Field::forEachNumber(Kind element, FunctionRef<void(uint64_t)> visit) const {
  if (kind == element) return visit(bits);
  if (kind != Kind::Bytes) failMalformed("a number has the wrong wire type");
  for (std::string_view rest = bytes; !rest.empty();) visit(takeNumber(rest, element));
}

Field find(std::string_view message, uint32_t number) {
  Field found;
  for (const Field& field : Fields(message)) {
    if (field.number == number) found = field;
  }
  return found;
}

std::vector<std::string_view> findAll(std::string_view message, uint32_t number) {
  std::vector<std::string_view> found;
  for (const Field& field : Fields(message)) {
    if (field.number == number) found.push_back(field.bytes);
  }
  return found;
}

Entry readEntry(std::string_view entry) {
  Entry result;
  for (const Field& field : Fields(entry)) {
    if (field.number == 1) result.key = field.bytes;
    if (field.number == 2) result.value = field.bytes;
  }
  return result;
}

std::vector<Entry> readMap(std::string_view message, uint32_t number) {
  std::vector<Entry> entries;
  for (const Field& field : Fields(message)) {
    if (field.number == number) entries.push_back(readEntry(field.bytes));
  }
  std::reverse(entries.begin(), entries.end());
  std::stable_sort(entries.begin(), entries.end(),
                   [](const Entry& a, const Entry& b) { return a.key < b.key; });
  const auto sameKey = [](const Entry& a, const Entry& b) { return a.key == b.key; };
  entries.erase(std::unique(entries.begin(), entries.end(), sameKey), entries.end());
  return entries;
}

void appendVarint(std::string& bytes, uint64_t value) {
  uint8_t encoded[kLongestVarint];
  const uint8_t* end = CodedOutputStream::WriteVarint64ToArray(value, encoded);
  bytes.append(reinterpret_cast<const char*>(encoded), end - encoded);
}

void Writer::start(uint32_t number, Kind kind) {
  appendVarint(bytes_, number << 3 | static_cast<uint32_t>(kind));
}

Writer& Writer::integer(uint32_t number, int64_t value) {
  start(number, Kind::Varint);
  appendVarint(bytes_, static_cast<uint64_t>(value));
  return *this;
}

Writer& Writer::floating(uint32_t number, float value) {
  start(number, Kind::Fixed32);
  uint8_t encoded[sizeof(float)];
  CodedOutputStream::WriteLittleEndian32ToArray(std::bit_cast<uint32_t>(value), encoded);
  return append({reinterpret_cast<const char*>(encoded), sizeof(encoded)});
}

Writer& Writer::string(uint32_t number, std::string_view bytes) {
  start(number, Kind::Bytes);
  appendVarint(bytes_, bytes.size());
  return append(bytes);
}

Writer& Writer::buffer(uint32_t number, const Buffer& bytes) {
  if (bytes.size() <= kLargestCopiedBuffer) return string(number, bytes.view());
  start(number, Kind::Bytes);
  appendVarint(bytes_, bytes.size());
  insertions_.push_back({bytes_.size(), bytes});
  insertedSize_ += bytes.size();
  return *this;
}

Writer& Writer::message(uint32_t number, const Writer& message) {
  start(number, Kind::Bytes);
  appendVarint(bytes_, message.size());
  return append(message);
}

Writer& Writer::entry(uint32_t number, std::string_view key, const Writer& value) {
  return message(number, Writer().string(1, key).message(2, value));
}

Writer& Writer::append(std::string_view fields) {
  bytes_.append(fields);
  return *this;
}

Writer& Writer::append(const Writer& fields) {
  for (const Insertion& insertion : fields.insertions_) {
    insertions_.push_back({bytes_.size() + insertion.offset, insertion.bytes});
  }
  insertedSize_ += fields.insertedSize_;
  return append(fields.bytes_);
}

void Writer::writeTo(Output& output) const {
  const std::string_view own = bytes_;
  size_t written = 0;
  for (const Insertion& insertion : insertions_) {
    output.write(own.substr(written, insertion.offset - written));
    output.write(insertion.bytes.computed().view());
    written = insertion.offset;
  }
  output.write(own.substr(written));
}

std::string Writer::toString() const {
  if (insertions_.empty()) return bytes_;
  std::string result;
  Output output = Output::toString(result);
  output.reserve(size());
  writeTo(output);
  output.commit();
  return result;
}

}  // namespace mini::wire
