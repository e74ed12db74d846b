#include "importers/keras/model_file.h"

#include <filesystem>

#include "importers/archive/zip.h"
#include "ir/support/files.h"

namespace mini::keras {
namespace {

constexpr std::string_view kConfig = "config.json";
constexpr std::string_view kMetadata = "metadata.json";
constexpr std::string_view kWeights = "model.weights.h5";
constexpr uint64_t kConfigBytes = uint64_t{1} << 28;

Json parseConfig(const Buffer& text) {
  if (text.size() > kConfigBytes) fail("the model's config has over {} bytes", kConfigBytes);
  return Json::parse(decodeText(text).view());
}

std::string_view firstString(const hdf5::Object& object, std::string_view attribute) {
  const auto strings = object.strings(attribute);
  return strings && !strings->empty() ? strings->front() : std::string_view();
}

// Keras 3 leaves its version out of to_json(), and every version before it puts it in.
ModelFile modelOf(Json config, std::string_view version, std::string_view backend,
                  hdf5::Object weights) {
  if (version.empty()) version = config["keras_version"].string("3");
  if (backend.empty()) backend = config["backend"].string("");
  if (!version.starts_with('2') && !version.starts_with('3')) {
    fail("this file is of Keras {}, and only those of Keras 2 and 3 are read", version);
  }
  const bool isKeras3 = version.starts_with('3');
  const bool isOfTheano = backend == "theano";
  return {std::move(config), isKeras3, isOfTheano, std::move(weights)};
}

hdf5::Object openWeights(const std::string& path) {
  const Buffer file = readFile(path);
  if (!hdf5::isHdf5(file.view())) fail("the weights in '{}' are not an HDF5 file", path);
  return hdf5::Object::rootOf(file);
}

ModelFile openHdf5(const Buffer& file, const std::string& weightsPath) {
  const hdf5::Object root = hdf5::Object::rootOf(file);
  const std::string_view config = firstString(root, "model_config");
  if (config.empty()) {
    fail(
        "this file has weights only, as save_weights() writes them; give the JSON of "
        "model.to_json() as the model and this file as --keras_weights_file, or use model.save()");
  }
  // Keras 3 never leaves its version out here, but other writers of the format do.
  const std::string_view version = firstString(root, "keras_version");
  return modelOf(parseConfig(file.slice(config)), version.empty() ? "2" : version,
                 firstString(root, "backend"),
                 weightsPath.empty() ? root : openWeights(weightsPath));
}

ModelFile openParts(const std::function<Buffer(std::string_view)>& part,
                    const std::string& weightsPath) {
  Json config = parseConfig(part(kConfig));
  const Json metadata = parseConfig(part(kMetadata));
  ModelFile file = modelOf(
      std::move(config), metadata["keras_version"].string(), "",
      weightsPath.empty() ? hdf5::Object::rootOf(part(kWeights)) : openWeights(weightsPath));
  file.readPart = part;
  return file;
}

ModelFile openArchive(const Buffer& file, const std::string& weightsPath) {
  const auto part = [archive = zip::read(file)](std::string_view name) {
    if (const zip::Member* member = archive.find(name)) {
      return name == kWeights ? member->contents() : member->checkedContents(kConfigBytes);
    }
    // Zipping the folder of a model puts its name before each member's.
    for (const zip::Member& member : archive.members) {
      if (member.name.ends_with("/" + std::string(name))) return member.contents();
    }
    fail("this zip archive is not a Keras model: it has no {}; unpack any other model", name);
  };
  return openParts(part, weightsPath);
}

}  // namespace

bool looksLikeKeras(std::string_view bytes) {
  if (hdf5::isHdf5(bytes) || bytes.starts_with("PK\3\4")) return true;
  // Past a byte-order mark and blanks. No GraphDef starts with a brace, as text or in binary.
  const size_t start = bytes.find_first_not_of(std::string_view("\xef\xbb\xbf\xff\xfe \t\r\0", 9));
  return start != std::string_view::npos && bytes[start] == '{';
}

bool isKerasFolder(const std::string& path) {
  std::error_code ignored;
  const std::filesystem::path folder = path;
  return exists(folder / kConfig, ignored) && exists(folder / kMetadata, ignored);
}

ModelFile openModel(const Buffer& file, const std::string& weightsPath) {
  if (hdf5::isHdf5(file.view())) return openHdf5(file, weightsPath);
  if (file.view().starts_with("PK")) return openArchive(file, weightsPath);
  Json config = parseConfig(file);
  if (config["class_name"].isNull()) fail("this JSON file is not the config of a Keras model");
  if (weightsPath.empty())
    fail("a Keras config has no weights; name them with --keras_weights_file");
  return modelOf(std::move(config), "", "", openWeights(weightsPath));
}

ModelFile openModelFolder(const std::string& path, const std::string& weightsPath) {
  return openParts(
      [path](std::string_view name) { return readFile(fmt::format("{}/{}", path, name)); },
      weightsPath);
}

}  // namespace mini::keras
