// Builtin ops that a kernel or XNNPACK would refuse or get wrong.
// RUN: mini-opt %s -tfl-fit-to-runtime | mini-check %s

// CHECK-LABEL: @alternating_broadcast(
// CHECK: tfl.broadcast_to
// CHECK: tfl.pow
// CHECK-SAME: tensor<72xf32>
func.func @alternating_broadcast(%x: tensor<2x1x2x1x2xf32>, %y: tensor<1x3x1x3x1xf32>)
    -> tensor<2x3x2x3x2xf32> {
  %a = "tfl.pow"(%x, %y) : (tensor<2x1x2x1x2xf32>, tensor<1x3x1x3x1xf32>) -> tensor<2x3x2x3x2xf32>
  return %a : tensor<2x3x2x3x2xf32>
}

// CHECK-LABEL: @dynamic_sizes_may_be_one(
// CHECK: tfl.pow
// CHECK-SAME: tensor<?x?x8xf32>
func.func @dynamic_sizes_may_be_one(%x: tensor<?x?x2x2x2xf32>, %y: tensor<?x?x2x2x2xf32>)
    -> tensor<?x?x2x2x2xf32> {
  %a = "tfl.pow"(%x, %y) : (tensor<?x?x2x2x2xf32>, tensor<?x?x2x2x2xf32>) -> tensor<?x?x2x2x2xf32>
  return %a : tensor<?x?x2x2x2xf32>
}

// CHECK-LABEL: @separate_axes(
// CHECK: tfl.reverse_v2
// CHECK: tfl.reverse_v2
func.func @separate_axes(%x: tensor<2x3x4xf32>) -> tensor<2x3x4xf32> {
  %axes = arith.constant dense<[0, 2]> : tensor<2xi32>
  %a = "tfl.reverse_v2"(%x, %axes) : (tensor<2x3x4xf32>, tensor<2xi32>) -> tensor<2x3x4xf32>
  return %a : tensor<2x3x4xf32>
}

// CHECK-LABEL: @narrow_depthwise(
// CHECK: tfl.pad
// CHECK-SAME: tensor<1x7x6x2xf32>
// CHECK: padding = "VALID"
func.func @narrow_depthwise(%x: tensor<1x6x6x2xf32>, %f: tensor<1x3x1x2xf32>, %b: tensor<2xf32>)
    -> tensor<1x3x3x2xf32> {
  %a = "tfl.depthwise_conv_2d"(%x, %f, %b) {depth_multiplier = 1 : i32, dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "SAME", stride_h = 2 : i32, stride_w = 2 : i32}
    : (tensor<1x6x6x2xf32>, tensor<1x3x1x2xf32>, tensor<2xf32>) -> tensor<1x3x3x2xf32>
  return %a : tensor<1x3x3x2xf32>
}

// CHECK-LABEL: @both_adjoint_and_broadcast(
// CHECK: tfl.transpose
// CHECK: adj_x = false
func.func @both_adjoint_and_broadcast(%x: tensor<2x1x3x4xf32>, %y: tensor<5x6x3xf32>)
    -> tensor<2x5x4x6xf32> {
  %a = "tfl.batch_matmul"(%x, %y) {adj_x = true, adj_y = true}
    : (tensor<2x1x3x4xf32>, tensor<5x6x3xf32>) -> tensor<2x5x4x6xf32>
  return %a : tensor<2x5x4x6xf32>
}

// CHECK-LABEL: @divisor_may_be_zero(
// CHECK: tfl.div
// CHECK: "tfl.floor"
func.func @divisor_may_be_zero(%x: tensor<3xf32>, %y: tensor<3xf32>) -> tensor<3xf32> {
  %a = "tfl.floor_div"(%x, %y) : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  return %a : tensor<3xf32>
}

// CHECK-LABEL: @rank_7(
// CHECK: tfl.tanh
// CHECK-SAME: tensor<64x3xf32>
// CHECK: tfl.concatenation
// CHECK-SAME: tensor<1x4x96xf32>
// CHECK: tfl.split
// CHECK-SAME: tensor<4x2x48xf32>
// CHECK: tfl.sum
// CHECK-SAME: tensor<64x3x1xf32>
func.func @rank_7(%x: tensor<2x2x2x2x2x2x3xf32>) -> tensor<4x1x2x2x2x2xf32> {
  %axis = arith.constant dense<1> : tensor<i32>
  %a = "tfl.tanh"(%x) : (tensor<2x2x2x2x2x2x3xf32>) -> tensor<2x2x2x2x2x2x3xf32>
  %b = "tfl.concatenation"(%a, %x) {axis = 0 : i32, fused_activation_function = "NONE"}
    : (tensor<2x2x2x2x2x2x3xf32>, tensor<2x2x2x2x2x2x3xf32>) -> tensor<4x2x2x2x2x2x3xf32>
  %c, %unused = "tfl.split"(%axis, %b) {num_splits = 2 : i32}
    : (tensor<i32>, tensor<4x2x2x2x2x2x3xf32>) -> (tensor<4x1x2x2x2x2x3xf32>, tensor<4x1x2x2x2x2x3xf32>)
  %last = arith.constant dense<-1> : tensor<1xi32>
  %d = "tfl.sum"(%c, %last) {keep_dims = false}
    : (tensor<4x1x2x2x2x2x3xf32>, tensor<1xi32>) -> tensor<4x1x2x2x2x2xf32>
  return %d : tensor<4x1x2x2x2x2xf32>
}

