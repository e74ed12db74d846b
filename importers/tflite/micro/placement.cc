#include "importers/tflite/micro/placement.h"

namespace mini::tflite::micro {
namespace {

// A tensor that nothing uses has the time -1.
size_t periodOf(int32_t time) { return (time + 1) / 16; }

}  // namespace

Placement::Placement(int32_t endTime) : byPeriod_(periodOf(endTime) + 1) {}

int64_t Placement::lowestOffset(Span<Lifetime> parts) const {
  std::vector<std::pair<int64_t, int64_t>> barred;  // offsets strictly between the two
  for (const Lifetime& part : parts) {
    for (size_t period = periodOf(part.first); period <= periodOf(part.last); ++period) {
      for (const Placed& other : byPeriod_[period]) {
        const int32_t meeting = std::max(other.first, part.first);
        if (meeting > std::min(other.last, part.last) || periodOf(meeting) != period) continue;
        barred.emplace_back(other.begin - part.bytes, other.end);
      }
    }
  }
  std::sort(barred.begin(), barred.end());
  int64_t offset = 0;
  for (const auto& [after, before] : barred) {
    if (after >= offset) break;
    offset = std::max(offset, before);
  }
  return offset;
}

void Placement::place(const Lifetime& buffer, int64_t offset) {
  for (size_t period = periodOf(buffer.first); period <= periodOf(buffer.last); ++period) {
    byPeriod_[period].push_back({buffer.first, buffer.last, offset, offset + buffer.bytes});
  }
  height_ = std::max(height_, offset + buffer.bytes);
}

int64_t heightInMicro(const Timeline& timeline, Span<int32_t> offsets) {
  Placement placement(timeline.end);
  std::vector<std::pair<int64_t, size_t>> others;
  for (size_t i = 0; i < timeline.buffers.size(); ++i) {
    const Lifetime& buffer = timeline.buffers[i];
    if (buffer.bytes == 0) continue;
    if (i < offsets.size() && offsets[i] != kUnplanned) {
      placement.place(buffer, offsets[i]);
    } else {
      others.emplace_back(-buffer.bytes, timeline.buffers.size() - i);
    }
  }
  std::sort(others.begin(), others.end());
  for (const auto& other : others) {
    const Lifetime& buffer = timeline.buffers[timeline.buffers.size() - other.second];
    placement.place(buffer, placement.lowestOffset({buffer}));
  }
  return placement.height();
}

}  // namespace mini::tflite::micro
