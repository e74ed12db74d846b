// RUN: mini-opt %s -tfl-fit-to-runtime | mini-check %s

// CHECK-LABEL: @product
// CHECK: "tfl.rank"(%arg0)
// CHECK: %[[X:.*]] = "tfl.transpose"(%arg0,
// CHECK: %[[Y:.*]] = "tfl.transpose"(%arg1,
// CHECK: "tfl.batch_matmul"(%[[X]], %[[Y]]) <{adj_x = false, adj_y = true}>
func.func @product(%x: tensor<*xf32>, %y: tensor<*xf32>) -> tensor<*xf32> {
  %0 = "tfl.batch_matmul"(%x, %y) {adj_x = true, adj_y = false} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

// CHECK-LABEL: @narrow_window
// CHECK: "tfl.pad"
// CHECK: padding = "VALID"
func.func @narrow_window(%x: tensor<*xf32>, %w: tensor<1x2x2x1xf32>, %b: tensor<1xf32>) -> tensor<*xf32> {
  %0 = "tfl.conv_2d"(%x, %w, %b) {dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "SAME", stride_h = 3 : i32, stride_w = 3 : i32} : (tensor<*xf32>, tensor<1x2x2x1xf32>, tensor<1xf32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}
