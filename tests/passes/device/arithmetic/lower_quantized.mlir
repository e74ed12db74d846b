// The evaluator has no quantized integers, so they become plain ones before the arithmetic is folded.
// The digits are those of TensorFlow 2.19.
// RUN: mini-opt %s -tf-lower-quantized | sed -E 's/!tf_type.q(u?)int/\1i/g' | mini-opt -canonicalize \
// RUN:   | mini-check %s --implicit-check-not=tf.Dequantize

// CHECK-LABEL: func @qint8_min_combined
// CHECK-NEXT: dense<[-2.300000e+00, -0.43725{{[^,]*}}, -0.39254{{[^,]*}}, {{1.499999[0-9]*|1.500000e[+]00}}]>
func.func @qint8_min_combined() -> tensor<4xf32> {
  %stored = "tf.Const"() {value = dense<[-128, -3, 0, 127]> : tensor<4xi8>} : () -> tensor<4xi8>
  %x = "tf.Bitcast"(%stored) : (tensor<4xi8>) -> tensor<4x!tf_type.qint8>
  %min = "tf.Const"() {value = dense<-2.3> : tensor<f32>} : () -> tensor<f32>
  %max = "tf.Const"() {value = dense<1.5> : tensor<f32>} : () -> tensor<f32>
  %0 = "tf.Dequantize"(%x, %min, %max) {mode = "MIN_COMBINED"} : (tensor<4x!tf_type.qint8>, tensor<f32>, tensor<f32>) -> tensor<4xf32>
  return %0 : tensor<4xf32>
}

// CHECK-LABEL: func @qint8_min_first
// CHECK-NEXT: dense<[-2.29490{{[^,]*}}, -0.43215{{[^,]*}}, -0.38745{{[^,]*}}, 1.50509{{[^,]*}}]>
func.func @qint8_min_first() -> tensor<4xf32> {
  %stored = "tf.Const"() {value = dense<[-128, -3, 0, 127]> : tensor<4xi8>} : () -> tensor<4xi8>
  %x = "tf.Bitcast"(%stored) : (tensor<4xi8>) -> tensor<4x!tf_type.qint8>
  %min = "tf.Const"() {value = dense<-2.3> : tensor<f32>} : () -> tensor<f32>
  %max = "tf.Const"() {value = dense<1.5> : tensor<f32>} : () -> tensor<f32>
  %0 = "tf.Dequantize"(%x, %min, %max) {mode = "MIN_FIRST"} : (tensor<4x!tf_type.qint8>, tensor<f32>, tensor<f32>) -> tensor<4xf32>
  return %0 : tensor<4xf32>
}

// CHECK-LABEL: func @quint8_scaled
// CHECK-NEXT: dense<[0.000000e+00, 0.017647{{[^,]*}}, 1.17647{{[^,]*}}, 1.500000e+00]>
func.func @quint8_scaled() -> tensor<4xf32> {
  %stored = "tf.Const"() {value = dense<[0, 3, 200, 255]> : tensor<4xui8>} : () -> tensor<4xui8>
  %x = "tf.Bitcast"(%stored) : (tensor<4xui8>) -> tensor<4x!tf_type.quint8>
  %min = "tf.Const"() {value = dense<-2.3> : tensor<f32>} : () -> tensor<f32>
  %max = "tf.Const"() {value = dense<1.5> : tensor<f32>} : () -> tensor<f32>
  %0 = "tf.Dequantize"(%x, %min, %max) {mode = "SCALED"} : (tensor<4x!tf_type.quint8>, tensor<f32>, tensor<f32>) -> tensor<4xf32>
  return %0 : tensor<4xf32>
}

