// Keeps an op's device on the ops that take its place.
#pragma once

#include "ir/rewrite_driver.h"

namespace mini::tf {

// applyRewrites, where each tf op that a rewrite makes gets the device of that rewrite's root.
bool applyKeepingDevices(Operation& root, const RewriteSet& rewrites, DriverOptions options = {});

}  // namespace mini::tf
