// Reads .tflite files, after verifying them.
#pragma once

#include <string>
#include <vector>

#include "ir/operation.h"
#include "ir/support/files.h"

namespace mini::tflite {

struct ReadOptions {
  // Names of tensors that stand in for the first subgraph's own inputs and outputs.
  std::vector<std::string> inputArrays;
  std::vector<std::string> outputArrays;
  // Drops the operators that no output depends on, even those with effects.
  bool pruneUnreachable = false;
  // Gives `tfl.external_const` ops, which name a buffer, in place of the weights.
  bool externalConstants = false;
};

// Whether the bytes carry the format's identifier.
bool isTfliteFile(std::string_view bytes);

// A module whose constants are views into `file`. Throws an Error if the file is damaged, or holds
// what the IR cannot express.
Operation& read(Context& context, const Buffer& file, const ReadOptions& options = {});

// Lists the file's tables and fields as text. Throws an Error if the file is damaged.
void dump(const Buffer& file, Output& output);

}  // namespace mini::tflite
