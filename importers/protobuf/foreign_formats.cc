// The signatures of other file formats, and what to tell someone who gives us one.
#include "importers/protobuf/foreign_formats.h"

#include "ir/support/error.h"
#include "ir/support/strings.h"

namespace mini {
namespace {

using namespace std::string_view_literals;

struct Format {
  size_t offset;
  std::string_view magic;
  std::string_view what;
  std::string_view advice;
};

constexpr std::string_view kUnpack = "unpack it, and give the model that is inside";
constexpr std::string_view kSave =
    "load it in TensorFlow, and export it as a SavedModel with model.export(DIR) or "
    "tf.saved_model.save(model, DIR)";
constexpr std::string_view kDownload = "download the raw file, not the page that shows it";
constexpr std::string_view kReadText = "mini-opt and mini-convert read it";
constexpr std::string_view kOnlyTensorFlow = "only TensorFlow's graphs and SavedModels are read";

constexpr Format kLfsPointer[] = {
    {0, "version https://git-lfs", "a Git LFS pointer", "fetch the real file with 'git lfs pull'"},
};

constexpr Format kWrappers[] = {
    {0, "PK\x03\x04", "a zip archive",
     "unpack it; a .keras file is read by mini-convert, in a build with the set `keras`"},
    {0, "\x1f\x8b", "a gzip archive", kUnpack},
    {257, "ustar\0"sv, "a tar archive", kUnpack},
    {257, "ustar  \0"sv, "a tar archive", kUnpack},
    {0, "<!DOCTYPE", "a web page", kDownload},
    {0, "<!doctype", "a web page", kDownload},
    {0, "<html", "a web page", kDownload},
};

constexpr Format kOtherFormats[] = {
    {0, "\x89HDF", "an HDF5 file (a Keras .h5 model)",
     "mini-convert reads it, in a build with the set `keras`"},
    {4, "TFL3", "a .tflite model", "read it with mini-translate --tflite-flatbuffer-to-mlir"},
    {0, "{", "a JSON document", kOnlyTensorFlow},
    {0, "ML\xefR", "MLIR bytecode", "print it as text, and read that with mini-opt"},
    {0, "module ", "MLIR text", kReadText},
    {0, "func.func ", "MLIR text", kReadText},
    {0, "model_checkpoint_path:", "the list of a folder's checkpoints", kSave},
};

// ONNX starts with its IR version as field 1, where a SavedModel has its own version, 1.
bool isOnnx(std::string_view file) {
  constexpr char kNewestVersion = 20;
  return file.size() > 2 && file[0] == '\x08' && file[1] > 2 && file[1] <= kNewestVersion;
}

[[noreturn]] void refuse(std::string_view what, std::string_view wanted, std::string_view advice) {
  fail("this is {}, not {}\nnote: {}", what, wanted, advice);
}

void refuseAnyOf(Span<Format> formats, std::string_view file, std::string_view wanted) {
  for (const Format& format : formats) {
    if (file.size() > format.offset && file.substr(format.offset).starts_with(format.magic)) {
      refuse(format.what, wanted, format.advice);
    }
  }
}

}  // namespace

void refuseLfsPointer(std::string_view file, std::string_view wanted) {
  refuseAnyOf(kLfsPointer, file, wanted);
}

void refuseStandIn(std::string_view file, std::string_view wanted) {
  refuseLfsPointer(file, wanted);
  refuseAnyOf(kWrappers, file, wanted);
  // Pages often open with blank lines.
  if (trim(file).starts_with('<')) refuseAnyOf(kWrappers, trim(file), wanted);
}

void refuseForeignFormat(std::string_view file) {
  constexpr std::string_view kWanted = "a TensorFlow graph";
  refuseStandIn(file, kWanted);
  refuseAnyOf(kOtherFormats, file, kWanted);
  if (file.ends_with(kCheckpointMagic)) {
    refuse("a checkpoint, which has only weights", kWanted, kSave);
  }
  if (isOnnx(file)) refuse("an ONNX model", kWanted, kOnlyTensorFlow);
}

}  // namespace mini
