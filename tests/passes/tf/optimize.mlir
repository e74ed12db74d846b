// RUN: mini-opt %s -tf-optimize | mini-check %s

// CHECK-LABEL: func @scale_after_bias(
func.func @scale_after_bias(%x: tensor<1x2x2x1xf32>) -> tensor<1x2x2x2xf32> {
  // CHECK-DAG: dense<{{.*}}[3.000000e+00, 1.000000e+01]{{.*}} : tensor<1x1x1x2xf32>
  // CHECK-DAG: dense<[-3.000000e+00, -5.000000e+00]>
  // CHECK: tf.AddV2
  // CHECK-NOT: tf.Mul
  %f = "tf.Const"() {value = dense<[[[[1.0, 2.0]]]]> : tensor<1x1x1x2xf32>} : () -> tensor<1x1x1x2xf32>
  %bias = "tf.Const"() {value = dense<-1.0> : tensor<2xf32>} : () -> tensor<2xf32>
  %scale = "tf.Const"() {value = dense<[3.0, 5.0]> : tensor<2xf32>} : () -> tensor<2xf32>
  %y = "tf.Conv2D"(%x, %f) {padding = "SAME", strides = [1, 1, 1, 1]} : (tensor<1x2x2x1xf32>, tensor<1x1x1x2xf32>) -> tensor<1x2x2x2xf32>
  %z = "tf.BiasAdd"(%y, %bias) : (tensor<1x2x2x2xf32>, tensor<2xf32>) -> tensor<1x2x2x2xf32>
  %a = "tf.Mul"(%z, %scale) : (tensor<1x2x2x2xf32>, tensor<2xf32>) -> tensor<1x2x2x2xf32>
  func.return %a : tensor<1x2x2x2xf32>
}

// CHECK-LABEL: func @scale(
func.func @scale(%x: tensor<1x2x2x1xf32>) -> tensor<1x2x2x2xf32> {
  // CHECK: dense<6.000000e+00> : tensor<1x1x1x2xf32>
  // CHECK-NOT: tf.Mul
  %f = "tf.Const"() {value = dense<2.0> : tensor<1x1x1x2xf32>} : () -> tensor<1x1x1x2xf32>
  %scale = "tf.Const"() {value = dense<3.0> : tensor<f32>} : () -> tensor<f32>
  %y = "tf.Conv2D"(%x, %f) {padding = "SAME", strides = [1, 1, 1, 1]} : (tensor<1x2x2x1xf32>, tensor<1x1x1x2xf32>) -> tensor<1x2x2x2xf32>
  %a = "tf.Mul"(%y, %scale) : (tensor<1x2x2x2xf32>, tensor<f32>) -> tensor<1x2x2x2xf32>
  func.return %a : tensor<1x2x2x2xf32>
}

// CHECK-LABEL: func @scale_along_the_width(
func.func @scale_along_the_width(%x: tensor<1x2x2x1xf32>) -> tensor<1x2x2x2xf32> {
  // CHECK: tf.Mul
  %f = "tf.Const"() {value = dense<2.0> : tensor<1x1x1x2xf32>} : () -> tensor<1x1x1x2xf32>
  %scale = "tf.Const"() {value = dense<[[3.0], [5.0]]> : tensor<2x1xf32>} : () -> tensor<2x1xf32>
  %y = "tf.Conv2D"(%x, %f) {padding = "SAME", strides = [1, 1, 1, 1]} : (tensor<1x2x2x1xf32>, tensor<1x1x1x2xf32>) -> tensor<1x2x2x2xf32>
  %a = "tf.Mul"(%y, %scale) : (tensor<1x2x2x2xf32>, tensor<2x1xf32>) -> tensor<1x2x2x2xf32>
  func.return %a : tensor<1x2x2x2xf32>
}
