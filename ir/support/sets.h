// The optional parts of mini-ir, which MINI_IR_SETS chooses at build time.
#pragma once

#include <string>
#include <string_view>

namespace mini {

// Throws an Error if this build leaves out the set, which `what` needs.
void requireSet(std::string_view set, std::string_view what);

// To follow a message about an unknown name: a note that names the sets left out, or nothing.
std::string noteOnSetsLeftOut();

}  // namespace mini
