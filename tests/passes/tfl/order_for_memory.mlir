// RUN: mini-opt %s -tfl-order-for-memory --target-runtime=micro | mini-check %s
// RUN: mini-opt %s -tfl-order-for-memory | mini-check %s --check-prefix=OTHER

// Each large tensor is reduced before the next is made.
// CHECK: {{tfl.exp|tfl.sin}}
// CHECK-NEXT: tfl.sum
// CHECK-NEXT: {{tfl.exp|tfl.sin}}
// CHECK-NEXT: tfl.sum
// CHECK-NEXT: tfl.add
// OTHER: tfl.exp
// OTHER-NEXT: tfl.sin
func.func @main(%x: tensor<64xf32>) -> (tensor<f32>, tensor<64xf32>) {
  %axis = arith.constant dense<0> : tensor<i32>
  %0 = "tfl.exp"(%x) : (tensor<64xf32>) -> tensor<64xf32>
  %1 = "tfl.sin"(%x) : (tensor<64xf32>) -> tensor<64xf32>
  %2 = "tfl.sum"(%0, %axis) {keep_dims = false} : (tensor<64xf32>, tensor<i32>) -> tensor<f32>
  %3 = "tfl.sum"(%1, %axis) {keep_dims = false} : (tensor<64xf32>, tensor<i32>) -> tensor<f32>
  %4 = tfl.add %2, %3 {fused_activation_function = "NONE"} : tensor<f32>
  return %4, %x : tensor<f32>, tensor<64xf32>
}
