// RUN: mini-opt %s -tfl-decompose-tf | mini-check %s --implicit-check-not=Einsum --implicit-check-not=EuclideanNorm
// RUN: mini-opt %s -tfl-decompose-tf=keep=tf.Tan | mini-check %s --check-prefix=KEPT

// Each op has a rank only once the one before it is decomposed.
// CHECK-LABEL: @chain
// CHECK: return %{{.*}} : tensor<2xf32>
func.func @chain(%x: tensor<2x5x3x4xf32>, %w: tensor<3x6xf32>) -> tensor<*xf32> {
  %last = "tf.Const"() {value = dense<-1> : tensor<1xi32>} : () -> tensor<1xi32>
  %0 = "tf.EuclideanNorm"(%x, %last) {keep_dims = false} : (tensor<2x5x3x4xf32>, tensor<1xi32>) -> tensor<*xf32>
  %1 = "tf.Einsum"(%0, %w) {equation = "abc,cd->abd"} : (tensor<*xf32>, tensor<3x6xf32>) -> tensor<*xf32>
  %2 = "tf.EuclideanNorm"(%1, %last) {keep_dims = false} : (tensor<*xf32>, tensor<1xi32>) -> tensor<*xf32>
  %3 = "tf.Einsum"(%2) {equation = "ab->a"} : (tensor<*xf32>) -> tensor<*xf32>
  return %3 : tensor<*xf32>
}

// CHECK-LABEL: @device
// CHECK-DAG: "tf.Sin"(%arg0) {device = "/GPU:1"}
// CHECK-DAG: "tf.Cos"(%arg0) {device = "/GPU:1"}
// KEPT-LABEL: @device
// KEPT-NEXT: "tf.Tan"
func.func @device(%x: tensor<4xf32>) -> tensor<4xf32> {
  %0 = "tf.Tan"(%x) {device = "/GPU:1"} : (tensor<4xf32>) -> tensor<4xf32>
  return %0 : tensor<4xf32>
}
