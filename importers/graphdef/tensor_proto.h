// TensorProto, in all of its encodings, to and from constants.
#pragma once

#include "importers/protobuf/wire.h"
#include "ir/context.h"

namespace mini::graphdef {

// `message` lies within `file`, and large weights stay views into it. The result is dense, except
// for the types that TensorFlow keeps mangled (see dialects/tf/mangling.h). The switch
// spares quantized weights that way through text. Throws an Error.
Attribute readTensor(Context& context, const Buffer& file, std::string_view message,
                     bool quantizedAsDense = false);

// Takes a dense or a mangled constant. Throws an Error.
wire::Writer writeTensor(Attribute constant);

// A TensorShapeProto, from a shape attribute or from a type.
wire::Writer writeShape(bool hasRank, DimsRef dims);

}  // namespace mini::graphdef
