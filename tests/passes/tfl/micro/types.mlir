// RUN: mini-opt %s -split-input-file --target-runtime=micro -tfl-replace-micro-integers \
// RUN:   -tfl-fit-to-runtime -tfl-runtime-verify | mini-check %s
// tests/micro/check.py also runs each case on TFLite Micro.

// A cast to truth values.
// CHECK-LABEL: @main
// CHECK: tfl.not_equal
func.func @main(%small: tensor<4x5xi16>) -> tensor<4x5xi1> {
  %r = "tfl.cast"(%small) : (tensor<4x5xi16>) -> tensor<4x5xi1>
  return %r : tensor<4x5xi1>
}

// -----

// Selections of integers and of truth values.
// CHECK-LABEL: @main
// CHECK: tfl.mul
// CHECK: tfl.logical_or
func.func @main(%c: tensor<6xi1>, %x: tensor<6xi32>, %y: tensor<i32>, %p: tensor<6xi1>, %q: tensor<6xi1>)
    -> (tensor<6xi32>, tensor<6xi1>) {
  %r = "tfl.select_v2"(%c, %x, %y) : (tensor<6xi1>, tensor<6xi32>, tensor<i32>) -> tensor<6xi32>
  %s = "tfl.select_v2"(%c, %p, %q) : (tensor<6xi1>, tensor<6xi1>, tensor<6xi1>) -> tensor<6xi1>
  return %r, %s : tensor<6xi32>, tensor<6xi1>
}

// -----

// Integers that no float holds move in halves.
// CHECK-LABEL: @main
// CHECK: dense<65536>
// CHECK-COUNT-2: tfl.gather
func.func @main(%x: tensor<5x3xi32>, %below5: tensor<4xi32>) -> tensor<4x3xi32> {
  %r = "tfl.gather"(%x, %below5) {axis = 0 : i32, batch_dims = 0 : i32}
      : (tensor<5x3xi32>, tensor<4xi32>) -> tensor<4x3xi32>
  return %r : tensor<4x3xi32>
}

// -----

// Truth values move whole.
// CHECK-LABEL: @main
// CHECK-NOT: 65536
// CHECK: tfl.transpose
// CHECK: tfl.not_equal
func.func @main(%x: tensor<2x3xi1>) -> tensor<3x2xi1> {
  %p = arith.constant dense<[1, 0]> : tensor<2xi32>
  %r = "tfl.transpose"(%x, %p) : (tensor<2x3xi1>, tensor<2xi32>) -> tensor<3x2xi1>
  return %r : tensor<3x2xi1>
}

// -----

// Flooring, with divisors of both signs.
// CHECK-LABEL: @main
// CHECK: tfl.div
func.func @main(%x: tensor<40xi32>, %small: tensor<40xi32>)
    -> (tensor<40xi32>, tensor<40xi32>, tensor<40xi32>) {
  %q = "tfl.floor_div"(%x, %small) : (tensor<40xi32>, tensor<40xi32>) -> tensor<40xi32>
  %r = "tfl.floor_mod"(%x, %small) : (tensor<40xi32>, tensor<40xi32>) -> tensor<40xi32>
  %c = arith.constant dense<7> : tensor<i32>
  %s = "tfl.floor_mod"(%x, %c) : (tensor<40xi32>, tensor<i32>) -> tensor<40xi32>
  return %q, %r, %s : tensor<40xi32>, tensor<40xi32>, tensor<40xi32>
}

// -----

// A count.
// CHECK-LABEL: @main
// CHECK: tfl.sum{{.*}}tensor<3x9xf32>
func.func @main(%x: tensor<3x9xi1>) -> tensor<3xi32> {
  %n = "tfl.cast"(%x) : (tensor<3x9xi1>) -> tensor<3x9xi32>
  %a = arith.constant dense<1> : tensor<i32>
  %r = "tfl.sum"(%n, %a) {keep_dims = false} : (tensor<3x9xi32>, tensor<i32>) -> tensor<3xi32>
  return %r : tensor<3xi32>
}

// -----

// Reductions of any integers, and a product.
// CHECK-LABEL: @main
// CHECK: tfl.maximum
// CHECK: tfl.add
// CHECK: tfl.div
// CHECK: tfl.mul
// CHECK: tfl.arg_max
func.func @main(%x: tensor<3x7xi32>, %small: tensor<3x7xi32>, %y: tensor<3x7xf32>)
    -> (tensor<i32>, tensor<3xi32>, tensor<3xi32>, tensor<3xf32>, tensor<3xi32>) {
  %a = arith.constant dense<1> : tensor<i32>
  %all = arith.constant dense<[0, -1]> : tensor<2xi32>
  %r = "tfl.reduce_max"(%x, %all) {keep_dims = false}
      : (tensor<3x7xi32>, tensor<2xi32>) -> tensor<i32>
  %s = "tfl.sum"(%small, %a) {keep_dims = false} : (tensor<3x7xi32>, tensor<i32>) -> tensor<3xi32>
  %m = "tfl.mean"(%small, %a) {keep_dims = false} : (tensor<3x7xi32>, tensor<i32>) -> tensor<3xi32>
  %p = "tfl.reduce_prod"(%y, %a) {keep_dims = false}
      : (tensor<3x7xf32>, tensor<i32>) -> tensor<3xf32>
  %i = "tfl.arg_min"(%x, %a) : (tensor<3x7xi32>, tensor<i32>) -> tensor<3xi32>
  return %r, %s, %m, %p, %i : tensor<i32>, tensor<3xi32>, tensor<3xi32>, tensor<3xf32>, tensor<3xi32>
}

