// TensorFlow's passes that mini-ir leaves out on purpose.
#pragma once

#include <string_view>

namespace mini {

// Throws an Error that says so for the name of a pass for TPUs or tf.data.
void refuseLeftOutPass(std::string_view name);

}  // namespace mini
