#include "importers/tflite/weight_stream.h"

#include "ir/support/memory.h"
#include "ir/support/threads.h"

namespace mini::tflite {
namespace {

// Enough work to pay for a thread, yet little enough to be in the cache when it is written.
constexpr size_t kBatchBytes = size_t{2} << 20;

size_t scratchSize(const Buffer& bytes) {
  constexpr size_t kCacheLine = 64;
  return (bytes.size() + kCacheLine - 1) / kCacheLine * kCacheLine;
}

// Consecutive pieces, with memory for those that must be computed.
class Batch {
 public:
  // Takes its pieces off the front of `rest`.
  void takeFrom(Span<PlacedBytes>& rest) {
    size_t count = 0;
    needed_ = 0;
    for (; count < rest.size() && needed_ < kBatchBytes; ++count) {
      if (rest[count].bytes.isDeferred()) needed_ += scratchSize(rest[count].bytes);
    }
    pieces_ = rest.first(count);
    rest = rest.dropFirst(count);
  }

  bool empty() const { return pieces_.empty(); }
  bool isWorthAThread() const { return needed_ >= kBatchBytes / 4; }

  void compute() {
    if (needed_ > capacity_) {
      scratch_.reset();
      capacity_ = std::max(needed_, 2 * kBatchBytes);
      scratch_.reset(static_cast<char*>(allocateMemory(capacity_)));
    }
    ready_.clear();
    char* next = scratch_.get();
    for (const PlacedBytes& piece : pieces_) {
      if (!piece.bytes.isDeferred()) {
        ready_.push_back(piece.bytes.view());
        continue;
      }
      piece.bytes.copyTo(next);
      ready_.emplace_back(next, piece.bytes.size());
      next += scratchSize(piece.bytes);
    }
  }

  void write(Output& output, size_t streamStart) const {
    for (size_t i = 0; i < pieces_.size(); ++i) {
      while (output.bytesWritten() < streamStart + pieces_[i].position) output.write('\0');
      output.write(ready_[i]);
    }
  }

 private:
  Span<PlacedBytes> pieces_;
  std::vector<std::string_view> ready_;
  std::unique_ptr<char, void (*)(void*)> scratch_ = {nullptr, std::free};
  size_t capacity_ = 0;
  size_t needed_ = 0;
};

}  // namespace

void streamPieces(Span<PlacedBytes> pieces, Output& output) {
  const size_t streamStart = output.bytesWritten();
  Batch current;
  Batch next;
  current.takeFrom(pieces);
  current.compute();
  while (!current.empty()) {
    next.takeFrom(pieces);
    parallelFor(2, next.isWorthAThread() ? 1 : 2, [&](size_t begin, size_t end) {
      if (begin == 0) current.write(output, streamStart);
      if (end == 2) next.compute();
    });
    std::swap(current, next);
  }
}

}  // namespace mini::tflite
