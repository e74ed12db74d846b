#include "importers/keras/hdf5.h"

#include "ir/support/limits.h"

namespace mini::hdf5 {
namespace {

constexpr std::string_view kSignature = "\x89HDF\r\n\x1a\n";
constexpr uint64_t kNowhere = ~uint64_t{0};

enum MessageKind : uint8_t {
  kDataspace = 1,
  kLinkInfo = 2,
  kDatatype = 3,
  kLink = 6,
  kLayout = 8,
  kAttribute = 12,
  kContinuation = 16,
  kSymbolTable = 17,
};

enum TypeClass : uint8_t {
  kInteger = 0,
  kFloat = 1,
  kFixedString = 3,
  kOpaque = 5,
  kEnumeration = 8,
  kVariableLength = 9,
};

[[noreturn]] void failAsDamaged() { fail("the HDF5 file is damaged or cut short"); }

[[noreturn]] void failOnLayout(std::string_view what) {
  fail(
      "the HDF5 file has {}, which Keras does not write; copy it with "
      "`h5repack --filter=NONE --layout=CONTI`, or save the model again",
      what);
}

// Reads little-endian fields, and never past the end.
class Cursor {
 public:
  explicit Cursor(std::string_view bytes, uint64_t position = 0) : rest_(bytes) { take(position); }

  size_t left() const { return rest_.size(); }
  std::string_view take(uint64_t size) {
    if (size > rest_.size()) failAsDamaged();
    const std::string_view part = rest_.substr(0, size);
    rest_.remove_prefix(size);
    return part;
  }
  std::string_view takePadded(uint64_t size) {
    const std::string_view part = take(size);
    take(std::min<uint64_t>(-size % 8, left()));
    return part;
  }
  uint64_t number(size_t size) {
    uint64_t value = 0;
    std::memcpy(&value, take(size).data(), size);
    return value;
  }
  void expect(std::string_view mark) {
    if (take(mark.size()) != mark) failAsDamaged();
  }

 private:
  std::string_view rest_;
};

std::string_view untilZero(std::string_view bytes) { return bytes.substr(0, bytes.find('\0')); }

// The bodies of an object's messages of one kind.
std::vector<std::string_view> messages(std::string_view file, uint64_t address, MessageKind kind) {
  Cursor header(file, address);
  if (header.number(2) != 1) failOnLayout("objects in the newest format");
  uint64_t count = header.number(2);
  header.take(4);
  const uint64_t size = header.number(4);
  header.take(4);

  std::vector<std::string_view> blocks = {header.take(size)};
  std::vector<std::string_view> found;
  for (size_t i = 0; i < blocks.size(); ++i) {
    for (Cursor block(blocks[i]); block.left() >= 8 && count > 0; --count) {
      const uint64_t type = block.number(2);
      const uint64_t length = block.number(2);
      const bool isShared = block.number(4) & 2;
      const std::string_view body = block.take(length);
      if (type == kind && isShared) failOnLayout("shared types");
      if (type == kind) found.push_back(body);
      if (type != kContinuation) continue;
      Cursor next(body);
      const uint64_t start = next.number(8);
      blocks.push_back(Cursor(file, start).take(next.number(8)));
    }
  }
  return found;
}

Cursor soleMessage(std::string_view file, uint64_t address, MessageKind kind) {
  const std::vector<std::string_view> found = messages(file, address, kind);
  if (found.size() != 1) failAsDamaged();
  return Cursor(found.front());
}

Dims readShape(Cursor space) {
  const uint64_t version = space.number(1);
  Dims shape(space.number(1));
  space.take(1);
  const bool isNull = space.number(version == 1 ? 5 : 1) == 2 && version != 1;
  for (int64_t& size : shape) size = static_cast<int64_t>(space.number(8));
  if (isNull) return {0};
  const bool isNegative = std::ranges::any_of(shape, [](int64_t size) { return size < 0; });
  if (isNegative || std::ssize(shape) > limits::kRank || numElements(shape) < 0) failAsDamaged();
  return shape;
}

struct Datatype {
  explicit Datatype(Cursor type)
      : kind(type.number(1) & 15), flags(type.number(3)), size(type.number(4)) {}

