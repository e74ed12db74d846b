// RUN: mini-opt %s -split-input-file -sccp | mini-check %s

// The value comes round the loop unchanged, which only an assumption can show.
// CHECK-LABEL: func @loop
// CHECK: %[[LOOP:.*]]:2 = "tf.WhileRegion"
// CHECK-NOT: tf.Mul
// CHECK: %[[ONE:.*]] = "tf.Const"() <{value = dense<1> : tensor<i32>}>
// CHECK: return %[[LOOP]]#0, %{{cst.*}} :
func.func @loop(%n: tensor<i32>) -> (tensor<i32>, tensor<i32>) {
  %one = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
  %0:2 = "tf.WhileRegion"(%one, %one) ({
  ^bb0(%i: tensor<i32>, %k: tensor<i32>):
    %more = "tf.Less"(%i, %n) : (tensor<i32>, tensor<i32>) -> tensor<i1>
    "tf.Yield"(%more, %i, %k) : (tensor<i1>, tensor<i32>, tensor<i32>) -> ()
  }, {
  ^bb0(%i: tensor<i32>, %k: tensor<i32>):
    %square = "tf.Mul"(%k, %k) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %next = "tf.AddV2"(%i, %square) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    "tf.Yield"(%next, %square) : (tensor<i32>, tensor<i32>) -> ()
  }) {is_stateless = true} : (tensor<i32>, tensor<i32>) -> (tensor<i32>, tensor<i32>)
  return %0#0, %0#1 : tensor<i32>, tensor<i32>
}

// -----
// CHECK-LABEL: func @branches
// CHECK: %[[VARYING:.*]]:2 = "tf.IfRegion"(%arg0)
// CHECK-NOT: tf.CaseRegion
// CHECK: return %{{cst.*}}, %[[VARYING]]#1, %{{cst.*}} :
func.func @branches(%c: tensor<i1>, %x: tensor<f32>) -> (tensor<f32>, tensor<f32>, tensor<f32>) {
  %zero = "tf.Const"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>
  %two = "tf.Const"() {value = dense<2.0> : tensor<f32>} : () -> tensor<f32>
  %outside = "tf.Const"() {value = dense<-1> : tensor<i32>} : () -> tensor<i32>
  %0:2 = "tf.IfRegion"(%c) ({
    "tf.Yield"(%two, %two) : (tensor<f32>, tensor<f32>) -> ()
  }, {
    "tf.Yield"(%two, %zero) : (tensor<f32>, tensor<f32>) -> ()
  }) {is_stateless = true} : (tensor<i1>) -> (tensor<f32>, tensor<f32>)
  %1 = "tf.CaseRegion"(%outside) ({
    "tf.Yield"(%x) : (tensor<f32>) -> ()
  }, {
    %2 = "tf.Neg"(%0#0) : (tensor<f32>) -> tensor<f32>
    "tf.Yield"(%2) : (tensor<f32>) -> ()
  }) {is_stateless = true} : (tensor<i32>) -> tensor<f32>
  return %0#0, %0#1, %1 : tensor<f32>, tensor<f32>, tensor<f32>
}

// -----
// CHECK-LABEL: func private @agreed
// CHECK: dense<-2.000000e+00>
// CHECK: "tf.Neg"(%arg1)
func.func private @agreed(%a: tensor<f32>, %b: tensor<f32>) -> (tensor<f32>, tensor<f32>) {
  %0 = "tf.Neg"(%a) : (tensor<f32>) -> tensor<f32>
  %1 = "tf.Neg"(%b) : (tensor<f32>) -> tensor<f32>
  return %0, %1 : tensor<f32>, tensor<f32>
}

// A tf.If calls it too, with anything.
// CHECK-LABEL: func private @escapes
// CHECK-NEXT: "tf.Neg"(%arg0)
func.func private @escapes(%a: tensor<f32>) -> tensor<f32> {
  %0 = "tf.Neg"(%a) : (tensor<f32>) -> tensor<f32>
  return %0 : tensor<f32>
}

// CHECK-LABEL: func @calls
// CHECK: return %{{cst.*}}, %{{[0-9]}}#1, %{{[0-9]}}, %{{[0-9]}} :
func.func @calls(%c: tensor<i1>, %x: tensor<f32>) -> (tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>) {
  %two = "tf.Const"() {value = dense<2.0> : tensor<f32>} : () -> tensor<f32>
  %0:2 = call @agreed(%two, %two) : (tensor<f32>, tensor<f32>) -> (tensor<f32>, tensor<f32>)
  %1:2 = "tf.PartitionedCall"(%two, %x) {f = @agreed} : (tensor<f32>, tensor<f32>) -> (tensor<f32>, tensor<f32>)
  %2 = call @escapes(%two) : (tensor<f32>) -> tensor<f32>
  %3 = "tf.If"(%c, %x) {then_branch = @escapes, else_branch = @escapes, is_stateless = true} : (tensor<i1>, tensor<f32>) -> tensor<f32>
  return %0#0, %1#1, %2, %3 : tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>
}

// -----
// The block that would change the value is never reached.
// CHECK-LABEL: func @blocks
// CHECK: return %c1_i32{{.*}} : i32
func.func @blocks(%again: i1) -> i32 {
  %one = arith.constant 1 : i32
  cf.br ^head(%one : i32)
^head(%x: i32):
  %same = arith.cmpi eq, %x, %one : i32
  cf.cond_br %same, ^latch(%x : i32), ^change
^change:
  %more = arith.addi %x, %one : i32
  cf.br ^latch(%more : i32)
^latch(%y: i32):
  cf.cond_br %again, ^head(%y : i32), ^exit
^exit:
  return %y : i32
}

// CHECK-LABEL: func @counted
// CHECK: %[[LOOP:.*]]:2 = scf.for
// CHECK: return %c1{{.*}}, %[[LOOP]]#1
func.func @counted(%n: index) -> (index, index) {
  %one = arith.constant 1 : index
  %0:2 = scf.for %i = %one to %n step %one iter_args(%a = %one, %b = %one) -> (index, index) {
    %1 = arith.muli %a, %a : index
    %2 = arith.addi %b, %a : index
    scf.yield %1, %2 : index, index
  }
  return %0#0, %0#1 : index, index
}
