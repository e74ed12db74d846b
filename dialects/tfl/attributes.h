// The dialect's own attributes, which the IR keeps as text, and the names of its undeclared ones.
#pragma once

#include <string>
#include <vector>

#include "ir/context.h"

namespace mini::tfl {

// On the module.
inline constexpr Identifier kDescription = "tfl.description";
inline constexpr Identifier kMetadata = "tfl.metadata";
inline constexpr Identifier kAssociatedFiles = "tfl.associated_files";
// On a constant that stands for recurrent state. Its value means nothing.
inline constexpr Identifier kIsVariable = "tfl.is_variable";
// Options that only ops from some files have.
inline constexpr Identifier kPowerOfTwoScales = "pot_scale_int16";
inline constexpr Identifier kQuantizedBiasType = "quantized_bias_type";

// `#tfl<mirror_pad_attr REFLECT>` and `#tfl<lstm_kernel_type_attr FULL>`.
Attribute mirrorPadMode(Context& context, std::string_view name);
Attribute lstmKernelType(Context& context, std::string_view name);
// The case that one of those names. A string names itself.
std::string_view enumCase(Attribute attribute);

// `#tfl<const_bytes : "0x...">`.
Attribute constBytes(Context& context, std::string_view bytes);
// Throws an Error for any other attribute.
std::string bytesOf(Attribute constBytes);

// How the stored values of a sparse constant map to its elements.
struct Sparsity {
  struct Dimension {
    bool isSparse = false;
    int32_t denseSize = 0;
    std::vector<int32_t> segments;
    std::vector<int32_t> indices;
  };

  std::vector<int32_t> traversalOrder;
  std::vector<int32_t> blockMap;
  std::vector<Dimension> dimensions;
};

// `#tfl.sparsity_parameter<...>`.
Attribute sparsityAttribute(Context& context, const Sparsity& sparsity);
// Throws an Error for any other attribute.
Sparsity sparsityOf(Attribute attribute);

// `!tfl.control`.
Type controlType(Context& context);

}  // namespace mini::tfl
