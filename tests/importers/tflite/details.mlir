// What a file says beyond ops and types comes back as it was.
// RUN: mini-translate --mlir-to-tflite-flatbuffer %s -o %t
// RUN: mini-translate --tflite-flatbuffer-to-string %t | tr -s ' \n' ' ' | mini-check %s --check-prefix=FILE
// RUN: mini-translate --tflite-flatbuffer-to-mlir %t | mini-check %s
// RUN: mini-translate --tflite-flatbuffer-to-mlir --mlir-print-debuginfo %t | mini-translate --mlir-to-tflite-flatbuffer -o %t.first
// RUN: mini-translate --tflite-flatbuffer-to-mlir --mlir-print-debuginfo %t.first | mini-translate --mlir-to-tflite-flatbuffer | cmp - %t.first

// An edit of the name or the type wins.
// RUN: sed 's/inputs = "left;right/inputs = "both/; s/?x?xf32/3x?xf32/g' %s | mini-translate --mlir-to-tflite-flatbuffer \
// RUN:   | mini-translate --tflite-flatbuffer-to-string | tr -s ' \n' ' ' | mini-check %s --check-prefix=EDITED
// EDITED: shape: [ 3, 1 ], buffer: 1, name: "both"

// FILE: deprecated_builtin_code: 28, version: 3
// FILE: custom_code: "Warp", builtin_code: CUSTOM }, { deprecated_builtin_code: 32, custom_code: "Warp", version: 2
// FILE: shape: [ 1, 8 ], buffer: 1, name: "left,right", quantization: { }, shape_signature: [ -1, -1 ]
// FILE: type: UINT8, buffer: 2, quantization: { scale: [ 0.0 ], zero_point: [ 0 ] }
// FILE: name: "spelt otherwise"
// FILE: scale: [ 0.0, 0.5 ], zero_point: [ 0, 0 ]
// FILE: details_type: BlockwiseQuantization, details: { scales: {{[0-9]+}}, zero_points: -1, block_size: 2 }

