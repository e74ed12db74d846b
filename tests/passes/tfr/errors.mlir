// RUN: mini-opt %s -tfr-decompose -tfr-raise-to-tf -split-input-file -verify-diagnostics

tfr.func @tf__my_op(%x: !tfr.tensor) -> !tfr.tensor {
  tfr.return %x : !tfr.tensor
}
func.func @f(%x: tensor<f32>) -> tensor<f32> {
  // expected-error@+1 {{Denied unregistered attribute was found: colour}}
  %0 = "tf.MyOp"(%x) {colour = "red"} : (tensor<f32>) -> tensor<f32>
  return %0 : tensor<f32>
}

// -----

tfr.func @tf__my_op(%x: !tfr.tensor, %n: i8 {tfr.name = "n"}) -> !tfr.tensor {
  tfr.return %x : !tfr.tensor
}
func.func @f(%x: tensor<f32>) -> tensor<f32> {
  // expected-error@+1 {{'tf.MyOp' lacks the attribute 'n'}}
  %0 = "tf.MyOp"(%x) : (tensor<f32>) -> tensor<f32>
  return %0 : tensor<f32>
}

// -----

tfr.func @tf__my_op(%x: !tfr.tensor, %n: i8 {tfr.name = "n"}) -> !tfr.tensor {
  tfr.return %x : !tfr.tensor
}
func.func @f(%x: tensor<f32>) -> tensor<f32> {
  // expected-error@+1 {{attribute 'n' of 'tf.MyOp' is 300 : i64, which does not fit its definition's 'i8'}}
  %0 = "tf.MyOp"(%x) {n = 300} : (tensor<f32>) -> tensor<f32>
  return %0 : tensor<f32>
}

// -----

tfr.func @tf__my_op(%x: !tfr.tensor) -> !tfr.tensor {
  tfr.return %x : !tfr.tensor
}
func.func @f(%x: tensor<f32>) -> tensor<f32> {
  // expected-error@+1 {{'tf.MyOp' has 2 operands, but its definition has 1}}
  %0 = "tf.MyOp"(%x, %x) : (tensor<f32>, tensor<f32>) -> tensor<f32>
  return %0 : tensor<f32>
}

// -----

tfr.func @tf__my_op(%x: !tfr.tensor) -> !tfr.tensor {
  // expected-error@+1 {{@tf__my_op takes 1 argument, but the call has 2}}
  %0 = tfr.call @tf__my_op(%x, %x) : (!tfr.tensor, !tfr.tensor) -> !tfr.tensor
  tfr.return %0 : !tfr.tensor
}
func.func @f(%x: tensor<f32>) -> tensor<f32> {
  %0 = "tf.MyOp"(%x) : (tensor<f32>) -> tensor<f32>
  return %0 : tensor<f32>
}

// -----

tfr.func @tf__my_op(%x: !tfr.tensor) -> !tfr.tensor {
  // expected-error@+1 {{the recursion through @tf__my_op does not end}}
  %0 = tfr.call @tf__my_op(%x) : (!tfr.tensor) -> !tfr.tensor
  tfr.return %0 : !tfr.tensor
}
func.func @f(%x: tensor<f32>) -> tensor<f32> {
  %0 = "tf.MyOp"(%x) : (tensor<f32>) -> tensor<f32>
  return %0 : tensor<f32>
}

// -----

tfr.func @tf__my_op(%x: !tfr.tensor) -> !tfr.tensor {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %end = arith.constant 1000000 : index
  // expected-error@+1 {{a loop of 1000000 iterations is too long to unroll}}
  %0 = scf.for %i = %c0 to %end step %c1 iter_args(%y = %x) -> !tfr.tensor {
    %1 = tfr.call @tf__neg(%y) : (!tfr.tensor) -> !tfr.tensor
    scf.yield %1 : !tfr.tensor
  }
  tfr.return %0 : !tfr.tensor
}
func.func @f(%x: tensor<f32>) -> tensor<f32> {
  %0 = "tf.MyOp"(%x) : (tensor<f32>) -> tensor<f32>
  return %0 : tensor<f32>
}

// -----

tfr.func @tf__my_op(%x: !tfr.tensor) -> !tfr.tensor {
  // expected-error@+1 {{'tf.Mul' takes 2 inputs and 0 attributes, but the call has 1 argument}}
  %0 = tfr.call @tf__mul(%x) : (!tfr.tensor) -> !tfr.tensor
  tfr.return %0 : !tfr.tensor
}
func.func @f(%x: tensor<f32>) -> tensor<f32> {
  %0 = "tf.MyOp"(%x) : (tensor<f32>) -> tensor<f32>
  return %0 : tensor<f32>
}

// -----

tfr.func @tf__my_op(%x: !tfr.tensor) -> !tfr.tensor {
  // expected-error@+1 {{the call gives no value for attribute 'DstT' of 'tf.Cast'}}
  %0 = tfr.call @tf__cast(%x) : (!tfr.tensor) -> !tfr.tensor
  tfr.return %0 : !tfr.tensor
}
func.func @f(%x: tensor<f32>) -> tensor<f32> {
  %0 = "tf.MyOp"(%x) : (tensor<f32>) -> tensor<f32>
  return %0 : tensor<f32>
}

// -----

tfr.func @tf__const_(!tfr.attr {tfr.name = "value"}) -> (!tfr.tensor<f32_>, !tfr.tensor<f32_>)
    attributes {f32_}
func.func @f() -> tensor<f32> {
  %value = tfr.constant dense<1.0> : tensor<f32> -> !tfr.attr
  // expected-error@+1 {{'tf.Const' op requires one result}}
  %0:2 = tfr.call @tf__const(%value) : (!tfr.attr) -> (!tfr.tensor, !tfr.tensor)
  %1 = "tfr.cast"(%0#1) : (!tfr.tensor) -> tensor<f32>
  return %1 : tensor<f32>
}
