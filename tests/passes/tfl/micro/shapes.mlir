// RUN: mini-opt %s -split-input-file --target-runtime=micro -tfl-replace-micro-integers \
// RUN:   -tfl-fit-to-runtime -tfl-runtime-verify | mini-check %s
// tests/micro/check.py also runs each case on TFLite Micro.

// A new axis on integers.
// CHECK-LABEL: @main
// CHECK: tfl.reshape
func.func @main(%x: tensor<3xi32>) -> tensor<1x3xi32> {
  %a = arith.constant dense<0> : tensor<i32>
  %r = "tfl.expand_dims"(%x, %a) : (tensor<3xi32>, tensor<i32>) -> tensor<1x3xi32>
  return %r : tensor<1x3xi32>
}

// -----

// Seven axes.
// CHECK-LABEL: @main
// CHECK: tfl.tanh{{.*}}tensor<8x2xf32>
func.func @main(%x: tensor<2x1x2x1x2x1x2xf32>) -> tensor<2x1x2x1x2x1x2xf32> {
  %r = "tfl.tanh"(%x) : (tensor<2x1x2x1x2x1x2xf32>) -> tensor<2x1x2x1x2x1x2xf32>
  return %r : tensor<2x1x2x1x2x1x2xf32>
}

// -----

// Twelve parts.
// CHECK-LABEL: @main
// CHECK-COUNT-3: tfl.concatenation
func.func @main(%x: tensor<2xf32>, %y: tensor<1xf32>) -> tensor<14xf32> {
  %r = "tfl.concatenation"(%x, %y, %y, %y, %y, %y, %y, %y, %y, %y, %y, %x) {axis = 0 : i32, fused_activation_function = "NONE"}
      : (tensor<2xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<2xf32>) -> tensor<14xf32>
  return %r : tensor<14xf32>
}

// -----

// x[None, 1], and x[..., ::-2].
// CHECK-LABEL: @main
// CHECK: tfl.slice
// CHECK: tfl.strided_slice{{.*}}ellipsis_mask = 0
func.func @main(%x: tensor<3x4x5xf32>) -> (tensor<1x4x5xf32>, tensor<3x4x3xf32>) {
  %b = arith.constant dense<[0, 1]> : tensor<2xi32>
  %e = arith.constant dense<[0, 2]> : tensor<2xi32>
  %s = arith.constant dense<1> : tensor<2xi32>
  %r = "tfl.strided_slice"(%x, %b, %e, %s) {begin_mask = 0 : i32, end_mask = 0 : i32, ellipsis_mask = 0 : i32, new_axis_mask = 1 : i32, shrink_axis_mask = 2 : i32, offset = false}
      : (tensor<3x4x5xf32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<1x4x5xf32>
  %back = arith.constant dense<[1, -2]> : tensor<2xi32>
  %q = "tfl.strided_slice"(%x, %b, %e, %back) {begin_mask = 2 : i32, end_mask = 2 : i32, ellipsis_mask = 1 : i32, new_axis_mask = 0 : i32, shrink_axis_mask = 0 : i32, offset = false}
      : (tensor<3x4x5xf32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<3x4x3xf32>
  return %r, %q : tensor<1x4x5xf32>, tensor<3x4x3xf32>
}

// -----

// x[i - 2].
// CHECK-LABEL: @main
// CHECK: tfl.slice
func.func @main(%x: tensor<4x3xf32>, %below6: tensor<1xi32>) -> tensor<3xf32> {
  %one = arith.constant dense<1> : tensor<1xi32>
  %two = arith.constant dense<2> : tensor<1xi32>
  %b = "tfl.sub"(%below6, %two) {fused_activation_function = "NONE"}
      : (tensor<1xi32>, tensor<1xi32>) -> tensor<1xi32>
  %e = "tfl.add"(%b, %one) {fused_activation_function = "NONE"}
      : (tensor<1xi32>, tensor<1xi32>) -> tensor<1xi32>
  %r = "tfl.strided_slice"(%x, %b, %e, %one) {begin_mask = 0 : i32, end_mask = 0 : i32, ellipsis_mask = 0 : i32, new_axis_mask = 0 : i32, shrink_axis_mask = 1 : i32, offset = false}
      : (tensor<4x3xf32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xf32>
  return %r : tensor<3xf32>
}

// -----

// Padding on the way into the batch.
// CHECK-LABEL: @main
// CHECK: tfl.pad
// CHECK: tfl.space_to_batch_nd
func.func @main(%x: tensor<1x2x2x3xf32>) -> tensor<4x2x2x3xf32> {
  %b = arith.constant dense<2> : tensor<2xi32>
  %p = arith.constant dense<[[1, 1], [0, 2]]> : tensor<2x2xi32>
  %r = "tfl.space_to_batch_nd"(%x, %b, %p)
      : (tensor<1x2x2x3xf32>, tensor<2xi32>, tensor<2x2xi32>) -> tensor<4x2x2x3xf32>
  return %r : tensor<4x2x2x3xf32>
}

// -----

// Many copies.
// CHECK-LABEL: @main
// CHECK-COUNT-2: tfl.broadcast_to
func.func @main(%x: tensor<2x3xi32>) -> tensor<4x900xi32> {
  %m = arith.constant dense<[2, 300]> : tensor<2xi32>
  %r = "tfl.tile"(%x, %m) : (tensor<2x3xi32>, tensor<2xi32>) -> tensor<4x900xi32>
  return %r : tensor<4x900xi32>
}

// -----

// The kernel would keep copies of both operands.
// CHECK-LABEL: @main
// CHECK: adj_x = false, adj_y = true
func.func @main(%x: tensor<2x4x3xf32>, %y: tensor<2x4x5xf32>) -> tensor<2x3x5xf32> {
  %r = "tfl.batch_matmul"(%x, %y) {adj_x = true, adj_y = false}
      : (tensor<2x4x3xf32>, tensor<2x4x5xf32>) -> tensor<2x3x5xf32>
  return %r : tensor<2x3x5xf32>
}

// -----

// A transposed convolution whose steps overlap in depth.
// CHECK-LABEL: @main
// CHECK-COUNT-3: tfl.transpose_conv
func.func @main(%x: tensor<2x3x2x2x2xf32>, %w: tensor<3x2x2x3x2xf32>, %b: tensor<3xf32>)
    -> tensor<2x6x4x2x3xf32> {
  %s = arith.constant dense<[2, 6, 4, 2, 3]> : tensor<5xi32>
  %r = "tfl.conv_3d_transpose"(%s, %w, %x, %b) {dilation_d_factor = 1 : i32, dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "SAME", stride_d = 2 : i32, stride_h = 2 : i32, stride_w = 1 : i32}
      : (tensor<5xi32>, tensor<3x2x2x3x2xf32>, tensor<2x3x2x2x2xf32>, tensor<3xf32>) -> tensor<2x6x4x2x3xf32>
  return %r : tensor<2x6x4x2x3xf32>
}
