#include "importers/numpy/npz.h"

#include "importers/archive/zip.h"
#include "ir/support/allocator.h"
#include "ir/support/distinct_names.h"
#include "ir/support/error.h"

namespace mini::numpy {
namespace {

constexpr size_t kLongestName = 65535;

void namingFile(const std::string& path, FunctionRef<void()> read) {
  try {
    read();
  } catch (const Error& error) {
    fail("'{}' is a damaged or incomplete .npz file: {}", path, error.what());
  }
}

Buffer readSome(const std::string& path, zip::Stream& stream, size_t size) {
  storageSize(DType::U8, {static_cast<int64_t>(size)});
  Buffer bytes;
  namingFile(path, [&] { bytes = stream.read(size); });
  return bytes;
}

}  // namespace

std::vector<NamedReader> openArrays(const std::string& path) {
  const Buffer file = readFile(path);
  std::vector<NamedReader> arrays;
  if (isNpyFile(file.view())) {
    arrays.push_back({"arr_0", ArrayReader(fmt::format("'{}'", path), file)});
    return arrays;
  }
  if (!file.view().starts_with("PK")) {
    fail("'{}' is neither a .npy nor an .npz file; write it with numpy.save or numpy.savez", path);
  }
  zip::Archive archive;
  namingFile(path, [&] { archive = zip::read(file); });
  for (const zip::Member& member : archive.members) {
    std::string_view stem = member.name;
    if (stem.ends_with('/') || stem.starts_with("__MACOSX/")) continue;
    if (stem.ends_with(".npy")) stem.remove_suffix(4);
    const auto read = [path, stream = std::make_shared<zip::Stream>(member)](size_t size) {
      return readSome(path, *stream, size);
    };
    arrays.push_back({std::string(stem),
                      ArrayReader(fmt::format("'{}' of '{}'", stem, path), read, member.size)});
  }
  return arrays;
}

struct ArchiveWriter::State {
  zip::Writer writer;
  DistinctNames names;
};

ArchiveWriter::ArchiveWriter(Output& output) : state_(new State{zip::Writer(output)}) {}

ArchiveWriter::~ArchiveWriter() = default;

void ArchiveWriter::add(std::string_view name, const Tensor& tensor) {
  const std::string unique = state_->names.take(std::string(name.substr(0, kLongestName - 32)));
  std::string bytes;
  writeArray(tensor, [&](std::string_view piece) { bytes += piece; });
  state_->writer.add(zip::Member::of(unique + ".npy", Buffer::owning(std::move(bytes))));
}

void ArchiveWriter::finish() { state_->writer.finish(); }

}  // namespace mini::numpy
