// Typed views of the messages in a GraphDef. Each points into the message's bytes, and decodes
// only its own level. All of them throw wire::Malformed.
#pragma once

#include <optional>
#include <vector>

#include "importers/protobuf/wire.h"
#include "ir/support/dims.h"

namespace mini::graphdef {

// A TensorShapeProto: nothing for an unknown rank. Throws an Error past limits::kRank.
std::optional<Dims> readShape(std::string_view message);

// A reference to a tensor or a node in a graph: "node", "node:2" or "^node".
struct TensorName {
  explicit TensorName(std::string_view text);

  std::string_view node;
  int64_t index = 0;
  bool isControl = false;
};

// An AttrValue has one field, whose number tells its kind.
enum class ValueKind : uint8_t {
  Unset = 0,
  List = 1,
  String = 2,
  Int = 3,
  Float = 4,
  Bool = 5,
  Type = 6,
  Shape = 7,
  Tensor = 8,
  Placeholder = 9,
  Function = 10,
};

struct AttrValue {
  AttrValue() = default;
  explicit AttrValue(std::string_view message);

  // The elements of a List.
  std::vector<AttrValue> items() const;

  ValueKind kind = ValueKind::Unset;
  int64_t number = 0;      // an Int, a Bool, a Type's DataType, or the bits of a Float
  std::string_view bytes;  // a String, a Placeholder, or the message of any other kind
};

struct NamedValue {
  std::string_view name;
  AttrValue value;
};

// A map<string, AttrValue>, sorted by name.
std::vector<NamedValue> readAttrMap(std::string_view message, uint32_t number);
// Unset if absent.
AttrValue findValue(Span<NamedValue> values, std::string_view name);

struct NodeDef {
  NodeDef() = default;
  explicit NodeDef(std::string_view message) { read(message); }
  // Reuses the memory of the lists.
  void read(std::string_view message);

  AttrValue attr(std::string_view name) const { return findValue(attrs, name); }

  std::string_view name;
  std::string_view op;
  std::string_view device;
  std::vector<std::string_view> inputs;
  std::vector<NamedValue> attrs;  // in the file's order
  std::string_view debugInfo;     // NodeDef.ExperimentalDebugInfo
};

struct FunctionDef {
  explicit FunctionDef(std::string_view message);
  // Without reading the rest.
  static std::string_view nameOf(std::string_view message);

  std::string_view signature;           // OpDef
  std::vector<std::string_view> nodes;  // NodeDef
  std::vector<NamedValue> attrs;
  std::vector<wire::Entry> returns;
  std::vector<wire::Entry> controlReturns;
  std::vector<std::pair<uint64_t, std::vector<NamedValue>>> argumentAttrs;
  std::vector<std::pair<uint64_t, uint64_t>> resourceArgumentIds;
};

struct GraphDef {
  GraphDef() = default;
  // `message` is in binary; wire::readMessage gives that for any file.
  explicit GraphDef(Buffer message);

  Buffer bytes;
  std::vector<std::string_view> nodes;      // NodeDef
  std::vector<std::string_view> functions;  // FunctionDef
  std::vector<wire::Entry> gradients;       // from a function to its gradient
  std::string_view debugInfo;               // GraphDebugInfo
  int64_t producer = 0;
  int64_t minConsumer = 0;
  std::vector<int64_t> badConsumers;
};

// The graph in a file, binary or text. Throws an Error that says what else the file is.
GraphDef readGraphDef(const Buffer& file, uint32_t firstLine = 1);

}  // namespace mini::graphdef