// CHECK: tfl.more_metadata = {{\[\[}}"note", "second"]]
// CHECK-SAME: tfl.versions = {DEQUANTIZE = [2, 5], TANH = [3, 1]}
module attributes {tfl.metadata = {note = "first"}, tfl.more_metadata = [["note", "second"]], tfl.versions = {TANH = [3, 1]}} {

// CHECK-LABEL: @main(%arg0: tensor<?x?xf32> {tfl.tensor = {name = "left,right", shape = array<i32: 1, 8>}}
// CHECK-SAME: %arg1: tensor<2xui8> {tfl.tensor = {name, scale = array<f32: 0.000000e+00>, zero_point = array<i64: 0>}})
// CHECK-SAME: tfl.subgraph_name = "spelt otherwise"
// CHECK-NEXT: "tfl.tanh"(%arg0) {tfl.debug_index = 4 : i32, tfl.tensors = [{scale = array<f32: 5.000000e-01>, shape = array<i32: 1, 8>, zero_point = array<i64: 1>}]}
// CHECK-NEXT: %[[MEMORY:.*]] = "tfl.scratch"() : () -> tensor<64xui8>
// CHECK-NEXT: "tfl.custom"(%0, %[[MEMORY]]) {{.*}} {tfl.intermediates = [tensor<0xf32>, tensor<2xi8>]}
// CHECK-NEXT: "tfl.custom"{{.*}} {tfl.version = 2 : i32}
func.func @main(%x: tensor<?x?xf32> {tfl.tensor = {name = "left,right", shape = array<i32: 1, 8>}},
    %y: tensor<2xui8> {tfl.tensor = {name, scale = array<f32: 0.0>, zero_point = array<i64: 0>}}) -> tensor<?x?xf32>
    attributes {tf.entry_function = {inputs = "left;right,", outputs = "out"}, tfl.subgraph_name = "spelt otherwise"} {
  %0 = "tfl.tanh"(%x) {tfl.debug_index = 4 : i32, tfl.tensors = [{shape = array<i32: 1, 8>, scale = array<f32: 0.5>, zero_point = array<i64: 1>}]} : (tensor<?x?xf32>) -> tensor<?x?xf32>
  %memory = "tfl.scratch"() : () -> tensor<64xui8>
  %1 = "tfl.custom"(%0, %memory) {custom_code = "Warp", custom_option = #tfl<const_bytes : "">, tfl.intermediates = [tensor<0xf32>, tensor<2xi8>]} : (tensor<?x?xf32>, tensor<64xui8>) -> tensor<?x?xf32>
  %2 = "tfl.custom"(%1) {custom_code = "Warp", custom_option = #tfl<const_bytes : "">, tfl.version = 2 : i32} : (tensor<?x?xf32>) -> tensor<?x?xf32>
  return %2 : tensor<?x?xf32>
}

// CHECK-LABEL: @weights
// CHECK-NEXT: "tfl.pseudo_qconst"{{.*}} {tfl.tensors = [{scale = array<f32: 0.000000e+00, 5.000000e-01>, zero_point = array<i64: 0, 0>}]}
// CHECK-NEXT: "tfl.dequantize"
// CHECK-NEXT: "tfl.pseudo_const"{{.*}} {tfl.tensors = [{max = array<f32: 2.000000e+00>, min = array<f32: 1.000000e+00>}]}
// CHECK-NEXT: "tfl.neg"
// CHECK-NEXT: %[[NIBBLES:.*]] = "tfl.pseudo_const"() <{value = dense<{{\[\[}}1, -2]]> : tensor<1x2xi4>}>
// CHECK-NEXT: %[[SCALES:.*]] = "tfl.pseudo_const"() <{value = dense<5.000000e-01> : tensor<1x1xf16>}>
// CHECK-NEXT: %[[NONE:.*]] = "tfl.no_value"
// CHECK-NEXT: %[[BLOCKS:.*]] = "tfl.blockwise"(%[[NIBBLES]], %[[SCALES]], %[[NONE]]) <{block_size = 2 : i32}>
// CHECK-NEXT: "tfl.fully_connected"(%arg0, %[[BLOCKS]], %[[NONE]]) {{.*}} {tfl.input_count = 2 : i32}
func.func private @weights(%x: tensor<1x2xf32>) {
  %pruned = "tfl.pseudo_const"() {value = dense<[0, 3]> : tensor<2xi8>, tfl.tensors = [{scale = array<f32: 0.0, 0.5>, zero_point = array<i64: 0, 0>}]} : () -> tensor<2xi8>
  %0 = "tfl.dequantize"(%pruned) : (tensor<2xi8>) -> tensor<2xf32>
  %ranged = "tfl.pseudo_const"() {value = dense<[1.0, 2.0]> : tensor<2xf32>, tfl.tensors = [{min = array<f32: 1.0>, max = array<f32: 2.0>}]} : () -> tensor<2xf32>
  %1 = "tfl.neg"(%ranged) : (tensor<2xf32>) -> tensor<2xf32>
  %nibbles = arith.constant dense<[[1, -2]]> : tensor<1x2xi4>
  %scales = arith.constant dense<0.5> : tensor<1x1xf16>
  %none = "tfl.no_value"() {value} : () -> none
  %blocks = "tfl.blockwise"(%nibbles, %scales, %none) {block_size = 2 : i32} : (tensor<1x2xi4>, tensor<1x1xf16>, none) -> tensor<1x2xi4>
  %2 = "tfl.fully_connected"(%x, %blocks, %none) {fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT", tfl.input_count = 2 : i32} : (tensor<1x2xf32>, tensor<1x2xi4>, none) -> tensor<1x1xf32>
  return
}

// State that one operator reads and the next writes stays one tensor.
// CHECK-LABEL: @state
// CHECK-NEXT: %[[OLD:.*]] = "tfl.pseudo_const"() {{.*}} {tfl.is_variable}
// CHECK-NEXT: %[[SUM:.*]] = tfl.add %arg0, %[[OLD]]
// CHECK-NEXT: %[[NEW:.*]] = "tfl.abs"(%[[SUM]])
// CHECK-NEXT: "tfl.overwrite"(%[[OLD]], %[[NEW]])
func.func private @state(%x: tensor<2xf32>) -> tensor<2xf32> {
  %old = "tfl.pseudo_const"() {value = dense<0.0> : tensor<2xf32>, tfl.is_variable} : () -> tensor<2xf32>
  %0 = tfl.add %x, %old {fused_activation_function = "NONE"} : tensor<2xf32>
  %1 = "tfl.abs"(%0) : (tensor<2xf32>) -> tensor<2xf32>
  %2 = "tfl.overwrite"(%old, %1) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// A use that its op allows becomes that op, and any other stays opaque.
// CHECK-LABEL: @operators
// CHECK-NEXT: "tfl.softmax"(%arg1) <{beta = 1.000000e+00 : f32}>
// CHECK-NEXT: "tfl.opaque"(%arg0, %arg0) <{code = "PRELU", version = 1 : i32}> {tfl.custom_options = #tfl<const_bytes : "0x07">}
// CHECK-NEXT: "tfl.opaque"(%arg0) <{code = "STABLEHLO_REDUCE", options = {body_subgraph_index = @state, dimensions = [4294967296]}, options_table = "StablehloReduceOptions"
// CHECK-NEXT: "tfl.opaque"(%arg0) <{code = "IF", options = {else_subgraph_index = @state, then_subgraph_index = @weights}
// CHECK-NEXT: "tfl.composite"(%arg0) <{composite_attributes = #tfl<const_bytes : "0x0102">, decomposition = @state, name = "my.sum", version = 2 : i32}>
// CHECK-NEXT: "tfl.l2_pool_2d"
// CHECK-NEXT: "tfl.reduce_window"{{.*}} <{reduce_function = "MAXIMUM"}>
// CHECK-NEXT: #tf_type<tensor_proto
func.func private @operators(%x: tensor<2xf32>, %q: tensor<2x!quant.uniform<i8:f32, 0.5>>, %sizes: tensor<1xi64>) -> tensor<3xcomplex<f32>> {
  %0 = "tfl.opaque"(%q) {code = "SOFTMAX", version = 2 : i32, options_table = "SoftmaxOptions", options = {beta = 1.0 : f32}} : (tensor<2x!quant.uniform<i8:f32, 0.5>>) -> tensor<2x!quant.uniform<i16:f32, 0.25>>
  %1 = "tfl.opaque"(%x, %x) {code = "PRELU", tfl.custom_options = #tfl<const_bytes : "0x07">} : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  %2 = "tfl.opaque"(%x) {code = "STABLEHLO_REDUCE", options_table = "StablehloReduceOptions", options = {body_subgraph_index = @state, dimensions = [4294967296]}} : (tensor<2xf32>) -> tensor<f32>
  %3 = "tfl.opaque"(%x) {code = "IF", options_table = "IfOptions", options = {then_subgraph_index = @weights, else_subgraph_index = @state}} : (tensor<2xf32>) -> tensor<f32>
  %4 = "tfl.composite"(%x) {name = "my.sum", decomposition = @state, composite_attributes = #tfl<const_bytes : "0x0102">, version = 2 : i32} : (tensor<2xf32>) -> tensor<2xf32>
  %5 = "tfl.l2_pool_2d"(%x) {filter_height = 1 : i32, filter_width = 1 : i32, padding = "SAME", stride_h = 1 : i32, stride_w = 1 : i32, fused_activation_function = "NONE"} : (tensor<2xf32>) -> tensor<2xf32>
  %6 = "tfl.reduce_window"(%x, %2, %sizes, %sizes, %sizes) {reduce_function = "MAXIMUM"} : (tensor<2xf32>, tensor<f32>, tensor<1xi64>, tensor<1xi64>, tensor<1xi64>) -> tensor<1xf32>
  %7 = arith.constant dense<(1.0, -2.5)> : tensor<3xcomplex<f32>>
  return %7 : tensor<3xcomplex<f32>>
}

}
