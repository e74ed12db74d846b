// Shifts, scales and padding go into the op after them.
// RUN: mini-opt %s -tfl-optimize | mini-check %s

// CHECK-LABEL: @shift_counts_for_every_column(
// CHECK-DAG: dense<9.500000e+00>
// CHECK: %0 = "tfl.fully_connected"(%arg0
// CHECK-NEXT: return
func.func @shift_counts_for_every_column(%x: tensor<1x3xf32>) -> tensor<1x1xf32> {
  %w = arith.constant dense<[[1.0, 2.0, 3.0]]> : tensor<1x3xf32>
  %b = arith.constant dense<[0.5]> : tensor<1xf32>
  %c = arith.constant dense<[1.5]> : tensor<1xf32>
  %y = "tfl.add"(%x, %c) {fused_activation_function = "NONE"}
      : (tensor<1x3xf32>, tensor<1xf32>) -> tensor<1x3xf32>
  %r = "tfl.fully_connected"(%y, %w, %b) {fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}
      : (tensor<1x3xf32>, tensor<1x3xf32>, tensor<1xf32>) -> tensor<1x1xf32>
  return %r : tensor<1x1xf32>
}

// CHECK-LABEL: @shift_before_same_padding_stays(
// CHECK: %0 = tfl.add
// CHECK-NEXT: %1 = "tfl.conv_2d"
// CHECK-NEXT: return
func.func @shift_before_same_padding_stays(%x: tensor<1x4x4x1xf32>) -> tensor<1x4x4x1xf32> {
  %w = arith.constant dense<1.0> : tensor<1x3x3x1xf32>
  %b = arith.constant dense<[0.5]> : tensor<1xf32>
  %c = arith.constant dense<2.0> : tensor<f32>
  %y = "tfl.add"(%x, %c) {fused_activation_function = "NONE"}
      : (tensor<1x4x4x1xf32>, tensor<f32>) -> tensor<1x4x4x1xf32>
  %r = "tfl.conv_2d"(%y, %w, %b) {dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "SAME", stride_h = 1 : i32, stride_w = 1 : i32}
      : (tensor<1x4x4x1xf32>, tensor<1x3x3x1xf32>, tensor<1xf32>) -> tensor<1x4x4x1xf32>
  return %r : tensor<1x4x4x1xf32>
}

// CHECK-LABEL: @shift_for_each_depthwise_channel(
// CHECK-DAG: dense<[-3.500000e+00, -7.500000e+00]>
// CHECK: %0 = "tfl.depthwise_conv_2d"(%arg0
// CHECK-NEXT: return
func.func @shift_for_each_depthwise_channel(%x: tensor<1x4x4x2xf32>) -> tensor<1x3x3x2xf32> {
  %w = arith.constant dense<1.0> : tensor<1x2x2x2xf32>
  %b = arith.constant dense<[0.5, 0.5]> : tensor<2xf32>
  %c = arith.constant dense<[1.0, 2.0]> : tensor<2xf32>
  %y = "tfl.sub"(%x, %c) {fused_activation_function = "NONE"}
      : (tensor<1x4x4x2xf32>, tensor<2xf32>) -> tensor<1x4x4x2xf32>
  %r = "tfl.depthwise_conv_2d"(%y, %w, %b) {depth_multiplier = 1 : i32, dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "VALID", stride_h = 1 : i32, stride_w = 1 : i32}
      : (tensor<1x4x4x2xf32>, tensor<1x2x2x2xf32>, tensor<2xf32>) -> tensor<1x3x3x2xf32>
  return %r : tensor<1x3x3x2xf32>
}

