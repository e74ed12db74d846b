// Reshapes go away, or move out of the way of fusions.
// RUN: mini-opt %s -tfl-optimize | mini-check %s

// CHECK-LABEL: @bias_and_relu_after_squeeze(
// CHECK-DAG: dense<[2.000000e+00, 4.000000e+00]>
// CHECK: %0 = "tfl.conv_2d"{{.*}}"RELU"
// CHECK-NEXT: %1 = "tfl.reshape"
// CHECK-NEXT: return
func.func @bias_and_relu_after_squeeze(%x: tensor<?x1x4x1xf32>, %w: tensor<2x1x1x1xf32>) -> tensor<?x4x2xf32> {
  %b = arith.constant dense<[1.0, 2.0]> : tensor<2xf32>
  %y = "tfl.conv_2d"(%x, %w, %b) {dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "VALID", stride_h = 1 : i32, stride_w = 1 : i32}
      : (tensor<?x1x4x1xf32>, tensor<2x1x1x1xf32>, tensor<2xf32>) -> tensor<?x1x4x2xf32>
  %s = "tfl.squeeze"(%y) {squeeze_dims = [1]} : (tensor<?x1x4x2xf32>) -> tensor<?x4x2xf32>
  %a = "tfl.add"(%s, %b) {fused_activation_function = "NONE"}
      : (tensor<?x4x2xf32>, tensor<2xf32>) -> tensor<?x4x2xf32>
  %r = "tfl.relu"(%a) : (tensor<?x4x2xf32>) -> tensor<?x4x2xf32>
  return %r : tensor<?x4x2xf32>
}

// CHECK-LABEL: @constant_along_reshaped_axis_stays(
// CHECK: %0 = "tfl.reshape"
// CHECK-NEXT: %1 = tfl.add
// CHECK-NEXT: return
func.func @constant_along_reshaped_axis_stays(%x: tensor<2x3xf32>) -> tensor<3x2xf32> {
  %shape = arith.constant dense<[3, 2]> : tensor<2xi32>
  %c = arith.constant dense<[1.0, 2.0]> : tensor<2xf32>
  %y = "tfl.reshape"(%x, %shape) : (tensor<2x3xf32>, tensor<2xi32>) -> tensor<3x2xf32>
  %r = "tfl.add"(%y, %c) {fused_activation_function = "NONE"}
      : (tensor<3x2xf32>, tensor<2xf32>) -> tensor<3x2xf32>
  return %r : tensor<3x2xf32>
}

// CHECK-LABEL: @bias_for_each_head(
// CHECK: %0 = "tfl.fully_connected"{{.*}}tensor<4xf32>)
// CHECK-NEXT: %1 = "tfl.reshape"
// CHECK-NEXT: return
func.func @bias_for_each_head(%x: tensor<3x5xf32>, %w: tensor<4x5xf32>) -> tensor<3x2x2xf32> {
  %n = "tfl.no_value"() {value} : () -> none
  %shape = arith.constant dense<[3, 2, 2]> : tensor<3xi32>
  %c = arith.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>
  %y = "tfl.fully_connected"(%x, %w, %n) {fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}
      : (tensor<3x5xf32>, tensor<4x5xf32>, none) -> tensor<3x4xf32>
  %h = "tfl.reshape"(%y, %shape) : (tensor<3x4xf32>, tensor<3xi32>) -> tensor<3x2x2xf32>
  %r = "tfl.add"(%h, %c) {fused_activation_function = "NONE"}
      : (tensor<3x2x2xf32>, tensor<2x2xf32>) -> tensor<3x2x2xf32>
  return %r : tensor<3x2x2xf32>
}

// CHECK-LABEL: @two_reshapes(
// CHECK: %0 = tfl.sub %arg0, %arg1
// CHECK-NEXT: %1 = "tfl.reshape"
// CHECK-NEXT: return
func.func @two_reshapes(%x: tensor<2x3xf32>, %y: tensor<2x3xf32>) -> tensor<6xf32> {
  %shape = arith.constant dense<[6]> : tensor<1xi32>
  %a = "tfl.reshape"(%x, %shape) : (tensor<2x3xf32>, tensor<1xi32>) -> tensor<6xf32>
  %b = "tfl.reshape"(%y, %shape) : (tensor<2x3xf32>, tensor<1xi32>) -> tensor<6xf32>
  %r = "tfl.sub"(%a, %b) {fused_activation_function = "NONE"}
      : (tensor<6xf32>, tensor<6xf32>) -> tensor<6xf32>
  return %r : tensor<6xf32>
}

