// Files of arrays: NumPy's .npz, which is a zip of .npy files, or a .npy alone.
#pragma once

#include "importers/numpy/npy.h"
#include "ir/support/files.h"

namespace mini::numpy {

struct NamedReader {
  std::string name;  // without ".npy"; "arr_0" for a .npy file
  ArrayReader reader;
};

// In the file's order. Only headers are read, and the readers may take turns. Throws an Error that
// names the path.
std::vector<NamedReader> openArrays(const std::string& path);

// Writes an .npz without compression, holding one array in memory at a time.
class ArchiveWriter {
 public:
  explicit ArchiveWriter(Output& output);
  ArchiveWriter(const ArchiveWriter&) = delete;
  ArchiveWriter& operator=(const ArchiveWriter&) = delete;
  ~ArchiveWriter();

  // A name that is taken gets "_1", "_2" and so on.
  void add(std::string_view name, const Tensor& tensor);
  // Leaves the output uncommitted.
  void finish();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace mini::numpy
