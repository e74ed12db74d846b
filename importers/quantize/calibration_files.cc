#include "importers/quantize/calibration_files.h"

#include <filesystem>

#include "importers/numpy/npz.h"

namespace mini::quantize {
namespace {

namespace fs = std::filesystem;

std::vector<std::string> filesAt(const std::string& path) {
  std::error_code error;
  if (!fs::is_directory(path, error)) return {path};
  std::vector<std::string> files;
  for (fs::directory_iterator at(path, error), end; !error && at != end; at.increment(error)) {
    const fs::path& file = at->path();
    const bool isHidden = file.filename().string().starts_with('.');
    if (!isHidden && (file.extension() == ".npy" || file.extension() == ".npz"))
      files.push_back(file);
  }
  if (error) fail("cannot list '{}': {}", path, error.message());
  if (files.empty()) fail("'{}' has no .npy or .npz file", path);
  std::sort(files.begin(), files.end());
  return files;
}

void readFileOf(const std::string& signature, const std::string& path,
                FunctionRef<void(const Arrays&)> visit) {
  std::vector<numpy::NamedReader> readers = numpy::openArrays(path);
  Arrays arrays = {
      .origin = path, .signature = signature, .startsSequence = true, .holdsMany = true};
  for (numpy::NamedReader& named : readers) {
    numpy::ArrayReader& reader = named.reader;
    arrays.inputs.push_back(
        {named.name, reader.dtype(), reader.shape().toVector(), [&reader](int64_t rows) {
           return rows == Array::kWhole ? reader.readAll() : reader.readRows(rows);
         }});
  }
  visit(arrays);
}

}  // namespace

void readCalibration(const QuantizationOptions& options, FunctionRef<void(const Arrays&)> visit) {
  for (const std::string& given : options.calibration) {
    std::error_code error;
    const size_t equals = fs::exists(given, error) ? std::string::npos : given.find('=');
    const std::string signature = equals == std::string::npos ? "" : given.substr(0, equals);
    for (const std::string& path : filesAt(given.substr(equals + 1)))
      readFileOf(signature, path, visit);
  }
  for (size_t number = 0; options.nextSample; ++number) {
    const std::optional<CalibrationSample> sample = options.nextSample();
    if (!sample) return;
    Arrays arrays = {.origin = fmt::format("sample {}", number),
                     .signature = sample->signature,
                     .startsSequence = sample->startsSequence};
    for (const Tensor& input : sample->inputs) {
      arrays.inputs.push_back({sample->names.empty() ? "" : sample->names[arrays.inputs.size()],
                               input.dtype(), input.shape().toVector(),
                               [&input](int64_t /*rows*/) { return input; }});
    }
    visit(arrays);
  }
}

}  // namespace mini::quantize
