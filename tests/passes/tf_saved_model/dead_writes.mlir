// RUN: mini-opt %s -tfl-convert-pipeline | mini-check %s

!handle = tensor<!tf_type.resource<tensor<2xf32>>>

// The only write is in a branch that never runs, so the converter makes the variable a constant.
// CHECK-NOT: var_handle
// CHECK: dense<[5.000000e+00, 6.000000e+00]>
// CHECK-NEXT: tfl.mul
// CHECK-NOT: func.func
module attributes {tf_saved_model.semantics} {
  "tf_saved_model.session_initializer"() {initializers = [@init]} : () -> ()
  func.func @init() attributes {tf_saved_model.exported_names = ["init"]} {
    %mean = "tf.VarHandleOp"() {container = "", shared_name = "mean"} : () -> !handle
    %saved = "tf.Const"() {value = dense<[5.0, 6.0]> : tensor<2xf32>} : () -> tensor<2xf32>
    "tf.AssignVariableOp"(%mean, %saved) : (!handle, tensor<2xf32>) -> ()
    return
  }
  func.func @serve(%x: tensor<2xf32> {tf_saved_model.index_path = ["x"]})
      -> (tensor<2xf32> {tf_saved_model.index_path = ["y"]})
      attributes {tf_saved_model.exported_names = ["serve"]} {
    %mean = "tf.VarHandleOp"() {container = "", shared_name = "mean"} : () -> !handle
    %training = "tf.Const"() {value = dense<false> : tensor<i1>} : () -> tensor<i1>
    %y = "tf.If"(%training, %mean, %x) {then_branch = @train, else_branch = @infer, is_stateless = false}
        : (tensor<i1>, !handle, tensor<2xf32>) -> tensor<2xf32>
    return %y : tensor<2xf32>
  }
  func.func private @train(%mean: !handle, %x: tensor<2xf32>) -> tensor<2xf32> {
    "tf.AssignVariableOp"(%mean, %x) : (!handle, tensor<2xf32>) -> ()
    return %x : tensor<2xf32>
  }
  func.func private @infer(%mean: !handle, %x: tensor<2xf32>) -> tensor<2xf32> {
    %0 = "tf.ReadVariableOp"(%mean) : (!handle) -> tensor<2xf32>
    %1 = "tf.Mul"(%x, %0) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    return %1 : tensor<2xf32>
  }
}
