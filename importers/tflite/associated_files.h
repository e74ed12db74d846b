// The zip archive of labels and vocabularies that TFLite's metadata tools append to a model.
#pragma once

#include <string>

namespace mini::tflite {

// The archive at the end of the file, as a zip file of its own. Empty if there is none.
std::string takeAssociatedFiles(std::string_view file);

// The archive as it must be written `position` bytes into a file. Throws an Error if it is none.
std::string placeAssociatedFiles(std::string_view archive, size_t position);

}  // namespace mini::tflite
