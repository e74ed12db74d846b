// RUN: not mini-opt %s -tf-materialize-passthrough-op -split-input-file 2>&1 | mini-check %s

// CHECK: mlir_module:2:8: error: use of undeclared SSA value name
// CHECK-NEXT: return %gone
// CHECK: note: in the 'mlir_module' of this op
func.func @outer(%x: tensor<2xf32>) -> tensor<*xf32> {
  %0 = "tf.MlirPassthroughOp"(%x) {mlir_module = "func.func @main(%a: tensor<2xf32>) -> tensor<2xf32> {\0Areturn %gone : tensor<2xf32>\0A}"} : (tensor<2xf32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

// -----

// CHECK: :1:1: error: argument #0 of @main is 'tensor<3xf32>', but the op has 'tensor<2xf32>'
func.func @outer(%x: tensor<2xf32>) -> tensor<*xf32> {
  %0 = "tf.MlirPassthroughOp"(%x) {mlir_module = "func.func @main(%a: tensor<3xf32>) -> tensor<2xf32> {\0A%0 = arith.constant dense<1.0> : tensor<2xf32> return %0 : tensor<2xf32>\0A}"} : (tensor<2xf32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

// -----

// CHECK: error: @main has 2 arguments, but the op has 1
func.func @outer(%x: tensor<2xf32>) -> tensor<*xf32> {
  %0 = "tf.MlirPassthroughOp"(%x) {mlir_module = "func.func @main(%a: tensor<2xf32>, %b: tensor<2xf32>) -> tensor<2xf32> {\0Areturn %a : tensor<2xf32>\0A}"} : (tensor<2xf32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}
