// How the names in a declaration are spelt in C++.
#pragma once

#include "tools/op_tables/declarations.h"

namespace op_tables {

std::string join(const Strings& pieces, const std::string& separator = ", ");

// "conv_2d" gives "Conv2d", and "NextIteration.Sink" gives "NextIterationSink".
std::string pascalCase(const std::string& name);

// "while" gives "while_", and "NextIteration.Sink" gives "NextIteration_Sink".
std::string identifier(std::string name);

// "tf" and "Add", of "tf.Add".
std::string dialectOf(const std::string& opName);
std::string shortNameOf(const std::string& opName);

}  // namespace op_tables
