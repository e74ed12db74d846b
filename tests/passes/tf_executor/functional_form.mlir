// RUN: mini-opt %s -split-input-file -verify-diagnostics -tf-executor-to-functional-conversion \
// RUN:   | mini-check %s
// RUN: mini-opt %s -split-input-file -verify-diagnostics -tf-executor-to-functional-conversion \
// RUN:   -tf-functional-to-executor-conversion | mini-check %s --check-prefix=BACK

// CHECK-LABEL: func @ordered
// CHECK-NEXT: "tf.Effect"()
// CHECK-NEXT: %[[Y:.*]] = "tf.Neg"(%arg0)
// CHECK-NEXT: return %[[Y]], %arg0
// BACK: tf_executor.island {
// BACK-NEXT: "tf.Effect"()
// BACK-NEXT: %[[Y:.*]] = "tf.Neg"(%arg0)
// BACK-NEXT: tf_executor.yield %[[Y]], %arg0
func.func @ordered(%x: tensor<f32>) -> (tensor<f32>, tensor<f32>) {
  %r:2 = tf_executor.graph {
    %first = tf_executor.island wraps "tf.Effect"() : () -> ()
    %y, %c = tf_executor.island(%first) wraps "tf.Neg"(%x) : (tensor<f32>) -> tensor<f32>
    tf_executor.fetch %y, %x, %c : tensor<f32>, tensor<f32>, !tf_executor.control
  }
  return %r#0, %r#1 : tensor<f32>, tensor<f32>
}

// -----

func.func @switch(%x: tensor<f32>, %p: tensor<i1>) {
  tf_executor.graph {
    // expected-error @+1 {{is not supported for lifting out of tf_executor.graph}}
    %s:3 = tf_executor.Switch %x, %p : tensor<f32>
  }
  return
}
