// The verifiers of branches, loops and calls.
// RUN: mini-opt %s -split-input-file -verify-diagnostics

func.func @if(%a0: tensor<i1>) {
  // expected-error @below {{expects 'then_branch' (@none) to point to a defined function}}
  "tf.If"(%a0) {then_branch = @none, else_branch = @none, is_stateless = true} : (tensor<i1>) -> ()
  return
}

// -----

func.func @case(%a0: tensor<i32>, %a1: tensor<f32>) {
  // expected-error @below {{branch #0 inputs (size = 2) should have the same number}}
  "tf.Case"(%a0, %a1) {branches = [@case], is_stateless = true} : (tensor<i32>, tensor<f32>) -> ()
  return
}

// -----

func.func @while(%a0: tensor<f32>) {
  // expected-error @below {{cond function to have exactly one result}}
  %0 = "tf.While"(%a0) {cond = @while, body = @while, is_stateless = true} : (tensor<f32>) -> tensor<f32>
  return
}

// -----

func.func @partitioned_call() {
  // expected-error @below {{undefined function: @none}}
  "tf.PartitionedCall"() {f = @none} : () -> ()
  return
}

// -----

func.func @if_region(%p: tensor<i1>, %x: tensor<f32>) {
  // expected-error @below {{else result type tensor<i1> is incompatible with result type tensor<f32>}}
  %0 = "tf.IfRegion"(%p) ({
    "tf.Yield"(%x) : (tensor<f32>) -> ()
  }, {
    "tf.Yield"(%p) : (tensor<i1>) -> ()
  }) {is_stateless = true} : (tensor<i1>) -> tensor<f32>
  return
}

// -----

func.func @while_region() {
  // expected-error @below {{condition should yield a tensor<i1>}}
  "tf.WhileRegion"() ({
    "tf.Yield"() : () -> ()
  }, {
    "tf.Yield"() : () -> ()
  }) {is_stateless = true} : () -> ()
  return
}
