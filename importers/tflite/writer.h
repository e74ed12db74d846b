// Writes a module as a .tflite file.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "importers/tflite/micro/arena.h"
#include "ir/operation.h"
#include "ir/support/files.h"

namespace mini::tflite {

struct WriteOptions {
  bool builtinOps = true;
  // How a tf op is written: as a Flex op, else as a custom op. With neither, it is an error.
  bool selectTfOps = false;
  bool customOps = false;
  // Lays the file out as one over 2 GB, whatever its size.
  bool bufferOffsets = false;
  // Names tensors by number.
  bool stripDebugInfo = false;
  // Given if the file is for TFLite Micro.
  std::optional<MicroOptions> micro;
};

struct OperatorUse {
  std::string name;  // "CONV_2D", or a custom op's code
  bool isCustom = false;
  int version = 1;
  size_t count = 0;
};

struct WriteSummary {
  std::vector<OperatorUse> operators;  // in order of first use
  size_t operatorCount = 0;
  size_t fileSize = 0;
  std::string oldestRuntime;         // "1.14.0"; empty if no builtin op is used
  bool keepsRecurrentState = false;  // from one invocation to the next
  std::optional<MicroSummary> micro;
};

// Each function becomes a subgraph. Throws an Error, located if an op is at fault, for what a file
// cannot hold. Leaves the module as it is, and does not commit the output.
WriteSummary write(Operation& module, Output& output, const WriteOptions& options = {});

}  // namespace mini::tflite
