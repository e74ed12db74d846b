// A complex input and a complex output, for command.test.
func.func @main(%z: tensor<2x3xcomplex<f32>>) -> tensor<2x3xcomplex<f32>> {
  %length = "tf.Const"() {value = dense<4> : tensor<1xi32>} : () -> tensor<1xi32>
  %0 = "tf.ComplexAbs"(%z) : (tensor<2x3xcomplex<f32>>) -> tensor<2x3xf32>
  %1 = "tf.RFFT"(%0, %length) : (tensor<2x3xf32>, tensor<1xi32>) -> tensor<2x3xcomplex<f32>>
  return %1 : tensor<2x3xcomplex<f32>>
}
