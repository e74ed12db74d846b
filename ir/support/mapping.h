// Files as memory, and the pages behind large buffers.
#pragma once

#include <optional>

#include "ir/support/buffer.h"

namespace mini {

// The first `size` bytes of an open file. Nothing if the system cannot map it.
std::optional<Buffer> mapFile(int descriptor, size_t size);

// A function, for any thread, that has the system take back the pages of the files that this thread
// has mapped. They stay valid, and return when they are read.
std::function<void()> mappedPagesReleaser();

// Copies the bytes, and gives their pages back to the system as it goes.
void moveBytes(std::string bytes, char* destination);

// Fresh memory comes much sooner in huge pages. This asks for them, where they fit in the range.
void preferHugePages(char* start, size_t size);

}  // namespace mini