// CHECK-LABEL: @adjoint_beside_a_batch_of_one(
// CHECK: tfl.transpose
// CHECK: adj_x = false
func.func @adjoint_beside_a_batch_of_one(%x: tensor<3x4x2xf32>, %y: tensor<1x4x5xf32>)
    -> tensor<3x2x5xf32> {
  %a = "tfl.batch_matmul"(%x, %y) {adj_x = true}
    : (tensor<3x4x2xf32>, tensor<1x4x5xf32>) -> tensor<3x2x5xf32>
  return %a : tensor<3x2x5xf32>
}

// CHECK-LABEL: @computed_matrices_with_odd_rows(
// CHECK: %[[Y:.*]] = "tfl.transpose"(%arg1, {{.*}} -> tensor<3x7x5xf32>
// CHECK: "tfl.batch_matmul"(%arg0, %[[Y]]) {{.*}}adj_y = true
// CHECK-NOT: adj_y = true
func.func @computed_matrices_with_odd_rows(%x: tensor<3x8x5xf32>, %y: tensor<5x3x7xf32>,
                                           %z: tensor<3x2x8xf32>) -> tensor<3x2x7xf32> {
  %order = arith.constant dense<[1, 0, 2]> : tensor<3xi32>
  %t = "tfl.transpose"(%y, %order) : (tensor<5x3x7xf32>, tensor<3xi32>) -> tensor<3x5x7xf32>
  %a = "tfl.batch_matmul"(%x, %t) : (tensor<3x8x5xf32>, tensor<3x5x7xf32>) -> tensor<3x8x7xf32>
  %b = "tfl.batch_matmul"(%z, %a) : (tensor<3x2x8xf32>, tensor<3x8x7xf32>) -> tensor<3x2x7xf32>
  return %b : tensor<3x2x7xf32>
}

// CHECK-LABEL: @convolution_narrower_than_its_stride(
// CHECK: tfl.pad
// CHECK: padding = "VALID"
func.func @convolution_narrower_than_its_stride(%x: tensor<1x6x2x4xf32>, %f: tensor<3x3x1x4xf32>,
                                                %bias: tensor<3xf32>) -> tensor<1x3x1x3xf32> {
  %a = "tfl.conv_2d"(%x, %f, %bias) {dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32,
      fused_activation_function = "NONE", padding = "SAME", stride_h = 2 : i32, stride_w = 2 : i32}
    : (tensor<1x6x2x4xf32>, tensor<3x3x1x4xf32>, tensor<3xf32>) -> tensor<1x3x1x3xf32>
  return %a : tensor<1x3x1x3xf32>
}

// CHECK-LABEL: @rank_7_dense(
// CHECK: tfl.fully_connected
// CHECK-SAME: -> tensor<64x5xf32>
func.func @rank_7_dense(%x: tensor<2x2x2x2x2x2x3xf32>, %w: tensor<5x3xf32>, %b: tensor<5xf32>)
    -> tensor<2x2x2x2x2x2x5xf32> {
  %a = "tfl.fully_connected"(%x, %w, %b) {fused_activation_function = "NONE", keep_num_dims = true, weights_format = "DEFAULT"}
    : (tensor<2x2x2x2x2x2x3xf32>, tensor<5x3xf32>, tensor<5xf32>) -> tensor<2x2x2x2x2x2x5xf32>
  return %a : tensor<2x2x2x2x2x2x5xf32>
}

// CHECK-LABEL: @adjoint_beside_an_unknown_batch(
// CHECK: tfl.transpose
// CHECK: adj_x = false
func.func @adjoint_beside_an_unknown_batch(%x: tensor<?x4x2xf32>, %y: tensor<?x4x5xf32>)
    -> tensor<?x2x5xf32> {
  %a = "tfl.batch_matmul"(%x, %y) {adj_x = true}
    : (tensor<?x4x2xf32>, tensor<?x4x5xf32>) -> tensor<?x2x5xf32>
  return %a : tensor<?x2x5xf32>
}
