// RUN: mini-opt %s -tf-shape-inference | mini-check %s

// Shapes that tfl ops compute are followed, and the ops stay.
// CHECK: func.func @flatten({{.*}}) -> tensor<2x128xf32>
// CHECK: "tfl.pack"
func.func @flatten(%x: tensor<2x7x8x3xf32>, %filter: tensor<8x3x3x3xf32>, %bias: tensor<8xf32>) -> tensor<*xf32> {
  %0 = "tfl.conv_2d"(%x, %filter, %bias) {dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "SAME", stride_h = 2 : i32, stride_w = 2 : i32} : (tensor<2x7x8x3xf32>, tensor<8x3x3x3xf32>, tensor<8xf32>) -> tensor<*xf32>
  %shape = "tfl.shape"(%0) : (tensor<*xf32>) -> tensor<?xi32>
  %zero = arith.constant dense<0> : tensor<i32>
  %rest = arith.constant dense<-1> : tensor<i32>
  %batch = "tfl.gather"(%shape, %zero) {axis = 0 : i32} : (tensor<?xi32>, tensor<i32>) -> tensor<i32>
  %sizes = "tfl.pack"(%batch, %rest) {axis = 0 : i32, values_count = 2 : i32} : (tensor<i32>, tensor<i32>) -> tensor<2xi32>
  %1 = "tfl.reshape"(%0, %sizes) : (tensor<*xf32>, tensor<2xi32>) -> tensor<*xf32>
  return %1 : tensor<*xf32>
}
