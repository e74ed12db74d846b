// RUN: mini-opt %s -tf-replicate-invariant-op-hoisting | mini-check %s

!f = tensor<?xf32>
!v = tensor<!tf_type.resource<tensor<?xf32>>>

// CHECK-LABEL: func @invariants
// CHECK-NEXT: "tf.Shape"(%arg0)
// CHECK-NEXT: tf.Reshape
// CHECK-NEXT: tf_device.replicate
// CHECK-NEXT: tf.Neg
// CHECK-NEXT: tf.Sub
func.func @invariants(%a: !f, %b: !f, %c: !f) -> (!f, !f) {
  %0:2 = tf_device.replicate([%a, %b] as %x: !f) {n = 2 : i32, devices = {CORE = ["a", "b"]}} {
    %1 = "tf.Shape"(%x) : (!f) -> tensor<1xi32>
    %2 = "tf.Reshape"(%c, %1) : (!f, tensor<1xi32>) -> !f
    %3 = "tf.Neg"(%2) {device = "CORE"} : (!f) -> !f
    %4 = "tf.Sub"(%x, %3) : (!f, !f) -> !f
    tf_device.return %4 : !f
  }
  return %0#0, %0#1 : !f, !f
}

// Each replica adds, and sees what was added.
// CHECK-LABEL: func @effects
// CHECK: tf_device.replicate
// CHECK-NEXT: tf.AssignAddVariableOp
// CHECK-NEXT: tf.ReadVariableOp
func.func @effects(%a: !f) -> (!f, !f) {
  %v = "tf.VarHandleOp"() {container = "", shared_name = "v"} : () -> !v
  "tf.AssignVariableOp"(%v, %a) : (!v, !f) -> ()
  %0:2 = tf_device.replicate {n = 2 : i32} {
    "tf.AssignAddVariableOp"(%v, %a) : (!v, !f) -> ()
    %1 = "tf.ReadVariableOp"(%v) : (!v) -> !f
    tf_device.return %1 : !f
  }
  return %0#0, %0#1 : !f, !f
}

// CHECK-LABEL: func @of_each_replica
// CHECK-NEXT: "tf.VariableShape"(%arg0)
// CHECK-NEXT: tf_device.replicate
// CHECK-NEXT: tf.ReadVariableOp
// CHECK-NEXT: tf.XlaReplicaId
func.func @of_each_replica(%v: !v, %w: !v) {
  tf_device.replicate([%v, %w] as %x: !v) {n = 2 : i32} {
    %0 = "tf.ReadVariableOp"(%x) : (!v) -> !f
    %1 = "tf.Shape"(%0) : (!f) -> tensor<1xi32>
    %2 = "tf.XlaReplicaId"() : () -> tensor<i32>
  }
  return
}

// CHECK-LABEL: func @random
// CHECK-NEXT: tf_device.replicate
func.func @random(%shape: tensor<1xi32>) {
  tf_device.replicate {n = 2 : i32} {
    %0 = "tf.RandomUniform"(%shape) : (tensor<1xi32>) -> !f
  }
  return
}
