// RUN: mini-opt %s -split-input-file --target-runtime=micro -tfl-replace-micro-integers \
// RUN:   -tfl-fit-to-runtime -tfl-runtime-verify | mini-check %s
// tests/micro/check.py also runs each case on TFLite Micro.

// Floats to unsigned bytes.
// CHECK-LABEL: @main
// CHECK: tfl.quantize{{.*}}i8:f32, 5.000000e-02:-28>
// CHECK: tfl.quantize
func.func @main(%x: tensor<8xf32>) -> tensor<8x!quant.uniform<u8:f32, 0.05:100>> {
  %r = "tfl.quantize"(%x) {qtype = tensor<8x!quant.uniform<u8:f32, 0.05:100>>}
      : (tensor<8xf32>) -> tensor<8x!quant.uniform<u8:f32, 0.05:100>>
  return %r : tensor<8x!quant.uniform<u8:f32, 0.05:100>>
}

// -----

// A pair that only rounds.
// CHECK-LABEL: @main
// CHECK: tfl.quantize{{.*}}i8:f32, 5.000000e-02:-28>
// CHECK-NEXT: tfl.dequantize
func.func @main(%x: tensor<8xf32>) -> tensor<8xf32> {
  %q = "tfl.quantize"(%x) {qtype = tensor<8x!quant.uniform<u8:f32, 0.05:100>>}
      : (tensor<8xf32>) -> tensor<8x!quant.uniform<u8:f32, 0.05:100>>
  %r = "tfl.dequantize"(%q) : (tensor<8x!quant.uniform<u8:f32, 0.05:100>>) -> tensor<8xf32>
  return %r : tensor<8xf32>
}

// -----

// Bytes go straight to signed ones.
// CHECK-LABEL: @main
// CHECK-NEXT: "tfl.quantize"(%arg0)
func.func @main(%x: tensor<8x!quant.uniform<u8:f32, 0.05:100>>)
    -> tensor<8x!quant.uniform<i8:f32, 0.05:3>> {
  %f = "tfl.dequantize"(%x) : (tensor<8x!quant.uniform<u8:f32, 0.05:100>>) -> tensor<8xf32>
  %r = "tfl.quantize"(%f) {qtype = tensor<8x!quant.uniform<i8:f32, 0.05:3>>}
      : (tensor<8xf32>) -> tensor<8x!quant.uniform<i8:f32, 0.05:3>>
  return %r : tensor<8x!quant.uniform<i8:f32, 0.05:3>>
}

// -----

// The kernel does not rescale.
// CHECK-LABEL: @main
// CHECK: tfl.relu6
// CHECK: tfl.quantize
func.func @main(%x: tensor<8x!quant.uniform<i8:f32, 0.05:3>>)
    -> tensor<8x!quant.uniform<i8:f32, 0.025:-128>> {
  %r = "tfl.relu6"(%x)
      : (tensor<8x!quant.uniform<i8:f32, 0.05:3>>) -> tensor<8x!quant.uniform<i8:f32, 0.025:-128>>
  return %r : tensor<8x!quant.uniform<i8:f32, 0.025:-128>>
}

// -----

// There is no integer kernel.
// CHECK-LABEL: @main
// CHECK: tfl.dequantize
// CHECK: tfl.exp
// CHECK: tfl.quantize
func.func @main(%x: tensor<8x!quant.uniform<i8:f32, 0.05:3>>)
    -> tensor<8x!quant.uniform<i8:f32, 0.025:-128>> {
  %r = "tfl.exp"(%x)
      : (tensor<8x!quant.uniform<i8:f32, 0.05:3>>) -> tensor<8x!quant.uniform<i8:f32, 0.025:-128>>
  return %r : tensor<8x!quant.uniform<i8:f32, 0.025:-128>>
}
