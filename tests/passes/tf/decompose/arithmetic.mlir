// Elementwise and complex ops that have no builtin form.
// RUN: mini-opt %s -tfl-decompose-tf | mini-check %s

// CHECK-LABEL: @tangent(
// CHECK-DAG: tf.Sin
// CHECK-DAG: tf.Cos
// CHECK: tf.Div
func.func @tangent(%x: tensor<3xf32>) -> tensor<3xf32> {
  %a = "tf.Tan"(%x) : (tensor<3xf32>) -> tensor<3xf32>
  return %a : tensor<3xf32>
}

// CHECK-LABEL: @doubles_stay(
// CHECK: tf.Tan
func.func @doubles_stay(%x: tensor<3xf64>) -> tensor<3xf64> {
  %a = "tf.Tan"(%x) : (tensor<3xf64>) -> tensor<3xf64>
  return %a : tensor<3xf64>
}

// CHECK-LABEL: @log1p_of_tiny_values(
// CHECK: "tf.Log"
// CHECK: tf.SelectV2
func.func @log1p_of_tiny_values(%x: tensor<3xf32>) -> tensor<3xf32> {
  %a = "tf.Log1p"(%x) : (tensor<3xf32>) -> tensor<3xf32>
  return %a : tensor<3xf32>
}

// CHECK-LABEL: @clip(
// CHECK: tf.Minimum
// CHECK: tf.Maximum
func.func @clip(%x: tensor<3xf32>, %low: tensor<f32>, %high: tensor<f32>) -> tensor<3xf32> {
  %a = "tf.ClipByValue"(%x, %low, %high)
    : (tensor<3xf32>, tensor<f32>, tensor<f32>) -> tensor<3xf32>
  return %a : tensor<3xf32>
}

// CHECK-LABEL: @approximately_equal(
// CHECK: tf.Abs
// CHECK: tf.Less
func.func @approximately_equal(%x: tensor<3xf32>, %y: tensor<3xf32>) -> tensor<3xi1> {
  %a = "tf.ApproximateEqual"(%x, %y) : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xi1>
  return %a : tensor<3xi1>
}

// CHECK-LABEL: @round_integers(
// CHECK-NOT: tf.Round
// CHECK: return %arg0
func.func @round_integers(%x: tensor<3xi32>) -> tensor<3xi32> {
  %a = "tf.Round"(%x) : (tensor<3xi32>) -> tensor<3xi32>
  return %a : tensor<3xi32>
}

// CHECK-LABEL: @halves(
// CHECK: "tf.Tanh"
// CHECK-SAME: tensor<3xf32>
func.func @halves(%x: tensor<3xf16>) -> tensor<3xf16> {
  %a = "tf.Tanh"(%x) : (tensor<3xf16>) -> tensor<3xf16>
  return %a : tensor<3xf16>
}

// CHECK-LABEL: @complex_arithmetic(
// CHECK-NOT: complex
// CHECK: tf.BatchMatMulV2
// CHECK-NOT: complex
// CHECK: tf.Sqrt
func.func @complex_arithmetic(%x: tensor<2x6xf32>, %y: tensor<2x6xf32>) -> tensor<2x6xf32> {
  %axis = "tf.Const"() {value = dense<0> : tensor<1xi32>} : () -> tensor<1xi32>
  %z = "tf.Complex"(%x, %y) : (tensor<2x6xf32>, tensor<2x6xf32>) -> tensor<2x6xcomplex<f32>>
  %a = "tf.Exp"(%z) : (tensor<2x6xcomplex<f32>>) -> tensor<2x6xcomplex<f32>>
  %b = "tf.Mul"(%a, %z)
    : (tensor<2x6xcomplex<f32>>, tensor<2x6xcomplex<f32>>) -> tensor<2x6xcomplex<f32>>
  %c = "tf.ReverseV2"(%b, %axis)
    : (tensor<2x6xcomplex<f32>>, tensor<1xi32>) -> tensor<2x6xcomplex<f32>>
  %d = "tf.FFT"(%c) : (tensor<2x6xcomplex<f32>>) -> tensor<2x6xcomplex<f32>>
  %e = "tf.ComplexAbs"(%d) : (tensor<2x6xcomplex<f32>>) -> tensor<2x6xf32>
  return %e : tensor<2x6xf32>
}