// CHECK-LABEL: @scale_goes_with_columns(
// CHECK-DAG: dense<{{\[}}[1.000000e+00, 4.000000e+00], [3.000000e+00, 8.000000e+00]]>
// CHECK: %0 = "tfl.fully_connected"(%arg0
// CHECK-NEXT: return
func.func @scale_goes_with_columns(%x: tensor<3x2xf32>, %b: tensor<2xf32>) -> tensor<3x2xf32> {
  %w = arith.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>
  %c = arith.constant dense<[1.0, 2.0]> : tensor<2xf32>
  %y = "tfl.mul"(%x, %c) {fused_activation_function = "NONE"}
      : (tensor<3x2xf32>, tensor<2xf32>) -> tensor<3x2xf32>
  %r = "tfl.fully_connected"(%y, %w, %b) {fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}
      : (tensor<3x2xf32>, tensor<2x2xf32>, tensor<2xf32>) -> tensor<3x2xf32>
  return %r : tensor<3x2xf32>
}

// CHECK-LABEL: @padding_like_same(
// CHECK: %0 = "tfl.conv_2d"(%arg0{{.*}}"SAME"
// CHECK-NEXT: return
func.func @padding_like_same(%x: tensor<1x4x4x1xf32>, %w: tensor<1x3x3x1xf32>, %b: tensor<1xf32>) -> tensor<1x2x2x1xf32> {
  %p = arith.constant dense<[[0, 0], [0, 1], [0, 1], [0, 0]]> : tensor<4x2xi32>
  %y = "tfl.pad"(%x, %p) : (tensor<1x4x4x1xf32>, tensor<4x2xi32>) -> tensor<1x5x5x1xf32>
  %r = "tfl.conv_2d"(%y, %w, %b) {dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "VALID", stride_h = 2 : i32, stride_w = 2 : i32}
      : (tensor<1x5x5x1xf32>, tensor<1x3x3x1xf32>, tensor<1xf32>) -> tensor<1x2x2x1xf32>
  return %r : tensor<1x2x2x1xf32>
}

// CHECK-LABEL: @padding_on_the_other_side_stays(
// CHECK: %0 = "tfl.pad"
// CHECK-NEXT: %1 = "tfl.conv_2d"
// CHECK-NEXT: return
func.func @padding_on_the_other_side_stays(%x: tensor<1x4x4x1xf32>, %w: tensor<1x3x3x1xf32>, %b: tensor<1xf32>) -> tensor<1x2x2x1xf32> {
  %p = arith.constant dense<[[0, 0], [1, 0], [1, 0], [0, 0]]> : tensor<4x2xi32>
  %y = "tfl.pad"(%x, %p) : (tensor<1x4x4x1xf32>, tensor<4x2xi32>) -> tensor<1x5x5x1xf32>
  %r = "tfl.conv_2d"(%y, %w, %b) {dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "VALID", stride_h = 2 : i32, stride_w = 2 : i32}
      : (tensor<1x5x5x1xf32>, tensor<1x3x3x1xf32>, tensor<1xf32>) -> tensor<1x2x2x1xf32>
  return %r : tensor<1x2x2x1xf32>
}

// CHECK-LABEL: @padding_of_narrow_strided_depthwise_stays(
// CHECK: %0 = "tfl.pad"
// CHECK-NEXT: %1 = "tfl.depthwise_conv_2d"
// CHECK-NEXT: return
func.func @padding_of_narrow_strided_depthwise_stays(%x: tensor<1x4x4x1xf32>, %w: tensor<1x3x1x1xf32>, %b: tensor<1xf32>) -> tensor<1x2x2x1xf32> {
  %p = arith.constant dense<[[0, 0], [0, 1], [0, 0], [0, 0]]> : tensor<4x2xi32>
  %y = "tfl.pad"(%x, %p) : (tensor<1x4x4x1xf32>, tensor<4x2xi32>) -> tensor<1x5x4x1xf32>
  %r = "tfl.depthwise_conv_2d"(%y, %w, %b) {depth_multiplier = 1 : i32, dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "VALID", stride_h = 2 : i32, stride_w = 2 : i32}
      : (tensor<1x5x4x1xf32>, tensor<1x3x1x1xf32>, tensor<1xf32>) -> tensor<1x2x2x1xf32>
  return %r : tensor<1x2x2x1xf32>
}
