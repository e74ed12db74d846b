// The canonical forms of tfl ops.
// RUN: mini-opt %s -canonicalize | mini-check %s

// CHECK-LABEL: @wide_indices(
// CHECK-DAG: dense<{{\[}}[1, 2]]> : tensor<1x2xi32>
// CHECK: %0 = "tfl.pad"(%arg0
// CHECK-NEXT: return
func.func @wide_indices(%x: tensor<4xf32>) -> tensor<7xf32> {
  %p = arith.constant dense<[[1, 2]]> : tensor<1x2xi64>
  %r = "tfl.pad"(%x, %p) : (tensor<4xf32>, tensor<1x2xi64>) -> tensor<7xf32>
  return %r : tensor<7xf32>
}

// CHECK-LABEL: @two_reshapes(
// CHECK: %0 = "tfl.reshape"(%arg0
// CHECK-NEXT: return
func.func @two_reshapes(%x: tensor<2x3xf32>) -> tensor<3x2xf32> {
  %flat = arith.constant dense<[6]> : tensor<1xi32>
  %shape = arith.constant dense<[3, 2]> : tensor<2xi32>
  %a = "tfl.reshape"(%x, %flat) : (tensor<2x3xf32>, tensor<1xi32>) -> tensor<6xf32>
  %r = "tfl.reshape"(%a, %shape) : (tensor<6xf32>, tensor<2xi32>) -> tensor<3x2xf32>
  return %r : tensor<3x2xf32>
}

// CHECK-LABEL: @broadcast_that_repeats_nothing(
// CHECK: %0 = "tfl.reshape"(%arg0
// CHECK-NEXT: return
func.func @broadcast_that_repeats_nothing(%x: tensor<3xf32>) -> tensor<1x3xf32> {
  %shape = arith.constant dense<[1, 3]> : tensor<2xi32>
  %r = "tfl.broadcast_to"(%x, %shape) : (tensor<3xf32>, tensor<2xi32>) -> tensor<1x3xf32>
  return %r : tensor<1x3xf32>
}

// CHECK-LABEL: @transpose_of_seven_axes(
// CHECK: %0 = "tfl.reshape"(%arg0
// CHECK-NEXT: %1 = "tfl.transpose"{{.*}}-> tensor<3x2xf32>
// CHECK-NEXT: %2 = "tfl.reshape"
// CHECK-NEXT: return
func.func @transpose_of_seven_axes(%x: tensor<2x1x1x1x1x1x3xf32>) -> tensor<3x1x1x1x1x1x2xf32> {
  %order = arith.constant dense<[6, 1, 2, 3, 4, 5, 0]> : tensor<7xi32>
  %r = "tfl.transpose"(%x, %order)
      : (tensor<2x1x1x1x1x1x3xf32>, tensor<7xi32>) -> tensor<3x1x1x1x1x1x2xf32>
  return %r : tensor<3x1x1x1x1x1x2xf32>
}

// CHECK-LABEL: @repacking(
// CHECK: return %arg0
func.func @repacking(%x: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %a, %b = "tfl.unpack"(%x) {axis = 1 : i32, num = 2 : i32}
      : (tensor<2x2xf32>) -> (tensor<2xf32>, tensor<2xf32>)
  %r = "tfl.pack"(%a, %b) {axis = -1 : i32, values_count = 2 : i32}
      : (tensor<2xf32>, tensor<2xf32>) -> tensor<2x2xf32>
  return %r : tensor<2x2xf32>
}

// CHECK-LABEL: @pack_of_one(
// CHECK: %0 = "tfl.reshape"(%arg0
// CHECK-NEXT: return
func.func @pack_of_one(%x: tensor<3xf32>) -> tensor<3x1xf32> {
  %r = "tfl.pack"(%x) {axis = 1 : i32, values_count = 1 : i32} : (tensor<3xf32>) -> tensor<3x1xf32>
  return %r : tensor<3x1xf32>
}

// CHECK-LABEL: @empty_part(
// CHECK: %0 = "tfl.concatenation"(%arg0, %arg2)
// CHECK-NEXT: return
func.func @empty_part(%x: tensor<2xf32>, %e: tensor<0xf32>, %y: tensor<3xf32>) -> tensor<5xf32> {
  %r = "tfl.concatenation"(%x, %e, %y) {axis = 0 : i32, fused_activation_function = "NONE"}
      : (tensor<2xf32>, tensor<0xf32>, tensor<3xf32>) -> tensor<5xf32>
  return %r : tensor<5xf32>
}

// CHECK-LABEL: @zero_bias(
// CHECK: %0 = "tfl.no_value"
// CHECK: %1 = "tfl.fully_connected"(%arg0, %arg1, %0)
// CHECK-NEXT: return
func.func @zero_bias(%x: tensor<2x3xf32>, %w: tensor<4x3xf32>) -> tensor<2x4xf32> {
  %b = arith.constant dense<0.0> : tensor<4xf32>
  %r = "tfl.fully_connected"(%x, %w, %b) {fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}
      : (tensor<2x3xf32>, tensor<4x3xf32>, tensor<4xf32>) -> tensor<2x4xf32>
  return %r : tensor<2x4xf32>
}

// CHECK-LABEL: @transposed_matrix(
// CHECK: %0 = "tfl.no_value"
// CHECK: %1 = "tfl.fully_connected"(%arg0, %arg1, %0)
// CHECK-NEXT: return
func.func @transposed_matrix(%x: tensor<2x3xf32>, %y: tensor<4x3xf32>) -> tensor<2x4xf32> {
  %swap = arith.constant dense<[1, 0]> : tensor<2xi32>
  %t = "tfl.transpose"(%y, %swap) : (tensor<4x3xf32>, tensor<2xi32>) -> tensor<3x4xf32>
  %r = "tfl.batch_matmul"(%x, %t) : (tensor<2x3xf32>, tensor<3x4xf32>) -> tensor<2x4xf32>
  return %r : tensor<2x4xf32>
}

// CHECK-LABEL: @pseudo_const(
// CHECK-NEXT: arith.constant dense<2> : tensor<i32>
func.func @pseudo_const() -> tensor<i32> {
  %c = "tfl.pseudo_const"() {value = dense<2> : tensor<i32>} : () -> tensor<i32>
  return %c : tensor<i32>
}

// CHECK-LABEL: @loop_invariant(
// CHECK-NEXT: "tfl.while"(%arg0)
// CHECK: tfl.less(%arg2, %arg1)
// CHECK: tfl.add %arg2, %arg1
// CHECK: return %0, %arg1
func.func @loop_invariant(%start: tensor<i32>, %step: tensor<i32>) -> (tensor<i32>, tensor<i32>) {
  %r:2 = "tfl.while"(%start, %step) ({
  ^bb0(%i: tensor<i32>, %s: tensor<i32>):
    %more = "tfl.less"(%i, %s) : (tensor<i32>, tensor<i32>) -> tensor<i1>
    "tfl.yield"(%more) : (tensor<i1>) -> ()
  }, {
  ^bb0(%i: tensor<i32>, %s: tensor<i32>):
    %next = tfl.add %i, %s {fused_activation_function = "NONE"} : tensor<i32>
    "tfl.yield"(%next, %s) : (tensor<i32>, tensor<i32>) -> ()
  }) : (tensor<i32>, tensor<i32>) -> (tensor<i32>, tensor<i32>)
  return %r#0, %r#1 : tensor<i32>, tensor<i32>
}
