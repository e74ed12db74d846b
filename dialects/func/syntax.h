// The custom form of ops with Trait::Function, and the checks that all of them need.
#pragma once

#include "ir/syntax.h"

namespace mini {

// `private @name(%a: t {attributes}) -> (u {attributes}) attributes {...} {body}`.
void parseFunction(OpParser& parser, OpState& state);
void printFunction(OpPrinter& printer, Operation& op);

// That the type, the visibility, the signature's attributes and the first block agree.
bool verifyFunction(Operation& op);

}  // namespace mini
