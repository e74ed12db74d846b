// Transposes merge, cancel, and move towards each other.
// RUN: mini-opt %s -tfl-optimize | mini-check %s

// CHECK-LABEL: @two_rotations(
// CHECK-DAG: dense<[2, 0, 1]>
// CHECK: %0 = "tfl.transpose"(%arg0
// CHECK-NEXT: return
func.func @two_rotations(%x: tensor<2x3x4xf32>) -> tensor<4x2x3xf32> {
  %order = arith.constant dense<[1, 2, 0]> : tensor<3xi32>
  %a = "tfl.transpose"(%x, %order) : (tensor<2x3x4xf32>, tensor<3xi32>) -> tensor<3x4x2xf32>
  %r = "tfl.transpose"(%a, %order) : (tensor<3x4x2xf32>, tensor<3xi32>) -> tensor<4x2x3xf32>
  return %r : tensor<4x2x3xf32>
}

// CHECK-LABEL: @unit_axis_moves(
// CHECK-DAG: dense<[1, -1, 4]>
// CHECK: %0 = "tfl.reshape"(%arg0
// CHECK-NEXT: return
func.func @unit_axis_moves(%x: tensor<?x1x4xf32>) -> tensor<1x?x4xf32> {
  %order = arith.constant dense<[1, 0, 2]> : tensor<3xi32>
  %r = "tfl.transpose"(%x, %order) : (tensor<?x1x4xf32>, tensor<3xi32>) -> tensor<1x?x4xf32>
  return %r : tensor<1x?x4xf32>
}

// CHECK-LABEL: @across_a_new_axis(
// CHECK: %0 = "tfl.reshape"(%arg0
// CHECK-NEXT: return
func.func @across_a_new_axis(%x: tensor<2x3xf32>) -> tensor<2x1x3xf32> {
  %swap = arith.constant dense<[1, 0]> : tensor<2xi32>
  %shape = arith.constant dense<[3, 1, 2]> : tensor<3xi32>
  %reverse = arith.constant dense<[2, 1, 0]> : tensor<3xi32>
  %a = "tfl.transpose"(%x, %swap) : (tensor<2x3xf32>, tensor<2xi32>) -> tensor<3x2xf32>
  %b = "tfl.reshape"(%a, %shape) : (tensor<3x2xf32>, tensor<3xi32>) -> tensor<3x1x2xf32>
  %r = "tfl.transpose"(%b, %reverse) : (tensor<3x1x2xf32>, tensor<3xi32>) -> tensor<2x1x3xf32>
  return %r : tensor<2x1x3xf32>
}

// CHECK-LABEL: @across_a_split(
// CHECK-DAG: dense<[1, 0, 2]>
// CHECK: %0 = "tfl.reshape"(%arg0{{.*}}-> tensor<5x2x3xf32>
// CHECK-NEXT: %1 = "tfl.transpose"
// CHECK-NEXT: return
func.func @across_a_split(%x: tensor<5x6xf32>) -> tensor<2x5x3xf32> {
  %swap = arith.constant dense<[1, 0]> : tensor<2xi32>
  %shape = arith.constant dense<[2, 3, 5]> : tensor<3xi32>
  %order = arith.constant dense<[0, 2, 1]> : tensor<3xi32>
  %a = "tfl.transpose"(%x, %swap) : (tensor<5x6xf32>, tensor<2xi32>) -> tensor<6x5xf32>
  %b = "tfl.reshape"(%a, %shape) : (tensor<6x5xf32>, tensor<3xi32>) -> tensor<2x3x5xf32>
  %r = "tfl.transpose"(%b, %order) : (tensor<2x3x5xf32>, tensor<3xi32>) -> tensor<2x5x3xf32>
  return %r : tensor<2x5x3xf32>
}

// CHECK-LABEL: @across_a_regrouping_stays(
// CHECK: %0 = "tfl.transpose"
// CHECK-NEXT: %1 = "tfl.reshape"
// CHECK-NEXT: %2 = "tfl.transpose"
// CHECK-NEXT: return
func.func @across_a_regrouping_stays(%x: tensor<5x6xf32>) -> tensor<10x3xf32> {
  %swap = arith.constant dense<[1, 0]> : tensor<2xi32>
  %shape = arith.constant dense<[3, 10]> : tensor<2xi32>
  %a = "tfl.transpose"(%x, %swap) : (tensor<5x6xf32>, tensor<2xi32>) -> tensor<6x5xf32>
  %b = "tfl.reshape"(%a, %shape) : (tensor<6x5xf32>, tensor<2xi32>) -> tensor<3x10xf32>
  %r = "tfl.transpose"(%b, %swap) : (tensor<3x10xf32>, tensor<2xi32>) -> tensor<10x3xf32>
  return %r : tensor<10x3xf32>
}

