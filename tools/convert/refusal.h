// Tells the user of every node that cannot be converted, and what can be done about them.
#pragma once

#include "tools/convert/converter.h"

namespace mini::convert {

// Looks through a module that has been through the pipeline. False after reporting one error.
bool checkConvertible(Operation& module, const ConvertOptions& options);

}  // namespace mini::convert
