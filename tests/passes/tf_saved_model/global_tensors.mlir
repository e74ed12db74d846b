// RUN: mini-opt %s -tf-saved-model-dedup-bound-input-binding-pass -tf-saved-model-optimize-global-tensors | mini-check %s --check-prefix=MARK
// RUN: mini-opt %s -tf-saved-model-optimize-global-tensors -tf-saved-model-freeze-global-tensors=allow-mutable-tensors=true \
// RUN:   -tf-saved-model-freeze-assets=saved-model-dir=model | mini-check %s --check-prefix=FREEZE
// RUN: not mini-opt %s -tf-saved-model-freeze-global-tensors 2>&1 | mini-check %s --check-prefix=REFUSE

!handle = tensor<!tf_type.resource<tensor<f32>>>

// MARK: "tf_saved_model.global_tensor"() <{sym_name = "gain"
// MARK: "tf_saved_model.global_tensor"() <{is_mutable, sym_name = "level"
// MARK-NOT: "spare"
// MARK: func.func @step(%arg0: {{.*}}, %arg1: {{.*}} @gain}, %arg2: {{.*}} @level})
// MARK-NEXT: "tf.If"(%arg0, %arg1, %arg2)
// MARK-NEXT: "tf.ReadVariableOp"(%arg1)

// FREEZE-NOT: sym_name = "gain"
// FREEZE: func.func @step(%arg0: {{.*}}, %arg1: {{.*}} @level})
// FREEZE-NEXT: "tf.If"(%arg0, %arg1)
// FREEZE: func.func private @raise(%arg0: tensor<!tf_type.resource<tensor<f32>>>)
// FREEZE-NEXT: dense<2.000000e+00>
// FREEZE: func.func @fill()
// FREEZE: dense<"model/assets/words.txt">

// REFUSE: error: is not immutable
module attributes {tf_saved_model.semantics, tf_saved_model.under_construction} {
  "tf_saved_model.global_tensor"() {is_mutable, sym_name = "gain", type = tensor<f32>, value = dense<2.0> : tensor<f32>} : () -> ()
  "tf_saved_model.global_tensor"() {is_mutable, sym_name = "level", type = tensor<f32>, value = dense<0.0> : tensor<f32>} : () -> ()
  "tf_saved_model.global_tensor"() {is_mutable, sym_name = "spare", type = tensor<f32>, value = dense<0.0> : tensor<f32>} : () -> ()
  "tf_saved_model.asset"() {filename = "assets/words.txt", sym_name = "words"} : () -> ()
  func.func @step(%up: tensor<i1> {tf_saved_model.index_path = [0]},
                  %gain: !handle {tf_saved_model.bound_input = @gain},
                  %level: !handle {tf_saved_model.bound_input = @level},
                  %again: !handle {tf_saved_model.bound_input = @gain},
                  %spare: !handle {tf_saved_model.bound_input = @spare})
      attributes {tf_saved_model.exported_names = ["step"]} {
    "tf.If"(%up, %gain, %level) {then_branch = @raise, else_branch = @rest, is_stateless = false} : (tensor<i1>, !handle, !handle) -> ()
    %0 = "tf.ReadVariableOp"(%again) : (!handle) -> tensor<f32>
    return
  }
  func.func private @raise(%gain: !handle, %level: !handle) {
    %0 = "tf.ReadVariableOp"(%gain) : (!handle) -> tensor<f32>
    "tf.AssignAddVariableOp"(%level, %0) : (!handle, tensor<f32>) -> ()
    return
  }
  func.func private @rest(%gain: !handle, %level: !handle) {
    return
  }
  func.func @fill(%path: tensor<!tf_type.string> {tf_saved_model.bound_input = @words})
      attributes {tf_saved_model.exported_names = ["fill"]} {
    %table = "tf.HashTableV2"() {key_dtype = !tf_type.string, value_dtype = i64} : () -> tensor<!tf_type.resource>
    "tf.InitializeTableFromTextFileV2"(%table, %path) {key_index = -2, value_index = -1} : (tensor<!tf_type.resource>, tensor<!tf_type.string>) -> ()
    return
  }
}
