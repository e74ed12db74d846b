// RUN: mini-opt %s -tf-promote-resources-to-args=functions=step -o %t.values
// RUN: mini-check %s < %t.values
// RUN: mini-opt %s -tf-promote-var-handles-to-args -o %t.handles
// RUN: mini-check %s --check-prefix=HANDLES < %t.handles
// RUN: sed 's/@step/@main/' %s | mini-opt -tf-resource-op-lifting-for-main-function | mini-check %s --check-prefix=LIFTED
// LIFTED: %[[SUM:.*]] = call @add_resource_lifted(
// LIFTED-NEXT: "tf.AssignVariableOp"(%0, %[[SUM]])
//
// Each form of `step` then gets a caller that starts from total = 10.
// RUN: run() { (sed '/^}/d' $1; sed -n "s,^// $2 ,,p" %s; echo }) > %t.mlir && mini-run %t.mlir; }; \
// RUN:   run %t.values WITH-VALUES | mini-check %s --check-prefix=NUMBERS && \
// RUN:   run %t.handles WITH-HANDLES | mini-check %s --check-prefix=NUMBERS
// NUMBERS: 10, 13, 3
!x = tensor<f32>
!v = tensor<!tf_type.resource<!x>>

// CHECK: func @step(%arg0: tensor<f32>, %arg1: tensor<f32> {tf.aliasing_output = 1 : i64, tf.resource_name = "total"})
// CHECK-SAME: -> (tensor<f32>, tensor<f32>, tensor<f32> {tf.resource_name = "last"})
// CHECK-NOT: "tf.VarHandleOp"
// HANDLES: func @step(%arg0: tensor<f32>, %arg1: {{.*}} {tf.resource_name = "total"}, %arg2: {{.*}} {tf.resource_name = "last"})
// HANDLES-NOT: "tf.VarHandleOp"
func.func @step(%x: !x) -> !x {
  %total = "tf.VarHandleOp"() {shared_name = "total"} : () -> !v
  %last = "tf.VarHandleOp"() {shared_name = "last"} : () -> !v
  %again = "tf.VarHandleOp"() {shared_name = "total"} : () -> !v
  %0 = "tf.ReadVariableOp"(%total) : (!v) -> !x
  call @add(%again, %x) : (!v, !x) -> ()
  call @set(%last, %x) : (!v, !x) -> ()
  return %0 : !x
}

func.func private @set(%v: !v, %x: !x) {
  "tf.AssignVariableOp"(%v, %x) : (!v, !x) -> ()
  return
}

func.func private @add(%v: !v, %x: !x) {
  %0 = "tf.ReadVariableOp"(%v) : (!v) -> !x
  %1 = "tf.AddV2"(%0, %x) : (!x, !x) -> !x
  "tf.AssignVariableOp"(%v, %1) : (!v, !x) -> ()
  return
}

// WITH-VALUES func.func @main() -> tensor<3xf32> {
// WITH-VALUES   %x = "tf.Const"() {value = dense<3.0> : tensor<f32>} : () -> tensor<f32>
// WITH-VALUES   %ten = "tf.Const"() {value = dense<10.0> : tensor<f32>} : () -> tensor<f32>
// WITH-VALUES   %0:3 = call @step(%x, %ten) : (tensor<f32>, tensor<f32>) -> (tensor<f32>, tensor<f32>, tensor<f32>)
// WITH-VALUES   %1 = "tf.Pack"(%0#0, %0#1, %0#2) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<3xf32>
// WITH-VALUES   return %1 : tensor<3xf32>
// WITH-VALUES }

// WITH-HANDLES func.func @main() -> tensor<3xf32> {
// WITH-HANDLES   %x = "tf.Const"() {value = dense<3.0> : tensor<f32>} : () -> tensor<f32>
// WITH-HANDLES   %ten = "tf.Const"() {value = dense<10.0> : tensor<f32>} : () -> tensor<f32>
// WITH-HANDLES   %a = "tf.MlirLocalVarOp"() : () -> tensor<!tf_type.resource<tensor<f32>>>
// WITH-HANDLES   %b = "tf.MlirLocalVarOp"() : () -> tensor<!tf_type.resource<tensor<f32>>>
// WITH-HANDLES   "tf.AssignVariableOp"(%a, %ten) : (tensor<!tf_type.resource<tensor<f32>>>, tensor<f32>) -> ()
// WITH-HANDLES   %0 = call @step(%x, %a, %b) : (tensor<f32>, tensor<!tf_type.resource<tensor<f32>>>, tensor<!tf_type.resource<tensor<f32>>>) -> tensor<f32>
// WITH-HANDLES   %1 = "tf.ReadVariableOp"(%a) : (tensor<!tf_type.resource<tensor<f32>>>) -> tensor<f32>
// WITH-HANDLES   %2 = "tf.ReadVariableOp"(%b) : (tensor<!tf_type.resource<tensor<f32>>>) -> tensor<f32>
// WITH-HANDLES   %3 = "tf.Pack"(%0, %1, %2) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<3xf32>
// WITH-HANDLES   return %3 : tensor<3xf32>
// WITH-HANDLES }
