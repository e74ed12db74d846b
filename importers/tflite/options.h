// Options tables to and from attributes, driven by the schema's own description of each table.
#pragma once

#include "importers/tflite/schema_generated.h"
#include "ir/attribute.h"

namespace mini::tflite {

// Throws an Error for elements that a file cannot hold.
schema::TensorType tensorTypeOf(Type type);
// Throws an Error for a value that the schema does not have.
DType dtypeOf(schema::TensorType type);

schema::BuiltinOptions optionsTableNamed(std::string_view name);

// Stores each attribute that has the name of a field. Throws an Error for one that does not fit.
flatbuffers::Offset<void> encodeOptions(flatbuffers::FlatBufferBuilder& builder,
                                        schema::BuiltinOptions table,
                                        Span<NamedAttribute> attributes);

// An attribute for every field. `fields` has been verified, or is null, which reads as all zeros.
NamedAttributes decodeOptions(Context& context, schema::BuiltinOptions table,
                              const flatbuffers::Table* fields);

}  // namespace mini::tflite
