// RUN: mini-opt %s -split-input-file -verify-diagnostics -tf-resource-device-inference --rewrite-log=%t | mini-check %s
// RUN: grep -q 'tf-resource-device-inference checked main' %t
!x = tensor<f32>
!v = tensor<!tf_type.resource<!x>>

// CHECK: func private @read(%arg0: {{.*}} {tf.device = "/GPU:0"})
// CHECK-NEXT: "tf.Identity"(%arg0) {device = "/GPU:0"}
// CHECK-NEXT: "tf.Identity"({{.*}}) {device = "/CPU:0"}
func.func private @read(%v: !v) -> !x {
  %0 = "tf.Identity"(%v) : (!v) -> !v
  %1 = "tf.Identity"(%0) {device = "/CPU:0"} : (!v) -> !v
  %2 = "tf.ReadVariableOp"(%1) : (!v) -> !x
  return %2 : !x
}

func.func @main(%x: !x) -> !x {
  %v = "tf.VarHandleOp"() {shared_name = "v", device = "/GPU:0"} : () -> !v
  "tf.AssignVariableOp"(%v, %x) : (!v, !x) -> ()
  %0 = call @read(%v) : (!v) -> !x
  return %0 : !x
}

// -----
!v = tensor<!tf_type.resource>
func.func @main(%a: !v {tf.device = "/GPU:0"}, %b: !v {tf.device = "/GPU:1"}) {
  call @use(%a, %b) : (!v, !v) -> ()
  // expected-error@+1 {{Conflicting device assignment for resource: "/GPU:0" and "/GPU:1"}}
  call @use(%b, %a) : (!v, !v) -> ()
  return
}
func.func private @use(%a: !v, %b: !v) {
  return
}
