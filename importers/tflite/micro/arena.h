// The arena that TFLite Micro needs for a model, and what else a program must know to run it.
#pragma once

#include <string>
#include <vector>

#include "ir/type.h"

namespace mini::tflite {

struct Model;

struct MicroOptions {
  bool memoryPlan = false;
  int64_t maxArena = 0;  // 0 for no limit
};

struct MicroTensor {
  std::string name;
  Type type;
};

struct MicroSummary {
  // Enough for the reference kernels on a 64-bit host: as the file is, and with or without a plan.
  int64_t arenaBytes = 0;
  int64_t plannedArenaBytes = 0;
  int64_t unplannedArenaBytes = 0;
  bool hasPlan = false;
  size_t resourceVariables = 0;
  std::vector<MicroTensor> inputs;
  std::vector<MicroTensor> outputs;
};

// Adds a plan to the model if one is asked for. Throws an Error that lists the tensors at the peak
// if the arena is past the limit.
MicroSummary fitToArena(Model& model, const MicroOptions& options);

}  // namespace mini::tflite
