// Snappy's raw format, in which TensorFlow 1 compressed the blocks of some checkpoint indexes.
#pragma once

#include <string>

namespace mini::saved_model {

// Throws an Error if the bytes are malformed.
std::string uncompressSnappy(std::string_view bytes);

}  // namespace mini::saved_model
