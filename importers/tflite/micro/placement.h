// Puts buffers into one stretch of memory, each at the lowest offset that is free while it lives.
#pragma once

#include "importers/tflite/micro/lifetimes.h"

namespace mini::tflite::micro {

class Placement {
 public:
  explicit Placement(int32_t endTime);

  // The lowest offset at which all of these are clear of what has been placed.
  int64_t lowestOffset(Span<Lifetime> parts) const;
  void place(const Lifetime& buffer, int64_t offset);

  int64_t height() const { return height_; }

 private:
  struct Placed {
    int32_t first;
    int32_t last;
    int64_t begin;
    int64_t end;
  };

  std::vector<std::vector<Placed>> byPeriod_;  // so that a search sees only its own times
  int64_t height_ = 0;
};

// The bytes that Micro's own planner needs: it takes the tensors that have offsets, and then the
// other buffers from the largest to the smallest. `offsets` has one for each tensor, or none.
int64_t heightInMicro(const Timeline& timeline, Span<int32_t> offsets);

}  // namespace mini::tflite::micro
