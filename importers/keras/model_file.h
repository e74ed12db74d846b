// The containers in which Keras saves a model: each gives a config, a version and a file of
// weights.
#pragma once

#include "importers/keras/hdf5.h"
#include "importers/keras/json.h"

namespace mini::keras {

struct ModelFile {
  Json config;
  bool isKeras3 = true;
  bool isOfTheano = false;
  hdf5::Object weights;
  // Reads another file of a .keras model, or throws an Error. Empty for the other containers.
  std::function<Buffer(std::string_view name)> readPart;
};

// By the first bytes: HDF5, a zip archive, or the JSON of a model.
bool looksLikeKeras(std::string_view bytes);
// An unzipped .keras file.
bool isKerasFolder(const std::string& path);

// `weightsPath` goes with a JSON config, and may stand in for the weights of a whole model.
ModelFile openModel(const Buffer& file, const std::string& weightsPath);
ModelFile openModelFolder(const std::string& path, const std::string& weightsPath);

}  // namespace mini::keras
