// Options tables to and from attributes, driven by the schema's own description of each table.
#pragma once

#include "importers/tflite/schema_generated.h"
#include "ir/attribute.h"

namespace mini::tflite {

// Throws an Error for elements that a file cannot hold.
schema::TensorType tensorTypeOf(Type type);
// Throws an Error for a value that the schema does not have.
DType dtypeOf(schema::TensorType type);

// A member of one of the schema's two unions of options.
struct OptionsTable {
  uint8_t number = 0;  // 0 for none
  bool isInSecond = false;

  // Empty for none, and for one that the schema does not have.
  std::string_view name() const;
};

// Throws an Error for a name that the schema does not have.
OptionsTable optionsTableNamed(std::string_view name);

// Throws an Error if the verified table has more than so many fields, whose loss could change the
// model.
void refuseNewerFields(const void* table, size_t known, std::string_view what);

// Stores each attribute that has the name of a field. Throws an Error for one that does not fit.
flatbuffers::Offset<void> encodeOptions(flatbuffers::FlatBufferBuilder& builder, OptionsTable table,
                                        Span<NamedAttribute> attributes);

// An attribute for every field. `fields` has been verified, or is null, which reads as all zeros.
NamedAttributes decodeOptions(Context& context, OptionsTable table,
                              const flatbuffers::Table* fields);

}  // namespace mini::tflite
