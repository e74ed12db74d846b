// The zip archive of labels and vocabularies that TFLite's metadata tools append to a model.
#pragma once

#include <string>

#include "importers/tflite/model.h"

namespace mini::tflite {

// The archive at the end of the model's file, as a zip file of its own. Empty if there is none.
std::string takeAssociatedFiles(const Buffer& file, const Model& model);

// Appends the archive, `position` bytes into a file, and returns its size. Throws an Error if it is
// none.
size_t placeAssociatedFiles(const Buffer& archive, size_t position, Output& output);

}  // namespace mini::tflite
