#include "importers/numpy/npz.h"

#include <minizip/unzip.h>
#include <minizip/zip.h>

#include "ir/support/allocator.h"
#include "ir/support/error.h"

namespace mini::numpy {
namespace {

constexpr size_t kMostAtOnce = size_t{1} << 30;  // minizip counts in 32 bits
constexpr size_t kLongestName = 65535;
constexpr uint64_t kMostInflation = 1100;  // deflate cannot do better

// A file in memory, as minizip reads and writes it. What lies before `start` has been sent on.
struct MemoryFile {
  Buffer read;
  std::string written;
  uint64_t start = 0;
  uint64_t position = 0;

  static MemoryFile& of(void* stream) { return *static_cast<MemoryFile*>(stream); }
  uint64_t size() const { return read.size() + start + written.size(); }
  zlib_filefunc64_def functions();
};

zlib_filefunc64_def MemoryFile::functions() {
  return {
      .zopen64_file = [](void* self, const void*, int) { return self; },
      .zread_file = [](void*, void* stream, void* out, uLong size) -> uLong {
        MemoryFile& file = of(stream);
        if (file.position > file.read.size()) return 0;
        size = file.read.view().copy(static_cast<char*>(out), size, file.position);
        file.position += size;
        return size;
      },
      .zwrite_file = [](void*, void* stream, const void* bytes, uLong size) -> uLong {
        MemoryFile& file = of(stream);
        try {
          file.written.replace(file.position - file.start, size, static_cast<const char*>(bytes),
                               size);
        } catch (const std::exception&) {
          return 0;  // nothing may be thrown through C
        }
        file.position += size;
        return size;
      },
      .ztell64_file = [](void*, void* stream) -> ZPOS64_T { return of(stream).position; },
      .zseek64_file = [](void*, void* stream, ZPOS64_T offset, int origin) -> long {
        MemoryFile& file = of(stream);
        if (origin == ZLIB_FILEFUNC_SEEK_CUR) offset += file.position;
        file.position = offset + (origin == ZLIB_FILEFUNC_SEEK_END ? file.size() : 0);
        return file.position <= file.size() ? 0 : -1;
      },
      .zclose_file = [](void*, void*) { return 0; },
      .zerror_file = [](void*, void*) { return 0; },
      .opaque = this,
  };
}

class Unzip {
 public:
  Unzip(std::string path, const Buffer& bytes) : path_(std::move(path)), file_{bytes} {
    zlib_filefunc64_def functions = file_.functions();
    handle_ = unzOpen2_64("", &functions);
    check(handle_ != nullptr);
  }
  Unzip(const Unzip&) = delete;
  Unzip& operator=(const Unzip&) = delete;
  ~Unzip() { unzClose(handle_); }

  unzFile handle() const { return handle_; }
  void check(bool isSound) const {
    if (!isSound) fail("'{}' is a damaged or incomplete .npz file", path_);
  }

  void open(const unz64_file_pos& position, uint64_t size) {
    check(unzGoToFilePos64(handle_, &position) == UNZ_OK && unzOpenCurrentFile(handle_) == UNZ_OK);
    left_ = size;
  }

  Buffer read(size_t size) {
    size = std::min<uint64_t>(size, left_);
    storageSize(DType::U8, {static_cast<int64_t>(size)});
    return Buffer::filled(size, [&](char* out) {
      for (size_t done = 0; done < size;) {
        const int count =
            unzReadCurrentFile(handle_, out + done, std::min(size - done, kMostAtOnce));
        check(count > 0);
        done += count;
      }
      left_ -= size;
      if (size > 0 && left_ == 0) check(unzCloseCurrentFile(handle_) == UNZ_OK);  // the checksum
    });
  }

 private:
  std::string path_;
  MemoryFile file_;
  unzFile handle_ = nullptr;
  uint64_t left_ = 0;
};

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
  if (file.view().starts_with("PK\x05\x06")) return arrays;
  const Unzip directory(path, file);
  std::string name(kLongestName, '\0');
  for (int status = unzGoToFirstFile(directory.handle()); status != UNZ_END_OF_LIST_OF_FILE;
       status = unzGoToNextFile(directory.handle())) {
    unz_file_info64 info;
    unz64_file_pos position;
    directory.check(status == UNZ_OK && unzGetFilePos64(directory.handle(), &position) == UNZ_OK &&
                    unzGetCurrentFileInfo64(directory.handle(), &info, name.data(), name.size(),
                                            nullptr, 0, nullptr, 0) == UNZ_OK &&
                    info.uncompressed_size / kMostInflation <= file.size());
    std::string_view stem(name.data(), info.size_filename);
    if (stem.ends_with('/') || stem.starts_with("__MACOSX/")) continue;
    if (stem.ends_with(".npy")) stem.remove_suffix(4);
    const auto entry = std::make_shared<Unzip>(path, file);
    entry->open(position, info.uncompressed_size);
    arrays.push_back({std::string(stem), ArrayReader(
                                             fmt::format("'{}' of '{}'", stem, path),
                                             [entry](size_t size) { return entry->read(size); },
                                             info.uncompressed_size)});
  }
  return arrays;
}

struct ArchiveWriter::State {
  Output& output;
  MemoryFile file;
  zipFile handle = nullptr;
  std::map<std::string, int> repeats;

  // minizip goes back only within the entry that it is writing.
  void flush() {
    output.write(file.written);
    file.start += file.written.size();
    file.written.clear();
  }
  static void check(int status) {
    if (status != ZIP_OK) throw std::bad_alloc();
  }
};

ArchiveWriter::ArchiveWriter(Output& output) : state_(new State{output}) {
  zlib_filefunc64_def functions = state_->file.functions();
  state_->handle = zipOpen2_64("", APPEND_STATUS_CREATE, nullptr, &functions);
  if (!state_->handle) throw std::bad_alloc();
}

ArchiveWriter::~ArchiveWriter() {
  if (state_->handle) zipClose(state_->handle, nullptr);
}

void ArchiveWriter::add(std::string_view name, const Tensor& tensor) {
  const std::string stem(name.substr(0, kLongestName - 32));
  std::string unique = stem;
  while (!state_->repeats.try_emplace(unique).second) {
    unique = fmt::format("{}_{}", stem, ++state_->repeats[stem]);
  }
  constexpr uLong kUtf8Names = 1 << 11;
  const zip_fileinfo dated = {.tmz_date = {.tm_mday = 1, .tm_year = 1980}};
  const bool isLarge = tensor.size() > INT32_MAX / 16 || tensor.bytes().size() > INT32_MAX;
  State::check(zipOpenNewFileInZip4_64(state_->handle, (unique + ".npy").c_str(), &dated, nullptr,
                                       0, nullptr, 0, nullptr, 0, 0, 0, 0, 0, 0, nullptr, 0, 0,
                                       kUtf8Names, isLarge));
  writeArray(tensor, [&](std::string_view bytes) {
    for (; !bytes.empty(); bytes.remove_prefix(std::min(bytes.size(), kMostAtOnce))) {
      State::check(
          zipWriteInFileInZip(state_->handle, bytes.data(), std::min(bytes.size(), kMostAtOnce)));
    }
  });
  State::check(zipCloseFileInZip(state_->handle));
  state_->flush();
}

void ArchiveWriter::finish() {
  State::check(zipClose(std::exchange(state_->handle, nullptr), nullptr));
  state_->flush();
}

}  // namespace mini::numpy
