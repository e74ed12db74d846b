// Slices and gathers are simplified.
// RUN: mini-opt %s -tfl-optimize | mini-check %s

// CHECK-LABEL: @gather_of_every_row(
// CHECK: return %arg0
func.func @gather_of_every_row(%x: tensor<2x5xf32>) -> tensor<2x5xf32> {
  %rows = arith.constant dense<[[0], [1]]> : tensor<2x1xi32>
  %r = "tfl.gather_nd"(%x, %rows) : (tensor<2x5xf32>, tensor<2x1xi32>) -> tensor<2x5xf32>
  return %r : tensor<2x5xf32>
}

// CHECK-LABEL: @gather_of_swapped_rows_stays(
// CHECK: %0 = "tfl.gather_nd"
// CHECK-NEXT: return
func.func @gather_of_swapped_rows_stays(%x: tensor<2x5xf32>) -> tensor<2x5xf32> {
  %rows = arith.constant dense<[[1], [0]]> : tensor<2x1xi32>
  %r = "tfl.gather_nd"(%x, %rows) : (tensor<2x5xf32>, tensor<2x1xi32>) -> tensor<2x5xf32>
  return %r : tensor<2x5xf32>
}

// CHECK-LABEL: @upscaling(
// CHECK: %0 = "tfl.reshape"(%arg0
// CHECK-NEXT: %1 = "tfl.resize_nearest_neighbor"
// CHECK-NEXT: return
func.func @upscaling(%x: tensor<2x1x2x3xf32>) -> tensor<1x4x4x3xf32> {
  %twice = arith.constant dense<[[0], [0], [1], [1]]> : tensor<4x1xi32>
  %turn = arith.constant dense<[2, 1, 0, 3]> : tensor<4xi32>
  %back = arith.constant dense<[1, 2, 0, 3]> : tensor<4xi32>
  %a = "tfl.gather_nd"(%x, %twice) : (tensor<2x1x2x3xf32>, tensor<4x1xi32>) -> tensor<4x1x2x3xf32>
  %b = "tfl.transpose"(%a, %turn) : (tensor<4x1x2x3xf32>, tensor<4xi32>) -> tensor<2x1x4x3xf32>
  %c = "tfl.gather_nd"(%b, %twice) : (tensor<2x1x4x3xf32>, tensor<4x1xi32>) -> tensor<4x1x4x3xf32>
  %r = "tfl.transpose"(%c, %back) : (tensor<4x1x4x3xf32>, tensor<4xi32>) -> tensor<1x4x4x3xf32>
  return %r : tensor<1x4x4x3xf32>
}

// CHECK-LABEL: @gather_of_widened_table(
// CHECK: %0 = "tfl.gather"(%arg0
// CHECK-NEXT: %1 = "tfl.cast"
// CHECK-NEXT: return
func.func @gather_of_widened_table(%x: tensor<9x4xi8>, %i: tensor<2xi32>) -> tensor<2x4xf32> {
  %w = "tfl.cast"(%x) : (tensor<9x4xi8>) -> tensor<9x4xf32>
  %r = "tfl.gather"(%w, %i) {axis = 0 : i32} : (tensor<9x4xf32>, tensor<2xi32>) -> tensor<2x4xf32>
  return %r : tensor<2x4xf32>
}

// CHECK-LABEL: @end_past_the_axis(
// CHECK-DAG: dense<4>
// CHECK: %0 = "tfl.slice"(%arg0
// CHECK-NEXT: return
func.func @end_past_the_axis(%x: tensor<6xf32>) -> tensor<4xf32> {
  %begin = arith.constant dense<[2]> : tensor<1xi32>
  %end = arith.constant dense<[99]> : tensor<1xi32>
  %step = arith.constant dense<[1]> : tensor<1xi32>
  %r = "tfl.strided_slice"(%x, %begin, %end, %step) {begin_mask = 0 : i32, ellipsis_mask = 0 : i32, end_mask = 0 : i32, new_axis_mask = 0 : i32, offset = false, shrink_axis_mask = 0 : i32}
      : (tensor<6xf32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xf32>
  return %r : tensor<4xf32>
}

// CHECK-LABEL: @prefix_of_top_k(
// CHECK-DAG: dense<2> : tensor<i32>
// CHECK: "tfl.topk_v2"{{.*}}-> (tensor<2x2xf32>, tensor<2x2xi32>)
// CHECK-NEXT: return
func.func @prefix_of_top_k(%x: tensor<2x9xf32>) -> tensor<2x2xf32> {
  %k = arith.constant dense<6> : tensor<i32>
  %begin = arith.constant dense<[0, 0]> : tensor<2xi32>
  %size = arith.constant dense<[-1, 2]> : tensor<2xi32>
  %v, %i = "tfl.topk_v2"(%x, %k)
      : (tensor<2x9xf32>, tensor<i32>) -> (tensor<2x6xf32>, tensor<2x6xi32>)
  %r = "tfl.slice"(%v, %begin, %size)
      : (tensor<2x6xf32>, tensor<2xi32>, tensor<2xi32>) -> tensor<2x2xf32>
  return %r : tensor<2x2xf32>
}

// CHECK-LABEL: @rejoined_rows(
// CHECK: %0 = "tfl.reshape"(%arg0
// CHECK-NEXT: return
func.func @rejoined_rows(%x: tensor<2x3xf32>) -> tensor<6xf32> {
  %a, %b = "tfl.unpack"(%x) {axis = 0 : i32, num = 2 : i32}
      : (tensor<2x3xf32>) -> (tensor<3xf32>, tensor<3xf32>)
  %r = "tfl.concatenation"(%a, %b) {axis = 0 : i32, fused_activation_function = "NONE"}
      : (tensor<3xf32>, tensor<3xf32>) -> tensor<6xf32>
  return %r : tensor<6xf32>
}

// CHECK-LABEL: @rejoined_columns_stay(
// CHECK: "tfl.unpack"
// CHECK-NEXT: %1 = "tfl.concatenation"
// CHECK-NEXT: return
func.func @rejoined_columns_stay(%x: tensor<3x2xf32>) -> tensor<6xf32> {
  %a, %b = "tfl.unpack"(%x) {axis = 1 : i32, num = 2 : i32}
      : (tensor<3x2xf32>) -> (tensor<3xf32>, tensor<3xf32>)
  %r = "tfl.concatenation"(%a, %b) {axis = 0 : i32, fused_activation_function = "NONE"}
      : (tensor<3xf32>, tensor<3xf32>) -> tensor<6xf32>
  return %r : tensor<6xf32>
}
