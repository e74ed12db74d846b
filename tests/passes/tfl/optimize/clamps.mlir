// Maxima and minima with constants become relu ops.
// RUN: mini-opt %s -tfl-optimize | mini-check %s

// CHECK-LABEL: @clip_to_unit_interval(
// CHECK: %0 = "tfl.relu_0_to_1"(%arg0)
// CHECK-NEXT: return
func.func @clip_to_unit_interval(%x: tensor<5xf32>) -> tensor<5xf32> {
  %zero = arith.constant dense<0.0> : tensor<f32>
  %one = arith.constant dense<1.0> : tensor<f32>
  %y = "tfl.minimum"(%x, %one) : (tensor<5xf32>, tensor<f32>) -> tensor<5xf32>
  %r = "tfl.maximum"(%y, %zero) : (tensor<5xf32>, tensor<f32>) -> tensor<5xf32>
  return %r : tensor<5xf32>
}

// CHECK-LABEL: @clip_to_minus_one_and_one(
// CHECK: %0 = "tfl.relu_n1_to_1"(%arg0)
// CHECK-NEXT: return
func.func @clip_to_minus_one_and_one(%x: tensor<9xf32>) -> tensor<9xf32> {
  %least = arith.constant dense<-1.0> : tensor<f32>
  %one = arith.constant dense<1.0> : tensor<f32>
  %y = "tfl.minimum"(%x, %one) : (tensor<9xf32>, tensor<f32>) -> tensor<9xf32>
  %r = "tfl.maximum"(%y, %least) : (tensor<9xf32>, tensor<f32>) -> tensor<9xf32>
  return %r : tensor<9xf32>
}

// CHECK-LABEL: @maximum_with_zero(
// CHECK: %0 = "tfl.relu"(%arg0)
// CHECK-NEXT: return
func.func @maximum_with_zero(%x: tensor<5xf32>) -> tensor<5xf32> {
  %zero = arith.constant dense<0.0> : tensor<f32>
  %r = "tfl.maximum"(%x, %zero) : (tensor<5xf32>, tensor<f32>) -> tensor<5xf32>
  return %r : tensor<5xf32>
}

// CHECK-LABEL: @maximum_that_broadcasts_stays(
// CHECK: %0 = "tfl.maximum"
// CHECK-NEXT: return
func.func @maximum_that_broadcasts_stays(%x: tensor<5xf32>) -> tensor<2x5xf32> {
  %zero = arith.constant dense<0.0> : tensor<2x5xf32>
  %r = "tfl.maximum"(%x, %zero) : (tensor<5xf32>, tensor<2x5xf32>) -> tensor<2x5xf32>
  return %r : tensor<2x5xf32>
}

// CHECK-LABEL: @maximum_of_integers_stays(
// CHECK: %0 = "tfl.maximum"
// CHECK-NEXT: return
func.func @maximum_of_integers_stays(%x: tensor<5xi32>) -> tensor<5xi32> {
  %zero = arith.constant dense<0> : tensor<i32>
  %r = "tfl.maximum"(%x, %zero) : (tensor<5xi32>, tensor<i32>) -> tensor<5xi32>
  return %r : tensor<5xi32>
}

// CHECK-LABEL: @cap_on_fused_relu(
// CHECK: %0 = tfl.add{{.*}}"RELU6"
// CHECK-NEXT: return
func.func @cap_on_fused_relu(%x: tensor<5xf32>, %y: tensor<5xf32>) -> tensor<5xf32> {
  %six = arith.constant dense<6.0> : tensor<f32>
  %s = "tfl.add"(%x, %y) {fused_activation_function = "RELU"}
      : (tensor<5xf32>, tensor<5xf32>) -> tensor<5xf32>
  %r = "tfl.minimum"(%s, %six) : (tensor<5xf32>, tensor<f32>) -> tensor<5xf32>
  return %r : tensor<5xf32>
}

// CHECK-LABEL: @relu_of_magnitude(
// CHECK: %0 = "tfl.abs"(%arg0)
// CHECK-NEXT: return
func.func @relu_of_magnitude(%x: tensor<5xf32>) -> tensor<5xf32> {
  %y = "tfl.abs"(%x) : (tensor<5xf32>) -> tensor<5xf32>
  %r = "tfl.relu"(%y) : (tensor<5xf32>) -> tensor<5xf32>
  return %r : tensor<5xf32>
}
