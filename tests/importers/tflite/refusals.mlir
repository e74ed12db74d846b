// RUN: mini-translate --mlir-to-tflite-flatbuffer %s -split-input-file -verify-diagnostics -o %t

// expected-error @+1 {{cannot hold elements of type ui4}}
func.func @main(%x: tensor<2xui4>) {
  return
}

// -----

// expected-error @+1 {{sizes must fit 32 bits}}
func.func @main(%x: tensor<4294967296xf32>) {
  return
}

// -----

func.func @main(%x: tensor<f32>) {
  // expected-error @+1 {{'tf.Erf' is no builtin op}}
  %0 = "tf.Erf"(%x) : (tensor<f32>) -> tensor<f32>
  return
}

// -----

func.func @main() {
  // expected-error @+1 {{'tfl.external_const' has no form in a .tflite file}}
  %0 = "tfl.external_const"() {buffer_index = 1 : i32} : () -> tensor<f32>
  return
}

// -----

func.func @main() {
  // expected-error @+1 {{there is no function 'missing' with a body}}
  "tfl.call_once"() {session_init_function = "missing"} : () -> ()
  return
}

// -----

func.func @main(%c: tensor<i1>) {
  // expected-error @+1 {{run -tfl-while-loop-outline}}
  %0 = "tfl.while"(%c) ({
  ^bb0(%a: tensor<i1>):
    "tfl.yield"(%a) : (tensor<i1>) -> ()
  }, {
  ^bb0(%a: tensor<i1>):
    "tfl.yield"(%a) : (tensor<i1>) -> ()
  }) : (tensor<i1>) -> tensor<i1>
  return
}

// -----

func.func @main(%x: tensor<1x3x2xf32>, %w: tensor<2x2xf32>, %bias: tensor<2xf32>) {
  %ones = arith.constant dense<1.0> : tensor<1x2xf32>
  // expected-error @+1 {{recurrent state starts at zero}}
  %0 = "tfl.unidirectional_sequence_rnn"(%x, %w, %w, %bias, %ones) {fused_activation_function = "TANH", time_major = false} : (tensor<1x3x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>, tensor<2xf32>, tensor<1x2xf32>) -> tensor<1x3x2xf32>
  return
}

// -----

func.func @main() -> tensor<2xf32> {
  // expected-error @+1 {{the elements of the constant do not fit its type}}
  %0 = "tfl.pseudo_const"() {value = dense<1> : tensor<2xi32>} : () -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// -----

// expected-error @+1 {{has 1 name for the 2 inputs of @main}}
func.func @main(%x: tensor<f32>, %y: tensor<f32>) attributes {tf.entry_function = {inputs = "x"}} {
  return
}
