// Small inputs for the tests of both interfaces.
#pragma once

#include <string>

#include "tests/importers/saved_model/models.h"

namespace mini::samples {

inline constexpr std::string_view kGraph = R"(
  node { name: "x" op: "Placeholder" attr { key: "dtype" value { type: DT_FLOAT } }
         attr { key: "shape" value { shape { dim { size: 2 } } } } }
  node { name: "y" op: "Neg" input: "x" attr { key: "T" value { type: DT_FLOAT } } }
  versions { producer: 100 })";

inline constexpr std::string_view kFunctionName = R"(signature { name: "scaled" })";

// scaled(x, v) = x * v, where v is a variable.
inline constexpr std::string_view kLibrary = R"(function {
  signature { name: "scaled" input_arg { name: "x" type: DT_FLOAT }
              input_arg { name: "v" type: DT_RESOURCE } output_arg { name: "y" type: DT_FLOAT } }
  node_def { name: "read" op: "ReadVariableOp" input: "v" attr { key: "dtype" value { type: DT_FLOAT } } }
  node_def { name: "mul" op: "Mul" input: "x" input: "read:value:0" attr { key: "T" value { type: DT_FLOAT } } }
  ret { key: "y" value: "mul:z:0" }
  arg_attr { key: 0 value { attr { key: "_output_shapes" value { list { shape { dim { size: 2 } } } } } } }
})";

inline constexpr std::string_view kFactor = "dtype: DT_FLOAT float_val: 1.5";

inline constexpr std::string_view kModule = R"(
  func.func @main(%x: tensor<2xf32>) -> tensor<2xf32> {
    %unused = "tf.Sin"(%x) : (tensor<2xf32>) -> tensor<2xf32>
    %0 = "tf.Abs"(%x) : (tensor<2xf32>) -> tensor<2xf32>
    return %0 : tensor<2xf32>
  })";

inline bool has(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

}  // namespace mini::samples
