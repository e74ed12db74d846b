// Finds a SavedModel's files, and says what a directory is if it has none.
#include "importers/saved_model/model_directory.h"

#include <dirent.h>
#include <sys/stat.h>

#include <cerrno>
#include <climits>
#include <cstdlib>

#include "importers/protobuf/foreign_formats.h"
#include "importers/protobuf/text_proto.h"
#include "importers/saved_model/import.h"
#include "ir/support/input_log.h"
#include "ir/support/strings.h"

namespace mini::saved_model {
namespace {

constexpr std::string_view kMessageNames[] = {"saved_model.pb", "saved_model.pbtxt"};

constexpr std::string_view kCheckpointAdvice =
    "a checkpoint, which has weights but no computation: restore the model from it and call "
    "tf.saved_model.save(model, DIR)";

// Zero if nothing is there.
mode_t modeOf(const std::string& path) {
  struct stat status {};
  return ::stat(path.c_str(), &status) == 0 ? status.st_mode : 0;
}

// Right after the system call that could not reach the path.
[[noreturn]] void failToReach(const std::string& path) {
  if (errno == ENOENT || errno == ENOTDIR) fail("{} is missing", path);
  fail("{} is unreadable: {}", path, std::strerror(errno));
}

bool namesMessage(std::string_view path) {
  return Span<std::string_view>(kMessageNames).contains(path.substr(path.rfind('/') + 1));
}

// Empty if the directory has none.
std::string findMessage(const std::string& directory) {
  for (const std::string_view name : kMessageNames) {
    std::string path = fmt::format("{}/{}", directory, name);
    if (modeOf(path)) return path;
    if (errno != ENOENT) break;
  }
  return "";
}

std::vector<std::string> listDirectory(const std::string& path) {
  std::vector<std::string> names;
  DIR* directory = ::opendir(path.c_str());
  if (!directory) return names;
  while (const dirent* entry = ::readdir(directory)) {
    if (entry->d_name[0] != '.') names.emplace_back(entry->d_name);
  }
  ::closedir(directory);
  std::sort(names.begin(), names.end());
  return names;
}

// What a directory without a saved_model.pb holds instead, and what to do about it.
std::string adviceFor(const std::string& directory) {
  std::vector<std::string> nested;
  std::string advice;
  for (const std::string& name : listDirectory(directory)) {
    const std::string path = fmt::format("{}/{}", directory, name);
    if (!findMessage(path).empty()) nested.push_back(path);
    if (name == "saved_model.cpb") {
      return "; saved_model.cpb, the chunked form for graphs over 2 GB, is not supported";
    }
    if (name.ends_with(".keras") || name.ends_with(".h5")) {
      advice =
          fmt::format("; it holds the Keras file {}, which mini-convert takes as the model", path);
    } else if (name.ends_with(".index")) {
      advice = fmt::format("; it holds {}", kCheckpointAdvice);
    }
  }
  return nested.empty() ? advice : "; there are SavedModels in " + join(nested);
}

// No output may take the place of these, whether or not they are read.
void noteParts(const std::string& directory) {
  for (const char* name :
       {"fingerprint.pb", "keras_metadata.pb", "debug/saved_model_debug_info.pb"}) {
    InputLog::note(fmt::format("{}/{}", directory, name));
  }
  for (const char* folder : {"variables", "assets"}) {
    const std::string path = fmt::format("{}/{}/", directory, folder);
    for (const std::string& name : listDirectory(path)) InputLog::note(path + name);
  }
}

// Empty if there is no such file.
std::string resolve(const std::string& path) {
  char resolved[PATH_MAX];
  return ::realpath(path.c_str(), resolved) ? resolved : "";
}

}  // namespace

bool looksLikeSavedModel(const std::string& path) {
  return S_ISDIR(modeOf(path)) || namesMessage(path);
}

void refuseCheckpoint(const std::string& path) {
  const std::string_view extension = std::string_view(path).substr(path.rfind('.') + 1);
  const bool isShard = extension.starts_with("data-") && extension.find("-of-") == 10;
  if (isShard || (!modeOf(path) && modeOf(path + ".index"))) {
    fail("{} is part of {}", path, kCheckpointAdvice);
  }
}

Buffer readRegularFile(const std::string& path) {
  const mode_t mode = modeOf(path);
  if (!mode) failToReach(path);
  if (!S_ISREG(mode)) fail("{} is not a regular file", path);
  return readFile(path);
}

ModelDirectory::ModelDirectory(const std::string& path) : path_(path) {
  if (S_ISDIR(modeOf(path))) {
    while (path_.size() > 1 && path_.ends_with('/')) path_.pop_back();
    messagePath_ = findMessage(path_);
    if (messagePath_.empty()) {
      if (errno != ENOENT) failToReach(path_);
      fail("{} has no saved_model.pb or saved_model.pbtxt{}", path_, adviceFor(path_));
    }
    return;
  }
  if (!namesMessage(path)) {
    refuseCheckpoint(path);
    refuseForeignFormat(readRegularFile(path).view());
    fail("{} is not a SavedModel, which is a directory that holds a saved_model.pb", path);
  }
  messagePath_ = path;
  const size_t slash = path.rfind('/');
  path_ = slash == std::string::npos ? "." : path.substr(0, slash);
}

Buffer ModelDirectory::readMessage() const {
  noteParts(path_);
  const Buffer file = readRegularFile(messagePath_);
  try {
    const Buffer message = wire::readMessage("tensorflow.SavedModel", file);
    if (!wire::isMessage(message.view())) refuseForeignFormat(file.view());
    return message;
  } catch (const Error& error) {
    fail("cannot read {}: {}", messagePath_, error.what());
  }
}

Buffer ModelDirectory::readAsset(std::string_view relativePath) const {
  const auto refuse = [&](std::string_view note) {
    fail("the file '{}' lies outside the model's directory{}", relativePath, note);
  };
  if (relativePath.starts_with('/') || relativePath.find('\0') != std::string_view::npos ||
      Span<std::string>(splitAndTrim(relativePath, '/')).contains("..")) {
    refuse("");
  }
  const std::string path = fmt::format("{}/{}", path_, relativePath);
  const std::string resolved = resolve(path);
  if (resolved.empty()) failToReach(path);
  std::string root = resolve(path_ + "/");
  if (!root.ends_with('/')) root += '/';
  if (!resolved.starts_with(root)) refuse("\nnote: it is a link; copy the model with 'cp -rL'");
  const Buffer file = readRegularFile(resolved);
  refuseLfsPointer(file.view(), "the file itself");
  return file;
}

}  // namespace mini::saved_model
