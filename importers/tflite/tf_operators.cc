// Puts a NodeDef, or its attributes, into a FlexBuffer.
#include "importers/tflite/tf_operators.h"

#include <flatbuffers/flexbuffers.h>

#include <bit>

#include "dialects/tf/data_types.h"
#include "dialects/tf/op_registry.h"
#include "dialects/tfl/ops.h"
#include "importers/graphdef/export.h"
#include "importers/graphdef/import_attributes.h"
#include "importers/graphdef/messages.h"
#include "importers/tflite/model.h"
#include "ir/symbol_table.h"

namespace mini::tflite {
namespace {

using graphdef::AttrValue;
using graphdef::ValueKind;

std::string finish(flexbuffers::Builder& builder) {
  builder.Finish();
  return {builder.GetBuffer().begin(), builder.GetBuffer().end()};
}

bool fitsAMap(const AttrValue& value) {
  if (value.kind != ValueKind::List) {
    return value.kind >= ValueKind::String && value.kind <= ValueKind::Shape;
  }
  const std::vector<AttrValue> items = value.items();
  return std::all_of(items.begin(), items.end(), fitsAMap);
}

// Its sizes, with -1 for those that are unknown; or null if its rank is.
void addShape(Context& context, const AttrValue& value, flexbuffers::Builder& builder) {
  const Type shaped = graphdef::readTensorType(value.bytes, Type::scalar(context, DType::F32));
  if (!shaped.hasRank()) return builder.Null();
  const size_t start = builder.StartVector();
  for (const int64_t size : shaped.shape()) builder.Int(size);
  builder.EndVector(start, /*typed=*/true, /*fixed=*/false);
}

void addScalar(Context& context, const AttrValue& value, flexbuffers::Builder& builder) {
  switch (value.kind) {
    case ValueKind::String:
      builder.String(std::string(value.bytes));
      break;
    case ValueKind::Float:
      builder.Float(std::bit_cast<float>(static_cast<uint32_t>(value.number)));
      break;
    case ValueKind::Bool:
      builder.Bool(value.number != 0);
      break;
    case ValueKind::Type:
      builder.Int(tensorTypeNumber(tf::typeOfDataType(context, value.number)));
      break;
    case ValueKind::Shape:
      addShape(context, value, builder);
      break;
    default:
      builder.Int(value.number);
  }
}

void addValue(Context& context, const AttrValue& value, flexbuffers::Builder& builder) {
  if (value.kind != ValueKind::List) return addScalar(context, value, builder);
  const size_t start = builder.StartVector();
  const std::vector<AttrValue> items = value.items();
  for (const AttrValue& item : items) addScalar(context, item, builder);
  const bool isTyped = items.empty() || items.front().kind != ValueKind::Shape;
  builder.EndVector(start, isTyped, /*fixed=*/false);
}

}  // namespace

bool isFlexOp(Operation& op) {
  // The delegate has no function library.
  bool callsFunctions = false;
  forEachSymbolUse(op, [&](std::string_view) { callsFunctions = true; });
  return !callsFunctions && tf::findSignature(op.context(), op.def().shortName());
}

CustomOperator asFlexOperator(Operation& op) {
  const std::string name(op.def().shortName());
  flexbuffers::Builder builder;
  builder.Vector([&] {
    builder.String(name);
    builder.String(graphdef::exportNodeDef(op, ""));
  });
  return {"Flex" + name, finish(builder)};
}

CustomOperator asCustomOperator(Operation& op) {
  const std::string message = graphdef::exportNodeDef(op, "");
  const graphdef::NodeDef node(message);
  flexbuffers::Builder builder;
  const size_t start = builder.StartMap();
  for (const auto& [name, value] : node.attrs) {
    if (!fitsAMap(value)) {
      if (name.starts_with('_')) continue;  // TensorFlow's own notes, which no kernel is given
      fail(
          "the options of a custom op cannot hold the attribute '{}' of '{}', which has a tensor "
          "or a function",
          name, op.name());
    }
    builder.Key(std::string(name));
    addValue(op.context(), value, builder);
  }
  builder.EndMap(start);
  return {std::string(node.op), finish(builder)};
}

CustomOperator asDetectionOperator(Operation& op) {
  flexbuffers::Builder builder;
  const size_t start = builder.StartMap();
  for (const AttrDef& declared : op.def().attributes) {
    const Attribute value = op.attrOrDefault(declared.name);
    builder.Key(std::string(declared.name.text()));
    if (value.isBool()) {
      builder.Bool(value.boolean());
    } else if (value.is(AttrKind::Float)) {
      builder.Float(static_cast<float>(value.floating()));
    } else {
      builder.Int(value.integer());
    }
  }
  builder.EndMap(start);
  return {"TFLite_Detection_PostProcess", finish(builder)};
}

CustomOperator asNumericVerifyOperator(Operation& op) {
  flexbuffers::Builder builder;
  builder.Map([&] {
    builder.Bool("log_if_failed", op.boolAttr(attr::log_if_failed));
    builder.Float("tolerance", static_cast<float>(op.floatAttr(attr::tolerance)));
  });
  return {std::string(op.def().shortName()), finish(builder)};
}

}  // namespace mini::tflite
