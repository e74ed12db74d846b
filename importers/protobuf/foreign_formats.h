// Recognizes the files that people give us in place of a model. Each function throws an Error that
// says what the file is and what to do. `wanted` is what it should have been: "a .tflite file".
// They only guess, so ask them once a file has failed to parse.
#pragma once

#include <string_view>

namespace mini {

// The last bytes of a checkpoint's index.
inline constexpr std::string_view kCheckpointMagic = "\x57\xfb\x80\x8b\x24\x75\x47\xdb";

void refuseLfsPointer(std::string_view file, std::string_view wanted);

// What a download leaves in place of the file itself: a Git LFS pointer, an archive or a web page.
void refuseStandIn(std::string_view file, std::string_view wanted);

// A stand-in, or a model that is no graph (HDF5, .tflite, ONNX, a checkpoint, ...).
void refuseForeignFormat(std::string_view file);

}  // namespace mini
