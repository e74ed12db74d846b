// RUN: mini-opt %s -tfl-fit-to-runtime -tfl-runtime-verify --target-runtime=2.4 | mini-check %s
// RUN: mini-opt %s -tfl-fit-to-runtime | mini-check %s --check-prefix=TODAY

// Today's runtime needs none of this.
// TODAY: "tfl.reduce_all"
// TODAY: "tfl.sign"
// TODAY: "tfl.relu_0_to_1"
// TODAY: "tfl.bucketize"
// TODAY: "tfl.broadcast_args"
// TODAY: "tfl.unsorted_segment_sum"
// TODAY: "tfl.conv_3d"

// CHECK-LABEL: @all
// CHECK: tfl.logical_not
// CHECK: tfl.reduce_any
// CHECK: tfl.logical_not
func.func @all(%a: tensor<7x3xi1>) -> tensor<7xi1> {
  %b = arith.constant dense<1> : tensor<1xi32>
  %0 = "tfl.reduce_all"(%a, %b) : (tensor<7x3xi1>, tensor<1xi32>) -> tensor<7xi1>
  return %0 : tensor<7xi1>
}

// CHECK-LABEL: @sign
// CHECK: tfl.greater
// CHECK: tfl.less
// CHECK: tfl.sub
func.func @sign(%a: tensor<7xf32>) -> tensor<7xf32> {
  %0 = "tfl.sign"(%a) : (tensor<7xf32>) -> tensor<7xf32>
  return %0 : tensor<7xf32>
}

// CHECK-LABEL: @clamp
// CHECK: tfl.maximum
// CHECK: tfl.minimum
func.func @clamp(%a: tensor<7xf32>) -> tensor<7xf32> {
  %0 = "tfl.relu_0_to_1"(%a) : (tensor<7xf32>) -> tensor<7xf32>
  return %0 : tensor<7xf32>
}

// CHECK-LABEL: @buckets
// CHECK: tfl.greater_equal{{.*}} -> tensor<7x2xi1>
// CHECK: tfl.sum
func.func @buckets(%a: tensor<7xf32>) -> tensor<7xi32> {
  %0 = "tfl.bucketize"(%a) {boundaries = [1.0 : f32, 4.0 : f32]} : (tensor<7xf32>) -> tensor<7xi32>
  return %0 : tensor<7xi32>
}

// CHECK-LABEL: @broadcast_shapes
// CHECK: tfl.concatenation
// CHECK: tfl.equal
// CHECK: tfl.select
func.func @broadcast_shapes(%a: tensor<3xi32>, %b: tensor<1xi32>) -> tensor<3xi32> {
  %0 = "tfl.broadcast_args"(%a, %b) : (tensor<3xi32>, tensor<1xi32>) -> tensor<3xi32>
  return %0 : tensor<3xi32>
}

// CHECK-LABEL: @segments
// CHECK: tfl.select
// CHECK: tfl.scatter_nd
func.func @segments(%a: tensor<7x3xf32>, %b: tensor<7xi32>) -> tensor<4x3xf32> {
  %c = arith.constant dense<4> : tensor<i32>
  %0 = "tfl.unsorted_segment_sum"(%a, %b, %c) : (tensor<7x3xf32>, tensor<7xi32>, tensor<i32>) -> tensor<4x3xf32>
  return %0 : tensor<4x3xf32>
}

// CHECK-LABEL: @planes
// CHECK-DAG: dense<[0, 2, 4]>
// CHECK-DAG: dense<[1, 3, 5]>
// CHECK: tfl.pad
// CHECK-COUNT-2: "tfl.conv_2d"{{.*}} -> tensor<?x4x4x6xf32>
// CHECK: tfl.add
// CHECK: tfl.relu6
func.func @planes(%a: tensor<?x5x4x4x3xf32>, %c: tensor<6xf32>) -> tensor<?x3x4x4x6xf32> {
  %b = arith.constant dense<1.0> : tensor<2x1x1x3x6xf32>
  %0 = "tfl.conv_3d"(%a, %b, %c) {dilation_d_factor = 1 : i32, dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "RELU6", padding = "SAME", stride_h = 1 : i32, stride_w = 1 : i32, stride_d = 2 : i32} : (tensor<?x5x4x4x3xf32>, tensor<2x1x1x3x6xf32>, tensor<6xf32>) -> tensor<?x3x4x4x6xf32>
  return %0 : tensor<?x3x4x4x6xf32>
}

