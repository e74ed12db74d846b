// RUN: mini-opt %s -tf-saved-model-lift-variables | mini-check %s --check-prefix=LIFT
// RUN: mini-opt %s -tf-saved-model-prune-initializers -tf-saved-model-merge-initializers | mini-check %s --check-prefix=MERGE

!handle = tensor<!tf_type.resource<tensor<f32>>>

// `copy` is assigned what `saved` holds by then, which is known.
// LIFT: sym_name = "copy", type = tensor<f32>, value = dense<1.500000e+00>
// LIFT-NOT: global_tensor
// LIFT: func.func @serve(%arg0: {{.*}}bound_input = @copy}
// LIFT-NEXT: "tf.ReadVariableOp"(%arg0)

// MERGE: initializers = [@restore]
// MERGE: func.func @restore
// MERGE-NOT: "idle"
// MERGE: "tf.AssignVariableOp"
// MERGE: "tf.ReadVariableOp"
// MERGE-NEXT: "tf.AssignVariableOp"
// MERGE-NEXT: return
// MERGE-NOT: func.func @init
module attributes {tf_saved_model.semantics} {
  "tf_saved_model.session_initializer"() {initializers = [@restore, @init]} : () -> ()
  func.func @restore() attributes {tf_saved_model.exported_names = ["restore"]} {
    %value = "tf.Const"() {value = dense<1.5> : tensor<f32>} : () -> tensor<f32>
    %saved = "tf.VarHandleOp"() {container = "", shared_name = "saved"} : () -> !handle
    %idle = "tf.VarHandleOp"() {container = "", shared_name = "idle"} : () -> !handle
    "tf.AssignVariableOp"(%saved, %value) : (!handle, tensor<f32>) -> ()
    "tf.AssignVariableOp"(%idle, %value) : (!handle, tensor<f32>) -> ()
    return
  }
  func.func @init() attributes {tf_saved_model.exported_names = ["init"]} {
    %saved = "tf.VarHandleOp"() {container = "", shared_name = "saved"} : () -> !handle
    %copy = "tf.VarHandleOp"() {container = "", shared_name = "copy"} : () -> !handle
    %0 = "tf.ReadVariableOp"(%saved) : (!handle) -> tensor<f32>
    "tf.AssignVariableOp"(%copy, %0) : (!handle, tensor<f32>) -> ()
    return
  }
  func.func @serve() -> (tensor<f32> {tf_saved_model.index_path = []})
      attributes {tf_saved_model.exported_names = ["serve"]} {
    %copy = "tf.VarHandleOp"() {container = "", shared_name = "copy"} : () -> !handle
    %0 = "tf.ReadVariableOp"(%copy) : (!handle) -> tensor<f32>
    return %0 : tensor<f32>
  }
}
