// Reading whole files by mapping them, and writing files that appear whole or not at all.
#pragma once

#include <cstring>
#include <memory>
#include <string>
#include <string_view>

#include "ir/support/buffer.h"

namespace mini {

class OutputFile;

// "-" is standard input; pipes are read into memory. Throws an Error that names the path.
Buffer readFile(const std::string& path);

// Text as UTF-8 without a byte-order mark, from UTF-8 or UTF-16, with lines that end in LF or
// CRLF. Text that is so already is not copied.
Buffer decodeText(const Buffer& bytes);

// A buffered sink. A file takes its name only in commit(), so a failure leaves what was there
// before. Writes throw an Error that names the path. A command's files come from its OutputSet.
class Output {
 public:
  // "-" is standard output.
  static Output toFile(const std::string& path);
  static Output toString(std::string& destination);

  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;
  ~Output();

  // Large pieces go to the file directly, without passing through the buffer.
  void write(std::string_view bytes) {
    if (bytes.size() >= static_cast<size_t>(end_ - next_)) return writeSlowly(bytes);
    if (!bytes.empty()) std::memcpy(next_, bytes.data(), bytes.size());
    next_ += bytes.size();
  }
  void write(char byte) { write(std::string_view(&byte, 1)); }
  // `format` puts at most kShort bytes at the pointer that it gets, and returns their end.
  static constexpr ptrdiff_t kShort = 32;
  template <typename Format>
  void writeShort(const Format& format) {
    if (end_ - next_ < kShort) flush();
    next_ = format(next_);
  }

  // Announces that this many more bytes will follow, so that the disk can make room at once.
  void reserve(size_t bytes);
  // Has the system find memory for this part of what was reserved, which it would otherwise do as
  // the part is written. Any thread may call it, also while another writes.
  void prepare(size_t position, size_t size) const;

  size_t bytesWritten() const { return flushed_ + (next_ - buffer_.get()); }
  void commit();

 private:
  friend class OutputSet;
  Output(OutputFile* file, std::string* destination);
  size_t capacity() const;
  void writeSlowly(std::string_view bytes);
  void flush();
  void send(std::string_view bytes);

  std::unique_ptr<OutputFile> file_;
  std::string* destination_;
  size_t flushed_ = 0;
  std::unique_ptr<char[]> buffer_;
  char* next_;
  char* end_;
};

}  // namespace mini
