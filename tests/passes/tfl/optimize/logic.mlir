// Selects, logical ops and comparisons are simplified.
// RUN: mini-opt %s -tfl-optimize | mini-check %s

// CHECK-LABEL: @and_true(
// CHECK: return %arg0
func.func @and_true(%x: tensor<4xi1>) -> tensor<4xi1> {
  %yes = arith.constant dense<true> : tensor<i1>
  %r = "tfl.logical_and"(%yes, %x) : (tensor<i1>, tensor<4xi1>) -> tensor<4xi1>
  return %r : tensor<4xi1>
}

// CHECK-LABEL: @constant_condition(
// CHECK: return %arg1
func.func @constant_condition(%x: tensor<4xf32>, %y: tensor<4xf32>) -> tensor<4xf32> {
  %no = arith.constant dense<false> : tensor<i1>
  %r = "tfl.select_v2"(%no, %x, %y) : (tensor<i1>, tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  return %r : tensor<4xf32>
}

// CHECK-LABEL: @select_of_booleans(
// CHECK: %0 = "tfl.logical_not"(%arg0)
// CHECK-NEXT: return
func.func @select_of_booleans(%c: tensor<4xi1>) -> tensor<4xi1> {
  %yes = arith.constant dense<true> : tensor<i1>
  %no = arith.constant dense<false> : tensor<i1>
  %r = "tfl.select_v2"(%c, %no, %yes) : (tensor<4xi1>, tensor<i1>, tensor<i1>) -> tensor<4xi1>
  return %r : tensor<4xi1>
}

// CHECK-LABEL: @negated_condition(
// CHECK: %0 = "tfl.select"(%arg0, %arg2, %arg1)
// CHECK-NEXT: return
func.func @negated_condition(%c: tensor<4xi1>, %x: tensor<4xf32>, %y: tensor<4xf32>) -> tensor<4xf32> {
  %n = "tfl.logical_not"(%c) : (tensor<4xi1>) -> tensor<4xi1>
  %r = "tfl.select"(%n, %x, %y) : (tensor<4xi1>, tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  return %r : tensor<4xf32>
}

// CHECK-LABEL: @rows_masked_twice(
// CHECK: %0 = "tfl.fully_connected"(%arg1
// CHECK-NEXT: %1 = "tfl.select_v2"
// CHECK-NEXT: return
func.func @rows_masked_twice(%c: tensor<3x1xi1>, %x: tensor<3x2xf32>, %w: tensor<2x2xf32>, %b: tensor<2xf32>) -> tensor<3x2xf32> {
  %zero = arith.constant dense<0.0> : tensor<f32>
  %m = "tfl.select_v2"(%c, %x, %zero)
      : (tensor<3x1xi1>, tensor<3x2xf32>, tensor<f32>) -> tensor<3x2xf32>
  %y = "tfl.fully_connected"(%m, %w, %b) {fused_activation_function = "NONE", keep_num_dims = true, weights_format = "DEFAULT"}
      : (tensor<3x2xf32>, tensor<2x2xf32>, tensor<2xf32>) -> tensor<3x2xf32>
  %r = "tfl.select_v2"(%c, %y, %zero)
      : (tensor<3x1xi1>, tensor<3x2xf32>, tensor<f32>) -> tensor<3x2xf32>
  return %r : tensor<3x2xf32>
}

// CHECK-LABEL: @widened_boolean(
// CHECK: return %arg0
func.func @widened_boolean(%c: tensor<4xi1>) -> tensor<4xi1> {
  %zero = arith.constant dense<0> : tensor<i32>
  %i = "tfl.cast"(%c) : (tensor<4xi1>) -> tensor<4xi32>
  %r = "tfl.not_equal"(%i, %zero) : (tensor<4xi32>, tensor<i32>) -> tensor<4xi1>
  return %r : tensor<4xi1>
}

// CHECK-LABEL: @one_hot_by_comparison(
// CHECK: %0 = "tfl.reshape"(%arg0
// CHECK-NEXT: %1 = "tfl.one_hot"{{.*}}-> tensor<4x3xf32>
// CHECK-NEXT: return
func.func @one_hot_by_comparison(%x: tensor<4x1xi32>) -> tensor<4x3xf32> {
  %classes = arith.constant dense<[0, 1, 2]> : tensor<3xi32>
  %e = "tfl.equal"(%x, %classes) : (tensor<4x1xi32>, tensor<3xi32>) -> tensor<4x3xi1>
  %r = "tfl.cast"(%e) : (tensor<4x3xi1>) -> tensor<4x3xf32>
  return %r : tensor<4x3xf32>
}
