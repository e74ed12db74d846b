// RUN: mini-opt %s -tf-replicate-to-island -tf-parallel-execute-to-islands -tf-launch-to-device-attribute | mini-check %s --check-prefix=WHOLE --implicit-check-not=tf_device. --implicit-check-not=_parallel_execution_ids
// RUN: mini-opt %s -tf-replicate-to-island=legacy-graph-export=false -tf-parallel-execute-to-islands=legacy-graph-export=false -tf-launch-to-device-attribute=legacy-graph-export=false | mini-check %s --implicit-check-not=tf_device.

!f = tensor<f32>
!v = tensor<!tf_type.resource<tensor<f32>>>

// WHOLE-LABEL: func @replicas
// WHOLE: "tf.Sub"(%arg0, %arg2) {device = "/GPU:0"}
// WHOLE: "tf.Sub"(%arg1, %arg2) {device = "/GPU:1"}
// CHECK-LABEL: func @replicas
// CHECK: "tf.Sub"(%arg0, %arg2) {_parallel_execution_ids = "r0:0,p0:0", device = "/GPU:0"}
// CHECK: "tf.Neg"(%arg0) {_parallel_execution_ids = "r0:0,p0:1"}
// CHECK: "tf.Sub"(%arg1, %arg2) {_parallel_execution_ids = "r0:1,p1:0", device = "/GPU:1"}
// CHECK: "tf.Neg"(%arg1) {_parallel_execution_ids = "r0:1,p1:1"}
func.func @replicas(%a: !f, %b: !f, %c: !f) -> (!f, !f, !f, !f) {
  %0:4 = tf_executor.graph {
    %1:5 = tf_executor.island {
      %2:4 = tf_device.replicate([%a, %b] as %x: !f, %c as %y: !f) {n = 2 : i32, devices = {CORE = ["/GPU:0", "/GPU:1"]}} {
        %3:2 = "tf_device.parallel_execute"() ({
          %4 = "tf_device.launch"() ({
            %5 = "tf.Sub"(%x, %y) : (!f, !f) -> !f
            tf_device.return %5 : !f
          }) {device = "CORE"} : () -> !f
          tf_device.return %4 : !f
        }, {
          %4 = "tf.Neg"(%x) : (!f) -> !f
          tf_device.return %4 : !f
        }) : () -> (!f, !f)
        tf_device.return %3#0, %3#1 : !f, !f
      }
      tf_executor.yield %2#0, %2#1, %2#2, %2#3 : !f, !f, !f, !f
    }
    tf_executor.fetch %1#0, %1#1, %1#2, %1#3 : !f, !f, !f, !f
  }
  return %0#0, %0#1, %0#2, %0#3 : !f, !f, !f, !f
}

// The read waits for the write, and the region whose result nothing uses still runs.
// WHOLE-LABEL: func @effects
// WHOLE: tf_executor.fetch %{{.*}}, %{{.*}} : tensor<f32>, !tf_executor.control
// CHECK-LABEL: func @effects
// CHECK: %[[WRITE:.*]] = tf_executor.island wraps "tf.AssignVariableOp"
// CHECK: tf_executor.island(%[[WRITE]]) wraps "tf.ReadVariableOp"
// CHECK: tf_executor.fetch %{{.*}}, %{{.*}} : tensor<f32>, !tf_executor.control
func.func @effects(%x: !f) -> !f {
  %0 = tf_executor.graph {
    %v, %c0 = tf_executor.island wraps "tf.VarHandleOp"() {container = "", shared_name = "v"} : () -> !v
    %w, %c1 = tf_executor.island wraps "tf.VarHandleOp"() {container = "", shared_name = "w"} : () -> !v
    %1:2 = tf_executor.island wraps "tf_device.parallel_execute"() ({
      "tf.AssignVariableOp"(%v, %x) : (!v, !f) -> ()
      %2 = "tf.ReadVariableOp"(%v) : (!v) -> !f
      tf_device.return %2 : !f
    }, {
      "tf.AssignVariableOp"(%w, %x) : (!v, !f) -> ()
      tf_device.return
    }) : () -> !f
    tf_executor.fetch %1#0 : !f
  }
  return %0 : !f
}

// WHOLE-LABEL: func @ordinals
// CHECK-LABEL: func @ordinals
// CHECK: %[[START:.*]] = tf_executor.ControlTrigger
// CHECK: %[[FIRST:[a-z_0-9]*]] = tf_executor.island(%[[START]])
// CHECK-NEXT: dense<3>
// CHECK: %[[SECOND:[a-z_0-9]*]] = tf_executor.island(%[[START]])
// CHECK-NEXT: dense<5>
// CHECK: %[[DONE:.*]] = tf_executor.island(%[[FIRST]], %[[SECOND]])
// CHECK: tf_executor.fetch %[[DONE]]
func.func @ordinals() {
  tf_executor.graph {
    %0 = tf_executor.ControlTrigger {}
    %1:3 = tf_executor.island(%0) {
      %2:2 = tf_device.replicate {n = 2 : i32, devices = {TPU_REPLICATED_CORE_1 = ["/task:0/device:TPU:3", "/task:1/device:TPU:5"]}} {
        %3 = "tf._TPUDeviceOrdinalPlaceholder"() {logical_core = 1} : () -> tensor<i64>
        tf_device.return %3 : tensor<i64>
      }
      tf_executor.yield %2#0, %2#1 : tensor<i64>, tensor<i64>
    }
    tf_executor.fetch %1#2 : !tf_executor.control
  }
  return
}
