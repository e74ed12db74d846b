// A tf op is replaced only if all that it becomes can run.
// RUN: mini-opt %s -tfl-fit-to-runtime | mini-check %s

// CHECK-LABEL: @error_function(
// CHECK-NOT: tf.Erf
// CHECK: tfl.tanh
func.func @error_function(%x: tensor<3xf32>) -> tensor<3xf32> {
  %a = "tf.Erf"(%x) : (tensor<3xf32>) -> tensor<3xf32>
  return %a : tensor<3xf32>
}

// CHECK-LABEL: @rank_6_sum(
// CHECK: tfl.add
// CHECK-SAME: (tensor<32x3xf32>, tensor<32x1xf32>)
func.func @rank_6_sum(%x: tensor<2x2x2x2x2x3xf32>, %y: tensor<2x2x2x2x2x1xf32>)
    -> tensor<2x2x2x2x2x3xf32> {
  %a = "tf.AddV2"(%x, %y)
    : (tensor<2x2x2x2x2x3xf32>, tensor<2x2x2x2x2x1xf32>) -> tensor<2x2x2x2x2x3xf32>
  return %a : tensor<2x2x2x2x2x3xf32>
}

// CHECK-LABEL: @doubles_stay(
// CHECK-NOT: tfl.
// CHECK: tf.AddV2
func.func @doubles_stay(%x: tensor<3xf64>) -> tensor<3xf64> {
  %a = "tf.AddV2"(%x, %x) : (tensor<3xf64>, tensor<3xf64>) -> tensor<3xf64>
  return %a : tensor<3xf64>
}

// CHECK-LABEL: @rank_7_transpose(
// CHECK-NOT: tf.Transpose
// CHECK: tfl.transpose
// CHECK-NOT: tf.Transpose
func.func @rank_7_transpose(%x: tensor<2x2x2x2x2x2x2xf32>) -> tensor<2x2x2x2x2x2x2xf32> {
  %p = "tf.Const"() {value = dense<[6, 5, 4, 3, 2, 1, 0]> : tensor<7xi32>} : () -> tensor<7xi32>
  %a = "tf.Transpose"(%x, %p)
    : (tensor<2x2x2x2x2x2x2xf32>, tensor<7xi32>) -> tensor<2x2x2x2x2x2x2xf32>
  return %a : tensor<2x2x2x2x2x2x2xf32>
}

// CHECK-LABEL: @rank_6_pad(
// CHECK: tfl.pad
// CHECK-SAME: -> tensor<8x5x4xf32>
func.func @rank_6_pad(%x: tensor<2x2x2x2x2x2xf32>) -> tensor<2x2x2x5x2x2xf32> {
  %p = "tf.Const"() {value = dense<[[0, 0], [0, 0], [0, 0], [1, 2], [0, 0], [0, 0]]> : tensor<6x2xi32>} : () -> tensor<6x2xi32>
  %a = "tf.Pad"(%x, %p) : (tensor<2x2x2x2x2x2xf32>, tensor<6x2xi32>) -> tensor<2x2x2x5x2x2xf32>
  return %a : tensor<2x2x2x5x2x2xf32>
}

// CHECK-LABEL: @rank_6_product(
// CHECK: tfl.batch_matmul
// CHECK-SAME: -> tensor<16x3x5xf32>
func.func @rank_6_product(%x: tensor<2x2x2x2x3x4xf32>, %y: tensor<2x2x2x2x4x5xf32>)
    -> tensor<2x2x2x2x3x5xf32> {
  %a = "tf.BatchMatMulV2"(%x, %y)
    : (tensor<2x2x2x2x3x4xf32>, tensor<2x2x2x2x4x5xf32>) -> tensor<2x2x2x2x3x5xf32>
  return %a : tensor<2x2x2x2x3x5xf32>
}

// CHECK-LABEL: @integers(
// CHECK-NOT: "tf.
// CHECK: tfl.maximum
// CHECK: tfl.floor_mod
// CHECK: tfl.sum
// CHECK: tfl.slice
// CHECK: tfl.reduce_max
// CHECK: tfl.arg_max
func.func @integers(%x: tensor<2x2xi64>, %y: tensor<2x2xi64>) -> tensor<i64> {
  %axis = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %a = "tf.Abs"(%x) : (tensor<2x2xi64>) -> tensor<2x2xi64>
  %b = "tf.SquaredDifference"(%a, %y) : (tensor<2x2xi64>, tensor<2x2xi64>) -> tensor<2x2xi64>
  %c = "tf.FloorDiv"(%b, %y) : (tensor<2x2xi64>, tensor<2x2xi64>) -> tensor<2x2xi64>
  %d = "tf.MatMul"(%c, %y) : (tensor<2x2xi64>, tensor<2x2xi64>) -> tensor<2x2xi64>
  %e = "tf.AddN"(%d, %x, %y)
    : (tensor<2x2xi64>, tensor<2x2xi64>, tensor<2x2xi64>) -> tensor<2x2xi64>
  %f, %unused = "tf.Unpack"(%e) : (tensor<2x2xi64>) -> (tensor<2xi64>, tensor<2xi64>)
  %g = "tf.ArgMax"(%f, %axis) : (tensor<2xi64>, tensor<i32>) -> tensor<i64>
  return %g : tensor<i64>
}

// CHECK-LABEL: @booleans(
// CHECK: tfl.pack
// CHECK-SAME: -> tensor<2x?xi32>
// CHECK: tfl.cast
func.func @booleans(%x: tensor<?xi1>) -> tensor<2x?xi1> {
  %a = "tf.ZerosLike"(%x) : (tensor<?xi1>) -> tensor<?xi1>
  %b = "tf.Pack"(%a, %x) : (tensor<?xi1>, tensor<?xi1>) -> tensor<2x?xi1>
  return %b : tensor<2x?xi1>
}

// CHECK-LABEL: @zeros_of_short_integers(
// CHECK: tfl.fill
func.func @zeros_of_short_integers(%x: tensor<?xi16>) -> tensor<?xi16> {
  %a = "tf.ZerosLike"(%x) : (tensor<?xi16>) -> tensor<?xi16>
  return %a : tensor<?xi16>
}

// An empty segment gives -128, and not what the lowest i32 wraps around to.
// CHECK-LABEL: @empty_segments_of_bytes(
// CHECK: %[[LOWEST:.*]] = arith.constant dense<-128> : tensor<i32>
// CHECK: %[[WIDE:.*]] = "tfl.unsorted_segment_max"
// CHECK: "tfl.maximum"(%[[WIDE]], %[[LOWEST]])
func.func @empty_segments_of_bytes(%x: tensor<3xi8>, %ids: tensor<3xi32>, %n: tensor<i32>)
    -> tensor<?xi8> {
  %a = "tf.UnsortedSegmentMax"(%x, %ids, %n)
    : (tensor<3xi8>, tensor<3xi32>, tensor<i32>) -> tensor<?xi8>
  return %a : tensor<?xi8>
}

// CHECK-LABEL: @empty_segments_of_halves(
// CHECK: dense<6.550400e+04> : tensor<f32>
// CHECK: tfl.minimum
func.func @empty_segments_of_halves(%x: tensor<3xf16>, %ids: tensor<3xi32>, %n: tensor<i32>)
    -> tensor<?xf16> {
  %a = "tf.UnsortedSegmentMin"(%x, %ids, %n)
    : (tensor<3xf16>, tensor<3xi32>, tensor<i32>) -> tensor<?xf16>
  return %a : tensor<?xf16>
}
