// RUN: mini-opt %s -tf-shape-inference | mini-check %s

// Shapes pass through a launch and a cluster. Regions side by side keep their declared types.
// CHECK: func @main(%arg0: tensor<2xf32>) -> (tensor<2xf32>, tensor<*xf32>)
func.func @main(%x: tensor<2xf32>) -> (tensor<*xf32>, tensor<*xf32>) {
  %0 = "tf_device.cluster"() ({
    %1 = "tf_device.launch"() ({
      %2 = "tf.Neg"(%x) : (tensor<2xf32>) -> tensor<*xf32>
      tf_device.return %2 : tensor<*xf32>
    }) {device = "gpu"} : () -> tensor<*xf32>
    tf_device.return %1 : tensor<*xf32>
  }) : () -> tensor<*xf32>
  %3 = "tf_device.parallel_execute"() ({
    tf_device.return %0 : tensor<*xf32>
  }, {
    tf_device.return
  }) : () -> tensor<*xf32>
  return %0, %3 : tensor<*xf32>, tensor<*xf32>
}
