// RUN: mini-opt %s -tf-device-attribute-to-launch | mini-check %s --check-prefix=LAUNCH
// RUN: mini-opt %s -tf-device-attribute-to-launch -tf-launch-to-device-attribute | mini-check %s --check-prefix=BACK --implicit-check-not=tf_device.launch
// RUN: mini-opt %s -tf-device-attribute-to-launch -tf-device-launch-outlining -tf-device-convert-launch-func-to-tf-call -canonicalize | mini-check %s --check-prefix=CALL
// RUN: mini-opt %s -tf-device-constant-sinking -tf-device-cluster-outlining -inline | mini-check %s --check-prefix=OUTLINE
// RUN: mini-opt %s -tf-xla-inline-device-ops | mini-check %s --check-prefix=INLINE --implicit-check-not=tf_device

!v = tensor<!tf_type.resource<tensor<f32>>>

// LAUNCH: %[[NEG:.*]] = "tf_device.launch"() <{device = "gpu"}>
// LAUNCH-NEXT: "tf.Neg"(%arg0) :
// LAUNCH: "tf_device.launch"() <{device = "cpu"}>
// LAUNCH-NEXT: "tf.AssignVariableOp"(%{{.*}}, %[[NEG]])
// LAUNCH-NOT: tf_device.launch
// BACK: "tf.Neg"(%arg0) {device = "gpu"}
// BACK: "tf.AssignVariableOp"{{.*}}device = "cpu"
// CALL: "tf.PartitionedCall"(%arg0) {{.*}}f = @_func}> {device = "gpu"}
// CALL: "tf.StatefulPartitionedCall"{{.*}}f = @_func_0}> {device = "cpu"}
func.func @placed(%x: tensor<f32>) -> tensor<f32> {
  %v = "tf.VarHandleOp"() {container = "", shared_name = "v"} : () -> !v
  %0 = "tf.Neg"(%x) {device = "gpu"} : (tensor<f32>) -> tensor<f32>
  "tf.AssignVariableOp"(%v, %0) {device = "cpu"} : (!v, tensor<f32>) -> ()
  %1 = "tf.ReadVariableOp"(%v) {device = ""} : (!v) -> tensor<f32>
  return %1 : tensor<f32>
}

// OUTLINE-LABEL: func @clustered
// OUTLINE-NEXT: "tf_device.cluster_func"(%arg0) <{func = @scale}>
// OUTLINE: func private @scale
// OUTLINE-NEXT: tf.Const
// INLINE-LABEL: func @clustered
// INLINE: tf.Mul
// INLINE-NEXT: tf.Cast
func.func @clustered(%x: tensor<2xf32>) -> tensor<?xf32> {
  %three = "tf.Const"() {value = dense<3.0> : tensor<f32>} : () -> tensor<f32>
  %0 = "tf_device.cluster"() ({
    %1 = "tf.Mul"(%x, %three) : (tensor<2xf32>, tensor<f32>) -> tensor<2xf32>
    tf_device.return %1 : tensor<2xf32>
  }) {_cluster_outlined_function_name = "scale"} : () -> tensor<?xf32>
  return %0 : tensor<?xf32>
}
