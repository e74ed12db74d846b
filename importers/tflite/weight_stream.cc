// Cuts the pieces into batches, which two workers compute and write in turn.
#include "importers/tflite/weight_stream.h"

#include <bit>
#include <chrono>
#include <condition_variable>
#include <mutex>

#include "ir/support/mapping.h"
#include "ir/support/memory.h"
#include "ir/support/threads.h"

namespace mini::tflite {
namespace {

// Enough work to pay for a system call, yet little enough to be in the cache when it is written.
constexpr size_t kBatchBytes = size_t{512} << 10;
// Room to spare saves allocating again, but is not worth twice the memory of a huge weight.
constexpr size_t kLargestRoundedBatch = size_t{64} << 20;

// What is being prepared counts as this process's memory.
constexpr size_t kMostPreparedBytes = size_t{16} << 20;

// Often enough to keep the process small, yet too seldom to cost time.
constexpr size_t kBytesBetweenReleases = size_t{8} << 20;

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
    size_t size = 0;
    for (; count < rest.size() && needed_ < kBatchBytes && size < kBytesBetweenReleases; ++count) {
      if (rest[count].bytes.isDeferred()) needed_ += scratchSize(rest[count].bytes);
      size += rest[count].bytes.size();
    }
    pieces_ = rest.first(count);
    rest = rest.dropFirst(count);
  }

  bool empty() const { return pieces_.empty(); }

  bool startsWeight() const {
    return std::any_of(pieces_.begin(), pieces_.end(),
                       [](const PlacedBytes& piece) { return piece.startsWeight; });
  }
  size_t position() const { return pieces_.front().position; }

  void compute() {
    if (needed_ > capacity_) {
      scratch_.reset();
      capacity_ = needed_ > kLargestRoundedBatch ? needed_ : std::bit_ceil(needed_);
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

  void prepare(const Output& output, size_t streamStart) const {
    const size_t start = pieces_.front().position;
    const size_t end = pieces_.back().position + pieces_.back().bytes.size();
    output.prepare(streamStart + start, std::min(end - start, kMostPreparedBytes));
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

// Hands out batches in order, and has them written in that order. A worker writes what it has
// just computed, from its own cache, while the other computes. Where writing is the slower, as in
// a virtual machine that has yet to be given its memory, the other also prepares its part of the
// file.
class Stream {
 public:
  Stream(Span<PlacedBytes> pieces, Output& output)
      : rest_(pieces), output_(output), start_(output.bytesWritten()) {}

  void work() {
    try {
      Batch batch;
      while (writeNext(batch)) {
      }
    } catch (...) {
      const std::lock_guard lock(mutex_);
      hasFailed_ = true;
      turnChanged_.notify_all();
      throw;
    }
  }

 private:
  using Clock = std::chrono::steady_clock;
  static constexpr std::chrono::milliseconds kNotableWait{10};

  bool writeNext(Batch& batch) {
    std::unique_lock lock(mutex_);
    batch.takeFrom(rest_);
    if (batch.empty()) return false;
    const size_t turn = taken_++;
    const bool isWriteBound = waiting_ > kNotableWait + computing_ / 4;
    const bool releases =
        batch.position() >= lastRelease_ + kBytesBetweenReleases && batch.startsWeight();
    if (releases) lastRelease_ = batch.position();
    lock.unlock();
    if (releases) releasePages_();
    const Clock::time_point started = Clock::now();
    batch.compute();
    const Clock::time_point computed = Clock::now();
    if (isWriteBound) batch.prepare(output_, start_);

    const Clock::time_point ready = Clock::now();
    lock.lock();
    turnChanged_.wait(lock, [&] { return written_ == turn || hasFailed_; });
    computing_ += computed - started;
    waiting_ += Clock::now() - ready;
    if (hasFailed_) return false;
    lock.unlock();
    batch.write(output_, start_);

    lock.lock();
    ++written_;
    turnChanged_.notify_all();
    return true;
  }

  Span<PlacedBytes> rest_;
  Output& output_;
  size_t start_;
  std::function<void()> releasePages_ = mappedPagesReleaser();
  size_t lastRelease_ = 0;
  std::mutex mutex_;
  std::condition_variable turnChanged_;
  size_t taken_ = 0;
  size_t written_ = 0;
  bool hasFailed_ = false;
  Clock::duration computing_{};
  Clock::duration waiting_{};
};

}  // namespace

void streamPieces(Span<PlacedBytes> pieces, Output& output) {
  size_t deferredBytes = 0;
  for (const PlacedBytes& piece : pieces) {
    if (piece.bytes.isDeferred()) deferredBytes += piece.bytes.size();
  }
  if (!pieces.empty()) output.reserve(pieces.back().position + pieces.back().bytes.size());
  // Writing is serial, so more than two workers would only wait.
  const size_t workers = deferredBytes >= 2 * kBatchBytes ? 2 : 1;
  Stream stream(pieces, output);
  parallelFor(workers, 1, [&](size_t /*begin*/, size_t /*end*/) { stream.work(); });
}

}  // namespace mini::tflite
