// Matrix products take in the transposes and reshapes around them.
// RUN: mini-opt %s -tfl-optimize | mini-check %s

// CHECK-LABEL: @transposed_operand(
// CHECK: %0 = "tfl.batch_matmul"(%arg0, %arg1) <{adj_x = false, adj_y = true}>
// CHECK-NEXT: return
func.func @transposed_operand(%x: tensor<2x3x4xf32>, %y: tensor<2x5x4xf32>) -> tensor<2x3x5xf32> {
  %swap = arith.constant dense<[0, 2, 1]> : tensor<3xi32>
  %t = "tfl.transpose"(%y, %swap) : (tensor<2x5x4xf32>, tensor<3xi32>) -> tensor<2x4x5xf32>
  %r = "tfl.batch_matmul"(%x, %t) : (tensor<2x3x4xf32>, tensor<2x4x5xf32>) -> tensor<2x3x5xf32>
  return %r : tensor<2x3x5xf32>
}

// CHECK-LABEL: @both_transposed_and_both_broadcast_stays(
// CHECK: %0 = "tfl.transpose"
// CHECK-NEXT: %1 = "tfl.batch_matmul"
// CHECK-NEXT: return
func.func @both_transposed_and_both_broadcast_stays(%x: tensor<2x1x4x3xf32>, %y: tensor<1x2x5x4xf32>) -> tensor<2x2x3x5xf32> {
  %swap = arith.constant dense<[0, 1, 3, 2]> : tensor<4xi32>
  %t = "tfl.transpose"(%y, %swap) : (tensor<1x2x5x4xf32>, tensor<4xi32>) -> tensor<1x2x4x5xf32>
  %r = "tfl.batch_matmul"(%x, %t) {adj_x = true}
      : (tensor<2x1x4x3xf32>, tensor<1x2x4x5xf32>) -> tensor<2x2x3x5xf32>
  return %r : tensor<2x2x3x5xf32>
}

// CHECK-LABEL: @transposed_result(
// CHECK: %0 = "tfl.batch_matmul"(%arg1, %arg0) <{adj_x = true, adj_y = true}>
// CHECK-NEXT: return
func.func @transposed_result(%x: tensor<2x3x4xf32>, %y: tensor<2x4x5xf32>) -> tensor<2x5x3xf32> {
  %swap = arith.constant dense<[0, 2, 1]> : tensor<3xi32>
  %p = "tfl.batch_matmul"(%x, %y) : (tensor<2x3x4xf32>, tensor<2x4x5xf32>) -> tensor<2x3x5xf32>
  %r = "tfl.transpose"(%p, %swap) : (tensor<2x3x5xf32>, tensor<3xi32>) -> tensor<2x5x3xf32>
  return %r : tensor<2x5x3xf32>
}

// CHECK-LABEL: @flattened_transpose(
// CHECK: %0 = "tfl.reshape"(%arg1{{.*}}-> tensor<4x6xf32>
// CHECK-NEXT: %1 = "tfl.batch_matmul"(%arg0, %0) <{adj_x = false, adj_y = true}>
// CHECK-NEXT: return
func.func @flattened_transpose(%x: tensor<5x6xf32>, %y: tensor<4x2x3xf32>) -> tensor<5x4xf32> {
  %order = arith.constant dense<[1, 2, 0]> : tensor<3xi32>
  %shape = arith.constant dense<[6, 4]> : tensor<2xi32>
  %t = "tfl.transpose"(%y, %order) : (tensor<4x2x3xf32>, tensor<3xi32>) -> tensor<2x3x4xf32>
  %m = "tfl.reshape"(%t, %shape) : (tensor<2x3x4xf32>, tensor<2xi32>) -> tensor<6x4xf32>
  %r = "tfl.batch_matmul"(%x, %m) : (tensor<5x6xf32>, tensor<6x4xf32>) -> tensor<5x4xf32>
  return %r : tensor<5x4xf32>
}

// CHECK-LABEL: @unflattened_transpose(
// CHECK: %0 = "tfl.batch_matmul"(%arg1, %arg0)
// CHECK-NEXT: %1 = "tfl.reshape"
// CHECK-NEXT: return
func.func @unflattened_transpose(%x: tensor<5x4xf32>, %y: tensor<4x6xf32>) -> tensor<2x3x5xf32> {
  %order = arith.constant dense<[1, 2, 0]> : tensor<3xi32>
  %shape = arith.constant dense<[5, 2, 3]> : tensor<3xi32>
  %p = "tfl.batch_matmul"(%x, %y) : (tensor<5x4xf32>, tensor<4x6xf32>) -> tensor<5x6xf32>
  %s = "tfl.reshape"(%p, %shape) : (tensor<5x6xf32>, tensor<3xi32>) -> tensor<5x2x3xf32>
  %r = "tfl.transpose"(%s, %order) : (tensor<5x2x3xf32>, tensor<3xi32>) -> tensor<2x3x5xf32>
  return %r : tensor<2x3x5xf32>
}

// CHECK-LABEL: @constant_on_the_left(
// CHECK: %0 = "tfl.no_value"
// CHECK: %1 = "tfl.fully_connected"(%arg0
// CHECK-NEXT: %2 = "tfl.transpose"
// CHECK-NEXT: return
func.func @constant_on_the_left(%y: tensor<3x2xf32>) -> tensor<2x3xf32> {
  %c = arith.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>
  %n = "tfl.no_value"() {value} : () -> none
  %r = "tfl.fully_connected"(%c, %y, %n) {fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}
      : (tensor<2x2xf32>, tensor<3x2xf32>, none) -> tensor<2x3xf32>
  return %r : tensor<2x3xf32>
}

