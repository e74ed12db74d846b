// Finds a tensor's bytes through the index, checks them, and joins the slices of a partitioned one.
#include "importers/saved_model/checkpoint.h"

#include "dialects/tf/data_types.h"
#include "importers/graphdef/foreign_formats.h"
#include "importers/graphdef/messages.h"
#include "importers/saved_model/model_directory.h"
#include "ir/support/crc32c.h"
#include "ir/support/limits.h"

namespace mini::saved_model {
namespace {

enum HeaderField : uint32_t { kNumShards = 1, kEndianness = 2 };
enum EntryField : uint32_t { kDataType = 1, kShape, kShard, kOffset, kSize, kChecksum, kSlices };

Dims shapeOf(std::string_view entry) {
  const std::optional<Dims> shape = graphdef::readShape(wire::find(entry, kShape).bytes);
  const auto isNegative = [](int64_t size) { return size < 0; };
  if (!shape || std::any_of(shape->begin(), shape->end(), isNegative) || numElements(*shape) < 0) {
    fail("it has no valid shape");
  }
  return *shape;
}

// The lengths as varints, a checksum of them, then the bytes. Checksums take each length as a
// number of 32 bits.
std::vector<std::string_view> splitStrings(std::string_view bytes, size_t count, uint32_t& crc) {
  if (count > bytes.size()) fail("its strings are cut short");
  std::vector<uint32_t> lengths(count);
  for (uint32_t& length : lengths) length = static_cast<uint32_t>(wire::takeVarint(bytes));
  crc = crc32c(bytes, crc32c({reinterpret_cast<const char*>(lengths.data()), 4 * count}));
  if (bytes.size() < 4) fail("its strings are cut short");
  bytes.remove_prefix(4);
  std::vector<std::string_view> strings;
  for (const uint32_t length : lengths) {
    if (length > bytes.size()) fail("its strings are cut short");
    strings.push_back(bytes.substr(0, length));
    bytes.remove_prefix(length);
  }
  return strings;
}

Buffer withBytesSwapped(const Buffer& bytes, DType dtype) {
  const size_t width = byteSize(dtype) / (isComplex(dtype) ? 2 : 1);
  return Buffer::filled(bytes.size(), [&](char* swapped) {
    for (size_t at = 0; at < bytes.size(); at += width) {
      std::reverse_copy(bytes.data() + at, bytes.data() + at + width, swapped + at);
    }
  });
}

// Git LFS leaves a pointer in place of each large file, which is the usual cause of a short one.
void refuseLfsPointer(std::string_view file) {
  if (file.starts_with("version https://git-lfs")) refuseForeignFormat(file);
}

}  // namespace

Checkpoint::Checkpoint(Context& context, const std::string& prefix)
    : context_(context), indexPath_(prefix + ".index") {
  const Buffer index = readRegularFile(indexPath_);
  int64_t numShards = 0;
  try {
    refuseLfsPointer(index.view());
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
    if (dtype == DType::Other || element.isRef()) fail("a {} is no constant", element);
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
  std::vector<Piece> pieces;
  for (const std::string_view message : slices) {
    const Slice slice = Slice::fromMessage(message, shape);
    if (numElements(intersection(slice, wanted).sizes) == 0) continue;
    const TableEntry* stored = find(sliceKey(entry.key, message));
    if (!stored) fail("one of its slices is not there");
    pieces.push_back({slice, readStored(stored->value, dtype, slice.sizes)});
  }
  return pieces;
}

Tensor Checkpoint::readStored(std::string_view entry, DType dtype, DimsRef shape) const {
  const uint64_t shardNumber = wire::find(entry, kShard).bits;
  if (shardNumber >= shards_.size()) fail("there is no shard {}", shardNumber);
  const Shard& shard = shards_[shardNumber];
  const uint64_t offset = wire::find(entry, kOffset).bits;
  const uint64_t size = wire::find(entry, kSize).bits;
  const auto require = [&](bool holds, std::string_view fault) {
    if (holds) return;
    refuseLfsPointer(shard.bytes.view());
    fail("{} {}", shard.path, fault);
  };
  require(offset <= shard.bytes.size() && size <= shard.bytes.size() - offset, "is cut short");
  const auto verify = [&](uint32_t crc) {
    require(maskChecksum(crc) == wire::find(entry, kChecksum).bits,
            "is damaged: the checksum does not match");
  };

  const Buffer bytes = shard.bytes.slice(offset, size);
  const auto count = static_cast<uint64_t>(numElements(shape));
  if (dtype == DType::String) {
    uint32_t crc = 0;
    const std::vector<std::string_view> strings = splitStrings(bytes.view(), count, crc);
    verify(crc);
    return Tensor::ofStrings(shape, strings);
  }
  if (count > size || count * byteSize(dtype) != size) fail("its size does not fit its shape");
  verify(crc32c(bytes.view()));
  return Tensor(dtype, shape, isBigEndian_ ? withBytesSwapped(bytes, dtype) : bytes);
}

Tensor Checkpoint::assemble(Span<Piece> pieces, const Slice& wanted, DType dtype) {
  if (pieces.size() == 1 && pieces[0].slice == wanted) return pieces[0].tensor;
  const int64_t count = numElements(wanted.sizes);
  int64_t available = 0;
  for (const Piece& piece : pieces)
    available += numElements(intersection(piece.slice, wanted).sizes);
  if (count < 0 || available != count) fail("its slices do not cover it exactly");
  if (count > limits::kConstantBytes / 16) fail("it is too large to join from slices");

  // As many elements as are wanted, none of them twice, are all of them.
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