// CHECK-LABEL: @select_at_rank_5
// CHECK: tfl.select_v2
func.func @select_at_rank_5(%a: tensor<2x2x2x2x2xi1>, %b: tensor<2x2x2x2x2xf32>, %c: tensor<2x2x2x2x2xf32>) -> tensor<2x2x2x2x2xf32> {
  %0 = "tfl.select"(%a, %b, %c) : (tensor<2x2x2x2x2xi1>, tensor<2x2x2x2x2xf32>, tensor<2x2x2x2x2xf32>) -> tensor<2x2x2x2x2xf32>
  return %0 : tensor<2x2x2x2x2xf32>
}

// CHECK-LABEL: @transposed_activation
// CHECK: fused_activation_function = "NONE"
// CHECK-NEXT: tfl.relu"
func.func @transposed_activation(%a: tensor<4xi32>, %b: tensor<2x1x1x3xf32>, %c: tensor<1x7x7x3xf32>) -> tensor<1x7x7x2xf32> {
  %d = "tfl.no_value"() {value} : () -> none
  %0 = "tfl.transpose_conv"(%a, %b, %c, %d) {fused_activation_function = "RELU", padding = "SAME", stride_h = 1 : i32, stride_w = 1 : i32} : (tensor<4xi32>, tensor<2x1x1x3xf32>, tensor<1x7x7x3xf32>, none) -> tensor<1x7x7x2xf32>
  return %0 : tensor<1x7x7x2xf32>
}

// CHECK-LABEL: @groups
// CHECK: tfl.split
// CHECK-COUNT-2: "tfl.conv_2d"{{.*}} -> tensor<1x7x7x2xf32>
// CHECK: tfl.concatenation
func.func @groups(%a: tensor<1x7x7x6xf32>, %b: tensor<4x1x1x3xf32>, %c: tensor<4xf32>) -> tensor<1x7x7x4xf32> {
  %0 = "tfl.conv_2d"(%a, %b, %c) {dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "SAME", stride_h = 1 : i32, stride_w = 1 : i32} : (tensor<1x7x7x6xf32>, tensor<4x1x1x3xf32>, tensor<4xf32>) -> tensor<1x7x7x4xf32>
  return %0 : tensor<1x7x7x4xf32>
}

// CHECK-LABEL: @batched_gather
// CHECK: tfl.add
// CHECK: "tfl.gather"{{.*}} (tensor<10x3xf32>, tensor<2x4xi32>)
func.func @batched_gather(%a: tensor<2x5x3xf32>, %b: tensor<2x4xi32>) -> tensor<2x4x3xf32> {
  %0 = "tfl.gather"(%a, %b) {axis = 1 : i32, batch_dims = 1 : i32} : (tensor<2x5x3xf32>, tensor<2x4xi32>) -> tensor<2x4x3xf32>
  return %0 : tensor<2x4x3xf32>
}

// CHECK-LABEL: @long_sum
// CHECK: tfl.neg
// CHECK: tfl.sub
func.func @long_sum(%a: tensor<7xi64>, %b: tensor<i64>) -> tensor<7xi64> {
  %0 = "tfl.add"(%a, %b) {fused_activation_function = "NONE"} : (tensor<7xi64>, tensor<i64>) -> tensor<7xi64>
  return %0 : tensor<7xi64>
}

// CHECK-LABEL: @long_product
// CHECK: "tfl.pack"{{.*}} -> tensor<2x7xi64>
// CHECK: tfl.reduce_prod
func.func @long_product(%a: tensor<7xi64>, %b: tensor<i64>) -> tensor<7xi64> {
  %0 = "tfl.mul"(%a, %b) {fused_activation_function = "NONE"} : (tensor<7xi64>, tensor<i64>) -> tensor<7xi64>
  return %0 : tensor<7xi64>
}

// CHECK-LABEL: @non_zeros
// CHECK: tfl.not_equal
// CHECK: tfl.where
func.func @non_zeros(%a: tensor<7xf32>) -> tensor<?x1xi64> {
  %0 = "tfl.where"(%a) : (tensor<7xf32>) -> tensor<?x1xi64>
  return %0 : tensor<?x1xi64>
}

// CHECK-LABEL: @wide_paddings
// CHECK: "tfl.pad"{{.*}} tensor<1x2xi32>)
func.func @wide_paddings(%a: tensor<7xf32>, %b: tensor<1x2xi64>) -> tensor<?xf32> {
  %0 = "tfl.pad"(%a, %b) : (tensor<7xf32>, tensor<1x2xi64>) -> tensor<?xf32>
  return %0 : tensor<?xf32>
}
