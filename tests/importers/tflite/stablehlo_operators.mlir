// STABLEHLO_* operators keep their options and their subgraphs, wherever those come to stand.
// RUN: mini-translate --mlir-to-tflite-flatbuffer %s -o %t
// RUN: mini-translate --tflite-flatbuffer-to-string %t | tr -s ' \n' ' ' | mini-check %s --check-prefix=FILE
// RUN: mini-translate --tflite-flatbuffer-to-mlir %t | mini-opt -symbol-dce | mini-check %s

// FILE: cond_subgraph_index: 2, body_subgraph_index: 1
// FILE: branch_subgraph_indices: [ 3, 3 ]
// FILE: called_computations: [ 2 ], custom_attributes: [ 0, 255 ]

// CHECK: code = "STABLEHLO_WHILE", options = {body_subgraph_index = @body, cond_subgraph_index = @cond}
// CHECK: code = "STABLEHLO_CASE", options = {branch_subgraph_indices = [@one, @one]}
// CHECK: code = "STABLEHLO_CUSTOM_CALL", {{.*}}call_target_name = "f", called_computations = [@cond], custom_attributes = #tfl<const_bytes : "0x00FF">
func.func @main(%x: tensor<i32>) -> tensor<i32> {
  %0 = "tfl.opaque"(%x) {code = "STABLEHLO_WHILE", options_table = "StablehloWhileOptions", options = {cond_subgraph_index = @cond, body_subgraph_index = @body}} : (tensor<i32>) -> tensor<i32>
  %1 = "tfl.opaque"(%0) {code = "STABLEHLO_CASE", options_table = "StablehloCaseOptions", options = {branch_subgraph_indices = [@one, @one]}} : (tensor<i32>) -> tensor<i32>
  %2 = "tfl.opaque"(%1) {code = "STABLEHLO_CUSTOM_CALL", options_table = "StablehloCustomCallOptions", options = {call_target_name = "f", called_computations = [@cond], custom_attributes = #tfl<const_bytes : "0x00FF">}} : (tensor<i32>) -> tensor<i32>
  return %2 : tensor<i32>
}

// CHECK: func.func private @body
// CHECK: code = "STABLEHLO_ADD"
func.func private @body(%x: tensor<i32>) -> tensor<i32> {
  %0 = "tfl.opaque"(%x, %x) {code = "STABLEHLO_ADD"} : (tensor<i32>, tensor<i32>) -> tensor<i32>
  return %0 : tensor<i32>
}

// CHECK: func.func private @cond
// CHECK: comparison_direction = "STABLEHLO_COMPARISON_DIRECTION_LT"
func.func private @cond(%x: tensor<i32>) -> tensor<i1> {
  %0 = "tfl.opaque"(%x, %x) {code = "STABLEHLO_COMPARE", options_table = "StablehloCompareOptions", options = {comparison_direction = "STABLEHLO_COMPARISON_DIRECTION_LT"}} : (tensor<i32>, tensor<i32>) -> tensor<i1>
  return %0 : tensor<i1>
}

// CHECK: func.func private @one
func.func private @one() -> tensor<i32> {
  %0 = "tfl.pseudo_const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
  return %0 : tensor<i32>
}
