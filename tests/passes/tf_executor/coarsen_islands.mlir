// RUN: mini-opt %s -tf-executor-island-coarsening | mini-check %s

// CHECK-LABEL: func @diamond
// CHECK: %[[OUT:.*]], %{{.*}} = tf_executor.island {
// CHECK-NEXT: %[[A:.*]] = "tf.Exp"(%arg0)
// CHECK-NEXT: %[[B:.*]] = "tf.Sin"(%arg0)
// CHECK-NEXT: %[[C:.*]] = "tf.Mul"(%[[A]], %[[B]])
// CHECK-NEXT: tf_executor.yield %[[C]] :
// CHECK: tf_executor.fetch %[[OUT]] :
func.func @diamond(%x: tensor<f32>) -> tensor<f32> {
  %r = tf_executor.graph {
    %a:2 = tf_executor.island wraps "tf.Exp"(%x) : (tensor<f32>) -> tensor<f32>
    %b:2 = tf_executor.island wraps "tf.Sin"(%x) : (tensor<f32>) -> tensor<f32>
    %c:2 = tf_executor.island wraps "tf.Mul"(%a#0, %b#0) : (tensor<f32>, tensor<f32>) -> tensor<f32>
    tf_executor.fetch %c#0 : tensor<f32>
  }
  return %r : tensor<f32>
}

// Merged into one branch, the shared value would be dead when the other runs.
// CHECK-LABEL: func @branches
// CHECK: tf_executor.island wraps "tf.Exp"
// CHECK: tf_executor.island {
// CHECK-NEXT: "tf.Mul"
// CHECK-NEXT: "tf.Neg"
// CHECK: tf_executor.island wraps "tf.Sub"
func.func @branches(%x: tensor<f32>, %p: tensor<i1>) -> tensor<f32> {
  %r = tf_executor.graph {
    %s:3 = tf_executor.Switch %x, %p : tensor<f32>
    %shared:2 = tf_executor.island wraps "tf.Exp"(%x) : (tensor<f32>) -> tensor<f32>
    %a:2 = tf_executor.island wraps "tf.Mul"(%s#0, %shared#0) : (tensor<f32>, tensor<f32>) -> tensor<f32>
    %b:2 = tf_executor.island wraps "tf.Neg"(%a#0) : (tensor<f32>) -> tensor<f32>
    %c:2 = tf_executor.island wraps "tf.Sub"(%s#1, %shared#0) : (tensor<f32>, tensor<f32>) -> tensor<f32>
    %m:3 = tf_executor.Merge %b#0, %c#0 : tensor<f32>
    tf_executor.fetch %m#0 : tensor<f32>
  }
  return %r : tensor<f32>
}
