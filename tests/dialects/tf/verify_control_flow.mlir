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

// -----

func.func private @one_to_one(tensor<f32>) -> tensor<f32>

func.func @calls(%x: tensor<f32>, %core: tensor<i32>) {
  // The core is not an argument of the function.
  %0 = "tf.TPUPartitionedCall"(%x, %core) {f = @one_to_one} : (tensor<f32>, tensor<i32>) -> tensor<f32>
  // expected-error @below {{has 2 results, but '@one_to_one' gives 1}}
  %1:2 = "tf.PartitionedCall"(%x) {f = @one_to_one} : (tensor<f32>) -> (tensor<f32>, tensor<f32>)
  return
}

// -----

func.func @host_function(%x: tensor<f32>) {
  "tf._XlaHostComputeMlir"(%x) {send_key = "s", recv_key = "r"} : (tensor<f32>) -> ()
  "tf._XlaHostComputeMlir"(%x) {send_key = "s", recv_key = "r", host_mlir_module = "func.func private @host_func(tensor<f32>)"} : (tensor<f32>) -> ()
  // expected-error @below {{has 1 operand and 0 results, but 'host_func' has the type '() -> ()'}}
  "tf._XlaHostComputeMlir"(%x) {send_key = "s", recv_key = "r", host_mlir_module = "func.func private @host_func()"} : (tensor<f32>) -> ()
  return
}

func.func @no_host_function() {
  // expected-error @below {{has no function 'host_func'}}
  "tf._XlaHostComputeMlir"() {send_key = "s", recv_key = "r", host_mlir_module = "module {}"} : () -> ()
  return
}

func.func @unreadable_host_module() {
  // expected-error @below {{cannot read its 'host_mlir_module'}}
  "tf._XlaHostComputeMlir"() {send_key = "s", recv_key = "r", host_mlir_module = "module {"} : () -> ()
  return
}
