// Finds a tensor's bytes through the index, checks them, and joins the slices of a partitioned one.
#include "importers/saved_model/checkpoint.h"

#include "dialects/tf/data_types.h"
#include "importers/graphdef/messages.h"
#include "importers/protobuf/foreign_formats.h"
#include "importers/saved_model/model_directory.h"
#include "ir/support/crc32c.h"
#include "ir/support/limits.h"

namespace mini::saved_model {
namespace {

enum HeaderField : uint32_t { kNumShards = 1, kEndianness = 2 };
enum EntryField : uint32_t { kDataType = 1, kShape, kShard, kOffset, kSize, kChecksum, kSlices };

Dims shapeOf(std::string_view entry) {
  const std::optional<Dims> shape = graphdef::readShape(wire::find(entry, kShape).bytes);
  if (!shape || numElements(*shape) < 0) fail("it has no valid shape");
  return *shape;
}

Buffer withBytesSwapped(const Buffer& bytes, DType dtype) {
  const size_t width = byteSize(dtype) / (isComplex(dtype) ? 2 : 1);
  return Buffer::filled(bytes.size(), [&](char* swapped) {
    for (size_t at = 0; at < bytes.size(); at += width) {
      std::reverse_copy(bytes.data() + at, bytes.data() + at + width, swapped + at);
    }
  });
}

[[noreturn]] void failOnStrings() { fail("is damaged: its strings are cut short"); }

// The lengths as varints, a checksum of them, then the bytes. Checksums take each length as a
// number of 32 bits, in the byte order of the machine that wrote them.
std::vector<std::string_view> splitStrings(std::string_view bytes, size_t count, bool isBigEndian,
                                           uint32_t& crc) {
  if (count > bytes.size()) failOnStrings();
  std::vector<uint32_t> lengths(count);
  try {
    for (uint32_t& length : lengths) length = static_cast<uint32_t>(wire::takeVarint(bytes));
  } catch (const wire::Malformed&) {
    failOnStrings();
  }
  const Buffer words =
      Buffer::viewOf({reinterpret_cast<const char*>(lengths.data()), count * sizeof(uint32_t)});
  crc = crc32c(bytes, crc32c((isBigEndian ? withBytesSwapped(words, DType::U32) : words).view()));
  if (bytes.size() < sizeof crc) failOnStrings();
  bytes.remove_prefix(sizeof crc);
  std::vector<std::string_view> strings;
  for (const uint32_t length : lengths) {
    if (length > bytes.size()) failOnStrings();
    strings.push_back(bytes.substr(0, length));
    bytes.remove_prefix(length);
  }
  return strings;
}

// An error's text follows the shard's path.
Tensor readFromShard(const Buffer& shard, std::string_view entry, DType dtype, DimsRef shape,
                     bool isBigEndian) {
  const uint64_t offset = wire::find(entry, kOffset).bits;
  const uint64_t size = wire::find(entry, kSize).bits;
  if (offset > shard.size() || size > shard.size() - offset) fail("is cut short");
  const auto verify = [&](uint32_t crc) {
    if (maskChecksum(crc) == wire::find(entry, kChecksum).bits) return;
    fail("is damaged: the checksum does not match");
  };

  const Buffer bytes = shard.slice(offset, size);
  const auto count = static_cast<uint64_t>(numElements(shape));
  if (dtype == DType::String) {
    uint32_t crc = 0;
    const std::vector<std::string_view> strings =
        splitStrings(bytes.view(), count, isBigEndian, crc);
    verify(crc);
    return Tensor::ofStrings(shape, strings);
  }
  if (count > size || count * byteSize(dtype) != size) {
    fail("has {} bytes for its {} elements", size, count);
  }
  verify(crc32c(bytes.view()));
  return Tensor(dtype, shape, isBigEndian ? withBytesSwapped(bytes, dtype) : bytes);
}

}  // namespace

Checkpoint::Checkpoint(Context& context, const std::string& prefix)
    : context_(context), indexPath_(prefix + ".index") {
  const Buffer index = readRegularFile(indexPath_);
  int64_t numShards = 0;
  try {
    if (!index.view().ends_with(kCheckpointMagic)) refuseStandIn(index.view(), "an index");
    entries_ = readSortedTable(index.view());
    const TableEntry* header = find("");
    if (!header) fail("it has no header");
    numShards = wire::find(header->value, kNumShards).integer();
    isBigEndian_ = wire::find(header->value, kEndianness).boolean();
  } catch (const Error& error) {
    fail("cannot read the checkpoint index {}: {}", indexPath_, error.what());
  }
  for (int64_t shard = 0; shard < numShards; ++shard) {
    const std::string path = fmt::format("{}.data-{:05}-of-{:05}", prefix, shard, numShards);
    shards_.push_back({path, readRegularFile(path)});
  }
}

const TableEntry* Checkpoint::find(std::string_view key) const {
  const auto isBefore = [](const TableEntry& entry, std::string_view k) { return entry.key < k; };
  const auto found = std::lower_bound(entries_.begin(), entries_.end(), key, isBefore);
  return found != entries_.end() && found->key == key ? &*found : nullptr;
}

Attribute Checkpoint::read(std::string_view key, std::string_view sliceSpec) const {
  try {
    const TableEntry* entry = key.empty() ? nullptr : find(key);
    if (!entry) fail("it is not there");
    const Type element =
        tf::typeOfDataType(context_, wire::find(entry->value, kDataType).integer());
    const DType dtype = element.storageDType();
    if (dtype > DType::String || element.isRef()) fail("a {} is no constant", element);
    const Slice wanted = Slice::fromSpec(sliceSpec, shapeOf(entry->value));
    const Tensor tensor = assemble(readPieces(*entry, wanted, dtype), wanted, dtype);
    return Attribute::dense(Type::tensor(wanted.sizes, element), tensor);
  } catch (const Error& error) {
    fail("cannot read '{}' from the checkpoint {}: {}", key, indexPath_, error.what());
  }
}

std::vector<Checkpoint::Piece> Checkpoint::readPieces(const TableEntry& entry, const Slice& wanted,
                                                      DType dtype) const {
  const Dims shape = shapeOf(entry.value);
  const std::vector<std::string_view> slices = wire::findAll(entry.value, kSlices);
  if (slices.empty()) return {{Slice::whole(shape), readStored(entry.value, dtype, shape)}};
  const int64_t width = dtype == DType::String ? sizeof(std::string_view) : byteSize(dtype);
  int64_t missing = numElements(wanted.sizes);
  if (missing > limits::kConstantBytes / width) {
    fail("its {} elements are past the limit of {} bytes", missing, limits::kConstantBytes);
  }
  std::vector<Piece> pieces;
  for (const std::string_view message : slices) {
    const Slice slice = Slice::fromMessage(message, shape);
    const int64_t shared = numElements(intersection(slice, wanted).sizes);
    if (shared == 0) continue;
    if (shared > missing) fail("its slices overlap");
    missing -= shared;
    const TableEntry* stored = find(sliceKey(entry.key, message));
    if (!stored) fail("one of its slices is not there");
    pieces.push_back({slice, readStored(stored->value, dtype, slice.sizes)});
  }
  if (missing > 0) fail("its slices do not cover it");
  return pieces;
}

Tensor Checkpoint::readStored(std::string_view entry, DType dtype, DimsRef shape) const {
  const uint64_t number = wire::find(entry, kShard).bits;
  if (number >= shards_.size()) fail("there is no shard {}", number);
  const Shard& shard = shards_[number];
  try {
    return readFromShard(shard.bytes, entry, dtype, shape, isBigEndian_);
  } catch (const Error& error) {
    // Weights may start with any bytes, so a shard is taken for something else only once it fails.
    refuseStandIn(shard.bytes.view(), fmt::format("the weights that belong in {}", shard.path));
    fail("{} {}", shard.path, error.what());
  }
}

Tensor Checkpoint::assemble(Span<Piece> pieces, const Slice& wanted, DType dtype) {
  if (pieces.size() == 1 && pieces[0].slice == wanted) return pieces[0].tensor;
  const int64_t count = numElements(wanted.sizes);

  // The pieces have as many elements as are wanted. If none comes twice, those are all of them.
  std::vector<bool> covered(count);
  const auto forEachRun = [&](FunctionRef<void(const Tensor&, size_t, size_t, size_t)> copy) {
    for (const Piece& piece : pieces) {
      forEachSharedRun(piece.slice, wanted, [&](size_t from, size_t to, size_t length) {
        for (size_t i = to; i < to + length; ++i) {
          if (covered[i]) fail("its slices overlap");
          covered[i] = true;
        }
        copy(piece.tensor, from, to, length);
      });
    }
  };
  if (dtype == DType::String) {
    std::vector<std::string_view> strings(count);
    forEachRun([&](const Tensor& source, size_t from, size_t to, size_t length) {
      for (size_t i = 0; i < length; ++i) strings[to + i] = source.stringAt(from + i);
    });
    return Tensor::ofStrings(wanted.sizes, strings);
  }
  const size_t width = byteSize(dtype);
  const auto fill = [&](char* joined) {
    forEachRun([&](const Tensor& source, size_t from, size_t to, size_t length) {
      std::memcpy(joined + to * width, source.bytes().data() + from * width, length * width);
    });
  };
  return Tensor(dtype, wanted.sizes, Buffer::filled(count * width, fill));
}

}  // namespace mini::saved_model
