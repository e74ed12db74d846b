// RUN: mini-opt %s -tf-materialize-passthrough-op | mini-check %s

// The helper's name is taken, and the result's type is less exact.
// CHECK-LABEL: func.func @outer(
// CHECK-NEXT: %0 = call @outer_0(%arg0)
// CHECK-NEXT: %1 = "tf.Cast"(%0)
// CHECK-NEXT: return %1
// CHECK: func.func private @outer_0(
func.func @outer(%x: tensor<2xf32>) -> tensor<*xf32> {
  %0 = "tf.MlirPassthroughOp"(%x) {mlir_module = "func.func @main(%a: tensor<2xf32>) -> tensor<2xf32> {\0A%0 = call @outer(%a) : (tensor<2xf32>) -> tensor<2xf32> return %0 : tensor<2xf32>\0A} func.func @outer(%b: tensor<2xf32>) -> tensor<2xf32> { return %b : tensor<2xf32> }"} : (tensor<2xf32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}
