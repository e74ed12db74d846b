// Softmax and the L2 norm are recognized, and reductions simplified.
// RUN: mini-opt %s -tfl-optimize | mini-check %s

// CHECK-LABEL: @softmax(
// CHECK: %0 = "tfl.softmax"(%arg0)
// CHECK-NEXT: return
func.func @softmax(%x: tensor<3x3xf32>) -> tensor<3x3xf32> {
  %axis = arith.constant dense<[1]> : tensor<1xi32>
  %e = "tfl.exp"(%x) : (tensor<3x3xf32>) -> tensor<3x3xf32>
  %s = "tfl.sum"(%e, %axis) {keep_dims = true} : (tensor<3x3xf32>, tensor<1xi32>) -> tensor<3x1xf32>
  %r = "tfl.div"(%e, %s) {fused_activation_function = "NONE"}
      : (tensor<3x3xf32>, tensor<3x1xf32>) -> tensor<3x3xf32>
  return %r : tensor<3x3xf32>
}

// CHECK-LABEL: @sums_that_line_up_with_columns_stay(
// CHECK: %0 = "tfl.exp"
// CHECK-NEXT: %1 = "tfl.sum"
// CHECK-NEXT: %2 = tfl.div
// CHECK-NEXT: return
func.func @sums_that_line_up_with_columns_stay(%x: tensor<3x3xf32>) -> tensor<3x3xf32> {
  %axis = arith.constant dense<[1]> : tensor<1xi32>
  %e = "tfl.exp"(%x) : (tensor<3x3xf32>) -> tensor<3x3xf32>
  %s = "tfl.sum"(%e, %axis) {keep_dims = false} : (tensor<3x3xf32>, tensor<1xi32>) -> tensor<3xf32>
  %r = "tfl.div"(%e, %s) {fused_activation_function = "NONE"}
      : (tensor<3x3xf32>, tensor<3xf32>) -> tensor<3x3xf32>
  return %r : tensor<3x3xf32>
}

// CHECK-LABEL: @log_softmax(
// CHECK: %0 = "tfl.log_softmax"(%arg0)
// CHECK-NEXT: return
func.func @log_softmax(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %axis = arith.constant dense<[-1]> : tensor<1xi32>
  %e = "tfl.exp"(%x) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %s = "tfl.sum"(%e, %axis) {keep_dims = true} : (tensor<2x3xf32>, tensor<1xi32>) -> tensor<2x1xf32>
  %l = "tfl.log"(%s) : (tensor<2x1xf32>) -> tensor<2x1xf32>
  %r = "tfl.sub"(%x, %l) {fused_activation_function = "NONE"}
      : (tensor<2x3xf32>, tensor<2x1xf32>) -> tensor<2x3xf32>
  return %r : tensor<2x3xf32>
}

// CHECK-LABEL: @l2_normalization(
// CHECK: %0 = "tfl.l2_normalization"(%arg0)
// CHECK-NEXT: return
func.func @l2_normalization(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %axis = arith.constant dense<[1]> : tensor<1xi32>
  %floor = arith.constant dense<1.0e-12> : tensor<f32>
  %q = "tfl.square"(%x) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %s = "tfl.sum"(%q, %axis) {keep_dims = true} : (tensor<2x3xf32>, tensor<1xi32>) -> tensor<2x1xf32>
  %m = "tfl.maximum"(%s, %floor) : (tensor<2x1xf32>, tensor<f32>) -> tensor<2x1xf32>
  %i = "tfl.rsqrt"(%m) : (tensor<2x1xf32>) -> tensor<2x1xf32>
  %r = "tfl.mul"(%x, %i) {fused_activation_function = "NONE"}
      : (tensor<2x3xf32>, tensor<2x1xf32>) -> tensor<2x3xf32>
  return %r : tensor<2x3xf32>
}