// -----

// Running sums.
// CHECK-LABEL: @main
// CHECK: tfl.pad
// CHECK: tfl.sub
func.func @main(%small: tensor<2x7xi32>) -> (tensor<2x7xi32>, tensor<2x7xi32>) {
  %a = arith.constant dense<1> : tensor<i32>
  %r = "tfl.cumsum"(%small, %a) : (tensor<2x7xi32>, tensor<i32>) -> tensor<2x7xi32>
  %s = "tfl.cumsum"(%small, %a) {exclusive = true, reverse = true}
      : (tensor<2x7xi32>, tensor<i32>) -> tensor<2x7xi32>
  return %r, %s : tensor<2x7xi32>, tensor<2x7xi32>
}

// -----

// An index of 64 bits, going out.
// CHECK-LABEL: @main
// CHECK-SAME: -> tensor<2xi32>
func.func @main(%x: tensor<2x5xf32>) -> tensor<2xi64> {
  %a = arith.constant dense<1> : tensor<i64>
  %i = "tfl.arg_max"(%x, %a) : (tensor<2x5xf32>, tensor<i64>) -> tensor<2xi64>
  %one = arith.constant dense<1> : tensor<i64>
  %r = "tfl.add"(%i, %one) {fused_activation_function = "NONE"}
      : (tensor<2xi64>, tensor<i64>) -> tensor<2xi64>
  return %r : tensor<2xi64>
}

// -----

// An index of 64 bits, coming in.
// CHECK-LABEL: @main
// CHECK-SAME: %arg1: tensor<4xi32>
func.func @main(%x: tensor<5x3xf32>, %below5: tensor<4xi64>) -> tensor<4x3xf32> {
  %zero = arith.constant dense<0> : tensor<i64>
  %five = arith.constant dense<5> : tensor<i64>
  %n = "tfl.less"(%below5, %zero) : (tensor<4xi64>, tensor<i64>) -> tensor<4xi1>
  %w = "tfl.add"(%below5, %five) {fused_activation_function = "NONE"}
      : (tensor<4xi64>, tensor<i64>) -> tensor<4xi64>
  %i = "tfl.select_v2"(%n, %w, %below5)
      : (tensor<4xi1>, tensor<4xi64>, tensor<4xi64>) -> tensor<4xi64>
  %r = "tfl.gather"(%x, %i) {axis = 0 : i32, batch_dims = 0 : i32}
      : (tensor<5x3xf32>, tensor<4xi64>) -> tensor<4x3xf32>
  return %r : tensor<4x3xf32>
}

// -----

// A number of 64 bits that is no index stays as it is.
// CHECK-LABEL: @main
// CHECK-SAME: (%arg0: tensor<4xi64>, %arg1: tensor<4xi64>) -> tensor<4xi64>
func.func @main(%x: tensor<4xi64>, %y: tensor<4xi64>) -> tensor<4xi64> {
  %r = "tfl.maximum"(%x, %y) : (tensor<4xi64>, tensor<4xi64>) -> tensor<4xi64>
  return %r : tensor<4xi64>
}

// -----

// Bytes in and out.
// CHECK-LABEL: @main
// CHECK-SAME: tensor<4x6x!quant.uniform<u8:f32, 1.000000e+00>>
// CHECK: tfl.dequantize
func.func @main(%x: tensor<4x6xui8>, %y: tensor<9xi32>)
    -> (tensor<2x3xf32>, tensor<2x3xui8>, tensor<9xui8>) {
  %b = arith.constant dense<[1, 2]> : tensor<2xi32>
  %n = arith.constant dense<[2, 3]> : tensor<2xi32>
  %s = "tfl.slice"(%x, %b, %n) : (tensor<4x6xui8>, tensor<2xi32>, tensor<2xi32>) -> tensor<2x3xui8>
  %r = "tfl.cast"(%s) : (tensor<2x3xui8>) -> tensor<2x3xf32>
  %w = "tfl.cast"(%y) : (tensor<9xi32>) -> tensor<9xui8>
  return %r, %s, %w : tensor<2x3xf32>, tensor<2x3xui8>, tensor<9xui8>
}
