// RUN: mini-opt %s -tf-functional-to-executor-conversion -tf-executor-break-up-islands \
// RUN:   | mini-check %s
// RUN: mini-opt %s -tf-functional-to-executor-conversion -tf-executor-split-into-island-per-op \
// RUN:   | mini-check %s --check-prefix=SPLIT

!variable = tensor<!tf_type.resource<tensor<f32>>>

// Only accesses of one variable are ordered, also through an identity.
// CHECK-LABEL: func @two_variables
// CHECK: %{{.*}}, %[[READ:.*]] = tf_executor.island wraps "tf.ReadVariableOp"(%arg0)
// CHECK: %[[OTHER:.*]] = tf_executor.island wraps "tf.AssignVariableOp"(%arg1,
// CHECK: %[[SAME:.*]] = tf_executor.island(%[[READ]]) wraps "tf.AssignVariableOp"
// CHECK: %[[LAST:.*]] = tf_executor.island(%[[OTHER]], %[[SAME]]) wraps "tf.Unknown"
// CHECK: tf_executor.fetch %[[LAST]] :
// SPLIT-LABEL: func @two_variables
// SPLIT: %[[OTHER:.*]] = tf_executor.island wraps "tf.AssignVariableOp"
// SPLIT: %[[SAME:.*]] = tf_executor.island wraps "tf.AssignVariableOp"
// SPLIT: %[[LAST:.*]] = tf_executor.island wraps "tf.Unknown"
// SPLIT: tf_executor.fetch %[[OTHER]], %[[SAME]], %[[LAST]] :
func.func @two_variables(%v: !variable, %w: !variable, %x: tensor<f32>) {
  %old = "tf.ReadVariableOp"(%v) : (!variable) -> tensor<f32>
  "tf.AssignVariableOp"(%w, %old) : (!variable, tensor<f32>) -> ()
  %alias = "tf.Identity"(%v) : (!variable) -> !variable
  "tf.AssignVariableOp"(%alias, %x) : (!variable, tensor<f32>) -> ()
  "tf.Unknown"() : () -> ()
  return
}

// CHECK-LABEL: func @one_name
// CHECK: %[[WRITE:.*]] = tf_executor.island wraps "tf.AssignVariableOp"
// CHECK: tf_executor.island(%[[WRITE]]) wraps "tf.ReadVariableOp"
func.func @one_name(%x: tensor<f32>) -> tensor<f32> {
  %v = "tf.VarHandleOp"() {container = "", shared_name = "n"} : () -> !variable
  %w = "tf.VarHandleOp"() {container = "", shared_name = "n"} : () -> !variable
  "tf.AssignVariableOp"(%v, %x) : (!variable, tensor<f32>) -> ()
  %y = "tf.ReadVariableOp"(%w) : (!variable) -> tensor<f32>
  return %y : tensor<f32>
}

// CHECK-LABEL: func @reference
// CHECK: %{{.*}}, %[[READ:.*]] = tf_executor.island wraps "tf.Neg"
// CHECK: %{{.*}}, %[[WRITE:.*]] = tf_executor.island(%[[READ]]) wraps "tf.Assign"
// CHECK: tf_executor.fetch %{{.*}}, %[[WRITE]] :
func.func @reference(%v: tensor<!tf_type.f32ref>, %x: tensor<f32>) -> tensor<f32> {
  %old = "tf.Neg"(%v) : (tensor<!tf_type.f32ref>) -> tensor<f32>
  %new = "tf.Assign"(%v, %x) : (tensor<!tf_type.f32ref>, tensor<f32>) -> tensor<!tf_type.f32ref>
  return %old : tensor<f32>
}

// CHECK-LABEL: func @nothing
// CHECK: "tf.Identity"(%arg0)
func.func @nothing(%x: tensor<f32>) -> tensor<f32> {
  return %x : tensor<f32>
}