// CHECK-LABEL: @real_transforms(
// CHECK-NOT: FFT
// CHECK: tf.BatchMatMulV2
// CHECK-NOT: FFT
func.func @real_transforms(%x: tensor<2x6xf32>) -> tensor<2x6xf32> {
  %n = "tf.Const"() {value = dense<6> : tensor<1xi32>} : () -> tensor<1xi32>
  %a = "tf.RFFT"(%x, %n) : (tensor<2x6xf32>, tensor<1xi32>) -> tensor<2x4xcomplex<f32>>
  %b = "tf.IRFFT"(%a, %n) : (tensor<2x4xcomplex<f32>>, tensor<1xi32>) -> tensor<2x6xf32>
  return %b : tensor<2x6xf32>
}

// CHECK-LABEL: @power_of_two_stays(
// CHECK: tf.RFFT
func.func @power_of_two_stays(%x: tensor<2x8xf32>) -> tensor<2x5xcomplex<f32>> {
  %n = "tf.Const"() {value = dense<8> : tensor<1xi32>} : () -> tensor<1xi32>
  %a = "tf.RFFT"(%x, %n) : (tensor<2x8xf32>, tensor<1xi32>) -> tensor<2x5xcomplex<f32>>
  return %a : tensor<2x5xcomplex<f32>>
}

// CHECK-LABEL: @fake_quant(
// CHECK: tf.Floor
// CHECK: tf.FakeQuantWithMinMaxArgs
func.func @fake_quant(%x: tensor<3xf32>) -> tensor<3xf32> {
  %a = "tf.FakeQuantWithMinMaxArgs"(%x) {num_bits = 5 : i64} : (tensor<3xf32>) -> tensor<3xf32>
  %b = "tf.FakeQuantWithMinMaxArgs"(%a) : (tensor<3xf32>) -> tensor<3xf32>
  return %b : tensor<3xf32>
}

// CHECK-LABEL: @range_from_the_data(
// CHECK: "tf.Min"
// CHECK: "tf.Max"
// CHECK: tf.Round
func.func @range_from_the_data(%x: tensor<3xf32>, %r: tensor<f32>) -> tensor<3xf32> {
  %a = "tf.QuantizeAndDequantizeV2"(%x, %r, %r)
    : (tensor<3xf32>, tensor<f32>, tensor<f32>) -> tensor<3xf32>
  return %a : tensor<3xf32>
}

// CHECK-LABEL: @two_dimensional_transforms(
// CHECK-NOT: FFT
// CHECK: tf.BatchMatMulV2
// CHECK-NOT: FFT
func.func @two_dimensional_transforms(%x: tensor<3x6xf32>) -> tensor<3x4xf32> {
  %n = "tf.Const"() {value = dense<[3, 6]> : tensor<2xi32>} : () -> tensor<2xi32>
  %a = "tf.RFFT2D"(%x, %n) : (tensor<3x6xf32>, tensor<2xi32>) -> tensor<3x4xcomplex<f32>>
  %b = "tf.IFFT2D"(%a) : (tensor<3x4xcomplex<f32>>) -> tensor<3x4xcomplex<f32>>
  %c = "tf.Real"(%b) : (tensor<3x4xcomplex<f32>>) -> tensor<3x4xf32>
  return %c : tensor<3x4xf32>
}

// CHECK-LABEL: @atanh_at_its_poles(
// CHECK: dense<[0xFF800000, 0.000000e+00, 0x7F800000]>
func.func @atanh_at_its_poles() -> tensor<3xf32> {
  %x = "tf.Const"() {value = dense<[-1.0, 0.0, 1.0]> : tensor<3xf32>} : () -> tensor<3xf32>
  %a = "tf.Atanh"(%x) : (tensor<3xf32>) -> tensor<3xf32>
  return %a : tensor<3xf32>
}

// The real part may have one element, and the result as many as the imaginary part.
// CHECK-LABEL: @parts_may_broadcast(
// CHECK: "tf.Shape"(%arg1)
// CHECK: %[[REAL:.*]] = "tf.AddV2"(%arg0
// CHECK: return %[[REAL]]
func.func @parts_may_broadcast(%x: tensor<?xf32>, %y: tensor<?xf32>) -> tensor<?xf32> {
  %z = "tf.Complex"(%x, %y) : (tensor<?xf32>, tensor<?xf32>) -> tensor<?xcomplex<f32>>
  %a = "tf.Real"(%z) : (tensor<?xcomplex<f32>>) -> tensor<?xf32>
  return %a : tensor<?xf32>
}
