// RUN: mini-opt %s -split-input-file -verify-diagnostics -tf-references-to-resources | mini-check %s

!ref = tensor<2x!tf_type.f32ref>

// CHECK-LABEL: func.func @count
// CHECK-SAME: -> (tensor<2xf32>, tensor<2xf32>)
// CHECK-NEXT: %[[V:.*]] = "tf.VarHandleOp"() {{.*}}shared_name = "counter"
// CHECK-NEXT: %[[BEFORE:.*]] = "tf.ReadVariableOp"(%[[V]])
// CHECK-NEXT: %[[COPY:.*]] = "tf.Identity"(%[[BEFORE]])
// CHECK-NEXT: "tf.AssignAddVariableOp"(%[[V]], %arg0)
// CHECK-NEXT: %[[SAME:.*]] = "tf.Identity"(%[[V]])
// CHECK-NEXT: %[[AFTER:.*]] = "tf.ReadVariableOp"(%[[SAME]])
// CHECK-NEXT: return %[[COPY]], %[[AFTER]]
func.func @count(%step: tensor<2xf32>) -> (tensor<2xf32>, !ref) {
  %v = "tf.VariableV2"() {shape = #tf_type.shape<2>} : () -> !ref loc("counter")
  %before = "tf.Identity"(%v) : (!ref) -> tensor<2xf32>
  %after = "tf.AssignAdd"(%v, %step) : (!ref, tensor<2xf32>) -> !ref
  return %before, %after : tensor<2xf32>, !ref
}

// CHECK-LABEL: func.func @branch
// CHECK: %[[V:.*]] = "tf.VarHandleOp"
// CHECK-NEXT: "tf.If"(%arg0, %[[V]])
// CHECK: func.func private @double(%arg0: tensor<!tf_type.resource<tensor<2xf32>>>)
// CHECK-NEXT: %[[OLD:.*]] = "tf.ReadVariableOp"(%arg0)
// CHECK-NEXT: "tf.AssignAddVariableOp"(%arg0, %[[OLD]])
func.func @branch(%grow: tensor<i1>) {
  %v = "tf.VariableV2"() {shape = #tf_type.shape<2>, shared_name = "v"} : () -> !ref
  "tf.If"(%grow, %v) {then_branch = @double, else_branch = @double, is_stateless = false} : (tensor<i1>, !ref) -> ()
  return
}
func.func private @double(%v: !ref) {
  %0 = "tf.AssignAdd"(%v, %v) : (!ref, !ref) -> !ref
  return
}

// -----

!ref = tensor<!tf_type.f32ref>

func.func @train(%x: tensor<f32>) {
  %v = "tf.VariableV2"() {shape = #tf_type.shape<>, shared_name = "v"} : () -> !ref
  // expected-error@+1 {{'tf.ApplyGradientDescent' changes a reference variable}}
  %0 = "tf.ApplyGradientDescent"(%v, %x, %x) : (!ref, tensor<f32>, tensor<f32>) -> !ref
  return
}
