// RUN: mini-opt %s -canonicalize | mini-check %s

// CHECK-LABEL: func @one_island
// CHECK-NEXT: %[[Y:.*]] = "tf.Effect"(%arg0)
// CHECK-NEXT: return %[[Y]]
func.func @one_island(%x: tensor<f32>) -> tensor<f32> {
  %r = tf_executor.graph {
    %y, %c = tf_executor.island wraps "tf.Effect"(%x) : (tensor<f32>) -> tensor<f32>
    tf_executor.fetch %y : tensor<f32>
  }
  return %r : tensor<f32>
}

// CHECK-LABEL: func @idle_nodes
// CHECK-NEXT: tf_executor.graph
// CHECK-NEXT: %[[FIRST:.*]] = tf_executor.island wraps "tf.First"(%arg0)
// CHECK-NEXT: tf_executor.island(%[[FIRST]]) wraps "tf.Second"
// CHECK-NEXT: tf_executor.fetch
func.func @idle_nodes(%x: tensor<f32>) {
  tf_executor.graph {
    %idle = tf_executor.ControlTrigger {}
    %same, %unused = tf_executor.island { tf_executor.yield %x : tensor<f32> }
    %first = tf_executor.island(%idle) wraps "tf.First"(%same) : (tensor<f32>) -> ()
    %relay = tf_executor.island(%first) {}
    %second = tf_executor.island(%relay) wraps "tf.Second"() : () -> ()
    tf_executor.fetch %second : !tf_executor.control
  }
  return
}

// The value may only be used once the effect has run.
// CHECK-LABEL: func @guarded_value
// CHECK: tf_executor.island(%{{.*}}) {
// CHECK-NEXT: tf_executor.yield %arg0
func.func @guarded_value(%x: tensor<f32>) -> tensor<f32> {
  %r = tf_executor.graph {
    %first = tf_executor.island wraps "tf.First"() : () -> ()
    %y, %c = tf_executor.island(%first) { tf_executor.yield %x : tensor<f32> }
    tf_executor.fetch %y : tensor<f32>
  }
  return %r : tensor<f32>
}
