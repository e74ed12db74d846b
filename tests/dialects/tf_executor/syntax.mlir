// RUN: mini-opt %s | mini-check %s
// RUN: mini-opt %s -mlir-print-op-generic -mlir-print-debuginfo | mini-opt | mini-check %s

// CHECK-LABEL: func @loop
func.func @loop(%start: tensor<i32>, %go: tensor<i1>) -> tensor<i32> {
  %r = tf_executor.graph {
    // CHECK: %[[BACK:.*]], %[[TOKEN:.*]], %{{.*}} = tf_executor.NextIteration.Source : tensor<i32>
    %back:3 = tf_executor.NextIteration.Source : tensor<i32>
    // CHECK: tf_executor.Enter %arg0 frame "f" : tensor<i32>
    %in:2 = tf_executor.Enter %start frame "f" parallel_iterations 10 : tensor<i32>
    // CHECK: tf_executor.Enter %arg1 frame "f" parallel_iterations 3 constant : tensor<i1>
    %flag:2 = tf_executor.Enter %go frame "f" parallel_iterations 3 constant : tensor<i1>
    // CHECK: tf_executor.Merge %{{.*}}, %[[BACK]] : tensor<i32>
    %now:3 = tf_executor.Merge %in#0, %back#0 : tensor<i32>
    // CHECK: tf_executor.LoopCond %{{.*}}, %{{.*}} : tensor<i1>
    %test:2 = tf_executor.LoopCond %flag#0, %now#2 : tensor<i1>
    // CHECK: %falseOutput, %trueOutput, %{{.*}} = tf_executor.Switch
    %way:3 = tf_executor.Switch %now#0, %test#0 : tensor<i32>
    // CHECK: %[[NEXT:.*]], %{{.*}} = tf_executor.island wraps "tf.Neg"(%trueOutput)
    %next:2 = tf_executor.island wraps "tf.Neg"(%way#1) : (tensor<i32>) -> tensor<i32>
    // CHECK: tf_executor.NextIteration.Sink[%[[TOKEN]]] %[[NEXT]] : tensor<i32>
    tf_executor.NextIteration.Sink[%back#1] %next#0 : tensor<i32>
    // CHECK: tf_executor.Exit %falseOutput : tensor<i32> {note = 1 : i64}
    %out:2 = tf_executor.Exit %way#0 : tensor<i32> {note = 1}
    tf_executor.fetch %out#0 : tensor<i32>
  }
  return %r : tensor<i32>
}

// Types that the short forms cannot give are spelt out.
// CHECK-LABEL: func @long_forms
func.func @long_forms(%x: tensor<3xf32>, %i: tensor<i32>) {
  tf_executor.graph {
    // CHECK: %[[GO:.*]] = tf_executor.ControlTrigger {}
    %go = tf_executor.ControlTrigger {}
    // CHECK: tf_executor._SwitchN %arg0, %arg1 of 3 (%[[GO]]) : tensor<3xf32>
    %ways:4 = tf_executor._SwitchN %x, %i of 3 (%go) : tensor<3xf32>
    // CHECK: tf_executor._SwitchN %arg0, %arg1 of 2 : tensor<*xf32>
    %unranked:3 = tf_executor._SwitchN %x, %i of 2 : tensor<*xf32>
    // CHECK: tf_executor.Merge {{.*}} : (tensor<3xf32>, tensor<3xf32>, tensor<3xf32>) -> (tensor<3xf32>,
    %any:3 = tf_executor.Merge %ways#0, %ways#1, %ways#2
        : (tensor<3xf32>, tensor<3xf32>, tensor<3xf32>) -> (tensor<3xf32>, tensor<i32>, !tf_executor.control)
    // CHECK: tf_executor.Exit %arg0 : (tensor<3xf32>) -> (tensor<*xf32>, !tf_executor.control)
    %out:2 = tf_executor.Exit %x : (tensor<3xf32>) -> (tensor<*xf32>, !tf_executor.control)
    // CHECK: tf_executor.island(%[[GO]]) {
    // CHECK-NEXT: tf_executor.yield
    %idle = tf_executor.island(%go) {}
    // CHECK: tf_executor.fetch
  }
  return
}
