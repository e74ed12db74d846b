// RUN: mini-opt %s -verify-diagnostics -tf-device-cluster-outlining

func.func @main(%variable: tensor<!tf_type.f32ref>, %x: tensor<f32>) {
  // expected-error @+1 {{a function cannot pass on the reference}}
  "tf_device.cluster"() ({
    %0 = "tf.Assign"(%variable, %x) : (tensor<!tf_type.f32ref>, tensor<f32>) -> tensor<!tf_type.f32ref>
    tf_device.return
  }) : () -> ()
  return
}
