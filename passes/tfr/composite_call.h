// Turns a composite op into a call of its definition.
#pragma once

#include "dialects/func/function.h"

namespace mini::tfr {

// `signature` is the definition itself if the library has no other. Throws an Error, changing
// nothing, if the op does not fit them.
void replaceByCall(Operation& op, Function definition, Function signature);

// An attribute as the constant for an argument of that type, or null if it cannot be one.
Attribute asArgument(Attribute value, Type type);

}  // namespace mini::tfr
