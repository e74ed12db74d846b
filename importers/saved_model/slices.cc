// Reads the two notations of a slice, and finds what two slices share.
#include "importers/saved_model/slices.h"

#include "importers/protobuf/wire.h"
#include "ir/support/strings.h"

namespace mini::saved_model {
namespace {

struct Extent {
  int64_t start = 0;
  int64_t length = kDynamic;  // the whole dimension
};

std::vector<Extent> readExtents(std::string_view message) {
  constexpr uint32_t kExtent = 1, kStart = 1, kLength = 2;
  std::vector<Extent> extents;
  for (const std::string_view extent : wire::findAll(message, kExtent)) {
    const wire::Field length = wire::find(extent, kLength);
    extents.push_back({wire::find(extent, kStart).integer(), length ? length.integer() : kDynamic});
  }
  return extents;
}

Slice sliceOf(Span<Extent> extents, DimsRef shape) {
  if (extents.size() != shape.size()) fail("a slice of it has another rank");
  Slice slice;
  for (size_t axis = 0; axis < shape.size(); ++axis) {
    const auto [start, length] = extents[axis];
    const int64_t size = length == kDynamic ? shape[axis] : length;
    if (start < 0 || size < 0 || size > shape[axis] - start) fail("a slice lies outside it");
    slice.starts.push_back(start);
    slice.sizes.push_back(size);
  }
  return slice;
}

void appendBigEndian(std::string& key, int64_t value, int bytes) {
  for (int i = bytes - 1; i >= 0; --i) key += static_cast<char>(value >> std::min(8 * i, 63));
}

// An encoding that sorts as the numbers do: the leading bits tell the length.
void appendOrdered(std::string& key, int64_t value) {
  int length = 1;
  while (length < 10 && (value < 0 ? ~value : value) >> (7 * length - 1) != 0) ++length;
  const size_t first = key.size();
  appendBigEndian(key, value, length);
  for (int bit = 0; bit < length; ++bit) key[first + bit / 8] ^= static_cast<char>(0x80 >> bit % 8);
}

size_t offsetOf(DimsRef position, const Slice& slice) {
  int64_t offset = 0;
  for (size_t axis = 0; axis < position.size(); ++axis) {
    offset = offset * slice.sizes[axis] + position[axis] - slice.starts[axis];
  }
  return offset;
}

}  // namespace

Slice Slice::fromSpec(std::string_view spec, DimsRef shape) {
  std::vector<std::string> words = splitAndTrim(spec, ' ');
  if (words.empty()) return whole(shape);
  const auto number = [&](std::string_view text) {
    const std::optional<int64_t> value = parseInteger(text);
    if (!value) fail("'{}' is no slice", spec);
    return *value;
  };
  std::vector<Extent> extents;
  for (const std::string& extent : splitAndTrim(words.back(), ':')) {
    const size_t comma = extent.find(',');
    if (comma == std::string::npos && extent != "-") fail("'{}' is no slice", spec);
    extents.push_back(
        extent == "-" ? Extent()
                      : Extent{number(extent.substr(0, comma)), number(extent.substr(comma + 1))});
  }
  words.pop_back();
  Dims expected;
  for (const std::string& size : words) expected.push_back(number(size));
  if (DimsRef(expected) != shape) fail("its shape is [{}], not [{}]", join(shape), join(expected));
  return sliceOf(extents, shape);
}

Slice Slice::fromMessage(std::string_view message, DimsRef shape) {
  return sliceOf(readExtents(message), shape);
}

std::string sliceKey(std::string_view tensorName, std::string_view message) {
  std::string key(1, '\0');
  for (const char c : tensorName) {
    key += c;
    if (c == '\0' || c == '\xff') key += static_cast<char>(~c);
  }
  key += {'\0', '\1'};
  const std::vector<Extent> extents = readExtents(message);
  const int rankBytes = extents.empty() ? 0 : 1;
  key += static_cast<char>(rankBytes);
  appendBigEndian(key, static_cast<int64_t>(extents.size()), rankBytes);
  for (const auto [start, length] : extents) {
    appendOrdered(key, start);
    appendOrdered(key, length);
  }
  return key;
}

Slice intersection(const Slice& a, const Slice& b) {
  Slice shared;
  for (size_t axis = 0; axis < a.sizes.size(); ++axis) {
    const int64_t start = std::max(a.starts[axis], b.starts[axis]);
    const int64_t end = std::min(a.starts[axis] + a.sizes[axis], b.starts[axis] + b.sizes[axis]);
    shared.starts.push_back(start);
    shared.sizes.push_back(std::max<int64_t>(end - start, 0));
  }
  return shared;
}

void forEachSharedRun(const Slice& from, const Slice& to,
                      FunctionRef<void(size_t, size_t, size_t)> visit) {
  const Slice shared = intersection(from, to);
  const int64_t runLength = shared.sizes.empty() ? 1 : shared.sizes.back();
  Dims position = shared.starts;
  for (int64_t left = numElements(shared.sizes); left > 0; left -= runLength) {
    visit(offsetOf(position, from), offsetOf(position, to), runLength);
    for (auto axis = std::ssize(position) - 2; axis >= 0; --axis) {
      if (++position[axis] < shared.starts[axis] + shared.sizes[axis]) break;
      position[axis] = shared.starts[axis];
    }
  }
}

}  // namespace mini::saved_model
