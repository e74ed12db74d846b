// RUN: mini-translate --mlir-to-tflite-flatbuffer %s -o %t.tflite
// RUN: mini-convert %t.tflite -o %t.micro --emit-header=%t.h -q && mini-check %s < %t.h
// CHECK: typedef uint8_t t_input0_t;
// CHECK: T_INPUT0_SCALE 1.00000000e+00f
// CHECK: typedef uint8_t t_output0_t;
func.func @main(%image: tensor<1x4x4x1xui8>) -> tensor<1x2x2x1xui8> {
  %0 = "tfl.cast"(%image) : (tensor<1x4x4x1xui8>) -> tensor<1x4x4x1xf32>
  %1 = "tfl.average_pool_2d"(%0) {filter_height = 2 : i32, filter_width = 2 : i32,
      fused_activation_function = "NONE", padding = "VALID", stride_h = 2 : i32, stride_w = 2 : i32}
      : (tensor<1x4x4x1xf32>) -> tensor<1x2x2x1xf32>
  %2 = "tfl.cast"(%1) : (tensor<1x2x2x1xf32>) -> tensor<1x2x2x1xui8>
  return %2 : tensor<1x2x2x1xui8>
}
