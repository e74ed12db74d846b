// Arithmetic becomes cheaper.
// RUN: mini-opt %s -tfl-optimize | mini-check %s

// CHECK-LABEL: @square_by_power(
// CHECK: %0 = tfl.mul %arg0, %arg0
// CHECK-NEXT: return
func.func @square_by_power(%x: tensor<5xf32>) -> tensor<5xf32> {
  %two = arith.constant dense<2.0> : tensor<f32>
  %r = "tfl.pow"(%x, %two) : (tensor<5xf32>, tensor<f32>) -> tensor<5xf32>
  return %r : tensor<5xf32>
}

// CHECK-LABEL: @quotient_then_product(
// CHECK-DAG: dense<7.500000e-01>
// CHECK: %0 = tfl.mul(%arg0
// CHECK-NEXT: return
func.func @quotient_then_product(%x: tensor<5xf32>) -> tensor<5xf32> {
  %four = arith.constant dense<4.0> : tensor<f32>
  %three = arith.constant dense<3.0> : tensor<f32>
  %y = "tfl.div"(%x, %four) {fused_activation_function = "NONE"}
      : (tensor<5xf32>, tensor<f32>) -> tensor<5xf32>
  %r = "tfl.mul"(%y, %three) {fused_activation_function = "NONE"}
      : (tensor<5xf32>, tensor<f32>) -> tensor<5xf32>
  return %r : tensor<5xf32>
}

// CHECK-LABEL: @quotient_before_floor_stays(
// CHECK: %0 = tfl.div
// CHECK-NEXT: %1 = "tfl.floor"
// CHECK-NEXT: return
func.func @quotient_before_floor_stays(%x: tensor<5xf32>) -> tensor<5xf32> {
  %seven = arith.constant dense<7.0> : tensor<f32>
  %y = "tfl.div"(%x, %seven) {fused_activation_function = "NONE"}
      : (tensor<5xf32>, tensor<f32>) -> tensor<5xf32>
  %r = "tfl.floor"(%y) : (tensor<5xf32>) -> tensor<5xf32>
  return %r : tensor<5xf32>
}

// CHECK-LABEL: @rounding_by_a_large_addend_stays(
// CHECK: %0 = tfl.add
// CHECK-NEXT: %1 = tfl.add
// CHECK-NEXT: return
func.func @rounding_by_a_large_addend_stays(%x: tensor<5xf32>) -> tensor<5xf32> {
  %up = arith.constant dense<12582912.0> : tensor<f32>
  %down = arith.constant dense<-12582912.0> : tensor<f32>
  %y = "tfl.add"(%x, %up) {fused_activation_function = "NONE"}
      : (tensor<5xf32>, tensor<f32>) -> tensor<5xf32>
  %r = "tfl.add"(%y, %down) {fused_activation_function = "NONE"}
      : (tensor<5xf32>, tensor<f32>) -> tensor<5xf32>
  return %r : tensor<5xf32>
}

// CHECK-LABEL: @computed_zero(
// CHECK: return %arg0
func.func @computed_zero(%x: tensor<2x5xf32>, %y: tensor<5xf32>) -> tensor<2x5xf32> {
  %zero = "tfl.sub"(%y, %y) {fused_activation_function = "NONE"}
      : (tensor<5xf32>, tensor<5xf32>) -> tensor<5xf32>
  %r = "tfl.add"(%zero, %x) {fused_activation_function = "NONE"}
      : (tensor<5xf32>, tensor<2x5xf32>) -> tensor<2x5xf32>
  return %r : tensor<2x5xf32>
}

// CHECK-LABEL: @large_splat(
// CHECK-DAG: dense<3.000000e+00> : tensor<f32>
// CHECK: %0 = tfl.sub
// CHECK-NEXT: return
func.func @large_splat(%x: tensor<200x200xf32>) -> tensor<200x200xf32> {
  %c = arith.constant dense<3.0> : tensor<200x200xf32>
  %r = "tfl.sub"(%c, %x) {fused_activation_function = "NONE"}
      : (tensor<200x200xf32>, tensor<200x200xf32>) -> tensor<200x200xf32>
  return %r : tensor<200x200xf32>
}

// CHECK-LABEL: @tile_of_unit_axis(
// CHECK: %0 = tfl.mul(%arg0, %arg1)
// CHECK-NEXT: return
func.func @tile_of_unit_axis(%x: tensor<2x1xf32>, %y: tensor<2x4xf32>) -> tensor<2x4xf32> {
  %times = arith.constant dense<[1, 4]> : tensor<2xi32>
  %t = "tfl.tile"(%x, %times) : (tensor<2x1xf32>, tensor<2xi32>) -> tensor<2x4xf32>
  %r = "tfl.mul"(%t, %y) {fused_activation_function = "NONE"}
      : (tensor<2x4xf32>, tensor<2x4xf32>) -> tensor<2x4xf32>
  return %r : tensor<2x4xf32>
}

// CHECK-LABEL: @tile_of_long_axis_stays(
// CHECK: %0 = "tfl.tile"
// CHECK-NEXT: %1 = tfl.mul
// CHECK-NEXT: return
func.func @tile_of_long_axis_stays(%x: tensor<2x2xf32>, %y: tensor<2x4xf32>) -> tensor<2x4xf32> {
  %times = arith.constant dense<[1, 2]> : tensor<2xi32>
  %t = "tfl.tile"(%x, %times) : (tensor<2x2xf32>, tensor<2xi32>) -> tensor<2x4xf32>
  %r = "tfl.mul"(%t, %y) {fused_activation_function = "NONE"}
      : (tensor<2x4xf32>, tensor<2x4xf32>) -> tensor<2x4xf32>
  return %r : tensor<2x4xf32>
}
