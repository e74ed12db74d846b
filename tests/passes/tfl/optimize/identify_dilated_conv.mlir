// The padding of a dilated convolution follows from the paddings and the crops.
// RUN: mini-opt %s -tfl-identify-dilated-conv | mini-check %s

// CHECK-LABEL: @same(
// CHECK-NOT: tf.Pad
// CHECK: dilations = [1, 2, 2, 1], padding = "SAME"
func.func @same(%x: tensor<1x8x8x2xf32>, %f: tensor<3x3x2x2xf32>) -> tensor<1x8x8x2xf32> {
  %block = "tf.Const"() {value = dense<2> : tensor<2xi32>} : () -> tensor<2xi32>
  %paddings = "tf.Const"() {value = dense<2> : tensor<2x2xi32>} : () -> tensor<2x2xi32>
  %crops = "tf.Const"() {value = dense<0> : tensor<2x2xi32>} : () -> tensor<2x2xi32>
  %a = "tf.SpaceToBatchND"(%x, %block, %paddings)
    : (tensor<1x8x8x2xf32>, tensor<2xi32>, tensor<2x2xi32>) -> tensor<4x6x6x2xf32>
  %b = "tf.Conv2D"(%a, %f) {padding = "VALID", strides = [1, 1, 1, 1]}
    : (tensor<4x6x6x2xf32>, tensor<3x3x2x2xf32>) -> tensor<4x4x4x2xf32>
  %c = "tf.BatchToSpaceND"(%b, %block, %crops)
    : (tensor<4x4x4x2xf32>, tensor<2xi32>, tensor<2x2xi32>) -> tensor<1x8x8x2xf32>
  return %c : tensor<1x8x8x2xf32>
}

// CHECK-LABEL: @valid(
// CHECK-NOT: tf.Pad
// CHECK: dilations = [1, 2, 2, 1], padding = "VALID"
func.func @valid(%x: tensor<1x8x8x2xf32>, %f: tensor<3x3x2x2xf32>) -> tensor<1x4x4x2xf32> {
  %block = "tf.Const"() {value = dense<2> : tensor<2xi32>} : () -> tensor<2xi32>
  %paddings = "tf.Const"() {value = dense<0> : tensor<2x2xi32>} : () -> tensor<2x2xi32>
  %crops = "tf.Const"() {value = dense<0> : tensor<2x2xi32>} : () -> tensor<2x2xi32>
  %a = "tf.SpaceToBatchND"(%x, %block, %paddings)
    : (tensor<1x8x8x2xf32>, tensor<2xi32>, tensor<2x2xi32>) -> tensor<4x4x4x2xf32>
  %b = "tf.Conv2D"(%a, %f) {padding = "VALID", strides = [1, 1, 1, 1]}
    : (tensor<4x4x4x2xf32>, tensor<3x3x2x2xf32>) -> tensor<4x2x2x2xf32>
  %c = "tf.BatchToSpaceND"(%b, %block, %crops)
    : (tensor<4x2x2x2xf32>, tensor<2xi32>, tensor<2x2xi32>) -> tensor<1x4x4x2xf32>
  return %c : tensor<1x4x4x2xf32>
}

// CHECK-LABEL: @causal(
// CHECK: tf.Pad
// CHECK: dilations = [1, 2, 2, 1], padding = "VALID"
func.func @causal(%x: tensor<1x8x8x2xf32>, %f: tensor<3x3x2x2xf32>) -> tensor<1x8x8x2xf32> {
  %block = "tf.Const"() {value = dense<2> : tensor<2xi32>} : () -> tensor<2xi32>
  %paddings = "tf.Const"() {value = dense<[[4, 0], [4, 0]]> : tensor<2x2xi32>} : () -> tensor<2x2xi32>
  %crops = "tf.Const"() {value = dense<0> : tensor<2x2xi32>} : () -> tensor<2x2xi32>
  %a = "tf.SpaceToBatchND"(%x, %block, %paddings)
    : (tensor<1x8x8x2xf32>, tensor<2xi32>, tensor<2x2xi32>) -> tensor<4x6x6x2xf32>
  %b = "tf.Conv2D"(%a, %f) {padding = "VALID", strides = [1, 1, 1, 1]}
    : (tensor<4x6x6x2xf32>, tensor<3x3x2x2xf32>) -> tensor<4x4x4x2xf32>
  %c = "tf.BatchToSpaceND"(%b, %block, %crops)
    : (tensor<4x4x4x2xf32>, tensor<2xi32>, tensor<2x2xi32>) -> tensor<1x8x8x2xf32>
  return %c : tensor<1x8x8x2xf32>
}

// CHECK-LABEL: @cropped_past_the_padding(
// CHECK: tf.BatchToSpaceND
func.func @cropped_past_the_padding(%x: tensor<1x8x8x2xf32>, %f: tensor<3x3x2x2xf32>)
    -> tensor<1x2x2x2xf32> {
  %block = "tf.Const"() {value = dense<2> : tensor<2xi32>} : () -> tensor<2xi32>
  %paddings = "tf.Const"() {value = dense<0> : tensor<2x2xi32>} : () -> tensor<2x2xi32>
  %crops = "tf.Const"() {value = dense<1> : tensor<2x2xi32>} : () -> tensor<2x2xi32>
  %a = "tf.SpaceToBatchND"(%x, %block, %paddings)
    : (tensor<1x8x8x2xf32>, tensor<2xi32>, tensor<2x2xi32>) -> tensor<4x4x4x2xf32>
  %b = "tf.Conv2D"(%a, %f) {padding = "VALID", strides = [1, 1, 1, 1]}
    : (tensor<4x4x4x2xf32>, tensor<3x3x2x2xf32>) -> tensor<4x2x2x2xf32>
  %c = "tf.BatchToSpaceND"(%b, %block, %crops)
    : (tensor<4x2x2x2xf32>, tensor<2xi32>, tensor<2x2xi32>) -> tensor<1x2x2x2xf32>
  return %c : tensor<1x2x2x2xf32>
}