// CHECK-LABEL: func @qint16_scaled
// CHECK-NEXT: dense<[-2.300000e+00, -2.10571{{[^,]*}}, 0.000000e+00, 2.29992{{[^,]*}}]>
func.func @qint16_scaled() -> tensor<4xf32> {
  %stored = "tf.Const"() {value = dense<[-32768, -3, 0, 32767]> : tensor<4xi16>} : () -> tensor<4xi16>
  %x = "tf.Bitcast"(%stored) : (tensor<4xi16>) -> tensor<4x!tf_type.qint16>
  %min = "tf.Const"() {value = dense<-2.3> : tensor<f32>} : () -> tensor<f32>
  %max = "tf.Const"() {value = dense<1.5> : tensor<f32>} : () -> tensor<f32>
  %0 = "tf.Dequantize"(%x, %min, %max) {mode = "SCALED"} : (tensor<4x!tf_type.qint16>, tensor<f32>, tensor<f32>) -> tensor<4xf32>
  return %0 : tensor<4xf32>
}

// CHECK-LABEL: func @quint16_min_first
// CHECK-NEXT: dense<[-2.30000{{[^,]*}}, -2.29983{{[^,]*}}, -2.28840{{[^,]*}}, 1.49999{{[^,]*}}]>
func.func @quint16_min_first() -> tensor<4xf32> {
  %stored = "tf.Const"() {value = dense<[0, 3, 200, 65535]> : tensor<4xui16>} : () -> tensor<4xui16>
  %x = "tf.Bitcast"(%stored) : (tensor<4xui16>) -> tensor<4x!tf_type.quint16>
  %min = "tf.Const"() {value = dense<-2.3> : tensor<f32>} : () -> tensor<f32>
  %max = "tf.Const"() {value = dense<1.5> : tensor<f32>} : () -> tensor<f32>
  %0 = "tf.Dequantize"(%x, %min, %max) {mode = "MIN_FIRST"} : (tensor<4x!tf_type.quint16>, tensor<f32>, tensor<f32>) -> tensor<4xf32>
  return %0 : tensor<4xf32>
}

// CHECK-LABEL: func @qint32_min_combined
// CHECK-NEXT: dense<[-2.300000e+00, -8.750000e-01, -0.162499{{[^,]*}}, 1.500000e+00]>
func.func @qint32_min_combined() -> tensor<4xf32> {
  %stored = "tf.Const"() {value = dense<[-2147483648, -536870912, 268435456, 2147483647]> : tensor<4xi32>} : () -> tensor<4xi32>
  %x = "tf.Bitcast"(%stored) : (tensor<4xi32>) -> tensor<4x!tf_type.qint32>
  %min = "tf.Const"() {value = dense<-2.3> : tensor<f32>} : () -> tensor<f32>
  %max = "tf.Const"() {value = dense<1.5> : tensor<f32>} : () -> tensor<f32>
  %0 = "tf.Dequantize"(%x, %min, %max) {mode = "MIN_COMBINED"} : (tensor<4x!tf_type.qint32>, tensor<f32>, tensor<f32>) -> tensor<4xf32>
  return %0 : tensor<4xf32>
}

// CHECK-LABEL: func @by_rows
// CHECK-NEXT{LITERAL}: dense<[[-2.312500e+00, -5.444340e-02], [0.000000e+00, 4.000000e+00]]>
func.func @by_rows() -> tensor<2x2xbf16> {
  %stored = "tf.Const"() {value = dense<[[-128, -3], [0, 127]]> : tensor<2x2xi8>} : () -> tensor<2x2xi8>
  %x = "tf.Bitcast"(%stored) : (tensor<2x2xi8>) -> tensor<2x2x!tf_type.qint8>
  %min = "tf.Const"() {value = dense<[-2.3, -1.0]> : tensor<2xf32>} : () -> tensor<2xf32>
  %max = "tf.Const"() {value = dense<[1.5, 4.0]> : tensor<2xf32>} : () -> tensor<2xf32>
  %0 = "tf.Dequantize"(%x, %min, %max) {axis = 0, mode = "SCALED", narrow_range = true} : (tensor<2x2x!tf_type.qint8>, tensor<2xf32>, tensor<2xf32>) -> tensor<2x2xbf16>
  return %0 : tensor<2x2xbf16>
}
