// RUN: mini-opt %s -split-input-file -tf-stablehlo | mini-check %s --implicit-check-not='"tf.'
// RUN: mini-opt %s -split-input-file -xla-legalize-tf-control-flow | mini-check %s --check-prefix=ONLY

// A list that a loop fills.
// CHECK-LABEL: func.func @powers(%arg0: tensor<2xf32>) -> tensor<3x2xf32>
// CHECK: stablehlo.while
// CHECK: stablehlo.dynamic_update_slice
// CHECK-NOT: func.func
// ONLY-LABEL: func.func @powers
// ONLY: "tf.WhileRegion"
func.func @powers(%x: tensor<2xf32>) -> tensor<?x2xf32> {
  %zero = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %three = "tf.Const"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>
  %shape = "tf.Const"() {value = dense<2> : tensor<1xi32>} : () -> tensor<1xi32>
  %list = "tf.TensorListReserve"(%shape, %three) : (tensor<1xi32>, tensor<i32>) -> tensor<!tf_type.variant<tensor<2xf32>>>
  %0:3 = "tf.While"(%zero, %x, %list) {cond = @goes_on, body = @step, is_stateless = true}
    : (tensor<i32>, tensor<2xf32>, tensor<!tf_type.variant<tensor<2xf32>>>) -> (tensor<i32>, tensor<2xf32>, tensor<!tf_type.variant<tensor<2xf32>>>)
  %1 = "tf.TensorListStack"(%0#2, %shape) : (tensor<!tf_type.variant<tensor<2xf32>>>, tensor<1xi32>) -> tensor<?x2xf32>
  return %1 : tensor<?x2xf32>
}
func.func private @goes_on(%i: tensor<i32>, %x: tensor<2xf32>, %list: tensor<!tf_type.variant<tensor<2xf32>>>) -> tensor<i1> {
  %three = "tf.Const"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>
  %0 = "tf.Less"(%i, %three) : (tensor<i32>, tensor<i32>) -> tensor<i1>
  return %0 : tensor<i1>
}
func.func private @step(%i: tensor<i32>, %x: tensor<2xf32>, %list: tensor<!tf_type.variant<tensor<2xf32>>>)
    -> (tensor<i32>, tensor<2xf32>, tensor<!tf_type.variant<tensor<2xf32>>>) {
  %one = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
  %0 = "tf.AddV2"(%i, %one) : (tensor<i32>, tensor<i32>) -> tensor<i32>
  %1 = "tf.Square"(%x) : (tensor<2xf32>) -> tensor<2xf32>
  %2 = "tf.TensorListSetItem"(%list, %i, %1) : (tensor<!tf_type.variant<tensor<2xf32>>>, tensor<i32>, tensor<2xf32>) -> tensor<!tf_type.variant<tensor<2xf32>>>
  return %0, %1, %2 : tensor<i32>, tensor<2xf32>, tensor<!tf_type.variant<tensor<2xf32>>>
}

// -----

// A value that grows enters the loop under the loop's type.
// CHECK-LABEL: func.func @grows
// CHECK: stablehlo.convert %arg0 : (tensor<1xf32>) -> tensor<?xf32>
// CHECK: stablehlo.while
// ONLY-LABEL: func.func @grows
// ONLY: mhlo.while
// ONLY: "tf.Size"
func.func @grows(%x: tensor<1xf32>) -> tensor<?xf32> {
  %zero = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %five = "tf.Const"() {value = dense<5> : tensor<i32>} : () -> tensor<i32>
  %0 = "tf.WhileRegion"(%x) ({
  ^bb0(%y: tensor<?xf32>):
    %size = "tf.Size"(%y) : (tensor<?xf32>) -> tensor<i32>
    %less = "tf.Less"(%size, %five) : (tensor<i32>, tensor<i32>) -> tensor<i1>
    "tf.Yield"(%less) : (tensor<i1>) -> ()
  }, {
  ^bb0(%y: tensor<?xf32>):
    %sine = "tf.Sin"(%y) : (tensor<?xf32>) -> tensor<?xf32>
    %both = "tf.ConcatV2"(%y, %sine, %zero) : (tensor<?xf32>, tensor<?xf32>, tensor<i32>) -> tensor<?xf32>
    "tf.Yield"(%both) : (tensor<?xf32>) -> ()
  }) {is_stateless = true, shape_invariant} : (tensor<1xf32>) -> tensor<?xf32>
  return %0 : tensor<?xf32>
}

// -----

// CHECK-LABEL: func.func @branches
// CHECK: "stablehlo.case"
// CHECK: "stablehlo.if"
// CHECK: stablehlo.convert {{.*}} -> tensor<?xf32>
// ONLY-LABEL: func.func @branches
// ONLY: "mhlo.case"
// ONLY: "mhlo.if"
// ONLY: func.func private @doubled
// ONLY: call @sine
func.func @branches(%i: tensor<i32>, %x: tensor<2xf32>) -> tensor<?xf32> {
  %0 = "tf.Case"(%i, %x) {branches = [@sine, @negated, @sine], is_stateless = true} : (tensor<i32>, tensor<2xf32>) -> tensor<2xf32>
  %1 = "tf.If"(%i, %0) {then_branch = @doubled, else_branch = @negated, is_stateless = true} : (tensor<i32>, tensor<2xf32>) -> tensor<?xf32>
  return %1 : tensor<?xf32>
}
func.func private @sine(%x: tensor<2xf32>) -> tensor<2xf32> {
  %0 = "tf.Sin"(%x) : (tensor<2xf32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}
func.func private @negated(%x: tensor<2xf32>) -> tensor<2xf32> {
  %0 = "tf.Neg"(%x) : (tensor<2xf32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}
func.func private @doubled(%x: tensor<2xf32>) -> tensor<4xf32> {
  %two = "tf.Const"() {value = dense<2> : tensor<1xi32>} : () -> tensor<1xi32>
  %0 = "tf.PartitionedCall"(%x) {f = @sine} : (tensor<2xf32>) -> tensor<2xf32>
  %1 = "tf.Tile"(%0, %two) : (tensor<2xf32>, tensor<1xi32>) -> tensor<4xf32>
  return %1 : tensor<4xf32>
}

// -----

// A stack with a bound keeps a static shape.
// CHECK-LABEL: func.func @stack
// CHECK-NOT: tensor<?
// CHECK: stablehlo.while{{.*}}tensor<3x2xf32>
// CHECK-NOT: tensor<?
func.func @stack(%x: tensor<2xf32>, %count: tensor<i32>) -> tensor<2xf32> {
  %zero = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %one = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
  %three = "tf.Const"() {value = dense<3> : tensor<i32>} : () -> tensor<i32>
  %shape = "tf.Const"() {value = dense<2> : tensor<1xi32>} : () -> tensor<1xi32>
  %last = "tf.FloorMod"(%count, %three) : (tensor<i32>, tensor<i32>) -> tensor<i32>
  %empty = "tf.EmptyTensorList"(%shape, %three) : (tensor<1xi32>, tensor<i32>) -> tensor<!tf_type.variant<tensor<2xf32>>>
  %0:3 = "tf.WhileRegion"(%zero, %x, %empty) ({
  ^bb0(%i: tensor<i32>, %y: tensor<2xf32>, %list: tensor<!tf_type.variant<tensor<2xf32>>>):
    %goes_on = "tf.LessEqual"(%i, %last) : (tensor<i32>, tensor<i32>) -> tensor<i1>
    "tf.Yield"(%goes_on) : (tensor<i1>) -> ()
  }, {
  ^bb0(%i: tensor<i32>, %y: tensor<2xf32>, %list: tensor<!tf_type.variant<tensor<2xf32>>>):
    %next = "tf.AddV2"(%i, %one) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %sine = "tf.Sin"(%y) : (tensor<2xf32>) -> tensor<2xf32>
    %longer = "tf.TensorListPushBack"(%list, %y) : (tensor<!tf_type.variant<tensor<2xf32>>>, tensor<2xf32>) -> tensor<!tf_type.variant<tensor<2xf32>>>
    "tf.Yield"(%next, %sine, %longer) : (tensor<i32>, tensor<2xf32>, tensor<!tf_type.variant<tensor<2xf32>>>) -> ()
  }) {is_stateless = true} : (tensor<i32>, tensor<2xf32>, tensor<!tf_type.variant<tensor<2xf32>>>) -> (tensor<i32>, tensor<2xf32>, tensor<!tf_type.variant<tensor<2xf32>>>)
  %1:2 = "tf.TensorListPopBack"(%0#2, %shape) : (tensor<!tf_type.variant<tensor<2xf32>>>, tensor<1xi32>) -> (tensor<!tf_type.variant<tensor<2xf32>>>, tensor<2xf32>)
  return %1#1 : tensor<2xf32>
}
