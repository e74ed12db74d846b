// RUN: mini-opt %s -tf-layout-assignment=force-data-format=NCHW --rewrite-log=%t -o %t.first
// RUN: mini-check %s < %t.first
// RUN: mini-opt %t.first -tf-layout-assignment=force-data-format=NHWC --rewrite-log=%t | not grep 'data_format = "NCHW"'
// RUN: test $(grep '^tf-layout-assignment checked' %t | sort -u | wc -l) = 2
// RUN: mini-opt %t.first -tf-layout-optimization=force-data-format=NHWC --rewrite-log=%t | mini-check %s --check-prefix=BACK --implicit-check-not=tf.Transpose
// RUN: grep -q '^tf-layout-optimization checked network' %t
// RUN: mini-opt %s -tf-layout-optimization=force-data-format=NCHW | mini-check %s --check-prefix=FEW --implicit-check-not=tf.Transpose
// RUN: mini-opt %s -tf-layout-assignment | not grep NCHW
// RUN: not mini-opt %s -tf-layout-assignment=force-data-format=HWCN 2>&1 | grep "is NHWC or NCHW, not 'HWCN'"

// BACK: func @network
// CHECK-LABEL: func @network
// CHECK: "tf.Conv2D"{{.*}}data_format = "NCHW", dilations = [1, 1, 1, 2], explicit_paddings = [0, 0, 0, 0, 1, 0, 2, 1]{{.*}}-> tensor<2x4x6x8xf32>
// CHECK: "tf.BiasAdd"{{.*}}"NCHW"
// CHECK: "tf.FusedBatchNormV3"{{.*}}"NCHW"
// CHECK: "tf.DepthwiseConv2dNative"{{.*}}"NCHW"
// CHECK: "tf.MaxPool"{{.*}}ksize = [1, 1, 2, 1]{{.*}}strides = [1, 1, 2, 1]
// CHECK: "tf.AvgPool"{{.*}}ksize = [1, 1, 1, 2]
// FEW-LABEL: func @network
// FEW: "tf.Transpose"(%arg0
// FEW: "tf.Mean"{{.*}}(tensor<2x4x3x4xf32>
func.func @network(%x: tensor<2x6x7x3xf32>, %w: tensor<2x2x3x4xf32>, %b: tensor<4xf32>, %d: tensor<1x2x4x1xf32>) -> tensor<2x4xf32> {
  %0 = "tf.Conv2D"(%x, %w) {padding = "EXPLICIT", explicit_paddings = [0, 0, 1, 0, 2, 1, 0, 0], strides = [1, 1, 1, 1], dilations = [1, 1, 2, 1]} : (tensor<2x6x7x3xf32>, tensor<2x2x3x4xf32>) -> tensor<2x6x8x4xf32>
  %1 = "tf.BiasAdd"(%0, %b) : (tensor<2x6x8x4xf32>, tensor<4xf32>) -> tensor<2x6x8x4xf32>
  %2:6 = "tf.FusedBatchNormV3"(%1, %b, %b, %b, %b) {is_training = true} : (tensor<2x6x8x4xf32>, tensor<4xf32>, tensor<4xf32>, tensor<4xf32>, tensor<4xf32>) -> (tensor<2x6x8x4xf32>, tensor<4xf32>, tensor<4xf32>, tensor<4xf32>, tensor<4xf32>, tensor<*xf32>)
  %3 = "tf.Relu6"(%2#0) : (tensor<2x6x8x4xf32>) -> tensor<2x6x8x4xf32>
  %4 = "tf.DepthwiseConv2dNative"(%3, %d) {padding = "SAME", strides = [1, 1, 1, 1]} : (tensor<2x6x8x4xf32>, tensor<1x2x4x1xf32>) -> tensor<2x6x8x4xf32>
  %5 = "tf.AddV2"(%4, %3) : (tensor<2x6x8x4xf32>, tensor<2x6x8x4xf32>) -> tensor<2x6x8x4xf32>
  %6 = "tf.MaxPool"(%5) {ksize = [1, 2, 1, 1], strides = [1, 2, 1, 1], padding = "VALID"} : (tensor<2x6x8x4xf32>) -> tensor<2x3x8x4xf32>
  %7 = "tf.AvgPool"(%6) {ksize = [1, 1, 2, 1], strides = [1, 1, 2, 1], padding = "VALID"} : (tensor<2x3x8x4xf32>) -> tensor<2x3x4x4xf32>
  %axes = "tf.Const"() {value = dense<[1, -2]> : tensor<2xi32>} : () -> tensor<2xi32>
  %8 = "tf.Mean"(%7, %axes) : (tensor<2x3x4x4xf32>, tensor<2xi32>) -> tensor<2x4xf32>
  return %8 : tensor<2x4xf32>
}

// The sizes of the images follow the format, and those of a filter do not.
// CHECK-LABEL: func @gradients
// CHECK: "tf.DataFormatVecPermute"
// CHECK: "tf.Conv2DBackpropInput"{{.*}}-> tensor<1x2x4x6xf32>
// CHECK-NOT: "tf.DataFormatVecPermute"
// CHECK: "tf.Conv2DBackpropFilter"{{.*}}"NCHW"{{.*}}-> tensor<1x3x2x5xf32>
// FEW-LABEL: func @gradients
// FEW-COUNT-4: "tf.Transpose"
func.func @gradients(%x: tensor<1x4x6x2xf32>, %w: tensor<1x3x2x5xf32>, %g: tensor<1x4x4x5xf32>) -> (tensor<1x4x6x2xf32>, tensor<1x3x2x5xf32>) {
  %images = "tf.Const"() {value = dense<[1, 4, 6, 2]> : tensor<4xi32>} : () -> tensor<4xi32>
  %filter = "tf.Const"() {value = dense<[1, 3, 2, 5]> : tensor<4xi32>} : () -> tensor<4xi32>
  %0 = "tf.Conv2DBackpropInput"(%images, %w, %g) {padding = "VALID", strides = [1, 1, 1, 1]} : (tensor<4xi32>, tensor<1x3x2x5xf32>, tensor<1x4x4x5xf32>) -> tensor<1x4x6x2xf32>
  %1 = "tf.Conv2DBackpropFilter"(%x, %filter, %g) {padding = "VALID", strides = [1, 1, 1, 1]} : (tensor<1x4x6x2xf32>, tensor<4xi32>, tensor<1x4x4x5xf32>) -> tensor<1x3x2x5xf32>
  return %0, %1 : tensor<1x4x6x2xf32>, tensor<1x3x2x5xf32>
}

// CHECK-LABEL: func @no_images
// CHECK-NOT: "tf.Transpose"
func.func @no_images(%x: tensor<2x4xf32>, %y: tensor<*xf32>, %b: tensor<4xf32>) -> (tensor<2x4xf32>, tensor<*xf32>) {
  %0 = "tf.BiasAdd"(%x, %b) : (tensor<2x4xf32>, tensor<4xf32>) -> tensor<2x4xf32>
  %1 = "tf.BiasAdd"(%y, %b) : (tensor<*xf32>, tensor<4xf32>) -> tensor<*xf32>
  return %0, %1 : tensor<2x4xf32>, tensor<*xf32>
}
