// RUN: mini-opt %s -split-input-file -tf-stablehlo | mini-check %s

// Operands that share their batch are not broadcast, and a dense layer does not flatten it.
// CHECK-LABEL: func.func @residual
// CHECK-NOT: gather
// CHECK: stablehlo.dot_general {{.*}} -> tensor<1x?x2x3xf32>
// CHECK: %[[PRODUCT:.*]] = stablehlo.reduce
// CHECK-NEXT: stablehlo.add %arg0, %[[PRODUCT]]
func.func @residual(%x: tensor<?x2x3xf32>, %w: tensor<3x3xf32>) -> tensor<?x2x3xf32> {
  %flat = "tf.Const"() {value = dense<[-1, 3]> : tensor<2xi32>} : () -> tensor<2xi32>
  %shape = "tf.Shape"(%x) : (tensor<?x2x3xf32>) -> tensor<3xi32>
  %0 = "tf.Reshape"(%x, %flat) : (tensor<?x2x3xf32>, tensor<2xi32>) -> tensor<?x3xf32>
  %1 = "tf.MatMul"(%0, %w) : (tensor<?x3xf32>, tensor<3x3xf32>) -> tensor<?x3xf32>
  %2 = "tf.Reshape"(%1, %shape) : (tensor<?x3xf32>, tensor<3xi32>) -> tensor<?x2x3xf32>
  %3 = "tf.AddV2"(%x, %2) : (tensor<?x2x3xf32>, tensor<?x2x3xf32>) -> tensor<?x2x3xf32>
  return %3 : tensor<?x2x3xf32>
}

// -----

// Either of two unrelated sizes may be 1.
// CHECK-LABEL: func.func @unrelated
// CHECK: stablehlo.select
// CHECK: stablehlo.dynamic_broadcast_in_dim %arg0, %{{.*}}, dims = [0] :
// CHECK: stablehlo.dynamic_broadcast_in_dim %arg1, %{{.*}}, dims = [0] :
func.func @unrelated(%x: tensor<?xf32>, %y: tensor<?xf32>) -> tensor<?xf32> {
  %0 = "tf.Sub"(%x, %y) : (tensor<?xf32>, tensor<?xf32>) -> tensor<?xf32>
  return %0 : tensor<?xf32>
}

// -----

// CHECK-LABEL: func.func @squeezed
// CHECK-NOT: gather
// CHECK: stablehlo.reduce
// CHECK-NOT: gather
func.func @squeezed(%x: tensor<?x1x1x8xf32>) -> tensor<?x8xf32> {
  %flat = "tf.Const"() {value = dense<[-1, 8]> : tensor<2xi32>} : () -> tensor<2xi32>
  %0 = "tf.Reshape"(%x, %flat) : (tensor<?x1x1x8xf32>, tensor<2xi32>) -> tensor<?x8xf32>
  return %0 : tensor<?x8xf32>
}
