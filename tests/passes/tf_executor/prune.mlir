// RUN: mini-opt %s -tf-executor-graph-pruning=ops-to-preserve=tf.Kept | mini-check %s

// CHECK-LABEL: func @fetched
// CHECK-NEXT: tf_executor.graph
// CHECK-NEXT: "tf.Before"
// CHECK-NEXT: "tf.Neg"
// CHECK-NEXT: "tf.Kept"
// CHECK-NEXT: tf_executor.fetch
func.func @fetched(%x: tensor<f32>) -> tensor<f32> {
  %r = tf_executor.graph {
    %before = tf_executor.island wraps "tf.Before"() : () -> ()
    %y:2 = tf_executor.island(%before) wraps "tf.Neg"(%x) : (tensor<f32>) -> tensor<f32>
    %after = tf_executor.island(%y#1) wraps "tf.After"() : () -> ()
    %kept = tf_executor.island wraps "tf.Kept"() : () -> ()
    %back:3 = tf_executor.NextIteration.Source : tensor<f32>
    tf_executor.NextIteration.Sink[%back#1] %y#0 : tensor<f32>
    tf_executor.fetch %y#0 : tensor<f32>
  }
  return %r : tensor<f32>
}

// CHECK-LABEL: func @back_edge
// CHECK: "tf.Neg"
// CHECK-NEXT: tf_executor.NextIteration.Sink
func.func @back_edge() -> tensor<f32> {
  %r = tf_executor.graph {
    %back:3 = tf_executor.NextIteration.Source : tensor<f32>
    %y:2 = tf_executor.island wraps "tf.Neg"(%back#0) : (tensor<f32>) -> tensor<f32>
    tf_executor.NextIteration.Sink[%back#1] %y#0 : tensor<f32>
    tf_executor.fetch %back#0 : tensor<f32>
  }
  return %r : tensor<f32>
}

// CHECK-LABEL: func @main
// CHECK: "tf.Unfetched"
func.func @main() {
  tf_executor.graph {
    %c = tf_executor.island wraps "tf.Unfetched"() : () -> ()
  }
  return
}
