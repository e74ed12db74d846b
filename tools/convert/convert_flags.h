// The flags of mini-convert, which include those of TensorFlow's tflite_convert.
#pragma once

#include "tools/cli/command.h"
#include "tools/convert/converter.h"

namespace mini::convert {

struct CommandOptions {
  ConvertOptions conversion;
  std::string cArrayPath;
  std::string opResolverPath;
  std::string headerPath;
  std::string testVectorsPath;
  std::string cSymbol;
  std::string pagePath;
  bool quiet = false;
  bool reportsJson = false;
};

// Those that choose the model, its inputs and its outputs.
void addModelFlags(Command& command, ConvertOptions& options);
void addConvertFlags(Command& command, CommandOptions& options);
void addQuantizationFlags(Flags& flags, QuantizationOptions& options);

// Once the flags are read. Throws an Error if they ask for another target too.
void implyMicroTarget(CommandOptions& options);

}  // namespace mini::convert