// CHECK-LABEL: @l2_norm_with_another_floor_stays(
// CHECK: %0 = "tfl.square"
// CHECK-NEXT: %1 = "tfl.sum"
// CHECK-NEXT: %2 = "tfl.maximum"
// CHECK-NEXT: %3 = "tfl.rsqrt"
// CHECK-NEXT: %4 = tfl.mul
// CHECK-NEXT: return
func.func @l2_norm_with_another_floor_stays(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %axis = arith.constant dense<[1]> : tensor<1xi32>
  %floor = arith.constant dense<1.0e-6> : tensor<f32>
  %q = "tfl.square"(%x) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %s = "tfl.sum"(%q, %axis) {keep_dims = true} : (tensor<2x3xf32>, tensor<1xi32>) -> tensor<2x1xf32>
  %m = "tfl.maximum"(%s, %floor) : (tensor<2x1xf32>, tensor<f32>) -> tensor<2x1xf32>
  %i = "tfl.rsqrt"(%m) : (tensor<2x1xf32>) -> tensor<2x1xf32>
  %r = "tfl.mul"(%x, %i) {fused_activation_function = "NONE"}
      : (tensor<2x3xf32>, tensor<2x1xf32>) -> tensor<2x3xf32>
  return %r : tensor<2x3xf32>
}

// CHECK-LABEL: @arg_max_of_softmax(
// CHECK: %0 = "tfl.arg_max"(%arg0
// CHECK-NEXT: return
func.func @arg_max_of_softmax(%x: tensor<2x3xf32>) -> tensor<2xi32> {
  %axis = arith.constant dense<1> : tensor<i32>
  %s = "tfl.softmax"(%x) {beta = 1.0 : f32} : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %r = "tfl.arg_max"(%s, %axis) : (tensor<2x3xf32>, tensor<i32>) -> tensor<2xi32>
  return %r : tensor<2xi32>
}

// CHECK-LABEL: @arg_max_across_softmax_rows_stays(
// CHECK: %0 = "tfl.softmax"
// CHECK-NEXT: %1 = "tfl.arg_max"
// CHECK-NEXT: return
func.func @arg_max_across_softmax_rows_stays(%x: tensor<2x3xf32>) -> tensor<3xi32> {
  %axis = arith.constant dense<0> : tensor<i32>
  %s = "tfl.softmax"(%x) {beta = 1.0 : f32} : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %r = "tfl.arg_max"(%s, %axis) : (tensor<2x3xf32>, tensor<i32>) -> tensor<3xi32>
  return %r : tensor<3xi32>
}

// CHECK-LABEL: @reshape_puts_reduced_axis_back(
// CHECK: %0 = "tfl.mean"(%arg0{{.*}}keep_dims = true
// CHECK-NEXT: return
func.func @reshape_puts_reduced_axis_back(%x: tensor<2x3x4xf32>) -> tensor<2x1x4xf32> {
  %axis = arith.constant dense<[1]> : tensor<1xi32>
  %shape = arith.constant dense<[2, 1, 4]> : tensor<3xi32>
  %m = "tfl.mean"(%x, %axis) {keep_dims = false}
      : (tensor<2x3x4xf32>, tensor<1xi32>) -> tensor<2x4xf32>
  %r = "tfl.reshape"(%m, %shape) : (tensor<2x4xf32>, tensor<3xi32>) -> tensor<2x1x4xf32>
  return %r : tensor<2x1x4xf32>
}

// CHECK-LABEL: @sum_along_unit_axis(
// CHECK: return %arg0
func.func @sum_along_unit_axis(%x: tensor<2x1xf32>) -> tensor<2x1xf32> {
  %axis = arith.constant dense<[-1]> : tensor<1xi32>
  %r = "tfl.sum"(%x, %axis) {keep_dims = true} : (tensor<2x1xf32>, tensor<1xi32>) -> tensor<2x1xf32>
  return %r : tensor<2x1xf32>
}
