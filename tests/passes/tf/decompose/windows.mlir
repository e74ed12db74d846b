// Convolutions, poolings and image ops that the kernels lack.
// RUN: mini-opt %s -tfl-decompose-tf | mini-check %s

// CHECK-LABEL: @channels_first(
// CHECK: data_format = "NHWC"
// CHECK-SAME: strides = [1, 2, 3, 1]
// CHECK: tf.AddV2
// CHECK-SAME: tensor<4x1x1xf32>
func.func @channels_first(%x: tensor<1x3x6x7xf32>, %f: tensor<1x1x3x4xf32>, %b: tensor<4xf32>)
    -> tensor<1x4x3x3xf32> {
  %a = "tf.Conv2D"(%x, %f) {data_format = "NCHW", padding = "SAME", strides = [1, 1, 2, 3]}
    : (tensor<1x3x6x7xf32>, tensor<1x1x3x4xf32>) -> tensor<1x4x3x3xf32>
  %c = "tf.BiasAdd"(%a, %b) {data_format = "NCHW"}
    : (tensor<1x4x3x3xf32>, tensor<4xf32>) -> tensor<1x4x3x3xf32>
  return %c : tensor<1x4x3x3xf32>
}

// CHECK-LABEL: @batch_norm_channels_first(
// CHECK: tf.Rsqrt
// CHECK: tensor<3x1x1xf32>
func.func @batch_norm_channels_first(%x: tensor<2x3x3x3xf32>, %v: tensor<3xf32>)
    -> tensor<2x3x3x3xf32> {
  %a, %unused1, %unused2, %unused3, %unused4 = "tf.FusedBatchNorm"(%x, %v, %v, %v, %v) {data_format = "NCHW", is_training = false}
    : (tensor<2x3x3x3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>) -> (tensor<2x3x3x3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>)
  return %a : tensor<2x3x3x3xf32>
}

// CHECK-LABEL: @max_pool_of_channels(
// CHECK: "tf.Max"
// CHECK-SAME: tensor<1x2x2x2x3xf32>
func.func @max_pool_of_channels(%x: tensor<1x2x2x6xf32>) -> tensor<1x2x2x2xf32> {
  %k = "tf.Const"() {value = dense<[1, 1, 1, 3]> : tensor<4xi32>} : () -> tensor<4xi32>
  %a = "tf.MaxPoolV2"(%x, %k, %k) {padding = "VALID"}
    : (tensor<1x2x2x6xf32>, tensor<4xi32>, tensor<4xi32>) -> tensor<1x2x2x2xf32>
  return %a : tensor<1x2x2x2xf32>
}

// CHECK-LABEL: @padded_max_pool(
// CHECK: -3.40282347E+38
// CHECK: tf.PadV2
// CHECK: padding = "VALID"
func.func @padded_max_pool(%x: tensor<1x3x3x1xf32>) -> tensor<1x3x3x1xf32> {
  %a = "tf.MaxPool"(%x) {ksize = [1, 2, 2, 1], explicit_paddings = [0, 0, 1, 0, 0, 1, 0, 0], padding = "EXPLICIT", strides = [1, 1, 1, 1]}
    : (tensor<1x3x3x1xf32>) -> tensor<1x3x3x1xf32>
  return %a : tensor<1x3x3x1xf32>
}

// CHECK-LABEL: @pool_3d(
// CHECK: ksize = [1, 2, 2, 1]
// CHECK: ksize = [1, 3, 1, 1]
func.func @pool_3d(%x: tensor<1x4x4x4x2xf32>) -> tensor<1x2x2x2x2xf32> {
  %a = "tf.AvgPool3D"(%x) {ksize = [1, 3, 2, 2, 1], padding = "VALID", strides = [1, 1, 2, 2, 1]}
    : (tensor<1x4x4x4x2xf32>) -> tensor<1x2x2x2x2xf32>
  return %a : tensor<1x2x2x2x2xf32>
}

// CHECK-LABEL: @groups(
// CHECK: tf.Conv3D
// CHECK: tf.Conv3D
// CHECK: tf.ConcatV2
func.func @groups(%x: tensor<1x2x2x2x4xf32>, %f: tensor<1x1x1x2x6xf32>) -> tensor<1x2x2x2x6xf32> {
  %a = "tf.Conv3D"(%x, %f) {padding = "SAME", strides = [1, 1, 1, 1, 1]}
    : (tensor<1x2x2x2x4xf32>, tensor<1x1x1x2x6xf32>) -> tensor<1x2x2x2x6xf32>
  return %a : tensor<1x2x2x2x6xf32>
}

// CHECK-LABEL: @dilated_transposed(
// CHECK: dilations = [1, 1, 1, 1]
// CHECK-SAME: (tensor<4xi32>, tensor<3x3x1x1xf32>
func.func @dilated_transposed(%x: tensor<1x3x3x1xf32>, %f: tensor<2x2x1x1xf32>)
    -> tensor<1x5x5x1xf32> {
  %s = "tf.Const"() {value = dense<5> : tensor<2xi32>} : () -> tensor<2xi32>
  %a = "tf.Conv2DBackpropInput"(%s, %f, %x) {dilations = [1, 2, 2, 1], padding = "VALID", strides = [1, 1, 1, 1]}
    : (tensor<2xi32>, tensor<2x2x1x1xf32>, tensor<1x3x3x1xf32>) -> tensor<1x5x5x1xf32>
  return %a : tensor<1x5x5x1xf32>
}

