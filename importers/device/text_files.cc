// tf-init-text-file-to-import: tables get the contents of their files as constants.
#include "dialects/tf/ops.h"
#include "importers/saved_model/asset_contents.h"
#include "passes/pass.h"

namespace mini::saved_model {
namespace {

// A module could name any file, so only the assets of a directory that the user gives are read.
bool importTextFiles(Operation& root, PassInstance& pass) {
  const std::string directory(pass.option("tf-saved-model-dir"));
  root.walk([&](Operation& op) {
    if (!op.is(tf::InitializeTableFromTextFileV2)) return;
    importTextFile(op, [&](std::string_view path) {
      if (directory.empty()) fail("name its SavedModel in the option 'tf-saved-model-dir'");
      const std::string_view name = path.substr(path.rfind('/') + 1);
      return ModelDirectory(directory).readAsset(fmt::format("assets/{}", name));
    });
  });
  return true;
}

constexpr PassOption kTextFileOptions[] = {
    {"tf-saved-model-dir", "", "The SavedModel whose `assets` has the files"}};

}  // namespace

extern const Pass kInitTextFileToImport = {
    .name = "tf-init-text-file-to-import",
    .summary = "Replace the filling of a table from a text file by constants",
    .scope = Pass::Scope::Any,
    .options = kTextFileOptions,
    .run = importTextFiles,
};

}  // namespace mini::saved_model
