// RUN: mini-opt %s -split-input-file --target-runtime=micro -tfl-replace-micro-integers \
// RUN:   -tfl-fit-to-runtime -tfl-runtime-verify | mini-check %s
// tests/micro/check.py also runs each case on TFLite Micro.

// Constant powers.
// CHECK-LABEL: @main
// CHECK: tfl.mul
// CHECK: tfl.div
// CHECK: tfl.exp
func.func @main(%x: tensor<9xf32>) -> (tensor<9xf32>, tensor<9xf32>, tensor<9xf32>) {
  %a = arith.constant dense<3.0> : tensor<f32>
  %b = arith.constant dense<-2.0> : tensor<f32>
  %c = arith.constant dense<1.5> : tensor<f32>
  %r = "tfl.pow"(%x, %a) : (tensor<9xf32>, tensor<f32>) -> tensor<9xf32>
  %s = "tfl.pow"(%x, %b) : (tensor<9xf32>, tensor<f32>) -> tensor<9xf32>
  %t = "tfl.pow"(%x, %c) : (tensor<9xf32>, tensor<f32>) -> tensor<9xf32>
  return %r, %s, %t : tensor<9xf32>, tensor<9xf32>, tensor<9xf32>
}

// -----

// Computed powers: whole ones of a negative base have a sign, and others are NaN.
// CHECK-LABEL: @main
// CHECK: tfl.log
// CHECK: tfl.exp
func.func @main(%x: tensor<30xf32>, %y: tensor<30xf32>) -> (tensor<30xf32>, tensor<30xf32>) {
  %w = "tfl.round"(%y) : (tensor<30xf32>) -> tensor<30xf32>
  %r = "tfl.pow"(%x, %w) : (tensor<30xf32>, tensor<30xf32>) -> tensor<30xf32>
  %s = "tfl.pow"(%x, %y) : (tensor<30xf32>, tensor<30xf32>) -> tensor<30xf32>
  return %r, %s : tensor<30xf32>, tensor<30xf32>
}

// -----

// Both kinds of GELU.
// CHECK-LABEL: @main
// CHECK: tfl.tanh
func.func @main(%x: tensor<30xf32>) -> (tensor<30xf32>, tensor<30xf32>) {
  %r = "tfl.gelu"(%x) {approximate = true} : (tensor<30xf32>) -> tensor<30xf32>
  %s = "tfl.gelu"(%x) {approximate = false} : (tensor<30xf32>) -> tensor<30xf32>
  return %r, %s : tensor<30xf32>, tensor<30xf32>
}

// -----

// Angles in each octant, and on the axes.
// CHECK-LABEL: @main
// CHECK: tfl.select_v2
func.func @main(%y: tensor<60xf32>, %x: tensor<60xf32>) -> (tensor<60xf32>, tensor<60xf32>) {
  %r = "tfl.atan2"(%y, %x) : (tensor<60xf32>, tensor<60xf32>) -> tensor<60xf32>
  %v = "tfl.round"(%y) : (tensor<60xf32>) -> tensor<60xf32>
  %u = "tfl.round"(%x) : (tensor<60xf32>) -> tensor<60xf32>
  %s = "tfl.atan2"(%v, %u) : (tensor<60xf32>, tensor<60xf32>) -> tensor<60xf32>
  return %r, %s : tensor<60xf32>, tensor<60xf32>
}

// -----

// Dropout that keeps everything.
// CHECK-LABEL: @main
// CHECK-NOT: random_uniform
func.func @main(%x: tensor<9xf32>) -> tensor<9xf32> {
  %n = arith.constant dense<9> : tensor<1xi32>
  %one = arith.constant dense<1.0> : tensor<f32>
  %u = "tfl.random_uniform"(%n) : (tensor<1xi32>) -> tensor<9xf32>
  %s = "tfl.add"(%u, %one) {fused_activation_function = "NONE"}
      : (tensor<9xf32>, tensor<f32>) -> tensor<9xf32>
  %k = "tfl.floor"(%s) : (tensor<9xf32>) -> tensor<9xf32>
  %r = "tfl.mul"(%x, %k) {fused_activation_function = "NONE"}
      : (tensor<9xf32>, tensor<9xf32>) -> tensor<9xf32>
  return %r : tensor<9xf32>
}

// -----

// A window of five channels.
// CHECK-LABEL: @main
// CHECK: tfl.average_pool_2d
func.func @main(%x: tensor<1x2x2x7xf32>) -> tensor<1x2x2x7xf32> {
  %r = "tfl.local_response_normalization"(%x) {radius = 2 : i32, bias = 1.5 : f32, alpha = 0.3 : f32, beta = 0.75 : f32}
      : (tensor<1x2x2x7xf32>) -> tensor<1x2x2x7xf32>
  return %r : tensor<1x2x2x7xf32>
}
