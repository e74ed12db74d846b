// RUN: mini-opt %s -split-input-file -verify-diagnostics -tosa-strip-quant-types | mini-check %s

// CHECK: @lowered(%arg0: tensor<2xi8>, %arg1: tensor<2xui8>) -> (tensor<2xi8>, tensor<2xui8>)
// CHECK: "tosa.reverse"(%arg0) <{axis = 0 : i32}> : (tensor<2xi8>) -> tensor<2xi8>
!s = !quant.uniform<i8:f32, 0.5:1>
!u = !quant.uniform<u8:f32, 0.5:1>
func.func @lowered(%x: tensor<2x!s>, %y: tensor<2x!u>) -> (tensor<2x!s>, tensor<2x!u>) {
  %0 = tosa.reverse %x axis(0) : (tensor<2x!s>) -> tensor<2x!s>
  return %0, %y : tensor<2x!s>, tensor<2x!u>
}

// -----
!s = !quant.uniform<i8:f32, 0.5:1>
func.func @not_lowered(%x: tensor<2x!s>) -> tensor<2x!s> {
  // expected-error @+1 {{needs its quantized types, since it was not lowered to TOSA}}
  %0 = "tfl.relu"(%x) : (tensor<2x!s>) -> tensor<2x!s>
  return %0 : tensor<2x!s>
}
