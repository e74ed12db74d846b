// RUN: mini-opt %s -tosa-fuse-bias-tf | mini-check %s

// CHECK-LABEL: @fused(
// CHECK: %[[SUMS:.*]] = "tosa.conv2d"(%arg0, %{{.*}}, %arg2,
// CHECK-NEXT: "tf.Relu"(%[[SUMS]])
func.func @fused(%x: tensor<1x4x4x2xf32>, %filter: tensor<2x2x2x3xf32>, %bias: tensor<3xf32>) -> tensor<1x4x4x3xf32> {
  %0 = "tf.Conv2D"(%x, %filter) {padding = "SAME", strides = [1, 1, 1, 1]} : (tensor<1x4x4x2xf32>, tensor<2x2x2x3xf32>) -> tensor<1x4x4x3xf32>
  %1 = "tf.BiasAdd"(%0, %bias) : (tensor<1x4x4x3xf32>, tensor<3xf32>) -> tensor<1x4x4x3xf32>
  %2 = "tf.Relu"(%1) : (tensor<1x4x4x3xf32>) -> tensor<1x4x4x3xf32>
  return %2 : tensor<1x4x4x3xf32>
}

// CHECK-LABEL: @used_without_bias(
// CHECK-NEXT: "tf.Conv2D"
// CHECK-NEXT: "tf.BiasAdd"
func.func @used_without_bias(%x: tensor<1x4x4x2xf32>, %filter: tensor<2x2x2x3xf32>, %bias: tensor<3xf32>) -> (tensor<1x4x4x3xf32>, tensor<1x4x4x3xf32>) {
  %0 = "tf.Conv2D"(%x, %filter) {padding = "SAME", strides = [1, 1, 1, 1]} : (tensor<1x4x4x2xf32>, tensor<2x2x2x3xf32>) -> tensor<1x4x4x3xf32>
  %1 = "tf.BiasAdd"(%0, %bias) : (tensor<1x4x4x3xf32>, tensor<3xf32>) -> tensor<1x4x4x3xf32>
  return %0, %1 : tensor<1x4x4x3xf32>, tensor<1x4x4x3xf32>
}
