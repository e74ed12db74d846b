// Folding of tfl ops.
// RUN: mini-opt %s -canonicalize | mini-check %s

// CHECK-LABEL: @arithmetic(
// CHECK-DAG: dense<[-3, 4]>
// CHECK: return
func.func @arithmetic() -> tensor<2xi32> {
  %a = arith.constant dense<[7, -7]> : tensor<2xi32>
  %b = arith.constant dense<2> : tensor<i32>
  %q = "tfl.floor_div"(%a, %b) : (tensor<2xi32>, tensor<i32>) -> tensor<2xi32>
  %r = "tfl.neg"(%q) : (tensor<2xi32>) -> tensor<2xi32>
  return %r : tensor<2xi32>
}

// CHECK-LABEL: @division_by_zero_stays(
// CHECK: %0 = tfl.div
// CHECK-NEXT: return
func.func @division_by_zero_stays() -> tensor<2xi32> {
  %a = arith.constant dense<[7, -7]> : tensor<2xi32>
  %b = arith.constant dense<0> : tensor<i32>
  %r = "tfl.div"(%a, %b) {fused_activation_function = "NONE"}
      : (tensor<2xi32>, tensor<i32>) -> tensor<2xi32>
  return %r : tensor<2xi32>
}

// CHECK-LABEL: @zero_that_may_broadcast_stays(
// CHECK: %0 = tfl.add
// CHECK-NEXT: return
func.func @zero_that_may_broadcast_stays(%x: tensor<?xf32>) -> tensor<?xf32> {
  %zero = arith.constant dense<0.0> : tensor<4xf32>
  %r = "tfl.add"(%x, %zero) {fused_activation_function = "NONE"}
      : (tensor<?xf32>, tensor<4xf32>) -> tensor<?xf32>
  return %r : tensor<?xf32>
}

// CHECK-LABEL: @neutral_operand_with_activation_stays(
// CHECK: %0 = tfl.mul
// CHECK-NEXT: return
func.func @neutral_operand_with_activation_stays(%x: tensor<4xf32>) -> tensor<4xf32> {
  %one = arith.constant dense<1.0> : tensor<f32>
  %r = "tfl.mul"(%x, %one) {fused_activation_function = "RELU"}
      : (tensor<4xf32>, tensor<f32>) -> tensor<4xf32>
  return %r : tensor<4xf32>
}

// CHECK-LABEL: @saturating_cast(
// CHECK-DAG: dense<[2147483647, -2]>
// CHECK: return
func.func @saturating_cast() -> tensor<2xi32> {
  %a = arith.constant dense<[1.0e20, -2.5]> : tensor<2xf32>
  %r = "tfl.cast"(%a) : (tensor<2xf32>) -> tensor<2xi32>
  return %r : tensor<2xi32>
}

// CHECK-LABEL: @select_along_first_axis(
// CHECK-DAG: dense<{{\[}}[1, 1], [2, 2]]>
// CHECK: return
func.func @select_along_first_axis() -> tensor<2x2xi32> {
  %c = arith.constant dense<[true, false]> : tensor<2xi1>
  %a = arith.constant dense<1> : tensor<2x2xi32>
  %b = arith.constant dense<2> : tensor<2x2xi32>
  %r = "tfl.select"(%c, %a, %b)
      : (tensor<2xi1>, tensor<2x2xi32>, tensor<2x2xi32>) -> tensor<2x2xi32>
  return %r : tensor<2x2xi32>
}

// CHECK-LABEL: @layout(
// CHECK-DAG: dense<{{\[}}[3, 6], [1, 4]]>
// CHECK: return
func.func @layout() -> tensor<2x2xi32> {
  %a = arith.constant dense<[1, 2, 3, 4, 5, 6]> : tensor<6xi32>
  %shape = arith.constant dense<[2, -1]> : tensor<2xi32>
  %swap = arith.constant dense<[1, 0]> : tensor<2xi32>
  %rows = arith.constant dense<[2, 0]> : tensor<2xi32>
  %m = "tfl.reshape"(%a, %shape) : (tensor<6xi32>, tensor<2xi32>) -> tensor<2x3xi32>
  %t = "tfl.transpose"(%m, %swap) : (tensor<2x3xi32>, tensor<2xi32>) -> tensor<3x2xi32>
  %r = "tfl.gather"(%t, %rows) {axis = 0 : i32}
      : (tensor<3x2xi32>, tensor<2xi32>) -> tensor<2x2xi32>
  return %r : tensor<2x2xi32>
}

// CHECK-LABEL: @reshape_with_two_dynamic_sizes_stays(
// CHECK: %0 = "tfl.reshape"
// CHECK-NEXT: return
func.func @reshape_with_two_dynamic_sizes_stays(%x: tensor<?x?xf32>, %shape: tensor<2xi32>) -> tensor<?x?xf32> {
  %r = "tfl.reshape"(%x, %shape) : (tensor<?x?xf32>, tensor<2xi32>) -> tensor<?x?xf32>
  return %r : tensor<?x?xf32>
}

// CHECK-LABEL: @reversing_slice_stays(
// CHECK: %0 = "tfl.strided_slice"
// CHECK-NEXT: return
func.func @reversing_slice_stays(%x: tensor<4xf32>) -> tensor<4xf32> {
  %zero = arith.constant dense<[0]> : tensor<1xi32>
  %back = arith.constant dense<[-1]> : tensor<1xi32>
  %r = "tfl.strided_slice"(%x, %zero, %zero, %back) {begin_mask = 1 : i32, ellipsis_mask = 0 : i32, end_mask = 1 : i32, new_axis_mask = 0 : i32, offset = false, shrink_axis_mask = 0 : i32}
      : (tensor<4xf32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xf32>
  return %r : tensor<4xf32>
}

// CHECK-LABEL: @size_past_32_bits_stays(
// CHECK: "tfl.shape"
func.func @size_past_32_bits_stays(%x: tensor<5000000000xf32>) -> tensor<1xi32> {
  %r = "tfl.shape"(%x) : (tensor<5000000000xf32>) -> tensor<1xi32>
  return %r : tensor<1xi32>
}

// CHECK-LABEL: @zero_of_unknown_size_stays(
// CHECK: tfl.mul
func.func @zero_of_unknown_size_stays(%x: tensor<?xf32>) -> tensor<?xf32> {
  %zero = "tfl.pseudo_const"() {value = dense<0.0> : tensor<1xf32>} : () -> tensor<?xf32>
  %r = tfl.mul %x, %zero {fused_activation_function = "NONE"} : tensor<?xf32>
  return %r : tensor<?xf32>
}
