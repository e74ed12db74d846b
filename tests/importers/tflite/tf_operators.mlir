// RUN: mini-translate --mlir-to-tflite-flatbuffer --emit-custom-ops %s -o %t
// RUN: mini-translate --tflite-flatbuffer-to-mlir %t | mini-check %s --check-prefix=CUSTOM
// RUN: mini-translate --mlir-to-tflite-flatbuffer --emit-custom-ops --emit-select-tf-ops %s -o %t
// RUN: mini-translate --tflite-flatbuffer-to-mlir %t | mini-check %s --check-prefix=FLEX
// RUN: not mini-translate --mlir-to-tflite-flatbuffer --emit-select-tf-ops %s 2>&1 | mini-check %s --check-prefix=UNKNOWN

// The options start with the key "T", and with the string "Erf".
// CUSTOM: custom_code = "Erf", custom_option = #tfl<const_bytes : "0x5400
// CUSTOM: custom_code = "Homemade", custom_option = #tfl<const_bytes : "0x6761696E00
// FLEX: custom_code = "FlexErf", custom_option = #tfl<const_bytes : "0x0345726600
// FLEX: custom_code = "Homemade"
// UNKNOWN: error: 'tf.Homemade' is no builtin op
func.func @main(%x: tensor<3xf32>) -> tensor<3xf32> {
  %0 = "tf.Erf"(%x) : (tensor<3xf32>) -> tensor<3xf32>
  %1 = "tf.Homemade"(%0) {gain = 2.0 : f32, taps = [1, 2]} : (tensor<3xf32>) -> tensor<3xf32>
  return %1 : tensor<3xf32>
}
