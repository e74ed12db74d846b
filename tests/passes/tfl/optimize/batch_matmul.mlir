// Weights go to fully_connected, and computed matrices to batch_matmul.
// RUN: mini-opt %s -tfl-optimize-batch-matmul | mini-check %s

// CHECK-LABEL: @constant_weights(
// CHECK-DAG: dense<{{\[}}[1.000000e+00, 3.000000e+00], [2.000000e+00, 4.000000e+00]]>
// CHECK: %0 = "tfl.no_value"
// CHECK: %1 = "tfl.fully_connected"(%arg0
// CHECK-NEXT: return
func.func @constant_weights(%x: tensor<2x3x2xf32>) -> tensor<2x3x2xf32> {
  %w = arith.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>
  %r = "tfl.batch_matmul"(%x, %w) : (tensor<2x3x2xf32>, tensor<2x2xf32>) -> tensor<2x3x2xf32>
  return %r : tensor<2x3x2xf32>
}

// CHECK-LABEL: @row_of_ones(
// CHECK: %0 = "tfl.pseudo_const"{{.*}}dense<1>
// CHECK-NEXT: %1 = "tfl.sum"(%arg0
// CHECK-NEXT: return
func.func @row_of_ones(%y: tensor<2x3x4xf32>) -> tensor<2x1x4xf32> {
  %ones = arith.constant dense<1.0> : tensor<1x3xf32>
  %r = "tfl.batch_matmul"(%ones, %y) : (tensor<1x3xf32>, tensor<2x3x4xf32>) -> tensor<2x1x4xf32>
  return %r : tensor<2x1x4xf32>
}

// CHECK-LABEL: @two_rows_of_ones_stay(
// CHECK: %0 = "tfl.batch_matmul"
// CHECK-NEXT: return
func.func @two_rows_of_ones_stay(%y: tensor<2x3x4xf32>) -> tensor<2x2x4xf32> {
  %ones = arith.constant dense<1.0> : tensor<2x3xf32>
  %r = "tfl.batch_matmul"(%ones, %y) : (tensor<2x3xf32>, tensor<2x3x4xf32>) -> tensor<2x2x4xf32>
  return %r : tensor<2x2x4xf32>
}

// CHECK-LABEL: @computed_matrices(
// CHECK: %0 = "tfl.batch_matmul"(%arg0, %arg1)
// CHECK-NEXT: return
func.func @computed_matrices(%x: tensor<2x8xf32>, %y: tensor<8x4xf32>) -> tensor<2x4xf32> {
  %swap = arith.constant dense<[1, 0]> : tensor<2xi32>
  %n = "tfl.no_value"() {value} : () -> none
  %t = "tfl.transpose"(%y, %swap) : (tensor<8x4xf32>, tensor<2xi32>) -> tensor<4x8xf32>
  %r = "tfl.fully_connected"(%x, %t, %n) {fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}
      : (tensor<2x8xf32>, tensor<4x8xf32>, none) -> tensor<2x4xf32>
  return %r : tensor<2x4xf32>
}

// CHECK-LABEL: @transposed_twice(
// CHECK: %0 = "tfl.batch_matmul"(%arg1, %arg0)
// CHECK-NEXT: %1 = "tfl.batch_matmul"(%0, %arg2) <{adj_x = false
// CHECK-NEXT: return
func.func @transposed_twice(%x: tensor<3x2xf32>, %y: tensor<4x3xf32>, %z: tensor<2x5xf32>) -> tensor<4x5xf32> {
  %swap = arith.constant dense<[1, 0]> : tensor<2xi32>
  %n = "tfl.no_value"() {value} : () -> none
  %t = "tfl.transpose"(%x, %swap) : (tensor<3x2xf32>, tensor<2xi32>) -> tensor<2x3xf32>
  %p = "tfl.fully_connected"(%t, %y, %n) {fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}
      : (tensor<2x3xf32>, tensor<4x3xf32>, none) -> tensor<2x4xf32>
  %r = "tfl.batch_matmul"(%p, %z) {adj_x = true}
      : (tensor<2x4xf32>, tensor<2x5xf32>) -> tensor<4x5xf32>
  return %r : tensor<4x5xf32>
}
