// RUN: mini-opt %s -split-input-file -remove-dead-values | mini-check %s --implicit-check-not=tf.Sin

// CHECK-LABEL: func private @both(%arg0: tensor<f32> {tf.kept}) -> tensor<f32>
func.func private @both(%a: tensor<f32>, %b: tensor<f32> {tf.kept}) -> (tensor<f32>, tensor<f32>) {
  %0 = "tf.Sin"(%a) : (tensor<f32>) -> tensor<f32>
  %1 = "tf.Cos"(%b) : (tensor<f32>) -> tensor<f32>
  return %0, %1 : tensor<f32>, tensor<f32>
}

// CHECK-LABEL: func private @named(%arg0: tensor<f32>, %arg1: tensor<f32>)
func.func private @named(%a: tensor<f32>, %b: tensor<f32>) -> tensor<f32> {
  return %b : tensor<f32>
}

// CHECK-LABEL: func @calls(%arg0: tensor<i1>, %arg1: tensor<f32>, %arg2: tensor<f32>)
// CHECK: call @both(%arg2) : (tensor<f32>) -> tensor<f32>
func.func @calls(%c: tensor<i1>, %x: tensor<f32>, %y: tensor<f32>) -> tensor<f32> {
  %0 = "tf.Sin"(%x) : (tensor<f32>) -> tensor<f32>
  %1:2 = call @both(%0, %y) : (tensor<f32>, tensor<f32>) -> (tensor<f32>, tensor<f32>)
  %2 = "tf.If"(%c, %x, %1#1) {then_branch = @named, else_branch = @named, is_stateless = true} : (tensor<i1>, tensor<f32>, tensor<f32>) -> tensor<f32>
  return %2 : tensor<f32>
}

// -----
// The first value feeds only itself, and the second only the decision.
// CHECK-LABEL: func @loop
// CHECK: :2 = "tf.WhileRegion"(%arg1, %arg0)
// CHECK: = "tf.IfRegion"
// CHECK: (tensor<i1>) -> tensor<f32>
func.func @loop(%x: tensor<f32>, %n: tensor<i32>, %c: tensor<i1>) -> tensor<f32> {
  %one = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
  %0:3 = "tf.WhileRegion"(%x, %n, %x) ({
  ^bb0(%a: tensor<f32>, %i: tensor<i32>, %b: tensor<f32>):
    %more = "tf.Greater"(%i, %one) : (tensor<i32>, tensor<i32>) -> tensor<i1>
    "tf.Yield"(%more, %a, %i, %b) : (tensor<i1>, tensor<f32>, tensor<i32>, tensor<f32>) -> ()
  }, {
  ^bb0(%a: tensor<f32>, %i: tensor<i32>, %b: tensor<f32>):
    %less = "tf.Sub"(%i, %one) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %1:2 = "tf.IfRegion"(%c) ({
      %2 = "tf.Sin"(%a) : (tensor<f32>) -> tensor<f32>
      %3 = "tf.Cos"(%b) : (tensor<f32>) -> tensor<f32>
      "tf.Yield"(%2, %3) : (tensor<f32>, tensor<f32>) -> ()
    }, {
      "tf.Yield"(%b, %b) : (tensor<f32>, tensor<f32>) -> ()
    }) {is_stateless = true} : (tensor<i1>) -> (tensor<f32>, tensor<f32>)
    "tf.Yield"(%1#0, %less, %1#1) : (tensor<f32>, tensor<i32>, tensor<f32>) -> ()
  }) {is_stateless = true} : (tensor<f32>, tensor<i32>, tensor<f32>) -> (tensor<f32>, tensor<i32>, tensor<f32>)
  return %0#2 : tensor<f32>
}

// -----
// CHECK-LABEL: func @blocks
// CHECK: cf.br ^bb1(%arg2 : i32)
// CHECK: cf.cond_br %arg0, ^bb1(%0 : i32), ^bb2(%0 : i32)
// CHECK: tf.Effect
func.func @blocks(%c: i1, %x: tensor<f32>, %y: i32) {
  cf.br ^loop(%x, %y : tensor<f32>, i32)
^loop(%a: tensor<f32>, %b: i32):
  %0 = "tf.Sin"(%a) : (tensor<f32>) -> tensor<f32>
  cf.cond_br %c, ^loop(%0, %b : tensor<f32>, i32), ^exit(%b, %0 : i32, tensor<f32>)
^exit(%d: i32, %e: tensor<f32>):
  %1 = "tf.Effect"(%d) : (i32) -> i32
  return
}

// CHECK-LABEL: func @counted
// CHECK: iter_args(%arg3 = %arg0) -> (index)
func.func @counted(%n: index, %x: tensor<f32>) -> index {
  %0:2 = scf.for %i = %n to %n step %n iter_args(%a = %x, %b = %n) -> (tensor<f32>, index) {
    %1 = "tf.Sin"(%a) : (tensor<f32>) -> tensor<f32>
    %2 = arith.addi %b, %i : index
    scf.yield %1, %2 : tensor<f32>, index
  }
  return %0#1 : index
}
