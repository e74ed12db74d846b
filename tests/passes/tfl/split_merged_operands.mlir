// RUN: mini-opt %s -cse -tfl-split-merged-operands | mini-check %s

// CHECK: %[[ZEROS:.*]] = "tfl.pseudo_const"
// CHECK-NEXT: "tfl.svdf"(%arg0, %arg1, %arg1, %arg2, %[[ZEROS]])
// CHECK-NEXT: %[[COPY:.*]] = "tfl.pseudo_const"
// CHECK-NEXT: "tfl.svdf"(%{{.*}}, %arg1, %arg1, %arg2, %[[COPY]])
func.func @main(%x: tensor<2x2xf32>, %w: tensor<2x2xf32>, %b: tensor<2xf32>) -> tensor<2x2xf32> {
  %first = "tfl.pseudo_const"() {value = dense<0.0> : tensor<2x4xf32>} : () -> tensor<2x4xf32>
  %second = "tfl.pseudo_const"() {value = dense<0.0> : tensor<2x4xf32>} : () -> tensor<2x4xf32>
  %0 = "tfl.svdf"(%x, %w, %w, %b, %first) {fused_activation_function = "NONE", rank = 1 : i32} : (tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2xf32>, tensor<2x4xf32>) -> tensor<2x2xf32>
  %1 = "tfl.svdf"(%0, %w, %w, %b, %second) {fused_activation_function = "NONE", rank = 1 : i32} : (tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2xf32>, tensor<2x4xf32>) -> tensor<2x2xf32>
  return %1 : tensor<2x2xf32>
}
