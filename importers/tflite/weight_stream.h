// Writes weights to their places in a file, without ever holding them all.
#pragma once

#include "ir/support/files.h"

namespace mini::tflite {

struct PlacedBytes {
  size_t position = 0;  // from the start of the stream
  Buffer bytes;
  bool startsWeight = false;  // so what the pieces before it read is no longer needed
};

// The pieces are in order and do not overlap; gaps become zeros. Deferred pieces are computed into
// reused memory, on a second thread while earlier ones are written. The pages of mapped inputs are
// given back on the way.
void streamPieces(Span<PlacedBytes> pieces, Output& output);

}  // namespace mini::tflite
