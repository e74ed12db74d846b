// Activations, shifts and scales go into the op before them.
// RUN: mini-opt %s -tfl-optimize | mini-check %s

// CHECK-LABEL: @batch_norm_and_relu(
// CHECK-DAG: dense<[3.000000e+00, -2.000000e+00]>
// CHECK-DAG: dense<{{.*}}8.000000e+00{{.*}}1.500000e+00
// CHECK: %0 = "tfl.conv_2d"(%arg0{{.*}}"RELU6"
// CHECK-NEXT: return
func.func @batch_norm_and_relu(%x: tensor<1x4x4x1xf32>) -> tensor<1x4x4x2xf32> {
  %w = arith.constant dense<[[[[2.0]]], [[[3.0]]]]> : tensor<2x1x1x1xf32>
  %b = arith.constant dense<[1.0, 2.0]> : tensor<2xf32>
  %scale = arith.constant dense<[4.0, 0.5]> : tensor<2xf32>
  %shift = arith.constant dense<[1.0, 3.0]> : tensor<2xf32>
  %y = "tfl.conv_2d"(%x, %w, %b) {dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "VALID", stride_h = 1 : i32, stride_w = 1 : i32}
      : (tensor<1x4x4x1xf32>, tensor<2x1x1x1xf32>, tensor<2xf32>) -> tensor<1x4x4x2xf32>
  %scaled = "tfl.mul"(%y, %scale) {fused_activation_function = "NONE"}
      : (tensor<1x4x4x2xf32>, tensor<2xf32>) -> tensor<1x4x4x2xf32>
  %shifted = "tfl.sub"(%scaled, %shift) {fused_activation_function = "NONE"}
      : (tensor<1x4x4x2xf32>, tensor<2xf32>) -> tensor<1x4x4x2xf32>
  %r = "tfl.relu6"(%shifted) : (tensor<1x4x4x2xf32>) -> tensor<1x4x4x2xf32>
  return %r : tensor<1x4x4x2xf32>
}

// CHECK-LABEL: @scale_goes_with_rows_of_square_weights(
// CHECK: %0 = "tfl.no_value"
// CHECK-DAG: dense<{{\[}}[1.000000e+00, 2.000000e+00], [6.000000e+00, 8.000000e+00]]>
// CHECK: %1 = "tfl.fully_connected"(%arg0
// CHECK-NEXT: return
func.func @scale_goes_with_rows_of_square_weights(%x: tensor<3x2xf32>) -> tensor<3x2xf32> {
  %w = arith.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>
  %b = "tfl.no_value"() {value} : () -> none
  %c = arith.constant dense<[1.0, 0.5]> : tensor<2xf32>
  %y = "tfl.fully_connected"(%x, %w, %b) {fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}
      : (tensor<3x2xf32>, tensor<2x2xf32>, none) -> tensor<3x2xf32>
  %r = "tfl.div"(%y, %c) {fused_activation_function = "NONE"}
      : (tensor<3x2xf32>, tensor<2xf32>) -> tensor<3x2xf32>
  return %r : tensor<3x2xf32>
}

// CHECK-LABEL: @shift_of_higher_rank_stays(
// CHECK: %0 = "tfl.fully_connected"
// CHECK-NEXT: %1 = tfl.add
// CHECK-NEXT: return
func.func @shift_of_higher_rank_stays(%x: tensor<3x2xf32>, %w: tensor<2x2xf32>, %b: tensor<2xf32>) -> tensor<1x3x2xf32> {
  %c = arith.constant dense<[[[1.0, 2.0]]]> : tensor<1x1x2xf32>
  %y = "tfl.fully_connected"(%x, %w, %b) {fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}
      : (tensor<3x2xf32>, tensor<2x2xf32>, tensor<2xf32>) -> tensor<3x2xf32>
  %r = "tfl.add"(%y, %c) {fused_activation_function = "NONE"}
      : (tensor<3x2xf32>, tensor<1x1x2xf32>) -> tensor<1x3x2xf32>
  return %r : tensor<1x3x2xf32>
}