// CHECK-LABEL: @reshape_of_unit_axis(
// CHECK-DAG: dense<[1, 2, 0]>
// CHECK: %0 = "tfl.transpose"(%arg0
// CHECK-NEXT: return
func.func @reshape_of_unit_axis(%x: tensor<2x1x3xf32>) -> tensor<1x3x2xf32> {
  %reverse = arith.constant dense<[2, 1, 0]> : tensor<3xi32>
  %shape = arith.constant dense<[1, 3, 2]> : tensor<3xi32>
  %a = "tfl.transpose"(%x, %reverse) : (tensor<2x1x3xf32>, tensor<3xi32>) -> tensor<3x1x2xf32>
  %r = "tfl.reshape"(%a, %shape) : (tensor<3x1x2xf32>, tensor<3xi32>) -> tensor<1x3x2xf32>
  return %r : tensor<1x3x2xf32>
}

// CHECK-LABEL: @squeeze_first(
// CHECK: %0 = "tfl.reshape"(%arg0
// CHECK-NEXT: %1 = "tfl.transpose"
// CHECK-NEXT: return
func.func @squeeze_first(%x: tensor<2x1x3xf32>) -> tensor<3x2xf32> {
  %reverse = arith.constant dense<[2, 1, 0]> : tensor<3xi32>
  %a = "tfl.transpose"(%x, %reverse) : (tensor<2x1x3xf32>, tensor<3xi32>) -> tensor<3x1x2xf32>
  %r = "tfl.squeeze"(%a) : (tensor<3x1x2xf32>) -> tensor<3x2xf32>
  return %r : tensor<3x2xf32>
}

// CHECK-LABEL: @channels_first_section(
// CHECK: %0 = tfl.add %arg0, %arg1
// CHECK-NEXT: %1 = tfl.mul{{.*}}tensor<1x1x1x2xf32>
// CHECK-NEXT: return
func.func @channels_first_section(%x: tensor<1x4x5x2xf32>, %y: tensor<1x4x5x2xf32>) -> tensor<1x4x5x2xf32> {
  %first = arith.constant dense<[0, 3, 1, 2]> : tensor<4xi32>
  %last = arith.constant dense<[0, 2, 3, 1]> : tensor<4xi32>
  %c = arith.constant dense<[[[2.0]], [[3.0]]]> : tensor<2x1x1xf32>
  %a = "tfl.transpose"(%x, %first) : (tensor<1x4x5x2xf32>, tensor<4xi32>) -> tensor<1x2x4x5xf32>
  %b = "tfl.transpose"(%y, %first) : (tensor<1x4x5x2xf32>, tensor<4xi32>) -> tensor<1x2x4x5xf32>
  %s = "tfl.add"(%a, %b) {fused_activation_function = "NONE"}
      : (tensor<1x2x4x5xf32>, tensor<1x2x4x5xf32>) -> tensor<1x2x4x5xf32>
  %m = "tfl.mul"(%s, %c) {fused_activation_function = "NONE"}
      : (tensor<1x2x4x5xf32>, tensor<2x1x1xf32>) -> tensor<1x2x4x5xf32>
  %r = "tfl.transpose"(%m, %last) : (tensor<1x2x4x5xf32>, tensor<4xi32>) -> tensor<1x4x5x2xf32>
  return %r : tensor<1x4x5x2xf32>
}

// CHECK-LABEL: @padding_between_transposes(
// CHECK-DAG: dense<{{\[}}[0, 0], [1, 0], [0, 2], [0, 0]]>
// CHECK: %0 = "tfl.pad"(%arg0
// CHECK-NEXT: return
func.func @padding_between_transposes(%x: tensor<1x4x5x2xf32>) -> tensor<1x5x7x2xf32> {
  %first = arith.constant dense<[0, 3, 1, 2]> : tensor<4xi32>
  %last = arith.constant dense<[0, 2, 3, 1]> : tensor<4xi32>
  %p = arith.constant dense<[[0, 0], [0, 0], [1, 0], [0, 2]]> : tensor<4x2xi32>
  %a = "tfl.transpose"(%x, %first) : (tensor<1x4x5x2xf32>, tensor<4xi32>) -> tensor<1x2x4x5xf32>
  %b = "tfl.pad"(%a, %p) : (tensor<1x2x4x5xf32>, tensor<4x2xi32>) -> tensor<1x2x5x7xf32>
  %r = "tfl.transpose"(%b, %last) : (tensor<1x2x5x7xf32>, tensor<4xi32>) -> tensor<1x5x7x2xf32>
  return %r : tensor<1x5x7x2xf32>
}

// CHECK-LABEL: @concatenation_of_transposes(
// CHECK: %0 = "tfl.concatenation"(%arg0, %arg1) <{axis = 1
// CHECK-NEXT: %1 = "tfl.transpose"
// CHECK-NEXT: return
func.func @concatenation_of_transposes(%x: tensor<2x3xf32>, %y: tensor<2x4xf32>) -> tensor<7x2xf32> {
  %swap = arith.constant dense<[1, 0]> : tensor<2xi32>
  %a = "tfl.transpose"(%x, %swap) : (tensor<2x3xf32>, tensor<2xi32>) -> tensor<3x2xf32>
  %b = "tfl.transpose"(%y, %swap) : (tensor<2x4xf32>, tensor<2xi32>) -> tensor<4x2xf32>
  %r = "tfl.concatenation"(%a, %b) {axis = 0 : i32, fused_activation_function = "NONE"}
      : (tensor<3x2xf32>, tensor<4x2xf32>) -> tensor<7x2xf32>
  return %r : tensor<7x2xf32>
}
