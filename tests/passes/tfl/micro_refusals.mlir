// What no fit can make right is left as it is.
// RUN: not mini-opt %s --target-runtime=micro -tfl-replace-micro-integers -tfl-fit-to-runtime \
// RUN:   -tfl-runtime-verify -split-input-file 2>&1 | mini-check %s

// The product may need all 64 bits.
// CHECK: 'tfl.mul' op has no kernel for i64 in TFLite Micro
func.func @main(%x: tensor<2xi32>) -> tensor<2xi64> {
  %0 = "tfl.cast"(%x) : (tensor<2xi32>) -> tensor<2xi64>
  %1 = tfl.mul %0, %0 {fused_activation_function = "NONE"} : tensor<2xi64>
  return %1 : tensor<2xi64>
}

// -----

// The low half of a sum does not tell its sign.
// CHECK: 'tfl.add' op has no kernel for i64 in TFLite Micro
func.func @main(%x: tensor<2xi32>) -> tensor<2xi1> {
  %0 = "tfl.cast"(%x) : (tensor<2xi32>) -> tensor<2xi64>
  %1 = tfl.add %0, %0 {fused_activation_function = "NONE"} : tensor<2xi64>
  %2 = "tfl.less"(%1, %0) : (tensor<2xi64>, tensor<2xi64>) -> tensor<2xi1>
  return %2 : tensor<2xi1>
}

// -----

// A sum of bytes wraps around, which one of floats does not.
// CHECK: has no kernel for ui8 in TFLite Micro
func.func @main(%x: tensor<2xui8>) -> tensor<2xui8> {
  %0 = tfl.add %x, %x {fused_activation_function = "NONE"} : tensor<2xui8>
  return %0 : tensor<2xui8>
}

// -----

// CHECK: but TFLite Micro has no empty tensors
func.func @main(%x: tensor<0xf32>) -> tensor<0xf32> {
  %0 = "tfl.tanh"(%x) : (tensor<0xf32>) -> tensor<0xf32>
  return %0 : tensor<0xf32>
}
