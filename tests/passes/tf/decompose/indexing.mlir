// Scatters, stitches, searches and reductions over segments.
// RUN: mini-opt %s -tfl-decompose-tf | mini-check %s

// CHECK-LABEL: @last_update_wins(
// CHECK: dense<[0, 4, 2]>
// CHECK: tf.ConcatV2
// CHECK: tf.GatherV2
func.func @last_update_wins(%x: tensor<3xf32>, %u: tensor<2xf32>) -> tensor<3xf32> {
  %i = "tf.Const"() {value = dense<1> : tensor<2x1xi32>} : () -> tensor<2x1xi32>
  %a = "tf.TensorScatterUpdate"(%x, %i, %u)
    : (tensor<3xf32>, tensor<2x1xi32>, tensor<2xf32>) -> tensor<3xf32>
  return %a : tensor<3xf32>
}

// CHECK-LABEL: @add_in_place(
// CHECK: tf.ScatterNd
// CHECK: tf.AddV2
func.func @add_in_place(%x: tensor<3xf32>, %i: tensor<2xi32>, %u: tensor<2xf32>) -> tensor<3xf32> {
  %a = "tf.InplaceAdd"(%x, %i, %u)
    : (tensor<3xf32>, tensor<2xi32>, tensor<2xf32>) -> tensor<3xf32>
  return %a : tensor<3xf32>
}

// CHECK-LABEL: @update_slice(
// CHECK: dense<[0, 1, 2, 3, 1, 2]>
// CHECK: tf.GatherV2
func.func @update_slice(%x: tensor<4xf32>, %u: tensor<2xf32>) -> tensor<4xf32> {
  %one = "tf.Const"() {value = dense<1> : tensor<1xi32>} : () -> tensor<1xi32>
  %end = "tf.Const"() {value = dense<3> : tensor<1xi32>} : () -> tensor<1xi32>
  %a = "tf.TensorStridedSliceUpdate"(%x, %one, %end, %one, %u)
    : (tensor<4xf32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<2xf32>) -> tensor<4xf32>
  return %a : tensor<4xf32>
}

// CHECK-LABEL: @invert_permutation(
// CHECK: tf.ScatterNd
func.func @invert_permutation(%p: tensor<4xi32>) -> tensor<4xi32> {
  %a = "tf.InvertPermutation"(%p) : (tensor<4xi32>) -> tensor<4xi32>
  return %a : tensor<4xi32>
}

// CHECK-LABEL: @partition_and_stitch(
// CHECK: tf.Where
// CHECK: tf.Where
// CHECK: tf.UnsortedSegmentMax
func.func @partition_and_stitch(%x: tensor<4xf32>, %p: tensor<4xi32>, %i: tensor<?xi32>, %j: tensor<?xi32>)
    -> tensor<?xf32> {
  %a, %b = "tf.DynamicPartition"(%x, %p)
    : (tensor<4xf32>, tensor<4xi32>) -> (tensor<?xf32>, tensor<?xf32>)
  %c = "tf.DynamicStitch"(%i, %j, %a, %b)
    : (tensor<?xi32>, tensor<?xi32>, tensor<?xf32>, tensor<?xf32>) -> tensor<?xf32>
  return %c : tensor<?xf32>
}

// CHECK-LABEL: @search(
// CHECK: tf.LessEqual
// CHECK: tf.Sum
func.func @search(%s: tensor<1x4xf32>, %v: tensor<1x2xf32>) -> tensor<1x2xi32> attributes {skips_number_check} {
  %a = "tf.UpperBound"(%s, %v) : (tensor<1x4xf32>, tensor<1x2xf32>) -> tensor<1x2xi32>
  return %a : tensor<1x2xi32>
}

// CHECK-LABEL: @negative_batch_dims(
// CHECK: batch_dims = 1
func.func @negative_batch_dims(%x: tensor<2x5xf32>, %i: tensor<2x3xi32>) -> tensor<2x3xf32> {
  %one = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
  %a = "tf.GatherV2"(%x, %i, %one) {batch_dims = -1 : i64}
    : (tensor<2x5xf32>, tensor<2x3xi32>, tensor<i32>) -> tensor<2x3xf32>
  return %a : tensor<2x3xf32>
}

