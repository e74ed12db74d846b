// RUN: mini-opt %s -split-input-file -tf-shape-inference | mini-check %s

// What a recursion passes to itself says nothing of what its first caller passes.
// CHECK-LABEL: func.func @itself(%arg0: tensor<*xf32>)
// CHECK: "tf.Sin"(%arg0)
func.func @itself(%x: tensor<*xf32>) -> tensor<*xf32> {
  %ones = "tf.Const"() {value = dense<1.0> : tensor<2xf32>} : () -> tensor<2xf32>
  %0 = "tf.PartitionedCall"(%ones) {f = @itself} : (tensor<2xf32>) -> tensor<*xf32>
  %1 = "tf.Sin"(%x) : (tensor<*xf32>) -> tensor<*xf32>
  return %1 : tensor<*xf32>
}

// -----

func.func private @helper() -> tensor<*xf32> {
  %ones = "tf.Const"() {value = dense<1.0> : tensor<2xf32>} : () -> tensor<2xf32>
  %0 = "tf.PartitionedCall"(%ones) {f = @through_another} : (tensor<2xf32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

// CHECK-LABEL: func.func @through_another(%arg0: tensor<*xf32>)
// CHECK: "tf.Sin"(%arg0)
func.func @through_another(%x: tensor<*xf32>) -> tensor<*xf32> {
  %0 = "tf.PartitionedCall"() {f = @helper} : () -> tensor<*xf32>
  %1 = "tf.Sin"(%x) : (tensor<*xf32>) -> tensor<*xf32>
  return %1 : tensor<*xf32>
}
