// RUN: mini-opt %s -tf-layout-assignment | mini-check %s --check-prefixes=CHECK,CORES
// RUN: sed 's/cc_major = 7/cc_major = 6/' %s | mini-opt -tf-layout-assignment | mini-check %s --check-prefixes=CHECK,PLAIN

module attributes {tf.devices = {"/device:CPU:0", "/device:GPU:0" = #tf_type.gpu_device_metadata<cc_major = 7, cc_minor = 0>}} {
  func.func @main(%x: tensor<1x4x4x2xf32>, %w: tensor<2x2x2x2xf32>, %point: tensor<1x1x2x2xf32>, %h: tensor<1x4x4x2xf16>, %hw: tensor<2x2x2x2xf16>) -> (tensor<1x4x4x2xf32>, tensor<1x4x4x2xf16>) {
    // CHECK: "tf.Conv2D"({{.*}}, %arg1) <{data_format = "NCHW"
    %0 = "tf.Conv2D"(%x, %w) {padding = "SAME", strides = [1, 1, 1, 1]} : (tensor<1x4x4x2xf32>, tensor<2x2x2x2xf32>) -> tensor<1x4x4x2xf32>
    // CHECK: "tf.Conv2D"({{.*}}, %arg2) <{padding
    %1 = "tf.Conv2D"(%0, %point) {padding = "SAME", strides = [1, 1, 1, 1]} : (tensor<1x4x4x2xf32>, tensor<1x1x2x2xf32>) -> tensor<1x4x4x2xf32>
    // CHECK: "tf.Conv2D"({{.*}}, %arg1) <{padding
    %2 = "tf.Conv2D"(%1, %w) {device = "/device:CPU:0", padding = "SAME", strides = [1, 1, 1, 1]} : (tensor<1x4x4x2xf32>, tensor<2x2x2x2xf32>) -> tensor<1x4x4x2xf32>
    // CORES: "tf.Conv2D"(%arg3, %arg4) <{padding
    // PLAIN: "tf.Conv2D"({{.*}}, %arg4) <{data_format = "NCHW"
    %3 = "tf.Conv2D"(%h, %hw) {padding = "SAME", strides = [1, 1, 1, 1]} : (tensor<1x4x4x2xf16>, tensor<2x2x2x2xf16>) -> tensor<1x4x4x2xf16>
    return %2, %3 : tensor<1x4x4x2xf32>, tensor<1x4x4x2xf16>
  }
}
