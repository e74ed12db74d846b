// Protobuf's wire format, read as views into the message's bytes and written without copying
// weights.
#pragma once

#include <string>
#include <vector>

#include "ir/support/error.h"
#include "ir/support/files.h"

namespace mini::wire {

enum class Kind : uint8_t { Varint = 0, Fixed64 = 1, Bytes = 2, Fixed32 = 5 };

// What every reader here throws for bytes that are no message.
class Malformed : public Error {
 public:
  using Error::Error;
};

uint64_t takeLongVarint(std::string_view& bytes);

// Removes a varint from the front of `bytes`.
inline uint64_t takeVarint(std::string_view& bytes) {
  if (bytes.empty() || bytes[0] & 0x80) return takeLongVarint(bytes);
  const uint64_t value = static_cast<uint8_t>(bytes[0]);
  bytes.remove_prefix(1);
  return value;
}

struct Field {
  uint32_t number = 0;  // zero if the field is absent
  Kind kind = Kind::Varint;
  uint64_t bits = 0;       // of a number
  std::string_view bytes;  // of a string, a message or packed numbers

  explicit operator bool() const { return number != 0; }
  int64_t integer() const { return static_cast<int64_t>(bits); }
  bool boolean() const { return bits != 0; }
  // Visits the bits of each number in one occurrence of a repeated field, packed or not.
  void forEachNumber(Kind element, FunctionRef<void(uint64_t)> visit) const;
};

// Removes a field from the front of `bytes`.
Field takeField(std::string_view& bytes);

// `for (const Field& field : Fields(message))` visits the fields in the order of the bytes.
class Fields {
 public:
  class Iterator {
   public:
    explicit Iterator(std::string_view bytes) : rest_(bytes) { ++*this; }
    const Field& operator*() const { return field_; }
    void operator++() { field_ = rest_.empty() ? Field() : takeField(rest_); }
    bool operator!=(std::nullptr_t) const { return field_.number != 0; }

   private:
    std::string_view rest_;
    Field field_;
  };

  explicit Fields(std::string_view message) : message_(message) {}
  Iterator begin() const { return Iterator(message_); }
  std::nullptr_t end() const { return nullptr; }

 private:
  std::string_view message_;
};

// The last field of that number. An absent one reads as zero or as nothing.
Field find(std::string_view message, uint32_t number);
// The bytes of each occurrence of a repeated string or message.
std::vector<std::string_view> findAll(std::string_view message, uint32_t number);

// An entry of a map from strings to strings or messages.
struct Entry {
  std::string_view key;
  std::string_view value;
};
Entry readEntry(std::string_view entry);
// Sorted by key. Of two entries with one key, the later counts.
std::vector<Entry> readMap(std::string_view message, uint32_t number);

void appendVarint(std::string& bytes, uint64_t value);

// Builds one message. It writes every field that it is given, even a zero.
class Writer {
 public:
  Writer& integer(uint32_t number, int64_t value);
  Writer& floating(uint32_t number, float value);
  Writer& string(uint32_t number, std::string_view bytes);
  // Large buffers are only referred to, until the message is written out.
  Writer& buffer(uint32_t number, const Buffer& bytes);
  Writer& message(uint32_t number, const Writer& message);
  Writer& entry(uint32_t number, std::string_view key, const Writer& value);
  // Adds fields that are encoded already.
  Writer& append(std::string_view fields);
  Writer& append(const Writer& fields);

  size_t size() const { return bytes_.size() + insertedSize_; }
  void writeTo(Output& output) const;
  std::string toString() const;

 private:
  struct Insertion {
    size_t offset;  // in bytes_
    Buffer bytes;
  };
  void start(uint32_t number, Kind kind);

  std::string bytes_;
  std::vector<Insertion> insertions_;
  size_t insertedSize_ = 0;
};

}  // namespace mini::wire
