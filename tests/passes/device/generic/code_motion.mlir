// RUN: mini-opt %s -loop-invariant-code-motion | mini-check %s --check-prefix=HOIST
// RUN: mini-opt %s -control-flow-sink | mini-check %s --check-prefix=SINK

// The division and the lookup would fail for some inputs with which the loop never runs.
// HOIST-LABEL: func @loop
// HOIST: tf.Square
// HOIST-NEXT: tf.AddV2
// HOIST-NEXT: tf.WhileRegion
// HOIST: tf.FloorDiv
// HOIST-NEXT: tf.GatherV2
func.func @loop(%n: tensor<i32>, %table: tensor<9xi32>) -> tensor<i32> {
  %zero = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %0 = "tf.WhileRegion"(%zero) ({
  ^bb0(%i: tensor<i32>):
    %more = "tf.Less"(%i, %n) : (tensor<i32>, tensor<i32>) -> tensor<i1>
    "tf.Yield"(%more) : (tensor<i1>) -> ()
  }, {
  ^bb0(%i: tensor<i32>):
    %1 = "tf.Square"(%n) : (tensor<i32>) -> tensor<i32>
    %2 = "tf.AddV2"(%1, %n) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %3 = "tf.FloorDiv"(%2, %n) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %4 = "tf.GatherV2"(%table, %n, %zero) : (tensor<9xi32>, tensor<i32>, tensor<i32>) -> tensor<i32>
    %5 = "tf.Maximum"(%3, %4) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %6 = "tf.AddV2"(%i, %5) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    "tf.Yield"(%6) : (tensor<i32>) -> ()
  }) {is_stateless = true} : (tensor<i32>) -> tensor<i32>
  return %0 : tensor<i32>
}

// HOIST-LABEL: func @nested
// HOIST-NEXT: arith.muli
// HOIST-NEXT: scf.for
// HOIST-NEXT: arith.addi
// HOIST-NEXT: scf.for
// HOIST-NEXT: tf.Print
func.func @nested(%n: index) {
  scf.for %i = %n to %n step %n {
    scf.for %j = %n to %n step %n {
      %0 = arith.muli %n, %n : index
      %1 = arith.addi %0, %i : index
      "tf.PrintIndex"(%1) : (index) -> ()
    }
  }
  return
}

// The read must come before the write, and both branches use the cosine.
// SINK-LABEL: func @branch
// SINK: tf.ReadVariableOp
// SINK-NEXT: tf.AssignVariableOp
// SINK-NEXT: tf.Cos
// SINK-NEXT: tf.IfRegion
// SINK-NEXT: tf.Sin
// SINK-NEXT: tf.Mul
// SINK-NEXT: tf.Yield
func.func @branch(%c: tensor<i1>, %x: tensor<f32>, %y: tensor<f32>) -> tensor<f32> {
  %v = "tf.VarHandleOp"() {container = "", shared_name = "v"} : () -> tensor<!tf_type.resource<tensor<f32>>>
  "tf.AssignVariableOp"(%v, %x) : (tensor<!tf_type.resource<tensor<f32>>>, tensor<f32>) -> ()
  %old = "tf.ReadVariableOp"(%v) : (tensor<!tf_type.resource<tensor<f32>>>) -> tensor<f32>
  "tf.AssignVariableOp"(%v, %y) : (tensor<!tf_type.resource<tensor<f32>>>, tensor<f32>) -> ()
  %0 = "tf.Cos"(%x) : (tensor<f32>) -> tensor<f32>
  %1 = "tf.Sin"(%0) : (tensor<f32>) -> tensor<f32>
  %2 = "tf.Mul"(%1, %old) : (tensor<f32>, tensor<f32>) -> tensor<f32>
  %3 = "tf.IfRegion"(%c) ({
    "tf.Yield"(%2) : (tensor<f32>) -> ()
  }, {
    "tf.Yield"(%0) : (tensor<f32>) -> ()
  }) {is_stateless = true} : (tensor<i1>) -> tensor<f32>
  return %3 : tensor<f32>
}
