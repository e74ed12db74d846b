// Values that TensorFlow keeps in the IR as text protos behind a prefix. A constant of a quantized,
// 4-bit, resource or variant type is `#tf_type<tensor_proto : "0x...">`, the hex of such a string.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ir/context.h"

namespace mini::tf {

inline constexpr std::string_view kMangledTensor = "tftensor$";
inline constexpr std::string_view kMangledShape = "tfshape$";
inline constexpr std::string_view kMangledDataType = "tfdtype$";

// The constant of that type for a TensorProto in text format.
Attribute mangleTensor(Type type, std::string_view tensorProto);
// The TensorProto in text format, if the attribute is a mangled constant.
std::optional<std::string> demangleTensor(Attribute constant);

// The elements of a mangled constant, in its type's storageDType(). Nothing for other attributes,
// resources and variants. Throws an Error if the text is malformed.
std::optional<Tensor> decodeMangledTensor(Context& context, Attribute constant);

}  // namespace mini::tf
