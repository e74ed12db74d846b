// What each of TFLite Micro's reference kernels takes from the arena, on a 64-bit host.
#pragma once

#include "importers/tflite/model.h"

namespace mini::tflite::micro {

struct KernelMemory {
  int64_t persistent = 0;        // its options, its record and its tables
  std::vector<int64_t> scratch;  // each is planned with the tensors, and live during the op only
};

KernelMemory kernelMemory(const Model& model, const Subgraph& subgraph, const OperatorEntry& op);

// `names` has a space before and after each.
bool isListed(std::string_view names, std::string_view name);

}  // namespace mini::tflite::micro
