// RUN: mini-opt %s --mlir-print-debuginfo=false -split-input-file -verify-diagnostics --tf-functionalize-control-flow | mini-check %s

// Two results that share an op become one If, and a constant moves into the branch that uses it.
// CHECK-LABEL: func @conditional
// CHECK: %[[IF:.*]]:2, {{.*}} "tf.If"(%arg0, %arg1) <{else_branch = @cond_else, is_stateless = true, then_branch = @cond_then}>
// CHECK-NEXT: fetch %[[IF]]#0, %[[IF]]#1
// CHECK: func private @cond_else(%arg0: tensor<f32>)
// CHECK: fetch %arg0, %arg0
// CHECK: func private @cond_then(%arg0: tensor<f32>)
// CHECK: %[[TWO:.*]], {{.*}} "tf.Const"
// CHECK: %[[PRODUCT:.*]], {{.*}} "tf.Mul"(%arg0, %[[TWO]])
// CHECK: fetch %[[PRODUCT]], %[[PRODUCT]]
func.func @conditional(%p: tensor<i1>, %x: tensor<f32>) -> (tensor<f32>, tensor<f32>) {
  %r:2 = tf_executor.graph {
    %two:2 = tf_executor.island wraps "tf.Const"() {value = dense<2.0> : tensor<f32>} : () -> tensor<f32>
    %xs:3 = tf_executor.Switch %x, %p : tensor<f32>
    %twos:3 = tf_executor.Switch %two#0, %p : tensor<f32>
    %y:2 = tf_executor.island wraps "tf.Mul"(%xs#1, %twos#1) : (tensor<f32>, tensor<f32>) -> tensor<f32>
    %a:3 = tf_executor.Merge %y#0, %xs#0 : tensor<f32> loc("cond/Merge")
    %b:3 = tf_executor.Merge %xs#0, %y#0 : tensor<f32>
    tf_executor.fetch %a#0, %b#0 : tensor<f32>, tensor<f32>
  }
  return %r#0, %r#1 : tensor<f32>, tensor<f32>
}

// -----

// The inner Merges share only an op from around them, which is not copied into their branches.
// CHECK-LABEL: func @nested
// CHECK: "tf.If"(%arg0, %arg2, %arg1) <{else_branch = @outer_else, is_stateless = true, then_branch = @outer_then}>
// CHECK-NOT: tf.If
// CHECK-LABEL: func private @outer_else
// CHECK-NOT: tf.If
// CHECK-LABEL: func private @outer_then
// CHECK: %[[E:.*]], {{.*}} "tf.Exp"(%arg0)
// CHECK: %[[A:.*]], {{.*}} "tf.If"(%arg1, %[[E]]) <{else_branch = @a_else
// CHECK: %[[B:.*]], {{.*}} "tf.If"(%arg1, %[[E]]) <{else_branch = @b_else
// CHECK: "tf.Sub"(%[[A]], %[[B]])
func.func @nested(%p: tensor<i1>, %q: tensor<i1>, %x: tensor<f32>) -> tensor<f32> {
  %r = tf_executor.graph {
    %xs:3 = tf_executor.Switch %x, %p : tensor<f32>
    %qs:3 = tf_executor.Switch %q, %p : tensor<i1>
    %e:2 = tf_executor.island wraps "tf.Exp"(%xs#1) : (tensor<f32>) -> tensor<f32>
    %es:3 = tf_executor.Switch %e#0, %qs#1 : tensor<f32>
    %sin:2 = tf_executor.island wraps "tf.Sin"(%es#1) : (tensor<f32>) -> tensor<f32>
    %cos:2 = tf_executor.island wraps "tf.Cos"(%es#0) : (tensor<f32>) -> tensor<f32>
    %a:3 = tf_executor.Merge %es#0, %sin#0 : tensor<f32> loc("a/Merge")
    %b:3 = tf_executor.Merge %cos#0, %es#1 : tensor<f32> loc("b/Merge")
    %d:2 = tf_executor.island wraps "tf.Sub"(%a#0, %b#0) : (tensor<f32>, tensor<f32>) -> tensor<f32>
    %m:3 = tf_executor.Merge %xs#0, %d#0 : tensor<f32> loc("outer/Merge")
    tf_executor.fetch %m#0 : tensor<f32>
  }
  return %r : tensor<f32>
}

// -----

// The Switches stand side by side, and only the Merges say which conditional is the outer one.
// CHECK-LABEL: func @crossed
// CHECK: "tf.If"(%arg1, {{.*}}else_branch = @outer_else
// CHECK-LABEL: func private @outer_else
// CHECK: "tf.If"({{.*}}else_branch = @inner_else
// CHECK-LABEL: func private @outer_then
// CHECK-NOT: tf.If
// CHECK-LABEL: func private @inner_else
// CHECK: tf.Sub
// CHECK-LABEL: func private @inner_then
// CHECK: tf.Mul
func.func @crossed(%p: tensor<i1>, %q: tensor<i1>, %x: tensor<f32>) -> tensor<f32> {
  %r = tf_executor.graph {
    %ps:3 = tf_executor.Switch %x, %p : tensor<f32>
    %qs:3 = tf_executor.Switch %x, %q : tensor<f32>
    %a:2 = tf_executor.island wraps "tf.Sub"(%ps#0, %qs#0) : (tensor<f32>, tensor<f32>) -> tensor<f32>
    %b:2 = tf_executor.island wraps "tf.Mul"(%ps#1, %qs#0) : (tensor<f32>, tensor<f32>) -> tensor<f32>
    %inner:3 = tf_executor.Merge %a#0, %b#0 : tensor<f32> loc("inner/Merge")
    %outer:3 = tf_executor.Merge %inner#0, %qs#1 : tensor<f32> loc("outer/Merge")
    tf_executor.fetch %outer#0 : tensor<f32>
  }
  return %r : tensor<f32>
}

// -----

// One predicate serves an inner conditional, and then an outer one.
// CHECK-LABEL: func @at_two_depths
// CHECK: %[[FIRST:.*]], {{.*}} "tf.If"(%arg0, {{.*}}else_branch = @outer_else
// CHECK: "tf.If"(%arg1, %[[FIRST]]) <{else_branch = @after_else
// CHECK: func private @outer_then
// CHECK: "tf.If"({{.*}}else_branch = @inner_else
func.func @at_two_depths(%p: tensor<i1>, %q: tensor<i1>, %x: tensor<f32>) -> tensor<f32> {
  %r = tf_executor.graph {
    %ps:3 = tf_executor.Switch %x, %p : tensor<f32>
    %qs:3 = tf_executor.Switch %ps#1, %q : tensor<f32>
    %inner:3 = tf_executor.Merge %qs#0, %qs#1 : tensor<f32> loc("inner/Merge")
    %outer:3 = tf_executor.Merge %ps#0, %inner#0 : tensor<f32> loc("outer/Merge")
    %again:3 = tf_executor.Switch %outer#0, %q : tensor<f32>
    %after:3 = tf_executor.Merge %again#0, %again#1 : tensor<f32> loc("after/Merge")
    tf_executor.fetch %after#0 : tensor<f32>
  }
  return %r : tensor<f32>
}

// -----

// CHECK-LABEL: func @assertion_in_a_case
// CHECK: "tf.Case"(%arg0, %arg1) <{branches = [@c_case_0, @c_case_1], is_stateless = false}>
// CHECK: func private @c_case_1
// CHECK: %[[CHECKED:.*]] = tf_executor.island wraps "tf.Assert"(%arg0, %arg0)
// CHECK: tf_executor.island(%[[CHECKED]]) wraps "tf.Identity"
func.func @assertion_in_a_case(%i: tensor<i32>, %x: tensor<i1>) -> tensor<i1> {
  %r = tf_executor.graph {
    %xs:3 = tf_executor._SwitchN %x, %i of 2 : tensor<i1>
    %checked = tf_executor.island wraps "tf.Assert"(%xs#1, %xs#1) : (tensor<i1>, tensor<i1>) -> ()
    %y:2 = tf_executor.island(%checked) wraps "tf.Identity"(%xs#1) : (tensor<i1>) -> tensor<i1>
    %m:3 = tf_executor.Merge %xs#0, %y#0 : tensor<i1> loc("c/Merge")
    tf_executor.fetch %m#0 : tensor<i1>
  }
  return %r : tensor<i1>
}

// -----

// An invariant is passed along, and the conditional in the body is replaced there.
// CHECK-LABEL: func @loop
// CHECK: %[[LOOP:.*]]:2, {{.*}} "tf.While"(%arg0, %arg1) <{body = @loop_body, cond = @loop_cond, {{.*}}shape_invariant}>
// CHECK-NEXT: "tf.Identity"(%[[LOOP]]#0)
// CHECK: func private @loop_cond
// CHECK: "tf.Less"(%arg0, %arg1)
// CHECK: func private @loop_body
// CHECK: %[[NEXT:.*]], {{.*}} "tf.If"
// CHECK-NEXT: fetch %[[NEXT]], %arg1
func.func @loop(%start: tensor<i32>, %limit: tensor<i32>) -> tensor<i32> {
  %r = tf_executor.graph {
    %next:3 = tf_executor.NextIteration.Source : tensor<i32>
    %first:2 = tf_executor.Enter %start frame "loop/context" : tensor<i32>
    %n:2 = tf_executor.Enter %limit frame "loop/context" constant : tensor<i32>
    %i:3 = tf_executor.Merge %first#0, %next#0 : tensor<i32>
    %less:2 = tf_executor.island wraps "tf.Less"(%i#0, %n#0) : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %go:2 = tf_executor.LoopCond %less#0 : tensor<i1>
    %gate:3 = tf_executor.Switch %i#0, %go#0 : tensor<i32>
    %same:2 = tf_executor.island wraps "tf.Equal"(%gate#1, %n#0) : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %sides:3 = tf_executor.Switch %gate#1, %same#0 : tensor<i32>
    %square:2 = tf_executor.island wraps "tf.Square"(%sides#0) : (tensor<i32>) -> tensor<i32>
    %joined:3 = tf_executor.Merge %square#0, %sides#1 : tensor<i32>
    tf_executor.NextIteration.Sink [%next#1] %joined#0 : tensor<i32>
    %last:2 = tf_executor.Exit %gate#0 : tensor<i32>
    tf_executor.fetch %last#0 : tensor<i32>
  }
  return %r : tensor<i32>
}

// -----

func.func @never_merged(%p: tensor<i1>, %x: tensor<f32>) -> tensor<f32> {
  %r = tf_executor.graph {
    // expected-error @+1 {{it is inside a branch or a loop}}
    %xs:3 = tf_executor.Switch %x, %p : tensor<f32>
    tf_executor.fetch %xs#1 : tensor<f32>
  }
  return %r : tensor<f32>
}

// -----

func.func @two_predicates(%p: tensor<i1>, %q: tensor<i1>, %x: tensor<f32>) -> tensor<f32> {
  %r = tf_executor.graph {
    %a:3 = tf_executor.Switch %x, %p : tensor<f32>
    %b:3 = tf_executor.Switch %x, %q : tensor<f32>
    // expected-error @+1 {{this Merge does not join the branches of one Switch}}
    %m:3 = tf_executor.Merge %a#0, %b#1 : tensor<f32>
    tf_executor.fetch %m#0 : tensor<f32>
  }
  return %r : tensor<f32>
}
