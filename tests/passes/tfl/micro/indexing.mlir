// RUN: mini-opt %s -split-input-file --target-runtime=micro -tfl-replace-micro-integers \
// RUN:   -tfl-fit-to-runtime -tfl-runtime-verify | mini-check %s
// tests/micro/check.py also runs each case on TFLite Micro.

// A condition for each row.
// CHECK-LABEL: @main
// CHECK: tfl.select_v2{{.*}}tensor<3x1xi1>
func.func @main(%c: tensor<3xi1>, %x: tensor<3x3xf32>, %y: tensor<3x3xf32>) -> tensor<3x3xf32> {
  %r = "tfl.select"(%c, %x, %y)
      : (tensor<3xi1>, tensor<3x3xf32>, tensor<3x3xf32>) -> tensor<3x3xf32>
  return %r : tensor<3x3xf32>
}

// -----

// Indices out of range give no one.
// CHECK-LABEL: @main
// CHECK: tfl.equal
// CHECK: tfl.select_v2
func.func @main(%small: tensor<2x3xi32>) -> (tensor<2x3x4xf32>, tensor<2x4x3xf32>) {
  %d = arith.constant dense<4> : tensor<i32>
  %on = arith.constant dense<1.0> : tensor<f32>
  %off = arith.constant dense<0.0> : tensor<f32>
  %r = "tfl.one_hot"(%small, %d, %on, %off) {axis = -1 : i32}
      : (tensor<2x3xi32>, tensor<i32>, tensor<f32>, tensor<f32>) -> tensor<2x3x4xf32>
  %s = "tfl.one_hot"(%small, %d, %off, %on) {axis = 1 : i32}
      : (tensor<2x3xi32>, tensor<i32>, tensor<f32>, tensor<f32>) -> tensor<2x4x3xf32>
  return %r, %s : tensor<2x3x4xf32>, tensor<2x4x3xf32>
}

// -----

// Diagonals.
// CHECK-LABEL: @main
// CHECK-COUNT-2: tfl.select_v2
func.func @main(%d: tensor<2x3xf32>, %x: tensor<2x4x3xf32>)
    -> (tensor<2x3x3xf32>, tensor<2x4x3xf32>) {
  %r = "tfl.matrix_diag"(%d) : (tensor<2x3xf32>) -> tensor<2x3x3xf32>
  %s = "tfl.matrix_set_diag"(%x, %d) : (tensor<2x4x3xf32>, tensor<2x3xf32>) -> tensor<2x4x3xf32>
  return %r, %s : tensor<2x3x3xf32>, tensor<2x4x3xf32>
}

// -----

// Sequences along the first axis.
// CHECK-LABEL: @main
// CHECK: tfl.gather
func.func @main(%x: tensor<4x2x3xf32>, %below5: tensor<3xi32>) -> tensor<4x2x3xf32> {
  %r = "tfl.reverse_sequence"(%x, %below5) {seq_dim = 0 : i32, batch_dim = 2 : i32}
      : (tensor<4x2x3xf32>, tensor<3xi32>) -> tensor<4x2x3xf32>
  return %r : tensor<4x2x3xf32>
}

// -----

// Segments, some of them empty.
// CHECK-LABEL: @main
// CHECK: tfl.sum
// CHECK: tfl.reduce_max
func.func @main(%x: tensor<5x2xf32>, %below6: tensor<5xi32>)
    -> (tensor<6x2xf32>, tensor<6x2xf32>) {
  %n = arith.constant dense<6> : tensor<i32>
  %r = "tfl.unsorted_segment_sum"(%x, %below6, %n)
      : (tensor<5x2xf32>, tensor<5xi32>, tensor<i32>) -> tensor<6x2xf32>
  %s = "tfl.unsorted_segment_max"(%x, %below6, %n)
      : (tensor<5x2xf32>, tensor<5xi32>, tensor<i32>) -> tensor<6x2xf32>
  return %r, %s : tensor<6x2xf32>, tensor<6x2xf32>
}

// -----

// Rows that meet are added.
// CHECK-LABEL: @main
// CHECK: tfl.sum
func.func @main(%below2: tensor<6x2xi32>, %x: tensor<6x3xf32>) -> tensor<2x4x3xf32> {
  %s = arith.constant dense<[2, 4, 3]> : tensor<3xi32>
  %r = "tfl.scatter_nd"(%below2, %x, %s)
      : (tensor<6x2xi32>, tensor<6x3xf32>, tensor<3xi32>) -> tensor<2x4x3xf32>
  return %r : tensor<2x4x3xf32>
}

// -----

// The best three, with ties.
// CHECK-LABEL: @main
// CHECK-COUNT-3: tfl.arg_max
func.func @main(%small: tensor<2x20xi32>) -> (tensor<2x3xf32>, tensor<2x3xi32>) {
  %x = "tfl.cast"(%small) : (tensor<2x20xi32>) -> tensor<2x20xf32>
  %k = arith.constant dense<3> : tensor<i32>
  %v, %i = "tfl.topk_v2"(%x, %k)
      : (tensor<2x20xf32>, tensor<i32>) -> (tensor<2x3xf32>, tensor<2x3xi32>)
  return %v, %i : tensor<2x3xf32>, tensor<2x3xi32>
}