// CHECK-LABEL: @shift_after_activation_stays(
// CHECK: %0 = "tfl.fully_connected"
// CHECK-NEXT: %1 = tfl.add
// CHECK-NEXT: return
func.func @shift_after_activation_stays(%x: tensor<3x2xf32>, %w: tensor<2x2xf32>) -> tensor<3x2xf32> {
  %b = arith.constant dense<[1.0, 2.0]> : tensor<2xf32>
  %y = "tfl.fully_connected"(%x, %w, %b) {fused_activation_function = "RELU", keep_num_dims = false, weights_format = "DEFAULT"}
      : (tensor<3x2xf32>, tensor<2x2xf32>, tensor<2xf32>) -> tensor<3x2xf32>
  %r = "tfl.add"(%y, %b) {fused_activation_function = "NONE"}
      : (tensor<3x2xf32>, tensor<2xf32>) -> tensor<3x2xf32>
  return %r : tensor<3x2xf32>
}

// CHECK-LABEL: @shift_that_widens_one_channel_stays(
// CHECK: %0 = "tfl.fully_connected"
// CHECK-NEXT: %1 = tfl.add
// CHECK-NEXT: return
func.func @shift_that_widens_one_channel_stays(%x: tensor<3x2xf32>, %w: tensor<1x2xf32>) -> tensor<3x3xf32> {
  %b = arith.constant dense<[1.0]> : tensor<1xf32>
  %c = arith.constant dense<[1.0, 2.0, 3.0]> : tensor<3xf32>
  %y = "tfl.fully_connected"(%x, %w, %b) {fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}
      : (tensor<3x2xf32>, tensor<1x2xf32>, tensor<1xf32>) -> tensor<3x1xf32>
  %r = "tfl.add"(%y, %c) {fused_activation_function = "NONE"}
      : (tensor<3x1xf32>, tensor<3xf32>) -> tensor<3x3xf32>
  return %r : tensor<3x3xf32>
}

// CHECK-LABEL: @computed_bias(
// CHECK: %0 = "tfl.fully_connected"(%arg0, %arg1, %arg2)
// CHECK-NEXT: return
func.func @computed_bias(%x: tensor<3x2xf32>, %w: tensor<4x2xf32>, %b: tensor<4xf32>) -> tensor<3x4xf32> {
  %n = "tfl.no_value"() {value} : () -> none
  %y = "tfl.fully_connected"(%x, %w, %n) {fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}
      : (tensor<3x2xf32>, tensor<4x2xf32>, none) -> tensor<3x4xf32>
  %r = "tfl.add"(%y, %b) {fused_activation_function = "NONE"}
      : (tensor<3x4xf32>, tensor<4xf32>) -> tensor<3x4xf32>
  return %r : tensor<3x4xf32>
}

// CHECK-LABEL: @scale_of_quantized_weights(
// CHECK: %0 = "tfl.quantize"{{.*}}i8:f32:0, {1.000000e+00,2.000000e+00}
// CHECK-NEXT: %1 = "tfl.dequantize"
// CHECK-NEXT: %2 = "tfl.fully_connected"
// CHECK-NEXT: return
func.func @scale_of_quantized_weights(%x: tensor<3x2xf32>) -> tensor<3x2xf32> {
  %w = arith.constant dense<1.0> : tensor<2x2xf32>
  %b = arith.constant dense<[1.0, 2.0]> : tensor<2xf32>
  %c = arith.constant dense<[2.0, 4.0]> : tensor<2xf32>
  %q = "tfl.quantize"(%w) {qtype = tensor<2x2x!quant.uniform<i8:f32, 0.5>>}
      : (tensor<2x2xf32>) -> tensor<2x2x!quant.uniform<i8:f32, 0.5>>
  %d = "tfl.dequantize"(%q) : (tensor<2x2x!quant.uniform<i8:f32, 0.5>>) -> tensor<2x2xf32>
  %y = "tfl.fully_connected"(%x, %d, %b) {fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}
      : (tensor<3x2xf32>, tensor<2x2xf32>, tensor<2xf32>) -> tensor<3x2xf32>
  %r = "tfl.mul"(%y, %c) {fused_activation_function = "NONE"}
      : (tensor<3x2xf32>, tensor<2xf32>) -> tensor<3x2xf32>
  return %r : tensor<3x2xf32>
}
