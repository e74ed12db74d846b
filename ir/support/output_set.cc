#include "ir/support/output_set.h"

#include "ir/support/error.h"
#include "ir/support/output_file.h"

namespace mini {

Output& OutputSet::add(const std::string& path, const std::string& editedPath) {
  std::unique_ptr<Output> output(new Output(Output::toFile(path)));
  const OutputFile& file = *output->file_;
  for (const Entry& entry : entries_) {
    if (file.collidesWith(*entry.output->file_)) {
      fail("two outputs would both be written to '{}'",
           path == "-" ? entry.output->file_->path() : path);
    }
  }
  const std::string* input = file.existing() ? inputs_.find(*file.existing()) : nullptr;
  const bool mayBeInput = input && *input == editedPath && !file.isStream();
  if (!mayBeInput) checkIsNoInput(path, file.existing());
  entries_.push_back({std::move(output), mayBeInput});
  return *entries_.back().output;
}

void OutputSet::checkIsNoInput(const std::string& path, const struct stat* file) const {
  if (const std::string* input = file ? inputs_.find(*file) : nullptr) {
    fail("cannot write '{}': it is the input '{}'", path, *input);
  }
}

void OutputSet::checkMayAppend(const std::string& path) const {
  struct stat status {};
  if (stat(path.c_str(), &status) == 0) checkIsNoInput(path, &status);
}

void OutputSet::commit() {
  std::vector<Entry> entries = std::exchange(entries_, {});
  std::vector<OutputFile*> files;
  for (const auto& [output, mayBeInput] : entries) {
    files.push_back(output->file_.get());
    if (!mayBeInput) checkIsNoInput(files.back()->path(), files.back()->existing());
  }
  inputs_.checkUnchanged();

  // What can be taken back goes first, and standard output and its like last.
  for (int round = 0; round < 3; ++round) {
    for (size_t i = 0; i < files.size(); ++i) {
      if (files[i]->isStream() + files[i]->isInherited() == round) entries[i].output->flush();
    }
  }
  for (OutputFile* file : files) file->finish();
  size_t replaced = 0;
  try {
    for (; replaced < files.size(); ++replaced) {
      files[replaced]->replace(/*mayUndo=*/replaced + 1 < files.size());
    }
  } catch (...) {
    while (replaced > 0) files[--replaced]->undo();
    throw;
  }
}

}  // namespace mini
