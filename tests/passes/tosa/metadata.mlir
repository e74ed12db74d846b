// RUN: mini-opt %s -tosa-tflite-convert-function-metadata -tosa-tflite-strip-function-metadata \
// RUN:   -tosa-tflite-strip-module-metadata -split-input-file -verify-diagnostics | mini-check %s

// CHECK: module attributes {user.note} {
// CHECK-NEXT: @main(%arg0: tensor<f32> {ml_program.identifier = "x", user.note}) -> (tensor<f32> {ml_program.identifier = "y"}) {
module attributes {tfl.schema_version = 3 : i32, user.note} {
  func.func @main(%x: tensor<f32> {tf._user_specified_name = "x", user.note}) -> tensor<f32>
      attributes {tf.entry_function = {inputs = "x", outputs = "y"}} {
    return %x : tensor<f32>
  }
}

// -----

// expected-error @+1 {{tf.entry_function has 2 names for 1 argument}}
func.func @main(%x: tensor<f32>) attributes {tf.entry_function = {inputs = "x,z"}} {
  return
}
