// Ops of TensorFlow 1 graphs.
// RUN: mini-opt %s -tfl-decompose-tf | mini-check %s

// CHECK-LABEL: @speech_features(
// CHECK: tf.RFFT
// CHECK-SAME: tensor<1x6x16xf32>
// CHECK: tf.BatchMatMulV2
// CHECK: tf.Log
// CHECK: tf.BatchMatMulV2
func.func @speech_features(%x: tensor<32x1xf32>) -> tensor<1x6x2xf32> {
  %rate = "tf.Const"() {value = dense<16000> : tensor<i32>} : () -> tensor<i32>
  %a = "tf.AudioSpectrogram"(%x) {magnitude_squared = true, stride = 4 : i64, window_size = 12 : i64}
    : (tensor<32x1xf32>) -> tensor<1x6x9xf32>
  %b = "tf.Mfcc"(%a, %rate) {dct_coefficient_count = 2 : i64, filterbank_channel_count = 3 : i64, lower_frequency_limit = 20.0 : f32, upper_frequency_limit = 4000.0 : f32}
    : (tensor<1x6x9xf32>, tensor<i32>) -> tensor<1x6x2xf32>
  return %b : tensor<1x6x2xf32>
}

// CHECK-LABEL: @top_k(
// CHECK: tf.TopKV2
func.func @top_k(%x: tensor<5xf32>) -> (tensor<2xf32>, tensor<2xi32>) {
  %v, %i = "tf.TopK"(%x) {k = 2 : i64} : (tensor<5xf32>) -> (tensor<2xf32>, tensor<2xi32>)
  return %v, %i : tensor<2xf32>, tensor<2xi32>
}

// CHECK-LABEL: @pool_with_indices(
// CHECK: "tf.Max"
// CHECK: "tf.Min"
func.func @pool_with_indices(%x: tensor<1x2x2x1xf32>) -> tensor<1x1x1x1xi64> {
  %values, %indices = "tf.MaxPoolWithArgmax"(%x)
    {ksize = [1, 2, 2, 1], padding = "VALID", strides = [1, 2, 2, 1]}
    : (tensor<1x2x2x1xf32>) -> (tensor<1x1x1x1xf32>, tensor<1x1x1x1xi64>)
  return %indices : tensor<1x1x1x1xi64>
}
