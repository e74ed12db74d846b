// Gathers small writes for a file or a string.
#include "ir/support/files.h"
#include "ir/support/mapping.h"
#include "ir/support/output_file.h"

namespace mini {
namespace {

constexpr size_t kFileBufferSize = size_t{256} << 10;
constexpr size_t kStringBufferSize = 512;

}  // namespace

Output Output::toFile(const std::string& path) { return {new OutputFile(path), nullptr}; }

Output Output::toString(std::string& destination) { return {nullptr, &destination}; }

Output::Output(OutputFile* file, std::string* destination)
    : file_(file),
      destination_(destination),
      buffer_(new char[capacity()]),
      next_(buffer_.get()),
      end_(next_ + capacity()) {}

Output::~Output() = default;

size_t Output::capacity() const { return file_ ? kFileBufferSize : kStringBufferSize; }

void Output::reserve(size_t bytes) {
  const size_t coming = next_ - buffer_.get() + bytes;
  if (file_) return file_->reserve(coming);
  const size_t wanted = destination_->size() + coming;
  if (wanted <= destination_->capacity()) return;
  // Made anew, so that the advice comes before the first touch.
  std::string larger;
  larger.reserve(std::max(wanted, 2 * destination_->capacity()));
  preferHugePages(larger.data(), larger.capacity());
  *destination_ = std::move(larger.append(*destination_));
}

void Output::prepare(size_t position, size_t size) const {
  if (file_) file_->prepare(position, size);
}

void Output::send(std::string_view bytes) {
  flushed_ += bytes.size();
  if (file_) return file_->write(bytes);
  reserve(bytes.size());
  destination_->append(bytes);
}

void Output::flush() {
  const char* end = std::exchange(next_, buffer_.get());
  send({next_, static_cast<size_t>(end - next_)});
}

void Output::writeSlowly(std::string_view bytes) {
  flush();
  if (bytes.size() < capacity() / 4) return write(bytes);
  send(bytes);
}

void Output::commit() {
  flush();
  if (!file_) return;
  file_->finish();
  file_->replace(/*mayUndo=*/false);
}

}  // namespace mini
