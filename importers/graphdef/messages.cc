// Decodes one level of each message of a GraphDef.
#include "importers/graphdef/messages.h"

#include "importers/graphdef/fields.h"
#include "importers/protobuf/foreign_formats.h"
#include "importers/protobuf/text_proto.h"
#include "ir/support/limits.h"
#include "ir/support/strings.h"

namespace mini::graphdef {
namespace {

using wire::Field;
using wire::Fields;

NamedValue readNamedValue(std::string_view message) {
  const wire::Entry entry = wire::readEntry(message);
  return {entry.key, AttrValue(entry.value)};
}

void readVersions(std::string_view message, GraphDef& graph) {
  for (const Field& field : Fields(message)) {
    const auto version = static_cast<int32_t>(field.bits);
    if (field.number == field::versions::kProducer) graph.producer = version;
    if (field.number == field::versions::kMinConsumer) graph.minConsumer = version;
    if (field.number != field::versions::kBadConsumers) continue;
    field.forEachNumber(wire::Kind::Varint, [&](uint64_t bits) {
      graph.badConsumers.push_back(static_cast<int32_t>(bits));
    });
  }
}

void readLibrary(std::string_view message, GraphDef& graph) {
  for (const Field& field : Fields(message)) {
    if (field.number == field::library::kFunction) graph.functions.push_back(field.bytes);
    if (field.number == field::library::kGradient) {
      graph.gradients.push_back(wire::readEntry(field.bytes));
    }
  }
}

// Other messages of TensorFlow's are valid wire data too, so tell them by their first fields.
void refuseOtherMessages(std::string_view message) {
  if (message.empty()) return;
  const std::string_view whole = message;
  const Field first = wire::takeField(message);
  if (first.number != field::graph::kNode) return;
  if (first.kind == wire::Kind::Varint) {
    refuseForeignFormat(whole);
    fail("this is a SavedModel's saved_model.pb, not a GraphDef\nnote: give its directory");
  }
  if (message.empty()) return;
  // A MetaGraphDef has its graph, which starts with a node, where a GraphDef has its library.
  const Field second = wire::takeField(message);
  if (second.number != field::graph::kLibrary || second.bytes.empty()) return;
  const std::string_view firstChild = wire::find(second.bytes, field::graph::kNode).bytes;
  if (!wire::find(firstChild, field::node::kOp)) return;
  fail(
      "this is a MetaGraphDef (a .meta file), not a GraphDef\nnote: freeze the graph with its "
      "checkpoint, or export a SavedModel");
}

}  // namespace

std::optional<Dims> readShape(std::string_view message) {
  Dims dims;
  for (const Field& field : Fields(message)) {
    if (field.number == field::shape::kUnknownRank && field.boolean()) return std::nullopt;
    if (field.number != field::shape::kDim) continue;
    if (dims.size() == limits::kRank) fail("a shape has more than {} dimensions", limits::kRank);
    dims.push_back(std::max(wire::find(field.bytes, field::dim::kSize).integer(), kDynamic));
  }
  return dims;
}

TensorName::TensorName(std::string_view text) : node(text), isControl(text.starts_with('^')) {
  if (isControl) node.remove_prefix(1);
  const size_t colon = node.find_last_not_of("0123456789");
  if (colon == std::string_view::npos || node[colon] != ':') return;
  const std::optional<int64_t> number = parseInteger(node.substr(colon + 1));
  if (!number) return;
  index = *number;
  node = node.substr(0, colon);
}

AttrValue::AttrValue(std::string_view message) {
  for (const Field& field : Fields(message)) {
    if (field.number > static_cast<uint32_t>(ValueKind::Function)) continue;
    kind = static_cast<ValueKind>(field.number);
    number = field.integer();
    bytes = field.bytes;
  }
}

std::vector<AttrValue> AttrValue::items() const {
  std::vector<AttrValue> items;
  if (kind != ValueKind::List) return items;
  for (const Field& field : Fields(bytes)) {
    if (field.number == 1 || field.number > field::list::kFunction) continue;
    AttrValue item;
    item.kind = field.number == field::list::kFunction ? ValueKind::Function
                                                       : static_cast<ValueKind>(field.number);
    if (item.kind < ValueKind::Int || item.kind > ValueKind::Type) {
      item.bytes = field.bytes;
      items.push_back(item);
      continue;
    }
    const auto encoding = item.kind == ValueKind::Float ? wire::Kind::Fixed32 : wire::Kind::Varint;
    field.forEachNumber(encoding, [&](uint64_t bits) {
      item.number = static_cast<int64_t>(bits);
      items.push_back(item);
    });
  }
  return items;
}

std::vector<NamedValue> readAttrMap(std::string_view message, uint32_t number) {
  std::vector<NamedValue> values;
  for (const wire::Entry& entry : wire::readMap(message, number)) {
    values.push_back({entry.key, AttrValue(entry.value)});
  }
  return values;
}

AttrValue findValue(Span<NamedValue> values, std::string_view name) {
  for (size_t i = values.size(); i-- > 0;) {
    if (values[i].name == name) return values[i].value;
  }
  return {};
}

void NodeDef::read(std::string_view message) {
  name = op = device = debugInfo = {};
  inputs.clear();
  attrs.clear();
  for (const Field& field : Fields(message)) {
    switch (field.number) {
      case field::node::kName:
        name = field.bytes;
        break;
      case field::node::kOp:
        op = field.bytes;
        break;
      case field::node::kInput:
        inputs.push_back(field.bytes);
        break;
      case field::node::kDevice:
        device = field.bytes;
        break;
      case field::node::kAttr:
        attrs.push_back(readNamedValue(field.bytes));
        break;
      case field::node::kDebugInfo:
        debugInfo = field.bytes;
        break;
      default:
        break;
    }
  }
}

FunctionDef::FunctionDef(std::string_view message)
    : attrs(readAttrMap(message, field::function::kAttr)),
      returns(wire::readMap(message, field::function::kRet)),
      controlReturns(wire::readMap(message, field::function::kControlRet)) {
  for (const Field& field : Fields(message)) {
    if (field.number == field::function::kSignature) signature = field.bytes;
    if (field.number == field::function::kNode) nodes.push_back(field.bytes);
    if (field.number != field::function::kArgAttr &&
        field.number != field::function::kResourceArgId) {
      continue;
    }
    const uint64_t index = wire::find(field.bytes, field::entry::kKey).bits;
    const Field value = wire::find(field.bytes, field::entry::kValue);
    if (field.number == field::function::kArgAttr) {
      argumentAttrs.emplace_back(index, readAttrMap(value.bytes, field::arg_attrs::kAttr));
    } else {
      resourceArgumentIds.emplace_back(index, value.bits);
    }
  }
}

std::string_view FunctionDef::nameOf(std::string_view message) {
  for (const Field& field : Fields(message)) {
    if (field.number == field::function::kSignature) {
      return wire::find(field.bytes, field::op::kName).bytes;
    }
  }
  return {};
}

GraphDef::GraphDef(Buffer message) : bytes(std::move(message)) {
  for (const Field& field : Fields(bytes.view())) {
    switch (field.number) {
      case field::graph::kNode:
        nodes.push_back(field.bytes);
        break;
      case field::graph::kLibrary:
        readLibrary(field.bytes, *this);
        break;
      case field::graph::kVersions:
        readVersions(field.bytes, *this);
        break;
      case field::graph::kDebugInfo:
        debugInfo = field.bytes;
        break;
      default:
        break;
    }
  }
}

GraphDef readGraphDef(const Buffer& file, uint32_t firstLine) {
  const Buffer message = wire::readMessage("tensorflow.GraphDef", file, firstLine);
  try {
    refuseOtherMessages(message.view());
    GraphDef graph(message);
    if (graph.nodes.empty() && graph.functions.empty()) refuseForeignFormat(file.view());
    return graph;
  } catch (const wire::Malformed& error) {
    refuseForeignFormat(file.view());
    fail("the file is truncated, or is not a GraphDef: {}", error.what());
  }
}

}  // namespace mini::graphdef