// CHECK-LABEL: @padded_depthwise_transposed(
// CHECK: "tf.Conv2DBackpropInput"
// CHECK-SAME: tensor<2x2x2x2xf32>
// CHECK-SAME: tensor<1x4x4x2xf32>
// CHECK: tf.Slice
func.func @padded_depthwise_transposed(%x: tensor<1x3x3x2xf32>, %f: tensor<2x2x2x1xf32>)
    -> tensor<1x3x3x2xf32> {
  %s = "tf.Const"() {value = dense<[1, 3, 3, 2]> : tensor<4xi32>} : () -> tensor<4xi32>
  %a = "tf.DepthwiseConv2dNativeBackpropInput"(%s, %f, %x) {explicit_paddings = [0, 0, 1, 0, 0, 1, 0, 0], padding = "EXPLICIT", strides = [1, 1, 1, 1]}
    : (tensor<4xi32>, tensor<2x2x2x1xf32>, tensor<1x3x3x2xf32>) -> tensor<1x3x3x2xf32>
  return %a : tensor<1x3x3x2xf32>
}

// CHECK-LABEL: @patches(
// CHECK: dense<[0, 1, 1, 2]>
// CHECK: tf.GatherV2
// CHECK: tf.Transpose
func.func @patches(%x: tensor<1x3x3x1xf32>) -> tensor<1x2x2x4xf32> {
  %a = "tf.ExtractImagePatches"(%x) {ksizes = [1, 2, 2, 1], rates = [1, 1, 1, 1], padding = "VALID", strides = [1, 1, 1, 1]}
    : (tensor<1x3x3x1xf32>) -> tensor<1x2x2x4xf32>
  return %a : tensor<1x2x2x4xf32>
}

// CHECK-LABEL: @resize_bytes(
// CHECK: tf.Cast
// CHECK: tf.ResizeBilinear
func.func @resize_bytes(%x: tensor<1x2x2x1xui8>, %s: tensor<2xi32>) -> tensor<1x?x?x1xf32> {
  %a = "tf.ResizeBilinear"(%x, %s) : (tensor<1x2x2x1xui8>, tensor<2xi32>) -> tensor<1x?x?x1xf32>
  return %a : tensor<1x?x?x1xf32>
}

// CHECK-LABEL: @resize_by_area(
// CHECK: dense<5.000000e-01>
// CHECK: tf.BatchMatMulV2
func.func @resize_by_area(%x: tensor<1x2x2x1xf32>) -> tensor<1x1x1x1xf32> {
  %s = "tf.Const"() {value = dense<1> : tensor<2xi32>} : () -> tensor<2xi32>
  %a = "tf.ResizeArea"(%x, %s) : (tensor<1x2x2x1xf32>, tensor<2xi32>) -> tensor<1x1x1x1xf32>
  return %a : tensor<1x1x1x1xf32>
}

// CHECK-LABEL: @crops(
// CHECK: tf.GatherV2
// CHECK-NOT: tf.GatherV2
// CHECK: tf.SelectV2
func.func @crops(%x: tensor<1x4x4x1xf32>, %b: tensor<2x4xf32>, %i: tensor<2xi32>)
    -> tensor<2x2x2x1xf32> {
  %s = "tf.Const"() {value = dense<2> : tensor<2xi32>} : () -> tensor<2xi32>
  %a = "tf.CropAndResize"(%x, %b, %i, %s) {method = "nearest"}
    : (tensor<1x4x4x1xf32>, tensor<2x4xf32>, tensor<2xi32>, tensor<2xi32>) -> tensor<2x2x2x1xf32>
  return %a : tensor<2x2x2x1xf32>
}

// CHECK-LABEL: @colours(
// CHECK: tf.Mean
// CHECK: tf.Split
// CHECK: tf.Floor
func.func @colours(%x: tensor<1x2x2x3xf32>, %d: tensor<f32>) -> tensor<1x2x2x3xf32> {
  %a = "tf.AdjustContrastv2"(%x, %d) : (tensor<1x2x2x3xf32>, tensor<f32>) -> tensor<1x2x2x3xf32>
  %b = "tf.AdjustHue"(%a, %d) : (tensor<1x2x2x3xf32>, tensor<f32>) -> tensor<1x2x2x3xf32>
  return %b : tensor<1x2x2x3xf32>
}

// CHECK-LABEL: @convolution_of_any_rank(
// CHECK: tf.Conv2D
func.func @convolution_of_any_rank(%x: tensor<1x4x4x1xf32>, %f: tensor<1x1x1x2xf32>)
    -> tensor<1x4x4x2xf32> {
  %a = "tf.Conv"(%x, %f) {padding = "VALID", strides = [1, 1, 1, 1]}
    : (tensor<1x4x4x1xf32>, tensor<1x1x1x2xf32>) -> tensor<1x4x4x2xf32>
  return %a : tensor<1x4x4x2xf32>
}
