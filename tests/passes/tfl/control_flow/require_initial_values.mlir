// RUN: mini-opt %s -tfl-legalize-variables-tf -tfl-require-initial-values -verify-diagnostics

!variable = tensor<!tf_type.resource<tensor<f32>>>

func.func @main(%x: tensor<f32>) -> (tensor<f32>, tensor<f32>) {
  %known = "tf.VarHandleOp"() {container = "", shared_name = "known"} : () -> !variable
  %lost = "tf.VarHandleOp"() {container = "", shared_name = "lost"} : () -> !variable
  "tf.AssignVariableOp"(%known, %x) : (!variable, tensor<f32>) -> ()
  // expected-error @+1 {{variable 'lost' is read, but the model holds no value for it}}
  "tf.AssignAddVariableOp"(%lost, %x) : (!variable, tensor<f32>) -> ()
  %0 = "tf.ReadVariableOp"(%known) : (!variable) -> tensor<f32>
  %1 = "tf.ReadVariableOp"(%lost) : (!variable) -> tensor<f32>
  return %0, %1 : tensor<f32>, tensor<f32>
}
