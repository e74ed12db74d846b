// Writes IR as MLIR text, byte for byte as TensorFlow does.
#pragma once

#include <string>

#include "ir/support/files.h"
#include "ir/syntax.h"

namespace mini {

struct PrintOptions {
  Syntax syntax = Syntax::Current;
  bool generic = false;     // no custom syntax; for IR that may be invalid, too
  bool debugInfo = false;   // locations
  bool localScope = false;  // no aliases
  int64_t elideElementsAbove = -1;
  int64_t hexElementsAbove = 100;  // -1 is never
  // Without `debugInfo`: if set, locations are printed too, but for plain places in this file.
  std::string_view locationsOutside;
};

// Ends with a newline.
void print(Operation& op, Output& output, const PrintOptions& options = {});
std::string toText(Operation& op, const PrintOptions& options = {});

}  // namespace mini
