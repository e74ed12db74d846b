// Convolutions, batch norms and slices on their way to builtin ops.
// RUN: mini-opt %s -tfl-prepare-tf | mini-check %s

// CHECK-LABEL: @convolution(
// CHECK-NOT: Identity
// CHECK: "tfl.conv_2d"
// CHECK-SAME: tensor<6x3x2x2xf32>, tensor<6xf32>
func.func @convolution(%x: tensor<1x5x5x4xf32>, %f: tensor<3x2x2x6xf32>) -> tensor<1x3x4x6xf32> {
  %a = "tf.Identity"(%x) : (tensor<1x5x5x4xf32>) -> tensor<1x5x5x4xf32>
  %b = "tf.Conv2D"(%a, %f) {padding = "VALID", strides = [1, 1, 1, 1]}
    : (tensor<1x5x5x4xf32>, tensor<3x2x2x6xf32>) -> tensor<1x3x4x6xf32>
  return %b : tensor<1x3x4x6xf32>
}

// CHECK-LABEL: @depthwise(
// CHECK: depth_multiplier = 2
// CHECK-SAME: tensor<1x3x3x8xf32>, tensor<8xf32>
func.func @depthwise(%x: tensor<1x5x5x4xf32>) -> tensor<1x3x3x8xf32> {
  %f = "tf.Const"() {value = dense<1.0> : tensor<3x3x4x2xf32>} : () -> tensor<3x3x4x2xf32>
  %a = "tf.DepthwiseConv2dNative"(%x, %f) {padding = "VALID", strides = [1, 1, 1, 1]}
    : (tensor<1x5x5x4xf32>, tensor<3x3x4x2xf32>) -> tensor<1x3x3x8xf32>
  return %a : tensor<1x3x3x8xf32>
}

// CHECK-LABEL: @batch_norm(
// CHECK-NOT: tf.Mean
// CHECK: tf.Rsqrt
// CHECK-NOT: FusedBatchNorm
func.func @batch_norm(%x: tensor<2x3x3x3xf32>, %v: tensor<3xf32>) -> tensor<2x3x3x3xf32> {
  %a, %unused1, %unused2, %unused3, %unused4 = "tf.FusedBatchNorm"(%x, %v, %v, %v, %v) {is_training = false}
    : (tensor<2x3x3x3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>) -> (tensor<2x3x3x3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>)
  return %a : tensor<2x3x3x3xf32>
}

// CHECK-LABEL: @batch_norm_on_batch_statistics(
// CHECK: tf.Mean
// CHECK: tf.SquaredDifference
// CHECK: tf.Rsqrt
func.func @batch_norm_on_batch_statistics(%x: tensor<2x3x3x3xf32>, %v: tensor<3xf32>)
    -> tensor<2x3x3x3xf32> {
  %a, %unused1, %unused2, %unused3, %unused4 = "tf.FusedBatchNorm"(%x, %v, %v, %v, %v) {is_training = true}
    : (tensor<2x3x3x3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>) -> (tensor<2x3x3x3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>)
  return %a : tensor<2x3x3x3xf32>
}

// CHECK-LABEL: @global_batch_norm(
// CHECK: tf.Rsqrt
func.func @global_batch_norm(%x: tensor<1x2x2x3xf32>, %v: tensor<3xf32>) -> tensor<1x2x2x3xf32> {
  %a = "tf.BatchNormWithGlobalNormalization"(%x, %v, %v, %v, %v) {scale_after_normalization = true, variance_epsilon = 0.5 : f32}
    : (tensor<1x2x2x3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>) -> tensor<1x2x2x3xf32>
  return %a : tensor<1x2x2x3xf32>
}

// CHECK-LABEL: @ellipsis_and_new_axis(
// CHECK: tensor<2x3x1x4xf32>
// CHECK: begin_mask = 7 : i64, ellipsis_mask = 0
// CHECK-SAME: shrink_axis_mask = 8
func.func @ellipsis_and_new_axis(%x: tensor<2x3x4xf32>) -> tensor<2x3x1xf32> {
  %begin = "tf.Const"() {value = dense<[0, 0, 1]> : tensor<3xi32>} : () -> tensor<3xi32>
  %one = "tf.Const"() {value = dense<1> : tensor<3xi32>} : () -> tensor<3xi32>
  %a = "tf.StridedSlice"(%x, %begin, %one, %one) {ellipsis_mask = 1 : i64, new_axis_mask = 2 : i64, shrink_axis_mask = 4 : i64}
    : (tensor<2x3x4xf32>, tensor<3xi32>, tensor<3xi32>, tensor<3xi32>) -> tensor<2x3x1xf32>
  return %a : tensor<2x3x1xf32>
}

