// RUN: mini-opt %s -tf-saved-model-add-functions-for-exported-names | mini-check %s --check-prefix=NAMES
// RUN: mini-opt %s -tf-saved-model-convert-session-initializer-to-function | mini-check %s --check-prefix=SESSION
// RUN: mini-opt %s -tf-saved-model-asset-sinking=saved-model-dir=here | mini-check %s --check-prefix=ASSET --implicit-check-not=@words
// RUN: mini-opt %s -tf-saved-model-remove-vars-in-session-initializer | mini-check %s --check-prefix=VARIABLES
// RUN: not mini-opt %s -tf-strip-saved-module-metadata 2>&1 | grep 'run -tf-saved-model-convert-session-initializer-to-function first'
// RUN: mini-opt %s -tf-saved-model-convert-session-initializer-to-function -tf-strip-saved-module-metadata | not grep 'tf_saved_model\.[a-z_]*[ }]'
// RUN: mini-run %s --signature=scale -o %t.before.npz
// RUN: mini-opt %s -tf-saved-model-add-functions-for-exported-names -tf-saved-model-asset-sinking -o %t.mlir
// RUN: mini-run %t.mlir --signature=helper -o %t.after.npz
// RUN: cmp %t.before.npz %t.after.npz

module attributes {tf_saved_model.semantics} {
  // NAMES: initializers = [@start]
  // SESSION-NOT: "tf_saved_model.session_initializer"
  // SESSION: func @session_initializer(%arg0: tensor<!tf_type.string> {tf_saved_model.bound_input = @words}) attributes {tf_saved_model.exported_names = ["session_initializer"]}
  // SESSION-NEXT: call @init(%arg0)
  // SESSION: func private @init(%arg0: tensor<!tf_type.string>) {
  "tf_saved_model.session_initializer"() {initializers = [@init]} : () -> ()
  "tf_saved_model.asset"() {filename = "assets/words.txt", sym_name = "words"} : () -> ()
  "tf_saved_model.global_tensor"() {sym_name = "factor", type = tensor<f32>, value = dense<3.0> : tensor<f32>} : () -> ()

  // ASSET: func @init()
  // ASSET-NEXT: dense<"here/assets/words.txt"> : tensor<!tf_type.string>
  // VARIABLES: func @init
  // VARIABLES-NEXT: "tf.Const"
  // VARIABLES-NEXT: "tf.HashTableV2"
  // VARIABLES-NEXT: "tf.LookupTableImportV2"
  // VARIABLES-NEXT: return
  func.func @init(%file: tensor<!tf_type.string> {tf_saved_model.bound_input = @words}) attributes {tf_saved_model.exported_names = ["start"], tf_saved_model.initializer_type = "init_op"} {
    %keys = "tf.Const"() {value = dense<[1, 2]> : tensor<2xi64>} : () -> tensor<2xi64>
    %table = "tf.HashTableV2"() {key_dtype = i64, value_dtype = i64, shared_name = "table"} : () -> tensor<!tf_type.resource>
    "tf.LookupTableImportV2"(%table, %keys, %keys) : (tensor<!tf_type.resource>, tensor<2xi64>, tensor<2xi64>) -> ()
    %path = "tf.Identity"(%file) : (tensor<!tf_type.string>) -> tensor<!tf_type.string>
    %variable = "tf.VarHandleOp"() {container = "", shared_name = "path"} : () -> tensor<!tf_type.resource<tensor<!tf_type.string>>>
    "tf.AssignVariableOp"(%variable, %path) : (tensor<!tf_type.resource<tensor<!tf_type.string>>>, tensor<!tf_type.string>) -> ()
    return
  }

  // NAMES: func @scale({{.*}}bound_input = @factor{{.*}}exported_names = ["scale"]
  // NAMES-NEXT: call @scale_internal(%arg0, %arg1)
  // NAMES: func @helper({{.*}}exported_names = ["helper"]
  // NAMES: func private @scale_internal(%arg0: tensor<2xf32>, %arg1: tensor<!tf_type.resource<tensor<f32>>>) -> tensor<2xf32> {
  // NAMES: call @helper_internal(
  func.func @scale(%x: tensor<2xf32> {tf_saved_model.index_path = ["x"]}, %factor: tensor<!tf_type.resource<tensor<f32>>> {tf_saved_model.bound_input = @factor}) -> (tensor<2xf32> {tf_saved_model.index_path = ["y"]}) attributes {tf_saved_model.exported_names = ["scale", "helper"]} {
    %0 = "tf.ReadVariableOp"(%factor) : (tensor<!tf_type.resource<tensor<f32>>>) -> tensor<f32>
    %1 = call @helper(%x, %0) : (tensor<2xf32>, tensor<f32>) -> tensor<2xf32>
    return %1 : tensor<2xf32>
  }

  func.func private @helper(%x: tensor<2xf32>, %y: tensor<f32>) -> tensor<2xf32> {
    %0 = "tf.Mul"(%x, %y) : (tensor<2xf32>, tensor<f32>) -> tensor<2xf32>
    return %0 : tensor<2xf32>
  }
}