// CHECK-LABEL: @rows_flattened_for_matmul(
// CHECK: %0 = "tfl.batch_matmul"(%arg0, %arg1)
// CHECK-NEXT: return
func.func @rows_flattened_for_matmul(%x: tensor<2x3x4xf32>, %y: tensor<4x5xf32>) -> tensor<2x3x5xf32> {
  %flat = arith.constant dense<[6, 4]> : tensor<2xi32>
  %back = arith.constant dense<[2, 3, 5]> : tensor<3xi32>
  %a = "tfl.reshape"(%x, %flat) : (tensor<2x3x4xf32>, tensor<2xi32>) -> tensor<6x4xf32>
  %p = "tfl.batch_matmul"(%a, %y) : (tensor<6x4xf32>, tensor<4x5xf32>) -> tensor<6x5xf32>
  %r = "tfl.reshape"(%p, %back) : (tensor<6x5xf32>, tensor<3xi32>) -> tensor<2x3x5xf32>
  return %r : tensor<2x3x5xf32>
}

// CHECK-LABEL: @rows_flattened_for_dense(
// CHECK: %0 = "tfl.fully_connected"(%arg0{{.*}}keep_num_dims = true
// CHECK-NEXT: return
func.func @rows_flattened_for_dense(%x: tensor<?x3x4xf32>, %w: tensor<5x4xf32>, %b: tensor<5xf32>) -> tensor<?x3x5xf32> {
  %flat = arith.constant dense<[-1, 4]> : tensor<2xi32>
  %back = arith.constant dense<[-1, 3, 5]> : tensor<3xi32>
  %a = "tfl.reshape"(%x, %flat) : (tensor<?x3x4xf32>, tensor<2xi32>) -> tensor<?x4xf32>
  %p = "tfl.fully_connected"(%a, %w, %b) {fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}
      : (tensor<?x4xf32>, tensor<5x4xf32>, tensor<5xf32>) -> tensor<?x5xf32>
  %r = "tfl.reshape"(%p, %back) : (tensor<?x5xf32>, tensor<3xi32>) -> tensor<?x3x5xf32>
  return %r : tensor<?x3x5xf32>
}

// CHECK-LABEL: @heads_joined_for_dense(
// CHECK: %0 = "tfl.reshape"(%arg0{{.*}}-> tensor<2x3x4xf32>
// CHECK-NEXT: %1 = "tfl.fully_connected"
// CHECK-NEXT: return
func.func @heads_joined_for_dense(%x: tensor<2x3x2x2xf32>, %w: tensor<5x4xf32>, %b: tensor<5xf32>) -> tensor<2x3x5xf32> {
  %flat = arith.constant dense<[6, 4]> : tensor<2xi32>
  %back = arith.constant dense<[2, 3, 5]> : tensor<3xi32>
  %a = "tfl.reshape"(%x, %flat) : (tensor<2x3x2x2xf32>, tensor<2xi32>) -> tensor<6x4xf32>
  %p = "tfl.fully_connected"(%a, %w, %b) {fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}
      : (tensor<6x4xf32>, tensor<5x4xf32>, tensor<5xf32>) -> tensor<6x5xf32>
  %r = "tfl.reshape"(%p, %back) : (tensor<6x5xf32>, tensor<3xi32>) -> tensor<2x3x5xf32>
  return %r : tensor<2x3x5xf32>
}

// CHECK-LABEL: @batch_of_one(
// CHECK: %0 = "tfl.fully_connected"(%arg0
// CHECK-NEXT: %1 = "tfl.reshape"
// CHECK-NEXT: return
func.func @batch_of_one(%x: tensor<1x3x4xf32>, %w: tensor<5x4xf32>, %b: tensor<5xf32>) -> tensor<3x5xf32> {
  %flat = arith.constant dense<[3, 4]> : tensor<2xi32>
  %a = "tfl.reshape"(%x, %flat) : (tensor<1x3x4xf32>, tensor<2xi32>) -> tensor<3x4xf32>
  %r = "tfl.fully_connected"(%a, %w, %b) {fused_activation_function = "NONE", keep_num_dims = true, weights_format = "DEFAULT"}
      : (tensor<3x4xf32>, tensor<5x4xf32>, tensor<5xf32>) -> tensor<3x5xf32>
  return %r : tensor<3x5xf32>
}

// CHECK-LABEL: @rows_of_one_element(
// CHECK-DAG: dense<[2.000000e+00, 3.000000e+00]>
// CHECK: %0 = tfl.mul(%arg0
// CHECK-NEXT: return
func.func @rows_of_one_element(%x: tensor<3x1xf32>) -> tensor<3x2xf32> {
  %w = arith.constant dense<[[2.0], [3.0]]> : tensor<2x1xf32>
  %n = "tfl.no_value"() {value} : () -> none
  %r = "tfl.fully_connected"(%x, %w, %n) {fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}
      : (tensor<3x1xf32>, tensor<2x1xf32>, none) -> tensor<3x2xf32>
  return %r : tensor<3x2xf32>
}
