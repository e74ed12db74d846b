// What these passes cannot do without changing results.
// RUN: mini-opt %s -split-input-file -verify-diagnostics -tf-stack-ops-decomposition \
// RUN:   -tf-tensor-list-ops-decomposition -tf-promote-resources-to-args
!stack = tensor<!tf_type.resource>
func.func @main(%x: tensor<2x3xf32>, %y: tensor<3x2xf32>) {
  %size = "tf.Const"() {value = dense<2> : tensor<i32>} : () -> tensor<i32>
  %s = "tf.StackV2"(%size) {elem_type = f32} : (tensor<i32>) -> !stack
  %0 = "tf.StackPushV2"(%s, %x) : (!stack, tensor<2x3xf32>) -> tensor<2x3xf32>
  // expected-error@+1 {{writes 'tensor<3x2xf32>' where the other elements need 'tensor<2x3xf32>'}}
  %1 = "tf.StackPushV2"(%s, %y) : (!stack, tensor<3x2xf32>) -> tensor<3x2xf32>
  return
}

// -----
!stack = tensor<!tf_type.resource>
func.func @main(%c: tensor<i1>, %x: tensor<f32>) {
  %size = "tf.Const"() {value = dense<2> : tensor<i32>} : () -> tensor<i32>
  %s = "tf.StackV2"(%size) {elem_type = f32} : (tensor<i32>) -> !stack
  %t = "tf.StackV2"(%size) {elem_type = f32} : (tensor<i32>) -> !stack
  %u = "tf.If"(%c, %s, %t) {then_branch = @first, else_branch = @second, is_stateless = false} : (tensor<i1>, !stack, !stack) -> !stack
  // expected-error@+1 {{unknown stack}}
  %0 = "tf.StackPushV2"(%u, %x) : (!stack, tensor<f32>) -> tensor<f32>
  return
}
func.func private @first(%s: !stack, %t: !stack) -> !stack {
  return %s : !stack
}
func.func private @second(%s: !stack, %t: !stack) -> !stack {
  return %t : !stack
}

// -----
!list = tensor<!tf_type.variant<tensor<f32>>>
func.func @main(%x: tensor<3xf32>, %shape: tensor<0xi32>) -> !list {
  %0 = "tf.TensorListFromTensor"(%x, %shape) : (tensor<3xf32>, tensor<0xi32>) -> !list
  // expected-error@+1 {{cannot take the parts of a decomposed tensor list}}
  return %0 : !list
}

// -----
!list = tensor<!tf_type.variant<tensor<f32>>>
func.func @main(%c: tensor<i1>, %x: tensor<3xf32>, %y: tensor<4xf32>, %shape: tensor<0xi32>) {
  // expected-error@+1 {{result #0 differs in size or shape between the paths}}
  %0 = "tf.IfRegion"(%c) ({
    %1 = "tf.TensorListFromTensor"(%x, %shape) : (tensor<3xf32>, tensor<0xi32>) -> !list
    "tf.Yield"(%1) : (!list) -> ()
  }, {
    %1 = "tf.TensorListFromTensor"(%y, %shape) : (tensor<4xf32>, tensor<0xi32>) -> !list
    "tf.Yield"(%1) : (!list) -> ()
  }) {is_stateless = true} : (tensor<i1>) -> !list
  return
}

// -----
!list = tensor<!tf_type.variant<tensor<f32>>>
func.func @main(%x: tensor<3xf32>, %shape: tensor<0xi32>) {
  %0 = "tf.TensorListFromTensor"(%x, %shape) : (tensor<3xf32>, tensor<0xi32>) -> !list
  call @again(%0) : (!list) -> ()
  return
}
func.func private @again(%list: !list) {
  // expected-error@+1 {{passes this tensor list around a cycle of calls}}
  call @again(%list) : (!list) -> ()
  return
}

// -----
!v = tensor<!tf_type.resource<tensor<f32>>>
func.func @main(%x: tensor<f32>) -> tensor<f32> {
  // expected-error@+1 {{names a variable that a region or a called function names too}}
  %v = "tf.VarHandleOp"() {shared_name = "v"} : () -> !v
  call @set(%x) : (tensor<f32>) -> ()
  %0 = "tf.ReadVariableOp"(%v) : (!v) -> tensor<f32>
  return %0 : tensor<f32>
}
func.func private @set(%x: tensor<f32>) {
  %v = "tf.VarHandleOp"() {shared_name = "v"} : () -> !v
  "tf.AssignVariableOp"(%v, %x) : (!v, tensor<f32>) -> ()
  return
}