// CHECK-LABEL: @suppression(
// CHECK: tf.NonMaxSuppressionV4
func.func @suppression(%b: tensor<6x4xf32>, %s: tensor<6xf32>, %n: tensor<i32>, %t: tensor<f32>)
    -> tensor<?xi32> {
  %a = "tf.NonMaxSuppressionV3"(%b, %s, %n, %t, %t)
    : (tensor<6x4xf32>, tensor<6xf32>, tensor<i32>, tensor<f32>, tensor<f32>) -> tensor<?xi32>
  return %a : tensor<?xi32>
}

// CHECK-LABEL: @segments_with_and_without_gaps(
// CHECK: "tf.SegmentSum"
// CHECK: tf.UnsortedSegmentSum
func.func @segments_with_and_without_gaps(%x: tensor<3xf32>) -> (tensor<2xf32>, tensor<3xf32>) {
  %dense = "tf.Const"() {value = dense<[0, 0, 1]> : tensor<3xi32>} : () -> tensor<3xi32>
  %gaps = "tf.Const"() {value = dense<[0, 0, 2]> : tensor<3xi32>} : () -> tensor<3xi32>
  %a = "tf.SegmentSum"(%x, %dense) : (tensor<3xf32>, tensor<3xi32>) -> tensor<2xf32>
  %b = "tf.SegmentSum"(%x, %gaps) : (tensor<3xf32>, tensor<3xi32>) -> tensor<3xf32>
  return %a, %b : tensor<2xf32>, tensor<3xf32>
}

// CHECK-LABEL: @count_bins(
// CHECK: tf.UnsortedSegmentSum
func.func @count_bins(%x: tensor<5xi32>, %n: tensor<i32>, %w: tensor<0xf32>) -> tensor<?xf32> {
  %a = "tf.Bincount"(%x, %n, %w) : (tensor<5xi32>, tensor<i32>, tensor<0xf32>) -> tensor<?xf32>
  return %a : tensor<?xf32>
}

// CHECK-LABEL: @running_product(
// CHECK: tf.Mul
// CHECK: tf.Mul
// CHECK-NOT: tf.Mul
func.func @running_product(%x: tensor<4xf32>) -> tensor<4xf32> {
  %axis = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %a = "tf.Cumprod"(%x, %axis) : (tensor<4xf32>, tensor<i32>) -> tensor<4xf32>
  return %a : tensor<4xf32>
}

// CHECK-LABEL: @losses(
// CHECK: tf.Sum
// CHECK: tf.LogSoftmax
// CHECK: tf.LogicalAnd
func.func @losses(%x: tensor<2x3xf32>, %l: tensor<2xi32>, %k: tensor<i32>)
    -> (tensor<f32>, tensor<2xf32>, tensor<2xi1>) {
  %a = "tf.L2Loss"(%x) : (tensor<2x3xf32>) -> tensor<f32>
  %b, %unused = "tf.SparseSoftmaxCrossEntropyWithLogits"(%x, %l)
    : (tensor<2x3xf32>, tensor<2xi32>) -> (tensor<2xf32>, tensor<2x3xf32>)
  %c = "tf.InTopKV2"(%x, %l, %k) : (tensor<2x3xf32>, tensor<2xi32>, tensor<i32>) -> tensor<2xi1>
  return %a, %b, %c : tensor<f32>, tensor<2xf32>, tensor<2xi1>
}

// CHECK-LABEL: @rows_with_the_largest_norms(
// CHECK: tf.Sqrt
// CHECK: tf.TopKV2
// CHECK-SAME: tensor<?xi32>)
func.func @rows_with_the_largest_norms(%x: tensor<4x3xf32>, %k: tensor<i32>) -> tensor<?xi64> {
  %axis = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
  %norms = "tf.EuclideanNorm"(%x, %axis) : (tensor<4x3xf32>, tensor<i32>) -> tensor<4xf32>
  %values, %rows = "tf.TopKV2"(%norms, %k)
    : (tensor<4xf32>, tensor<i32>) -> (tensor<?xf32>, tensor<?xi64>)
  return %rows : tensor<?xi64>
}

// A logit of minus infinity in another class must not make the loss a NaN.
// CHECK-LABEL: @loss_with_masked_classes(
// CHECK: %[[TERMS:.*]] = "tf.SelectV2"
// CHECK: "tf.Sum"(%[[TERMS]]
func.func @loss_with_masked_classes(%x: tensor<2x3xf32>, %labels: tensor<2xi32>) -> tensor<2xf32> {
  %loss, %slope = "tf.SparseSoftmaxCrossEntropyWithLogits"(%x, %labels)
    : (tensor<2x3xf32>, tensor<2xi32>) -> (tensor<2xf32>, tensor<2x3xf32>)
  return %loss : tensor<2xf32>
}
