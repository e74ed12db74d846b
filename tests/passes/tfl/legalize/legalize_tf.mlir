// Each way in which a tf op becomes a builtin one, and where it must not.
// RUN: mini-opt %s -tfl-legalize-tf | mini-check %s

// CHECK-LABEL: @one_to_one(
// CHECK: tfl.tanh
// CHECK: tfl.cast
// CHECK: "tfl.sum"
// CHECK-SAME: keep_dims = false
func.func @one_to_one(%x: tensor<2x3xf32>, %axes: tensor<1xi64>) -> tensor<?xf32> {
  %a = "tf.Tanh"(%x) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %b = "tf.Sum"(%a, %axes) : (tensor<2x3xf32>, tensor<1xi64>) -> tensor<?xf32>
  return %b : tensor<?xf32>
}

// CHECK-LABEL: @unsupported_type(
// CHECK: "tf.Mul"
func.func @unsupported_type(%x: tensor<2xf64>) -> tensor<2xf64> {
  %a = "tf.Mul"(%x, %x) : (tensor<2xf64>, tensor<2xf64>) -> tensor<2xf64>
  return %a : tensor<2xf64>
}

// CHECK-LABEL: @assertion(
// CHECK-NOT: Assert
// CHECK: tfl.neg
func.func @assertion(%x: tensor<2xf32>, %c: tensor<i1>) -> tensor<2xf32> {
  "tf.Assert"(%c, %x) : (tensor<i1>, tensor<2xf32>) -> ()
  %a = "tf.Neg"(%x) : (tensor<2xf32>) -> tensor<2xf32>
  return %a : tensor<2xf32>
}

// CHECK-LABEL: @join_and_split(
// CHECK: num_splits = 2
// CHECK: "tfl.concatenation"
// CHECK-SAME: axis = 1
// CHECK: values_count = 2
// CHECK: axis = 1 : i32, num = 2
func.func @join_and_split(%x: tensor<2x4xf32>) -> (tensor<2x4xf32>, tensor<2x4xf32>) {
  %one = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
  %sizes = "tf.Const"() {value = dense<[1, 3]> : tensor<2xi64>} : () -> tensor<2xi64>
  %a, %b = "tf.SplitV"(%x, %sizes, %one)
    : (tensor<2x4xf32>, tensor<2xi64>, tensor<i32>) -> (tensor<2x1xf32>, tensor<2x3xf32>)
  %c = "tf.ConcatV2"(%b, %a, %one)
    : (tensor<2x3xf32>, tensor<2x1xf32>, tensor<i32>) -> tensor<2x4xf32>
  %d = "tf.Pack"(%c, %x) : (tensor<2x4xf32>, tensor<2x4xf32>) -> tensor<2x2x4xf32>
  %e, %f = "tf.Unpack"(%d) {axis = 1 : i64}
    : (tensor<2x2x4xf32>) -> (tensor<2x4xf32>, tensor<2x4xf32>)
  return %e, %f : tensor<2x4xf32>, tensor<2x4xf32>
}

// CHECK-LABEL: @slice_to_largest_index(
// CHECK: dense<2147483647>
// CHECK: tfl.strided_slice
func.func @slice_to_largest_index(%x: tensor<5xf32>) -> tensor<4xf32> {
  %one = "tf.Const"() {value = dense<1> : tensor<1xi64>} : () -> tensor<1xi64>
  %end = "tf.Const"() {value = dense<9223372036854775807> : tensor<1xi64>} : () -> tensor<1xi64>
  %a = "tf.StridedSlice"(%x, %one, %end, %one)
    : (tensor<5xf32>, tensor<1xi64>, tensor<1xi64>, tensor<1xi64>) -> tensor<4xf32>
  return %a : tensor<4xf32>
}

// CHECK-LABEL: @indexing(
// CHECK: axis = 1 : i32, batch_dims = 0
// CHECK: tfl.scatter_nd
// CHECK-SAME: (tensor<2x1xi32>, tensor<2x3xf32>, tensor<2xi32>)
// CHECK: tfl.dynamic_update_slice
func.func @indexing(%x: tensor<4x3xf32>, %i: tensor<2x1xi64>, %u: tensor<2x3xf32>, %s: tensor<2xi64>, %at: tensor<2xi32>)
    -> (tensor<4x2x1xf32>, tensor<4x3xf32>, tensor<4x3xf32>) {
  %one = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
  %a = "tf.GatherV2"(%x, %i, %one)
    : (tensor<4x3xf32>, tensor<2x1xi64>, tensor<i32>) -> tensor<4x2x1xf32>
  %b = "tf.ScatterNd"(%i, %u, %s)
    : (tensor<2x1xi64>, tensor<2x3xf32>, tensor<2xi64>) -> tensor<4x3xf32>
  %c = "tf.XlaDynamicUpdateSlice"(%x, %u, %at)
    : (tensor<4x3xf32>, tensor<2x3xf32>, tensor<2xi32>) -> tensor<4x3xf32>
  return %a, %b, %c : tensor<4x2x1xf32>, tensor<4x3xf32>, tensor<4x3xf32>
}

