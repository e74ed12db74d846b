// TensorFlow's device names.
#pragma once

#include <string>
#include <string_view>

namespace mini::graphdef {

// "/job:a/gpu:1" as "/job:a/device:GPU:1". A missing type is CPU and a missing number is 0, but an
// empty name stays empty. Throws an Error for what is no device name.
std::string completeDeviceName(std::string_view name);

}  // namespace mini::graphdef
