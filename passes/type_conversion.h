// Changes types throughout functions: of values, constants, type attributes and signatures.
#pragma once

#include "ir/operation.h"

namespace mini {

// Gives a type that is no function type, or itself to leave it.
using TypeConverter = FunctionRef<Type(Type)>;

// Converts the types of all that `root` is and nests. The ops stay, so the caller answers for their
// meaning the same. A constant keeps its bytes where its elements keep their width, and is cast
// otherwise, as integers wrap. Throws an Error for a constant that can be neither.
void convertTypes(Operation& root, TypeConverter convert);

}  // namespace mini