// CHECK-LABEL: @layout(
// CHECK: block_size = 2 : i32
// CHECK: mirror_pad_attr SYMMETRIC
func.func @layout(%x: tensor<1x2x2x4xf32>, %p: tensor<4x2xi32>) -> tensor<?x?x?x?xf32> {
  %a = "tf.DepthToSpace"(%x) {block_size = 2 : i64} : (tensor<1x2x2x4xf32>) -> tensor<1x4x4x1xf32>
  %b = "tf.MirrorPad"(%a, %p) {mode = "SYMMETRIC"}
    : (tensor<1x4x4x1xf32>, tensor<4x2xi32>) -> tensor<?x?x?x?xf32>
  return %b : tensor<?x?x?x?xf32>
}

// CHECK-LABEL: @diagonals(
// CHECK: tfl.matrix_diag
// CHECK: tfl.matrix_set_diag
// CHECK: "tf.MatrixDiagV3"
func.func @diagonals(%x: tensor<3xf32>) -> (tensor<3x3xf32>, tensor<3x3xf32>) {
  %k = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %any = "tf.Const"() {value = dense<-1> : tensor<i32>} : () -> tensor<i32>
  %zero = "tf.Const"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>
  %one = "tf.Const"() {value = dense<1.0> : tensor<f32>} : () -> tensor<f32>
  %a = "tf.MatrixDiagV3"(%x, %k, %any, %any, %zero)
    : (tensor<3xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<f32>) -> tensor<3x3xf32>
  %b = "tf.MatrixSetDiagV3"(%a, %x, %k)
    : (tensor<3x3xf32>, tensor<3xf32>, tensor<i32>) -> tensor<3x3xf32>
  %c = "tf.MatrixDiagV3"(%x, %k, %any, %any, %one)
    : (tensor<3xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<f32>) -> tensor<3x3xf32>
  return %b, %c : tensor<3x3xf32>, tensor<3x3xf32>
}