// CHECK-LABEL: @transposes(
// CHECK: dense<[2, 0, 1]>
// CHECK: tf.Transpose
// CHECK-NOT: tf.Transpose
func.func @transposes(%x: tensor<2x3x4xf32>) -> tensor<4x2x3xf32> {
  %p = "tf.Const"() {value = dense<[1, 2, 0]> : tensor<3xi32>} : () -> tensor<3xi32>
  %a = "tf.Transpose"(%x, %p) : (tensor<2x3x4xf32>, tensor<3xi32>) -> tensor<3x4x2xf32>
  %b = "tf.Transpose"(%a, %p) : (tensor<3x4x2xf32>, tensor<3xi32>) -> tensor<4x2x3xf32>
  return %b : tensor<4x2x3xf32>
}

// CHECK-LABEL: @matmul(
// CHECK: tf.Transpose
// CHECK: transpose_b = true
func.func @matmul(%x: tensor<2x3xf32>, %y: tensor<3x4xf32>) -> tensor<2x4xf32> {
  %a = "tf.MatMul"(%x, %y) : (tensor<2x3xf32>, tensor<3x4xf32>) -> tensor<2x4xf32>
  return %a : tensor<2x4xf32>
}

// CHECK-LABEL: @rfft(
// CHECK: tf.RFFT2D
// CHECK-SAME: tensor<2x1x5xcomplex<f32>>
func.func @rfft(%x: tensor<2x8xf32>, %n: tensor<1xi32>) -> tensor<2x5xcomplex<f32>> {
  %a = "tf.RFFT"(%x, %n) : (tensor<2x8xf32>, tensor<1xi32>) -> tensor<2x5xcomplex<f32>>
  return %a : tensor<2x5xcomplex<f32>>
}

// CHECK-LABEL: @scatter_add(
// CHECK: tf.TensorScatterUpdate
// CHECK: tf.TensorScatterAdd
func.func @scatter_add(%x: tensor<5xf32>, %i: tensor<1x1xi32>, %u: tensor<1xf32>, %j: tensor<2x1xi32>, %v: tensor<2xf32>)
    -> tensor<5xf32> {
  %a = "tf.TensorScatterAdd"(%x, %i, %u)
    : (tensor<5xf32>, tensor<1x1xi32>, tensor<1xf32>) -> tensor<5xf32>
  %b = "tf.TensorScatterAdd"(%a, %j, %v)
    : (tensor<5xf32>, tensor<2x1xi32>, tensor<2xf32>) -> tensor<5xf32>
  return %b : tensor<5xf32>
}

// CHECK-LABEL: @unsigned_sum(
// CHECK: tf.AddV2
// CHECK-SAME: tensor<2xi32>
func.func @unsigned_sum(%x: tensor<2xui32>) -> tensor<2xui32> {
  %a = "tf.AddV2"(%x, %x) : (tensor<2xui32>, tensor<2xui32>) -> tensor<2xui32>
  return %a : tensor<2xui32>
}

// CHECK-LABEL: @quantized_pair(
// CHECK: tf.Transpose
// CHECK: tfl.quantize
// CHECK-SAME: tensor<3x2x!quant.uniform<i8:f32:0,
func.func @quantized_pair(%x: tensor<2x3xf32>) -> tensor<3x2xf32> {
  %p = "tf.Const"() {value = dense<[1, 0]> : tensor<2xi32>} : () -> tensor<2xi32>
  %q = "tfl.quantize"(%x) {qtype = tensor<2x3x!quant.uniform<i8:f32:1, {1.0, 2.0, 3.0}>>}
    : (tensor<2x3xf32>) -> tensor<2x3x!quant.uniform<i8:f32:1, {1.0, 2.0, 3.0}>>
  %d = "tfl.dequantize"(%q)
    : (tensor<2x3x!quant.uniform<i8:f32:1, {1.0, 2.0, 3.0}>>) -> tensor<2x3xf32>
  %a = "tf.Transpose"(%d, %p) : (tensor<2x3xf32>, tensor<2xi32>) -> tensor<3x2xf32>
  return %a : tensor<3x2xf32>
}

// CHECK-LABEL: @reshaped_pair(
// CHECK: tf.Reshape
// CHECK: tfl.quantize
func.func @reshaped_pair(%x: tensor<2x3xf32>) -> tensor<6xf32> {
  %s = "tf.Const"() {value = dense<6> : tensor<1xi32>} : () -> tensor<1xi32>
  %q = "tfl.quantize"(%x) {qtype = tensor<2x3x!quant.uniform<i8:f32, 0.1>>}
    : (tensor<2x3xf32>) -> tensor<2x3x!quant.uniform<i8:f32, 0.1>>
  %d = "tfl.dequantize"(%q) : (tensor<2x3x!quant.uniform<i8:f32, 0.1>>) -> tensor<2x3xf32>
  %a = "tf.Reshape"(%d, %s) : (tensor<2x3xf32>, tensor<1xi32>) -> tensor<6xf32>
  return %a : tensor<6xf32>
}
