// Puts ops that have a device into a launch.
#pragma once

#include "ir/operation.h"

namespace mini::tf_device {

enum class LaunchResults : uint8_t { All, Used };

// The ops follow each other in one block. They lose their device, which the launch gets. It gives
// all their results, or those that other ops use.
void wrapInLaunch(Span<Operation*> ops, LaunchResults which);

}  // namespace mini::tf_device
