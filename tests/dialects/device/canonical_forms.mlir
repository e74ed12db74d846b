// RUN: mini-opt %s -canonicalize | mini-check %s

// CHECK-LABEL: func @empty_launch
// CHECK-NEXT: return %arg1, %arg0
func.func @empty_launch(%a: tensor<2xf32>, %b: tensor<2xf32>) -> (tensor<2xf32>, tensor<2xf32>) {
  %0:2 = "tf_device.launch"() ({
    tf_device.return %b, %a : tensor<2xf32>, tensor<2xf32>
  }) {device = "gpu"} : () -> (tensor<2xf32>, tensor<2xf32>)
  return %0#0, %0#1 : tensor<2xf32>, tensor<2xf32>
}

// CHECK-LABEL: func @passed_through
// CHECK: %[[KEPT:.*]]:2 = "tf_device.cluster"() <{policy = "p"}>
// CHECK: tf_device.return %{{[0-9]+}}, %arg1
// CHECK: return %arg0, %[[KEPT]]#0, %[[KEPT]]#1
func.func @passed_through(%a: tensor<2xf32>, %i: tensor<i32>) -> (tensor<2xf32>, tensor<2xf32>, tensor<i32>) {
  %0:3 = "tf_device.cluster"() ({
    %1 = "tf.Neg"(%a) : (tensor<2xf32>) -> tensor<2xf32>
    tf_device.return %a, %1, %i : tensor<2xf32>, tensor<2xf32>, tensor<i32>
  }) {policy = "p"} : () -> (tensor<2xf32>, tensor<2xf32>, tensor<i32>)
  return %0#0, %0#1, %0#2 : tensor<2xf32>, tensor<2xf32>, tensor<i32>
}
