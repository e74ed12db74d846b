// The flags of mini-convert, which include those of TensorFlow's tflite_convert.
#pragma once

#include "tools/cli/command.h"
#include "tools/convert/converter.h"

namespace mini::convert {

struct CommandOptions {
  ConvertOptions conversion;
  std::string cArrayPath;
  std::string opResolverPath;
  bool quiet = false;
  bool reportsJson = false;
};

void addConvertFlags(Command& command, CommandOptions& options);

// "1,4:2" gives [1, 4] and [2]. A dynamic size is "?", "None" or -1; an empty entry is left open.
std::vector<std::optional<Dims>> parseInputShapes(std::string_view text);

}  // namespace mini::convert