// CHECK-LABEL: @selects(
// CHECK: "tfl.select"
// CHECK: "tfl.select_v2"
func.func @selects(%c: tensor<3xi1>, %x: tensor<3xf32>, %y: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %a = "tf.SelectV2"(%c, %x, %x) : (tensor<3xi1>, tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  %b = "tf.SelectV2"(%c, %a, %y)
    : (tensor<3xi1>, tensor<3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %b : tensor<2x3xf32>
}

// CHECK-LABEL: @unpadded_suppression(
// CHECK: tfl.non_max_suppression_v4
// CHECK: tfl.slice
func.func @unpadded_suppression(%b: tensor<6x4xf32>, %s: tensor<6xf32>, %n: tensor<i32>, %t: tensor<f32>)
    -> (tensor<?xi32>, tensor<i32>) attributes {skips_number_check} {
  %i, %count = "tf.NonMaxSuppressionV4"(%b, %s, %n, %t, %t)
    : (tensor<6x4xf32>, tensor<6xf32>, tensor<i32>, tensor<f32>, tensor<f32>) -> (tensor<?xi32>, tensor<i32>)
  return %i, %count : tensor<?xi32>, tensor<i32>
}

// CHECK-LABEL: @approximate_top_k(
// CHECK: tfl.topk_v2
func.func @approximate_top_k(%x: tensor<2x8xf32>) -> (tensor<2x3xf32>, tensor<2x3xi32>) {
  %v, %i = "tf.ApproxTopK"(%x) {k = 3 : i64}
    : (tensor<2x8xf32>) -> (tensor<2x3xf32>, tensor<2x3xi32>)
  return %v, %i : tensor<2x3xf32>, tensor<2x3xi32>
}

// CHECK-LABEL: @integer_relu6(
// CHECK: tfl.maximum
// CHECK: tfl.minimum
func.func @integer_relu6(%x: tensor<3xi32>) -> tensor<3xi32> {
  %a = "tf.Relu6"(%x) : (tensor<3xi32>) -> tensor<3xi32>
  return %a : tensor<3xi32>
}

// CHECK-LABEL: @softplus_cannot_overflow(
// CHECK: tfl.abs
// CHECK: tfl.neg
// CHECK: tfl.exp
// CHECK: tfl.log
// CHECK: tfl.relu
func.func @softplus_cannot_overflow(%x: tensor<3xf32>) -> tensor<3xf32> {
  %a = "tf.Softplus"(%x) : (tensor<3xf32>) -> tensor<3xf32>
  return %a : tensor<3xf32>
}

// CHECK-LABEL: @activations(
// CHECK-NOT: "tf.
// CHECK: radius = 5
// CHECK: beta = 1.0
func.func @activations(%x: tensor<1x2x2x3xf32>, %b: tensor<3xf32>) -> tensor<1x2x2x3xf32> {
  %a = "tf.BiasAdd"(%x, %b) : (tensor<1x2x2x3xf32>, tensor<3xf32>) -> tensor<1x2x2x3xf32>
  %c = "tf.Softsign"(%a) : (tensor<1x2x2x3xf32>) -> tensor<1x2x2x3xf32>
  %d = "tf.Reciprocal"(%c) : (tensor<1x2x2x3xf32>) -> tensor<1x2x2x3xf32>
  %e = "tf.SigmoidGrad"(%d, %x)
    : (tensor<1x2x2x3xf32>, tensor<1x2x2x3xf32>) -> tensor<1x2x2x3xf32>
  %f = "tf.LRN"(%e) : (tensor<1x2x2x3xf32>) -> tensor<1x2x2x3xf32>
  %g = "tf.Softmax"(%f) : (tensor<1x2x2x3xf32>) -> tensor<1x2x2x3xf32>
  return %g : tensor<1x2x2x3xf32>
}

// CHECK-LABEL: @bias_along_second_axis(
// CHECK: "tf.BiasAdd"
func.func @bias_along_second_axis(%x: tensor<1x3x3x3xf32>, %b: tensor<3xf32>)
    -> tensor<1x3x3x3xf32> {
  %a = "tf.BiasAdd"(%x, %b) {data_format = "NCHW"}
    : (tensor<1x3x3x3xf32>, tensor<3xf32>) -> tensor<1x3x3x3xf32>
  return %a : tensor<1x3x3x3xf32>
}

// CHECK-LABEL: @products(
// CHECK: tfl.transpose
// CHECK: keep_num_dims = false
// CHECK: tfl.batch_matmul
// CHECK: keep_num_dims = true
func.func @products(%x: tensor<2x3xf32>, %y: tensor<3x4xf32>, %z: tensor<5x4x2xf32>)
    -> tensor<5x4x6xf32> {
  %w = "tf.Const"() {value = dense<0.5> : tensor<4x6xf32>} : () -> tensor<4x6xf32>
  %a = "tf.MatMul"(%x, %y) : (tensor<2x3xf32>, tensor<3x4xf32>) -> tensor<2x4xf32>
  %b = "tf.BatchMatMulV2"(%z, %a) : (tensor<5x4x2xf32>, tensor<2x4xf32>) -> tensor<5x4x4xf32>
  %c = "tf.BatchMatMulV2"(%b, %w) : (tensor<5x4x4xf32>, tensor<4x6xf32>) -> tensor<5x4x6xf32>
  return %c : tensor<5x4x6xf32>
}

// CHECK-LABEL: @pool(
// CHECK: tfl.transpose
// CHECK: filter_height = 2 : i32, filter_width = 3
// CHECK-SAME: tensor<1x3x4x3xf32>
// CHECK: tfl.transpose
func.func @pool(%x: tensor<1x3x4x6xf32>) -> tensor<1x3x3x4xf32> {
  %a = "tf.MaxPool"(%x) {data_format = "NCHW", ksize = [1, 1, 2, 3], padding = "VALID", strides = [1, 1, 1, 1]}
    : (tensor<1x3x4x6xf32>) -> tensor<1x3x3x4xf32>
  return %a : tensor<1x3x3x4xf32>
}

// CHECK-LABEL: @convolutions(
// CHECK: dense<[2, 0, 1, 3]>
// CHECK: tfl.transpose_conv
// CHECK: tfl.conv_3d
// CHECK-SAME: stride_d = 2
func.func @convolutions(%s: tensor<4xi32>, %f: tensor<2x2x5x3xf32>, %x: tensor<1x4x4x3xf32>, %v: tensor<1x4x4x4x2xf32>, %g: tensor<1x1x1x2x3xf32>)
    -> (tensor<1x5x5x5xf32>, tensor<1x2x4x4x3xf32>) {
  %a = "tf.Conv2DBackpropInput"(%s, %f, %x) {padding = "VALID", strides = [1, 1, 1, 1]}
    : (tensor<4xi32>, tensor<2x2x5x3xf32>, tensor<1x4x4x3xf32>) -> tensor<1x5x5x5xf32>
  %b = "tf.Conv3D"(%v, %g) {padding = "SAME", strides = [1, 2, 1, 1, 1]}
    : (tensor<1x4x4x4x2xf32>, tensor<1x1x1x2x3xf32>) -> tensor<1x2x4x4x3xf32>
  return %a, %b : tensor<1x5x5x5xf32>, tensor<1x2x4x4x3xf32>
}

// CHECK-LABEL: @hinted_rnn(
// CHECK: tfl.unidirectional_sequence_rnn
func.func @hinted_rnn(%x: tensor<5x1x3xf32>, %w: tensor<4x3xf32>, %r: tensor<4x4xf32>, %b: tensor<4xf32>, %h: tensor<1x4xf32>)
    -> tensor<5x1x4xf32> {
  %unused, %y = "tf.UnidirectionalSequenceRnn"(%x, %w, %r, %b, %h) {_tflite_input_indices = [0, 1, 2, 3, 4]}
    : (tensor<5x1x3xf32>, tensor<4x3xf32>, tensor<4x4xf32>, tensor<4xf32>, tensor<1x4xf32>) -> (tensor<1x4xf32>, tensor<5x1x4xf32>)
  return %y : tensor<5x1x4xf32>
}

// CHECK-LABEL: @fake_quant(
// CHECK: u8:f32, 1.000000e+00:2
// CHECK: tfl.dequantize
// CHECK: "tf.FakeQuantWithMinMaxArgs"
func.func @fake_quant(%x: tensor<3xf32>) -> tensor<3xf32> {
  %a = "tf.FakeQuantWithMinMaxArgs"(%x) {min = -2.0 : f32, max = 253.0 : f32}
    : (tensor<3xf32>) -> tensor<3xf32>
  %b = "tf.FakeQuantWithMinMaxArgs"(%a) {num_bits = 5 : i64} : (tensor<3xf32>) -> tensor<3xf32>
  return %b : tensor<3xf32>
}

// CHECK-LABEL: @broadcast_past_the_limit(
// CHECK: tfl.broadcast_to
// CHECK: tfl.broadcast_to
// CHECK: tfl.pow
func.func @broadcast_past_the_limit(%x: tensor<2x1x2x1x2xf32>, %y: tensor<3xf32>)
    -> tensor<2x1x2x3x2xf32> {
  %z = "tf.Const"() {value = dense<2.0> : tensor<3x1xf32>} : () -> tensor<3x1xf32>
  %a = "tf.Pow"(%x, %z) : (tensor<2x1x2x1x2xf32>, tensor<3x1xf32>) -> tensor<2x1x2x3x2xf32>
  return %a : tensor<2x1x2x3x2xf32>
}

// CHECK-LABEL: @transform_lengths(
// CHECK: tfl.rfft2d
// CHECK: "tf.RFFT2D"
func.func @transform_lengths(%x: tensor<4x4xf32>)
    -> (tensor<4x3xcomplex<f32>>, tensor<3x2xcomplex<f32>>) {
  %four = "tf.Const"() {value = dense<4> : tensor<2xi32>} : () -> tensor<2xi32>
  %three = "tf.Const"() {value = dense<3> : tensor<2xi32>} : () -> tensor<2xi32>
  %a = "tf.RFFT2D"(%x, %four) : (tensor<4x4xf32>, tensor<2xi32>) -> tensor<4x3xcomplex<f32>>
  %b = "tf.RFFT2D"(%x, %three) : (tensor<4x4xf32>, tensor<2xi32>) -> tensor<3x2xcomplex<f32>>
  return %a, %b : tensor<4x3xcomplex<f32>>, tensor<3x2xcomplex<f32>>
}

// CHECK-LABEL: @dropped_axis_has_no_begin_mask(
// CHECK: begin_mask = 2 : i32
func.func @dropped_axis_has_no_begin_mask(%x: tensor<4x3xf32>, %i: tensor<2xi32>) -> tensor<3xf32> {
  %ones = arith.constant dense<1> : tensor<2xi32>
  %a = "tf.StridedSlice"(%x, %i, %i, %ones) {begin_mask = 3, end_mask = 3, shrink_axis_mask = 1}
    : (tensor<4x3xf32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<3xf32>
  return %a : tensor<3xf32>
}
