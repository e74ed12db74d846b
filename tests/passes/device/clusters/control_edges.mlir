// RUN: mini-opt %s -split-input-file -verify-diagnostics -tf-executor-update-control-dependencies | mini-check %s

// CHECK-LABEL: func @branches
// CHECK: %[[A:.*]] = tf_executor.island wraps "tf.A"
// CHECK: %[[B:.*]] = tf_executor.island(%[[A]]) wraps "tf.B"
// CHECK: %[[C:.*]] = tf_executor.island(%[[B]]) wraps "tf.C"
// CHECK: %[[D:.*]] = tf_executor.island(%[[B]]) wraps "tf.D"
// CHECK: %[[E:.*]] = tf_executor.island(%[[A]]) wraps "tf.E"
// CHECK: %[[F:.*]] = tf_executor.island(%[[C]], %[[D]], %[[E]]) wraps "tf.F"
// CHECK: tf_executor.fetch %[[F]] :
func.func @branches() {
  tf_executor.graph {
    %a = tf_executor.island wraps "tf.A"() : () -> ()
    %b = tf_executor.island wraps "tf.B"() {_parallel_execution_ids = "r0:0"} : () -> ()
    %c = tf_executor.island wraps "tf.C"() {_parallel_execution_ids = "r0:0,p0:0"} : () -> ()
    %d = tf_executor.island wraps "tf.D"() {_parallel_execution_ids = "r0:0,p0:1"} : () -> ()
    %e = tf_executor.island wraps "tf.E"() {_parallel_execution_ids = "r0:1"} : () -> ()
    %f = tf_executor.island wraps "tf.F"() : () -> ()
    tf_executor.fetch
  }
  return
}

// -----
!v = tensor<!tf_type.resource<tensor<f32>>>

// CHECK-LABEL: func @variables
// CHECK: %[[WRITE:.*]] = tf_executor.island wraps "tf.AssignVariableOp"
// CHECK: tf_executor.island wraps "tf.Neg"
// CHECK: tf_executor.island(%[[WRITE]]) wraps "tf.ReadVariableOp"
func.func @variables(%x: tensor<f32>) -> tensor<f32> {
  %0 = tf_executor.graph {
    %v, %c0 = tf_executor.island wraps "tf.VarHandleOp"() {container = "", shared_name = "v"} : () -> !v
    %c1 = tf_executor.island wraps "tf.AssignVariableOp"(%v, %x) : (!v, tensor<f32>) -> ()
    %n, %c2 = tf_executor.island wraps "tf.Neg"(%x) : (tensor<f32>) -> tensor<f32>
    %r, %c3 = tf_executor.island wraps "tf.ReadVariableOp"(%v) : (!v) -> tensor<f32>
    tf_executor.fetch %r, %c1 : tensor<f32>, !tf_executor.control
  }
  return %0 : tensor<f32>
}

// -----
func.func @two_ops() {
  tf_executor.graph {
    // expected-error @+1 {{must hold a single op}}
    tf_executor.island {
      "tf.A"() : () -> ()
      "tf.B"() : () -> ()
    }
  }
  return
}

// -----
func.func @switch(%c: tensor<i1>) {
  tf_executor.graph {
    // expected-error @+1 {{may leave nodes dead}}
    %0:3 = tf_executor.Switch %c, %c : tensor<i1>
  }
  return
}
