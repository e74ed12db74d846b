// Removes attributes by kind.
#pragma once

#include "ir/operation.h"

namespace mini::cleanup {

// Also from a function's arguments and results. Those that the op declares stay.
void removeAttributes(Operation& op, FunctionRef<bool(const NamedAttribute&)> shouldRemove);

// An initializer that is no longer marked as exported would never run. False after an error.
bool requireNoSessionInitializer(Operation& module);

}  // namespace mini::cleanup
