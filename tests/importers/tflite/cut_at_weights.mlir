// Weights that are named as an input become an argument, even where they have a narrow range.
// RUN: mini-translate --mlir-to-tflite-flatbuffer %s -o %t
// RUN: mini-translate --tflite-flatbuffer-to-mlir %t --input-arrays=arg0,w | mini-check %s
// CHECK-NOT: pseudo_qconst
// CHECK: "tfl.fully_connected"(%arg0, %arg1,
!weights = tensor<1x2x!quant.uniform<i8:f32, 0.5>>
func.func @main(%x: tensor<1x2xf32>) -> tensor<1x1xf32> {
  %w = "tfl.pseudo_qconst"() {qtype = !weights, value = dense<[[1, 2]]> : tensor<1x2xi8>} : () -> !weights loc("w")
  %none = "tfl.no_value"() {value} : () -> none
  %y = "tfl.fully_connected"(%x, %w, %none) {fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}
      : (tensor<1x2xf32>, !weights, none) -> tensor<1x1xf32>
  return %y : tensor<1x1xf32>
}
