// Names come from files, and must not steer the terminal that shows them.
#pragma once

#include <string>
#include <string_view>

namespace mini {

// With each control byte, other than those that are `kept`, written as "\x1b".
std::string printable(std::string_view text, std::string_view kept = "");

}  // namespace mini
