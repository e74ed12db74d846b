// RUN: mini-opt %s -tf-hoist-loop-invariant --rewrite-log=%t | mini-check %s --check-prefix=HOIST
// RUN: grep -q '^tf-hoist-loop-invariant checked variables' %t
// RUN: mini-opt %s -tf-remove-unused-while-results --rewrite-log=%t | mini-check %s --check-prefix=UNUSED
// RUN: grep -q '^tf-remove-unused-while-results checked unused' %t
// RUN: mini-opt %s -tf-drop-while-shape-invariant | not grep shape_invariant
// RUN: test $(mini-opt %s -tf-drop-while-shape-invariant-in-device-cluster | grep -c shape_invariant) = 1

// The division stays, since the loop's condition may be what keeps it from a zero.
// HOIST-LABEL: func @variables
// HOIST: %[[FIXED:.*]] = "tf.ReadVariableOp"(%0)
// HOIST-NEXT: "tf.Square"(%[[FIXED]])
// HOIST-NEXT: "tf.WhileRegion"
// HOIST: "tf.ReadVariableOp"(%1)
// HOIST: "tf.Div"
// UNUSED-LABEL: func @variables
// UNUSED: "tf.WhileRegion"(%arg0, %arg0)
func.func @variables(%n: tensor<i32>) -> tensor<i32> {
  %one = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
  %fixed = "tf.VarHandleOp"() {container = "", shared_name = "fixed"} : () -> tensor<!tf_type.resource<tensor<i32>>>
  %sum = "tf.VarHandleOp"() {container = "", shared_name = "sum"} : () -> tensor<!tf_type.resource<tensor<i32>>>
  %alias = "tf.VarHandleOp"() {container = "", shared_name = "sum"} : () -> tensor<!tf_type.resource<tensor<i32>>>
  "tf.AssignVariableOp"(%fixed, %n) : (tensor<!tf_type.resource<tensor<i32>>>, tensor<i32>) -> ()
  "tf.AssignVariableOp"(%sum, %one) : (tensor<!tf_type.resource<tensor<i32>>>, tensor<i32>) -> ()
  %0:2 = "tf.WhileRegion"(%n, %n) ({
  ^bb0(%i: tensor<i32>, %k: tensor<i32>):
    %more = "tf.GreaterEqual"(%i, %one) : (tensor<i32>, tensor<i32>) -> tensor<i1>
    "tf.Yield"(%more) : (tensor<i1>) -> ()
  }, {
  ^bb0(%i: tensor<i32>, %k: tensor<i32>):
    %a = "tf.ReadVariableOp"(%fixed) : (tensor<!tf_type.resource<tensor<i32>>>) -> tensor<i32>
    %b = "tf.Square"(%a) : (tensor<i32>) -> tensor<i32>
    %c = "tf.ReadVariableOp"(%sum) : (tensor<!tf_type.resource<tensor<i32>>>) -> tensor<i32>
    %d = "tf.Div"(%b, %n) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %e = "tf.AddN"(%c, %d, %k) : (tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<i32>
    "tf.AssignVariableOp"(%alias, %e) : (tensor<!tf_type.resource<tensor<i32>>>, tensor<i32>) -> ()
    %next = "tf.Sub"(%i, %one) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    "tf.Yield"(%next, %c) : (tensor<i32>, tensor<i32>) -> ()
  }) {is_stateless = false, shape_invariant} : (tensor<i32>, tensor<i32>) -> (tensor<i32>, tensor<i32>)
  %1 = "tf.ReadVariableOp"(%sum) : (tensor<!tf_type.resource<tensor<i32>>>) -> tensor<i32>
  return %1 : tensor<i32>
}

// The second and the third value feed only each other. The last feeds one that is used.
// UNUSED-LABEL: func @unused
// UNUSED: "tf.WhileRegion"(%arg0, %arg1, %arg1)
// UNUSED-NOT: "tf.Sin"
// UNUSED-NOT: "tf.Tanh"
// UNUSED: "tf.Cos"
func.func @unused(%n: tensor<i32>, %x: tensor<f32>) -> tensor<f32> {
  %one = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
  %r = "tf_device.cluster"() ({
    %0:5 = "tf.WhileRegion"(%n, %x, %x, %x, %x) ({
    ^bb0(%i: tensor<i32>, %a: tensor<f32>, %b: tensor<f32>, %c: tensor<f32>, %d: tensor<f32>):
      %more = "tf.GreaterEqual"(%i, %one) : (tensor<i32>, tensor<i32>) -> tensor<i1>
      "tf.Yield"(%more, %i, %a, %b, %c, %d) : (tensor<i1>, tensor<i32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>) -> ()
    }, {
    ^bb0(%i: tensor<i32>, %a: tensor<f32>, %b: tensor<f32>, %c: tensor<f32>, %d: tensor<f32>):
      %next = "tf.Sub"(%i, %one) : (tensor<i32>, tensor<i32>) -> tensor<i32>
      %sin = "tf.Sin"(%b) : (tensor<f32>) -> tensor<f32>
      %tanh = "tf.Tanh"(%sin) : (tensor<f32>) -> tensor<f32>
      %cos = "tf.Cos"(%d) : (tensor<f32>) -> tensor<f32>
      "tf.Yield"(%next, %tanh, %a, %d, %cos) : (tensor<i32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>) -> ()
    }) {is_stateless = true, shape_invariant} : (tensor<i32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>) -> (tensor<i32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>)
    tf_device.return %0#3 : tensor<f32>
  }) : () -> tensor<f32>
  return %r : tensor<f32>
}
