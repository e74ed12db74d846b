// No rewrite makes an op that the target lacks.
// RUN: mini-opt %s --target-runtime=2.4 -tfl-optimize | mini-check %s

// CHECK-LABEL: @no_relu_0_to_1(
// CHECK: %0 = "tfl.relu"(%arg0)
// CHECK-NEXT: %1 = "tfl.minimum"
// CHECK-NEXT: return
func.func @no_relu_0_to_1(%x: tensor<5xf32>) -> tensor<5xf32> {
  %zero = arith.constant dense<0.0> : tensor<f32>
  %one = arith.constant dense<1.0> : tensor<f32>
  %y = "tfl.maximum"(%x, %zero) : (tensor<5xf32>, tensor<f32>) -> tensor<5xf32>
  %r = "tfl.minimum"(%y, %one) : (tensor<5xf32>, tensor<f32>) -> tensor<5xf32>
  return %r : tensor<5xf32>
}
