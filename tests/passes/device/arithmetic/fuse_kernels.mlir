// RUN: mini-opt %s -tf-fused-kernel-matcher -tf-gpu-op-fusion --rewrite-log=%t | mini-check %s
// RUN: test $(grep -c '^tf-fused-kernel-matcher checked' %t) = 2
// RUN: grep -q '^tf-gpu-op-fusion checked batch_norm' %t

// CHECK-LABEL: func @convolution
// CHECK-NEXT: "tf._FusedConv2D"(%arg0, %arg1, %arg2) <{data_format = "NCHW", {{.*}}fused_ops = ["BiasAdd", "Relu6"]
// CHECK-NEXT: return
func.func @convolution(%x: tensor<1x2x3x3xf32>, %w: tensor<2x2x2x3xf32>, %b: tensor<3xf32>) -> tensor<1x3x3x3xf32> {
  %0 = "tf.Conv2D"(%x, %w) {data_format = "NCHW", padding = "SAME", strides = [1, 1, 1, 1]} : (tensor<1x2x3x3xf32>, tensor<2x2x2x3xf32>) -> tensor<1x3x3x3xf32>
  %1 = "tf.BiasAdd"(%0, %b) {data_format = "NCHW"} : (tensor<1x3x3x3xf32>, tensor<3xf32>) -> tensor<1x3x3x3xf32>
  %2 = "tf.Relu6"(%1) : (tensor<1x3x3x3xf32>) -> tensor<1x3x3x3xf32>
  return %2 : tensor<1x3x3x3xf32>
}

// CHECK-LABEL: func @products
// CHECK-NEXT: "tf._FusedMatMul"{{.*}}fused_ops = ["BiasAdd", "Elu"], transpose_b = true}>
// CHECK-NEXT: "tf._FusedMatMul"{{.*}}fused_ops = ["BiasAdd"]
// CHECK-NEXT: "tf.Relu"
func.func @products(%x: tensor<2x2xf32>, %w: tensor<2x2xf32>, %b: tensor<2xf32>) -> (tensor<2x2xf32>, tensor<2x2xf32>) {
  %0 = "tf.MatMul"(%x, %w) {grad_a = false, transpose_b = true} : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
  %1 = "tf.BiasAdd"(%0, %b) : (tensor<2x2xf32>, tensor<2xf32>) -> tensor<2x2xf32>
  %2 = "tf.Elu"(%1) : (tensor<2x2xf32>) -> tensor<2x2xf32>
  %3 = "tf.MatMul"(%2, %w) : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
  %4 = "tf.BiasAdd"(%3, %b) : (tensor<2x2xf32>, tensor<2xf32>) -> tensor<2x2xf32>
  %5 = "tf.Relu"(%4) : (tensor<2x2xf32>) -> tensor<2x2xf32>
  return %4, %5 : tensor<2x2xf32>, tensor<2x2xf32>
}

// CHECK-LABEL: func @batch_norm
// CHECK-NEXT: "tf._FusedBatchNormEx"(%arg0, %arg1, %arg1, %arg1, %arg2) <{activation_mode = "Relu"
// CHECK-NEXT: "tf._FusedBatchNormEx"({{.*}}, %arg0) <{is_training = false}>
// CHECK-NEXT: "tf.Relu"
func.func @batch_norm(%x: tensor<1x2x2x2xf32>, %v: tensor<2xf32>, %variance: tensor<2xf32>) -> (tensor<1x2x2x2xf32>, tensor<1x2x2x2xf32>) {
  %0:6 = "tf.FusedBatchNormV3"(%x, %v, %v, %v, %variance) {is_training = false} : (tensor<1x2x2x2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>) -> (tensor<1x2x2x2xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>)
  %1 = "tf.Relu"(%0#0) : (tensor<1x2x2x2xf32>) -> tensor<1x2x2x2xf32>
  %2:6 = "tf.FusedBatchNormV3"(%1, %v, %v, %v, %variance) {is_training = false} : (tensor<1x2x2x2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>) -> (tensor<1x2x2x2xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>)
  %3 = "tf.AddV2"(%x, %2#0) : (tensor<1x2x2x2xf32>, tensor<1x2x2x2xf32>) -> tensor<1x2x2x2xf32>
  %4 = "tf.Relu"(%3) : (tensor<1x2x2x2xf32>) -> tensor<1x2x2x2xf32>
  return %3, %4 : tensor<1x2x2x2xf32>, tensor<1x2x2x2xf32>
}

// Another format, another device, and a product with a second use.
// CHECK-LABEL: func @near_misses
// CHECK-NOT: _Fused
func.func @near_misses(%x: tensor<2x2x2x2xf32>, %m: tensor<2x2xf32>, %b: tensor<2xf32>) -> (tensor<2x2x2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>) {
  %0 = "tf.Conv2D"(%x, %x) {padding = "SAME", strides = [1, 1, 1, 1]} : (tensor<2x2x2x2xf32>, tensor<2x2x2x2xf32>) -> tensor<2x2x2x2xf32>
  %1 = "tf.BiasAdd"(%0, %b) {data_format = "NCHW"} : (tensor<2x2x2x2xf32>, tensor<2xf32>) -> tensor<2x2x2x2xf32>
  %2 = "tf.MatMul"(%m, %m) {device = "/CPU:1"} : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
  %3 = "tf.BiasAdd"(%2, %b) : (tensor<2x2xf32>, tensor<2xf32>) -> tensor<2x2xf32>
  %4 = "tf.MatMul"(%3, %m) : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
  %5 = "tf.BiasAdd"(%4, %b) : (tensor<2x2xf32>, tensor<2xf32>) -> tensor<2x2xf32>
  return %1, %4, %5 : tensor<2x2x2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>
}
