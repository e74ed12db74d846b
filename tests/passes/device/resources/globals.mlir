// RUN: mini-run %s | mini-check %s --check-prefix=NUMBERS
// RUN: mini-opt %s -tf-saved-model-lower-globals-to-mlprogram -o %t.mlir
// RUN: mini-check %s --implicit-check-not=tf_saved_model.global_tensor --implicit-check-not=VariableOp < %t.mlir
// RUN: mini-run %t.mlir | mini-check %s --check-prefix=NUMBERS
// RUN: mini-opt %s -tf-localize-var-handles -o %t.mlir && mini-run %t.mlir | mini-check %s --check-prefix=NUMBERS
// RUN: mini-opt %t.mlir -tf-saved-model-lower-variable-ops-to-mlprogram -o %t.lowered.mlir
// RUN: mini-check %s --check-prefix=VARIABLES --implicit-check-not=VariableOp < %t.lowered.mlir
// RUN: mini-run %t.lowered.mlir | mini-check %s --check-prefix=NUMBERS
//
// A variable with another kind of use stays whole.
// RUN: sed 's/"tf.AssignVariableOp"/"tf.AssignAddVariableOp"/' %s > %t.mlir
// RUN: mini-opt %t.mlir -tf-saved-model-lower-variable-ops-to-mlprogram | mini-check %s --check-prefix=KEPT
// RUN: not mini-opt %t.mlir -tf-saved-model-lower-globals-to-mlprogram 2>&1 | mini-check %s --check-prefix=REFUSED
// RUN: not mini-opt %s -tf-promote-resources-to-args 2>&1 | mini-check %s --check-prefix=EXPORTED
// RUN: mini-opt %s -tf-strip-saved-module-metadata -tf-promote-resources-to-args | mini-check %s --check-prefix=PROMOTED
// EXPORTED: run tf-strip-saved-module-metadata first
// PROMOTED: func @main(%arg0: tensor<2xf32> {tf.aliasing_output = 1 : i64}, %arg1: tensor<2xf32>)
// NUMBERS: 3, 8
// CHECK: ml_program.global private mutable @global_ml_state(dense<[1.000000e+00, 2.000000e+00]>
// CHECK: ml_program.global private @scale(
// CHECK: func @main()
// VARIABLES: ml_program.global private mutable @vars.state(
// VARIABLES: ml_program.global private @vars.factor(
// KEPT-NOT: @vars.state
// KEPT: ml_program.global_load @vars.factor
// REFUSED: uses the global tensor 'state' other than by reading or assigning it whole
!x = tensor<2xf32>
!v = tensor<!tf_type.resource<!x>>

module attributes {tf_saved_model.semantics} {
  "tf_saved_model.global_tensor"() {sym_name = "state", is_mutable, type = !x, value = dense<[1.0, 2.0]> : !x} : () -> ()
  "tf_saved_model.global_tensor"() {sym_name = "factor", type = !x, value = dense<[3.0, 4.0]> : !x,
      tf_saved_model.exported_names = ["scale"]} : () -> ()

  func.func @main(%state: !v {tf_saved_model.bound_input = @state}, %factor: !v {tf_saved_model.bound_input = @factor})
      -> (!x {tf_saved_model.index_path = ["y"]}) attributes {tf_saved_model.exported_names = ["serving_default"]} {
    %0 = "tf.ReadVariableOp"(%factor) : (!v) -> !x
    %same = call @multiply(%state, %0) : (!v, !x) -> !v
    %1 = "tf.ReadVariableOp"(%same) : (!v) -> !x
    return %1 : !x
  }

  func.func private @multiply(%v: !v, %x: !x) -> !v {
    %0 = "tf.ReadVariableOp"(%v) : (!v) -> !x
    %1 = "tf.Mul"(%0, %x) : (!x, !x) -> !x
    "tf.AssignVariableOp"(%v, %1) : (!v, !x) -> ()
    return %v : !v
  }
}
