// RUN: mini-opt %s -tf-standard-pipeline=enable-inliner | mini-check %s

// CHECK-LABEL: func @model(%arg0: tensor<3xf32>) -> tensor<3xf32>
// CHECK-NEXT: %[[Y:.*]] = "tf.Tanh"(%arg0)
// CHECK-NEXT: return %[[Y]]
// CHECK-NOT: func
func.func @model(%x: tensor<3xf32>) -> tensor<*xf32> {
  %result = tf_executor.graph {
    %unused:2 = tf_executor.island wraps "tf.Exp"(%x) : (tensor<3xf32>) -> tensor<*xf32>
    %y:2 = tf_executor.island wraps "tf.PartitionedCall"(%x) {config = "", config_proto = "", executor_type = "", f = @layer} : (tensor<3xf32>) -> tensor<*xf32>
    tf_executor.fetch %y#0 : tensor<*xf32>
  }
  func.return %result : tensor<*xf32>
}

func.func private @layer(%x: tensor<*xf32>) -> tensor<*xf32> {
  %y = "tf.Tanh"(%x) : (tensor<*xf32>) -> tensor<*xf32>
  func.return %y : tensor<*xf32>
}