  uint64_t kind;
  uint64_t flags;
  uint64_t size;
};

DType dtypeOf(const Datatype& type) {
  // h5py writes a bool as an enumeration, and Keras writes a bfloat16 as two opaque bytes.
  if (type.kind == kEnumeration && type.size == 1) return DType::Bool;
  if (type.kind == kOpaque && type.size == 2) return DType::BF16;
  if (type.kind <= kFloat && (type.flags & 1) && type.size > 1) failOnLayout("big-endian numbers");
  using enum DType;
  for (const DType dtype : {I8, I16, I32, I64, U8, U16, U32, U64, F16, F32, F64}) {
    const bool isSigned = type.flags & 8;
    const bool fits = isFloat(dtype) ? type.kind == kFloat
                                     : type.kind == kInteger && isSignedInteger(dtype) == isSigned;
    if (fits && byteSize(dtype) == type.size) return dtype;
  }
  fail("the HDF5 file has an array that does not hold numbers");
}

// A string of variable length stands in a heap. `heaps` keeps those that were read, by address.
using Heap = HashMap<uint64_t, std::string_view>;
std::string_view heapString(std::string_view file, Cursor reference,
                            std::map<uint64_t, Heap>& heaps) {
  const uint64_t length = reference.number(4);
  const uint64_t address = reference.number(8);
  if (length == 0) return {};
  const auto [heap, isNew] = heaps.try_emplace(address);
  if (isNew) {
    Cursor header(file, address);
    header.expect("GCOL");
    header.take(4);
    for (Cursor items(header.take(header.number(8) - 16)); items.left() >= 16;) {
      const uint64_t index = items.number(2);
      items.take(6);
      if (index == 0) break;
      heap->second[index] = items.takePadded(items.number(8));
    }
  }
  return Cursor(heap->second.lookup(reference.number(4))).take(length);
}

using Links = std::vector<std::pair<std::string_view, uint64_t>>;

// The leaves of a B-tree give each member's address, and where its name stands in a heap.
void readSymbolTable(std::string_view file, Cursor table, Links& links) {
  std::vector<uint64_t> pending = {table.number(8)};
  Cursor heap(file, table.number(8));
  heap.expect("HEAP");
  heap.take(4);
  const uint64_t heapSize = heap.number(8);
  heap.take(8);
  const std::string_view names = Cursor(file, heap.number(8)).take(heapSize);

  std::set<uint64_t> seen;
  while (!pending.empty()) {
    Cursor node(file, pending.back());
    if (!seen.insert(pending.back()).second) failAsDamaged();
    pending.pop_back();
    const std::string_view mark = node.take(4);
    node.take(2);
    const uint64_t count = node.number(2);
    if (mark != "TREE" && mark != "SNOD") failAsDamaged();
    if (mark == "TREE") node.take(16);
    for (uint64_t i = 0; i < count; ++i) {
      const uint64_t key = node.number(8);
      const uint64_t address = node.number(8);
      if (mark == "TREE") {
        pending.push_back(address);
        continue;
      }
      if (key >= names.size()) failAsDamaged();
      links.emplace_back(untilZero(names.substr(key)), address);
      node.take(24);
    }
  }
}

// A group has its members as messages once one of their names is not ASCII.
void readLink(Cursor link, Links& links) {
  link.take(1);
  const uint64_t flags = link.number(1);
  if ((flags & 8) && link.number(1) != 0) failOnLayout("links to other places");
  link.take((flags & 4 ? 8 : 0) + (flags & 16 ? 1 : 0));
  const std::string_view name = link.take(link.number(size_t{1} << (flags & 3)));
  links.emplace_back(name, link.number(8));
}

}  // namespace

bool isHdf5(std::string_view bytes) { return bytes.starts_with(kSignature); }

Object Object::rootOf(const Buffer& file) {
  if (!isHdf5(file.view())) fail("this is not an HDF5 file");
  Cursor block(file.view(), kSignature.size());
  const uint64_t version = block.number(1);
  if (version > 1) failOnLayout("a header in the newest format");
  block.take(4);
  if (block.number(2) != 0x0808) failOnLayout("addresses of under 64 bits");
  block.take((version == 0 ? 9 : 13) + 16);
  if (block.number(8) > file.size()) failAsDamaged();
  block.take(16);
  return {file, block.number(8)};
}

std::vector<std::pair<std::string_view, Object>> Object::members() const {
  const std::string_view file = file_.view();
  Links links;
  for (const std::string_view table : messages(file, address_, kSymbolTable)) {
    readSymbolTable(file, Cursor(table), links);
  }
  for (const std::string_view link : messages(file, address_, kLink)) readLink(Cursor(link), links);
  for (const std::string_view body : messages(file, address_, kLinkInfo)) {
    Cursor info(body, 1);
    info.take(info.number(1) & 1 ? 8 : 0);
    if (info.number(8) != kNowhere) failOnLayout("a group in the newest format");
  }
  std::vector<std::pair<std::string_view, Object>> members;
  for (const auto& [name, address] : links) members.emplace_back(name, Object(file_, address));
  return members;
}

std::optional<std::vector<std::string_view>> Object::strings(std::string_view attribute) const {
  for (const std::string_view body : messages(file_.view(), address_, kAttribute)) {
    Cursor message(body);
    const uint64_t version = message.number(2) & 255;
    const std::array sizes = {message.number(2), message.number(2), message.number(2)};
    message.take(version == 3 ? 1 : 0);
    std::array<std::string_view, 3> fields;
    for (size_t i = 0; i < fields.size(); ++i) {
      fields[i] = version == 1 ? message.takePadded(sizes[i]) : message.take(sizes[i]);
    }
    if (untilZero(fields[0]) != attribute) continue;

    const Datatype type{Cursor(fields[1])};
    const int64_t count = numElements(readShape(Cursor(fields[2])));
    const bool isText = type.kind == kFixedString || type.kind == kVariableLength;
    // An empty list is written as floats.
    if (count > 0 && (!isText || type.size == 0)) fail("'{}' is not text", attribute);
    std::vector<std::string_view> strings;
    std::map<uint64_t, Heap> heaps;
    for (int64_t i = 0; i < count; ++i) {
      const std::string_view item = message.take(type.size);
      strings.push_back(type.kind == kFixedString ? untilZero(item)
                                                  : heapString(file_.view(), Cursor(item), heaps));
    }
    return strings;
  }
  return std::nullopt;
}

bool Object::isArray() const { return !messages(file_.view(), address_, kLayout).empty(); }

Tensor Object::array() const {
  const std::string_view file = file_.view();
  const Dims shape = readShape(soleMessage(file, address_, kDataspace));
  const DType dtype = dtypeOf(Datatype(soleMessage(file, address_, kDatatype)));
  Cursor layout = soleMessage(file, address_, kLayout);
  if (layout.number(1) != 3) failOnLayout("arrays in another version of the format");
  enum { kCompact, kContiguous };
  const uint64_t kind = layout.number(1);
  if (kind > kContiguous) failOnLayout("compressed or chunked arrays");

  const auto count = static_cast<uint64_t>(numElements(shape));
  if (count == 0) return {dtype, shape, {}};
  if (count > file.size()) failAsDamaged();
  const uint64_t field = layout.number(kind == kCompact ? 2 : 8);
  Cursor data = kind == kCompact ? Cursor(layout.take(field)) : Cursor(file, field);
  return {dtype, shape, file_.slice(data.take(count * byteSize(dtype)))};
}

}  // namespace mini::hdf5
