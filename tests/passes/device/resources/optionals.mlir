// RUN: mini-opt %s -tf-decompose-optionals | mini-check %s
!optional = tensor<!tf_type.variant>

// CHECK-LABEL: func @at_the_edge
// CHECK-SAME: (%arg0: tensor<f32>, %arg1: tensor<?xi32>, %arg2: tensor<i1>) -> (tensor<i1>, tensor<?xi32>, tensor<i1>)
// CHECK-NEXT: %[[TRUE:.*]] = "tf.Const"() <{value = dense<true>
// CHECK-NEXT: return %arg2, %arg1, %[[TRUE]]
func.func @at_the_edge(%o: !optional) -> (tensor<i1>, !optional) {
  %0 = "tf.OptionalHasValue"(%o) : (!optional) -> tensor<i1>
  %1:2 = "tf.OptionalGetValue"(%o) : (!optional) -> (tensor<f32>, tensor<?xi32>)
  %2 = "tf.OptionalFromValue"(%1#1) : (tensor<?xi32>) -> !optional
  return %0, %2 : tensor<i1>, !optional
}

// CHECK-LABEL: func @with_unknown_ops
// CHECK: "tf.OptionalGetValue"
// CHECK: "tf.OptionalFromValue"
// CHECK-NOT: _components
func.func @with_unknown_ops() {
  %0 = "tf.Unknown"() : () -> !optional
  %1 = "tf.OptionalGetValue"(%0) : (!optional) -> tensor<f32>
  %2 = "tf.OptionalFromValue"(%1) : (tensor<f32>) -> !optional
  "tf.Unknown"(%2) : (!optional) -> ()
  return
}
