// Turns a Keras file into tf ops. Nothing in the file is executed.
#pragma once

#include "importers/keras/model_file.h"
#include "ir/operation.h"

namespace mini::keras {

inline constexpr std::string_view kSignature = "serving_default";

struct Interface {
  // Names of the model's inputs and outputs, or of layers at which to cut it. None means its own.
  std::vector<std::string> inputNames;
  // None, or one for each input. An empty entry keeps the input's own shape.
  std::vector<std::optional<Dims>> inputShapes;
  std::vector<std::string> outputNames;
};

// A module with that one signature, as the converter takes it from a SavedModel.
// Throws an Error.
Operation& importModel(Context& context, const ModelFile& file, const Interface& interface);

}  // namespace mini::keras
