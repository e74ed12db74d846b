// Recognizes the files that people give us in place of a TensorFlow graph.
#pragma once

#include <string_view>

namespace mini {

// Throws an Error that says what the file is and what to do, if it is empty, a Git LFS pointer, an
// archive, a web page, or a model in another format (HDF5, .tflite, ONNX, a checkpoint, ...).
void refuseForeignFormat(std::string_view file);

}  // namespace mini
