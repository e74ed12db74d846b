// Where accesses end up. random_programs.py checks the numbers of many more shapes.
// RUN: mini-opt %s -tf-resource-op-lifting | mini-check %s
!x = tensor<f32>
!v = tensor<!tf_type.resource<!x>>

// A branch that leaves the variable alone gives its first value back.
// CHECK-LABEL: func @one_branch
// CHECK: %[[FIRST:.*]] = "tf.ReadVariableOp"(%arg0)
// CHECK-NEXT: %[[LAST:.*]] = "tf_device.cluster"
// CHECK-NEXT: "tf.IfRegion"
// CHECK-NEXT: "tf.Yield"(%arg2)
// CHECK: "tf.Yield"(%[[FIRST]])
// CHECK: "tf.AssignVariableOp"(%arg0, %[[LAST]])
func.func @one_branch(%v: !v, %c: tensor<i1>, %x: !x) {
  "tf_device.cluster"() ({
    "tf.IfRegion"(%c) ({
      "tf.AssignVariableOp"(%v, %x) : (!v, !x) -> ()
      "tf.Yield"() : () -> ()
    }, {
      "tf.Yield"() : () -> ()
    }) {is_stateless = false} : (tensor<i1>) -> ()
    tf_device.return
  }) : () -> ()
  return
}

// An op that may change the variable keeps the accesses around it in place.
// CHECK-LABEL: func @unknown_user
// CHECK-NEXT: "tf_device.cluster"
// CHECK-NEXT: "tf.AssignVariableOp"
// CHECK-NEXT: "tf.Unknown"
// CHECK-NEXT: "tf.ReadVariableOp"
func.func @unknown_user(%v: !v, %x: !x) -> !x {
  %0 = "tf_device.cluster"() ({
    "tf.AssignVariableOp"(%v, %x) : (!v, !x) -> ()
    "tf.Unknown"(%v) : (!v) -> ()
    %1 = "tf.ReadVariableOp"(%v) : (!v) -> !x
    tf_device.return %1 : !x
  }) : () -> !x
  return %0 : !x
}

// So does a second handle that may be the same variable.
// CHECK-LABEL: func @unknown_alias
// CHECK: "tf_device.cluster"
// CHECK-NEXT: "tf.AssignVariableOp"
// CHECK-NEXT: "tf.ReadVariableOp"
func.func @unknown_alias(%v: !v, %x: !x) -> !x {
  %w = "tf.Unknown"(%v) : (!v) -> !v
  %0 = "tf_device.cluster"() ({
    "tf.AssignVariableOp"(%w, %x) : (!v, !x) -> ()
    %1 = "tf.ReadVariableOp"(%v) : (!v) -> !x
    tf_device.return %1 : !x
  }) : () -> !x
  return %0 : !x
}
