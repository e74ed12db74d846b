#include "importers/archive/zip.h"

#include <minizip/unzip.h>
#include <minizip/zip.h>

#include "ir/support/error.h"

namespace mini::zip {
namespace {

constexpr uLong kIsEncrypted = 1;
constexpr uLong kHasUtf8Name = 1 << 11;
constexpr size_t kLargestStep = size_t{1} << 30;  // zlib counts in 32 bits
constexpr uint64_t kBestDeflation = 1032;

// What minizip takes for a file: `source` to read, or else `pending`, which starts at `start`.
struct Cursor {
  std::string_view source;
  std::string pending;
  uint64_t start = 0;
  uint64_t position = 0;
};

Cursor& cursorOf(void* stream) { return *static_cast<Cursor*>(stream); }

uLong readBytes(void* /*opaque*/, void* stream, void* bytes, uLong size) {
  Cursor& cursor = cursorOf(stream);
  const size_t count = cursor.source.copy(static_cast<char*>(bytes), size, cursor.position);
  cursor.position += count;
  return count;
}

// No exception may pass through minizip.
uLong writeBytes(void* /*opaque*/, void* stream, const void* bytes, uLong size) try {
  Cursor& cursor = cursorOf(stream);
  cursor.pending.replace(cursor.position - cursor.start, size, static_cast<const char*>(bytes),
                         size);
  cursor.position += size;
  return size;
} catch (const std::exception&) {
  return 0;
}

long seek(void* /*opaque*/, void* stream, ZPOS64_T offset, int origin) {
  Cursor& cursor = cursorOf(stream);
  const uint64_t end = cursor.start + cursor.source.size() + cursor.pending.size();
  if (origin == ZLIB_FILEFUNC_SEEK_CUR) offset += cursor.position;
  if (origin == ZLIB_FILEFUNC_SEEK_END) offset += end;
  if (offset < cursor.start || offset > end) return -1;
  cursor.position = offset;
  return 0;
}

zlib_filefunc64_def functionsFor(Cursor& cursor) {
  return {.zopen64_file = [](void* opaque, const void*, int) { return opaque; },
          .zread_file = readBytes,
          .zwrite_file = writeBytes,
          .ztell64_file = [](void*, void* stream) -> ZPOS64_T { return cursorOf(stream).position; },
          .zseek64_file = seek,
          .zclose_file = [](void*, void*) { return 0; },
          .zerror_file = [](void*, void*) { return 0; },
          .opaque = &cursor};
}

using Handle = std::unique_ptr<void, int (*)(void*)>;

Handle openToRead(Cursor& cursor) {
  zlib_filefunc64_def functions = functionsFor(cursor);
  return {unzOpen2_64("", &functions), unzClose};
}

void require(bool isIntact) {
  if (!isIntact) fail("the zip archive is truncated or damaged");
}

uint32_t checksumOf(std::string_view bytes, uint32_t before = 0) {
  return crc32_z(before, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
}

Member readMember(unzFile archive, const Buffer& file) {
  unz_file_info64 info{};
  require(unzGetCurrentFileInfo64(archive, &info, nullptr, 0, nullptr, 0, nullptr, 0) == UNZ_OK);
  Member member = {.name = std::string(info.size_filename, '\0'),
                   .size = info.uncompressed_size,
                   .isDeflated = info.compression_method == Z_DEFLATED,
                   .checksum = static_cast<uint32_t>(info.crc),
                   .comment = std::string(info.size_file_comment, '\0'),
                   .dosTime = static_cast<uint32_t>(info.dosDate),
                   .fileAttributes = static_cast<uint32_t>(info.external_fa),
                   .madeBy = static_cast<uint16_t>(info.version),
                   .hasUtf8Name = (info.flag & kHasUtf8Name) != 0};
  require(unzGetCurrentFileInfo64(archive, nullptr, member.name.data(), member.name.size(), nullptr,
                                  0, member.comment.data(), member.comment.size()) == UNZ_OK);
  if (info.flag & kIsEncrypted) fail("'{}' in the zip archive is encrypted", member.name);
  if (info.compression_method != 0 && !member.isDeflated) {
    fail("'{}' in the zip archive is compressed by method {}; store or deflate it", member.name,
         info.compression_method);
  }
  require(unzOpenCurrentFile2(archive, nullptr, nullptr, /*raw=*/1) == UNZ_OK);
  const uint64_t start = unzGetCurrentFileZStreamPos64(archive);
  unzCloseCurrentFile(archive);
  require(start <= file.size() && info.compressed_size <= file.size() - start);
  require(member.isDeflated ? member.size / kBestDeflation <= info.compressed_size
                            : member.size == info.compressed_size);
  member.stored = file.slice(start, info.compressed_size);
  return member;
}

std::shared_ptr<void> makeInflater(std::string_view deflated) {
  const std::shared_ptr<z_stream> stream(new z_stream{}, [](z_stream* done) {
    inflateEnd(done);
    delete done;
  });
  if (inflateInit2(stream.get(), -MAX_WBITS) != Z_OK) throw std::bad_alloc();
  stream->next_in = reinterpret_cast<Bytef*>(const_cast<char*>(deflated.data()));
  return stream;
}

bool inflateInto(z_stream& stream, size_t deflatedSize, char* out, size_t size) {
  const size_t end = stream.total_out + size;
  stream.next_out = reinterpret_cast<Bytef*>(out);
  for (int status = Z_OK; status == Z_OK && stream.total_out < end;) {
    stream.avail_in = std::min(deflatedSize - stream.total_in, kLargestStep);
    stream.avail_out = std::min(end - stream.total_out, kLargestStep);
    status = inflate(&stream, Z_NO_FLUSH);
  }
  return stream.total_out == end;
}

bool writeMember(zipFile archive, const Member& member) {
  const zip_fileinfo info = {.dosDate = member.dosTime, .external_fa = member.fileAttributes};
  const bool isLarge = std::max<uint64_t>(member.size, member.stored.size()) >= UINT32_MAX;
  int status = zipOpenNewFileInZip4_64(archive, member.name.c_str(), &info, nullptr, 0, nullptr, 0,
                                       member.comment.c_str(), member.isDeflated ? Z_DEFLATED : 0,
                                       Z_DEFAULT_COMPRESSION, /*raw=*/1, -MAX_WBITS, DEF_MEM_LEVEL,
                                       Z_DEFAULT_STRATEGY, nullptr, 0, member.madeBy,
                                       member.hasUtf8Name ? kHasUtf8Name : 0, isLarge);
  for (size_t at = 0; at < member.stored.size() && status == ZIP_OK; at += kLargestStep) {
    const std::string_view part = member.stored.view().substr(at, kLargestStep);
    status = zipWriteInFileInZip(archive, part.data(), part.size());
  }
  return status == ZIP_OK &&
         zipCloseFileInZipRaw64(archive, member.size, member.checksum) == ZIP_OK;
}

}  // namespace

Member Member::of(std::string name, Buffer contents) {
  const uint32_t checksum = checksumOf(contents.view());
  return {std::move(name), contents.size(), std::move(contents), false, checksum};
}

Buffer Member::contents(uint64_t limit) const {
  return isDeflated ? checkedContents(limit) : stored;
}

Buffer Member::checkedContents(uint64_t limit) const {
  if (isDeflated && size > limit) {
    fail("'{}' in the zip archive inflates to {} bytes; the limit is {}", name, size, limit);
  }
  return Stream(*this).read(size);
}

Buffer Stream::read(size_t size) {
  size = std::min<uint64_t>(size, member_.size - position_);
  bool isIntact = true;
  Buffer bytes;
  if (member_.isDeflated) {
    if (!inflater_) inflater_ = makeInflater(member_.stored.view());
    z_stream& inflater = *static_cast<z_stream*>(inflater_.get());
    bytes = Buffer::filled(size, [&](char* out) {
      isIntact = inflateInto(inflater, member_.stored.size(), out, size);
    });
  } else {
    bytes = member_.stored.slice(position_, size);
  }
  position_ += size;
  if (isIntact && size > 0) checksum_ = checksumOf(bytes.view(), checksum_);
  if (!isIntact || (position_ == member_.size && checksum_ != member_.checksum)) {
    fail("'{}' in the zip archive is damaged", member_.name);
  }
  return bytes;
}

const Member* Archive::find(std::string_view name) const {
  const auto found = std::find_if(members.rbegin(), members.rend(),
                                  [&](const Member& member) { return member.name == name; });
  return found == members.rend() ? nullptr : &*found;
}

bool endsInArchive(std::string_view bytes) {
  Cursor cursor = {.source = bytes};
  return openToRead(cursor) != nullptr;
}

Archive read(const Buffer& file) {
  Cursor cursor = {.source = file.view()};
  const Handle handle = openToRead(cursor);
  unz_global_info64 info{};
  // minizip takes a directory at the very start, as an empty archive has it, for none.
  if (!handle && file.view().starts_with("PK\5\6")) return {};
  require(handle && unzGetGlobalInfo64(handle.get(), &info) == UNZ_OK);
  Archive archive = {.comment = std::string(info.size_comment, '\0')};
  unzGetGlobalComment(handle.get(), archive.comment.data(), archive.comment.size());
  // Members that overlap could make a small file ask for any amount of work.
  uint64_t storedBytes = 0;
  for (uint64_t i = 0; i < info.number_entry; ++i) {
    require((i == 0 ? unzGoToFirstFile(handle.get()) : unzGoToNextFile(handle.get())) == UNZ_OK);
    archive.members.push_back(readMember(handle.get(), file));
    storedBytes += archive.members.back().stored.size();
    require(storedBytes <= file.size());
  }
  return archive;
}

struct Writer::State {
  // minizip goes back to a member's header, and no further.
  void pass(bool hasSucceeded) {
    if (!hasSucceeded) fail("cannot make a zip archive: out of memory, or a name is too long");
    output.write(cursor.pending);
    cursor.start += cursor.pending.size();
    cursor.pending.clear();
  }

  Output& output;
  Cursor cursor;
  Handle handle = {nullptr, [](void* open) { return zipClose(open, nullptr); }};
};

Writer::Writer(Output& output, size_t position)
    : state_(new State{output, {.start = position, .position = position}}) {
  zlib_filefunc64_def functions = functionsFor(state_->cursor);
  state_->handle.reset(zipOpen2_64("", APPEND_STATUS_CREATE, nullptr, &functions));
}

Writer::~Writer() = default;

void Writer::add(const Member& member) { state_->pass(writeMember(state_->handle.get(), member)); }

void Writer::finish(const std::string& comment) {
  state_->pass(zipClose(state_->handle.release(), comment.c_str()) == ZIP_OK);
}

size_t write(const Archive& archive, Output& output, size_t position) {
  const size_t before = output.bytesWritten();
  Writer writer(output, position);
  for (const Member& member : archive.members) writer.add(member);
  writer.finish(archive.comment);
  return output.bytesWritten() - before;
}

}  // namespace mini::zip