// CHECK-LABEL: @square(
// CHECK: %0 = tfl.mul %arg0, %arg0
// CHECK-NEXT: %1 = "tfl.reshape"
// CHECK-NEXT: return
func.func @square(%x: tensor<2x3xf32>) -> tensor<6xf32> {
  %shape = arith.constant dense<[6]> : tensor<1xi32>
  %a = "tfl.reshape"(%x, %shape) : (tensor<2x3xf32>, tensor<1xi32>) -> tensor<6xf32>
  %r = "tfl.mul"(%a, %a) {fused_activation_function = "NONE"}
      : (tensor<6xf32>, tensor<6xf32>) -> tensor<6xf32>
  return %r : tensor<6xf32>
}

// CHECK-LABEL: @leading_axes(
// CHECK: %0 = tfl.mul(%arg0, %arg1)
// CHECK-NEXT: return
func.func @leading_axes(%x: tensor<3xf32>, %y: tensor<2x4x3xf32>) -> tensor<2x4x3xf32> {
  %shape = arith.constant dense<[1, 1, 3]> : tensor<3xi32>
  %a = "tfl.reshape"(%x, %shape) : (tensor<3xf32>, tensor<3xi32>) -> tensor<1x1x3xf32>
  %r = "tfl.mul"(%a, %y) {fused_activation_function = "NONE"}
      : (tensor<1x1x3xf32>, tensor<2x4x3xf32>) -> tensor<2x4x3xf32>
  return %r : tensor<2x4x3xf32>
}

// CHECK-LABEL: @broadcast_with_idle_axes(
// CHECK: %0 = "tfl.reshape"(%arg0
// CHECK-NEXT: %1 = "tfl.broadcast_to"{{.*}}-> tensor<3x2xf32>
// CHECK-NEXT: %2 = "tfl.reshape"
// CHECK-NEXT: return
func.func @broadcast_with_idle_axes(%x: tensor<3xf32>) -> tensor<6xf32> {
  %column = arith.constant dense<[1, 3, 1, 1]> : tensor<4xi32>
  %wide = arith.constant dense<[1, 3, 2, 1]> : tensor<4xi32>
  %flat = arith.constant dense<[6]> : tensor<1xi32>
  %a = "tfl.reshape"(%x, %column) : (tensor<3xf32>, tensor<4xi32>) -> tensor<1x3x1x1xf32>
  %b = "tfl.broadcast_to"(%a, %wide) : (tensor<1x3x1x1xf32>, tensor<4xi32>) -> tensor<1x3x2x1xf32>
  %r = "tfl.reshape"(%b, %flat) : (tensor<1x3x2x1xf32>, tensor<1xi32>) -> tensor<6xf32>
  return %r : tensor<6xf32>
}

// CHECK-LABEL: @relu_after_transpose(
// CHECK: %0 = tfl.add %arg0, %arg1 {fused_activation_function = "RELU"}
// CHECK-NEXT: %1 = "tfl.transpose"(%0
// CHECK-NEXT: return
func.func @relu_after_transpose(%x: tensor<2x3xf32>, %y: tensor<2x3xf32>) -> tensor<3x2xf32> {
  %swap = arith.constant dense<[1, 0]> : tensor<2xi32>
  %sum = tfl.add %x, %y {fused_activation_function = "NONE"} : tensor<2x3xf32>
  %t = "tfl.transpose"(%sum, %swap) : (tensor<2x3xf32>, tensor<2xi32>) -> tensor<3x2xf32>
  %r = "tfl.relu"(%t) : (tensor<3x2xf32>) -> tensor<3x2xf32>
  return %r : tensor<3x2xf32>
}
