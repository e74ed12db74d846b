// mini-opt as a function, so that a program can have one with ops and passes of its own.
#pragma once

#include "tools/cli/command.h"

namespace mini {

// `command` may have been given further dialects, passes and flags. Returns the exit code.
int runOpt(Command& command, int argc, char** argv);

}  // namespace mini
