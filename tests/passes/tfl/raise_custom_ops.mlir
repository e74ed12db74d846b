// RUN: mini-opt %s -tfl-raise-custom-ops -tfl-raise-custom-ops | mini-check %s

// CHECK: %[[NEG:.*]] = "tf.Neg"(%arg0)
// CHECK-NEXT: "tfl.custom_tf"(%[[NEG]])
// CHECK-NEXT: ^bb0(%[[X:.*]]: tensor<2xf32>):
// CHECK-NEXT: "tf.Sharpen"(%[[X]]) {radius = 2 : i64}
// CHECK-NEXT: tfl.yield
func.func @main(%x: tensor<2xf32>) -> tensor<2xf32> {
  %0 = "tf.Neg"(%x) : (tensor<2xf32>) -> tensor<2xf32>
  %1 = "tf.Sharpen"(%0) {radius = 2} : (tensor<2xf32>) -> tensor<2xf32>
  return %1 : tensor<2xf32>
}
